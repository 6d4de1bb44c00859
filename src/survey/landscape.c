/* A whole board from a world: first the ground under each tile, then elevation, coasts, rivers and features, and last
 * what else the board keeps. */
#include "base/text.h"
#include "hex/summaries.h"
#include "overhead/overhead.h"
#include "survey/rivers.h"
#include "survey/settlements.h"
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <voxworld/biomes.h>
#include <voxworld/columns.h>

enum { BATCH = 4096 }; /* tiles summarized at once, which bounds the memory */

enum { MOST_A_SIDE = 24 }; /* of a fine grid over one hex */

/* No level is so thin that a plain looks like a range. */
static const double thinnest_fitted_level = 4;

/* What the settings' zeros stand for. */
static const double usual_hex_width = 64;
static const double usual_hill_slope = 0.35;
static const double usual_mountain_slope = 0.65;
static const int32_t usual_river_length = 3; /* a shorter branch is only a wide place */

static const double forest_tree_density = 0.5;

/* A hex is water if sea and lakes cover this share of it, or if water of any kind, such as a wide river, fills it. */
static const double mostly_covered = 0.5;
static const double filled = 0.9;

/* The channels that are averaged over each hex. */
enum { MOISTURE, TEMPERATURE, RIVER, SEA, LAKE, VOID_SHARE, CHANNELS };
static const char *const channels[CHANNELS] = {"moisture", "temperature", "river", "sea", "lake", "void"};

typedef struct builder {
    const vw_world *world; /* as it is sampled */
    const vw_world *whole_world;
    vwi_hex_settlements settlements;
    vw_hex_landscape settings;
    vw_hex_geometry geometry;
    vw_hex_board *board;
    vwi_hex_ground *ground;
    bool has_pools;
    uint16_t water;        /* the material of surface.water */
    const char **features; /* for each tile; NULL on open ground */
    vw_hex *hexes;
    double tree_density[VW_BIOME_LIMIT]; /* in classification order */
} builder;

static vw_status read_settings(builder *b, const vw_hex_landscape *landscape, vw_error *error) {
    vw_hex_landscape *s = &b->settings;
    vw_world_info info = {.size = sizeof info};
    VWI_TRY(vw_world_describe(b->world, &info, error));
    if (landscape) VWI_TRY(vwi_read_struct(s, sizeof *s, landscape, "landscape", error));
    VWI_TRY(vwi_check_reserved("landscape", s->reserved, error));
    if (s->hex_width == 0) s->hex_width = usual_hex_width;
    if (s->hill_slope == 0) s->hill_slope = usual_hill_slope;
    if (s->mountain_slope == 0) s->mountain_slope = usual_mountain_slope;
    if (!s->min_river_length) s->min_river_length = usual_river_length;
    if (!s->max_elevation) s->max_elevation = VWI_HEX_USUAL_MAX_ELEVATION;
    VWI_TRY(vwi_check_range("hex_width", s->hex_width, 1, VW_HEX_COORDINATE_LIMIT, error));
    VWI_TRY(vwi_check_range("hill_slope", s->hill_slope, 0, 1e6, error));
    VWI_TRY(vwi_check_range("mountain_slope", s->mountain_slope, 0, 1e6, error));
    VWI_TRY(vwi_check_range("max_elevation", s->max_elevation, 1, 1e6, error));
    VWI_TRY(vwi_check_range("min_river_area", s->min_river_area, 0, 1e18, error));
    VWI_TRY(vwi_check_range("min_river_length", s->min_river_length, 1, VW_HEX_TILE_LIMIT, error));
    VWI_TRY(vwi_check_range("flags", s->flags, 0, 2 * VW_HEX_KEEP_ROADS - 1, error));
    const vw_hex_geometry geometry = {{s->origin.x, info.sea_level, s->origin.z}, s->hex_width, 0, s->elevation_step};
    VWI_TRY(vwi_hex_read_geometry(&b->geometry, &geometry, error));

    uint16_t ids[VW_BIOME_LIMIT];
    VWI_TRY(vw_biome_ids(b->world, ids, VW_BIOME_LIMIT, NULL, error));
    for (size_t i = 0; i < info.biome_count; i++) {
        vw_biome biome = {.size = sizeof biome};
        VWI_TRY(vw_biome_describe(b->world, ids[i], &biome, error));
        b->tree_density[i] = biome.tree_density;
    }
    return VW_OK;
}

