/* A river may be narrower than the gaps between samples, or wider than a hex. So every tile finds its cheapest way to
 * an outlet, where following a river is cheap and climbing is dear. The farthest river tiles then draw their ways
 * first, and those that lie beside a drawn river are part of it. The ways come from one search outward from all the
 * outlets (Dijkstra, 1959). Where the ground has drained areas, a way all but never leads to a lesser one. */
#include "survey/rivers.h"

#include "hex/frontier.h"
#include <assert.h>
#include <math.h>
#include <voxworld/columns.h>

/* Costs of a tile. The rim and the void are dear, so that a river prefers to end in water. */
enum { IN_RIVER = 2, AT_RIVERS_EDGE = 4, ON_LAND = 96, MOST_FOR_CLIMBING = 200, AT_RIM = 120, UPSTREAM = 20000 };

typedef struct node {
    uint32_t cost;      /* from 1; 0 until it is reached */
    uint32_t outlet;    /* the tile where its way ends */
    uint8_t downstream; /* an edge; VWI_HEX_EDGES at an outlet */
    bool is_source;     /* of a river that may be half of a channel */
} node;

typedef struct tracer {
    vw_hex_board *board;
    vwi_hex_ground *ground;
    node *nodes;
    uint32_t *order; /* tiles, by rising cost */
    vwi_hex_frontier frontier;
} tracer;

static ptrdiff_t beside(const tracer *t, size_t tile, uint32_t edge) {
    return vwi_hex_tile_beside(&t->board->shape, tile, edge);
}

/* Gives a tile a way, unless it has one as cheap. False if there is no memory. */
static bool reach(tracer *t, size_t tile, uint64_t cost, uint32_t outlet, uint32_t downstream) {
    if (cost > UINT32_MAX) cost = UINT32_MAX;
    if (t->nodes[tile].cost && t->nodes[tile].cost <= cost) return true;
    t->nodes[tile] = (node){(uint32_t)cost, outlet, (uint8_t)downstream, false};
    return vwi_hex_push(&t->frontier, (vwi_hex_lead){cost, (uint32_t)tile, 0});
}

static bool is_upstream(const vwi_hex_ground *from, const vwi_hex_ground *to) {
    return to->drained_area < from->drained_area && to->water_kind != VW_WATER_SEA && !to->is_void;
}

static uint32_t cost_of_flowing(const vwi_hex_ground *from, const vwi_hex_ground *to) {
    if (is_upstream(from, to)) return UPSTREAM;
    if (from->river_share > 0) return IN_RIVER + (uint32_t)(AT_RIVERS_EDGE * (1 - from->river_share));
    const double climb = fabs((double)to->height - from->height);
    return ON_LAND + (uint32_t)(climb < MOST_FOR_CLIMBING ? climb : MOST_FOR_CLIMBING);
}

/* The first; or VWI_HEX_EDGES, away from the rim. */
static uint32_t edge_off_board(const tracer *t, size_t tile) {
    uint32_t edge = 0;
    while (edge < VWI_HEX_EDGES && beside(t, tile, edge) >= 0) edge++;
    return edge;
}

/* A river that grows in the next tile comes in by the rim. */
static uint32_t cost_of_leaving(const tracer *t, size_t tile) {
    const vwi_hex_ground *own = &t->ground[tile];
    if (own->is_void) return AT_RIM;
    for (uint32_t edge = 0; own->drained_area > 0 && edge < VWI_HEX_EDGES; edge++) {
        const ptrdiff_t next = beside(t, tile, edge);
        if (next >= 0 && t->ground[next].drained_area > own->drained_area) return UPSTREAM;
    }
    return own->river_share > 0 ? AT_RIM : 2 * AT_RIM;
}

static bool find_ways(tracer *t) {
    for (uint32_t tile = 0; tile < t->board->count; tile++) {
        const vwi_hex_ground *ground = &t->ground[tile];
        if (!ground->is_water && !ground->is_void && edge_off_board(t, tile) == VWI_HEX_EDGES) continue;
        if (!reach(t, tile, ground->is_water ? 1 : cost_of_leaving(t, tile), tile, VWI_HEX_EDGES)) return false;
    }
    for (size_t done = 0; t->frontier.count;) {
        const vwi_hex_lead lead = vwi_hex_pop(&t->frontier);
        const uint32_t tile = lead.tile;
        const node here = t->nodes[tile];
        if (lead.key != here.cost) continue; /* It was reached more cheaply since. */
        assert(done < t->board->count);
        t->order[done++] = tile;
        for (uint32_t edge = 0; edge < VWI_HEX_EDGES; edge++) {
            const ptrdiff_t next = beside(t, tile, edge);
            if (next < 0 || t->ground[next].is_void) continue;
            const uint64_t cost = (uint64_t)here.cost + cost_of_flowing(&t->ground[next], &t->ground[tile]);
            if (!reach(t, (size_t)next, cost, here.outlet, vwi_hex_opposite(edge))) return false;
        }
    }
    return true;
}

static bool has_river(const tracer *t, ptrdiff_t tile) { return tile >= 0 && t->board->edges[tile].river; }

/* The edge to a river that is drawn already, or else the tile's own way. */
static uint32_t way_on(const tracer *t, size_t tile) {
    for (uint32_t edge = 0; edge < VWI_HEX_EDGES; edge++) {
        const ptrdiff_t next = beside(t, tile, edge);
        if (!has_river(t, next) || t->ground[next].is_water || is_upstream(&t->ground[tile], &t->ground[next]))
            continue;
        if (t->nodes[next].cost < t->nodes[tile].cost) return edge;
    }
    return t->nodes[tile].downstream;
}

/* Writes the path from a tile to a river, an outlet or the void's brink, and its ground's way downstream, unless `path`
 * is NULL. Returns its length, or 0 if it is too short or mostly dry. */
