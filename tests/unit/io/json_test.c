#include "support/support.h"

#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

static uint64_t take_fingerprint(vw_definition *definition) {
    uint64_t value = 0;
    OK(vw_definition_fingerprint(definition, &value, &error));
    vw_definition_destroy(definition);
    return value;
}

static uint64_t fingerprint_of(const char *json) {
    vw_definition *definition = NULL;
    OK(parse_json(json, &definition));
    return take_fingerprint(definition);
}

static void round_trip(const char *preset) {
    vw_definition *saved = NULL, *loaded = NULL;
    OK(vw_definition_create(preset, NULL, &saved, &error));
    vw_definition_set_seed(saved, UINT64_MAX - 1);
    OK(vw_definition_set_number(saved, "biomes.desert.relief", 0.1 + 0.2, &error));
    OK(vw_definition_set_numbers(saved, "biomes.desert.color", (double[]){0.1, 0.2, 1.0 / 3}, 3, &error));
    OK(vw_definition_set_text(saved, "biomes.taiga.name", "for\xC3\xAAt \"noire\" \\", &error));
    OK(vw_definition_save(saved, scratch_file("w\xC3\xB6rld.json"), &error));
    OK(vw_definition_load(scratch_file("w\xC3\xB6rld.json"), NULL, &loaded, &error));
    char *text = read_file(scratch_file("w\xC3\xB6rld.json"), NULL);
    CHECK(strstr(text, "\"format_version\": 1") && strstr(text, "\"18446744073709551614\"") &&
          !strstr(text, "extends"));
    CHECK(strstr(text, "\"temperature\": [0.7, 1]") && strstr(text, "\"sea_level\": 62"));
    char *again = allocate(strlen(text) + 1, 1);
    CHECK(vw_definition_to_json(loaded, again, strlen(text), &error) == VW_ERROR_CAPACITY &&
          error.needed == strlen(text) + 1);
    OK(vw_definition_to_json(loaded, again, strlen(text) + 1, &error));
    assert_string_equal(text, again);
    CHECK(take_fingerprint(saved) == take_fingerprint(loaded));
    free(text);
    free(again);
}

TEST(a_saved_definition_reloads_to_the_same_fingerprint) {
    for (size_t p = 0; plain_preset(p); p++) round_trip(plain_preset(p));
}

TEST(a_comma_for_a_decimal_point_changes_nothing) {
    use_decimal_comma();
    round_trip("overworld-1");
    CHECK(setlocale(LC_NUMERIC, "C"));
}

TEST(a_short_file_is_a_whole_world) {
    vw_definition *definition = NULL;
    vw_world *world = NULL;
    vw_biome oasis = {.size = sizeof oasis};
    uint16_t ids[11];
    OK(vw_definition_load(SOURCE_DIR "/examples/oasis.json", NULL, &definition, &error));
    OK(vw_world_create(definition, NULL, &world, &error));
    OK(vw_biome_ids(world, ids, COUNT(ids), NULL, &error));
    OK(vw_biome_describe(world, biome_id(world, "oasis"), &oasis, &error));
    CHECK(ids[3] == oasis.id && ids[4] == biome_id(world, "desert"));
    assert_string_equal(oasis.ambience_bed, "jungle");
    vw_definition_destroy(definition);
    vw_world_destroy(world);
}

