/* Fails each call of malloc that either library makes, in turn. A job must then report VW_ERROR_MEMORY or give its
 * usual result, give that result when it is tried again on the same world, and leak nothing. */
#include "contracts/heap.h"
#include "support/support.h"

#include <voxworld/heightmap_io.h>
#include <voxworld/hex.h>
#include <voxworld/hex_io.h>
#include <voxworld/mesh_io.h>

/* Between them these use every key, and every format of image and model. */
#define SAVED(name) SOURCE_DIR "/tests/releases/1.1/saved/" name

#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        const vw_status tried = (call);                                                                                \
        if (tried != VW_OK) return tried;                                                                              \
    } while (0)

enum { SIDE = 8, COLUMNS = SIDE * SIDE, HEIGHT = 160, VOLUME = COLUMNS * HEIGHT, ROOM = 128 };

/* The wild is far from any structure. */
static const vw_box in_the_wild = {900, 0, 8, SIDE, HEIGHT, SIDE, 1, 1};
static const vw_area wild = {900, 8, SIDE, SIDE, 1}, settled = {-20, -20, SIDE, SIDE, 25};
static const vw_box everything = {-60, 0, -60, 260, HEIGHT, 120, 1, 1};

/* What a job leaves here is its result. */
static struct result {
    size_t count;
    uint64_t digest;
    union {
        float values[VOLUME];
        uint16_t ids[VOLUME];
        int32_t summits[COLUMNS];
        uint8_t weights[VOLUME];
        vw_color pixels[COLUMNS];
        vw_plant plants[ROOM];
        vw_structure structures[ROOM];
        vw_piece pieces[ROOM];
        vw_cell3 blocks[ROOM];
        vw_surface_range range;
        char text[1 << 16];
    };
} result;

static vw_status note_file(const char *path) {
    size_t length = 0;
    char *bytes = read_file(path, &length);
    for (size_t i = 0; i < length; i++) result.digest = (result.digest ^ (uint8_t)bytes[i]) * 0x100000001B3U;
    free(bytes);
    CHECK(remove(path) == 0);
    return VW_OK;
}

typedef struct job {
    vw_status (*run)(const vw_world *world, const char *text);
    const char *text;
} job;

static vw_world *open_world(const vw_definition *definition) {
    vw_world *world = NULL;
    OK(vw_world_create(definition, &(vw_world_options){.size = sizeof(vw_world_options), .column_cache_bytes = 1 << 20},
                       &world, &error));
    return world;
}

static vw_status attempt(const job *j, const vw_world *world) {
    memset(&result, 0, sizeof result);
    return j->run(world, j->text);
}

/* With a definition, each attempt has a new world, whose caches and pool are empty. Otherwise all share `world`. */
static void starve(const job *j, const vw_definition *definition, vw_world *world) {
    static struct result wanted;
    stop_watching_heap(); /* A failed test may have left it on. */
    for (size_t failing = 0;; failing++) {
        if (definition || failing) watch_heap();
        if (definition) world = open_world(definition);
        fail_allocation(failing);
        const vw_status status = attempt(j, world);
        const bool has_failed = stop_failing();
        if (status != VW_OK && !(has_failed && status == VW_ERROR_MEMORY && error.code == status))
            fail_at(__FILE__, __LINE__, "%s gave %s at allocation %zu: %s", j->text, vw_status_name(status), failing,
                    error.message);
        if (status != VW_OK && world) OK(attempt(j, world));
        if (!failing) memcpy(&wanted, &result, sizeof result);
        const bool is_right = (status != VW_OK && !world) || !memcmp((char *)&wanted, (char *)&result, sizeof result);
        if (definition) vw_world_destroy(world);
        const size_t leaks = stop_watching_heap();
        if (!is_right || leaks)
            fail_at(__FILE__, __LINE__, "%s %s at allocation %zu", j->text, leaks ? "leaks" : "is wrong", failing);
        if (!failing || has_failed) continue;
        if (failing == 1) fail_at(__FILE__, __LINE__, "%s allocates nothing", j->text);
        return;
    }
}

static vw_definition *load(const char *path) {
    vw_definition *definition = NULL;
    OK(vw_definition_load(path, NULL, &definition, &error));
    return definition;
}

static vw_status fill(const vw_world *world, const vw_box *box, uint32_t flags) {
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VOLUME, .ids = result.ids, .flags = flags};
    return vw_fill_blocks(world, box, &blocks, &error);
}

