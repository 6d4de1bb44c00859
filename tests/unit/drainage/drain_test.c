/* vw_heightmap_drain() against its definition, worked out the slow way. */
#include "support/heightmaps.h"

static const int32_t east[] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int32_t south[] = {0, 1, 1, 1, 0, -1, -1, -1};

static bool is_outlet(const vw_heightmap *map, const float *sea, int32_t at) {
    const int32_t i = at % map->width;
    const int32_t j = at / map->width;
    return !i || !j || i == map->width - 1 || j == map->depth - 1 || (sea && map->heights[at] <= *sea);
}

/* Floods all, and lets water off until none can go (Planchon and Darboux, 2002). */
static float *fill_slowly(const vw_heightmap *map, const float *sea) {
    const int32_t count = map->width * map->depth;
    float *filled = allocate((size_t)count, sizeof *filled);
    for (int32_t at = 0; at < count; at++) filled[at] = is_outlet(map, sea, at) ? map->heights[at] : INFINITY;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t at = 0; at < count; at++)
            for (int n = 0; n < 8 && !is_outlet(map, sea, at); n++) {
                const float level = fmaxf(map->heights[at], filled[at + south[n] * map->width + east[n]]);
                has_changed |= level < filled[at];
                filled[at] = fminf(filled[at], level);
            }
    }
    return filled;
}

static int32_t receiver_of(const vw_heightmap *map, const uint8_t *directions, int32_t at) {
    CHECK(__builtin_popcount(directions[at]) == 1);
    const int n = __builtin_ctz(directions[at]);
    return at + south[n] * map->width + east[n];
}

static double slope_to(const vw_heightmap *map, int32_t at, int n) {
    return ((double)map->heights[at] - map->heights[at + south[n] * map->width + east[n]]) / hypot(east[n], south[n]);
}

/* Only a way out of a hollow, or across level ground, need not be the steepest. */
static void check_steepness(const vw_heightmap *map, const vw_drainage *found, int32_t at) {
    int steepest = 0;
    for (int n = 1; n < 8; n++)
        if (slope_to(map, at, n) > slope_to(map, at, steepest)) steepest = n;
    const int32_t lowest = at + south[steepest] * map->width + east[steepest];
    if (found->filled[lowest] < found->filled[at])
        CHECK(slope_to(map, at, __builtin_ctz(found->direction[at])) > 0.9999 * slope_to(map, at, steepest));
}

static void check_drainage(vw_heightmap map, const float *sea, bool has_ties) {
    const size_t count = (size_t)map.width * (size_t)map.depth;
    map.step = 3;
    const vw_drainage found = {
        sizeof found,       count, NULL, allocate(count, 4), allocate(count, 1), allocate(count, 4),
        allocate(count, 4), sea,   0};
    OK(vw_heightmap_drain(&map, &found, &error));
    float *filled = fill_slowly(&map, sea);
    float *areas = allocate(count, sizeof *areas);
    CHECK(same_bytes(filled, found.filled, count * sizeof *filled));
    for (int32_t source = 0; source < (int32_t)count; source++) {
        int32_t at = source;
        for (size_t steps = 0; !is_outlet(&map, sea, at); steps++) {
            const int32_t below = receiver_of(&map, found.direction, at);
            CHECK(steps < count && filled[below] <= filled[at]);
            areas[at] += 9;
            at = below;
        }
        areas[at] += 9;
        CHECK(found.direction[at] == VW_DIRECTION_OUTLET && found.basin[source] == (uint32_t)at);
        if (at != source && !has_ties) check_steepness(&map, &found, source);
    }
    CHECK(same_bytes(areas, found.drained_area, count * sizeof *areas));
    void *const arrays[] = {filled, areas, found.filled, found.direction, found.drained_area, found.basin};
    for (size_t k = 0; k < COUNT(arrays); k++) free(arrays[k]);
}

static void check_rough_grids(void) {
    static const int32_t sizes[][2] = {{1, 1}, {1, 9}, {9, 2}, {3, 3}, {17, 5}, {18, 31}, {19, 4}, {131, 77}};
    for (size_t k = 0; k < COUNT(sizes); k++) {
        const size_t count = (size_t)sizes[k][0] * (size_t)sizes[k][1];
        float *heights = rough_heights(count, -40, 60);
        const vw_heightmap map = grid_of(heights, sizes[k][0], sizes[k][1]);
        check_drainage(map, NULL, false);
        check_drainage(map, &(float){-37}, false);
        for (size_t at = 0; at < count; at++) heights[at] = floorf(heights[at] / 30) + 0.0F;
        check_drainage(map, NULL, true);
        memset(heights, 0, count * sizeof *heights);
        check_drainage(map, NULL, true);
        check_drainage(map, &(float){0}, true);
        free(heights);
    }
}

TEST(rough_terraced_and_level_grids_drain_as_defined) { on_each_instruction_set(check_rough_grids); }

TEST(so_does_real_ground) {
    vw_image *image = NULL;
    vw_image_info info = {.size = sizeof info};
    OK(vw_image_load(shared_file("elevation/grand_canyon_terrarium.png"), NULL, &image, &error));
    OK(vw_image_describe(image, &info, &error));
    check_drainage(grid_of(info.samples, info.width, info.depth), NULL, true);
    vw_image_destroy(image);
}

TEST(bad_requests_are_refused_and_memory_is_as_stated) {
    enum { SIDE = 400, SAMPLES = SIDE * SIDE };
    float *heights = rough_heights(SAMPLES, 0, 9);
    float *out = allocate(SAMPLES + 1, sizeof *out);
    const vw_heightmap map = grid_of(heights, SIDE, SIDE);
    counting_allocator counter;
    vw_drainage wanted = {sizeof wanted, SAMPLES, &counter.allocator, .direction = (uint8_t *)out};
    start_counting(&counter, 0);
    OK(vw_heightmap_drain(&map, &wanted, &error));
    BETWEEN((double)counter.peak_bytes / SAMPLES, 1, 25.2);
    CHECK(counter.live_bytes == 0);
    start_counting(&counter, 1);
    REFUSED(vw_heightmap_drain(&map, &wanted, &error), VW_ERROR_MEMORY, "memory");
    wanted.filled = out + 1;
    REFUSED(vw_heightmap_drain(&map, &wanted, &error), VW_ERROR_ARGUMENT, "direction", "overlaps drainage.filled");
    wanted.filled = heights;
    REFUSED(vw_heightmap_drain(&map, &wanted, &error), VW_ERROR_ARGUMENT, "overlaps map.heights");
    wanted.filled = NULL;
    heights[SIDE + 2] = NAN;
    REFUSED(vw_heightmap_drain(&map, &wanted, &error), VW_ERROR_RANGE, "row 1, column 2 is a void");
    free(heights);
    free(out);
}

int main(void) {
    return RUN(cmocka_unit_test(rough_terraced_and_level_grids_drain_as_defined), cmocka_unit_test(so_does_real_ground),
               cmocka_unit_test(bad_requests_are_refused_and_memory_is_as_stated));
}