TEST(files_as_people_save_them_just_work) {
    const char *plain =
        "{\"extends\": \"perlin-1\", \"seed\": \"\xF0\x9F\x8C\x8D\", \"climate\": {\"altitude_cooling\": 1.0}}";
    const uint64_t wanted = fingerprint_of(plain);
    CHECK(wanted ==
          fingerprint_of("\xEF\xBB\xBF{\r\n'climate': {'altitude_cooling': 1},\r\n'seed': '\\ud83c\\udf0d',\r\n"
                         "'$schema': 'x', 'format_version': 1.0, 'extends': 'perlin-1'}\r\n"));
    static const uint16_t wide[] =
        u"\uFEFF{\"extends\": \"perlin-1\", \"seed\": \"\U0001F30D\", \"climate\": {\"altitude_cooling\": 1e0}}";
    for (int variant = 0; variant < 2; variant++) {
        char bytes[sizeof wide];
        vw_definition *definition = NULL;
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(wide[i / 2] >> (i % 2 == (size_t)variant % 2 ? 8 : 0));
        REFUSED(vw_definition_parse(bytes + 2, sizeof bytes - 4, NULL, &definition, &error), VW_ERROR_FORMAT,
                "byte-order mark");
        REFUSED(vw_definition_parse(bytes, sizeof bytes - 3, NULL, &definition, &error), VW_ERROR_FORMAT, "UTF-16");
        OK(vw_definition_parse(bytes, sizeof bytes - 2, NULL, &definition, &error));
        CHECK(take_fingerprint(definition) == wanted);
    }
    const uint64_t last = fingerprint_of("{'seed': -1}");
    CHECK(last == fingerprint_of("{'seed': 18446744073709551615}") &&
          last == fingerprint_of("{'seed': '18446744073709551615'}"));
    CHECK(last == fingerprint_of("{'seed': -1.0}") && last != fingerprint_of("{'seed': 1}"));
}

TEST(a_bad_file_gets_its_cause_and_its_place) {
    vw_definition *d = NULL;
    CHECK(parse_json("{\n  'seed': 1,\n  'extends' 'perlin-1'\n}", &d) == VW_ERROR_FORMAT && error.line == 3 &&
          error.column >= 13);
    REFUSED(parse_json("{'seed': 1,}", &d), VW_ERROR_FORMAT, "line 1, column 12", "no comma after the last");
    REFUSED(parse_json("{'seed': 1, 'seed': 2}", &d), VW_ERROR_FORMAT, "duplicate");
    REFUSED(parse_json(" \n", &d), VW_ERROR_FORMAT, "empty");
    REFUSED(parse_json("[]", &d), VW_ERROR_FORMAT, "not an array");
    REFUSED(parse_json("{'novelty': 1, 'format_version': 2}", &d), VW_ERROR_VERSION, "newer");
    REFUSED(parse_json("{'formulas': [{'name': 'a', 'formula': 1}]}", &d), VW_ERROR_UNKNOWN,
            "nothing is spelled like it");
    REFUSED(parse_json("{'extnds': 'perlin-1'}", &d), VW_ERROR_UNKNOWN, "did you mean \"extends\"");
    REFUSED(parse_json("{'extends': 'perlin'}", &d), VW_ERROR_UNKNOWN, "extends", "perlin-1");
    REFUSED(parse_json("{'biomes': [{'name': 'bog', 'releif': 2}]}", &d), VW_ERROR_UNKNOWN, "biomes.bog.releif",
            "did you mean \"relief\"");
    REFUSED(parse_json("{'biomes': [{'id': 2}]}", &d), VW_ERROR_INVALID, "biomes.0", "name");
    REFUSED(parse_json("{'biomes': [{'name': 'a'}, {'name': 'a'}]}", &d), VW_ERROR_INVALID, "biomes.a", "twice");
    REFUSED(parse_json("{'biomes': [{'name': 'a', 'remove': true}]}", &d), VW_ERROR_UNKNOWN, "biomes.a");
    REFUSED(parse_json("{'biomes': [{'name': 'a', 'moisture': [0]}]}", &d), VW_ERROR_RANGE, "biomes.a.moisture",
            "must have 2");
    REFUSED(parse_json("{'terrain': {'sea_level': '62'}}", &d), VW_ERROR_TYPE, "terrain.sea_level", "not a string");
    REFUSED(parse_json("{'seed': 1.5}", &d), VW_ERROR_TYPE, "seed");
    REFUSED(vw_definition_load(scratch_file("absent.json"), NULL, &d, &error), VW_ERROR_FILE, "absent.json",
            "No such file");
    REFUSED(vw_definition_load(scratch_file(""), NULL, &d, &error), VW_ERROR_FILE, "directory");
    write_file(scratch_file("huge.json"), "{", 1);
    CHECK(truncate(scratch_file("huge.json"), (off_t)1 << 33) == 0);
    REFUSED(vw_definition_load(scratch_file("huge.json"), NULL, &d, &error), VW_ERROR_LIMIT, "huge.json", "16777216");
    CHECK(!d);
}