static vw_status query(const vw_world *world, const char *what) {
    const vw_world *bare = vw_world_without_structures(world);
    const vw_search search = {.size = sizeof search, .x = 300, .radius = 300, .step = 100};
    const vw_columns summits = {.size = sizeof summits, .capacity = COLUMNS, .summit = result.summits};
    const vw_columns forest = {.size = sizeof forest, .capacity = COLUMNS, .forest = result.values};
    uint16_t kind = 0;
    vw_road road;
    if (!strcmp(what, "blocks")) return fill(world, &in_the_wild, 0);
    if (!strcmp(what, "distant"))
        return fill(bare, &(vw_box){900, 0, 8, SIDE, HEIGHT / 8, SIDE, 8, 8}, VW_FILL_DISTANT);
    if (!strcmp(what, "summits")) return vw_sample_columns(bare, &wild, &summits, &error);
    if (!strcmp(what, "forest")) return vw_sample_columns(bare, &wild, &forest, &error);
    if (!strcmp(what, "weights")) return vw_sample_weights(bare, &wild, NULL, result.pixels, COLUMNS, &error);
    if (!strcmp(what, "biome")) return vw_locate_biome(bare, biome_id(world, "forest"), &search, result.blocks, &error);
    if (!strcmp(what, "spawn")) return vw_locate_spawn(bare, &search, result.blocks, &error);
    if (!strcmp(what, "cave biomes")) return vw_cave_biomes_at(bare, &(vw_cell3){9, 36, 9}, 1, result.ids, 1, &error);
    if (!strcmp(what, "range")) {
        result.range.size = sizeof result.range;
        return vw_find_surface_range(bare, &wild, 0, &result.range, &error);
    }
    if (!strcmp(what, "road")) {
        TRY(vw_list_roads(world, &everything, &road, 1, &result.count, &error));
        CHECK(result.count == 1 && road.bridged);
        return vw_trace_road(world, &road, result.blocks, ROOM, &result.count, &error);
    }
    OK(vw_structure_kind_find(world, what, &kind, &error));
    TRY(vw_locate_structure(world, kind, &search, result.structures, &error));
    const vw_cell3 center = result.structures->center;
    return vw_list_pieces(world, &(vw_box){center.x, 0, center.z, 1, HEIGHT, 1, 1, 1}, result.pieces, ROOM,
                          &result.count, &error);
}

TEST(queries_of_a_new_world) {
    static const char *const queries[] = {"blocks", "distant",     "summits", "forest", "weights", "biome",
                                          "spawn",  "cave biomes", "range",   "road",   "maze",    "shrine"};
    vw_definition *definition = load(SAVED("hamlets-written.json"));
    for (size_t i = 0; i < COUNT(queries); i++) starve(&(job){query, queries[i]}, definition, NULL);
    vw_definition_destroy(definition);
}

/* A copy of an ASCII file in UTF-16, as Notepad may save it. */
static const char *widen(const char *path) {
    static char copy[1024];
    size_t length = 0;
    char *text = read_file(path, &length), *wide = allocate(length + 1, 2);
    wide[0] = '\xFF';
    wide[1] = '\xFE';
    for (size_t i = 0; i < length; i++) wide[2 * i + 2] = text[i];
    (void)snprintf(copy, sizeof copy, "%s", scratch_file(strrchr(path, '/') + 1));
    write_file(copy, wide, 2 * length + 2);
    free(text);
    free(wide);
    return copy;
}

static vw_status load_and_create(const vw_world *unused, const char *path) {
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    (void)unused;
    TRY(vw_definition_load(path, NULL, &definition, &error));
    vw_status status = vw_world_create(definition, NULL, &world, &error);
    if (status == VW_OK) status = vw_definition_fingerprint(definition, &result.digest, &error);
    if (status == VW_OK)
        status =
            vw_sample_formula(vw_world_without_structures(world), "height", &settled, result.values, COLUMNS, &error);
    vw_world_destroy(world);
    vw_definition_destroy(definition);
    return status;
}

TEST(definitions_with_their_images_and_models) {
    static const char *const paths[] = {SAVED("hamlets-written.json"), SAVED("rivers-written.json"),
                                        SAVED("survey-written.json"), SAVED("terrarium-written.json")};
    for (size_t i = 0; i < COUNT(paths); i++) starve(&(job){load_and_create, paths[i]}, NULL, NULL);
}

