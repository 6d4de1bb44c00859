/* Continents whose coasts, uplift and relief are drawn by formulas. */
#include "support/drainage.h"
#include "support/support.h"

#define ISLAND(more)                                                                                                   \
    "{'extends':'continents-1','seed':9,'terrain':{'ceiling':600,'continents':{'spacing':4096,'regularity':1,"         \
    "'land_formula':'1 - length(x, z) / 1400'" more "}}}"

static const vw_area around = {-6000, -6000, 121, 121, 100};
enum { AROUND = 121 * 121 };

static double distance_of(vw_area area, int32_t at) {
    const int32_t row = at / area.width;
    return hypot(area.x + at % area.width * area.step, area.z + row * area.step);
}

static double highest_of(const vw_world *world) {
    vw_columns c = sample_all(world, (vw_area){-1400, -1400, 141, 141, 20});
    double highest = 0;
    for (int32_t at = 0; at < 141 * 141; at++) highest = fmax(highest, c.height[at]);
    free_columns(&c);
    return highest;
}

static void check_rivers(const vw_world *world) {
    vw_cell2 sources[40];
    voyages boats = {0};
    spills water = {0};
    const int found = find_water(world, (vw_cell2){0, 0}, VW_WATER_RIVER, sources, 40);
    for (int i = 0; i < found; i++) add_voyage(world, sources[i], &boats);
    for (int i = 0; i < found; i += 8) add_spills(world, sources[i], &water);
    CHECK(boats.started > 5 && boats.at_sea == boats.started && water.water > 100 && !water.leaks);
}

TEST(one_island_of_a_given_size_has_rivers_that_reach_the_sea) {
    vw_world *world = open_json(ISLAND(""));
    vw_columns c = sample_all(world, around);
    for (int32_t at = 0; at < AROUND; at++)
        if (fabs(distance_of(around, at) - 1400) > 80)
            CHECK((c.water_kind[at] == VW_WATER_SEA) == (distance_of(around, at) > 1400));
    check_rivers(world);
    vw_cell3 spawn;
    OK(vw_locate_spawn(world, NULL, &spawn, &error));
    CHECK(hypot(spawn.x, spawn.z) < 1400);
    free_columns(&c);
    vw_world_destroy(world);
}

TEST(uplift_raises_the_ranges) {
    vw_world *low = open_json(ISLAND(",'summit':[400,400],'uplift_formula':0"));
    vw_world *high = open_json(ISLAND(",'summit':[400,400],'uplift_formula':'3 * land'"));
    CHECK(highest_of(low) < 150 && highest_of(high) > 250);
    check_rivers(high);
    vw_world_destroy(low);
    vw_world_destroy(high);
}

TEST(rivers_find_their_way_over_drawn_relief) {
    vw_world *cone = open_json(ISLAND(",'height_formula':'sea_level + 300 - length(x, z) / 4'"));
    NEAR(highest_of(cone), 62 + 300, 25);
    check_rivers(cone);
    vw_world *pitted = open_json(ISLAND(",'height_formula':'height + 200 * noise(`a`, 500, octaves=3)'"));
    check_rivers(pitted);
    vw_world_destroy(cone);
    vw_world_destroy(pitted);
}

TEST(whatever_is_drawn_the_borders_of_cells_stay_sea) {
    vw_world *world = open_json("{'extends':'continents-1','terrain':{'continents':{'spacing':2048,'land_formula':1e9,"
                                "'uplift_formula':1e9,'height_formula':1e9}}}");
    const vw_area line = {-3000, 77, 6000, 1, 1};
    static float edges[6000];
    vw_columns c = sample_all(world, line);
    OK(vw_sample_formula(world, "cell_edge", &line, edges, COUNT(edges), &error));
    int32_t borders = 0;
    for (int32_t at = 0; at < 6000; at++) {
        CHECK(edges[at] > 100 || c.height[at] < 30);
        CHECK(edges[at] < 400 || c.water_kind[at] != VW_WATER_SEA);
        borders += edges[at] < 100;
    }
    CHECK(borders > 300);
    free_columns(&c);
    vw_world_destroy(world);
}

static void check_inputs(void) {
    vw_world *world = open_json(ISLAND(""));
    static float values[AROUND];
    OK(vw_sample_formula(world, "coast_distance", &around, values, AROUND, &error));
    for (int32_t at = 0; at < AROUND; at++) {
        const double inland = fmax(1400 - distance_of(around, at), 0);
        NEAR(values[at], inland, inland > 1300 ? 25 : 10);
    }
    OK(vw_sample_formula(world, "length(cell_x - (mod(x + 2048, 4096) - 2048), cell_z - (mod(z + 2048, 4096) - 2048))",
                         &around, values, AROUND, &error));
    for (int32_t at = 0; at < AROUND; at++) NEAR(values[at], 0, 0.01);
    vw_world_destroy(world);
}

TEST(a_formula_knows_how_far_the_sea_is_and_where_its_cell_s_middle_is) { on_each_instruction_set(check_inputs); }

static double shadow_at(const vw_world *world, int32_t x, int32_t z) {
    float value = 0;
    OK(vw_sample_formula_at(world, "rain_shadow", &(vw_cell3){x, 0, z}, 1, &value, 1, &error));
    return value;
}

