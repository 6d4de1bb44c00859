/* A program written for 1.1, with 1.1's own declarations, that makes every call that 1.1 added. It prints a digest of
 * each saved file's world or board, and writes only in the folder $SCRATCH. Nothing in this folder may change. */
#include "voxworld.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define ADD(value) add(&(value), sizeof(value))

enum { SIDE = 16, SQUARE = SIDE * SIDE, HEIGHT = 96, VOLUME = SQUARE * HEIGHT, MOST = 4096, TEXT = 1024 };
static vw_error error;
static uint64_t digest;
static size_t count;

static void must(vw_status status) {
    if (status == VW_OK) return;
    (void)fprintf(stderr, "%s\n", error.message);
    exit(1);
}

static void add(const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) digest = (digest ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
}

static void add_text(const char *text) { add(text ? text : "", text ? strlen(text) + 1 : 0); }

static const char *scratch(const char *name) {
    static char path[TEXT];
    (void)snprintf(path, sizeof path, "%s/%s", getenv("SCRATCH"), name);
    return path;
}

/* It lasts as long as the program. */
static const void *read_file(void *folder, const char *name, size_t *length) {
    static char room[1 << 20], *unused = room;
    char path[2 * TEXT];
    (void)snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    *length = fread(unused, 1, (size_t)(room + sizeof room - unused), file);
    (void)fclose(file);
    unused += *length;
    return unused - *length;
}

static vw_box box_around(vw_cell3 at) {
    return (vw_box){at.x - SIDE / 2, at.y - 2 * HEIGHT / 3, at.z - SIDE / 2, SIDE, HEIGHT, SIDE, 1, 1};
}

static const uint16_t *add_blocks(const vw_world *world, vw_box box, uint32_t flags) {
    static uint16_t ids[VOLUME];
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VOLUME, .ids = ids, .flags = flags};
    must(vw_fill_blocks(world, &box, &blocks, &error));
    ADD(ids);
    return ids;
}

static void add_meshes(const vw_world *world, vw_box box) {
    static uint8_t classes[MOST];
    static vw_quad quads[3 * VOLUME];
    static vw_vertex vertices[4 * COUNT(quads)];
    static uint32_t indices[6 * COUNT(quads)];
    static float distances[VOLUME];
    static uint16_t materials[VOLUME];
    const vw_triangles triangles = {sizeof triangles, vertices, COUNT(vertices), indices, COUNT(indices)};
    const vw_block_chunk blocks = {.size = sizeof blocks,
                                   .capacity = VOLUME,
                                   .ids = add_blocks(world, box, 0),
                                   .width = SIDE,
                                   .height = HEIGHT,
                                   .depth = SIDE,
                                   .flags = VW_MESH_OCCLUSION};
    const vw_distance_chunk field = {sizeof field, VOLUME, distances, materials, SIDE, HEIGHT, SIDE, VW_ALL_SIDES};
    vw_mesher *mesher = NULL;
    size_t index_count = 0;
    must(vw_material_classes(world, classes, MOST, &count, &error));
    must(vw_mesher_create(classes, count, NULL, &mesher, &error));
    must(vw_mesh_blocks(mesher, &blocks, quads, COUNT(quads), &count, NULL, &error));
    must(vw_expand_quads(quads, count, &triangles, &error));
    add(vertices, 4 * count * sizeof *vertices);
    must(vw_fill_distances(world, &box, &(vw_distances){sizeof(vw_distances), VOLUME, distances, materials, 0, 0},
                           &error));
    must(vw_mesh_distances(mesher, &field, &triangles, &count, &index_count, &error));
    add(vertices, count * sizeof *vertices);
    add(indices, index_count * sizeof *indices);
    vw_mesher_destroy(mesher);
}

static void add_formulas(const vw_world *world, vw_box box) {
    static float values[VOLUME];
    const vw_definition *definition = vw_world_definition(world);
    char name[VW_NAME_CAPACITY];
    for (size_t i = 0; vw_definition_child(definition, "formulas", i, name, sizeof name, NULL) == VW_OK; i++) {
        must(vw_sample_formula(world, name, &(vw_area){box.x, box.z, SIDE, SIDE, 23}, values, SQUARE, &error));
        add(values, SQUARE * sizeof *values);
    }
    must(vw_sample_formula_in_box(world, "density + hollow", &box, values, VOLUME, &error));
    must(vw_sample_formula_at(world, "height - y", &(vw_cell3){box.x, 9, box.z}, 1, values, 1, &error));
    ADD(values);
}

