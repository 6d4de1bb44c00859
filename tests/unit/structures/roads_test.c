/* Roads, walked block by block. */
#include "support/language.h"
#include "support/scenes.h"

enum { REACH = 4096, STRETCH = 24, CORRIDOR = 160, RUN_LENGTH = 30 };

/* An unoptimized build walks the first few. */
#ifdef NDEBUG
enum { SEEDS = 100 };
#else
enum { SEEDS = 2 };
#endif

static vw_road roads[400];
static vw_cell3 route[8000];

typedef struct totals {
    size_t roads, blocks, bridged;
} totals;

static int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }

static vw_box box_of_stretch(const vw_cell3 *blocks, size_t count) {
    vw_cell3 low = blocks[0], high = {-low.x, -low.y, -low.z};
    for (const vw_cell3 *p = blocks; p < blocks + count; p++) {
        low = (vw_cell3){least(low.x, p->x), least(low.y, p->y), least(low.z, p->z)};
        high = (vw_cell3){least(high.x, -p->x), least(high.y, -p->y), least(high.z, -p->z)};
    }
    return (vw_box){low.x, low.y - 1, low.z, 1 - high.x - low.x, 4 - high.y - low.y, 1 - high.z - low.z, 1, 1};
}

static void walk(const vw_world *world, size_t length) {
    scene s = {.ids = NULL};
    for (size_t first = 0; first + 1 < length; first += STRETCH) {
        const size_t count = length - first > STRETCH ? STRETCH + 1 : length - first;
        const vw_box box = box_of_stretch(route + first, count);
        if (!first) s = fill_scene(world, box);
        free(s.ids);
        s.box = box;
        s.ids = fill_box(world, box, VW_FILL_NO_DEPOSITS);
        for (const vw_cell3 *p = route + first + 1; p < route + first + count; p++)
            if (!can_stand(&s, p[-1]) || !can_step(&s, p[-1], *p))
                fail_at(__FILE__, __LINE__, "no way from %d,%d,%d to %d,%d,%d", p[-1].x, p[-1].y, p[-1].z, p->x, p->y,
                        p->z);
    }
    free(s.ids);
}

static double distance_to_line(vw_cell3 a, vw_cell3 b, vw_cell3 p) {
    const double x = b.x - a.x, z = b.z - a.z;
    const double share = fmin(fmax(((p.x - a.x) * x + (p.z - a.z) * z) / (x * x + z * z), 0), 1);
    return hypot(p.x - a.x - share * x, p.z - a.z - share * z);
}

static void check_road(const vw_world *world, const vw_road *road, totals *sum) {
    static vw_cell2 cells[COUNT(route)];
    static uint8_t kinds[COUNT(route)];
    static float distances[COUNT(route)];
    size_t length = 0, wet = 0;
    OK(vw_trace_road(world, road, route, COUNT(route), &length, &error));
    CHECK(length == road->length && length > 1);
    CHECK(hypot(route[0].x - road->from.center.x, route[0].z - road->from.center.z) < road->from.radius);
    CHECK(hypot(route[length - 1].x - road->to.center.x, route[length - 1].z - road->to.center.z) < road->to.radius);
    for (size_t n = 0; n < length; n++) cells[n] = (vw_cell2){route[n].x, route[n].z};
    OK(vw_sample_columns_at(
        world, cells, length,
        &(vw_columns){.size = sizeof(vw_columns), .capacity = length, .water_kind = kinds, .road_distance = distances},
        &error));
    for (size_t n = 0; n < length; n++) {
        CHECK(kinds[n] != VW_WATER_SEA && distances[n] == 0);
        CHECK(distance_to_line(road->from.center, road->to.center, route[n]) <= CORRIDOR);
        if (n >= RUN_LENGTH) CHECK(abs(route[n].y - route[n - RUN_LENGTH].y) <= RUN_LENGTH / 3 + 1);
        wet += kinds[n] != VW_WATER_NONE;
    }
    CHECK(wet == road->bridged);
    walk(world, length);
    *sum = (totals){sum->roads + 1, sum->blocks + length, sum->bridged + wet};
}

static void check_roads(vw_world *world, int32_t reach, totals *sum) {
    vw_cell3 spawn;
    size_t count = 0;
    OK(vw_locate_spawn(world, NULL, &spawn, &error));
    OK(vw_list_roads(world, &(vw_box){spawn.x - reach, 0, spawn.z - reach, 2 * reach + 1, 1, 2 * reach + 1, 1, 1},
                     roads, COUNT(roads), &count, &error));
    for (size_t n = 0; n < count; n++) check_road(world, &roads[n], sum);
    vw_world_destroy(world);
}

