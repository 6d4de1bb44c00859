/* The presets that are written in formulas, around their spawns. tests/bench/frontier_bench.c measures the geography.
 */
#include "support/blocks.h"
#include "support/scenes.h"

enum { FIRST_WITH_FORMULAS = 5, SIDE = 48, HEIGHT = 96 };

TEST(a_player_can_stand_at_the_spawn_and_cubes_agree_with_the_whole) {
    for (size_t p = FIRST_WITH_FORMULAS; vw_preset_name(p); p++)
        for (uint64_t seed = 0; seed < 2; seed++) {
            vw_world *world = open_preset(vw_preset_name(p), seed);
            vw_cell3 spawn;
            OK(vw_locate_spawn(world, NULL, &spawn, &error));
            scene s = fill_scene(
                world, (vw_box){spawn.x - SIDE / 2, spawn.y - 70, spawn.z - SIDE / 2, SIDE, HEIGHT, SIDE, 1, 1});
            CHECK(can_stand(&s, spawn));
            check_for_leaks(world, s.box, true);
            for (int32_t y = 0; y < HEIGHT; y += 16) {
                const vw_box cube = {s.box.x + y / 4, s.box.y + y, s.box.z + 7, 16, 16, 16, 1, 1};
                uint16_t *ids = fill_box(world, cube, 0);
                for (size_t n = 0; n < volume_of(cube); n++) {
                    const vw_cell3 at = block_of(cube, n);
                    CHECK(ids[n] == *block_at(s.ids, s.box, at.x, at.y, at.z));
                }
                free(ids);
            }
            free(s.ids);
            vw_world_destroy(world);
        }
}

TEST(every_door_in_each_style_of_village_can_be_walked_to) {
    static vw_marker markers[999];
    vw_world *world = open_preset("frontier-1", 42);
    vw_definition *definition = NULL;
    vw_parameter styles = {.size = sizeof styles};
    OK(vw_definition_create("frontier-1", NULL, &definition, &error));
    OK(vw_definition_describe(definition, "roads.between", &styles, &error));
    CHECK(styles.count == 3);
    for (size_t style = 0; style < styles.count; style++) {
        char path[32];
        const char *name = NULL;
        uint16_t kind = 0, *reached = NULL;
        vw_structure village;
        size_t count = 0, doors = 0;
        (void)snprintf(path, sizeof path, "roads.between.%zu", style);
        OK(vw_definition_get_text(definition, path, &name, &error));
        OK(vw_structure_kind_find(world, name, &kind, &error));
        OK(vw_locate_structure(world, kind, NULL, &village, &error));
        scene s = fill_scene(world, box_around(&village));
        OK(vw_list_markers(world, &s.box, markers, COUNT(markers), &count, &error));
        for (const vw_marker *m = markers; m < markers + count; m++) {
            if (m->structure != village.id || strcmp(m->name, "door") != 0) continue;
            if (!reached) reached = walk_from(&s, m->block);
            CHECK(*block_at(reached, s.box, m->block.x, m->block.y, m->block.z));
            doors++;
        }
        CHECK(doors > 3);
        check_for_leaks(world, s.box, true);
        free(reached);
        free(s.ids);
    }
    vw_definition_destroy(definition);
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(a_player_can_stand_at_the_spawn_and_cubes_agree_with_the_whole),
               cmocka_unit_test(every_door_in_each_style_of_village_can_be_walked_to));
}
