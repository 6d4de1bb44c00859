/* Columns, blocks and searches. */
#include "blocks/range.h"
#include "search/search.h"
#include "terrain/walk.h"
#include "trees/thickness.h"
#include "world/world.h"

static vw_status read_channels(vw_columns *ours, const vw_columns *columns, size_t samples, vw_error *error) {
    VWI_TRY(vwi_read_struct(ours, sizeof *ours, columns, "columns", error));
    return vwi_check_capacity("columns.capacity", ours->capacity, samples, error);
}

typedef struct column_query {
    const vw_world *world;
    const vw_columns *out;
    const vw_cell2 *cells; /* of a list */
    size_t row;            /* of an area */
} column_query;

/* On reshaped land the forest stands on the summits, and delivers them too. */
static bool needs_own_summits(const column_query *q) {
    return (q->out->summit || q->out->summit_material) && !(q->out->forest && q->world->land.is_reshaped);
}

static vw_status sample_patch(const column_query *q, const vwi_patch *patch, size_t first, vw_error *error) {
    const vwi_placement placement = {first, q->row};
    if (q->out->forest) VWI_TRY(vwi_sample_forest(&q->world->forest, patch, q->out, placement, error));
    if (needs_own_summits(q)) VWI_TRY(vwi_sample_summits(&q->world->land, patch, q->out, placement, error));
    return vwi_sample_columns(&q->world->terrain, patch, q->out, placement, error);
}

static vw_status sample_piece(void *context, const vw_area *piece, int32_t first_i, int32_t first_j, vw_error *error) {
    const column_query *q = context;
    vwi_patch patch;
    for (int32_t j = 0; j < piece->depth && piece->width; j += VWI_PATCH_SIDE)
        for (int32_t i = 0; i < piece->width; i += VWI_PATCH_SIDE) {
            vwi_patch_of_area(&patch, piece, i, j);
            VWI_TRY(sample_patch(q, &patch, (size_t)(first_j + j) * q->row + (size_t)(first_i + i), error));
        }
    return VW_OK;
}

static vw_status sample_run(void *context, size_t first, size_t count, vw_error *error) {
    const column_query *q = context;
    vwi_patch patch;
    for (const size_t end = first + count; first < end; first += VWI_LIST_CAPACITY) {
        vwi_patch_of_cells(&patch, q->cells + first, vwi_min((int32_t)(end - first), VWI_LIST_CAPACITY));
        VWI_TRY(sample_patch(q, &patch, first, error));
    }
    return VW_OK;
}

vw_status vw_sample_columns(const vw_world *world, const vw_area *area, const vw_columns *columns, vw_error *error) {
    VWI_REQUIRE(world);
    vw_area our_area;
    vw_columns out;
    size_t samples = 0;
    VWI_TRY(vwi_read_area(&our_area, &samples, area, error));
    VWI_TRY(read_channels(&out, columns, samples, error));
    column_query query = {world, &out, NULL, (size_t)our_area.width};
    return vwi_walk_area(&world->terrain, &our_area, sample_piece, &query, error);
}

vw_status vw_sample_columns_at(const vw_world *world, const vw_cell2 *cells, size_t count, const vw_columns *columns,
                               vw_error *error) {
    VWI_REQUIRE(world);
    vw_columns out;
    VWI_TRY(vwi_check_count("count", count, error));
    VWI_TRY(read_channels(&out, columns, count, error));
    VWI_TRY(vwi_check_cells("cells", cells, count, error));
    column_query query = {world, &out, cells, 0};
    return vwi_walk_places(&world->terrain, &(vwi_places){.cells = cells, .count = (int32_t)count}, sample_run, &query,
                           error);
}

vw_status vw_world_prefetch(const vw_world *world, int32_t x, int32_t z, int32_t radius, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_TRY(vwi_check_coordinate("x", x, error));
    VWI_TRY(vwi_check_coordinate("z", z, error));
    VWI_TRY(vwi_check_range("radius", radius, 0, 65536, error));
    return vwi_prefetch(&world->terrain, (vw_cell2){x, z}, radius, error);
}

typedef struct public_walk {
    vw_status (*visit)(void *user, const vw_area *piece);
    void *user;
} public_walk;

static vw_status visit_for_user(void *context, const vw_area *piece, int32_t i, int32_t j, vw_error *error) {
    (void)i;
    (void)j;
    const public_walk *walk = context;
    const vw_status verdict = walk->visit(walk->user, piece);
    return verdict == VW_OK ? VW_OK : VWI_FAIL(error, verdict, "", "the walk was stopped");
}

vw_status vw_world_walk(const vw_world *world, const vw_area *area,
                        vw_status (*visit)(void *user, const vw_area *piece), void *user, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_REQUIRE(visit);
    /* Nothing is stored for each sample, so there may be any number. */
    vw_area ours;
    VWI_TRY(vwi_read_area(&ours, NULL, area, error));
    if (!ours.width || !ours.depth) return VW_OK;
    return vwi_walk_area(&world->terrain, &ours, visit_for_user, &(public_walk){visit, user}, error);
}

vw_status vw_fill_blocks(const vw_world *world, const vw_box *box, const vw_blocks *blocks, vw_error *error) {
    VWI_REQUIRE(world);
    return vwi_fill(&world->filler, box, NULL, blocks, error);
}

vw_status vw_fill_blocks_from_columns(const vw_world *world, const vw_box *box, const vw_columns *columns,
                                      const vw_blocks *blocks, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_REQUIRE(columns);
    return vwi_fill(&world->filler, box, columns, blocks, error);
}

vw_status vw_find_surface_range(const vw_world *world, const vw_area *area, uint32_t flags, vw_surface_range *range,
                                vw_error *error) {
    VWI_REQUIRE(world);
    vw_area ours;
    size_t samples = 0;
    vwi_extent found = {0, -1, false};
    VWI_TRY(vwi_read_area(&ours, &samples, area, error));
    VWI_TRY(vwi_check_fill_flags("flags", flags, error));
    if (samples) VWI_TRY(vwi_find_range(&world->filler, &ours, flags, &found, error));
    const vw_surface_range ranged = {.low = found.low, .high = found.high, .is_void = found.is_void};
    return vwi_write_struct(range, &ranged, sizeof ranged, "range", error);
}

vw_status vw_locate_biome(const vw_world *world, uint16_t biome, const vw_search *search, vw_cell3 *place,
                          vw_error *error) {
    VWI_REQUIRE(place);
    int32_t index = 0;
    vw_search ours;
    VWI_TRY(vwi_world_biome_index(world, biome, &index, error));
    VWI_TRY(vwi_read_search(&ours, search, error));
    return vwi_locate_biome(&world->land, index, &ours, place, error);
}

vw_status vw_locate_spawn(const vw_world *world, const vw_search *search, vw_cell3 *place, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_REQUIRE(place);
    vw_search ours;
    VWI_TRY(vwi_read_search(&ours, search, error));
    return vwi_locate_spawn(&world->forest, &world->spawn, &ours, place, error);
}
