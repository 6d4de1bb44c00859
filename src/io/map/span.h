/* Asking a world how a job over an area should be done. */
#ifndef VWI_SPAN_H
#define VWI_SPAN_H

#include "base/attempt.h"
#include <voxworld/world.h>

static inline vw_status vwi_note_first_piece(void *first, const vw_area *piece) {
    *(vw_area *)first = *piece;
    return VW_ERROR_NOT_FOUND; /* any status that stops the walk, and that the walk has no use for */
}

/* An area is wide if it spans more continents than the world's cache holds, so that going over it in rows or tiles
 * would solve some again. Refuses one past the limit, and solves nothing. */
static inline vw_status vwi_measure_span(const vw_world *world, const vw_area *area, bool *is_wide, vw_error *error) {
    vw_area first = *area;
    vw_error stopped;
    const vw_status status = vw_world_walk(world, area, vwi_note_first_piece, &first, &stopped);
    *is_wide = first.width != area->width || first.depth != area->depth;
    return vwi_excuse(VW_ERROR_NOT_FOUND, status, &stopped, error);
}

#endif
