/* The presets that are written in formulas: their land and their blocks at their origin. */
#include "selftest/recipes.h"

enum { SIDE = 24, COUNT = SIDE * SIDE, STEP = 20, HEIGHT = 256 };

static vw_status probe_fingerprint(vwi_probe *probe) {
    vwi_probe_add(probe, &probe->world->fingerprint, 1, sizeof(uint64_t));
    return VW_OK;
}

/* The subject "structures" covers the planning, which here would solve every continent around. */
static vw_status sample(vwi_probe *probe, const vw_world *whole) {
    const vw_world *world = vw_world_without_structures(whole);
    struct room {
        float floats[3][COUNT];
        uint16_t ids[COUNT * HEIGHT];
    } *room = probe->room;
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = COUNT,
                                .temperature = room->floats[0],
                                .moisture = room->floats[1],
                                .height = room->floats[2],
                                .biome = room->ids};
    VWI_TRY(vw_sample_columns(world, &(vw_area){-SIDE / 2 * STEP, -SIDE / 2 * STEP, SIDE, SIDE, STEP}, &columns,
                              probe->error));
    vwi_probe_add(probe, room->floats, VWI_COUNT(room->floats) * COUNT, sizeof(float));
    vwi_probe_add(probe, room->ids, COUNT, sizeof *room->ids);
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VWI_COUNT(room->ids), .ids = room->ids};
    VWI_TRY(vw_fill_blocks(world, &(vw_box){0, -32, 0, SIDE, HEIGHT, SIDE, 1, 1}, &blocks, probe->error));
    vwi_probe_add(probe, room->ids, blocks.capacity, sizeof *room->ids);
    return VW_OK;
}

static vw_status probe_preset(vwi_probe *probe) {
    VWI_TRY(sample(probe, probe->world));
    return probe_fingerprint(probe);
}

/* At its own spacing, the solves would take longer than all the other subjects together. */
static vw_status shrink_continents(vw_definition *definition, vw_error *error) {
    VWI_TRY(vw_definition_set_number(definition, "terrain.continents.regularity", 1, error));
    return vw_definition_set_number(definition, "terrain.continents.spacing", 2048, error);
}

static vw_status probe_frontier(vwi_probe *probe) {
    static const vwi_edit none[] = {{NULL, NULL}};
    return vwi_probe_recipe(probe, (vwi_recipe){"frontier-1", none, shrink_continents, sample});
}

const vwi_subject vwi_preset_subjects[] = {
    {"fingerprint", "villages-1", probe_fingerprint, {0x77ad223501d2588e, 0x0766f9dda78d5bd4, 0x1c098dfd932ed291}},
    {"small-frontier", NULL, probe_frontier, {0x11c47be24b22e71e, 0x380495726a5b4802, 0x522fab7672cb4fdc}},
    {"fingerprint", "frontier-1", probe_fingerprint, {0x40309ba24fa0d760, 0x3334ee875cdf3822, 0xce17bd7b9ad44f59}},
    {"origin", "island-1", probe_preset, {0x842a2517b3a12657, 0x98a62ecf75fa7377, 0x1417017368ab98a8}},
    {"origin", "skylands-1", probe_preset, {0x5e0e4f4b00ef96af, 0xb969d5e3f1789bf3, 0x9b3be97e81aa40b4}},
    {"origin", "caverns-1", probe_preset, {0xcd29a4876540e057, 0x5dd858b315fd4e51, 0xf36a31a2c617739e}},
    {NULL, NULL, NULL, {0}},
};
