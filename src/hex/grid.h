/* The grid's arithmetic, for the rest of the module. */
#ifndef VWI_HEX_GRID_H
#define VWI_HEX_GRID_H

#include "base/geometry.h"
#include <voxworld/hex_grid.h>

enum { VWI_HEX_EDGES = 6 };
extern const vw_hex vwi_hex_steps[VWI_HEX_EDGES];

static inline uint32_t vwi_hex_opposite(uint32_t edge) { return (edge + VWI_HEX_EDGES / 2) % VWI_HEX_EDGES; }

vw_status vwi_hex_check_list(const char *name, vw_hex_list list, size_t limit, vw_error *error);

/* Copies and checks the caller's geometry, which may be NULL, with its defaults filled in. */
vw_status vwi_hex_read_geometry(vw_hex_geometry *ours, const vw_hex_geometry *theirs, vw_error *error);

static inline vw_point2 vwi_hex_center(const vw_hex_geometry *geometry, vw_hex hex) {
    return (vw_point2){geometry->origin.x + geometry->width * (hex.q + hex.r / 2.0),
                       geometry->origin.z + 1.5 * (geometry->depth / 2) * hex.r};
}

/* Checks that a caller's array can take `needed` items, and tells the caller that count. */
vw_status vwi_hex_check_output(const void *items, size_t capacity, uint64_t needed, size_t *count, vw_error *error);

#endif
