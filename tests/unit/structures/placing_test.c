/* Where structures stand, what they are made of, and what a definition may not say. */
#include "support/language.h"
#include "support/scenes.h"

/* An L of 3 × 2 × 2, with one block of ore over the end of its long arm. */
#define HOOK(more)                                                                                                     \
    "{'name':'hook','layers':['###','#..','','..o','...'],'legend':[{'from':'#','material':'wood'},{'from':'o','"      \
    "material':'gold_ore'}],"                                                                                          \
    "'markers':[{'name':'prize','at':[2,1,0]}]" more "}"

static vw_status try_structures(const char *height, const char *models, const char *structures, const char *more,
                                vw_world **world) {
    script json = {0};
    write_on(&json,
             "{'extends':'overworld-1','caves':{'enabled':false},'terrain':{'landform':'flat','height':'%s'},"
             "'climate':{'temperature_formula':'0.1','moisture_formula':'0.3'},'models':[%s],'structures':[%s]%s}",
             height, models, structures, more);
    const vw_status status = try_world(json.chars, world);
    free(json.chars);
    return status;
}

static vw_world *open_hooks(const char *height, const char *structures) {
    vw_world *world = NULL;
    OK(try_structures(height, HOOK(""), structures, "", &world));
    return world;
}

static uint16_t id_at(const vw_world *world, int32_t x, int32_t y, int32_t z) {
    uint16_t *ids = fill_box(world, (vw_box){x, y, z, 1, 1, 1, 1, 1}, 0);
    const uint16_t id = ids[0];
    free(ids);
    return id;
}

TEST(a_piece_is_its_model_turned_and_mirrored_with_its_markers) {
    /* By pose: where the ore and the end of the short arm are, from the box's corner. */
    static const vw_cell2 ores[] = {{2, 0}, {1, 2}, {0, 1}, {0, 0}, {0, 0}, {1, 0}, {2, 1}, {0, 2}};
    static const vw_cell2 arms[] = {{0, 1}, {0, 0}, {2, 0}, {1, 2}, {2, 1}, {0, 2}, {0, 0}, {1, 0}};
    vw_world *world = open_hooks("70.5", "{'name':'hook','id':3,'start':['hook'],'spacing':30}");
    const vw_box box = {1999990000, 0, -1999990000, 500, 200, 500, 1, 1};
    vw_piece pieces[200];
    size_t count = 0;
    uint32_t poses = 0;
    OK(vw_list_pieces(world, &box, pieces, COUNT(pieces), &count, &error));
    for (const vw_piece *p = pieces; p < pieces + count; p++) {
        const uint32_t pose = p->turns + 4 * p->is_mirrored;
        const vw_cell3 ore = {p->low.x + ores[pose].x, 72, p->low.z + ores[pose].z};
        vw_marker marker;
        poses |= 1U << pose;
        CHECK(p->low.y == 71 && p->high.y == 72 && strcmp(p->model, "hook") == 0);
        CHECK(id_at(world, ore.x, ore.y, ore.z) == material_id(world, "gold_ore"));
        CHECK(id_at(world, p->low.x + arms[pose].x, 71, p->low.z + arms[pose].z) == material_id(world, "wood"));
        size_t found = 0;
        OK(vw_list_markers(world, &(vw_box){ore.x, ore.y, ore.z, 1, 1, 1, 1, 1}, &marker, 1, &found, &error));
        CHECK(found == 1 && marker.piece == p->id && marker.structure == p->structure &&
              strcmp(marker.name, "prize") == 0);
    }
    CHECK(poses == UINT8_MAX);
    vw_world_destroy(world);
}

