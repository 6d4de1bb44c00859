/* Models, their layers and their legends. A kind of tree shows what a model has become. */
#include "support/models.h"

#define LEGEND                                                                                                         \
    "'legend':[{'from':'#','material':'bark'},{'from':'o','material':'needles'},{'from':'~','material':'water'}]"

static vw_status try_model(const char *keys, bool is_a_tree, vw_world **world) {
    char json[8192];
    (void)snprintf(json, sizeof json, MODEL_WORLD("") "'models':[{'name':'m',%s}]%s}", keys,
                   is_a_tree ? "," KIND_OF("'m'") : "");
    return try_world(json, world);
}

static vw_status judge(const char *keys) {
    vw_world *world = NULL;
    const vw_status status = try_model(keys, false, &world);
    vw_world_destroy(world);
    return status;
}

static const char *picture_of(const char *keys, uint16_t look) {
    vw_world *world = NULL;
    OK(try_model(keys, true, &world));
    const char *picture = picture_of_look(world, look);
    vw_world_destroy(world);
    return picture;
}

TEST(rows_run_east_then_south_then_up_however_they_are_typed) {
    static const char *const spellings[] = {
        "'layers':['##.','#_.','','ooo','..o']," LEGEND,
        "'layers':'##.\\r\\n#_.\\r\\n\\r\\nooo\\r\\n..o\\r\\n'," LEGEND,
        "'layers':'##.\\r#_.\\r\\rooo\\r..o'," LEGEND,
        "'layers':['','  ##.  ','\\t#_.',' ','','  ooo','  ..o ','']," LEGEND,
        "'layers':['██.','█_.','','🌲️🌲️e\u0301','..🌲️'],'legend':[{'from':'█','material':'bark'}"
        ","
        "{'from':'🌲️','material':'needles'},{'from':'e\u0301','material':'needles'}]",
        "'layers':['[[.','[_.','','***','..*'],'legend':[{'from':'*','material':'needles'},{'from':'[','material':'"
        "bark'}]"};
    for (size_t i = 0; i < COUNT(spellings); i++) assert_string_equal(picture_of(spellings[i], 0), "44./4..|555/..5");
}

TEST(layers_that_could_mean_two_things_are_refused) {
    REFUSED(judge("'layers':['###','##']," LEGEND), VW_ERROR_FORMAT, "models.m.layers", "line 2 has 2 cells", "has 3");
    REFUSED(judge("'layers':['#','#','','#']," LEGEND), VW_ERROR_FORMAT, "starts on line 4 has 1 rows", "has 2");
    REFUSED(judge("'layers':['###','# #']," LEGEND), VW_ERROR_FORMAT, "line 2 has a space");
    REFUSED(judge("'layers':[' ','']"), VW_ERROR_INVALID, "has no rows");
    REFUSED(judge("'sink':0"), VW_ERROR_INVALID, "models.m", "neither");
    REFUSED(judge("'layers':'#','file':'a.vox'"), VW_ERROR_INVALID, "models.m", "both");
    REFUSED(judge("'layers':'a#b'," LEGEND), VW_ERROR_UNKNOWN, "models.m.legend", "\"a\", \"b\"");
    REFUSED(judge("'layers':'#','legend':[{'from':'.','material':'bark'}]"), VW_ERROR_INVALID, "legend.0.from");
    REFUSED(judge("'layers':'#','legend':[{'from':'#','material':'bark'},{'from':'#','material':'stone'}]"),
            VW_ERROR_INVALID, "legend.1.from", "\"bark\" already");
    REFUSED(judge("'layers':'#','nearest_color':true," LEGEND), VW_ERROR_INVALID, "no effect");
}

