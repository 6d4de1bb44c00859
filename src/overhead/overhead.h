/* Columns as they look from above, for all that shows the land as one surface: maps, heightmaps and hex boards. */
#ifndef VWI_OVERHEAD_H
#define VWI_OVERHEAD_H

#include "base/error.h"
#include <math.h>
#include <voxworld/columns.h>
#include <voxworld/structures.h>

/* As vw_sample_columns(). But on land that is reshaped, the height, top, slope, normal, surface and water are those of
 * each column's summit, so that an island over the sea is dry. A column with neither a summit nor water is void: its
 * height is NaN, its top VW_NO_SUMMIT and its surface air. Only such land takes memory, and NULL is the usual heap. */
vw_status vwi_sample_overhead(const vw_world *world, const vw_area *area, const vw_columns *columns,
                              const vw_allocator *allocator, vw_error *error);

/* The same for a list. */
vw_status vwi_sample_overhead_at(const vw_world *world, const vw_cell2 *cells, size_t count, const vw_columns *columns,
                                 const vw_allocator *allocator, vw_error *error);

bool vwi_is_reshaped(const vw_world *world);
bool vwi_has_sea(const vw_world *world);

/* Samples that lie farther apart than this miss most houses and streets, and would still plan every village. */
enum { VWI_BUILT_STEP = 3 };

/* The world to sample for an overview at this step. */
static inline const vw_world *vwi_world_at_step(const vw_world *world, double step) {
    return step > VWI_BUILT_STEP ? vw_world_without_structures(world) : world;
}

static inline bool vwi_is_void(float height) { return isnan(height); }

#endif