static vw_status read_liquids(builder *b, vw_error *error) {
    const vw_definition *definition = vw_world_definition(b->world);
    vw_parameter pools = {.size = sizeof pools};
    const char *water = NULL;
    VWI_TRY(vw_definition_describe(definition, "terrain.pools", &pools, error));
    VWI_TRY(vw_definition_get_text(definition, "surface.water", &water, error));
    b->has_pools = pools.count > 0;
    return vw_material_find(b->world, water, &b->water, error);
}

static vw_status take_features(const builder *b, size_t tile, const vw_hex_summary *summary, vw_error *error) {
    enum { LEVEL, HILL, MOUNTAIN };
    static const char *const names[] = {"relief", "wooded"};
    int relief = summary->mean_slope >= b->settings.hill_slope ? HILL : LEVEL;
    if (summary->mean_slope >= b->settings.mountain_slope) relief = MOUNTAIN;
    double trees = 0;
    for (size_t i = 0; i < summary->biomes.count; i++) trees += summary->biome_shares[i] * b->tree_density[i];
    const bool is_wooded = trees >= forest_tree_density;
    const char *const features[] = {[LEVEL] = is_wooded ? "forest" : NULL, [HILL] = "hill", [MOUNTAIN] = "mountain"};
    b->features[tile] = features[relief];
    if (!(b->settings.flags & VW_HEX_KEEP_RELIEF) || b->ground[tile].is_water) return VW_OK;
    return vw_hex_set_fields(b->board, summary->at, names, (const double[]){relief, is_wooded}, VWI_COUNT(names),
                             error);
}

/* A fine grid over the hex's part of its row. */
static vw_area fine_grid(const builder *b, vw_point2 center) {
    const double width = b->geometry.width;
    const double depth = fmax(0.75 * b->geometry.depth, 1); /* from one row to the next */
    const double step = ceil(width / MOST_A_SIDE);
    vw_area area = {.width = (int32_t)(width / step), .depth = (int32_t)(depth / step), .step = (int32_t)step};
    area.x = (int32_t)floor(center.x - (area.width - 1) * step / 2);
    area.z = (int32_t)floor(center.z - (area.depth - 1) * step / 2);
    return area;
}

static bool follows_drainage(const builder *b) {
    return b->settings.min_river_area > 0 || b->settings.flags & VW_HEX_KEEP_WATER;
}

/* A narrow river slips between a summary's points. */
static vw_status measure_river(const builder *b, vw_point2 center, vwi_hex_ground *ground, vw_error *error) {
    const double least = b->settings.min_river_area;
    uint8_t kinds[MOST_A_SIDE * MOST_A_SIDE];
    float areas[MOST_A_SIDE * MOST_A_SIDE] = {0};
    vw_columns columns = {.size = sizeof columns, .capacity = sizeof kinds, .water_kind = kinds};
    if (follows_drainage(b)) columns.drained_area = areas;
    const vw_area area = fine_grid(b, center);
    VWI_TRY(vwi_sample_overhead(b->world, &area, &columns, &b->board->allocator, error));
    int32_t wet = 0;
    for (int32_t i = 0; i < area.width * area.depth; i++) {
        const float drained = areas[i];
        /* A river runs on through a lake that is too small for a hex. */
        const bool is_on_course = kinds[i] == VW_WATER_RIVER || (kinds[i] == VW_WATER_LAKE && drained > 0);
        if (!is_on_course || (drained > 0 && drained < least)) continue;
        wet++;
        if (drained > ground->drained_area) ground->drained_area = drained;
    }
    /* What only the summary saw is of no known size. */
    if (wet || least > 0) ground->river_share = wet ? (float)((double)wet / (area.width * area.depth)) : 0;
    return VW_OK;
}

