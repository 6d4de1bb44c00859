/* Definitions that are valid but extreme. The input walks the parameter tree and sets values to the ends of their
 * ranges; the world must then be finite, and the same in a grid and a list, and on the widest and the plainest kernels.
 */
#include "fuzz/fuzz.h"
#include <math.h>

static double extreme(dice *d, const vw_parameter *p) {
    const double shares[] = {0, 1, 1e-9, 1e-3, 0.5, 0.999, 0.5 + 1e-5, roll(d, 256) / 255.0};
    const double value = p->min + (p->max - p->min) * shares[roll(d, COUNT(shares))];
    return p->type == VW_TYPE_NUMBER ? value : floor(value);
}

static void change_one_value(vw_definition *definition, dice *d) {
    char path[512] = "", key[VW_NAME_CAPACITY];
    vw_parameter p = {.size = sizeof p};
    while (passes(vw_definition_describe(definition, path, &p, &error)) && p.count) {
        INSIST(passes(vw_definition_child(definition, path, roll(d, p.count), key, sizeof key, &error)));
        (void)snprintf(path + strlen(path), sizeof path - strlen(path), "%s%s", *path ? "." : "", key);
    }
    uint32_t choices = 0;
    while (p.choices && p.choices[choices]) choices++;
    if (choices) passes(vw_definition_set_text(definition, path, p.choices[roll(d, choices)], &error));
    if (p.type == VW_TYPE_REFERENCE) passes(vw_definition_set_text(definition, path, "", &error));
    if (p.type <= VW_TYPE_FLAG) passes(vw_definition_set_number(definition, path, extreme(d, &p), &error));
}

enum { SIDE = 6, SQUARE = SIDE * SIDE, HEIGHT = 24 };

typedef struct view {
    struct {
        float height[SQUARE], temperature[SQUARE], moisture[SQUARE], forest[SQUARE], slope[SQUARE];
        float precipitation[SQUARE], swell[SQUARE];
        vw_vector3 normal[SQUARE], flow[SQUARE];
    } reals;
    uint16_t blocks[SQUARE * HEIGHT];
    vw_plant plants[SQUARE];
} view;

static void look(const vw_world *world, int32_t x, view *v) {
    const vw_area area = {x, -x, SIDE, SIDE, 1};
    const vw_grid grid = {.x = x, .z = -x, .step = 50, .width = SIDE, .depth = SIDE};
    float alone = 0;
    size_t count = 0;
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = SQUARE,
                                .height = v->reals.height,
                                .temperature = v->reals.temperature,
                                .moisture = v->reals.moisture,
                                .forest = v->reals.forest,
                                .slope = v->reals.slope,
                                .normal = v->reals.normal,
                                .flow = v->reals.flow};
    INSIST(passes(vw_sample_columns(world, &area, &columns, &error)));
    INSIST(passes(vw_sample_columns_at(world, &(vw_cell2){x + 1, -x}, 1,
                                       &(vw_columns){.size = sizeof columns, .capacity = 1, .slope = &alone}, &error)));
    INSIST(alone == v->reals.slope[1] && fabsf(v->reals.height[0]) <= 1e6F);
    INSIST(passes(vw_fill_blocks(
        world, &(vw_box){x, (int32_t)v->reals.height[0] - 16, -x, SIDE, HEIGHT, SIDE, 1, 1},
        &(vw_blocks){.size = sizeof(vw_blocks), .capacity = COUNT(v->blocks), .ids = v->blocks}, &error)));
    INSIST(passes(vw_scatter_plants(world, &area, v->plants, SQUARE, &count, &error)));
    INSIST(passes(vw_sample_weather(
        world, &grid, x,
        &(vw_weather){.size = sizeof(vw_weather), .capacity = SQUARE, .precipitation = v->reals.precipitation},
        &error)));
    INSIST(passes(vw_sample_waves(
        world, &grid, x, &(vw_waves){.size = sizeof(vw_waves), .capacity = SQUARE, .height = v->reals.swell}, &error)));
    float reals[sizeof v->reals / sizeof(float)];
    memcpy(reals, &v->reals, sizeof reals);
    for (size_t i = 0; i < COUNT(reals); i++) INSIST(isfinite(reals[i]));
    vw_sky sky = {.size = sizeof sky};
    INSIST(passes(vw_sky_at(world, x, 0.5F, &sky, &error)) && isfinite(sky.sun_light + sky.day_weight + sky.drift.x));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t places[] = {0, 3000, -VW_COORDINATE_LIMIT + 300, VW_COORDINATE_LIMIT - 300};
    static view views[2];
    dice d = {data, data + size};
    vw_definition *definition = NULL;
    /* A solve takes as long as a hundred other inputs. */
    const uint32_t preset = roll(&d, 32);
    INSIST(passes(vw_definition_create(preset == 31 ? "continents-1"
                                       : preset % 4 ? "overworld-1"
                                                    : "simpleminer-1",
                                       NULL, &definition, &error)));
    vw_definition_set_seed(definition, roll(&d, 256));
    const int32_t x = places[roll(&d, COUNT(places))];
    while (d.at < d.end) change_one_value(definition, &d);
    memset(views, 0, sizeof views);
    for (int pass = 0; pass < 2; pass++) {
        vw_world *world = NULL;
        INSIST((pass ? setenv("VOXWORLD_SIMD", "scalar", 1) : unsetenv("VOXWORLD_SIMD")) == 0);
        if (!passes(vw_world_create(definition, SMALL_CACHE, &world, &error))) break;
        look(world, x, &views[pass]);
        vw_world_destroy(world);
    }
    INSIST(memcmp((const char *)&views[0], (const char *)&views[1], sizeof views[0]) == 0);
    vw_definition_destroy(definition);
    return 0;
}