static size_t follow(const tracer *t, size_t tile, size_t shortest, vw_hex *path) {
    size_t length = 0;
    size_t wet = 0;
    for (;; length++) {
        if (path) path[length] = vwi_hex_at_index(&t->board->shape, tile);
        if (t->ground[tile].is_water || has_river(t, (ptrdiff_t)tile)) break;
        wet += t->ground[tile].river_share > 0;
        const uint32_t edge = way_on(t, tile);
        if (path) t->ground[tile].downstream = (uint8_t)(edge == VWI_HEX_EDGES ? edge_off_board(t, tile) : edge);
        if (edge == VWI_HEX_EDGES || t->ground[beside(t, tile, edge)].is_void) break;
        tile = (size_t)beside(t, tile, edge);
    }
    return length >= shortest && 2 * wet >= length ? length + 1 : 0;
}

static bool is_beside_own_river(const tracer *t, size_t tile) {
    for (uint32_t edge = 0; edge < VWI_HEX_EDGES; edge++) {
        const ptrdiff_t next = beside(t, tile, edge);
        if (has_river(t, next) && t->nodes[next].outlet == t->nodes[tile].outlet) return true;
    }
    return false;
}

static vw_status draw_from(const tracer *t, size_t tile, size_t shortest, vw_error *error) {
    const size_t length = follow(t, tile, shortest, NULL);
    if (!length) return VW_OK;
    vw_hex *path = vwi_allocate_raw(&t->board->allocator, length, sizeof *path);
    if (!path) return VWI_OUT_OF_MEMORY(error);
    follow(t, tile, shortest, path);
    t->nodes[tile].is_source = t->ground[tile].drained_area == 0;
    const vw_status status = vw_hex_add_river(t->board, path, length, error);
    vwi_release(&t->board->allocator, path);
    return status;
}

/* A lake drains into the neighbor that drains the most, if that is land which does not lead back into water. */
static vw_status draw_outflow(const tracer *t, size_t lake, vw_error *error) {
    size_t best = lake;
    for (uint32_t edge = 0; edge < VWI_HEX_EDGES; edge++) {
        const ptrdiff_t next = beside(t, lake, edge);
        if (next >= 0 && t->ground[next].drained_area > t->ground[best].drained_area) best = (size_t)next;
    }
    const uint32_t way = t->nodes[best].downstream;
    if (way == VWI_HEX_EDGES || has_river(t, (ptrdiff_t)best) || t->ground[beside(t, best, way)].is_water) return VW_OK;
    VWI_TRY(draw_from(t, best, 1, error));
    const vw_hex link[] = {vwi_hex_at_index(&t->board->shape, lake), vwi_hex_at_index(&t->board->shape, best)};
    return has_river(t, (ptrdiff_t)best) ? vw_hex_add_river(t->board, link, VWI_COUNT(link), error) : VW_OK;
}

/* A channel with an outlet at each end was drawn as two rivers, whose sources are at most one tile apart. */
static vw_status join_source(const tracer *t, size_t tile, vw_error *error) {
    const vw_hex at = vwi_hex_at_index(&t->board->shape, tile);
    /* `way` counts through every pair of a first and a second step. */
    for (uint32_t length = 2; length <= 3; length++)
        for (uint32_t way = 0; way < VWI_HEX_EDGES * VWI_HEX_EDGES; way++) {
            const vw_hex middle = vw_hex_neighbor(at, way / VWI_HEX_EDGES);
            const vw_hex path[] = {at, middle, vw_hex_neighbor(middle, way)};
            const ptrdiff_t over = vw_hex_index(t->board, middle);
            const ptrdiff_t end = vw_hex_index(t->board, path[length - 1]);
            if (over < 0 || !has_river(t, end) || t->ground[end].is_water || t->ground[over].river_share <= 0) continue;
            if (t->nodes[end].outlet == t->nodes[tile].outlet || (length == 3 && has_river(t, over))) continue;
            t->nodes[end].is_source = false;
            if (length == 3) t->ground[over].downstream = (uint8_t)vwi_hex_opposite(way / VWI_HEX_EDGES);
            return vw_hex_add_river(t->board, path, length, error);
        }
    return VW_OK;
}

static vw_status trace(tracer *t, size_t shortest_branch, vw_error *error) {
    if (!t->nodes || !t->order || !find_ways(t)) return VWI_OUT_OF_MEMORY(error);
    for (size_t tile = 0; tile < t->board->count; tile++)
        if (t->ground[tile].is_water && t->ground[tile].drained_area > 0) VWI_TRY(draw_outflow(t, tile, error));
    for (size_t i = t->board->count; i--;) {
        const uint32_t tile = t->order[i];
        if (t->ground[tile].river_share > 0 && !is_beside_own_river(t, tile))
            VWI_TRY(draw_from(t, tile, shortest_branch, error));
    }
    for (size_t tile = 0; tile < t->board->count; tile++)
        if (t->nodes[tile].is_source) VWI_TRY(join_source(t, tile, error));
    return VW_OK;
}

vw_status vwi_hex_trace_rivers(vw_hex_board *board, vwi_hex_ground *ground, size_t shortest_branch, vw_error *error) {
    tracer t = {.board = board, .ground = ground, .frontier.allocator = &board->allocator};
    t.nodes = vwi_allocate(&board->allocator, board->count, sizeof *t.nodes);
    t.order = vwi_allocate(&board->allocator, board->count, sizeof *t.order);
    const vw_status status = trace(&t, shortest_branch, error);
    vwi_release(&board->allocator, t.nodes);
    vwi_release(&board->allocator, t.order);
    vwi_release(&board->allocator, t.frontier.leads);
    return status;
}