/* Names the liquid of a flooded hex, unless water is at least half of it. */
static vw_status find_other_liquid(const builder *b, vw_point2 center, const char **name, vw_error *error) {
    uint16_t liquids[MOST_A_SIDE * MOST_A_SIDE];
    const vw_columns columns = {.size = sizeof columns, .capacity = VWI_COUNT(liquids), .liquid = liquids};
    const vw_area area = fine_grid(b, center);
    VWI_TRY(vwi_sample_overhead(b->world, &area, &columns, &b->board->allocator, error));
    int32_t lead = 0; /* of other liquids over water */
    uint16_t other = 0;
    for (int32_t i = 0; i < area.width * area.depth; i++) {
        if (!liquids[i]) continue;
        lead += liquids[i] == b->water ? -1 : 1;
        if (liquids[i] != b->water) other = liquids[i];
    }
    if (lead <= 0) return VW_OK;
    vw_material material = {.size = sizeof material};
    VWI_TRY(vw_material_describe(b->world, other, &material, error));
    if (strcmp(material.name, "water") != 0) *name = material.name; /* A world's sea may be of something else. */
    return VW_OK;
}

static uint8_t commonest_water(const double *means) {
    if (means[RIVER] > means[SEA] && means[RIVER] > means[LAKE]) return VW_WATER_RIVER;
    return means[LAKE] > means[SEA] ? VW_WATER_LAKE : VW_WATER_SEA;
}

static vw_status take_summary(builder *b, size_t tile, const vw_hex_summary *summary, vw_error *error) {
    static const char *const names[] = {"height", "slope", "water", "moisture", "temperature"};
    const double *means = summary->channel_means;
    if (means[VOID_SHARE] > mostly_covered) {
        b->ground[tile] = (vwi_hex_ground){.is_void = true};
        return VW_OK;
    }
    const double river = means[RIVER];
    const double values[] = {summary->mean_height, summary->mean_slope, summary->water_share, means[MOISTURE],
                             means[TEMPERATURE]};
    const bool is_flooded = summary->water_share - river > mostly_covered || summary->water_share > filled;
    const char *liquid = NULL;
    if (is_flooded && b->has_pools) VWI_TRY(find_other_liquid(b, summary->center, &liquid, error));
    vwi_hex_ground *ground = &b->ground[tile];
    *ground = (vwi_hex_ground){.height = (float)summary->mean_height,
                               .river_share = liquid ? 0 : (float)river,
                               .is_water = is_flooded && !liquid};
    if (ground->is_water) ground->water_kind = commonest_water(means);
    const bool is_inland_water = ground->is_water && ground->water_kind != VW_WATER_SEA;
    if (!is_flooded || (is_inland_water && follows_drainage(b)))
        VWI_TRY(measure_river(b, summary->center, ground, error));
    VWI_TRY(take_features(b, tile, summary, error));
    if (liquid) b->features[tile] = liquid;
    VWI_TRY(vw_hex_set_biome(b->board, summary->at, summary->dominant_biome, error));
    return vw_hex_set_fields(b->board, summary->at, names, values, VWI_COUNT(names), error);
}

static vw_status survey_ground(builder *b, vw_error *error) {
    for (size_t first = 0; first < b->board->count; first += BATCH) {
        const size_t left = b->board->count - first;
        const vw_hex_survey survey = {
            sizeof survey, {b->hexes + first, left < BATCH ? left : BATCH}, &b->geometry, &b->board->allocator};
        vw_hex_summaries *summaries = NULL;
        vw_status status =
            vw_hex_summarize_world(b->world, (vw_hex_names){channels, CHANNELS}, &survey, &summaries, error);
        for (size_t i = 0; status == VW_OK && i < survey.hexes.count; i++) {
            const vw_hex_summary summary = vwi_hex_summary_at(summaries, i);
            status = take_summary(b, first + i, &summary, error);
        }
        vw_hex_summaries_destroy(summaries);
        VWI_TRY(status);
    }
    return VW_OK;
}

