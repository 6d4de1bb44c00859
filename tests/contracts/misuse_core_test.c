/* Definitions, worlds, noise, columns and blocks, called wrongly. */
#include "support/misuse.h"

#define WORLD NEEDED(world)
#define DRAFT NEEDED(draft.definition)
#define SEARCH                                                                                                         \
    OPTIONAL(&((vw_search){SIZE(vw_search), INT(0), INT(0), INT(4000), INT(64), UINT(0), UINT(0), NULL, NULL}))

static void *take(void *user, size_t bytes) { return (void)user, malloc(bytes); }
static void give_back(void *user, void *memory) { (void)user, free(memory); }
#define ALLOCATOR OPTIONAL(&((vw_allocator){SIZE(vw_allocator), NEEDED(take), NEEDED(give_back), NULL}))

static vw_status accept_piece(void *user, const vw_area *piece) {
    (void)user;
    CHECK(piece->width > 0 && piece->depth > 0);
    return VW_OK;
}

TEST(names_and_hashes) {
    MISUSE_PLAIN(vw_version());
    MISUSE_PLAIN(vw_simd_name());
    MISUSE_PLAIN(vw_status_name(INT(1)));
    MISUSE_PLAIN(vw_preset_name(LENGTH(1)));
    MISUSE_PLAIN(vw_seed_from_text(TEXT("7")));
    MISUSE_PLAIN(vw_layer_key(1, TEXT("a")));
    MISUSE_PLAIN(vw_hash_position(1, INT(1), INT(1), INT(1)));
    setenv("VOXWORLD_SIMD", "avx3", 1);
    CHECK(vw_selftest(NULL, NULL) == VW_ERROR_UNKNOWN);
    unsetenv("VOXWORLD_SIMD");
}

TEST(reports) {
    MISUSE(vw_report_create(ALLOCATOR, NEEDED(&made.report), err));
    MISUSE(vw_report_add(NEEDED(draft.report),
                         NEEDED(&((vw_finding){SIZE(vw_finding), TEXT("a"), TEXT("b"), TEXT("c"), UINT(1), UINT(0)})),
                         err));
    MISUSE(vw_report_get(NEEDED(draft.report), LENGTH(0), INFO(vw_finding), err));
    MISUSE_PLAIN(vw_report_count(OPTIONAL(draft.report)));
    MISUSE_PLAIN(vw_report_clear(OPTIONAL(draft.report)));
}

TEST(definitions) {
    const char *curve = "terrain.perlin.profile";
    MISUSE(vw_definition_create(TEXT("perlin-1"), ALLOCATOR, NEEDED(&made.definition), err));
    MISUSE(vw_definition_clone(DRAFT, ALLOCATOR, NEEDED(&made.definition), err));
    MISUSE_PLAIN(vw_definition_set_seed(DRAFT, 1));
    MISUSE_PLAIN(vw_definition_seed(DRAFT));
    MISUSE(vw_definition_fingerprint(DRAFT, ROOM, err));
    MISUSE(vw_definition_set_number(DRAFT, TEXT("terrain.sea_level"), REAL(3), err));
    MISUSE(vw_definition_get_number(DRAFT, TEXT("terrain.sea_level"), ROOM, err));
    MISUSE(vw_definition_set_numbers(DRAFT, TEXT(curve), NEEDED(((double[]){0, 1, 2, REAL(3)})), LENGTH(4), err));
    MISUSE(vw_definition_get_numbers(DRAFT, TEXT(curve), ROOM, CAPACITY(64), OPTIONAL(&count), err));
    MISUSE(vw_definition_set_text(DRAFT, TEXT("biomes.desert.name"), TEXT("dunes"), err));
    MISUSE(vw_definition_get_text(DRAFT, TEXT("terrain.landform"), ROOM, err));
    MISUSE(vw_definition_set_texts(DRAFT, TEXT("trees.oak.biomes"), NEEDED(((const char *[]){"taiga", TEXT("jungle")})),
                                   LENGTH(2), err));
    MISUSE(vw_definition_insert(DRAFT, TEXT("biomes.oasis"), TEXT("desert"), TEXT("jungle"), err));
    MISUSE(vw_definition_move(DRAFT, TEXT("biomes.jungle"), TEXT("desert"), err));
    MISUSE(vw_definition_remove(DRAFT, TEXT("biomes.jungle"), err));
    MISUSE(vw_definition_describe(DRAFT, TEXT("biomes"), INFO(vw_parameter), err));
    MISUSE(vw_definition_check_effect(DRAFT, TEXT("terrain.sea_level"), err));
    MISUSE(vw_definition_child(DRAFT, TEXT("biomes"), LENGTH(1), ROOM, CAPACITY(64), err));
}

TEST(noise) {
#define OPTIONS                                                                                                        \
    (vw_noise_options){SIZE(vw_noise_options),                                                                         \
                       ALLOCATOR,                                                                                      \
                       1,                                                                                              \
                       REAL(9),                                                                                        \
                       REAL(2),                                                                                        \
                       REAL(0.5),                                                                                      \
                       REAL(3),                                                                                        \
                       REAL(5),                                                                                        \
                       UINT(0),                                                                                        \
                       UINT(0),                                                                                        \
                       UINT(2),                                                                                        \
                       UINT(2)}
    MISUSE(vw_noise_create(NEEDED(&(OPTIONS)), NEEDED(&made.noise), err));
    vw_noise *noise = NULL;
    OK(vw_noise_create(&(vw_noise_options){.size = sizeof(vw_noise_options), .wavelength = 9}, &noise, &error));
    MISUSE(vw_noise_grid_2d(NEEDED(noise), GRID, ROOM, CAPACITY(64), err));
    MISUSE(vw_noise_grid_3d(NEEDED(noise), NEEDED(&((vw_grid){1, REAL(1), 1, 1, REAL(1), 4, INT(4), 4, 0})), ROOM,
                            CAPACITY(64), err));
    MISUSE(
        vw_noise_points_2d(NEEDED(noise), NEEDED(((vw_point2[]){{0, 0}, POINT2})), LENGTH(2), ROOM, CAPACITY(2), err));
    MISUSE(vw_noise_points_3d(NEEDED(noise), NEEDED(((vw_point3[]){{0, 0, 0}, POINT3})), LENGTH(2), ROOM, CAPACITY(2),
                              err));
    vw_noise_destroy(noise);
}

