/* What hollows.c and its kernel share. A basin goes by the index of its pit. */
#ifndef VWI_DRAINAGE_PASSES_H
#define VWI_DRAINAGE_PASSES_H

#include "base/floats.h"
#include "base/simd.h"
#include "drainage/grid.h"
#include <float.h>
#include <string.h>

/* Working memory. Each array has a value for each node. */
typedef struct vwi_hollows {
    vwi_simd simd; /* whose vector fits in a row, inside the edge */
    int32_t *basins;
    int32_t *borders;
    uint64_t *passes;
} vwi_hollows;

/* In place of a node's basin. */
enum {
    VWI_TO_SEA = -1,
    VWI_INLAND = -2, /* all its neighbors share its basin, so none need know which that is */
    VWI_UNTRACED = -3
};

/* A pit's value in `passes`. While the high half is not 0, it is the height of the lowest pass so far, and the low half
 * tells which node that is. After that, the low half is the basin that it has joined. */
#define VWI_NO_PASS UINT64_MAX
enum { VWI_PASS_SHIFT = 32 };

/* A node's rank, with its low bits mixed too. Ties between passes go by these. */
static inline uint32_t vwi_scrambled(int32_t node) {
    const uint32_t bits = VWI_RANK_OF((uint32_t)node);
    return bits ^ bits >> 13;
}

/* Takes the height of a node's lowest neighbor in another basin. */
VWI_INLINE void vwi_offer_pass(const vwi_drainage *grid, const vwi_hollows *work, int32_t node, float beyond) {
    const uint32_t sign = 0x80000000U;
    const float height = vwi_greater(beyond, grid->altitude[node]);
    uint32_t bits = 0;
    memcpy(&bits, &height, sizeof bits);
    const uint64_t pass = (uint64_t)(bits & sign ? 0 - bits : bits | sign) << VWI_PASS_SHIFT | vwi_scrambled(node);
    uint64_t *lowest = &work->passes[work->basins[node]];
    *lowest = pass < *lowest ? pass : *lowest;
}

typedef struct vwi_hollow_kernels {
    /* Offers the passes of a row inside the edge, and marks the nodes that are inland. Lists the others that end in a
     * pit, and returns their count. */
    int32_t (*scan_row)(const vwi_drainage *grid, const vwi_hollows *work, int32_t row, int32_t *borders);
} vwi_hollow_kernels;
VWI_DECLARE_KERNELS(vwi_hollow_kernels);

#endif