static const char *text_at(const vw_definition *definition, const char *path) {
    const char *text = NULL;
    OK(vw_definition_get_text(definition, path, &text, &error));
    return text;
}

TEST(any_record_takes_a_note_that_is_saved_and_changes_no_fingerprint) {
    vw_definition *noted = NULL;
    vw_definition *copy = NULL;
    vw_definition *loaded = NULL;
    OK(parse_json(
        "{'extends': 'perlin-1', 'note': ['Two', '', 'lines \\u00e9', ''], 'caves': {'tunnels': {'note': 'a'}},"
        "'biomes': [{'name': 'desert', 'note': 'b\\tc'}], 'terrain': {'fractal': {'note': 'unused'}}}",
        &noted));
    OK(vw_definition_set_text(noted, "water.waves.0.note", "swell", &error));
    OK(vw_definition_move(noted, "biomes.desert", "tundra", &error));
    OK(vw_definition_move(noted, "biomes.desert", "mountains", &error));
    OK(vw_definition_clone(noted, NULL, &copy, &error));
    CHECK(take_fingerprint(noted) == fingerprint_of("{'extends': 'perlin-1'}"));
    OK(vw_definition_save(copy, scratch_file("noted.json"), &error));
    OK(vw_definition_load(scratch_file("noted.json"), NULL, &loaded, &error));
    assert_string_equal(text_at(loaded, "note"), "Two\n\nlines \xC3\xA9\n");
    assert_string_equal(text_at(loaded, "caves.tunnels.note"), "a");
    assert_string_equal(text_at(loaded, "biomes.desert.note"), "b\tc");
    assert_string_equal(text_at(loaded, "water.waves.0.note"), "swell");
    char *text = read_file(scratch_file("noted.json"), NULL);
    CHECK(!strstr(text, "\"note\": \"\""));
    free(text);
    vw_definition_destroy(copy);
    vw_definition_destroy(loaded);
    REFUSED(parse_json("{'note': ['a', 2]}", &loaded), VW_ERROR_TYPE, "note", "line 2");
}

TEST(a_hand_written_setting_that_can_have_no_effect_is_refused) {
    static const char *const cases[][3] = {
        {"'terrain': {'heightmap': {'file': 'a.png'}}", "terrain.heightmap.file", "\"landform\": \"heightmap\""},
        {"'terrain': {'fractal': {'river_width': 0.1}}", "terrain.fractal.river_width", "terrain.continents"},
        {"'terrain': {'perlin': {'profile': [[0, 0], [1, 9]]}}", "terrain.perlin.profile", "\"landform\": \"perlin\""},
        {"'biomes': [{'name': 'peak', 'id': 20, 'relief': 2, 'height': [150, 999]}]", "biomes.peak.relief", "height"},
        {"'terrain': {'landform': 'heightmap', 'ceiling': 999}", "terrain.ceiling", "headroom"},
        {"'terrain': {'landform': 'heightmap'}, 'biomes': [{'name': 'desert', 'terracing': 1}]", "terracing", "height"},
        {"'terrain': {'biome_map': {'scale': 4}}", "terrain.biome_map.scale", "terrain.biome_map.file"},
        {"'trees': [{'name': 'mangrove', 'id': 9, 'supports': ['water']}]", "trees.mangrove.supports", "solid"},
        {"'structures': [{'name': 'a', 'id': 0, 'depth': [20, 30]}]", "structures.a.depth", "\"place\""},
        {"'structures': [{'name': 'a', 'id': 0, 'at': [[0, 0]], 'where': '0'}]", "structures.a.where", "fixed places"},
        {"'streets': [{'name': 'a', 'rail': 'wood'}]", "streets.a.rail", "bridge"},
        {"'roads': {'max_distance': 500}", "roads.max_distance", "roads.between"},
        {"'climate': {'pole_distance': 5000}", "climate.pole_distance", "latitude_strength"}};
    vw_definition *definition = NULL;
    for (size_t i = 0; i < COUNT(cases); i++) {
        char json[200];
        CHECK(snprintf(json, sizeof json, "{'extends': 'continents-1', %s}", cases[i][0]) > 0);
        REFUSED(parse_json(json, &definition), VW_ERROR_INVALID, "has no effect", cases[i][1], cases[i][2]);
    }
    REFUSED(parse_json("{'extends': 'perlin-1', 'caves': {'tunnels': {'octaves': 1}}}", &definition), VW_ERROR_INVALID,
            "caves.tunnels.octaves", "\"enabled\": true");
}

