/* Formulas: whatever compiles must stay in range, with the same bits for a box and a list, on the narrowest instruction
 * set and the widest. Text after a NUL byte is an entry, "other", and then the first text also shapes a world. A first
 * text that is the digit 0, 1 or 2 and a colon, and then a formula, is instead a density, a hollow or a cave biome's
 * condition. */
#include "fuzz/fuzz.h"

#include <math.h>

enum { WIDTH = 35, HEIGHT = 2, DEPTH = 4, BLOCKS = WIDTH * HEIGHT * DEPTH };
static const vw_box box = {VW_COORDINATE_LIMIT - WIDTH, -1, -2, WIDTH, HEIGHT, DEPTH, 1, 1};

static vw_definition *define_with_an_image(void) {
    static const float samples[] = {0, 1e-30F, 3, -1e6F};
    const vw_raster_options options = {
        .size = sizeof options, .samples = samples, .width = 2, .depth = 2, .kind = VW_RASTER_HEIGHTS};
    vw_definition *definition = NULL;
    vw_raster *raster = NULL;
    INSIST(passes(vw_definition_create("overworld-1", NULL, &definition, &error)));
    INSIST(passes(vw_raster_create(&options, &raster, &error)));
    INSIST(passes(vw_definition_attach(definition, "mask", raster, &error)));
    INSIST(passes(vw_definition_insert(definition, "images.mask", NULL, NULL, &error)));
    INSIST(passes(vw_definition_set_text(definition, "images.mask.file", "mask", &error)));
    INSIST(passes(vw_definition_insert(definition, "formulas.cone", NULL, NULL, &error)));
    INSIST(passes(vw_definition_set_text(definition, "formulas.cone.value", "9 - spot_distance('a', 9)", &error)));
    INSIST(passes(vw_definition_insert(definition, "formulas.other", NULL, NULL, &error)));
    INSIST(passes(vw_definition_insert(definition, "cave_biomes.grotto", NULL, NULL, &error)));
    INSIST(passes(vw_definition_set_number(definition, "cave_biomes.grotto.id", 7, &error)));
    INSIST(passes(vw_definition_set_text(definition, "cave_biomes.grotto.floor", "clay", &error)));
    vw_raster_destroy(raster);
    return definition;
}

static void compare_requests(const vw_world *narrow, const vw_world *wide, const char *formula) {
    float boxed[BLOCKS], listed[BLOCKS];
    vw_cell3 blocks[BLOCKS];
    if (!passes(vw_sample_formula_in_box(wide, formula, &box, boxed, BLOCKS, &error))) return;
    for (int32_t i = 0; i < BLOCKS; i++)
        blocks[i] = (vw_cell3){box.x + i % WIDTH, box.y + i / WIDTH / DEPTH, box.z + i / WIDTH % DEPTH};
    INSIST(passes(vw_sample_formula_at(narrow, formula, blocks, BLOCKS, listed, BLOCKS, &error)));
    for (int32_t i = 0; i < BLOCKS; i++) {
        INSIST(boxed[i] == listed[i]);
        INSIST(boxed[i] == 0 ? !signbit(boxed[i]) : fabsf(boxed[i]) >= 1e-30F && fabsf(boxed[i]) <= 1e30F);
    }
}

static void shape_a_world(vw_definition *definition, const char *height, const char *other) {
    vw_world *world = NULL;
    if (passes(vw_definition_set_text(definition, "terrain.height", height, &error)) &&
        passes(vw_definition_set_text(definition, "formulas.other.value", other, &error)) &&
        passes(vw_world_create(definition, SMALL_CACHE, &world, &error)))
        compare_requests(world, world, "other + slope");
    vw_world_destroy(world);
}

static vw_status create_scalar(const vw_definition *definition, vw_world **world) {
    setenv("VOXWORLD_SIMD", "scalar", 1);
    const vw_status status = vw_world_create(definition, SMALL_CACHE, world, &error);
    unsetenv("VOXWORLD_SIMD");
    return status;
}

/* Bounds must decide no block otherwise than the formula does, and each query must agree with the fill. */
static void compare_blocks(const vw_world *narrow, const vw_world *wide) {
    enum { SIDE = 6, LAYERS = 256, COLUMNS = SIDE * SIDE, VOLUME = COLUMNS * LAYERS };
    static const vw_box tall = {-3, 0, VW_COORDINATE_LIMIT - SIDE, SIDE, LAYERS, SIDE, 1, 1};
    static uint16_t ids[VOLUME], materials[VOLUME];
    static float distances[VOLUME], density[VOLUME], hollow[VOLUME];
    int32_t summits[COLUMNS];
    const uint32_t flags = VW_FILL_NO_TREES | VW_FILL_NO_DEPOSITS;
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VOLUME, .ids = ids, .flags = flags};
    const vw_distances smooth = {sizeof smooth, VOLUME, distances, materials, flags, 0};
    const vw_columns columns = {.size = sizeof columns, .capacity = COLUMNS, .summit = summits};
    vw_world_info info = {.size = sizeof info};
    INSIST(passes(vw_world_describe(wide, &info, &error)));
    INSIST(passes(vw_fill_blocks(narrow, &tall, &blocks, &error)));
    INSIST(passes(vw_fill_distances(wide, &tall, &smooth, &error)));
    INSIST(passes(vw_sample_columns(wide, &(vw_area){tall.x, tall.z, SIDE, SIDE, 1}, &columns, &error)));
    /* Asking for these by name can pass a limit that the world's own programs keep to. */
    const bool has_values = passes(vw_sample_formula_in_box(wide, "density", &tall, density, VOLUME, &error)) &&
                            passes(vw_sample_formula_in_box(wide, "hollow", &tall, hollow, VOLUME, &error));
    for (int32_t i = 0; i < VOLUME; i++) {
        const int32_t y = i / COLUMNS;
        INSIST(ids[i] == materials[i]);
        INSIST(ids[i] ? fabsf(distances[i]) <= VW_DISTANCE_REACH : distances[i] > 0);
        INSIST(y != summits[i % COLUMNS] || distances[i] < 0);
        if (has_values && y < info.ceiling && density[i] >= 0 && hollow[i] <= 0) INSIST(distances[i] < 0);
    }
}

static void sculpt_a_world(vw_definition *definition, const char *path, const char *formula) {
    vw_world *narrow = NULL, *wide = NULL;
    if (passes(vw_definition_set_text(definition, path, formula, &error)) &&
        passes(vw_world_create(definition, SMALL_CACHE, &wide, &error))) {
        INSIST(passes(create_scalar(definition, &narrow)));
        compare_blocks(narrow, wide);
    }
    vw_world_destroy(narrow);
    vw_world_destroy(wide);
    INSIST(passes(vw_definition_set_text(definition, path, "", &error)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const paths[] = {"terrain.density", "caves.hollow", "cave_biomes.grotto.where"};
    static vw_definition *definition, *unshaped;
    static vw_world *narrow, *wide;
    if (!definition) {
        definition = define_with_an_image();
        INSIST(passes(vw_world_create(definition, SMALL_CACHE, &wide, &error)));
        INSIST(passes(create_scalar(definition, &narrow)));
        unshaped = define_with_an_image();
    }
    char *text = calloc(size + 1, 1);
    INSIST(text);
    memcpy(text, data, size);
    if (text[0] >= '0' && text[0] <= '2' && text[1] == ':')
        sculpt_a_world(unshaped, paths[text[0] - '0'], text + 2);
    else if (strlen(text) < size)
        shape_a_world(definition, text, text + strlen(text) + 1);
    else
        compare_requests(narrow, wide, text);
    free(text);
    return 0;
}