TEST(connectors_markers_and_the_sink_lie_within_the_model) {
#define HUT "'layers':['##','##','##','','##','#_','##']," LEGEND
    OK(judge(HUT ",'sink':1,'connectors':[{'at':[1,1,2],'models':['m'],'opening':[1,2]}],'markers':[{'name':'a','at':["
                 "0,0,0]}]"));
    REFUSED(judge(HUT ",'sink':2"), VW_ERROR_RANGE, "models.m.sink", "height, 2");
    REFUSED(judge(HUT ",'connectors':[{}]"), VW_ERROR_RANGE, "connectors.0.at", "must be set");
    REFUSED(judge(HUT ",'connectors':[{'at':[2,0,0]}]"), VW_ERROR_RANGE, "connectors.0.at", "to 1, 1, 2");
    REFUSED(judge(HUT ",'connectors':[{'at':[0.5,0,0]}]"), VW_ERROR_RANGE, "connectors.0.at");
    REFUSED(judge(HUT ",'connectors':[{'at':[0,0,0],'opening':[1,0]}]"), VW_ERROR_RANGE, "connectors.0.opening");
    REFUSED(judge(HUT ",'connectors':[{'at':[0,0,0],'models':['mm']}]"), VW_ERROR_UNKNOWN, "not among the models");
    REFUSED(judge(HUT ",'markers':[{'name':'a','at':[0,0,3]}]"), VW_ERROR_RANGE, "markers.0.at");
    REFUSED(judge(HUT ",'markers':[{'at':[0,0,0]}]"), VW_ERROR_INVALID, "markers.0.name");
}

TEST(a_liquid_must_be_held) {
    OK(judge("'layers':['...','.#.','...','','.#.','#~#','.#.']," LEGEND));
    OK(judge("'layers':['~~','','#.'],'sink':1," LEGEND));
    REFUSED(judge("'layers':['~~','','#.']," LEGEND), VW_ERROR_INVALID, "0, 0, 0", "to the north");
    REFUSED(judge("'layers':['.#.','#~o','.#.']," LEGEND), VW_ERROR_INVALID, "1, 0, 1", "to the east");
    REFUSED(judge("'layers':['~_','','#.'],'sink':1," LEGEND), VW_ERROR_INVALID, "to the east");
    REFUSED(judge("'layers':['.~','','#.'],'sink':1,'clears':true," LEGEND), VW_ERROR_INVALID, "to the west");
    REFUSED(judge("'layers':['...','...','...','','.#.','#~#','.#.']," LEGEND), VW_ERROR_INVALID, "1, 1, 1", "below");
}

TEST(a_pose_turns_the_cells_and_their_materials_together) {
    /* Stairs that face east, at the east end of a log along x. */
#define BENT(stairs)                                                                                                   \
    "'layers':['ab','#.'],'legend':[{'from':'#','material':'bark'},{'from':'a','material':'log_x'},{'from':'b','"      \
    "material':'" stairs "'}]"
    static const char *const poses[] = {"6f/4.", "47/.g", ".4/h6", "e./74", "h6/.4", ".e/47", "4./6f", "74/g."};
    static const char *const unmirrored[] = {"6b/4.", "47/.c", ".4/d6", "a./74"};
    for (uint16_t pose = 0; pose < 8; pose++) {
        assert_string_equal(picture_of(BENT("e2"), pose), poses[pose]);
        assert_string_equal(picture_of(BENT("e"), pose), unmirrored[pose % 4]);
    }
    assert_string_equal(picture_of(BENT("log_z"), 4), "76/.4");
}

TEST(turns_and_mirrorings_must_lead_back) {
    vw_world *world = NULL;
#define WITH_MATERIALS(list) try_world("{'extends':'overworld-1','materials':[" list "]}", &world)
    REFUSED(WITH_MATERIALS("{'name':'wood','turned':'stone'}"), VW_ERROR_INVALID, "materials.wood.turned",
            "four turns");
    REFUSED(WITH_MATERIALS("{'name':'wood','mirrored':'stone'}"), VW_ERROR_INVALID, "materials.wood.mirrored");
    REFUSED(WITH_MATERIALS("{'name':'wood','turned':'water'},{'name':'water','turned':'wood'}"), VW_ERROR_INVALID,
            "needs a");
    world = open_json(MODEL_WORLD("") "'models':[]}");
    vw_material east = {.size = sizeof east}, stone = east;
    OK(vw_material_describe(world, STAIRS + 5, &east, &error));
    OK(vw_material_describe(world, STONE, &stone, &error));
    CHECK(east.turned == STAIRS + 6 && east.mirrored == STAIRS + 7 && stone.turned == STONE && stone.mirrored == STONE);
    vw_world_destroy(world);
}