static void add_caves(const vw_world *world, vw_box box) {
    static vw_plant plants[MOST];
    uint16_t ids[VW_CAVE_BIOME_LIMIT];
    must(vw_cave_biome_ids(world, ids, COUNT(ids), &count, &error));
    for (size_t i = 0; i < count; i++) {
        vw_cave_biome biome = {.size = sizeof biome};
        must(vw_cave_biome_describe(world, ids[i], &biome, &error));
        must(vw_cave_biome_find(world, biome.name, ids + i, &error));
        add_text(biome.name), ADD(ids[i]), ADD(biome.wall), ADD(biome.color);
    }
    must(vw_scatter_cave_plants(world, &box, plants, MOST, &count, &error));
    add(plants, count * sizeof *plants);
    vw_ambience beds[8];
    must(
        vw_ambience_at_block(world, &(vw_cell3){box.x, 36, box.z}, 0, beds, sizeof *beds, COUNT(beds), &count, &error));
    for (size_t i = 0; i < count; i++) add_text(beds[i].bed), ADD(beds[i].gain), ADD(beds[i].is_cave);
}

static vw_status add_columns(void *world, const vw_area *area) {
    static struct {
        float height[SQUARE], drained_area[SQUARE], road_distance[SQUARE];
        int32_t water_level[SQUARE], summit[SQUARE];
        uint16_t biome[SQUARE], liquid[SQUARE], summit_material[SQUARE];
        uint8_t weights[2 * SQUARE];
    } land;
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = SQUARE,
                                .height = land.height,
                                .drained_area = land.drained_area,
                                .road_distance = land.road_distance,
                                .water_level = land.water_level,
                                .summit = land.summit,
                                .biome = land.biome,
                                .liquid = land.liquid,
                                .summit_material = land.summit_material};
    const vw_texture_rule rules[] = {{"grass", NULL}, {"cliff", "rock"}};
    vw_surface_range range = {.size = sizeof range};
    must(vw_sample_columns(*(const vw_world **)world, area, &columns, &error));
    must(vw_sample_ground_weights(*(const vw_world **)world, area, rules, COUNT(rules), 0, land.weights,
                                  sizeof land.weights, &error));
    must(vw_find_surface_range(*(const vw_world **)world, area, 0, &range, &error));
    ADD(land);
    return VW_OK;
}

static void add_roads(const vw_world *world, vw_box box) {
    static vw_cell3 route[MOST];
    vw_road roads[64];
    size_t road_count = 0;
    must(vw_list_roads(world, &box, roads, COUNT(roads), &road_count, &error));
    for (size_t i = 0; i < road_count; i++) {
        must(vw_trace_road(world, &roads[i], route, MOST, &count, &error));
        ADD(roads[i]), add(route, count * sizeof *route);
        add_blocks(world, box_around(route[count / 2]), 0);
    }
    if (road_count) printf("; %zu roads;", road_count);
}

static void add_structure(const vw_world *world, vw_structure s) {
    static vw_piece pieces[MOST];
    static vw_marker markers[MOST];
    vw_structure listed[64];
    const vw_box box = {s.center.x - s.radius, -200, s.center.z - s.radius, 2 * s.radius, 600, 2 * s.radius, 1, 1};
    must(vw_list_structures(world, &box, listed, COUNT(listed), &count, &error));
    add(listed, count * sizeof *listed);
    must(vw_list_markers(world, &box, markers, MOST, &count, &error));
    for (size_t i = 0; i < count; i++) add(&markers[i], offsetof(vw_marker, name)), add_text(markers[i].name);
    must(vw_list_pieces(world, &box, pieces, MOST, &count, &error));
    for (size_t i = 0; i < count; i++) {
        const vw_piece *p = &pieces[i];
        add(p, offsetof(vw_piece, model)), add_text(p->model);
        add_blocks(world, box_around((vw_cell3){p->low.x + 4, p->low.y, p->low.z + 4}), 0);
    }
}

