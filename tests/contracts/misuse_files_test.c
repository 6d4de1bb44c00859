/* Heightmaps, images, maps and definition files, called wrongly. */
#include "support/misuse.h"
#include <unistd.h>

#define WORLD NEEDED(world)
#define DRAFT NEEDED(draft.definition)

static const float heights[16] = {70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 70, 71, 72, 73, 74, 75};
#define MAP                                                                                                            \
    NEEDED(&((vw_heightmap){SIZE(vw_heightmap), NEEDED(heights), REAL(0), REAL(0), REAL(1), INT(4), INT(4), INT(0),    \
                            INT(0)}))
#define WEIGHTS                                                                                                        \
    OPTIONAL(&((vw_weight_options){SIZE(vw_weight_options),                                                            \
                                   OPTIONAL(((uint8_t[]){(uint8_t)INT(1)})),                                           \
                                   1,                                                                                  \
                                   NULL,                                                                               \
                                   UINT(2),                                                                            \
                                   {FLOAT(60), 70, FLOAT(80)},                                                         \
                                   FLOAT(2),                                                                           \
                                   FLOAT(1),                                                                           \
                                   FLOAT(1),                                                                           \
                                   {(uint8_t)INT(1)},                                                                  \
                                   UINT(1),                                                                            \
                                   UINT(0)}))
#define VEGETATION                                                                                                     \
    NEEDED(&((vw_vegetation_options){SIZE(vw_vegetation_options), NULL, 1, POINT3, REAL(1), FLOAT(1), FLOAT(-99),      \
                                     FLOAT(0), FLOAT(1), FLOAT(0), FLOAT(9), FLOAT(1), FLOAT(2), UINT(2), UINT(0)}))

