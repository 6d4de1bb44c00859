/* A grid of nodes, and the way that water runs over it. An altitude is a height above sea level.
 *
 * A continent lies in open sea. It takes basins.h, to find that sea and raise its hollows, and then flow.h to follow
 * the water, or balance.h to let it shape the land. A given grid must stay as it is, so catchment.h follows the water
 * with hollows.h between the two halves of flow.h. */
#ifndef VWI_DRAINAGE_GRID_H
#define VWI_DRAINAGE_GRID_H

#include "base/geometry.h"
#include "base/hash.h"

enum {
    VWI_NODE_LAND,
    VWI_NODE_LAKE,     /* land that the caller has flooded; it drains as before */
    VWI_NODE_SHALLOWS, /* where drainage ends; each lies beside the deep */
    VWI_NODE_DEEP      /* has sea on every side */
};

/* A node's first four neighbors share a side with it, and the rest a corner. */
enum { VWI_NEIGHBORS = 8 };

/* A diagonal link's length in spacings, where cells are square. */
#define VWI_DIAGONAL 1.4142F

enum { VWI_LINK_X, VWI_LINK_Z, VWI_LINK_DIAGONAL, VWI_LINK_KINDS };

static inline int vwi_link_to(int neighbor) { return neighbor < VWI_SIDES ? neighbor / 2 : VWI_LINK_DIAGONAL; }

/* For basins.h, the nodes this near the grid's edge must be sea, so that no step needs to test for the edge. */
enum { VWI_GRID_RIM = 3 };

/* Node (i, j) has index `j * width + i`. */
typedef struct vwi_drainage {
    int32_t width, depth, node_count;
    int32_t neighbors[VWI_NEIGHBORS]; /* offsets of index */
    float spacing;                    /* between nodes along x, in the unit of altitude */
    float lengths[VWI_LINK_KINDS];    /* in spacings */

    /* By node. */
    uint8_t *kind;
    float *altitude;
    int32_t *receiver; /* the neighbor that it drains into */
    float *area;       /* the nodes that drain through it, itself included */

    /* The nodes of land, each before its receiver. It has room for every node. */
    int32_t *order;
    int32_t land_count;
} vwi_drainage;

/* A grid that has yet to be given its arrays. */
static inline vwi_drainage vwi_drainage_of(int32_t width, int32_t depth, float spacing) {
    return (vwi_drainage){.width = width,
                          .depth = depth,
                          .node_count = width * depth,
                          .neighbors = {1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width},
                          .spacing = spacing,
                          .lengths = {1, 1, VWI_DIAGONAL}};
}

static inline bool vwi_is_sea(const vwi_drainage *grid, int32_t node) { return grid->kind[node] >= VWI_NODE_SHALLOWS; }

static inline bool vwi_has_straight_link(const vwi_drainage *grid, int32_t node) {
    const int32_t below = grid->receiver[node];
    const int32_t apart = node > below ? node - below : below - node;
    return (apart == 1) | (apart == grid->width);
}

static inline int vwi_link_of(const vwi_drainage *grid, int32_t node) {
    const int32_t below = grid->receiver[node];
    const int32_t apart = node > below ? node - below : below - node;
    return (apart != 1) + !vwi_has_straight_link(grid, node);
}

/* For an unsigned index, or a vector of them. No two nodes get the same. Ties go by these, or water would cross level
 * ground in straight lines. */
#define VWI_RANK_OF(node) (((node)*0x9E3779B1U ^ (node)*0x9E3779B1U >> 15) * 0x85EBCA6BU)

/* A random number in [0, 1) for each node and purpose. This folder draws only for purpose 0. */
static inline float vwi_node_draw(uint64_t key, int32_t node, uint32_t purpose) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    return vwi_unit(vwi_mix64(key + ((uint64_t)purpose << 32 | (uint32_t)node) * golden_ratio));
}

#endif