TEST(worlds_materials_and_biomes) {
    vw_world *world = open_preset("perlin-1", 1);
    MISUSE(vw_world_create(DRAFT, OPTIONAL(&((vw_world_options){SIZE(vw_world_options), ALLOCATOR, 1, 1})),
                           NEEDED(&made.world), err));
    MISUSE(vw_world_create_preset(TEXT("perlin-1"), 1, NEEDED(&made.world), err));
    MISUSE_PLAIN(vw_world_definition(WORLD));
    MISUSE(vw_world_describe(WORLD, INFO(vw_world_info), err));
    MISUSE(vw_world_check(WORLD, NEEDED(draft.report), err));
    MISUSE(vw_material_ids(WORLD, ROOM, CAPACITY(64), OPTIONAL(&count), err));
    MISUSE(vw_material_find(WORLD, TEXT("sand"), ROOM, err));
    MISUSE(vw_material_describe(WORLD, ID(1), INFO(vw_material), err));
    MISUSE(vw_biome_ids(WORLD, ROOM, CAPACITY(64), OPTIONAL(&count), err));
    MISUSE(vw_biome_find(WORLD, TEXT("taiga"), ROOM, err));
    MISUSE(vw_biome_describe(WORLD, ID(1), INFO(vw_biome), err));
    MISUSE(vw_biome_classify(WORLD, FLOAT(0), FLOAT(0), OPTIONAL(&(float){FLOAT(70)}), ROOM, err));
    MISUSE(vw_biome_at(WORLD, INT(1), INT(1), ROOM, err));
    MISUSE(vw_biome_weights_at(WORLD, INT(1), INT(1), ROOM, 16, OPTIONAL(&count), err));
    REFUSED(vw_biome_weights_at(world, 1, 1, room, 0, &count, &error), VW_ERROR_CAPACITY, "capacity");
    MISUSE(vw_biome_shares(WORLD, &(vw_area){INT(0), 0, INT(4), 4, INT(9)}, ROOM, SIZE(vw_biome_share), CAPACITY(16),
                           OPTIONAL(&count), err));
    MISUSE(vw_biome_takes_from(WORLD, ID(9), ROOM, 16, OPTIONAL(&count), err));
    vw_world_destroy(world);
}

TEST(columns_blocks_and_searches_of_every_preset) {
#define COLUMNS                                                                                                        \
    NEEDED(&((vw_columns){.size = SIZE(vw_columns),                                                                    \
                          .capacity = CAPACITY(64),                                                                    \
                          .normal = OPTIONAL(room),                                                                    \
                          .forest = OPTIONAL(room),                                                                    \
                          .flow = OPTIONAL(room)}))
#define BLOCKS                                                                                                         \
    NEEDED(&((vw_blocks){SIZE(vw_blocks), CAPACITY(4096), ROOM, NULL, INT(1), INT(16), INT(4), OPTIONAL(palette), 64,  \
                         OPTIONAL(&uniform), UINT(0), UINT(0)}))
    static const uint16_t palette[64];
    int32_t uniform = 0;
    for (size_t p = 0; plain_preset(p); p++) {
        vw_world *world = open_preset(plain_preset(p), 42);
        MISUSE(vw_world_prefetch(WORLD, INT(0), INT(0), INT(9), err));
        MISUSE(vw_world_walk(WORLD, AREA(0, 0, 5, 5), NEEDED(accept_piece), NULL, err));
        MISUSE(vw_sample_columns(WORLD, AREA(0, 0, 5, 5), COLUMNS, err));
        MISUSE(vw_sample_columns_at(WORLD, NEEDED(((vw_cell2[]){{0, 0}, {INT(1), INT(1)}})), LENGTH(2), COLUMNS, err));
        MISUSE(vw_fill_blocks(WORLD, BOX(0, 61, 0, 4), BLOCKS, err));
        MISUSE(vw_fill_blocks_from_columns(WORLD, BOX(0, 61, 0, 4),
                                           NEEDED(&((vw_columns){.size = SIZE(vw_columns),
                                                                 .capacity = CAPACITY(16),
                                                                 .height = (float[16]){FLOAT(60)},
                                                                 .top = (int32_t[16]){INT(60)},
                                                                 .water_level = (int32_t[16]){INT(61)},
                                                                 .slope = (float[16]){FLOAT(1)},
                                                                 .biome = (uint16_t[16]){ID(1)},
                                                                 .surface = (uint16_t[16]){ID(1)},
                                                                 .soil = (uint16_t[16]){ID(1)}})),
                                           BLOCKS, err));
        MISUSE(vw_locate_biome(WORLD, ID(0), SEARCH, ROOM, err));
        MISUSE(vw_locate_spawn(WORLD, SEARCH, ROOM, err));
        vw_world_destroy(world);
    }
}

int main(void) {
    return RUN(cmocka_unit_test(names_and_hashes), cmocka_unit_test(reports), cmocka_unit_test(definitions),
               cmocka_unit_test(noise), cmocka_unit_test(worlds_materials_and_biomes),
               cmocka_unit_test(columns_blocks_and_searches_of_every_preset));
}
