/* The highest solid block of each column. */
#ifndef VWI_DENSITY_SUMMITS_H
#define VWI_DENSITY_SUMMITS_H

#include "density/sculpt.h"

/* Its arrays are by the patch's indices. */
typedef struct vwi_summits {
    int32_t y[VWI_PATCH_CAPACITY];     /* or VW_NO_SUMMIT */
    int32_t floor[VWI_PATCH_CAPACITY]; /* the top of its rock, caves and all; or VW_NO_SUMMIT under a roof */
    int32_t roof[VWI_PATCH_CAPACITY];  /* the lowest rock that the search has passed */
    int32_t material[VWI_PATCH_CAPACITY];
    int32_t is_ceiling[VWI_PATCH_CAPACITY], is_under_cave[VWI_PATCH_CAPACITY];
    bool has_lost_water[VWI_PATCH_CAPACITY]; /* rock or a cave has the place of its water's top block */
    int32_t places[VWI_PATCH_CAPACITY], indices[VWI_PATCH_CAPACITY]; /* to work in */
    float values[VWI_PATCH_CAPACITY];
    vwi_volume *volume;
} vwi_summits;

typedef enum vwi_summit_kind {
    VWI_ANY_SUMMIT,
    VWI_SHELTERED_SUMMIT /* the highest with room to stand on, dry and under the ceiling, as in a cave */
} vwi_summit_kind;

enum { VWI_HEADROOM = 3 };

/* Samples the columns, and finds `y` and `floor`. Close the summits even after a failure. */
vw_status vwi_open_summits(vwi_summits **summits, const vwi_land *land, const vwi_patch *patch, vwi_summit_kind kind,
                           vwi_columns *columns, vw_error *error);

/* Finds `material`, which is air where there is no summit. */
vw_status vwi_find_summit_materials(vwi_summits *summits, vw_error *error);

/* Fills whichever of the channels `summit` and `summit_material` are there. */
vw_status vwi_deliver_summits(vwi_summits *summits, const vw_columns *out, vwi_placement placement, vw_error *error);

/* NULL is allowed. */
void vwi_close_summits(vwi_summits *summits);

/* Fills the channels `summit` and `summit_material`, as vwi_sample_columns() does others. */
vw_status vwi_sample_summits(const vwi_land *land, const vwi_patch *patch, const vw_columns *out,
                             vwi_placement placement, vw_error *error);

#endif