/* The nearest of each kind, and the roads around the origin. */
static void add_structures(const vw_world *world) {
    uint16_t ids[VW_STRUCTURE_KIND_LIMIT];
    size_t kinds = 0;
    must(vw_structure_kind_ids(world, ids, COUNT(ids), &kinds, &error));
    for (size_t i = 0; i < kinds; i++) {
        vw_structure_kind kind = {.size = sizeof kind};
        vw_structure nearest;
        must(vw_structure_kind_describe(world, ids[i], &kind, &error));
        must(vw_structure_kind_find(world, kind.name, ids + i, &error));
        must(vw_locate_structure(world, ids[i], NULL, &nearest, &error));
        printf(" %s", kind.name);
        add_structure(world, nearest);
    }
    add_roads(world, (vw_box){-1500, 0, -1500, 3000, 1, 3000, 1, 1});
}

/* Looks down on a wide square, and then at the blocks of the first place in each biome and cave biome. */
static void add_every_biome(const vw_world *world, const vw_world_info *info, int32_t step) {
    enum { WIDE = 256, ALL = WIDE * WIDE };
    static float heights[ALL];
    static uint16_t biomes[ALL];
    static bool is_seen[2][UINT16_MAX + 1];
    const vw_area area = {-WIDE / 2 * step, -WIDE / 2 * step, WIDE, WIDE, step};
    const vw_columns columns = {.size = sizeof columns, .capacity = ALL, .height = heights, .biome = biomes};
    unsigned seen[2] = {0, 0};
    must(vw_sample_columns(world, &area, &columns, &error));
    ADD(heights), ADD(biomes);
    memset(is_seen, 0, sizeof is_seen);
    is_seen[1][VW_NO_CAVE_BIOME] = true;
    for (int32_t i = 0; i < ALL; i++) {
        const vw_cell3 top = {area.x + i % WIDE * step, (int32_t)heights[i], area.z + i / WIDE * step};
        const vw_cell3 places[] = {top, {top.x, top.y - i % 173, top.z}};
        uint16_t ids[] = {biomes[i], VW_NO_CAVE_BIOME};
        if (i % 3 == 0) must(vw_cave_biomes_at(world, &places[1], 1, &ids[1], 1, &error));
        for (int n = 0; n < 2; n++) {
            if (is_seen[n][ids[n]]) continue;
            is_seen[n][ids[n]] = true;
            seen[n]++;
            add_blocks(world, box_around(places[n]), 0);
        }
    }
    printf(" %u of %u biomes, %u of %u cave biomes;", seen[0], info->biome_count, seen[1], info->cave_biome_count);
}

static void add_board(vw_hex_board *board) {
    static const char json[] = "{\"terrain\": {\"forest\": 3, \"water\": 9, \"void\": 9}, \"climb\": 0.5}";
    static vw_hex hexes[MOST], path[MOST];
    static vw_hex_placement placements[MOST];
    static struct {
        double costs[SQUARE], cost;
        int32_t nearest[SQUARE], regions[SQUARE], sizes[SQUARE], highest;
    } found;
    vw_hex_movement *movement = NULL;
    size_t tiles = 0;
    memset(&found, 0, sizeof found);
    must(vw_hex_list_tiles(board, 0, hexes, MOST, &tiles, &error));
    for (size_t i = 0; i < tiles; i++) {
        vw_hex_tile tile = {.size = sizeof tile};
        const char *names[16];
        double values[16];
        must(vw_hex_get_tile(board, hexes[i], &tile, &error));
        must(vw_hex_get_fields(board, hexes[i], names, values, COUNT(values), &count, &error));
        add_text(tile.terrain), add_text(tile.biome), add(values, count * sizeof *values);
        ADD(tile.elevation), ADD(tile.road_edges), ADD(tile.river_edges);
    }
    must(vw_hex_list_placements(board, NULL, placements, sizeof *placements, MOST, &count, &error));
    for (size_t i = 0; i < count; i++) add_text(placements[i].name), ADD(placements[i].at);
    must(vw_hex_movement_parse(json, strlen(json), &movement, &error));
    must(vw_hex_find_costs(board, movement, (vw_hex_list){hexes, 2}, found.costs, found.nearest, SQUARE, &error));
    must(vw_hex_find_path(board, movement, hexes[0], hexes[tiles - 1], &found.cost, path, MOST, &count, &error));
    add(path, count * sizeof *path);
    vw_hex_movement_destroy(movement);
    must(vw_hex_movement_load("saved/movement.costs", &movement, &error));
    must(vw_hex_find_regions(board, movement, found.regions, found.sizes, SQUARE, &error));
    vw_hex_movement_destroy(movement);
    must(vw_hex_board_set_max_elevation(board, vw_hex_board_max_elevation(board) + 1, &error));
    found.highest = vw_hex_board_max_elevation(board);
    ADD(found);
    vw_hex_board_destroy(board);
}

