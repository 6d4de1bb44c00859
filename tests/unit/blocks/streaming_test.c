/* The range worth filling, and distant fills. */
#include "unit/blocks/streamed.h"

/* The fill has a rim, so that faces to the neighbors show. Returns the range's height. */
static int32_t check_range(const vw_world *world, vw_area area, uint32_t flags, bool is_tight) {
    const int32_t step = area.step;
    const vw_box box = {area.x - step,   -16 * step,     area.z - step, area.width + 2,
                        16 + 300 / step, area.depth + 2, step,          step};
    const ptrdiff_t row = box.width, layer = row * box.depth;
    vw_surface_range range = {.size = sizeof range};
    OK(vw_find_surface_range(world, &area, flags, &range, &error));
    uint16_t *ids = fill_box(world, box, flags | VW_FILL_NO_CAVES), *bare = fill_box(world, box, flags | GROUND_ONLY);
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    for (ptrdiff_t n = layer; n < layer * (box.height - 1); n++) {
        const int32_t y = block_of(box, (size_t)n).y;
        if (n % row % (row - 1) == 0 || n % layer / row % (box.depth - 1) == 0) continue;
        const bool is_buried = !is_open(bare[n]) && !is_open(bare[n + layer]) && !is_open(bare[n - 1]) &&
                               !is_open(bare[n + 1]) && !is_open(bare[n - row]) && !is_open(bare[n + row]);
        if (ids[n] != AIR) highest = y;
        if (y < lowest && (range.is_void ? ids[n] != AIR : !is_buried)) lowest = y;
    }
    CHECK(range.low <= lowest && range.high >= highest);
    if (is_tight) CHECK(range.low >= lowest - 2 && range.high <= highest + 40);
    free(ids);
    free(bare);
    return range.high - range.low;
}

TEST(outside_the_range_all_is_air_or_underground) {
    for (size_t w = 0; w < COUNT(worlds); w++) {
        vw_world *world = open_json(worlds[w]);
        for (int32_t n = 0; n < 6; n++) {
            BETWEEN(check_range(world, (vw_area){-240 + 50 * n, -720, 32 + n, 20, 1}, 0, w < 2), 1, 260);
            check_range(world, (vw_area){-240, 100 * n, 9, 8, 2 << n % 4}, n % 2 ? VW_FILL_DISTANT : 0, false);
        }
        vw_surface_range range = {.size = sizeof range};
        OK(vw_find_surface_range(world, &(vw_area){0, 0, 32, 32, 1}, VW_FILL_NO_TREES, &range, &error));
        CHECK(range.is_void == (w == 3) && (w != 3 || (range.low > 70 && range.high < 230)));
        vw_world_destroy(world);
    }
    vw_world *world = open_json(BASE "'terrain':{'density':'noise3(`a`, 30)'}}");
    vw_surface_range range = {.size = sizeof range};
    OK(vw_find_surface_range(world, &(vw_area){0, 0, 32, 32, 1}, 0, &range, &error));
    CHECK(range.low == -VW_COORDINATE_LIMIT && !range.is_void);
    vw_world_destroy(world);
}

static void check_column(size_t w, vw_box box, const uint16_t *ids, const vw_columns *c, size_t at) {
    const size_t layer = (size_t)box.width * (size_t)box.depth;
    const bool is_plain = w < 2;
    const int32_t solid = is_plain ? c->top[at] : c->summit[at];
    const bool is_wet = c->water_level[at] > solid;
    int32_t k = box.height - 1;
    while (k >= 0 && ids[(size_t)k * layer + at] == AIR) k--;
    if (solid == VW_NO_SUMMIT) CHECK(k < 0);
    /* Walls against water and the mouths of caves are left out from afar. */
    if (solid == VW_NO_SUMMIT || (w == 2 && solid < 100)) return;
    CHECK(k == ((is_wet ? c->water_level[at] : solid) - box.y) / box.step);
    const uint16_t shown = ids[(size_t)k * layer + at];
    CHECK(is_wet ? shown == WATER || c->is_frozen[at] : shown == (is_plain ? c->surface : c->summit_material)[at]);
    const int32_t bed = (c->top[at] - box.y) / box.step;
    if (is_plain && is_wet) CHECK(ids[(size_t)(bed - (bed == k)) * layer + at] == c->surface[at]);
}

static void check_surfaces(void) {
    for (size_t w = 0; w < COUNT(worlds); w++)
        for (int32_t step = 1; step < 100; step = step * 3 + 1) {
            vw_world *world = open_json(worlds[w]);
            const vw_box box = {-500, -7 - step, 300, 33, 300 / step + 3, 9, step, step};
            const size_t layer = (size_t)box.width * (size_t)box.depth;
            uint16_t *ids = fill_box(world, box, VW_FILL_DISTANT | VW_FILL_NO_TREES);
            vw_columns c = sample_all(world, area_of(box));
            for (size_t at = 0; at < layer; at++) check_column(w, box, ids, &c, at);
            for (size_t n = 0; n < volume_of(box); n++)
                CHECK(ids[n] != COAL && (w > 1 || n < layer || ids[n] == AIR || ids[n - layer] != AIR));
            free(ids);
            free_columns(&c);
            vw_world_destroy(world);
        }
}

