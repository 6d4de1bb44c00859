/* Plans are shared between threads, and forgotten when the cache is full. Neither changes a block. */
#include "support/scenes.h"

#include <pthread.h>

enum { THREADS = 4, CHUNKS = 10, SIDE = 16, HEIGHT = 32, CHUNK = SIDE * HEIGHT * SIDE, SMALL_CACHE = 250000 };

typedef struct job {
    const vw_world *world;
    vw_cell3 center;
    int32_t first;
    int failures;
    uint16_t ids[CHUNKS][CHUNK];
} job;

/* A row of chunks through a village and out of it, from a different one on each thread. */
static void *work(void *argument) {
    job *j = argument;
    for (int32_t n = 0; n < CHUNKS; n++) {
        const int32_t chunk = (j->first + 3 * n) % CHUNKS;
        const vw_box box = {j->center.x + (chunk - 2) * SIDE, j->center.y - 12, j->center.z, SIDE, HEIGHT, SIDE, 1, 1};
        const vw_blocks blocks = {.size = sizeof blocks, .capacity = CHUNK, .ids = j->ids[chunk]};
        j->failures += vw_fill_blocks(j->world, &box, &blocks, NULL) != VW_OK;
    }
    return NULL;
}

static vw_world *open_with_cache(size_t bytes, const vw_allocator *allocator) {
    vw_definition *definition = define_villages(ON_CONTINENTS, 42);
    vw_world *world = NULL;
    OK(vw_definition_set_text(definition, "terrain.landform", "fractal", &error));
    OK(vw_definition_set_number(definition, "roads.max_distance", 500, &error));
    OK(vw_world_create(
        definition, &(vw_world_options){.size = sizeof(vw_world_options), .allocator = allocator, .cache_bytes = bytes},
        &world, &error));
    vw_definition_destroy(definition);
    return world;
}

static size_t count_allocations(job *j, size_t cache_bytes) {
    counting_allocator counter;
    start_counting(&counter, 0);
    vw_world *world = open_with_cache(cache_bytes, &counter.allocator);
    j->world = world;
    work(j);
    vw_world_destroy(world);
    return counter.calls;
}

TEST(threads_and_a_small_cache_change_no_block) {
    static job alone, together[THREADS];
    vw_world *world = open_with_cache(0, NULL);
    vw_structure village;
    OK(vw_locate_structure(world, 0, NULL, &village, &error));
    vw_world_destroy(world);
    alone.center = village.center;
    const size_t with_forgetting = count_allocations(&alone, SMALL_CACHE);
    CHECK(with_forgetting > count_allocations(&alone, 0));
    for (size_t bytes = 0; bytes <= SMALL_CACHE; bytes += SMALL_CACHE) {
        pthread_t threads[THREADS];
        world = open_with_cache(bytes, NULL);
        for (int32_t t = 0; t < THREADS; t++) {
            together[t] = (job){world, village.center, .first = 2 * t};
            CHECK(pthread_create(&threads[t], NULL, work, &together[t]) == 0);
        }
        for (int t = 0; t < THREADS; t++) CHECK(pthread_join(threads[t], NULL) == 0);
        for (int t = 0; t < THREADS; t++) {
            CHECK(!alone.failures && !together[t].failures);
            assert_memory_equal(alone.ids, together[t].ids, sizeof alone.ids);
        }
        vw_world_destroy(world);
    }
}

int main(void) { return RUN(cmocka_unit_test(threads_and_a_small_cache_change_no_block)); }
