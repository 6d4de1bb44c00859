/* The ways that climb least form a minimum spanning tree of the basins, whose links are the passes between them
 * (Cordonnier, Bovy and Braun, 2019). It grows by Borůvka's rounds: every basin spills over its own lowest pass, and so
 * joins another. A round at least halves the basins and reads only their borders, so nothing is sorted or queued. */
#include "drainage/hollows.h"

#include <assert.h>

/* With more borders than this, as on level ground, a scan is quicker than their list. */
enum { SCAN_FROM_ONE_IN = 10 };

/* Borders lie far apart in memory, so each loop over them asks early for what it will need. */
enum { LOOK_AHEAD = 24 };
#if defined(__GNUC__) || defined(__clang__)
#define FETCH(address) __builtin_prefetch(address)
#else
#define FETCH(address) ((void)(address))
#endif

static int32_t border_ahead(const vwi_hollows *work, int32_t k, int32_t count) {
    return work->borders[vwi_min(k + LOOK_AHEAD, count - 1)];
}

VWI_INLINE void fetch_pass_ahead(const vwi_hollows *work, int32_t k, int32_t count) {
    FETCH(work->basins + border_ahead(work, k + LOOK_AHEAD, count));
    FETCH(work->passes + work->basins[border_ahead(work, k, count)]);
}

static bool has_spilled(uint64_t pass) { return !(pass >> VWI_PASS_SHIFT); }

static void find_basins(const vwi_drainage *grid, const vwi_hollows *work) {
    const int32_t *receiver = grid->receiver;
    int32_t *basins = work->basins;
    for (int32_t node = 0; node < grid->node_count; node++) {
        const bool is_pit = receiver[node] == node && !vwi_is_sea(grid, node);
        basins[node] = vwi_is_sea(grid, node) ? VWI_TO_SEA : is_pit ? node : VWI_UNTRACED;
        if (is_pit) work->passes[node] = VWI_NO_PASS;
    }
    for (int32_t node = 0; node < grid->node_count; node++) {
        int32_t known = receiver[node];
        int32_t basin = basins[known];
        if (basin == VWI_UNTRACED) {
            while (basins[known] == VWI_UNTRACED) known = receiver[known];
            basin = basins[known];
            for (int32_t at = receiver[node]; at != known; at = receiver[at]) basins[at] = basin;
        }
        basins[node] = basin;
    }
}

/* A neighbor's height, if it is in another basin. */
static float height_abroad(const vwi_drainage *grid, const int32_t *basins, int32_t basin, int32_t neighbor) {
    /* Arithmetic, since a branch here could not be predicted. */
    static const float least[] = {-FLT_MAX, FLT_MAX};
    return vwi_greater(grid->altitude[neighbor], least[(basins[neighbor] == basin) | (basins[neighbor] == VWI_INLAND)]);
}

/* Drops the nodes that are no longer on a border, and returns the count of the rest. */
static int32_t find_passes(const vwi_drainage *grid, const vwi_hollows *work, int32_t count) {
    const vwi_drainage g = *grid; /* A copy, which no store can be taken to change. */
    int32_t *basins = work->basins;
    int32_t kept = 0;
    for (int32_t k = 0; k < count; k++) {
        const int32_t node = work->borders[k];
        const int32_t basin = basins[node];
        for (int32_t row = 0, soon = border_ahead(work, k, count); row < 2; row++, soon += g.width) {
            FETCH(basins + soon);
            FETCH(g.altitude + soon);
        }
        float lowest = FLT_MAX;
        VWI_UNROLL for (int n = 0; n < VWI_NEIGHBORS; n++) {
            lowest = vwi_lesser(lowest, height_abroad(&g, basins, basin, node + g.neighbors[n]));
        }
        vwi_offer_pass(&g, work, node, lowest);
        work->borders[kept] = node;
        kept += lowest < FLT_MAX;
        basins[node] = lowest < FLT_MAX ? basin : VWI_INLAND;
    }
    return kept;
}

/* The same by reading every node, a vector at a time. */
static int32_t scan_for_passes(const vwi_drainage *grid, const vwi_hollows *work) {
    int32_t count = 0;
    for (int32_t row = 1; row < grid->depth - 1; row++)
        count += vwi_hollow_kernels_for(work->simd)->scan_row(grid, work, row, work->borders + count);
    return count;
}

/* The basin that one has become part of. */
static int32_t joined(uint64_t *passes, int32_t basin) {
    int32_t last = basin;
    while (last != VWI_TO_SEA && has_spilled(passes[last])) last = (int32_t)(uint32_t)passes[last];
    while (basin != last) {
        const int32_t next = (int32_t)(uint32_t)passes[basin];
        passes[basin] = (uint32_t)last;
        basin = next;
    }
    return last;
}

static void spill_over(vwi_drainage *grid, const vwi_hollows *work, int32_t pass) {
    const int32_t basin = work->basins[pass];
    int32_t below = pass;
    float lowest = FLT_MAX;
    for (uint32_t n = 0; n < VWI_NEIGHBORS; n++) {
        const int32_t neighbor = pass + grid->neighbors[(n + vwi_scrambled(pass)) % VWI_NEIGHBORS];
        const float height = height_abroad(grid, work->basins, basin, neighbor);
        if (height < lowest) below = neighbor;
        lowest = vwi_lesser(lowest, height);
    }
    assert(below != pass);
    const int32_t other = joined(work->passes, work->basins[below]);
    if (other == basin) return; /* That one has just spilled into this. */
    work->passes[basin] = (uint32_t)other;
    /* The way from the pass down to the pit now runs up. */
    for (int32_t node = pass; below != basin;) {
        const int32_t next = grid->receiver[node];
        grid->receiver[node] = below;
        below = node;
        node = next;
    }
}

/* Drops the nodes that now drain to the sea, and returns the count of the rest. */
static int32_t join_basins(const vwi_hollows *work, int32_t count) {
    int32_t kept = 0;
    for (int32_t k = 0; k < count; k++) {
        fetch_pass_ahead(work, k, count);
        const int32_t node = work->borders[k];
        const int32_t basin = joined(work->passes, work->basins[node]);
        work->basins[node] = basin;
        if (basin == VWI_TO_SEA) continue;
        work->passes[basin] = VWI_NO_PASS;
        work->borders[kept++] = node;
    }
    return kept;
}

void vwi_spill_hollows(vwi_drainage *grid, const vwi_hollows *work) {
    find_basins(grid, work);
    int32_t count = scan_for_passes(grid, work);
    while (count) {
        for (int32_t k = 0; k < count; k++) {
            fetch_pass_ahead(work, k, count);
            const int32_t node = work->borders[k];
            const uint64_t pass = work->passes[work->basins[node]];
            if (((uint32_t)pass == vwi_scrambled(node)) & (int)!has_spilled(pass)) spill_over(grid, work, node);
        }
        count = join_basins(work, count);
        count =
            count > grid->node_count / SCAN_FROM_ONE_IN ? scan_for_passes(grid, work) : find_passes(grid, work, count);
    }
}
