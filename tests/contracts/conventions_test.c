/* The rules that base.h states for every call: reserved fields, the counts of lists, and errors. */
#include "support/support.h"
#include <voxworld/heightmap_io.h>
#include <voxworld/hex_io.h>

#define WITH(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define IS_TOO_NEW(call) REFUSED(call, VW_ERROR_VERSION, "reserved")

static const char *const name = "wet";
static const vw_hex_shape seven_tiles = {.kind = VW_HEX_HEXAGON, .radius = 1};

TEST(a_worlds_calls_refuse_reserved_fields) {
    vw_world *world = open_preset("overworld-1", 42);
    const vw_area area = {0, 0, 2, 2, 1};
    const vw_box box = {0, 0, 0, 2, 2, 2, 1, 1};
    const float heights[4] = {0};
    uint16_t ids[8] = {0};
    uint8_t verdict = 0;
    float values[4];
    vw_color colors[4];
    vw_plant plant = {0};
    vw_image *image = NULL;
    vw_report *report = NULL;
    IS_TOO_NEW(vw_fill_blocks(world, &box, WITH(vw_blocks, .capacity = 8, .ids = ids, .reserved = 1), &error));
    IS_TOO_NEW(vw_check_plant(world, &plant, &box, WITH(vw_block_view, .capacity = 8, .ids = ids, .reserved = 1),
                              &verdict, &error));
    IS_TOO_NEW(vw_scatter_plants_on(world, &(vw_surface){.reserved = 1}, 1, &plant, 1, NULL, &error));
    IS_TOO_NEW(vw_list_sites(world, WITH(vw_site_rules, .name = name, .spacing = 9, .reserved = 1), &box, NULL, 0, NULL,
                             &error));
    IS_TOO_NEW(vw_locate_spawn(world, WITH(vw_search, .reserved = 1), &(vw_cell3){0}, &error));
    IS_TOO_NEW(vw_heightmap_slopes(WITH(vw_heightmap, .heights = heights, .width = 2, .depth = 2, .reserved = 1),
                                   values, 4, &error));
    IS_TOO_NEW(vw_sample_weights(world, &area, WITH(vw_weight_options, .reserved = ids), colors, 4, &error));
    IS_TOO_NEW(vw_sample_weights(world, &area, WITH(vw_weight_options, .reserved_end = 1), colors, 4, &error));
    IS_TOO_NEW(vw_sample_vegetation(world, &area, WITH(vw_vegetation_options, .spacing = 1, .reserved = 1), NULL,
                                    sizeof(vw_vegetation), 0, NULL, &error));
    IS_TOO_NEW(vw_sample_waves(world, &(vw_grid){.width = 1, .depth = 1, .reserved = 1}, 0,
                               WITH(vw_waves, .capacity = 4, .height = values), &error));
    IS_TOO_NEW(vw_draw_map(world, &area, WITH(vw_map, .pixels = colors, .capacity = 4, .reserved = 1), &error));
    IS_TOO_NEW(vw_export(world, &area, scratch_file("a.raw"), WITH(vw_export_options, .reserved = 1), &error));
    IS_TOO_NEW(vw_image_parse("a.raw", ids, 8, WITH(vw_image_options, .reserved = ids), &image, &error));
    IS_TOO_NEW(vw_image_parse("a.raw", ids, 8, WITH(vw_image_options, .reserved_end = 1), &image, &error));
    OK(vw_report_create(NULL, &report, &error));
    IS_TOO_NEW(vw_report_add(report, WITH(vw_finding, .message = name, .reserved = 1), &error));
    vw_report_destroy(report), vw_world_destroy(world);
}

TEST(a_boards_calls_refuse_reserved_fields) {
    vw_world *world = open_preset("overworld-1", 42);
    vw_hex_board *board = NULL, *other = NULL;
    vw_hex_summaries *summaries = NULL;
    uint32_t reasons[7];
    OK(vw_hex_board_create(seven_tiles, NULL, &board, &error));
    OK(vw_hex_summarize_world(world, (vw_hex_names){0}, WITH(vw_hex_survey, .hexes = {&(vw_hex){0, 0}, 1}), &summaries,
                              &error));
    const vw_hex_band band = {.field = name, .reserved = name};
    const vw_hex_source source = {.size = sizeof source, .field = name, .reserved = 1};
    IS_TOO_NEW(vw_hex_inspect(board, WITH(vw_hex_criteria, .reserved = 1), reasons, 7, &error));
    IS_TOO_NEW(vw_hex_inspect(board, WITH(vw_hex_criteria, .bands = &band, .band_count = 1), reasons, 7, &error));
    IS_TOO_NEW(vw_hex_add_placement(board, WITH(vw_hex_placement, .name = name, .reserved = 1), &error));
    IS_TOO_NEW(vw_hex_scatter(board, WITH(vw_hex_scatter_rule, .names = {&name, 1}, .reserved = 1), NULL, &error));
    IS_TOO_NEW(vw_hex_board_from_world(world, seven_tiles, WITH(vw_hex_landscape, .reserved = 1), &other, &error));
    IS_TOO_NEW(vw_hex_apply_summaries(board, summaries, WITH(vw_hex_mapping, .reserved = 1), &other, &error));
    IS_TOO_NEW(vw_hex_apply_summaries(board, summaries, WITH(vw_hex_mapping, .sources = &source, .source_count = 1),
                                      &other, &error));
    vw_hex_summaries_destroy(summaries), vw_hex_board_destroy(board), vw_world_destroy(world);
}

