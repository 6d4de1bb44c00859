/* Summaries of the ground, applying them, and boards from worlds. */
#include "support/hex.h"

/* The plane 3x + 4z, and weights that pass from fen in the west to rye in the east. */
static const float plane[] = {-70, -10, 10, 70}, mix[] = {1, 0, 0, 1, 1, 0, 0, 1};
static const vw_hex_samples heights = {plane, 4, {-10, -10}, {10, 10}, 2, 2},
                            weights = {mix, 8, {-10, -10}, {10, 10}, 2, 2};
static const vw_hex hexes[] = {{0, 0}, {1, 0}, {2, 0}, {900, 0}};

static vw_hex_summaries *summarize_plane(bool has_biomes) {
    const vw_hex_survey survey = {.size = sizeof survey, .hexes = {hexes, COUNT(hexes)}};
    vw_hex_summaries *summaries = NULL;
    OK(vw_hex_summarize_grids(&heights, has_biomes ? &weights : NULL,
                              has_biomes ? NAMES("fen", "rye") : (vw_hex_names){0}, &survey, &summaries, &error));
    return summaries;
}

static vw_hex_summary summary_of(const vw_hex_summaries *summaries, size_t index) {
    vw_hex_summary summary = {.size = sizeof summary};
    OK(vw_hex_summaries_get(summaries, index, &summary, &error));
    return summary;
}

TEST(a_plane_has_the_summary_that_geometry_gives) {
    vw_hex_summaries *summaries = summarize_plane(true);
    const vw_hex_summary s = summary_of(summaries, 2), outside = summary_of(summaries, 3);
    const double highest_corner = 0.95 * (3 * 1 + 4 * 0.5 * 2.3094 / 2);
    NEAR(s.mean_height, 12, 1e-9);
    NEAR(s.max_height, 12 + highest_corner, 1e-9);
    NEAR(s.min_height, 12 - highest_corner, 1e-9);
    NEAR(s.mean_slope, 5, 1e-9);
    NEAR(s.biome_shares[1], 0.7, 1e-7);
    CHECK(same_text(s.dominant_biome, "rye") && s.center.x == 4);
    NEAR(outside.mean_height, 30, 1e-9);
    NEAR(outside.mean_slope, 5, 1e-9);
    vw_hex_summaries_destroy(summaries);

    const vw_hex_survey survey = {.size = sizeof survey, .hexes = {hexes, 1}};
    vw_hex_samples even = weights;
    even.values = (float[]){0.5F, 0.5F, 0.5F, 0.5F, 0.5F, 0.5F, 0.5F, 0.5F};
    OK(vw_hex_summarize_grids(&heights, &even, NAMES("rye", "fen"), &survey, &summaries, &error));
    CHECK(same_text(summary_of(summaries, 0).dominant_biome, "rye"));
    vw_hex_summaries_destroy(summaries);
    REFUSED(vw_hex_summarize_grids(&heights, &even, NAMES("rye"), &survey, &summaries, &error), VW_ERROR_ARGUMENT,
            "needs 4");
}

static uint32_t times_x(void *user, const vw_hex_summary *summary, double *value) {
    *value = *(const double *)user * summary->center.x;
    CHECK(summary->at.q != 1); /* which is pinned */
    return summary->at.q == 2;
}

static const char *blank_biome(void *user, const vw_hex_summary *summary) {
    return (void)user, summary->at.q ? " " : NULL;
}

TEST(applying_makes_a_new_board_and_skips_pins_whole) {
    const vw_hex_source sources[] = {
        {.size = sizeof *sources, .field = "elevation", .kind = VW_HEX_MEAN_HEIGHT},
        {.size = sizeof *sources, .field = "wet", .name = "fen", .kind = VW_HEX_BIOME_SHARE},
        {.size = sizeof *sources, .field = "oak", .name = "oak", .kind = VW_HEX_BIOME_SHARE},
        {.size = sizeof *sources, .field = "own", .compute = times_x, .kind = VW_HEX_CALLBACK}};
    double factor = 10;
    vw_hex_mapping mapping = {sizeof mapping, sources, COUNT(sources), NULL, &factor, 1, 0};
    vw_hex_summaries *summaries = summarize_plane(true), *bare = summarize_plane(false);
    vw_hex_board *board = open_board(VW_HEX_RECTANGLE, 4, 1, NULL), *applied = NULL;
    OK(vw_hex_pin(board, HEX(1, 0), 1, &error));
    set_field(board, HEX(0, 0), "own", -1);
    OK(vw_hex_apply_summaries(board, summaries, &mapping, &applied, &error));
    NEAR(field_of(applied, HEX(2, 0), "elevation"), 12, 1e-9);
    NEAR(field_of(applied, HEX(2, 0), "wet"), 0.3, 1e-7);
    CHECK(field_of(applied, HEX(2, 0), "oak") == 0 && tile_of(applied, HEX(2, 0)).elevation == 0);
    CHECK(field_of(applied, HEX(2, 0), "own") == 40 && field_of(applied, HEX(0, 0), "own") == -1);
    CHECK(same_text(tile_of(applied, HEX(2, 0)).biome, "rye") && !tile_of(board, HEX(2, 0)).biome);
    for (int32_t q = 1; q < 4; q += 2)
        CHECK(!tile_of(applied, HEX(q, 0)).biome && !tile_of(applied, HEX(q, 0)).has_fields);
    vw_hex_board_destroy(applied);

    factor = (double)INFINITY;
    REFUSED(vw_hex_apply_summaries(board, summaries, &mapping, &applied, &error), VW_ERROR_RANGE, "2,0", "own");
    mapping.sources = &sources[1], mapping.source_count = 1;
    OK(vw_hex_apply_summaries(board, bare, &mapping, &applied, &error));
    CHECK(!tile_of(applied, HEX(2, 0)).has_fields && !tile_of(applied, HEX(2, 0)).biome);
    vw_hex_board_destroy(applied);
    mapping.use_dominant_biome = 0, mapping.choose_biome = blank_biome;
    REFUSED(vw_hex_apply_summaries(board, summaries, &mapping, &applied, &error), VW_ERROR_RANGE, "2,0", "blank");
    vw_hex_board_destroy(board), vw_hex_summaries_destroy(summaries), vw_hex_summaries_destroy(bare);
}

