/* Drainage on any grid of heights, whose edge and sea are its outlets. */
#ifndef VWI_DRAINAGE_CATCHMENT_H
#define VWI_DRAINAGE_CATCHMENT_H

#include "drainage/flow.h"
#include "heightmap/field.h"

typedef struct vwi_catchment {
    vwi_drainage grid; /* An outlet is VWI_NODE_DEEP, and its own receiver. */
    vwi_simd simd;
    float sea_level; /* nodes at or below it are outlets */
    void *spare[2];  /* 32 bits for each node, free between the calls below; the first starts the allocation */
    uint32_t *leanings;
    const vw_allocator *allocator;
} vwi_catchment;

/* Gives it arrays. Where `grid` has altitudes or areas, those are used in place of its own. `sea_level` may be NULL. */
vw_status vwi_open_catchment(vwi_catchment *catchment, vwi_drainage grid, const float *sea_level, vwi_simd simd,
                             const vw_allocator *allocator, vw_error *error);
void vwi_close_catchment(vwi_catchment *catchment);

/* The same on a copy of a caller's heights, which it checks. `altitude` and `area` may be NULL. */
vw_status vwi_open_field_catchment(vwi_catchment *catchment, const vwi_field *field, float *altitude, float *area,
                                   const float *sea_level, double stretch, const vw_allocator *allocator,
                                   vw_error *error);

/* One of a caller's arrays, with a value for each sample. */
typedef struct vwi_output {
    const char *name;
    const void *values; /* may be NULL */
    size_t bytes_each;
} vwi_output;

/* Checks that they have room, and overlap neither the grid nor each other. */
vw_status vwi_check_outputs(const vwi_field *field, const vwi_output *outputs, size_t count, size_t capacity,
                            vw_error *error);

/* From the altitudes, sets the kinds, receivers, areas and order. A `wavering` of 0 gives steepest descent, and any
 * other is the key of random leanings. */
void vwi_drain(vwi_catchment *catchment, uint64_t wavering);

/* Sets the areas and order alone, after a change of receivers. */
void vwi_recount(vwi_catchment *catchment);

/* Writes the altitudes with each hollow level to its brim. `filled` may be the altitudes themselves. */
void vwi_fill_to_brims(const vwi_drainage *grid, float *filled);

/* Turns the areas from nodes to the caller's unit, and counts each outlet's own. */
void vwi_finish_areas(vwi_drainage *grid);

#endif