TEST(every_road_near_the_spawn_can_be_walked) {
    vw_definition *definition = NULL;
    totals sum = {0, 0, 0};
    OK(vw_definition_create("villages-1", NULL, &definition, &error));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        vw_world *world = NULL;
        vw_definition_set_seed(definition, seed);
        OK(vw_world_create(definition, NULL, &world, &error));
        check_roads(world, REACH, &sum);
    }
    print_message("%zu roads of %zu blocks, %zu of them bridged\n", sum.roads, sum.blocks, sum.bridged);
    CHECK(sum.roads > SEEDS && sum.bridged > SEEDS);
    vw_definition_destroy(definition);
}

TEST(so_can_roads_among_crags_and_many_structures) {
    for (land where = ON_FOUNDATIONS; where < LANDS; where++) {
        totals sum = {0, 0, 0};
        check_roads(open_villages(where, 42), 1200, &sum);
        CHECK(sum.roads > 1);
    }
}

/* Two hamlets 400 blocks apart along x, on level ground at y = 70 but for what `height` adds. */
static vw_world *open_hamlets(const char *height, const char *more) {
    script json = {0};
    write_on(
        &json,
        "{'extends':'overworld-1','caves':{'enabled':false},'terrain':{'landform':'flat','height':'70 + %s'%s},"
        "'models':[{'name':'well','layers':['#__','___','___'],'legend':[{'from':'#','material':'stone'}],'sink':0,"
        "'connectors':[{'at':[2,0,1],'street':'way'},{'at':[0,0,1],'street':'way'}]}],"
        "'streets':[{'name':'way','paving':['clay'],'bridge':'wood','grade':0.25}],"
        "'structures':[{'name':'hamlet','id':0,'start':['well'],'radius':40,'at':[[0,0],[400,0]]}],"
        "'roads':{'between':['hamlet'],'street':'way'}}",
        height, more);
    vw_world *world = open_json(json.chars);
    free(json.chars);
    return world;
}

/* Its length; or 0 if it is absent. */
static size_t only_road(vw_world *world, totals *sum) {
    size_t count = 0;
    *sum = (totals){0, 0, 0};
    OK(vw_list_roads(world, &(vw_box){-500, 0, -500, 1500, 1, 1000, 1, 1}, roads, 1, &count, &error));
    if (count) check_road(world, roads, sum);
    vw_world_destroy(world);
    return sum->blocks;
}

TEST(a_road_suits_its_land) {
    totals sum;
    BETWEEN((double)only_road(open_hamlets("0", ""), &sum), 330, 330 * sqrt(2));
    /* A rise of 60 in 100 blocks needs 240 at its grade, less what it cuts and fills. */
    BETWEEN((double)only_road(open_hamlets("0.6 * clamp(x - 150, 0, 100)", ""), &sum), 430, 900);
    CHECK(only_road(open_hamlets("if(abs(x - 200) < 9, -20, 0)", ""), &sum) == 0);
    CHECK(only_road(open_hamlets("if(abs(x - 200) < 9 and z < 100, -20, 0)", ""), &sum) > 500 && !sum.bridged);
    CHECK(only_road(open_hamlets("if(abs(x - 200) < 9 and z < 170, -20, 0)", ""), &sum) == 0);
    CHECK(
        only_road(open_hamlets("if(abs(x - 200) < 9, -4, 0)", ",'pools':[{'where':'abs(x - 200) < 12','level':'69'}]"),
                  &sum) > 0);
    BETWEEN((double)sum.bridged, 17, 22);
}

TEST(the_distance_to_a_road_is_that_to_its_nearest_column) {
    vw_world *world = open_hamlets("3 * noise(`bumps`, 60)", "");
    const vw_area area = {100, -80, 200, 160, 1};
    vw_columns c = sample_ground(world, area);
    int32_t near = 0;
    for (int32_t n = 0; n < area.width * area.depth; n += 3) {
        const int32_t i = n % area.width, j = n / area.width;
        double nearest = VW_ROAD_REACH + 0.5;
        if (i < 18 || j < 18 || i >= area.width - 18 || j >= area.depth - 18) continue;
        for (int32_t z = -17; z <= 17; z++)
            for (int32_t x = -17; x <= 17; x++)
                if (c.surface[n + z * area.width + x] == material_id(world, "clay"))
                    nearest = fmin(nearest, hypot(x, z));
        BETWEEN(c.road_distance[n], nearest - 1.25, nearest + 0.75);
        CHECK((c.road_distance[n] == 0) == (nearest == 0));
        near += nearest < VW_ROAD_REACH;
    }
    CHECK(near > 1000);
    free_columns(&c);
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(a_road_suits_its_land),
               cmocka_unit_test(the_distance_to_a_road_is_that_to_its_nearest_column),
               cmocka_unit_test(so_can_roads_among_crags_and_many_structures),
               cmocka_unit_test(every_road_near_the_spawn_can_be_walked));
}
