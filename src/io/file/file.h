/* Files by UTF-8 path: bounded reading, and atomic replacement. Errors name the file. */
#ifndef VWI_FILE_H
#define VWI_FILE_H

#include "base/error.h"
#include <stdio.h>

typedef struct vwi_input {
    FILE *stream;
    const char *path;
    int64_t size; /* -1 for a pipe */
} vwi_input;

vw_status vwi_input_open(vwi_input *input, const char *path, vw_error *error);
void vwi_input_close(vwi_input *input);

/* Reads a whole file of at most `limit` bytes. The caller frees `*bytes`. */
vw_status vwi_read_file(const char *path, size_t limit, char **bytes, size_t *length, vw_error *error);

/* A file that is written beside its destination, and takes its place only when it is whole. */
typedef struct vwi_output {
    FILE *stream;
    char *path;
    char *temporary; /* NULL for a pipe or a device, which is written directly */
    int failure;     /* the errno of the first failed write */
} vwi_output;

vw_status vwi_output_open(vwi_output *output, const char *path, vw_error *error);

/* A failure is kept for vwi_output_check() and vwi_output_commit(). */
void vwi_output_write(vwi_output *output, const void *bytes, size_t count);
void vwi_output_write_at(vwi_output *output, uint64_t offset, const void *bytes, size_t count);
vw_status vwi_output_check(const vwi_output *output, vw_error *error);

/* Puts the file in place. The output is closed either way. */
vw_status vwi_output_commit(vwi_output *output, vw_error *error);

/* Discards what was not committed. Safe on a zeroed or closed output. */
void vwi_output_close(vwi_output *output);

/* Fails, saying which extensions the file may be written with. */
vw_status vwi_refuse_extension(const char *path, const char *allowed, vw_error *error);

/* Refuses a path whose name, or that of the file it links to, says a well-known format other than `extension`'s. */
vw_status vwi_check_format_name(const char *path, const char *extension, vw_error *error);

/* Refuses any other extension, so that a slip never replaces a definition or a plan with a picture. */
vw_status vwi_check_png_name(const char *path, vw_error *error);

#endif