static void find_points(vw_point2 center, vw_cell2 *cells) {
    const double corners[][2] = {{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}};
    const double blends[][2] = {{0.5, 0}, {0.95, 0}, {0.475, 0.475}};
    cells[18] = (vw_cell2){(int32_t)floor(center.x), (int32_t)floor(center.z)};
    for (int i = 0; i < 18; i++) {
        const double *a = corners[i / 3], *b = corners[(i / 3 + 1) % 6], *w = blends[i % 3];
        cells[i] = (vw_cell2){(int32_t)floor(center.x + 50 * (a[0] * w[0] + b[0] * w[1])),
                              (int32_t)floor(center.z + 60 * (a[1] * w[0] + b[1] * w[1]))};
    }
}

TEST(a_summary_of_a_world_is_the_mean_of_its_columns) {
    static vw_hex disc[3 * 12 * 13 + 1];
    const vw_hex_geometry geometry = {.origin = {-0.31, 0, 0.17}, .width = 100, .depth = 120};
    const vw_hex_survey survey = {.size = sizeof survey, .hexes = {disc, COUNT(disc)}, .geometry = &geometry};
    vw_world *world = open_preset("overworld-1", 42);
    vw_hex_summaries *summaries = NULL;
    vw_columns c = make_columns(19);
    double all_water = 0;
    OK(vw_hex_disc(HEX(0, 0), 12, disc, COUNT(disc), NULL, &error));
    OK(vw_hex_summarize_world(world, NAMES("tint_g", "moisture"), &survey, &summaries, &error));
    for (size_t h = 0; h < COUNT(disc); h++) {
        const vw_hex_summary s = summary_of(summaries, h);
        vw_cell2 cells[19];
        double height = 0, water = 0, moisture = 0, green = 0, dominant = 0, largest = 0;
        find_points(s.center, cells);
        OK(vw_sample_columns_at(world, cells, 19, &c, &error));
        for (size_t i = 0; i < 19; i++) {
            height += c.height[i], moisture += c.moisture[i], green += c.tint[i].g;
            water += c.water_kind[i] != VW_WATER_NONE;
            dominant += c.biome[i] == biome_id(world, s.dominant_biome);
        }
        for (size_t i = 0; i < s.biomes.count; i++) largest = fmax(largest, s.biome_shares[i]);
        NEAR(s.mean_height, height / 19, 1e-9);
        NEAR(s.channel_means[1], moisture / 19, 1e-9);
        CHECK(s.water_share == water / 19 && s.channel_means[0] == green / 19 && largest == dominant / 19);
        all_water += s.water_share / (double)survey.hexes.count;
    }
    BETWEEN(all_water, 0.05, 0.95);
    vw_hex_summaries_destroy(summaries);
    REFUSED(vw_hex_summarize_world(world, NAMES("moistur"), &survey, &summaries, &error), VW_ERROR_UNKNOWN,
            "\"moisture\"");
    free_columns(&c);
    vw_world_destroy(world);
}

