/* Hamlets with a road between them, and a buried maze. */
#include "selftest/structures.h"

#include "selftest/recipes.h"

enum { SIDE = 96, HEIGHT = 40, VOLUME = SIDE * HEIGHT * SIDE, MOST = 2000 };

static const vwi_edit edits[] = {
    {"terrain.height", "sea_level + 30 + 14 * noise('hills', 160, 3) - if(abs(x - 150) < 4, 3, 0)"},
    {"terrain.pools.0", NULL},
    {"terrain.pools.0.where", "abs(x - 150) < 4"},
    {"terrain.pools.0.level", "sea_level + 28"},
    {"models.hut", NULL},
    {"models.hut.layers", "#####\n#####\n#####\n\n#####\n#___#\n#_###\n\n#####\n#___#\n#_###\n\n#####\n####.\n###.."},
    {"models.hut.legend.0", NULL},
    {"models.hut.legend.0.from", "#"},
    {"models.hut.legend.0.material", "wood"},
    {"models.hut.connectors.0", NULL},
    {"models.hut.connectors.0.street", "way"},
    {"models.hut.markers.0", NULL},
    {"models.hut.markers.0.name", "corner"},
    {"models.cell", NULL},
    {"models.cell.layers", "####\n####\n####\n\n####\n#__#\n####\n\n####\n#__#\n####"},
    {"models.cell.legend.0", NULL},
    {"models.cell.legend.0.from", "#"},
    {"models.cell.legend.0.material", "clay"},
    {"models.cell.connectors.0", NULL},
    {"models.cell.connectors.0.models.0", NULL},
    {"models.cell.connectors.0.models.0", "cell"},
    {"models.cell.connectors.1", NULL},
    {"models.cell.connectors.1.models.0", NULL},
    {"models.cell.connectors.1.models.0", "cell"},
    {"streets.way", NULL},
    {"streets.way.bridge", "wood"},
    {"streets.way.rail", "dark_wood"},
    {"streets.way.forks", "way"},
    {"streets.way.paving.0", NULL},
    {"streets.way.paving.0", "gravel"},
    {"streets.way.sides.0", NULL},
    {"streets.way.sides.0", "hut"},
    {"structures.hamlet", NULL},
    {"structures.hamlet.start.0", NULL},
    {"structures.hamlet.start.0", "hut"},
    {"structures.hamlet.at.0", NULL},
    {"structures.hamlet.at.1", NULL},
    {"structures.maze", NULL},
    {"structures.maze.start.0", NULL},
    {"structures.maze.start.0", "cell"},
    {"structures.maze.place", "depth"},
    {"roads.between.0", NULL},
    {"roads.between.0", "hamlet"},
    {"roads.street", "way"},
    {NULL, NULL}};

static vw_status set_numbers(vw_definition *definition, vw_error *error) {
    static const struct {
        const char *path;
        size_t count;
        double values[3];
    } numbers[] = {{"models.hut.sink", 1, {1}},
                   {"models.hut.markers.0.at", 3, {3, 1, 1}},
                   {"models.hut.connectors.0.at", 3, {1, 1, 2}},
                   {"models.cell.connectors.0.at", 3, {0, 1, 1}},
                   {"models.cell.connectors.0.opening", 2, {1, 2}},
                   {"models.cell.connectors.1.at", 3, {2, 1, 0}},
                   {"models.cell.connectors.1.opening", 2, {1, 2}},
                   {"structures.hamlet.id", 1, {0}},
                   {"structures.hamlet.radius", 1, {64}},
                   {"structures.hamlet.pieces", 2, {7, 11}},
                   {"structures.hamlet.at.0", 2, {0, 0}},
                   {"structures.hamlet.at.1", 2, {300, 40}},
                   {"structures.maze.id", 1, {1}},
                   {"structures.maze.radius", 1, {16}},
                   {"structures.maze.spacing", 1, {100}}};
    for (size_t i = 0; i < VWI_COUNT(numbers); i++)
        VWI_TRY(
            numbers[i].count == 1
                ? vw_definition_set_number(definition, numbers[i].path, numbers[i].values[0], error)
                : vw_definition_set_numbers(definition, numbers[i].path, numbers[i].values, numbers[i].count, error));
    return VW_OK;
}

static void add_block(vwi_probe *probe, vw_cell3 block) {
    vwi_probe_add(probe, (const int32_t[]){block.x, block.y, block.z}, 3, sizeof(int32_t));
}

vw_status vwi_probe_structures(vwi_probe *probe, const vw_world *world, const vw_box *box) {
    enum { MOST_ROADS = 16 };
    const vw_piece *pieces = probe->room;
    const vw_marker *markers = probe->room;
    vw_road roads[MOST_ROADS];
    size_t count = 0;
    VWI_TRY(vw_list_pieces(world, box, probe->room, MOST, &count, probe->error));
    for (size_t i = 0; i < count; i++) {
        vwi_probe_add(probe, (const uint64_t[]){pieces[i].id, pieces[i].turns, pieces[i].is_mirrored}, 3,
                      sizeof(uint64_t));
        add_block(probe, pieces[i].low);
    }
    VWI_TRY(vw_list_markers(world, box, probe->room, MOST, &count, probe->error));
    for (size_t i = 0; i < count; i++) {
        vwi_probe_add(probe, &markers[i].id, 1, sizeof(uint64_t));
        add_block(probe, markers[i].block);
    }
    VWI_TRY(vw_list_roads(world, box, roads, MOST_ROADS, &count, probe->error));
    if (count) VWI_TRY(vw_trace_road(world, roads, probe->room, MOST, &count, probe->error));
    for (size_t i = 0; i < count; i++) add_block(probe, ((const vw_cell3 *)probe->room)[i]);
    return VW_OK;
}

static vw_status sample(vwi_probe *probe, const vw_world *world) {
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VOLUME, .ids = probe->room};
    float *values = probe->room;
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = (size_t)SIDE * SIDE,
                                .height = values,
                                .road_distance = values + (ptrdiff_t)SIDE * SIDE};
    for (int32_t x = -SIDE / 2; x < 2 * SIDE; x += 3 * SIDE / 2) {
        VWI_TRY(vw_fill_blocks(world, &(vw_box){x, 72, -SIDE / 2, SIDE, HEIGHT, SIDE, 1, 1}, &blocks, probe->error));
        vwi_probe_add(probe, blocks.ids, VOLUME, sizeof *blocks.ids);
        VWI_TRY(vw_sample_columns(world, &(vw_area){x, -SIDE / 2, SIDE, SIDE, 1}, &columns, probe->error));
        vwi_probe_add(probe, values, 2 * columns.capacity, sizeof *values);
    }
    return vwi_probe_structures(probe, world, &(vw_box){-200, 0, -200, 700, 256, 400, 1, 1});
}

static vw_status probe_structures(vwi_probe *probe) {
    return vwi_probe_recipe(probe, (vwi_recipe){"overworld-1", edits, set_numbers, sample});
}

const vwi_subject vwi_structure_subjects[] = {
    {"structures", NULL, probe_structures, {0xe676aad0d9b82d37, 0x54866d23544cd6c8, 0x759e8103d6c83f5a}},
    {NULL, NULL, NULL, {0}},
};