TEST(no_two_overlap_and_the_nearest_is_found) {
    vw_world *world =
        open_hooks("70 + 3 * noise(`a`, 90)", "{'name':'small','id':0,'start':['hook'],'spacing':30,'where':'x > 0'},"
                                              "{'name':'wide','id':1,'start':['hook'],'spacing':140,'radius':60},"
                                              "{'name':'same','id':2,'start':['hook'],'spacing':30,'where':'0.25'},"
                                              "{'name':'home','id':9,'start':['hook'],'at':[[5,7],[-300,7]]}");
    static vw_structure all[3000];
    size_t count = 0, of_kind[10] = {0};
    OK(vw_list_structures(world, &(vw_box){-700, 0, -700, 1400, 1, 1400, 1, 1}, all, COUNT(all), &count, &error));
    for (const vw_structure *a = all; a < all + count; a++) {
        of_kind[a->kind]++;
        CHECK(a->kind || a->center.x > 0);
        CHECK(a == all || a[-1].center.z <= a->center.z);
        for (const vw_structure *b = all; b < a; b++) {
            const double apart = hypot(a->center.x - b->center.x, a->center.z - b->center.z);
            CHECK(a->id != b->id && apart >= a->radius + b->radius && (a->kind != 1 || b->kind != 1 || apart >= 140));
        }
    }
    CHECK(of_kind[9] == 2 && of_kind[1] > 20 && of_kind[0] > 100);
    BETWEEN((double)of_kind[2] / (double)of_kind[0], 0.2, 0.5);
    for (int32_t x = -400; x <= 400; x += 100)
        for (const uint16_t *kind = (const uint16_t[]){0, 1, 9, UINT16_MAX}; *kind != UINT16_MAX; kind++) {
            vw_structure nearest;
            OK(vw_locate_structure(world, *kind, &(vw_search){.size = sizeof(vw_search), x, 33}, &nearest, &error));
            const double least = hypot(nearest.center.x - x, nearest.center.z - 33);
            CHECK(nearest.kind == *kind);
            for (const vw_structure *a = all; a < all + count; a++)
                CHECK(a->kind != *kind || hypot(a->center.x - x, a->center.z - 33) >= least);
        }
    REFUSED(vw_locate_structure(world, 0, &(vw_search){.size = sizeof(vw_search), -900, 0, 800}, all, &error),
            VW_ERROR_NOT_FOUND, "small", "800");
    REFUSED(vw_locate_structure(world, 0, &(vw_search){.size = sizeof(vw_search), .radius = 20000}, all, &error),
            VW_ERROR_LIMIT, "spacing");
    REFUSED(vw_list_structures(world, &(vw_box){0, 0, 0, 40000, 1, 40000, 1, 1}, all, 1, NULL, &error), VW_ERROR_LIMIT,
            "small");
    vw_world_destroy(world);
}

static vw_piece only_piece(const vw_world *world) {
    vw_piece piece;
    size_t count = 0;
    OK(vw_list_pieces(world, &(vw_box){-9, -100, -9, 19, 400, 19, 1, 1}, &piece, 1, &count, &error));
    CHECK(count == 1);
    return piece;
}

#define FIXED(more) "{'name':'home','id':0,'start':['hook'],'at':[[0,0]],'turns':[0,0]" more "}"

TEST(the_ground_is_leveled_and_blends_back) {
    vw_world *world = open_hooks("clamp(90.5 + 0.8 * x, 70, 110)", FIXED(""));
    const vw_area row = {-20, 0, 41, 1, 1};
    vw_columns c = sample_ground(world, row);
    CHECK(only_piece(world).low.y == 91);
    for (int32_t x = -20; x < 20; x++) {
        const float height = c.height[x + 20];
        if (abs(x) <= 2) CHECK(c.top[x + 20] == 90);
        if (abs(x) >= 12) NEAR(height, 90.5 + 0.8 * x, 1e-4);
        BETWEEN(c.height[x + 21] - height, 0, 1.6);
    }
    free_columns(&c);
    vw_world_destroy(world);
}

TEST(foundations_reach_the_ground_and_the_bed) {
    vw_world *world = open_hooks("clamp(90.5 + 2 * x, 70, 110)", FIXED(",'foundation':'basalt'"));
    CHECK(only_piece(world).low.y == 95);
    for (int32_t y = 89; y < 95; y++)
        CHECK(id_at(world, -1, y, 0) == material_id(world, "basalt") && !id_at(world, 0, 93, 0));
    vw_world_destroy(world);
    world = open_hooks("50.5", FIXED(""));
    CHECK(only_piece(world).low.y == 63);
    for (int32_t y = 51; y < 64; y++) CHECK(id_at(world, -1, y, 0) == material_id(world, "wood"));
    vw_world_destroy(world);
    world = open_hooks("50.5", FIXED(",'place':'seabed'"));
    CHECK(only_piece(world).low.y == 51 && id_at(world, 0, 51, 0) == material_id(world, "water"));
    vw_world_destroy(world);
    world = open_hooks("90.5", FIXED(",'place':'depth','depth':[30,30]"));
    CHECK(only_piece(world).high.y == 60);
    vw_world_destroy(world);
}