/* "LAYER.EXTENSION" is both what to export and its file. */
static vw_status export_layer(const vw_world *world, const char *name) {
    char layer[VW_NAME_CAPACITY], notes[VW_NAME_CAPACITY];
    (void)snprintf(layer, sizeof layer, "%.*s", (int)strcspn(name, "."), name);
    (void)snprintf(notes, sizeof notes, "%s.json", name);
    const bool is_formula = !strcmp(layer, "formula"), is_dense = !strcmp(layer, "plants") || !strcmp(layer, "trees");
    const vw_export_options options = {.size = sizeof options, .layer = layer, .formula = is_formula ? "slope" : NULL};
    TRY(vw_export(world, is_dense ? &(vw_area){900, 8, 24, 24, 1} : &settled, scratch_file(name), &options, &error));
    TRY(note_file(scratch_file(notes)));
    return note_file(scratch_file(name));
}

static vw_status export_mesh(const vw_world *world, const char *name) {
    const vw_mesh_export_options options = {.size = sizeof options, .is_smooth = !strcmp(name, "smooth.glb")};
    TRY(vw_export_mesh(world, &(vw_box){66, 72, 4, SIDE, 16, SIDE, 1, 1}, scratch_file(name), &options, &error));
    return note_file(scratch_file(name));
}

static vw_status save_definition(const vw_world *world, const char *name) {
    TRY(vw_definition_save(vw_world_definition(world), scratch_file(name), &error));
    return note_file(scratch_file(name));
}

/* The text is a layer, or else a formula. */
static vw_status draw(const vw_world *world, const char *text) {
    vw_map map = {.size = sizeof map, .pixels = result.pixels, .capacity = COLUMNS};
    *(strchr(text, ' ') ? &map.formula : &map.layer) = text;
    for (int32_t step = 1; step <= 64; step *= 4) {
        const vw_area area = {0, 0, SIDE, SIDE, step};
        TRY(vw_map_fit(world, &area, &map, &error));
        TRY(vw_draw_map(world, &area, &map, &error));
        for (size_t i = 0; i < COLUMNS; i++) result.digest = 31 * result.digest + result.pixels[i].g;
    }
    return VW_OK;
}

static vw_status weigh_ground(const vw_world *world, const char *texture) {
    const vw_texture_rule rules[] = {{texture, "rock"}, {"grass", NULL}};
    return vw_sample_ground_weights(world, &wild, rules, COUNT(rules), 0, result.weights, VOLUME, &error);
}

static vw_status survey(const vw_world *world, const char *name) {
    const vw_hex_landscape landscape = {.size = sizeof landscape,
                                        .hex_width = 70,
                                        .flags = VW_HEX_KEEP_RELIEF | VW_HEX_KEEP_WATER | VW_HEX_KEEP_STRUCTURES |
                                                 VW_HEX_KEEP_ROADS};
    vw_hex_board *board = NULL;
    TRY(vw_hex_board_from_world(world, (vw_hex_shape){VW_HEX_RECTANGLE, 3, 1, 0}, &landscape, &board, &error));
    const vw_status status = vw_hex_board_save(board, scratch_file(name), &error);
    vw_hex_board_destroy(board);
    return status == VW_OK ? note_file(scratch_file(name)) : status;
}

TEST(what_is_made_of_a_world) {
    static const job jobs[] = {{export_layer, "height.png"},
                               {export_layer, "height.tif"},
                               {export_layer, "height.exr"},
                               {export_layer, "water.r16"},
                               {export_layer, "slope.pgm"},
                               {export_layer, "flow.png"},
                               {export_layer, "forest.r32"},
                               {export_layer, "formula.png"},
                               {export_layer, "weights.png"},
                               {export_layer, "normals.png"},
                               {export_layer, "biome.png"},
                               {export_layer, "trees.csv"},
                               {export_layer, "plants.json"},
                               {export_layer, "structures.csv"},
                               {export_layer, "markers.json"},
                               {export_mesh, "blocks.glb"},
                               {export_mesh, "smooth.glb"},
                               {save_definition, "saved.json"},
                               {weigh_ground, "cliff"},
                               {draw, "relief"},
                               {draw, "section"},
                               {draw, "slope + 1"},
                               {survey, "board.json"}};
    vw_definition *definition = load(SAVED("hamlets-written.json"));
    vw_world *world = open_world(definition);
    for (size_t i = 0; i < COUNT(jobs); i++) starve(&jobs[i], NULL, world);
    vw_world_destroy(world);
    vw_definition_destroy(definition);
}

