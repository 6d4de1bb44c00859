/* A* (Hart, Nilsson and Raphael, 1968) with sixteen headings, as in Galin and others, "Procedural Generation of Roads",
 * 2010. A climb costs least at about 0.7 of the grade, so a route winds up anything steeper. A turn costs by the
 * heading that first reached a node, which is not exact, but gives long legs for a sixteenth of the work. */
#include "structures/route.h"

#include "base/hash.h"
#include "base/heap.h"
#include <stdlib.h>

enum { HEADINGS = 16, NO_HEADING = HEADINGS, SHARPEST_TURN = 4, SQUARE_SHIFT = VWI_NODE_SHIFT + VWI_LOT_SHIFT };
enum { WANDER_SHIFT = 5 }; /* level land is a little dearer in some squares, so that no road is ruler-straight */

/* Costs, for each block of length. */
#define CLIMB_COST 2.0F      /* at the grade, by the square */
#define CUTTING_COST 14.0F   /* for each grade beyond that */
#define STEEPEST_GRADES 3.0F /* no step is steeper */
#define SIDE_SLOPE_COST 8.0F
#define EASY_SIDE_SLOPE 0.5F
#define BRIDGE_COST 7.0F
#define BANK_COST 1.0F
#define WANDER_COST 0.6F
#define SHUNNED_COST 60.0F
#define FAVORED_SHARE 0.5F
#define LIKELY_COST 1.65F /* of what is left to go */
#define TURN_COST 1.0F    /* in all, by the square of the headings turned */
#define BARRED (-1.0F)

static const vw_cell2 headings[HEADINGS] = {{1, 0},  {2, 1},   {1, 1},   {1, 2},   {0, 1},  {-1, 2}, {-1, 1}, {-2, 1},
                                            {-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}, {0, -1}, {1, -2}, {1, -1}, {2, -1}};
static const float lengths[] = {4, 8.944F, 5.657F, 8.944F}; /* of the first four, in blocks */

/* With the VWI_PLOT_ bits of water. */
enum { SHUNNED = 32, FAVORED = 64, DONE = 128 };

typedef struct node {
    float height;
    float toll, cost; /* these and the heading are of one search */
    uint16_t search;
    uint8_t flags, heading;
} node;

static node *sample_square(vwi_worksite *site, vw_cell2 column) {
    const vwi_terrain *terrain = site->land->terrain;
    const vwi_columns *c = &site->aside->columns;
    const int32_t corner = -(1 << SQUARE_SHIFT);
    const vw_area area = {column.x & corner, column.z & corner, VWI_LOT_SIDE, VWI_LOT_SIDE, VWI_NODE_STEP};
    vwi_patch_of_area(&site->aside->patch, &area, 0, 0);
    vwi_goes_on(site, vwi_sample(terrain, &site->aside->patch, VWI_NEED_HEIGHT, &site->aside->columns, site->error));
    node *square = vwi_site_memory(site, VWI_LOT_COLUMNS * sizeof *square);
    for (int32_t at = 0; square && at < VWI_LOT_COLUMNS; at++) {
        square[at].flags = vwi_flags_of_water(terrain, c->water_kind[at]);
        square[at].height = square[at].flags & VWI_PLOT_WET ? (float)c->water_level[at] + 2 : c->height[at];
    }
    return square;
}

/* NULL in the void. */
static inline node *node_at(vwi_worksite *site, vw_cell2 column) {
    node *square = vwi_known_square(site, &site->nodes, SQUARE_SHIFT, column);
    void **kept = square ? NULL : vwi_square_at(site, &site->nodes, SQUARE_SHIFT, column);
    if (kept) *kept = square = sample_square(site, column);
    return square ? square + vwi_place_in_lot(column.x >> VWI_NODE_SHIFT, column.z >> VWI_NODE_SHIFT) : NULL;
}

static vw_cell2 nearest_node(vw_cell2 column) {
    return (vw_cell2){(column.x + VWI_NODE_STEP / 2) & -VWI_NODE_STEP, (column.z + VWI_NODE_STEP / 2) & -VWI_NODE_STEP};
}

static vw_cell2 moved(vw_cell2 column, vw_cell2 by, int32_t times) {
    return (vw_cell2){column.x + times * by.x * VWI_NODE_STEP, column.z + times * by.z * VWI_NODE_STEP};
}

static float toll_at(vwi_worksite *site, const vwi_trip *trip, vw_cell2 column, const node *own) {
    const int barring = trip->street->settings->bridge.id == VWI_NO_ID ? VWI_PLOT_WET : VWI_PLOT_UNBRIDGED;
    int around = own->flags;
    float rise = 0;
    if (!trip->allows(trip->context, column)) return BARRED;
    for (int side = 0; side < VWI_SIDES; side++) {
        const node *beside = node_at(site, moved(column, vwi_sides[side], 1));
        if (!beside) return BARRED;
        around |= beside->flags;
        rise = vwi_greater(rise, fabsf(beside->height - own->height));
    }
    if (around & barring) return BARRED;
    if (own->flags & FAVORED) return FAVORED_SHARE;
    const uint64_t hash = vwi_hash_position(site->land->seed, column.x >> WANDER_SHIFT, 0, column.z >> WANDER_SHIFT);
    return 1 + WANDER_COST * vwi_unit(hash) + SIDE_SLOPE_COST * vwi_greater(rise / VWI_NODE_STEP - EASY_SIDE_SLOPE, 0) +
           (own->flags & VWI_PLOT_WET ? BRIDGE_COST : 0) + (around & VWI_PLOT_WET ? BANK_COST : 0) +
           (own->flags & SHUNNED ? SHUNNED_COST : 0);
}

