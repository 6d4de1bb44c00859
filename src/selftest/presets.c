/* The presets that are written in formulas and models. */
#include "selftest/recipes.h"
#include "selftest/structures.h"

enum { SIDE = 24, COUNT = SIDE * SIDE, HEIGHT = 256 };

static vw_status add_land(vwi_probe *probe, const vw_world *world, int32_t step) {
    struct room {
        float floats[3][COUNT];
        uint16_t biomes[COUNT];
    } *room = probe->room;
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = COUNT,
                                .temperature = room->floats[0],
                                .moisture = room->floats[1],
                                .height = room->floats[2],
                                .biome = room->biomes};
    const vw_area area = {-SIDE / 2 * step, -SIDE / 2 * step, SIDE, SIDE, step};
    VWI_TRY(vw_sample_columns(vw_world_without_structures(world), &area, &columns, probe->error));
    vwi_probe_add(probe, room->floats, VWI_COUNT(room->floats) * COUNT, sizeof(float));
    vwi_probe_add(probe, room->biomes, COUNT, sizeof *room->biomes);
    return VW_OK;
}

static vw_status add_blocks(vwi_probe *probe, const vw_world *world, vw_cell2 corner) {
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = (size_t)COUNT * HEIGHT, .ids = probe->room};
    const vw_box box = {corner.x, -32, corner.z, SIDE, HEIGHT, SIDE, 1, 1};
    VWI_TRY(vw_fill_blocks(world, &box, &blocks, probe->error));
    vwi_probe_add(probe, blocks.ids, blocks.capacity, sizeof *blocks.ids);
    return VW_OK;
}

static vw_status sample_origin(vwi_probe *probe, const vw_world *world) {
    VWI_TRY(add_land(probe, world, 20));
    return add_blocks(probe, vw_world_without_structures(world), (vw_cell2){0, 0});
}

static vw_status probe_origin(vwi_probe *probe) {
    VWI_TRY(sample_origin(probe, probe->world));
    vwi_probe_add(probe, &probe->world->fingerprint, 1, sizeof(uint64_t));
    return VW_OK;
}

static vw_status shrink_continents(vw_definition *definition, vw_error *error) {
    VWI_TRY(vw_definition_set_number(definition, "terrain.continents.regularity", 1, error));
    return vw_definition_set_number(definition, "terrain.continents.spacing", 2048, error);
}

/* Takes the narrower instruction sets through the same formulas, for a small share of the solve. */
static vw_status probe_small_frontier(vwi_probe *probe) {
    static const vwi_edit none[] = {{NULL, NULL}};
    return vwi_probe_recipe(probe, (vwi_recipe){"frontier-1", none, shrink_continents, sample_origin});
}

/* The origin's continent from above, and then the nearest village, with its blocks and any road. */
static vw_status probe_village(vwi_probe *probe) {
    uint16_t kind = 0;
    vw_structure village;
    vwi_probe_add(probe, &probe->world->fingerprint, 1, sizeof(uint64_t));
    VWI_TRY(add_land(probe, probe->world, 200));
    VWI_TRY(vw_structure_kind_find(probe->world, "village", &kind, probe->error));
    VWI_TRY(vw_locate_structure(probe->world, kind, NULL, &village, probe->error));
    const vw_cell3 center = village.center;
    const int32_t radius = village.radius;
    VWI_TRY(add_blocks(probe, probe->world, (vw_cell2){center.x, center.z}));
    return vwi_probe_structures(
        probe, probe->world, &(vw_box){center.x - radius, 0, center.z - radius, 2 * radius, HEIGHT, 2 * radius, 1, 1});
}

const vwi_subject vwi_preset_subjects[] = {
    {"small-frontier", NULL, probe_small_frontier, {0x11c47be24b22e71e, 0x380495726a5b4802, 0x522fab7672cb4fdc}},
    {"origin", "skylands-1", probe_origin, {0x5e0e4f4b00ef96af, 0xb969d5e3f1789bf3, 0x9b3be97e81aa40b4}},
    {"origin", "caverns-1", probe_origin, {0xcd29a4876540e057, 0x5dd858b315fd4e51, 0xf36a31a2c617739e}},
    {NULL, NULL, NULL, {0}},
};

const vwi_subject vwi_costly_subjects[] = {
    {"origin", "island-1", probe_origin, {0x98a62ecf75fa7377}},
    {"village", "villages-1", probe_village, {0x0b5951b03f92049e}},
    {"village", "frontier-1", probe_village, {0x60dca83934ebf9c0}},
    {NULL, NULL, NULL, {0}},
};