TEST(every_allocation_on_the_way_from_a_world_may_fail) {
    const vw_hex_source source = {.size = sizeof source, .field = "wet", .kind = VW_HEX_WATER_SHARE};
    const vw_hex_mapping mapping = {.size = sizeof mapping, .sources = &source, .source_count = 1};
    vw_world *world = open_preset("overworld-1", 42);
    char *first = NULL;
    bool has_failed = true;
    for (size_t failing = 1; has_failed; failing++) {
        counting_allocator counter;
        start_counting(&counter, failing);
        const vw_hex_landscape landscape = {
            .size = sizeof landscape, .allocator = &counter.allocator, .origin = {300, -560}};
        const vw_hex_survey survey = {.size = sizeof survey, .hexes = {hexes, 2}, .allocator = &counter.allocator};
        vw_hex_board *board = NULL, *applied = NULL;
        vw_hex_summaries *summaries = NULL;
        vw_status status = vw_hex_board_from_world(world, (vw_hex_shape){2, 14, 5, 0}, &landscape, &board, &error);
        if (status == VW_OK) status = vw_hex_summarize_world(world, NAMES("sea"), &survey, &summaries, &error);
        if (status == VW_OK) status = vw_hex_apply_summaries(board, summaries, &mapping, &applied, &error);
        has_failed = counter.calls >= failing;
        CHECK(status == VW_OK || (has_failed && status == VW_ERROR_MEMORY));
        /* A field that cannot move to its faster form stays in the slower one, with the same values. */
        char *plan = status == VW_OK ? plan_of(applied) : NULL;
        if (plan && first) CHECK(same_text(plan, first));
        if (first)
            free(plan);
        else
            first = plan;
        vw_hex_board_destroy(board), vw_hex_board_destroy(applied), vw_hex_summaries_destroy(summaries);
        CHECK(counter.live_bytes == 0);
    }
    CHECK(first && strstr(first, "\"river\""));
    free(first);
    vw_world_destroy(world);
}

TEST(every_allocation_for_what_a_board_keeps_may_fail) {
    vw_world *world = open_preset("villages-1", 3);
    bool has_failed = true;
    for (size_t failing = 1; has_failed; failing++) {
        counting_allocator counter;
        start_counting(&counter, failing);
        const vw_hex_landscape landscape = {.size = sizeof landscape,
                                            .allocator = &counter.allocator,
                                            .origin = {2850, -697},
                                            .hex_width = 180,
                                            .min_river_length = 1,
                                            .flags = 2 * VW_HEX_KEEP_ROADS - 1};
        vw_hex_board *board = NULL;
        const vw_status status =
            vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_HEXAGON, 0, 0, 1}, &landscape, &board, &error);
        has_failed = counter.calls >= failing;
        CHECK(status == VW_OK || (has_failed && status == VW_ERROR_MEMORY));
        char *plan = has_failed ? NULL : plan_of(board);
        if (plan) CHECK(strstr(plan, "\"village\"") && strstr(plan, "\"road\"") && strstr(plan, "\"downstream\""));
        free(plan);
        vw_hex_board_destroy(board);
        CHECK(counter.live_bytes == 0);
    }
    vw_world_destroy(world);
}

TEST(a_river_ends_at_the_brink_of_the_void) {
    vw_world *world = open_json("{'extends':'overworld-1','seed':42,'terrain':{"
                                "'density':'if(sin(x / 70) > 0.85, -1, density)'}}");
    const vw_hex_landscape landscape = {.size = sizeof landscape, .origin = {0, -1200}, .flags = VW_HEX_KEEP_WATER};
    vw_hex_board *board = NULL;
    size_t count = 0, falls = 0;
    OK(vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_OFFSET_RECTANGLE, 24, 24, 0}, &landscape, &board, &error));
    vw_hex *tiles = tiles_of(board, &count);
    for (size_t i = 0; i < count; i++) {
        const vw_hex_tile tile = tile_of(board, tiles[i]);
        if (!tile.biome) CHECK(same_text(tile.terrain, "void") && !tile.river_edges && !tile.has_fields);
        if (!same_text(tile.terrain, "river")) continue;
        const vw_hex next = vw_hex_neighbor(tiles[i], (uint32_t)field_of(board, tiles[i], "downstream"));
        falls += vw_hex_index(board, next) >= 0 && same_text(tile_of(board, next).terrain, "void");
    }
    CHECK(falls > 0);
    free(tiles);
    vw_hex_board_destroy(board);
    vw_world_destroy(world);
}

TEST(lava_is_lava_in_the_narrowest_hex) {
    vw_world *world = open_json("{'extends':'perlin-1','materials':[{'name':'magma','id':90,'class':'liquid'}],"
                                "'terrain':{'height':'sea_level + 10',"
                                "'pools':[{'where':'1','level':'sea_level + 15','material':'magma'}]}}");
    for (int width = 2; width >= 1; width--) {
        const vw_hex_landscape landscape = {.size = sizeof landscape, .hex_width = width};
        vw_hex_board *board = NULL;
        OK(vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_HEXAGON, 0, 0, 1}, &landscape, &board, &error));
        CHECK(same_text(tile_of(board, HEX(0, 0)).terrain, "magma"));
        vw_hex_board_destroy(board);
    }
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(a_plane_has_the_summary_that_geometry_gives),
               cmocka_unit_test(applying_makes_a_new_board_and_skips_pins_whole),
               cmocka_unit_test(a_summary_of_a_world_is_the_mean_of_its_columns),
               cmocka_unit_test(every_allocation_on_the_way_from_a_world_may_fail),
               cmocka_unit_test(every_allocation_for_what_a_board_keeps_may_fail),
               cmocka_unit_test(a_river_ends_at_the_brink_of_the_void),
               cmocka_unit_test(lava_is_lava_in_the_narrowest_hex));
}