/* `call` writes to `items`, with `capacity` and `count`. */
#define MEASURES(call)                                                                                                 \
    do {                                                                                                               \
        size_t capacity = 0, measured = 0, written = 0, *count = &measured;                                            \
        void *items = allocate(1, 1 << 20);                                                                            \
        CHECK((call) == VW_ERROR_CAPACITY && measured > 0 && measured == error.needed);                                \
        capacity = measured, count = &written;                                                                         \
        CHECK((call) == VW_OK && written == measured);                                                                 \
        count = NULL;                                                                                                  \
        OK(call);                                                                                                      \
        free(items);                                                                                                   \
    } while (0)

TEST(a_capacity_of_zero_measures_a_worlds_lists) {
    vw_world *world = open_preset("overworld-1", 42);
    const vw_cell3 at = heart_of(world, "jungle");
    const vw_area area = {at.x, at.z, 64, 64, 1};
    const vw_box box = {at.x, 0, at.z, 64, 256, 64, 1, 1};
    MEASURES(vw_biome_ids(world, items, capacity, count, &error));
    MEASURES(vw_biome_weights_at(world, at.x, at.z, items, capacity, count, &error));
    MEASURES(vw_material_ids(world, items, capacity, count, &error));
    MEASURES(vw_species_ids(world, items, capacity, count, &error));
    MEASURES(vw_tree_kind_ids(world, items, capacity, count, &error));
    MEASURES(vw_scatter_plants(world, &area, items, capacity, count, &error));
    MEASURES(vw_list_trees(world, &box, items, capacity, count, &error));
    vw_world_destroy(world);
}

TEST(a_capacity_of_zero_measures_other_lists) {
    vw_world *world = open_preset("overworld-1", 42);
    const vw_cell3 at = heart_of(world, "jungle");
    const vw_area area = {at.x, at.z, 64, 64, 1};
    const vw_box flat = {.x = at.x, .z = at.z, .width = 200, .depth = 200};
    MEASURES(
        vw_list_sites(world, WITH(vw_site_rules, .name = name, .spacing = 20), &flat, items, capacity, count, &error));
    MEASURES(vw_sample_vegetation(world, &area, WITH(vw_vegetation_options, .spacing = 4), items, sizeof(vw_vegetation),
                                  capacity, count, &error));
    MEASURES(vw_chunks_around(0, 0, 16, 2, items, capacity, count, &error));
    MEASURES(vw_cloud_shape(world, 1, NULL, items, capacity, count, &error));
    MEASURES(vw_clouds_over(world, &(vw_area){0, 0, 1000, 1000, 1}, 0, NULL, items, capacity, count, &error));
    MEASURES(vw_map_legend(world, "biome", items, sizeof(vw_legend_entry), capacity, count, &error));
    MEASURES(vw_hex_ring((vw_hex){0, 0}, 2, items, capacity, count, &error));
    vw_world_destroy(world);
}

#define IS_QUIET(call) (error = (vw_error){0}, OK(call), CHECK(error.code == VW_OK && !*error.message))

TEST(a_call_that_measures_lists_of_its_own_leaves_the_error_alone) {
    enum { SIDE = 32 };
    vw_world *world = open_preset("villages-1", 3);
    const vw_cell2 village = {2850, -697};
    vw_color pixels[SIDE * SIDE];
    for (int32_t step = 2; step <= 8; step *= 4) {
        const vw_area area = {village.x - SIDE / 2 * step, village.z - SIDE / 2 * step, SIDE, SIDE, step};
        IS_QUIET(vw_draw_map(world, &area, WITH(vw_map, .pixels = pixels, .capacity = COUNT(pixels)), &error));
    }
    vw_hex_board *board = NULL;
    IS_QUIET(vw_hex_board_from_world(world, seven_tiles,
                                     WITH(vw_hex_landscape, .origin = {village.x, village.z}, .hex_width = 180,
                                          .flags = VW_HEX_KEEP_STRUCTURES | VW_HEX_KEEP_ROADS),
                                     &board, &error));
    vw_hex_board_destroy(board);
    vw_world_destroy(world);

    world = open_json(LEVEL_WORLD LEVEL_BIOME("") "'species':[{'name':'turf','id':0,'biomes':['plains'],"
                                                  "'supports':['soil'],'density':1}]}");
    IS_QUIET(vw_export(world, &(vw_area){0, 0, 140, 140, 1}, scratch_file("plants.csv"),
                       WITH(vw_export_options, .layer = "plants"), &error));
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(a_worlds_calls_refuse_reserved_fields),
               cmocka_unit_test(a_boards_calls_refuse_reserved_fields),
               cmocka_unit_test(a_capacity_of_zero_measures_a_worlds_lists),
               cmocka_unit_test(a_capacity_of_zero_measures_other_lists),
               cmocka_unit_test(a_call_that_measures_lists_of_its_own_leaves_the_error_alone));
}