TEST(what_is_inherited_restated_switched_off_or_saved_is_not) {
    const uint64_t plain = fingerprint_of("{'extends': 'continents-1'}");
    CHECK(plain == fingerprint_of("{'extends': 'continents-1', 'terrain': {'fractal': {'river_width': 0.03}}}"));
    CHECK(plain != fingerprint_of("{'extends': 'continents-1', 'caves': {'enabled': false, 'tunnels': {'gain': 1}}}"));
    CHECK(plain != fingerprint_of("{'extends': 'continents-1', 'biomes': [{'name': 'peak', 'id': 20, 'like': "
                                  "'tundra', 'height': [150, 999]}]}"));
    vw_definition *saved = NULL;
    vw_definition *loaded = NULL;
    OK(vw_definition_create("continents-1", NULL, &saved, &error));
    OK(vw_definition_set_number(saved, "terrain.fractal.river_width", 0.1, &error));
    OK(vw_definition_set_texts(saved, "trees.oak.supports", (const char *[]){"water"}, 1, &error));
    REFUSED(vw_definition_check_effect(saved, "trees.oak.supports.0", &error), VW_ERROR_INVALID,
            "stands on the ground");
    OK(vw_definition_check_effect(saved, "terrain.continents.lakes", &error));
    OK(vw_definition_save(saved, scratch_file("idle.json"), &error));
    OK(vw_definition_load(scratch_file("idle.json"), NULL, &loaded, &error));
    CHECK(take_fingerprint(saved) == take_fingerprint(loaded));
}

TEST(saving_keeps_links_and_permissions) {
    vw_definition *definition = NULL;
    struct stat status;
    OK(vw_definition_create("perlin-1", NULL, &definition, &error));
    write_file(scratch_file("real.json"), "old", 3);
    CHECK(chmod(scratch_file("real.json"), 0640) == 0 && symlink("real.json", scratch_file("link.json")) == 0);
    OK(vw_definition_save(definition, scratch_file("link.json"), &error));
    CHECK(lstat(scratch_file("link.json"), &status) == 0 && S_ISLNK(status.st_mode));
    CHECK(stat(scratch_file("real.json"), &status) == 0 && (status.st_mode & 0777) == 0640 && status.st_size > 1000);
    REFUSED(vw_definition_save(definition, scratch_file("no/such.json"), &error), VW_ERROR_FILE, "no/such.json");
    vw_definition_destroy(definition);
}

int main(void) {
    return RUN(cmocka_unit_test(a_saved_definition_reloads_to_the_same_fingerprint),
               cmocka_unit_test(a_comma_for_a_decimal_point_changes_nothing),
               cmocka_unit_test(a_short_file_is_a_whole_world), cmocka_unit_test(files_as_people_save_them_just_work),
               cmocka_unit_test(a_bad_file_gets_its_cause_and_its_place),
               cmocka_unit_test(any_record_takes_a_note_that_is_saved_and_changes_no_fingerprint),
               cmocka_unit_test(a_hand_written_setting_that_can_have_no_effect_is_refused),
               cmocka_unit_test(what_is_inherited_restated_switched_off_or_saved_is_not),
               cmocka_unit_test(saving_keeps_links_and_permissions));
}