/* The node as this search sees it; NULL if it may not be entered. */
static inline node *open_node(vwi_worksite *site, const vwi_trip *trip, vw_cell2 column) {
    node *n = node_at(site, column);
    if (n && n->search != site->search) {
        n->search = site->search;
        n->flags &= (uint8_t)~DONE;
        n->cost = INFINITY;
        n->toll = toll_at(site, trip, column, n);
    }
    return n && n->toll != BARRED ? n : NULL;
}

/* An entry of a binary heap. Equal outlooks come out as base/heap.h leaves them, so a change there moves roads. */
typedef struct lead {
    float outlook;
    vw_cell2 column;
} lead;

static bool is_dearer(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const lead *)a)->outlook > ((const lead *)b)->outlook;
}

static void push(vwi_worksite *site, lead added) {
    if (vwi_add(site, &site->queue, &added, sizeof added))
        vwi_heap_push(site->queue.items, site->queue.count - 1, sizeof added, &added, is_dearer);
}

static vw_cell2 pop(vwi_list *queue) {
    const lead first = *(const lead *)queue->items;
    vwi_heap_pop(queue->items, queue->count--, sizeof first, is_dearer);
    return first.column;
}

static void expand(vwi_worksite *site, const vwi_trip *trip, vw_cell2 column, const node *own, vw_cell2 goal) {
    const float grade = (float)trip->street->settings->grade;
    const bool is_first = own->heading == NO_HEADING;
    const int32_t sharpest = is_first ? HEADINGS / 2 : SHARPEST_TURN;
    for (int32_t turn = -sharpest; turn <= sharpest; turn++) {
        const int32_t heading = (own->heading + turn + HEADINGS) % HEADINGS;
        const vw_cell2 by = headings[heading], there = moved(column, by, 1);
        node *next = open_node(site, trip, there);
        if (!next || next->flags & DONE) continue;
        const float length = lengths[(size_t)heading % VWI_COUNT(lengths)];
        const float grades = fabsf(next->height - own->height) / (length * grade);
        float toll = next->toll;
        if (heading % 2) { /* A knight's move must not jump what lies between. */
            const node *passed = open_node(site, trip, moved(column, (vw_cell2){by.x / 2, by.z / 2}, 1));
            toll = passed ? vwi_greater(toll, passed->toll) : BARRED;
        }
        if (toll == BARRED || grades > STEEPEST_GRADES) continue;
        const float cost = own->cost + (is_first ? 0 : TURN_COST * (float)(turn * turn)) +
                           length * (toll + CLIMB_COST * grades * grades + CUTTING_COST * vwi_greater(grades - 1, 0));
        if (cost >= next->cost) continue;
        next->cost = cost;
        next->heading = (uint8_t)heading;
        push(site, (lead){cost + LIKELY_COST * sqrtf((float)vwi_squared_distance(there, goal)), there});
    }
}

static bool trace_back(vwi_worksite *site, vw_cell2 column, vwi_list *points) {
    const size_t first = points->count;
    for (const node *n = node_at(site, column); n; n = node_at(site, column)) {
        const vwi_point point = vwi_point_of(site, column);
        if (!vwi_add(site, points, &point, sizeof point) || n->heading == NO_HEADING) break;
        column = moved(column, headings[n->heading], -1);
    }
    vwi_point *each = points->items;
    for (size_t low = first, high = points->count; low + 1 < high--; low++) {
        const vwi_point held = each[low];
        each[low] = each[high];
        each[high] = held;
    }
    return site->status == VW_OK;
}

bool vwi_find_route(vwi_worksite *site, const vwi_trip *trip, vwi_list *points) {
    const vw_cell2 start = nearest_node(trip->from);
    node *first = node_at(site, start);
    if (!first) return false;
    *first = (node){first->height, 1, 0, ++site->search, first->flags & (uint8_t)~DONE, NO_HEADING};
    site->queue.count = 0;
    push(site, (lead){0, start});
    while (site->queue.count) {
        const vw_cell2 column = pop(&site->queue);
        node *own = node_at(site, column);
        if (!own) return false;
        if (own->flags & DONE) continue;
        own->flags |= DONE;
        if (vwi_is_nearer(column, trip->to, VWI_NODE_STEP + 1)) return trace_back(site, column, points);
        expand(site, trip, column, own, trip->to);
    }
    return false;
}

void vwi_shun_nodes(vwi_worksite *site, vw_cell2 column) {
    for (int32_t z = -1; z <= 1; z++)
        for (int32_t x = -1; x <= 1; x++) {
            node *n = node_at(site, moved(nearest_node(column), (vw_cell2){x, z}, 1));
            if (n) n->flags |= SHUNNED;
        }
}

void vwi_favor_node(vwi_worksite *site, vw_cell2 column) {
    node *n = node_at(site, nearest_node(column));
    if (n) n->flags |= FAVORED;
}
