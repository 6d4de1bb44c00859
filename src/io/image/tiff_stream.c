#include "io/image/tiff_stream.h"

#include "base/text.h"
#include <errno.h>

static tmsize_t on_read(thandle_t handle, void *bytes, tmsize_t count) {
    vwi_tiff_stream *s = handle;
    const size_t taken = s->reader ? s->read_at(s->reader, s->position, bytes, (size_t)count) : 0;
    s->is_short |= taken < (size_t)count;
    s->position += taken;
    return (tmsize_t)taken;
}

static tmsize_t on_write(thandle_t handle, void *bytes, tmsize_t count) {
    vwi_tiff_stream *s = handle;
    vwi_output_write_at(s->output, s->position, bytes, (size_t)count);
    s->position += (uint64_t)count;
    if (s->position > s->length) s->length = s->position;
    return s->output->failure ? -1 : count;
}

static toff_t on_seek(thandle_t handle, toff_t offset, int whence) {
    vwi_tiff_stream *s = handle;
    if (whence == SEEK_CUR) offset += s->position;
    if (whence == SEEK_END) offset += s->length;
    s->position = offset;
    return offset;
}

static toff_t on_size(thandle_t handle) { return ((const vwi_tiff_stream *)handle)->length; }

static int on_close(thandle_t handle) {
    (void)handle;
    return 0;
}

/* A result of 1 keeps a message from the process's own handlers. With no stream it is dropped. */
static int on_message(TIFF *tiff, void *stream, const char *module, const char *format, va_list arguments) {
    vwi_tiff_stream *s = stream;
    (void)tiff;
    (void)module;
    if (!s) return 1;
    s->problem[0] = '\0';
    vwi_append_list(s->problem, sizeof s->problem, format, arguments);
    vwi_make_printable(s->problem);
    return 1;
}

TIFF *vwi_open_tiff(vwi_tiff_stream *s, const char *mode) {
    errno = 0;
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options) return NULL;
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_message, s);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_message, NULL);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, (tmsize_t)s->most_bytes);
    TIFF *tiff = TIFFClientOpenExt("TIFF", mode, s, on_read, on_write, on_seek, on_close, on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    return tiff;
}