static vw_definition *with_names(const char *keys, const char *const *names, uint32_t count) {
    char json[8192];
    vw_definition *definition = NULL;
    (void)snprintf(json, sizeof json, MODEL_WORLD("") "'models':[{'name':'m','file':'f',%s}]," KIND_OF("'m'") "}",
                   keys);
    OK(parse_json(json, &definition));
    vw_model *model = row_of(names, count);
    OK(vw_definition_attach_model(definition, "f", model, &error));
    vw_model_destroy(model);
    return definition;
}

static vw_status map_names(const char *keys, const char *const *names, uint32_t count, const char *wanted) {
    vw_definition *definition = with_names(keys, names, count);
    vw_world *world = NULL;
    const vw_status status = vw_world_create(definition, NULL, &world, &error);
    vw_definition_destroy(definition);
    if (world) assert_string_equal(picture_of_look(world, 0), wanted);
    vw_world_destroy(world);
    return status;
}
#define MAP(keys, wanted, ...)                                                                                         \
    map_names(keys, (const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})), wanted)

TEST(the_most_specific_line_of_a_legend_wins) {
    OK(MAP("'legend':[{'from':'*','material':'stone'},{'from':'*_log','material':'soil'},{'from':'oak_log','material':'"
           "bark'},"
           "{'from':'mod:oak_log','material':'needles'},{'from':'*_log[axis=x]','material':'log_x'},"
           "{'from':'oak_log[wet=true, axis=x]','material':'log_z'},{'from':'fern'}]",
           "1345667.1.3", "mc:dirt", "mc:ash_log[axis=y]", "mc:oak_log[axis=y]", "mod:oak_log", "mc:ash_log[axis=x]",
           "mc:oak_log[axis=x,wet=false]", "mc:oak_log[axis=x,old=1,wet=true]", "mc:fern", "mc:oak_logs", "air",
           "soil"));
    REFUSED(MAP("'legend':[{'from':'a[axis]'}]", "", "a"), VW_ERROR_FORMAT, "legend.0.from", "properties");
    REFUSED(MAP("'legend':[{'from':'a[axis=x'}]", "", "a"), VW_ERROR_FORMAT, "legend.0.from");
}

TEST(colors_match_in_any_case_and_by_nearness_only_when_asked) {
#define RED "'legend':[{'from':'#FF00aa','material':'log_x'}]"
    REFUSED(MAP(RED, "", "#ff00aa", "#0000fe"), VW_ERROR_UNKNOWN, "for \"#0000fe\"");
    /* Water is the nearest to that blue, but is no solid; and of all the grays, stone has the lowest id. */
    OK(MAP(RED ",'nearest_color':true", "6541", "#ff00aa", "#0000fe", "#a02020", "#777777"));
}

TEST(every_name_without_a_material_is_listed) {
    enum { NAMES = 200 };
    REFUSED(MAP("'sink':0", "", "mc:stone", "log", "log2", "log[a=b]", "log[a=c]", "bark"), VW_ERROR_UNKNOWN,
            "has no material for \"log\", \"log2\", \"mc:stone\"");
    char texts[NAMES][32];
    const char *names[NAMES];
    for (int i = 0; i < NAMES; i++) {
        (void)snprintf(texts[i], sizeof texts[i], "mod:block_%03d", i);
        names[i] = texts[i];
    }
    REFUSED(map_names("'sink':0", names, NAMES, ""), VW_ERROR_UNKNOWN, "mod:block_000",
            " more; `voxworld model` lists");
}

