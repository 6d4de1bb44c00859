/* Thermal erosion (Musgrave, Kolb and Mace, 1989) and linear creep. What one node gives, its neighbor takes.
 * The sea takes it away: were it to rise at all, one at its own level would turn to land. */
#include "drainage/slump.h"
#include "heightmap/lanes.h"

/* The most of a difference that moves in a step, with which eight neighbors together cannot overshoot. */
#define MOST_SHARE 0.08F

static void slump(const vwi_drainage *grid, const vwi_slump *rule, const float *before, float *rock) {
    const vwi_drainage g = *grid; /* A copy, which no store can be taken to change. */
    const vwi_slump r = *rule;
    /* With these, ground spreads equally fast in every direction, whatever the shape of the cells. */
    const float stretch = g.lengths[VWI_LINK_Z];
    const float far = stretch > 1 ? 1 / (stretch * stretch) : stretch * stretch;
    const float weights[] = {stretch > 1 ? 2 - far : far, stretch > 1 ? far : 2 - far, far / 2};
    for (int32_t j = 1; j < g.depth - 1; j++)
        for (int32_t next = 1; next < g.width - 1; next += LANES) {
            const int32_t i = j * g.width + vwi_min(next, g.width - 1 - LANES);
            const vf here = vf_load(before + i);
            const vf sea = vf_all(r.sea_level);
            vf gain = vf_all(0);
            VWI_UNROLL for (int n = 0; n < VWI_NEIGHBORS; n++) {
                const float limit = r.talus_rise * g.lengths[vwi_link_to(n)];
                const vf rise = vf_max(vf_load(before + i + g.neighbors[n]), sea) - vf_max(here, sea);
                const vf standing = vf_clamp(rise, -limit, limit);
                gain += ((rise - standing) * r.slumping + standing * r.creep) * weights[vwi_link_to(n)];
            }
            const vf after = vf_select(vf_less(sea, here), vf_flushed(here + gain * MOST_SHARE), here);
            vf_store(g.altitude + i, after);
            vf_store(rock + i, vf_min(vf_load(rock + i), vf_min(here, after)));
        }
}

const vwi_slump_kernels VWI_KERNEL(vwi_slump_kernels) = {slump};
