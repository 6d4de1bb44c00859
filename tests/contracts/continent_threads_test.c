/* Threads and the cache of continents. */
#include "support/support.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { THREADS = 8, CELLS = 6, SIDE = 12, SPACING = 2048 };

/* Counts allocations. It can fail one, and hold one back until `is_held` is cleared. */
static atomic_int calls, failing_call, hold_at;
static atomic_bool is_held;

static void *gated_allocate(void *user, size_t bytes) {
    const int call = ++calls;
    (void)user;
    if (call == hold_at)
        for (is_held = true; is_held;) sched_yield();
    return call == failing_call ? NULL : malloc(bytes);
}

static void gated_release(void *user, void *memory) { (void)user, free(memory); }

static vw_world *open_gated(size_t cache_bytes) {
    failing_call = hold_at = 0;
    vw_world *world =
        open_small_continents(&(vw_allocator){sizeof(vw_allocator), gated_allocate, gated_release, NULL}, cache_bytes);
    calls = 0;
    return world;
}

typedef struct visitor {
    const vw_world *world;
    int first, count, failures;
    float heights[CELLS][SIDE * SIDE];
} visitor;

/* Samples the middles of some cells, and tries again after a failure. */
static void *visit(void *argument) {
    visitor *v = argument;
    for (int n = 0; n < v->count; n++) {
        const int cell = (v->first + n) % CELLS;
        const vw_columns out = {.size = sizeof out, .capacity = COUNT(v->heights[0]), .height = v->heights[cell]};
        while (vw_sample_columns(v->world, &(vw_area){cell * SPACING - 60, -60, SIDE, SIDE, 10}, &out, NULL) != VW_OK)
            v->failures++;
    }
    return NULL;
}

static bool saw_the_same(const visitor *a, const visitor *b) {
    for (size_t n = 0; n < CELLS * COUNT(a->heights[0]); n++)
        if (a->heights[n % CELLS][n / CELLS] != b->heights[n % CELLS][n / CELLS]) return false;
    return true;
}

static visitor alone;
static int calls_alone;

/* Returns the failures that the threads met. */
static int crowd_as(const visitor *wanted, vw_world *world, int stagger) {
    static visitor visitors[THREADS];
    pthread_t threads[THREADS];
    int failures = 0;
    for (int t = 0; t < THREADS; t++) {
        visitors[t] = (visitor){.world = world, .first = t * stagger, .count = CELLS};
        CHECK(pthread_create(&threads[t], NULL, visit, &visitors[t]) == 0);
    }
    for (int t = 0; t < THREADS; t++) CHECK(pthread_join(threads[t], NULL) == 0);
    for (int t = 0; t < THREADS; t++) CHECK(saw_the_same(&visitors[t], wanted)), failures += visitors[t].failures;
    vw_world_destroy(world);
    return failures;
}

static int crowd(vw_world *world, int stagger) { return crowd_as(&alone, world, stagger); }

TEST(threads_share_each_solve) { CHECK(crowd(open_gated(0), 0) == 0 && calls == calls_alone); }

TEST(eviction_under_other_threads_changes_no_bit) { CHECK(crowd(open_gated(1), 1) == 0); }

/* A solve that looks into the next cell takes that one's shore from a cache of its own. */
TEST(eviction_of_shores_changes_no_bit) {
    static visitor roomy;
    vw_definition *definition = NULL;
    vw_world *worlds[2];
    OK(parse_json("{'extends':'continents-1','terrain':{'continents':{'spacing':2048,'regularity':1,"
                  "'height_formula':'height + at(2048, 0, coast_distance) / 9'}}}",
                  &definition));
    for (size_t bytes = 0; bytes < COUNT(worlds); bytes++)
        OK(vw_world_create(definition, &(vw_world_options){.size = sizeof(vw_world_options), .cache_bytes = bytes},
                           &worlds[bytes], &error));
    roomy = (visitor){.world = worlds[0], .count = CELLS};
    visit(&roomy);
    CHECK(crowd_as(&roomy, worlds[1], 1) == 0);
    vw_world_destroy(worlds[0]);
    vw_definition_destroy(definition);
}

TEST(a_failed_solve_fails_one_query_and_the_waiters_go_on) {
    vw_world *world = open_gated(0);
    failing_call = 4;
    CHECK(crowd(world, 0) == 1);
}

TEST(a_solve_does_not_hold_up_other_continents) {
    static visitor stalled, other;
    vw_world *world = open_gated(0);
    pthread_t thread;
    stalled = (visitor){.world = world, .count = 1};
    other = (visitor){.world = world, .first = 2, .count = CELLS - 3};
    hold_at = 3;
    CHECK(pthread_create(&thread, NULL, visit, &stalled) == 0);
    while (!is_held) sched_yield();
    visit(&other);
    is_held = false;
    CHECK(pthread_join(thread, NULL) == 0);
    assert_memory_equal(stalled.heights[0], alone.heights[0], sizeof alone.heights[0]);
    assert_memory_equal(other.heights[3], alone.heights[3], sizeof alone.heights[0]);
    vw_world_destroy(world);
}

int main(void) {
    vw_world *world = open_gated(0);
    alone = (visitor){.world = world, .count = CELLS};
    visit(&alone);
    calls_alone = calls;
    vw_world_destroy(world);
    return RUN(cmocka_unit_test(threads_share_each_solve),
               cmocka_unit_test(eviction_under_other_threads_changes_no_bit),
               cmocka_unit_test(eviction_of_shores_changes_no_bit),
               cmocka_unit_test(a_failed_solve_fails_one_query_and_the_waiters_go_on),
               cmocka_unit_test(a_solve_does_not_hold_up_other_continents));
}
