/* What the JSON that an export leaves beside its heights says of them. */
#ifndef VWI_IMAGE_NOTES_H
#define VWI_IMAGE_NOTES_H

#include "base/error.h"
#include <voxworld/heightmap_io.h>

/* The files that are written as floats, and so have no range. */
#define VWI_FLOAT_EXTENSIONS ".r32 .tif .tiff .exr"

typedef struct vwi_image_notes {
    int32_t width; /* 0 if there are no notes */
    int32_t depth;
    bool is_flipped;
    bool is_placed; /* For writing: the file knows its own step, so no earlier one may stay. */
    double low;     /* the heights of black and white; both are 0 for floats */
    double high;
    double step;      /* 0 if they give none */
    double stretch;   /* 1 if they give none */
    double sea_level; /* NaN if they give none */
} vwi_image_notes;

/* Where an image's notes would be: `a.png.json` for `a.png`, and also for the tile `a_x0_y1.png` unless that has its
 * own. It is to be freed, and is NULL if there is no memory. */
char *vwi_notes_path(const char *image_path);

/* A file of that name that is missing, or is other JSON, gives no notes and no error. `host` is NULL for the disk. */
vw_status vwi_read_notes(const vw_file_source *host, const char *image_path, vwi_image_notes *notes, vw_error *error);

/* Leaves notes alone that say as much, since an export's say more. */
vw_status vwi_write_notes(const char *image_path, vwi_image_notes truth, vw_error *error);

/* After an image was replaced: if it has notes that are no longer true, gives it these. A range of 0 to 65,535
 * that is not literal wrote levels as they were, which stand for what they did before. */
vw_status vwi_correct_notes(const char *image_path, vwi_image_notes truth, bool is_literal, vw_error *error);

#endif