TEST(grids) {
    MISUSE(vw_heightmap_sample(MAP, NEEDED(((vw_point2[]){{0, 0}, POINT2})), LENGTH(2), ROOM, CAPACITY(2), err));
    MISUSE(vw_heightmap_resample(MAP, INT(5), INT(5), ROOM, CAPACITY(25), err));
    MISUSE(vw_heightmap_slopes(MAP, ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_normals(MAP, ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_smooth(MAP, FLOAT(1), UINT(2), NULL, ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_remap(MAP, NEEDED(((double[]){REAL(0), 1, 99, REAL(9)})), LENGTH(2), ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_fill_voids(MAP, NULL, ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_drain(MAP,
                              NEEDED(&((vw_drainage){SIZE(vw_drainage), CAPACITY(16), .filled = room,
                                                     .sea_level = OPTIONAL(&(float){FLOAT(1)})})),
                              err));
    MISUSE(vw_erosion_defaults(INFO(vw_erosion), err));
    MISUSE(vw_heightmap_erode(
        MAP,
        NEEDED(&((vw_erosion){SIZE(vw_erosion), .steps = UINT(2), FLOAT(1), FLOAT(1), FLOAT(1), FLOAT(1), FLOAT(1)})),
        ROOM, CAPACITY(16), err));
    MISUSE(vw_triplanar_weights(NEEDED(((vw_vector3[]){{0, 1, 0}, {FLOAT(1), 1, 0}})), LENGTH(2), FLOAT(1), FLOAT(1),
                                UINT(4), ROOM, CAPACITY(2), err));
}

TEST(weights_and_vegetation) {
    vw_world *world = open_preset("perlin-1", 1);
    MISUSE(vw_sample_weights(WORLD, AREA(0, 0, 4, 4), WEIGHTS, ROOM, CAPACITY(16), err));
    MISUSE(vw_heightmap_weights(MAP, OPTIONAL(world), WEIGHTS, ROOM, CAPACITY(16), err));
    MISUSE(vw_sample_vegetation(WORLD, AREA(0, 0, 4, 4), VEGETATION, ROOM, SIZE(vw_vegetation), CAPACITY(99),
                                OPTIONAL(&count), err));
    MISUSE(vw_heightmap_vegetation(MAP, WORLD, VEGETATION, ROOM, SIZE(vw_vegetation), CAPACITY(99), OPTIONAL(&count),
                                   err));
    vw_world_destroy(world);
}

TEST(rasters) {
    vw_raster *raster = NULL;
    MISUSE(vw_raster_create(NEEDED(&((vw_raster_options){SIZE(vw_raster_options), NULL, NEEDED(heights), NULL, NULL,
                                                         TEXT("/a"), INT(4), INT(4), UINT(0), FLOAT(99)})),
                            NEEDED(&made.raster), err));
    OK(vw_raster_create(
        &(vw_raster_options){.size = sizeof(vw_raster_options), .samples = heights, .width = 4, .depth = 4}, &raster,
        &error));
    MISUSE(vw_raster_describe(NEEDED(raster), INFO(vw_raster_info), err));
    MISUSE(vw_definition_attach(DRAFT, TEXT("a"), OPTIONAL(raster), err));
    MISUSE_PLAIN(vw_definition_attachment(DRAFT, TEXT("a")));
    vw_raster_destroy(raster);
}

static const char pgm[] = "P2 2 2 9 1 2 3 4\n";

static vw_status move_to_raster(bool has_image, vw_raster **raster, vw_error *record) {
    OK(vw_image_parse("a.pgm", pgm, sizeof pgm - 1, NULL, &made.image, &error));
    return vw_image_to_raster(has_image ? made.image : NULL, raster, record);
}

TEST(images) {
#define OPTIONS                                                                                                        \
    OPTIONAL(&((vw_image_options){SIZE(vw_image_options), NULL, OPTIONAL(draft.report), NULL, UINT(0), UINT(0),        \
                                  INT(2), INT(2), UINT(16), UINT(1), 0, UINT(0)}))
    vw_image *image = NULL;
    write_file("a.raw", "aabbccdd", 8);
    MISUSE(vw_image_load(TEXT("a.raw"), OPTIONS, NEEDED(&made.image), err));
    MISUSE(vw_image_parse(TEXT("a.raw"), NEEDED("aabbccdd"), LENGTH(8), OPTIONS, NEEDED(&made.image), err));
    OK(vw_image_parse("a.pgm", pgm, sizeof pgm - 1, NULL, &image, &error));
    MISUSE(vw_image_describe(NEEDED(image), INFO(vw_image_info), err));
    MISUSE(vw_image_range(NEEDED(image), NEEDED(&(double){0}), NEEDED(&(double){0}), err));
    MISUSE(vw_image_georeference(NEEDED(image), INFO(vw_georeference), err));
#define PLACE                                                                                                          \
    &((vw_georeference){SIZE(vw_georeference),                                                                         \
                        NULL,                                                                                          \
                        NULL,                                                                                          \
                        OPTIONAL("a|"),                                                                                \
                        {REAL(0), REAL(1), 0, 0, 0, -1},                                                               \
                        REAL(1),                                                                                       \
                        INT(2),                                                                                        \
                        INT(2),                                                                                        \
                        UINT(0),                                                                                       \
                        UINT(0)})
    MISUSE(vw_heightmap_save_with(MAP, TEXT("b.tif"),
                                  NEEDED(&((vw_save_options){SIZE(vw_save_options), OPTIONAL(PLACE),
                                                             OPTIONAL(&(float){0}), NULL, 0, 1, REAL(1), UINT(0), 0})),
                                  err));
    MISUSE(vw_check_writable(TEXT("b.tif"), UINT(VW_OUTPUT_ANY), err));
    MISUSE(move_to_raster(!is_dropped(true), NEEDED(&made.raster), err));
    MISUSE(vw_heightmap_save(MAP, TEXT("b.png"), REAL(0), REAL(99), UINT(0), err));
    MISUSE(
        vw_normal_map_save(NEEDED(((vw_vector3[4]){{FLOAT(0), 1, 0}})), INT(2), INT(2), TEXT("b.png"), UINT(0), err));
    vw_image_destroy(image);
}

static vw_definition *naming_a_file(vw_definition *definition) {
    if (definition) {
        OK(vw_definition_clone(definition, NULL, &made.definition, &error));
        OK(vw_definition_set_text(made.definition, "terrain.landform", "heightmap", &error));
        OK(vw_definition_set_text(made.definition, "terrain.heightmap.file", "a.pgm", &error));
    }
    return made.definition;
}

static const void *read_pgm(void *user, const char *name, size_t *length) {
    (void)user;
    *length = sizeof pgm - 1;
    return strcmp(name, "a.pgm") == 0 ? pgm : NULL;
}

TEST(definition_files) {
#define LOAD OPTIONAL(&((vw_load_options){SIZE(vw_load_options), NULL, OPTIONAL(draft.report)}))
    write_file("a.json", "{}", 2);
    write_file("a.pgm", pgm, sizeof pgm - 1);
    MISUSE(vw_definition_load(TEXT("a.json"), LOAD, NEEDED(&made.definition), err));
    MISUSE(vw_definition_parse(NEEDED("{}"), LENGTH(2), LOAD, NEEDED(&made.definition), err));
    MISUSE(vw_definition_save(DRAFT, TEXT("b.json"), err));
    MISUSE(vw_check_output(TEXT("b.json"), TEXT("a.json"), OPTIONAL(draft.definition), err));
    MISUSE(vw_definition_to_json(DRAFT, ROOM, CAPACITY(1 << 20), err));
    MISUSE(vw_definition_schema(ROOM, CAPACITY(1 << 20), err));
    MISUSE(vw_definition_attach_files(naming_a_file(DRAFT), TEXT("."), LOAD, err));
    MISUSE(vw_definition_attach_from(naming_a_file(DRAFT),
                                     NEEDED(&((vw_file_source){SIZE(vw_file_source), read_pgm, NULL})), LOAD, err));
    MISUSE(vw_definition_attach_bytes(naming_a_file(DRAFT), TEXT("a.pgm"), NEEDED(pgm), LENGTH(sizeof pgm - 1), LOAD,
                                      err));
}

static vw_png_writer *started(int32_t rows_written) {
    OK(vw_png_writer_create("b.png", 2, 2, VW_PIXELS_RGB, &made.writer, &error));
    if (rows_written) OK(vw_png_writer_add_rows(made.writer, heights, rows_written, &error));
    return made.writer;
}

TEST(maps_and_exports) {
    vw_world *world = open_preset("perlin-1", 1);
    MISUSE_PLAIN(vw_map_layer_name(LENGTH(1)));
    for (size_t i = 0; vw_map_layer_name(i); i++) {
        const char *layer = vw_map_layer_name(i);
        MISUSE(vw_draw_map(WORLD, AREA(0, 0, 4, 4),
                           NEEDED(&((vw_map){SIZE(vw_map), TEXT(layer), ROOM, CAPACITY(16), LENGTH(4), 4, INT(0),
                                             UINT(0), REAL(1), NULL, 0, 0, 0, 0, UINT(0)})),
                           err));
        MISUSE(vw_map_legend(WORLD, TEXT(layer), ROOM, SIZE(vw_legend_entry), CAPACITY(99), OPTIONAL(&count), err));
    }
#define FORMULA_MAP(low, high, levels)                                                                                 \
    NEEDED(&((vw_map){SIZE(vw_map), .formula = TEXT("x + z"), 0, low, high, levels, UINT(0)}))
    MISUSE(vw_map_fit(WORLD, AREA(0, 0, 4, 4), FORMULA_MAP(0, 0, 0), err));
    MISUSE(vw_map_legend_for(WORLD, FORMULA_MAP(REAL(0), REAL(1), UINT(3)), ROOM, SIZE(vw_legend_entry), CAPACITY(99),
                             OPTIONAL(&count), err));
    MISUSE(vw_png_writer_create(TEXT("b.png"), INT(2), INT(2), UINT(0), NEEDED(&made.writer), err));
    MISUSE(vw_png_writer_add_rows(NEEDED(started(0)), NEEDED(heights), INT(2), err));
    MISUSE(vw_png_writer_finish(NEEDED(started(2)), err));
#define RULES ((vw_texture_rule[]){{TEXT("bare"), TEXT("rock")}, {"grass", NULL}})
#define EXPORT(path, ...)                                                                                              \
    MISUSE(vw_export(WORLD, AREA(0, 0, 4, 4), path, &((vw_export_options){SIZE(vw_export_options), __VA_ARGS__}), err))
    MISUSE(vw_export(
        WORLD, AREA(0, 0, 4, 4), TEXT("c.png"),
        OPTIONAL(&((vw_export_options){SIZE(vw_export_options), .layer = TEXT("height"), NULL, NULL, NULL,
                                       OPTIONAL(draft.report), REAL(0), REAL(999), INT(1), INT(1), UINT(0), UINT(0)})),
        err));
    EXPORT("d.png", .layer = "weights", .rules = NEEDED(RULES), LENGTH(2), .blend = UINT(2), UINT(1));
    EXPORT("c.png", .low = REAL(0), REAL(9), .formula = TEXT("x + z"), .input = TEXT("w.json"), .bits = UINT(8),
           UINT(0));
    EXPORT(TEXT("c.csv"), .layer = "plants", .flags = UINT(0), .engine = TEXT("unity"));
    MISUSE(
        vw_sample_ground_weights(WORLD, AREA(0, 0, 4, 4), NEEDED(RULES), LENGTH(2), UINT(2), ROOM, CAPACITY(32), err));
    MISUSE_PLAIN(vw_export_layer_name(LENGTH(0)));
    vw_world_destroy(world);
}

int main(void) {
    CHECK(chdir(scratch_file("")) == 0);
    return RUN(cmocka_unit_test(grids), cmocka_unit_test(weights_and_vegetation), cmocka_unit_test(rasters),
               cmocka_unit_test(images), cmocka_unit_test(definition_files), cmocka_unit_test(maps_and_exports));
}