TEST(a_model_is_its_cells_however_their_names_are_numbered) {
    vw_model *plain = row_of((const char *const[]){"b", "", "a", "b"}, 4),
             *other = row_of((const char *const[]){"b", "", "b", "a"}, 4), *shuffled = NULL;
    vw_model_arrays arrays = {
        sizeof arrays, NULL, (const uint16_t[]){3, 2, 1, 3}, (const char *const[]){"unused", "a", "", "b"}, NULL,
        {4, 1, 1},     4};
    OK(vw_model_create(&arrays, &shuffled, &error));
    const vw_model_info info = info_of(shuffled);
    CHECK(info.name_count == 3 && !*info.names[0] && *info.names[1] == 'a' && *info.names[2] == 'b');
    assert_memory_equal(info.counts, ((uint32_t[]){1, 1, 2}), 3 * sizeof(uint32_t));
    assert_string_equal(info.digest, info_of(plain).digest);
    assert_string_not_equal(info.digest, info_of(other).digest);
    vw_model_destroy(shuffled);
    arrays.extent = (vw_cell3){1, 1, 4};
    OK(vw_model_create(&arrays, &shuffled, &error));
    assert_string_not_equal(info_of(shuffled).digest, info_of(plain).digest);
    vw_model_destroy(shuffled);
    arrays.name_count = 3;
    REFUSED(vw_model_create(&arrays, &shuffled, &error), VW_ERROR_RANGE, "cell 0 is 3");
    arrays.extent = (vw_cell3){1024, 1024, 17};
    REFUSED(vw_model_create(&arrays, &shuffled, &error), VW_ERROR_LIMIT, "arrays.extent");
    vw_model_destroy(plain);
    vw_model_destroy(other);
}

static uint64_t fingerprint_of(vw_definition *definition) {
    uint64_t fingerprint = 0;
    OK(vw_definition_fingerprint(definition, &fingerprint, &error));
    return fingerprint;
}

TEST(the_fingerprint_and_the_digest_cover_the_cells) {
    vw_definition *definition = with_names("'sink':0", (const char *const[]){"bark", "stone"}, 2);
    vw_model *changed = row_of((const char *const[]){"stone", "bark"}, 2);
    vw_world *world = NULL;
    const uint64_t first = fingerprint_of(definition);
    OK(vw_definition_set_text(definition, "models.m.digest", info_of(vw_definition_model(definition, "f")).digest,
                              &error));
    OK(vw_definition_attach_model(definition, "f", NULL, &error));
    CHECK(fingerprint_of(definition) == first);
    REFUSED(vw_world_create(definition, NULL, &world, &error), VW_ERROR_UNKNOWN, "models.m.file",
            "no model is attached");
    OK(vw_definition_attach_model(definition, "f", changed, &error));
    CHECK(fingerprint_of(definition) != first);
    REFUSED(vw_world_create(definition, NULL, &world, &error), VW_ERROR_MISMATCH, "models.m.digest", "has changed");
    vw_model_destroy(changed);
    vw_definition_destroy(definition);
}

int main(void) {
    return RUN(cmocka_unit_test(rows_run_east_then_south_then_up_however_they_are_typed),
               cmocka_unit_test(layers_that_could_mean_two_things_are_refused),
               cmocka_unit_test(connectors_markers_and_the_sink_lie_within_the_model),
               cmocka_unit_test(a_liquid_must_be_held),
               cmocka_unit_test(a_pose_turns_the_cells_and_their_materials_together),
               cmocka_unit_test(turns_and_mirrorings_must_lead_back),
               cmocka_unit_test(the_most_specific_line_of_a_legend_wins),
               cmocka_unit_test(colors_match_in_any_case_and_by_nearness_only_when_asked),
               cmocka_unit_test(every_name_without_a_material_is_listed),
               cmocka_unit_test(a_model_is_its_cells_however_their_names_are_numbered),
               cmocka_unit_test(the_fingerprint_and_the_digest_cover_the_cells));
}
