#include "support/language.h"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

void write_on(script *s, const char *format, ...) {
    char *piece = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&piece, format, arguments);
    va_end(arguments);
    CHECK(length >= 0);
    char *longer = realloc(s->chars, s->length + (size_t)length + 1);
    CHECK(longer);
    memcpy(longer + s->length, piece, (size_t)length + 1);
    *s = (script){longer, s->length + (size_t)length};
    free(piece);
}

vw_definition *blank_page(uint64_t seed) {
    vw_definition *definition = NULL;
    OK(parse_json(LEVEL_WORLD LEVEL_BIOME("") "'seed': 0}", &definition));
    vw_definition_set_seed(definition, seed);
    return definition;
}

void add_formula(vw_definition *definition, const char *name, const char *value) {
    char path[2 * VW_NAME_CAPACITY];
    (void)snprintf(path, sizeof path, "formulas.%s", name);
    OK(vw_definition_insert(definition, path, NULL, NULL, &error));
    (void)snprintf(path, sizeof path, "formulas.%s.value", name);
    OK(vw_definition_set_text(definition, path, value, &error));
}

vw_world *open_definition(vw_definition *definition) {
    vw_world *world = NULL;
    OK(vw_world_create(definition, NULL, &world, &error));
    vw_definition_destroy(definition);
    return world;
}

vw_status try_definition(vw_definition *definition) {
    vw_world *world = NULL;
    const vw_status status = vw_world_create(definition, NULL, &world, &error);
    vw_world_destroy(world);
    vw_definition_destroy(definition);
    return status;
}

static void check_sampled(vw_status status, const char *formula) {
    if (status != VW_OK) fail_at(__FILE__, __LINE__, "%s: %.900s", error.message, formula);
}

float *formula_in_box(const vw_world *world, const char *formula, vw_box box) {
    const size_t count = (size_t)box.width * (size_t)box.height * (size_t)box.depth;
    float *values = allocate(count, sizeof *values);
    check_sampled(vw_sample_formula_in_box(world, formula, &box, values, count, &error), formula);
    return values;
}

float *formula_on_area(const vw_world *world, const char *formula, vw_area area) {
    const size_t count = (size_t)area.width * (size_t)area.depth;
    float *values = allocate(count, sizeof *values);
    check_sampled(vw_sample_formula(world, formula, &area, values, count, &error), formula);
    return values;
}

float formula_at_block(const vw_world *world, const char *formula, vw_cell3 block) {
    /* It is asked in every lane of the widest vector, and must be the same in all. */
    enum { LANES = 16 };
    vw_cell3 blocks[LANES];
    float values[LANES];
    for (int i = 0; i < LANES; i++) blocks[i] = block;
    check_sampled(vw_sample_formula_at(world, formula, blocks, LANES, values, LANES, &error), formula);
    for (int i = 1; i < LANES; i++) CHECK(same_bits(values[i], values[0]));
    return values[0];
}

vw_status try_formula(const vw_world *world, const char *formula) {
    float value = 0;
    return vw_sample_formula_at(world, formula, &(vw_cell3){0, 0, 0}, 1, &value, 1, &error);
}

vw_cell3 block_of(vw_box box, size_t index) {
    const int64_t at = (int64_t)index, row = at / box.width;
    const int64_t step = box.step ? box.step : 1, step_y = box.step_y ? box.step_y : step;
    return (vw_cell3){(int32_t)(box.x + at % box.width * step), (int32_t)(box.y + row / box.depth * step_y),
                      (int32_t)(box.z + row % box.depth * step)};
}

bool same_bits(float a, float b) { return a == b && !signbit(a) == !signbit(b); }

void flush_denormals(bool is_on) {
#ifdef __x86_64__
    const unsigned both = 0x8040;
    _mm_setcsr(is_on ? _mm_getcsr() | both : _mm_getcsr() & ~both);
#else
    (void)is_on;
#endif
}

/* Two deep, and small enough to leave the world as it was. */
#define ASIDE(value) "0.001 * at(aside, 0, at_spot('s', 900, " value "))"

static const char *const insertions[] = {"formulas.cone", "formulas.aside", "formulas.chance", "terrain.pools.0",
                                         "surface.rules.0"};

