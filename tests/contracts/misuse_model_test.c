/* Models, called wrongly and starved of memory. */
#include "support/misuse.h"
#include "support/models.h"

static const char vox[] = "VOX \x96\0\0\0MAIN\0\0\0\0\x2C\0\0\0SIZE\x0C\0\0\0\0\0\0\0\1\0\0\0\1\0\0\0\1\0\0\0"
                          "XYZI\x08\0\0\0\0\0\0\0\1\0\0\0\0\0\0\1";

TEST(each_argument) {
#define LOAD OPTIONAL(&((vw_load_options){SIZE(vw_load_options), NULL, OPTIONAL(draft.report)}))
    static const uint16_t cells[1 << 12];
    vw_model *model = row_of((const char *const[]){"stone"}, 1);
    MISUSE(vw_model_create(NEEDED(&((vw_model_arrays){SIZE(vw_model_arrays),
                                                      NULL,
                                                      NEEDED(cells),
                                                      NEEDED(((const char *const[]){TEXT("a")})),
                                                      TEXT("/a"),
                                                      {INT(1), INT(1), INT(1)},
                                                      1})),
                           NEEDED(&made.model), err));
    MISUSE_PLAIN(vw_model_destroy(NULL));
    MISUSE(vw_model_describe(NEEDED(model), INFO(vw_model_info), err));
    MISUSE(vw_definition_attach_model(NEEDED(draft.definition), TEXT("a"), OPTIONAL(model), err));
    MISUSE_PLAIN(vw_definition_model(NEEDED(draft.definition), TEXT("a")));
    char path[1024];
    (void)snprintf(path, sizeof path, "%s", scratch_file("a.vox"));
    write_file(path, vox, sizeof vox - 1);
    MISUSE(vw_model_load(TEXT(path), LOAD, NEEDED(&made.model), err));
    MISUSE(vw_model_parse(TEXT("a.vox"), NEEDED(vox), LENGTH(sizeof vox - 1), LOAD, NEEDED(&made.model), err));
    vw_model_destroy(model);
}

/* Fails each of the work's allocations in turn. */
static void starve(vw_status (*work)(const vw_allocator *allocator, const char *text), const char *text) {
    for (size_t failure = 1;; failure++) {
        counting_allocator counter;
        start_counting(&counter, failure);
        const vw_status status = work(&counter.allocator, text);
        assert_int_equal(counter.live_bytes, 0);
        assert_int_equal(status, counter.calls < failure ? VW_OK : VW_ERROR_MEMORY);
        if (status == VW_OK) return;
    }
}

static vw_status load(const vw_allocator *allocator, const char *path) {
    vw_model *model = NULL;
    const vw_status status =
        vw_model_load(path, &(vw_load_options){sizeof(vw_load_options), allocator, NULL}, &model, &error);
    vw_model_destroy(model);
    return status;
}

TEST(each_reader_survives_each_failed_allocation) {
    static const char *const files[] = {"models/mmmm_tree1.vox", "models/settlements_church.mts",
                                        "models/worldedit_cube_v3.schem", "models/run_down_house.nbt"};
    for (size_t i = 0; i < COUNT(files); i++) starve(load, shared_file(files[i]));
}

static vw_status create_and_list(const vw_allocator *allocator, const char *json) {
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    vw_tree trees[64];
    OK(parse_json(json, &definition));
    vw_status status = vw_world_create(definition, &(vw_world_options){sizeof(vw_world_options), allocator, 0, 1 << 20},
                                       &world, &error);
    if (status == VW_OK)
        status = vw_list_trees(world, &(vw_box){0, 0, 0, 24, 200, 24, 1, 1}, trees, COUNT(trees), &count, &error);
    CHECK(status != VW_OK || count > 0);
    vw_world_destroy(world);
    vw_definition_destroy(definition);
    return status;
}

TEST(a_world_of_models_survives_each_failed_allocation) {
    starve(create_and_list, MODEL_WORLD("") "'forest':{'density':[[0,1],[1,1]]},'models':[{'name':'m','layers':'##','"
                                            "legend':[{'from':'#','material':'bark'}]}]," KIND_OF("'m'") "}");
}

int main(void) {
    return RUN(cmocka_unit_test(each_argument), cmocka_unit_test(each_reader_survives_each_failed_allocation),
               cmocka_unit_test(a_world_of_models_survives_each_failed_allocation));
}