static void add_world(const char *path) {
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    vw_hex_board *board = NULL;
    vw_world_info info = {.size = sizeof info};
    vw_cell3 spawn;
    must(vw_definition_load(path, NULL, &definition, &error));
    must(vw_world_create(definition,
                         &(vw_world_options){.size = sizeof(vw_world_options), .column_cache_bytes = 1 << 20}, &world,
                         &error));
    must(vw_world_describe(world, &info, &error));
    must(vw_locate_spawn(world, &(vw_search){.size = sizeof(vw_search)}, &spawn, &error));
    ADD(info.fingerprint), ADD(info.is_reshaped), ADD(spawn);
    const vw_box box = box_around(spawn);
    add_every_biome(vw_world_without_structures(world), &info, strstr(path, "frontier") ? 112 : 7);
    add_blocks(world, (vw_box){box.x, 0, box.z, SIDE, HEIGHT, SIDE, 4, 4}, VW_FILL_DISTANT);
    must(vw_world_walk(world, &(vw_area){box.x, box.z, SIDE, SIDE, 9}, add_columns, &world, &error));
    add_meshes(world, box), add_formulas(world, box), add_caves(world, box), add_structures(world);
    const vw_hex_landscape landscape = {.size = sizeof landscape,
                                        .origin = {spawn.x, spawn.z},
                                        .hex_width = 48,
                                        .flags = VW_HEX_KEEP_RELIEF | VW_HEX_KEEP_WATER | VW_HEX_KEEP_STRUCTURES |
                                                 VW_HEX_KEEP_ROADS};
    must(vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_HEXAGON, 0, 0, 3}, &landscape, &board, &error));
    add_board(board);
    vw_world_destroy(world), vw_definition_destroy(definition);
}

static void add_erosion(void) {
    static float filled[MOST], areas[MOST], wear[MOST], sediment[MOST];
    vw_image *image = NULL;
    vw_image_info info = {.size = sizeof info};
    vw_georeference place = {.size = sizeof place};
    vw_erosion erosion = {.size = sizeof erosion};
    must(vw_image_load("saved/valley.tif", NULL, &image, &error));
    must(vw_image_describe(image, &info, &error));
    must(vw_image_georeference(image, &place, &error));
    const vw_heightmap map = {sizeof map, info.samples, .step = info.step, .width = info.width, .depth = info.depth};
    const vw_drainage drainage = {.size = sizeof drainage, .capacity = MOST, .filled = filled, .drained_area = areas};
    must(vw_heightmap_drain(&map, &drainage, &error));
    must(vw_erosion_defaults(&erosion, &error));
    erosion.capacity = MOST, erosion.wear = wear, erosion.sediment = sediment, erosion.stretch = 1.5;
    must(vw_heightmap_erode(&map, &erosion, info.samples, MOST, &error));
    must(vw_check_writable(scratch("eroded.tif"), VW_OUTPUT_HEIGHTS, &error));
    must(vw_check_output(scratch("eroded.tif"), "saved/valley.tif", NULL, &error));
    must(vw_heightmap_save_with(&map, scratch("eroded.tif"),
                                &(vw_save_options){.size = sizeof(vw_save_options), .georeference = &place}, &error));
    vw_image_destroy(image);
    must(vw_image_load(scratch("eroded.tif"), NULL, &image, &error));
    must(vw_image_describe(image, &info, &error));
    must(vw_image_georeference(image, &place, &error));
    ADD(filled), ADD(areas), ADD(wear), ADD(sediment), ADD(place.transform);
    add(info.samples, (size_t)(info.width * info.depth) * sizeof(float));
    vw_image_destroy(image);
}

