/* Heights as floats, in the formats that an optional library writes. */
#ifndef VWI_IMAGE_FLOAT_FILE_H
#define VWI_IMAGE_FLOAT_FILE_H

#include "io/file/file.h"
#include <voxworld/heightmap_io.h>

typedef struct vwi_float_file {
    vwi_output *output; /* which is open, and is the caller's to commit */
    int32_t width;
    int32_t depth;
    const vw_georeference *place; /* NULL for none */

    /* Fills in the file's row `n`. */
    vw_status (*fill_row)(void *context, int32_t n, float *row, vw_error *error);
    void *context;
} vwi_float_file;

vw_status vwi_write_tiff(const vwi_float_file *file, vw_error *error);
vw_status vwi_write_exr(const vwi_float_file *file, vw_error *error);

/* Refuses a path whose writer this build lacks. */
vw_status vwi_check_writer(const char *path, vw_error *error);

#endif
