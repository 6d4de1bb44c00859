/* Steepest descent to one of eight neighbors: D8 (O'Callaghan and Mark, 1984), with each drop weighed by a leaning. */
#include "base/vector_math.h"
#include "drainage/flow.h"

#include <assert.h>

#define LEAST_WEIGHT 7.0F
#define PER_DIAGONAL 0.7071F /* of a square */

/* On level ground a node drains to its neighbor of least rank, which leaves one pit in nine. Returns offsets. */
VWI_INLINE vi cross_level_ground(const vwi_drainage *g, int32_t i, vi node, vf here) {
    vi least = (vi)VWI_RANK_OF((vu)node);
    vi best = vi_all(0);
    VWI_UNROLL for (int n = 0; n < VWI_NEIGHBORS; n++) {
        const vi rank = (vi)VWI_RANK_OF((vu)(node + g->neighbors[n]));
        const vm leads = vf_at_most(vf_load(g->altitude + i + g->neighbors[n]), here) & vi_less(rank, least);
        best = vi_select(leads, vi_all(g->neighbors[n]), best);
        least = vi_select(leads, rank, least);
    }
    return best;
}

static void route(const vwi_drainage *grid, int32_t first, int32_t count, float sea_level, const uint32_t *leanings) {
    const uint32_t leaning_mask = (1U << VWI_LEANING_BITS) - 1;
    const vwi_drainage g = *grid; /* A copy, which no store can be taken to change. */
    const float per_lengths[] = {1, 1 / g.lengths[VWI_LINK_Z],
                                 PER_DIAGONAL * (VWI_DIAGONAL / g.lengths[VWI_LINK_DIAGONAL])};
    assert(count >= LANES);
    for (int32_t next = 0; next < count; next += LANES) {
        const int32_t i = first + vwi_min(next, count - LANES);
        const vf here = vf_load(g.altitude + i);
        const vm is_land = vf_less(vf_all(sea_level), here);
        if (!vm_any(is_land)) continue;
        const vu leaning = vu_load(leanings + (i - first));
        vf steepest = vf_all(0);
        vi best = vi_all(0);
        VWI_UNROLL for (uint32_t n = 0; n < VWI_NEIGHBORS; n++) {
            const float per_length = per_lengths[vwi_link_to((int)n)];
            const vf weight = vf_from_vi((vi)(leaning >> VWI_LEANING_BITS * n & leaning_mask)) + LEAST_WEIGHT;
            const vf slope = (here - vf_load(g.altitude + i + g.neighbors[n])) * (weight * per_length);
            best = vi_select(vf_less(steepest, slope), vi_all(g.neighbors[n]), best);
            steepest = vf_max(steepest, slope);
        }
        const vi node = (vi)(vu_lane_numbers() + (uint32_t)i);
        const vm has_no_fall = is_land & vi_equal(best, vi_all(0));
        if (vm_any(has_no_fall)) best = vi_select(has_no_fall, cross_level_ground(&g, i, node, here), best);
        vi_store(g.receiver + i, vi_select(is_land, node + best, vi_load(g.receiver + i)));
    }
}

const vwi_flow_kernels VWI_KERNEL(vwi_flow_kernels) = {route};
