/* The shares of a raster or a model, from many threads at once. */
#include "support/heightmaps.h"
#include <pthread.h>

static void *clone_often(void *definition) {
    for (int i = 0; i < 200; i++) {
        vw_definition *clone = NULL;
        if (vw_definition_clone(definition, NULL, &clone, NULL) != VW_OK) return NULL;
        vw_definition_destroy(clone);
    }
    return definition;
}

static void note_release(void *is_released) { *(bool *)is_released = true; }

TEST(a_raster_lasts_until_its_last_reference_on_any_thread) {
    const float height = 70;
    bool is_released = false;
    const vw_raster_options options = {.size = sizeof options,
                                       .samples = &height,
                                       .release = note_release,
                                       .user = &is_released,
                                       .width = 1,
                                       .depth = 1};
    vw_raster *raster = NULL;
    vw_definition *definition = NULL;
    pthread_t threads[8];
    OK(vw_raster_create(&options, &raster, &error));
    OK(vw_definition_create(NULL, NULL, &definition, &error));
    OK(vw_definition_attach(definition, "a", raster, &error));
    for (size_t i = 0; i < COUNT(threads); i++) CHECK(pthread_create(&threads[i], NULL, clone_often, definition) == 0);
    vw_raster_destroy(raster);
    for (size_t i = 0; i < COUNT(threads); i++) {
        void *result = NULL;
        CHECK(pthread_join(threads[i], &result) == 0 && result);
    }
    CHECK(!is_released);
    vw_definition_destroy(definition);
    CHECK(is_released);
}

enum { SIDE = 16, HEIGHT = 24, VOLUME = SIDE * HEIGHT * SIDE };

typedef struct planting {
    vw_definition *definition;
    vw_status status;
    uint16_t ids[VOLUME];
} planting;

/* Its definition is its own, but the models and images are everyone's, and the last thread frees them. */
static void *plant(void *argument) {
    planting *p = argument;
    vw_world *world = NULL;
    const vw_blocks blocks = {.size = sizeof blocks, .capacity = VOLUME, .ids = p->ids};
    p->status = vw_world_create(p->definition, NULL, &world, NULL);
    vw_definition_destroy(p->definition);
    if (p->status == VW_OK)
        p->status = vw_fill_blocks(world, &(vw_box){900, 76, 0, SIDE, HEIGHT, SIDE, 1, 1}, &blocks, NULL);
    vw_world_destroy(world);
    return NULL;
}

TEST(worlds_on_many_threads_share_their_models) {
    static planting each[4];
    pthread_t threads[COUNT(each)];
    OK(vw_definition_load(SOURCE_DIR "/tests/releases/1.1/saved/hamlets-written.json", NULL, &each->definition,
                          &error));
    for (size_t i = 1; i < COUNT(each); i++)
        OK(vw_definition_clone(each->definition, NULL, &each[i].definition, &error));
    for (size_t i = 0; i < COUNT(each); i++) CHECK(pthread_create(&threads[i], NULL, plant, &each[i]) == 0);
    for (size_t i = 0; i < COUNT(each); i++) {
        CHECK(pthread_join(threads[i], NULL) == 0 && each[i].status == VW_OK);
        assert_memory_equal(each[i].ids, each->ids, sizeof each->ids);
    }
}

int main(void) {
    return RUN(cmocka_unit_test(a_raster_lasts_until_its_last_reference_on_any_thread),
               cmocka_unit_test(worlds_on_many_threads_share_their_models));
}
