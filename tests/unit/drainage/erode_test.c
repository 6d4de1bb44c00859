#include "support/drainage.h"
#include "support/heightmaps.h"

enum { SIDE = 128, SAMPLES = SIDE * SIDE };

static vw_erosion usual_erosion(void) {
    vw_erosion erosion = {.size = sizeof erosion};
    OK(vw_erosion_defaults(&erosion, &error));
    return erosion;
}

static double sum_of(const float *values, size_t count) {
    double sum = 0;
    for (size_t at = 0; at < count; at++) sum += values[at];
    return sum;
}

/* Between high walls, water has one way to go, so the implicit scheme can be followed by hand. */
TEST(a_channel_is_cut_by_slope_and_the_root_of_its_area) {
    enum { LENGTH = 20 };
    float heights[3 * LENGTH];
    float after[3 * LENGTH];
    for (int32_t at = 0; at < 3 * LENGTH; at++) heights[at] = at / LENGTH == 1 ? (float)(at % LENGTH * at) : 9999;
    const vw_heightmap map = grid_of(heights, LENGTH, 3);
    const vw_erosion erosion = {.size = sizeof erosion, .steps = 1, .incision = 10};
    OK(vw_heightmap_erode(&map, &erosion, after, COUNT(after), &error));
    double below = 0;
    for (int32_t i = 1; i < LENGTH - 1; i++) {
        const double power = 0.35 * sqrt(LENGTH - 1 - i);
        below = (heights[LENGTH + i] + power * below) / (1 + power);
        NEAR(after[LENGTH + i], below, 1e-3);
    }
}

TEST(a_tower_slumps_to_the_talus_and_loses_nothing) {
    enum { WIDTH = 41, MIDDLE = WIDTH * WIDTH / 2 };
    static float heights[WIDTH * WIDTH];
    heights[MIDDLE] = 1000;
    vw_heightmap map = grid_of(heights, WIDTH, WIDTH);
    map.step = 2;
    const vw_erosion erosion = {.size = sizeof erosion, .steps = 1000, .slumping = 1, .talus = 0.6F};
    OK(vw_heightmap_erode(&map, &erosion, heights, COUNT(heights), &error));
    NEAR(sum_of(heights, COUNT(heights)), 1000, 0.05);
    NEAR(heights[MIDDLE] - heights[MIDDLE + 1], 1.2, 0.01);
    for (size_t at = 1; at < COUNT(heights); at++) BETWEEN(heights[at] - heights[at - 1], -1.21, 1.21);
}

TEST(silt_stays_in_a_closed_basin_unless_there_is_no_deposition) {
    static float heights[SAMPLES];
    static float after[SAMPLES];
    /* A cone in a moat, which the edge holds. */
    for (int32_t j = 0; j < SIDE; j++)
        for (int32_t i = 0; i < SIDE; i++)
            heights[j * SIDE + i] =
                i % (SIDE - 1) && j % (SIDE - 1) ? 90 - 2 * hypotf((float)i - 64, (float)j - 64) : 40;
    const vw_heightmap map = grid_of(heights, SIDE, SIDE);
    vw_erosion erosion = {.size = sizeof erosion, .steps = 5, .incision = 1};
    OK(vw_heightmap_erode(&map, &erosion, after, SAMPLES, &error));
    const double lost = sum_of(heights, SAMPLES) - sum_of(after, SAMPLES);
    erosion.deposition = 1;
    OK(vw_heightmap_erode(&map, &erosion, after, SAMPLES, &error));
    CHECK(lost > 1000);
    BETWEEN(sum_of(heights, SAMPLES) - sum_of(after, SAMPLES), -1, 0.01 * lost);
}

TEST(noise_loses_its_hollows_and_the_maps_add_up) {
    static float maps[4][SAMPLES];
    vw_world *world = open_preset("perlin-1", 5);
    relief land = sample_relief(world, (vw_cell2){0, 0}, SIDE, 12);
    for (int32_t at = 0; at < SAMPLES; at++) land.water[at] = VW_NO_WATER;
    memcpy(maps[3], land.height, sizeof maps[3]);
    hollows before = {0};
    hollows after = {0};
    add_hollows(&land, 0.1F, &before);
    vw_heightmap map = grid_of(land.height, SIDE, SIDE);
    map.step = 12;
    vw_erosion erosion = usual_erosion();
    erosion.capacity = SAMPLES;
    erosion.steps = 150;
    erosion.drained_area = maps[0];
    erosion.wear = maps[1];
    erosion.sediment = maps[2];
    OK(vw_heightmap_erode(&map, &erosion, land.height, SAMPLES, &error));
    add_hollows(&land, 0.1F, &after);
    CHECK(before.hollow > 0.1 * SAMPLES && after.hollow < 0.15 * before.hollow);
    for (int32_t at = 0; at < SAMPLES; at++) {
        CHECK(maps[1][at] >= 0 && maps[2][at] >= 0);
        NEAR(land.height[at], maps[3][at] - maps[1][at] + maps[2][at], 1e-3);
        if (at < SIDE || at % SIDE == 0) CHECK(land.height[at] == maps[3][at]);
    }
    OK(vw_heightmap_drain(&map, &(vw_drainage){sizeof(vw_drainage), SAMPLES, .drained_area = maps[3]}, &error));
    CHECK(same_bytes(maps[0], maps[3], sizeof maps[0]));
    free_relief(&land);
    vw_world_destroy(world);
}