static void add_model(const vw_model *model) {
    vw_model_info info = {.size = sizeof info};
    must(vw_model_describe(model, &info, &error));
    add_text(info.digest), ADD(info.extent);
}

/* The hamlets again, from a host's own bytes and with one model of its own. */
static vw_world *open_from_memory(void) {
    const vw_model_arrays arrays = {.size = sizeof arrays,
                                    .cells = (const uint16_t[]){0, 1},
                                    .extent = {1, 2, 1},
                                    .names = (const char *const[]){"stone", "leaves"},
                                    .name_count = 2};
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    vw_model *models[3];
    const void *bytes = read_file("saved", "hamlets-written.json", &count);
    must(vw_definition_parse(bytes, count, NULL, &definition, &error));
    must(vw_definition_check_effect(definition, "terrain.flat.altitude", &error));
    must(vw_model_create(&arrays, &models[0], &error));
    must(vw_definition_attach_model(definition, "a.schem", models[0], &error));
    bytes = read_file("saved", "a.vox", &count);
    must(vw_model_parse("a.vox", bytes, count, NULL, &models[1], &error));
    must(vw_definition_attach_bytes(definition, "a.vox", bytes, count, NULL, &error));
    must(vw_model_load("saved/a.mts", NULL, &models[2], &error));
    must(vw_definition_attach_from(definition, &(vw_file_source){sizeof(vw_file_source), read_file, "saved"}, NULL,
                                   &error));
    add_model(vw_definition_model(definition, "a.nbt"));
    for (size_t i = 0; i < COUNT(models); i++) add_model(models[i]), vw_model_destroy(models[i]);
    must(vw_world_create(definition, NULL, &world, &error));
    vw_definition_destroy(definition);
    return world;
}

/* Colors, wording and the bytes of a mesh file may change, so those calls need only succeed. */
static void add_files(const vw_world *world) {
    static vw_color pixels[SQUARE];
    const vw_area area = {0, 0, SIDE, SIDE, 3};
    const vw_export_options options = {.size = sizeof options, .formula = "slope", .high = 4};
    vw_map map = {.size = sizeof map, .pixels = pixels, .capacity = SQUARE, .formula = "channels"};
    vw_legend_entry legend[32];
    vw_formula_word word = {.size = sizeof word};
    vw_image *image = NULL;
    vw_image_info info = {.size = sizeof info};
    double range[2];
    must(vw_map_fit(world, &area, &map, &error));
    must(vw_draw_map(world, &area, &map, &error));
    must(vw_map_legend_for(world, &map, legend, sizeof *legend, COUNT(legend), &count, &error));
    must(vw_formula_word_describe(vw_formula_word_count() - 1, &word, &error));
    must(vw_export_mesh(world, &(vw_box){0, 70, 0, SIDE, SIDE, SIDE, 1, 1}, scratch("a.glb"), NULL, &error));
    must(vw_export(world, &area, scratch("slope.png"), &options, &error));
    must(vw_export(world, &area, scratch("height.png"), NULL, &error));
    for (int n = 0; n < 2; n++) {
        must(vw_image_load(scratch(n ? "height.png" : "slope.png"), NULL, &image, &error));
        must(vw_image_describe(image, &info, &error));
        must(vw_image_range(image, &range[0], &range[1], &error));
        add(info.samples, SQUARE * sizeof(float)), ADD(range);
        vw_image_destroy(image);
    }
    add_text(vw_export_layer_name(0));
}

int main(int argument_count, char **paths) {
    for (int i = 1; i < argument_count; i++) {
        vw_hex_board *board = NULL;
        digest = 0xCBF29CE484222325U;
        printf("%s:", paths[i]);
        if (strstr(paths[i], "hex")) {
            must(vw_hex_board_load(paths[i], NULL, &board, &error));
            add_board(board);
        } else {
            add_world(paths[i]);
        }
        printf(" %016" PRIx64 "\n", digest);
    }
    vw_world *world = open_from_memory();
    add_blocks(world, box_around((vw_cell3){900, 90, 0}), 0);
    add_files(world), add_erosion();
    vw_world_destroy(world);
    printf("models, exports and erosion: %016" PRIx64 "\n", digest);
    return 0;
}
