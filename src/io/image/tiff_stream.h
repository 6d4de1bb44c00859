/* Opens libtiff on a reader or an output. Its complaints are kept, and never printed. */
#ifndef VWI_IMAGE_TIFF_STREAM_H
#define VWI_IMAGE_TIFF_STREAM_H

#include "io/file/file.h"
#include <tiffio.h>

struct vwi_image_reader;

/* Set `output`, or else the four after it, and zero the rest. */
typedef struct vwi_tiff_stream {
    vwi_output *output;
    const struct vwi_image_reader *reader;
    size_t (*read_at)(const struct vwi_image_reader *reader, uint64_t offset, void *bytes, size_t count);
    size_t most_bytes; /* that libtiff may take at once */
    uint64_t length;
    uint64_t position;
    bool is_short;     /* a read has passed the end */
    char problem[200]; /* the last error */
} vwi_tiff_stream;

/* NULL if it fails. The stream must outlast it. It clears errno, which alone tells when libtiff lacks memory. */
TIFF *vwi_open_tiff(vwi_tiff_stream *stream, const char *mode);

#endif