TEST(a_fixed_structure_that_cannot_stand_is_reported) {
    vw_world *world = open_hooks("90.5", FIXED(",'place':'seabed'"));
    vw_report *report = NULL;
    bool is_told = false;
    OK(vw_report_create(NULL, &report, &error));
    OK(vw_world_check(world, report, &error));
    for (size_t i = 0; i < vw_report_count(report); i++) {
        vw_finding finding = {.size = sizeof finding};
        OK(vw_report_get(report, i, &finding, &error));
        is_told |= strcmp(finding.code, "structure.absent") == 0 && strstr(finding.message, "0, 0");
    }
    CHECK(is_told);
    vw_report_destroy(report);
    vw_world_destroy(world);
}

TEST(the_order_of_lists_changes_nothing) {
    vw_definition *definitions[] = {define_villages(ON_CONTINENTS, 42), define_villages(ON_CONTINENTS, 42)};
    static const char *const moves[][2] = {{"models.inn", "cottage"},
                                           {"structures.shrine", "village"},
                                           {"streets.road", "street"},
                                           {"streets.street.sides.3", "0"},
                                           {"streets.street.paving.1", "0"}};
    for (size_t i = 0; i < COUNT(moves); i++) OK(vw_definition_move(definitions[1], moves[i][0], moves[i][1], &error));
    vw_world *a = open_definition(definitions[0]), *b = open_definition(definitions[1]);
    vw_structure village;
    find_structures(a, "village", (vw_cell2){0, 0}, &village, 1);
    const vw_box box = {village.center.x - 60, village.center.y - 8, village.center.z - 60, 120, 24, 120, 1, 1};
    uint16_t *first = fill_box(a, box, 0), *second = fill_box(b, box, 0);
    assert_memory_equal(first, second, (size_t)120 * 24 * 120 * sizeof *first);
    free(first);
    free(second);
    vw_world_destroy(a);
    vw_world_destroy(b);
}

#define SPACED(more) "{'name':'a','id':0,'start':['hook']" more "}"
#define WAY ",'streets':[{'name':'way','sides':['hook']}]"

TEST(what_cannot_be_built_is_refused) {
    static const char *const cases[][4] = {
        {HOOK(""), "{'name':'a','id':0}", "", "structures.a.start"},
        {HOOK(""), SPACED(",'radius':100,'spacing':150"), "", "twice the radius of 100"},
        {HOOK(""), SPACED(",'radius':5"), "", "13 or more"},
        {HOOK(""), SPACED(",'foundation':'water'"), "", "solid"},
        {HOOK(""), SPACED(",'place':'cave_floor'"), "", "caves.enabled"},
        {HOOK(""), SPACED(",'at':[[0,0],[9,9]]"), "", "could overlap"},
        {HOOK(""), SPACED(",'at':[[0.5,0]]"), "", "whole numbers"},
        {HOOK(""), SPACED(""), WAY ",'roads':{'between':['a'],'street':'way'}", "no road can join"},
        {HOOK(",'connectors':[{'at':[2,0,1],'street':'way'}]"), SPACED(""), WAY ",'roads':{'between':['a']}",
         "roads.street"},
        {HOOK(",'connectors':[{'at':[2,0,1],'street':'way'}]"), SPACED(",'spacing':160"),
         WAY ",'roads':{'between':['a'],'street':'way','max_distance':4096}", "16 times the spacing"},
        {HOOK(",'connectors':[{'at':[1,0,1],'facing':'north'}]"), SPACED(""), WAY,
         "\"wood\" at 1, 0, 0 blocks the way"},
        {HOOK(",'sink':1,'connectors':[{'at':[1,0,1]}]"), SPACED(""), WAY, "foot of its steps"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        vw_world *world = NULL;
        if (try_structures("70", cases[i][0], cases[i][1], cases[i][2], &world) == VW_OK ||
            !strstr(error.message, cases[i][3]))
            fail_at(__FILE__, __LINE__, "case %zu: %s", i, error.message);
    }
}

int main(void) {
    return RUN(cmocka_unit_test(a_piece_is_its_model_turned_and_mirrored_with_its_markers),
               cmocka_unit_test(no_two_overlap_and_the_nearest_is_found),
               cmocka_unit_test(the_ground_is_leveled_and_blends_back),
               cmocka_unit_test(foundations_reach_the_ground_and_the_bed),
               cmocka_unit_test(a_fixed_structure_that_cannot_stand_is_reported),
               cmocka_unit_test(the_order_of_lists_changes_nothing), cmocka_unit_test(what_cannot_be_built_is_refused));
}
