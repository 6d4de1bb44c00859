/* Columns, a patch at a time: sea-level climate → relief → landform → height and lifts → works → slope → pools →
 * local climate → biome → surface → rules → paving. */
#ifndef VWI_SAMPLE_H
#define VWI_SAMPLE_H

#include "terrain/terrain.h"

/* Resets `columns`, and works out the channels that are needed. */
vw_status vwi_sample(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                     vw_error *error);

/* Its stages apart, for a caller with work of its own between them. The first is the reset, climate at sea level, the
 * landform, its formulas, slopes and pools; vwi_stage_kernels::settle comes after that. */
vw_status vwi_sample_shape(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                           vw_error *error);
vw_status vwi_classify_columns(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                               vw_error *error);
vw_status vwi_cover_columns(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                            vw_error *error);

/* What the non-NULL channels need. */
uint32_t vwi_needs_of(const vw_columns *channels);

/* Fills the caller's channels, which have been checked. */
vw_status vwi_sample_columns(const vwi_terrain *terrain, const vwi_patch *patch, const vw_columns *out,
                             vwi_placement placement, vw_error *error);

#endif
