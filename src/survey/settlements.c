#include "survey/settlements.h"

#include "base/attempt.h"
#include <math.h>

/* The columns under a board, and a hex more on each side. */
static vw_box box_of(const vw_hex_board *board) {
    const vw_hex_shape *shape = &board->shape;
    vw_point2 low = {VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT};
    vw_point2 high = {-VW_COORDINATE_LIMIT, -VW_COORDINATE_LIMIT};
    for (int64_t major = vwi_hex_first_run(shape); major < vwi_hex_end_run(shape); major++) {
        const vwi_hex_run run = vwi_hex_run_at(shape, major);
        const vw_point2 first = vwi_hex_center(&board->geometry, vwi_hex_of(shape, major, run.low));
        const vw_point2 last = vwi_hex_center(&board->geometry, vwi_hex_of(shape, major, run.end - 1));
        low = (vw_point2){fmin(low.x, first.x), fmin(low.z, first.z)};
        high = (vw_point2){fmax(high.x, last.x), fmax(high.z, last.z)};
    }
    const double margin = board->geometry.width;
    const double west = fmax(low.x - margin, -VW_COORDINATE_LIMIT);
    const double north = fmax(low.z - margin, -VW_COORDINATE_LIMIT);
    return (vw_box){.x = (int32_t)west,
                    .z = (int32_t)north,
                    .width = (int32_t)fmin(fmin(high.x + margin, VW_COORDINATE_LIMIT) - west, INT32_MAX),
                    .height = 1,
                    .depth = (int32_t)fmin(fmin(high.z + margin, VW_COORDINATE_LIMIT) - north, INT32_MAX)};
}

static vw_status list_roads(const vw_world *world, const vw_hex_board *board, vwi_hex_settlements *found,
                            vw_error *error) {
    const vw_box box = box_of(board);
    size_t *count = &found->road_count;
    vw_error attempt;
    VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, vw_list_roads(world, &box, NULL, 0, count, &attempt), &attempt, error));
    found->roads = vwi_allocate_raw(&board->allocator, *count + 1, sizeof *found->roads);
    if (!found->roads) return VWI_OUT_OF_MEMORY(error);
    return vw_list_roads(world, &box, found->roads, *count, count, error);
}

static vw_status list_structures(const vw_world *world, const vw_hex_board *board, vwi_hex_settlements *found,
                                 vw_error *error) {
    const vw_box box = box_of(board);
    size_t *count = &found->structure_count;
    vw_error attempt;
    VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, vw_list_structures(world, &box, NULL, 0, count, &attempt), &attempt, error));
    found->structures = vwi_allocate_raw(&board->allocator, *count + 1, sizeof *found->structures);
    if (!found->structures) return VWI_OUT_OF_MEMORY(error);
    return vw_list_structures(world, &box, found->structures, *count, count, error);
}

static vw_status check_kinds(const vw_world *world, const vw_hex_landscape *settings, vw_error *error) {
    const vw_hex_names kinds = settings->structures;
    VWI_TRY(vwi_hex_check_names("structures", kinds, error));
    if (kinds.count && !(settings->flags & VW_HEX_KEEP_STRUCTURES))
        return VWI_FAIL(error, VW_ERROR_INVALID, "structures",
                        "names kinds, but the board is not asked to keep structures");
    for (size_t i = 0; i < kinds.count; i++)
        VWI_TRY(vw_structure_kind_find(world, kinds.items[i], &(uint16_t){0}, error));
    return VW_OK;
}

vw_status vwi_hex_list_settlements(const vw_world *world, const vw_hex_landscape *settings, const vw_hex_board *board,
                                   vwi_hex_settlements *found, vw_error *error) {
    found->kinds = settings->structures;
    VWI_TRY(check_kinds(world, settings, error));
    vw_status status = settings->flags & VW_HEX_KEEP_ROADS ? list_roads(world, board, found, error) : VW_OK;
    if (status == VW_OK && settings->flags & VW_HEX_KEEP_STRUCTURES)
        status = list_structures(world, board, found, error);
    if (status == VW_ERROR_LIMIT) vwi_prefix_error(error, "the board is too wide to keep structures and roads");
    return status;
}

static vw_status hex_under(const vw_hex_board *board, vw_cell3 block, vw_hex *at, vw_error *error) {
    return vw_hex_at_position(&board->geometry, (vw_point2){block.x, block.z}, at, error);
}

static bool has_structure(const vw_hex_board *board, size_t tile) {
    const uint32_t kind = vwi_hex_pool_find(&board->pools[VWI_HEX_LABELS], "structure");
    uint32_t link = board->first_piece ? board->first_piece[tile] : 0;
    while (link && board->pieces[link].kind != kind) link = board->pieces[link].next;
    return link != 0;
}