TEST(from_afar_every_column_shows_its_surface_or_its_water) { on_each_instruction_set(check_surfaces); }

static double share_of_leaves(const vw_world *world, vw_box box, uint32_t flags) {
    const size_t layer = (size_t)box.width * (size_t)box.depth;
    uint16_t *ids = fill_box(world, box, flags);
    size_t leafy = 0;
    for (size_t at = 0; at < layer; at++) {
        size_t n = volume_of(box) - layer + at;
        vw_material material = {.size = sizeof material};
        while (n >= layer && ids[n] == AIR) n -= layer;
        OK(vw_material_describe(world, ids[n], &material, &error));
        leafy += material.material_class == VW_MATERIAL_FOLIAGE;
    }
    free(ids);
    return (double)leafy / (double)layer;
}

TEST(from_afar_a_forest_is_as_leafy_as_it_is_near) {
    vw_world *world = open_preset("overworld-1", 42);
    for (const char *const *biome = (const char *const[]){"forest", "jungle", "taiga", "savanna", NULL}; *biome;
         biome++) {
        const vw_cell3 heart = heart_of(world, *biome);
        const double near = share_of_leaves(world, (vw_box){heart.x - 128, 50, heart.z - 128, 64, 190, 64, 4, 1},
                                            VW_FILL_NO_CAVES | VW_FILL_NO_DEPOSITS);
        for (int32_t step = 4; step <= 8; step *= 2)
            NEAR(share_of_leaves(
                     world, (vw_box){heart.x - 128, 48, heart.z - 128, 256 / step, 200 / step, 256 / step, step, step},
                     VW_FILL_DISTANT),
                 near, 0.02 + 0.2 * near);
    }
    vw_world_destroy(world);
}

TEST(distant_boxes_agree_where_they_overlap) {
    for (size_t w = 0; w < COUNT(worlds); w++)
        for (int32_t step = 2; step < 100; step *= 4) {
            vw_world *world = open_json(worlds[w]);
            const vw_box whole = {-700, -2 * step, -720, 40, 300 / step + 4, 12, step, step};
            uint16_t *all = fill_box(world, whole, VW_FILL_DISTANT);
            for (int32_t k = 0; k + 2 <= whole.height; k += 1 + k / 8) {
                const vw_box part = {whole.x + 5 * step, whole.y + k * step, whole.z + step, 33, 2, 3, step, step};
                uint16_t *ids = fill_box(world, part, VW_FILL_DISTANT);
                for (int32_t n = 0; n < 33 * 2 * 3; n++)
                    CHECK(ids[n] == all[((k + n / 99) * 12 + 1 + n / 33 % 3) * 40 + 5 + n % 33]);
                free(ids);
            }
            free(all);
            vw_world_destroy(world);
        }
}

/* As many kinds as are allowed. The last is by far the commonest, and has leaves of moss. */
static vw_world *open_with_every_kind(int32_t sea_level) {
    script json = {0};
    write_on(&json,
             "{'extends':'overworld-1','materials':[{'name':'moss','id':%d,'class':'foliage'}],"
             "'climate':{'temperature_formula':'0','moisture_formula':'0.5'},"
             "'terrain':{'landform':'flat','sea_level':%d,'ceiling':%d},"
             "'trees':[{'name':'last','id':9999,'biomes':['forest'],'leaves':'moss','weight':1000}]}",
             MOSS, sea_level, sea_level + 200);
    vw_definition *definition = NULL;
    OK(parse_json(json.chars, &definition));
    free(json.chars);
    for (int n = 0;; n++) {
        char path[32];
        (void)snprintf(path, sizeof path, "trees.n%d", n);
        if (vw_definition_insert(definition, path, NULL, NULL, &error) == VW_ERROR_LIMIT) break;
        (void)snprintf(path, sizeof path, "trees.n%d.id", n);
        OK(vw_definition_set_number(definition, path, 100 + n, &error));
    }
    return open_definition(definition);
}

TEST(from_afar_the_last_kind_has_its_crown_at_any_height) {
    for (int32_t sea_level = -999000; sea_level <= 999000; sea_level += 999000) {
        vw_world *world = open_with_every_kind(sea_level);
        const vw_box box = {0, sea_level - 40, 0, 32, 30, 32, 4, 4};
        uint16_t *ids = fill_box(world, box, VW_FILL_DISTANT);
        size_t leaves = 0;
        for (size_t i = 0; i < volume_of(box); i++) {
            leaves += ids[i] == MOSS;
            if (ids[i] == MOSS) BETWEEN(block_of(box, i).y, sea_level + 1, sea_level + 16);
        }
        CHECK(leaves > 100);
        free(ids);
        vw_world_destroy(world);
    }
}

int main(void) {
    return RUN(cmocka_unit_test(outside_the_range_all_is_air_or_underground),
               cmocka_unit_test(from_afar_every_column_shows_its_surface_or_its_water),
               cmocka_unit_test(from_afar_a_forest_is_as_leafy_as_it_is_near),
               cmocka_unit_test(from_afar_the_last_kind_has_its_crown_at_any_height),
               cmocka_unit_test(distant_boxes_agree_where_they_overlap));
}