/* Its keys close the terrain, and open two records for ISLAND to close. */
#define WINDY(uplift, wind)                                                                                            \
    ISLAND(",'rain_reach':2000,'uplift_formula':'" uplift "'}},'wind':{'direction':" wind "},'sky':{'clouds':{")

TEST(the_wind_dries_over_land_and_behind_a_range) {
    vw_world *level = open_json(WINDY("0", "[1,0]")), *turned = open_json(WINDY("0", "[0,-1]"));
    for (int32_t x = -1300; x <= 1300; x += 325) {
        const double halved = 1 - pow(0.5, (x + 1400) / 2000.0);
        NEAR(shadow_at(level, x, 0), halved, 0.02);
        NEAR(shadow_at(turned, 0, -x), halved, 0.02);
    }
    CHECK(shadow_at(level, -1600, 0) == 0 && shadow_at(level, 2040, 0) == 0);
    vw_world *ranged = open_json(WINDY("1.2 * smoothstep(300, 0, abs(x))", "[1,0]"));
    NEAR(shadow_at(ranged, -500, 0), shadow_at(level, -500, 0), 0.001);
    CHECK(shadow_at(ranged, 400, 0) > 0.95 && shadow_at(level, 400, 0) < 0.5);
    vw_world_destroy(level);
    vw_world_destroy(turned);
    vw_world_destroy(ranged);
}

static size_t bytes_kept_by_a_first_column(const char *json) {
    counting_allocator counter;
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    uint16_t biome = 0;
    start_counting(&counter, 0);
    OK(parse_json(json, &definition));
    OK(vw_world_create(definition,
                       &(vw_world_options){.size = sizeof(vw_world_options), .allocator = &counter.allocator}, &world,
                       &error));
    const size_t before = counter.live_bytes;
    OK(vw_biome_at(world, 0, 0, &biome, &error));
    const size_t kept = counter.live_bytes - before;
    vw_world_destroy(world);
    vw_definition_destroy(definition);
    return kept;
}

/* A shore has two floats for each node of a window, which is under two spacings wide. */
TEST(a_continent_needs_no_shore_but_its_own) {
    const size_t side = 2 * 8192 / 32, shore = side * side * 2 * sizeof(float);
    const size_t without = bytes_kept_by_a_first_column(
        "{'extends':'continents-1','climate':{'moisture_formula':'moisture - 1e-20 * land'}}");
    const size_t with = bytes_kept_by_a_first_column(
        "{'extends':'continents-1','climate':{'moisture_formula':'moisture - 1e-20 * rain_shadow'}}");
    CHECK(with > without && with - without < shore);
}

/* Columns away from water where the slope changes sharply. */
static int32_t count_creases(double rounding) {
    enum { SIDE = 700 };
    char json[400];
    (void)snprintf(json, sizeof json,
                   "{'extends':'continents-1','climate':{'temperature_formula':'0.1','moisture_formula':'0'},"
                   "'terrain':{'continents':{'gullies':{'depth':0},'detail':{'wavelength':900},'valley_rounding':%g}}}",
                   rounding);
    vw_world *world = open_json(json);
    vw_columns c = sample_ground(world, (vw_area){-600, -600, SIDE, SIDE, 1});
    int32_t creases = 0;
    for (int32_t at = SIDE; at < SIDE * (SIDE - 1); at++)
        creases += c.bank_distance[at] == VW_FLOW_REACH &&
                   c.height[at - SIDE] + c.height[at + SIDE] - 2 * c.height[at] > 0.12F;
    free_columns(&c);
    vw_world_destroy(world);
    return creases;
}

TEST(dry_valleys_can_be_rounded) {
    const int32_t sharp = count_creases(0), round = count_creases(9);
    CHECK(sharp > 200 && 4 * round < sharp);
}

TEST(the_climate_can_follow_the_coast_and_the_ranges) {
    vw_world *world =
        open_json("{'extends':'continents-1','seed':9,'climate':{'moisture_formula':"
                  "'1 - coast_distance / 500 - at(-300, 0, uplift)'},'terrain':{'continents':{'spacing':4096,"
                  "'bank_moisture':0}}}");
    const vw_area area = {-3000, -3000, 60, 60, 100};
    static float wanted[60 * 60];
    vw_columns c = sample_all(world, area);
    OK(vw_sample_formula(world, "max(1 - coast_distance / 500 - at(-300, 0, uplift), -1)", &area, wanted, COUNT(wanted),
                         &error));
    int32_t dry = 0;
    for (size_t at = 0; at < COUNT(wanted); at++) {
        NEAR(c.moisture[at], wanted[at], 1e-6);
        dry += wanted[at] < 0;
    }
    CHECK(dry > 100);
    free_columns(&c);
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(one_island_of_a_given_size_has_rivers_that_reach_the_sea),
               cmocka_unit_test(uplift_raises_the_ranges), cmocka_unit_test(rivers_find_their_way_over_drawn_relief),
               cmocka_unit_test(whatever_is_drawn_the_borders_of_cells_stay_sea),
               cmocka_unit_test(a_formula_knows_how_far_the_sea_is_and_where_its_cell_s_middle_is),
               cmocka_unit_test(the_wind_dries_over_land_and_behind_a_range),
               cmocka_unit_test(a_continent_needs_no_shore_but_its_own), cmocka_unit_test(dry_valleys_can_be_rounded),
               cmocka_unit_test(the_climate_can_follow_the_coast_and_the_ranges));
}