static vw_status erode_and_save(vw_image *image, const char *path) {
    vw_image_info info = {.size = sizeof info};
    vw_georeference place = {.size = sizeof place};
    vw_erosion erosion = {.size = sizeof erosion};
    OK(vw_image_describe(image, &info, &error));
    OK(vw_image_georeference(image, &place, &error));
    OK(vw_erosion_defaults(&erosion, &error));
    erosion.steps = 2;
    const vw_heightmap map = {sizeof map, info.samples, .step = info.step, .width = info.width, .depth = info.depth};
    const vw_save_options options = {.size = sizeof options, .georeference = &place, .flags = VW_IMAGE_NOTES};
    TRY(vw_heightmap_erode(&map, &erosion, info.samples, VOLUME, &error));
    TRY(vw_heightmap_drain(
        &map, &(vw_drainage){.size = sizeof(vw_drainage), .capacity = VOLUME, .drained_area = result.values}, &error));
    return vw_heightmap_save_with(&map, path, &options, &error);
}

/* What is saved is read again, with its notes. */
static vw_status convert(const vw_world *unused, const char *path) {
    vw_image *image = NULL;
    (void)unused;
    TRY(vw_image_load(path, NULL, &image, &error));
    const vw_status status = erode_and_save(image, scratch_file("eroded.tif"));
    vw_image_destroy(image);
    TRY(status);
    TRY(vw_image_load(scratch_file("eroded.tif"), NULL, &image, &error));
    vw_image_destroy(image);
    TRY(note_file(scratch_file("eroded.tif.json")));
    return note_file(scratch_file("eroded.tif"));
}

TEST(surveys_and_their_erosion) {
    starve(&(job){convert, SAVED("valley.tif")}, NULL, NULL);
    starve(&(job){convert, widen(SAVED("valley.asc"))}, NULL, NULL);
}

static vw_status use_board(const vw_hex_board *board, const vw_hex_movement *movement) {
    const vw_hex_map map = {.size = sizeof map, .hex_pixels = 4, .borders = "realm"};
    double cost = 0;
    vw_hex path[ROOM];
    TRY(vw_hex_find_path(board, movement, (vw_hex){0, 0}, (vw_hex){3, 4}, &cost, path, ROOM, &result.count, &error));
    TRY(vw_hex_board_to_json(board, result.text, sizeof result.text, &error));
    TRY(vw_hex_map_save(board, &map, scratch_file("board.png"), &error));
    return note_file(scratch_file("board.png"));
}

static vw_status load_board(const vw_world *unused, const char *path) {
    static const char costs[] = "{\"terrain\": {\"forest\": 3}}";
    vw_hex_board *board = NULL;
    vw_hex_movement *movement = NULL;
    (void)unused;
    vw_status status = vw_hex_board_load(path, NULL, &board, &error);
    if (status == VW_OK) status = vw_hex_movement_parse(costs, sizeof costs - 1, &movement, &error);
    if (status == VW_OK) status = use_board(board, movement);
    vw_hex_movement_destroy(movement);
    vw_hex_board_destroy(board);
    return status;
}

static vw_status validate(const vw_world *unused, const char *path) {
    vw_report *report = NULL;
    (void)unused;
    TRY(vw_report_create(NULL, &report, &error));
    const vw_status status = vw_hex_validate_file(path, 1, report, &error);
    result.count = vw_report_count(report);
    vw_report_destroy(report);
    return status;
}

TEST(recipes_and_plans) {
    starve(&(job){load_board, SAVED("hex-written.json")}, NULL, NULL);
    starve(&(job){load_board, widen(SAVED("hex-saved.json"))}, NULL, NULL);
    starve(&(job){validate, SAVED("hex-saved.json")}, NULL, NULL);
    starve(&(job){validate, SOURCE_DIR "/tests/releases/1.0/saved/hex-recipe.json"}, NULL, NULL);
}

int main(void) {
    return RUN(cmocka_unit_test(queries_of_a_new_world), cmocka_unit_test(definitions_with_their_images_and_models),
               cmocka_unit_test(what_is_made_of_a_world), cmocka_unit_test(surveys_and_their_erosion),
               cmocka_unit_test(recipes_and_plans));
}