static bool is_land(const builder *b, size_t tile) { return !b->ground[tile].is_water && !b->ground[tile].is_void; }

/* With no sea to hide it, land below sea level needs levels too. */
static double lowest_land(const builder *b) {
    double lowest = b->geometry.origin.y;
    for (size_t tile = 0; tile < b->board->count; tile++)
        if (is_land(b, tile) && b->ground[tile].height < lowest) lowest = b->ground[tile].height;
    return floor(lowest);
}

/* The least whole step that puts the highest land on the top level. */
static double fitted_level(const builder *b) {
    double highest = 0;
    for (size_t tile = 0; tile < b->board->count; tile++) {
        const double height = b->ground[tile].height - b->geometry.origin.y;
        if (is_land(b, tile) && height > highest) highest = height;
    }
    const double level = floor(highest / (b->settings.max_elevation + 1)) + 1;
    return level > thinnest_fitted_level ? level : thinnest_fitted_level;
}

/* A coast has one run of water edges, of at most five, so this gives the longest. */
static uint32_t coast_edges(const builder *b, vw_hex at) {
    uint32_t water = 0;
    for (uint32_t edge = 0; edge < VWI_HEX_EDGES; edge++) {
        const ptrdiff_t next = vw_hex_index(b->board, vw_hex_neighbor(at, edge));
        if (next >= 0 && b->ground[next].is_water) water |= 1U << edge;
    }
    for (uint32_t length = VWI_HEX_EDGES - 1; water && length; length--)
        for (uint32_t start = 0; start < VWI_HEX_EDGES; start++) {
            const uint32_t run = ((1U << length) - 1) << start;
            const uint32_t mask = (run | run >> VWI_HEX_EDGES) & ((1U << VWI_HEX_EDGES) - 1);
            if ((water & mask) == mask) return mask;
        }
    return 0;
}

static vw_status shape_tile(const builder *b, size_t tile, vw_error *error) {
    vw_hex_edit edit = {
        .size = sizeof edit, .changes = VW_HEX_SET_TERRAIN, .terrain = b->ground[tile].is_void ? "void" : "water"};
    if (is_land(b, tile)) {
        const double level = (b->ground[tile].height - b->geometry.origin.y) / b->geometry.elevation_step;
        edit.changes |= VW_HEX_SET_ELEVATION | VW_HEX_SET_COAST_EDGES;
        if (level > 0) edit.elevation = level < b->settings.max_elevation ? (int32_t)level : b->settings.max_elevation;
        edit.coast_edges = coast_edges(b, b->hexes[tile]);
        edit.terrain = edit.coast_edges ? "coast" : "grass";
    }
    return vw_hex_edit_tile(b->board, b->hexes[tile], &edit, error);
}

/* Its own, or that of the water beside it, where the sea counts before any other. */
static uint8_t kind_of_water(const builder *b, size_t tile) {
    uint8_t kind = b->ground[tile].water_kind;
    for (uint32_t edge = 0; is_land(b, tile) && edge < VWI_HEX_EDGES && kind != VW_WATER_SEA; edge++) {
        const ptrdiff_t next = vwi_hex_tile_beside(&b->board->shape, tile, edge);
        if (next >= 0 && b->ground[next].is_water) kind = b->ground[next].water_kind;
    }
    return kind;
}