static bool is_wanted(vw_hex_names kinds, const vw_structure_kind *kind) {
    for (size_t i = 0; i < kinds.count; i++)
        if (strcmp(kinds.items[i], kind->name) == 0) return true;
    return !kinds.items && kind->place == VW_PLACE_SURFACE;
}

static vw_status place(const vw_world *world, vw_hex_names kinds, const vw_structure *structure,
                       const vwi_hex_ground *ground, vw_hex_board *board, vw_error *error) {
    vw_structure_kind kind = {.size = sizeof kind};
    vw_hex_placement placement = {.size = sizeof placement};
    VWI_TRY(vw_structure_kind_describe(world, structure->kind, &kind, error));
    VWI_TRY(hex_under(board, structure->center, &placement.at, error));
    const ptrdiff_t tile = vw_hex_index(board, placement.at);
    if (tile < 0 || !is_wanted(kinds, &kind)) return VW_OK;
    placement.name = kind.name;
    placement.kind = ground[tile].is_water || has_structure(board, (size_t)tile) ? "landmark" : "structure";
    return vw_hex_add_placement(board, &placement, error);
}

/* A road's hexes so far. Each is a neighbor of the one before, and of no earlier one. */
typedef struct trail {
    vw_hex *hexes;
    size_t count, capacity;
} trail;

/* The first edge that leads nearer. */
static uint32_t edge_toward(vw_hex from, vw_hex to) {
    uint32_t edge = 0;
    while (vw_hex_distance(vw_hex_neighbor(from, edge), to) >= vw_hex_distance(from, to)) edge++;
    return edge;
}

/* Walks on to a block. A road winds within a few hexes, so each step cuts off whatever it comes back beside. */
static vw_status walk(const vw_hex_board *board, trail *t, vw_cell3 block, vw_error *error) {
    vw_hex goal;
    VWI_TRY(hex_under(board, block, &goal, error));
    while (!t->count || vw_hex_distance(t->hexes[t->count - 1], goal)) {
        vw_hex *hexes = vwi_reserve(&board->allocator, t->hexes, &t->capacity, t->count + 1, sizeof *hexes);
        if (!hexes) return VWI_OUT_OF_MEMORY(error);
        t->hexes = hexes;
        const vw_hex next =
            t->count ? vw_hex_neighbor(hexes[t->count - 1], edge_toward(hexes[t->count - 1], goal)) : goal;
        size_t kept = 0;
        while (kept < t->count && vw_hex_distance(hexes[kept], next) > 1) kept++;
        kept += kept < t->count && vw_hex_distance(hexes[kept], next) == 1;
        hexes[kept] = next;
        t->count = kept + 1;
    }
    return VW_OK;
}

static vw_status lay_road(const vw_world *world, const vw_road *road, vw_hex_board *board, vw_error *error) {
    vw_cell3 *blocks = vwi_allocate_raw(&board->allocator, (size_t)road->length + 2, sizeof *blocks);
    if (!blocks) return VWI_OUT_OF_MEMORY(error);
    blocks[0] = road->from.center;
    blocks[road->length + 1] = road->to.center;
    trail t = {0};
    vw_status status = vw_trace_road(world, road, blocks + 1, road->length, NULL, error);
    for (size_t i = 0; status == VW_OK && i < road->length + 2; i++) status = walk(board, &t, blocks[i], error);
    for (size_t i = 1; status == VW_OK && i < t.count; i++) {
        const ptrdiff_t from = vw_hex_index(board, t.hexes[i - 1]);
        const ptrdiff_t to = vw_hex_index(board, t.hexes[i]);
        if (from < 0 || to < 0) continue;
        const uint32_t edge = edge_toward(t.hexes[i - 1], t.hexes[i]);
        board->edges[from].road |= (uint8_t)(1U << edge);
        board->edges[to].road |= (uint8_t)(1U << vwi_hex_opposite(edge));
    }
    vwi_release(&board->allocator, t.hexes);
    vwi_release(&board->allocator, blocks);
    return status;
}

vw_status vwi_hex_settle(const vw_world *world, const vwi_hex_settlements *found, const vwi_hex_ground *ground,
                         vw_hex_board *board, vw_error *error) {
    for (size_t i = 0; i < found->road_count; i++) VWI_TRY(lay_road(world, &found->roads[i], board, error));
    for (size_t i = 0; i < found->structure_count; i++)
        VWI_TRY(place(world, found->kinds, &found->structures[i], ground, board, error));
    return VW_OK;
}