TEST(no_land_sinks_and_the_sea_stays_as_it_is) {
    float *heights = rough_heights(SAMPLES, -30, 50);
    for (int32_t at = 0; at < SAMPLES / 2; at++) heights[at] = fmaxf(heights[at], 7); /* as a survey has the sea */
    static float after[SAMPLES];
    const vw_heightmap map = grid_of(heights, SIDE, SIDE);
    vw_erosion erosion = usual_erosion();
    erosion.sea_level = &(float){7};
    erosion.steps = 20;
    erosion.incision = 100;
    erosion.slumping = erosion.creep = 1;
    OK(vw_heightmap_erode(&map, &erosion, after, SAMPLES, &error));
    for (int32_t at = 0; at < SAMPLES; at++)
        CHECK(heights[at] > 7 ? after[at] >= 7 - 1e-4 && after[at] <= 50 : after[at] == heights[at]);
    CHECK(sum_of(after, SAMPLES) < sum_of(heights, SAMPLES));
    free(heights);
}

static vw_status stop_at_half(void *user, double done) {
    double *last = user;
    CHECK(done > *last && done <= 1);
    *last = done;
    return done < 0.5 ? VW_OK : VW_ERROR_LIMIT;
}

TEST(a_stop_or_a_lack_of_memory_leaves_the_grid_alone) {
    float *heights = rough_heights(SAMPLES, 0, 50);
    float *original = rough_heights(SAMPLES, 0, 50);
    const vw_heightmap map = grid_of(heights, SIDE, SIDE);
    counting_allocator counter;
    double last = 0;
    const vw_erosion erosion = {.size = sizeof erosion,
                                .allocator = &counter.allocator,
                                .progress = stop_at_half,
                                .user = &last,
                                .steps = 4,
                                .incision = 1};
    for (size_t failing = 1; failing <= 2; failing++) {
        start_counting(&counter, failing);
        REFUSED(vw_heightmap_erode(&map, &erosion, heights, SAMPLES, &error), VW_ERROR_MEMORY, "memory");
        CHECK(counter.live_bytes == 0);
    }
    start_counting(&counter, 0);
    REFUSED(vw_heightmap_erode(&map, &erosion, heights, SAMPLES, &error), VW_ERROR_LIMIT, "stopped");
    CHECK(last == 0.5 && counter.live_bytes == 0 && same_bytes(heights, original, SAMPLES * sizeof *heights));
    BETWEEN((double)counter.peak_bytes / SAMPLES, 1, 30.1); /* The leanings are a byte a sample at this size. */
    free(heights);
    free(original);
}

TEST(the_smallest_grids_are_eroded_too) {
    float heights[] = {0, 0, 0, 0, 9, 0, 0, 0, 0};
    const vw_erosion erosion = usual_erosion();
    for (int32_t width = 1; width <= 3; width++) {
        const vw_heightmap map = grid_of(heights, width, 9 / width);
        OK(vw_heightmap_erode(&map, &erosion, heights, 9, &error));
        CHECK(width == 3 ? heights[4] < 1 : heights[4] == 9);
    }
}

int main(void) {
    return RUN(cmocka_unit_test(a_channel_is_cut_by_slope_and_the_root_of_its_area),
               cmocka_unit_test(a_tower_slumps_to_the_talus_and_loses_nothing),
               cmocka_unit_test(silt_stays_in_a_closed_basin_unless_there_is_no_deposition),
               cmocka_unit_test(noise_loses_its_hollows_and_the_maps_add_up),
               cmocka_unit_test(no_land_sinks_and_the_sea_stays_as_it_is),
               cmocka_unit_test(a_stop_or_a_lack_of_memory_leaves_the_grid_alone),
               cmocka_unit_test(the_smallest_grids_are_eroded_too));
}