static vw_status describe_water(const builder *b, size_t tile, vw_error *error) {
    static const char *const names[] = {"water_kind", "downstream", "drained_area"};
    const vwi_hex_ground *ground = &b->ground[tile];
    const bool is_river = b->board->edges[tile].river && !ground->is_water;
    const double values[] = {kind_of_water(b, tile), ground->downstream, ground->drained_area};
    const bool applies[] = {values[0] != VW_WATER_NONE, is_river, is_river && ground->drained_area > 0};
    for (size_t i = 0; i < VWI_COUNT(names); i++)
        if (applies[i]) VWI_TRY(vw_hex_set_fields(b->board, b->hexes[tile], &names[i], &values[i], 1, error));
    return VW_OK;
}

static vw_status build(builder *b, vw_error *error) {
    vw_hex_board *board = b->board;
    if (!b->ground || !b->features || !b->hexes) return VWI_OUT_OF_MEMORY(error);
    char seed[24] = "";
    vwi_append(seed, sizeof seed, "%" PRIu64, vw_definition_seed(vw_world_definition(b->world)));
    VWI_TRY(vw_hex_board_set_seed(board, seed, error));
    VWI_TRY(vw_hex_board_set_max_elevation(board, vwi_max(b->settings.max_elevation, board->max_elevation), error));
    VWI_TRY(vw_hex_list_tiles(board, 0, b->hexes, board->count, NULL, error));
    /* These come first, so that a board which is too wide for them is refused at once. */
    VWI_TRY(vw_hex_board_set_geometry(board, &b->geometry, error));
    VWI_TRY(vwi_hex_list_settlements(b->whole_world, &b->settings, board, &b->settlements, error));
    VWI_TRY(survey_ground(b, error));
    if (!vwi_has_sea(b->world)) b->geometry.origin.y = lowest_land(b);
    if (b->settings.elevation_step == 0) b->geometry.elevation_step = fitted_level(b);
    VWI_TRY(vw_hex_board_set_geometry(board, &b->geometry, error));
    for (size_t tile = 0; tile < board->count; tile++) VWI_TRY(shape_tile(b, tile, error));
    VWI_TRY(vwi_hex_trace_rivers(board, b->ground, (size_t)b->settings.min_river_length, error));
    for (size_t tile = 0; tile < board->count; tile++)
        if (b->features[tile] && !b->ground[tile].is_water && !board->edges[tile].coast && !board->edges[tile].river)
            VWI_TRY(vw_hex_add_feature(board, b->hexes[tile], b->features[tile], -1, error));
    for (size_t tile = 0; b->settings.flags & VW_HEX_KEEP_WATER && tile < board->count; tile++)
        VWI_TRY(describe_water(b, tile, error));
    return vwi_hex_settle(b->whole_world, &b->settlements, b->ground, board, error);
}

vw_status vw_hex_board_from_world(const vw_world *world, vw_hex_shape shape, const vw_hex_landscape *landscape,
                                  vw_hex_board **board, vw_error *error) {
    VWI_REQUIRE(board);
    *board = NULL;
    builder b = {.world = world, .whole_world = world};
    VWI_TRY(read_settings(&b, landscape, error));
    VWI_TRY(read_liquids(&b, error));
    b.world = vwi_world_at_step(world, b.geometry.width / VWI_HEX_SAMPLES_ACROSS);
    const vw_hex_board_options options = {.size = sizeof options, .allocator = b.settings.allocator};
    VWI_TRY(vw_hex_board_create(shape, &options, &b.board, error));
    const vw_allocator *allocator = &b.board->allocator;
    b.ground = vwi_allocate(allocator, b.board->count, sizeof *b.ground);
    b.features = vwi_allocate(allocator, b.board->count, sizeof *b.features);
    b.hexes = vwi_allocate(allocator, b.board->count, sizeof *b.hexes);
    const vw_status status = build(&b, error);
    vwi_release(allocator, b.ground);
    vwi_release(allocator, (void *)b.features);
    vwi_release(allocator, b.hexes);
    vwi_release(allocator, b.settlements.structures);
    vwi_release(allocator, b.settlements.roads);
    if (status == VW_OK)
        *board = b.board;
    else
        vw_hex_board_destroy(b.board);
    return status;
}