/* The land is all forest, so that the formulas of that biome and of its trees and plants run. */
static const char *const everywhere[][2] = {
    {"formulas.cone.value", "curve(spot_distance('cones', 90) + 5 * noise('rim', 40, angle=9), 0: 20, 40: 0)"},
    {"formulas.aside.value", "3"},
    {"climate.temperature_formula", "0.1 + " ASIDE("temperature")},
    {"climate.moisture_formula", "0.25 + 0.01 * wave('w', 300)"},
    {"terrain.height", "max(height, 70) + cone + " ASIDE("height + weight('desert')")},
    {"biomes.forest.lift", "1 + " ASIDE("height")},
    {"terrain.pools.0.where", "cone + " ASIDE("slope + bank_distance") " > 15"},
    {"terrain.pools.0.level", "at_spot('cones', 90, height) - 2"},
    {"biomes.forest.where", "1 + " ASIDE("water_depth + relief")},
    {"surface.rules.0.where", "depth < 2 and cone > 9 + " ASIDE("biome")},
    {"surface.rules.0.material", "gravel"},
    {"formulas.chance.value", "0.8 + " ASIDE("surface + weight('desert')")},
    {"trees.oak.where", "chance"},
    {"species.grass_clump.where", "chance"},
    {"deposits.coal.where", "chance"},
};

static const char *const on_continents[][2] = {
    {"terrain.continents.land_formula", "land + " ASIDE("land")},
    {"terrain.continents.uplift_formula", "uplift + " ASIDE("land + uplift")},
    {"terrain.continents.height_formula", "height + " ASIDE("temperature + weight('desert')")},
    {"climate.moisture_formula", "0.25 + " ASIDE("uplift + coast_distance / 1000")},
};

static vw_status set_texts(vw_definition *definition, const char *const (*texts)[2], size_t count) {
    vw_status status = VW_OK;
    for (size_t i = 0; i < count && status == VW_OK; i++)
        status = vw_definition_set_text(definition, texts[i][0], texts[i][1], &error);
    return status;
}

vw_status define_every_formula(bool has_continents, const vw_allocator *allocator, vw_definition **definition) {
    vw_status status =
        vw_definition_create(has_continents ? "continents-1" : "overworld-1", allocator, definition, &error);
    for (size_t i = 0; i < COUNT(insertions) && status == VW_OK; i++)
        status = vw_definition_insert(*definition, insertions[i], NULL, NULL, &error);
    if (status == VW_OK) status = set_texts(*definition, everywhere, COUNT(everywhere));
    if (status != VW_OK || !has_continents) return status;
    OK(vw_definition_set_number(*definition, "terrain.continents.spacing", 2048, &error));
    OK(vw_definition_set_numbers(*definition, "terrain.continents.land", (double[]){1, 2}, 2, &error));
    return set_texts(*definition, on_continents, COUNT(on_continents));
}

vw_status sculpt(vw_definition *definition) {
    static const char *const entries[] = {"caves.lakes.0", "cave_biomes.grotto", "species.cap",
                                          "species.cap.cave_biomes.0", "species.cap.supports.0"};
    static const char *const texts[][2] = {
        {"terrain.density", "density + 3 * noise3('crags', 20, dx=5 * noise3('warp', 9)) + " ASIDE("biome")},
        {"biomes.forest.density", "noise3('lumps', 7, cell=1) + " ASIDE("slope")},
        {"caves.hollow", "max(hollow, 4 + noise3('halls', 9) - abs(y - 30)) + " ASIDE("weight('desert')")},
        {"caves.lakes.0.where", "x > 23 + " ASIDE("height")},
        {"caves.lakes.0.level", "28"},
        {"cave_biomes.grotto.where", "y < 50 + 9 * noise3('damp', 9) + " ASIDE("moisture")},
        {"cave_biomes.grotto.floor", "dirt"},
        {"cave_biomes.grotto.ambience.bed", "drips"},
        {"species.cap.cave_biomes.0", "grotto"},
        {"species.cap.supports.0", "dirt"},
        {"species.cap.where", "chance"}};
    vw_status status = VW_OK;
    for (size_t i = 0; i < COUNT(entries) && status == VW_OK; i++)
        status = vw_definition_insert(definition, entries[i], NULL, NULL, &error);
    if (status == VW_OK) status = set_texts(definition, texts, COUNT(texts));
    if (status == VW_OK) status = vw_definition_set_number(definition, "cave_biomes.grotto.id", 7, &error);
    if (status == VW_OK) status = vw_definition_set_number(definition, "species.cap.id", 90, &error);
    return status == VW_OK ? vw_definition_set_number(definition, "species.cap.density", 0.5, &error) : status;
}
