/* The rounds of hollows.c that read every node. */
#include "base/bits.h"
#include "base/vector_math.h"
#include "drainage/passes.h"

static int32_t scan_row(const vwi_drainage *grid, const vwi_hollows *work, int32_t row, int32_t *borders) {
    const vwi_drainage g = *grid; /* A copy, which no store can be taken to change. */
    const vwi_hollows w = *work;
    const int32_t end = (row + 1) * g.width - 1;
    int32_t count = 0;
    for (int32_t next = row * g.width + 1; next < end; next += LANES) {
        const int32_t i = vwi_min(next, end - LANES);
        const vi own = vi_load(w.basins + i);
        const vm is_closed = vi_less(vi_all(VWI_TO_SEA), own);
        if (!vm_any(is_closed)) continue;
        vf lowest = vf_all(FLT_MAX);
        VWI_UNROLL for (int n = 0; n < VWI_NEIGHBORS; n++) {
            const vi other = vi_load(w.basins + i + g.neighbors[n]);
            const vm is_same = vi_equal(other, own) | vi_equal(other, vi_all(VWI_INLAND));
            lowest = vf_select(is_same, lowest, vf_min(lowest, vf_load(g.altitude + i + g.neighbors[n])));
        }
        const vm is_border = is_closed & vf_less(lowest, vf_all(FLT_MAX));
        float heights[LANES];
        vf_store(heights, lowest);
        vi_store(w.basins + i, vi_select(is_closed & vm_not(is_border), vi_all(VWI_INLAND), own));
        for (uint32_t left = vm_bits(is_border) >> (next - i) << (next - i); left; left &= left - 1) {
            borders[count] = i + lowest_bit(left);
            vwi_offer_pass(&g, &w, borders[count++], heights[lowest_bit(left)]);
        }
    }
    return count;
}

const vwi_hollow_kernels VWI_KERNEL(vwi_hollow_kernels) = {scan_row};
