/* Digests of grid operations, erosion, texture weights, vegetation, and worlds made from rasters. */
#include "drainage/erode.h"
#include "heightmap/weights.h"
#include "selftest/selftest.h"

enum { WIDTH = 45, DEPTH = 38, COUNT = WIDTH * DEPTH };

typedef struct room {
    float heights[COUNT], floats[3][COUNT];
    vw_vector3 vectors[COUNT];
    vw_color colors[COUNT];
    uint16_t biomes[COUNT];
    vw_vegetation plants[COUNT];
} room;

/* A rough slope from the sea to the mountains, with a hole that is filled. */
static vw_status make_grid(vwi_probe *probe, vwi_field *field) {
    room *r = probe->room;
    for (int32_t j = 0; j < DEPTH; j++)
        for (int32_t i = 0; i < WIDTH; i++) {
            const float height = (float)(30 + 3 * i + j) + 9 * vwi_unit(vwi_hash_position(probe->seed, i, 0, j));
            r->heights[j * WIDTH + i] = i > 9 && i < 20 && j > 28 ? NAN : height;
        }
    const vw_heightmap map = {sizeof map, r->heights, -70.25, 1999000000, 3.5, WIDTH, DEPTH, 0, 0};
    VWI_TRY(vw_heightmap_fill_voids(&map, NULL, r->heights, COUNT, probe->error));
    vwi_probe_add(probe, r->heights, COUNT, sizeof(float));
    return vwi_read_field(field, &map, probe->simd, probe->error);
}

static vw_status probe_grids(vwi_probe *probe) {
    room *r = probe->room;
    vwi_field field;
    vwi_curve curve;
    double knots[] = {40, -5, 90, 10, 120, 80, 190, 85};
    VWI_TRY(make_grid(probe, &field));
    VWI_TRY(vwi_field_smooth(&field, 0.7F, 3, NULL, r->floats[0], probe->error));
    vwi_field_resample(&field, 2 * WIDTH, DEPTH / 2, r->floats[1]);
    vwi_field_slopes(&field, r->floats[2], r->vectors);
    vwi_probe_add(probe, r->floats, sizeof r->floats / 4, 4);
    vwi_probe_add(probe, r->vectors, sizeof r->vectors / 4, 4);
    vwi_slope_kernels_for(probe->simd)->triplanar(&(vwi_triplanar){0.6F, 2, 4}, r->vectors, COUNT, r->vectors);
    vwi_probe_add(probe, r->vectors, sizeof r->vectors / 4, 4);
    vwi_curve_compile(&curve, &(vwi_list){knots, VWI_COUNT(knots) / 2, VWI_COUNT(knots) / 2});
    vwi_filter_kernels_for(probe->simd)->remap(&curve, r->heights, COUNT, r->floats[0]);
    vwi_probe_add(probe, r->floats[0], COUNT, sizeof(float));
    return VW_OK;
}

static vw_status probe_erosion(vwi_probe *probe) {
    room *r = probe->room;
    vwi_field field;
    vw_erosion erosion = {.size = sizeof erosion};
    VWI_TRY(make_grid(probe, &field));
    const vw_drainage drainage = {.size = sizeof drainage,
                                  .capacity = COUNT,
                                  .filled = r->floats[0],
                                  .direction = (uint8_t *)r->colors,
                                  .drained_area = r->floats[1],
                                  .basin = (uint32_t *)(void *)r->floats[2]};
    VWI_TRY(vw_heightmap_drain(&field.map, &drainage, probe->error));
    vwi_probe_add(probe, r->floats, sizeof r->floats / 4, 4);
    vwi_probe_add(probe, r->colors, COUNT, 1);
    VWI_TRY(vw_erosion_defaults(&erosion, probe->error));
    erosion.capacity = COUNT;
    erosion.drained_area = r->floats[0];
    erosion.wear = r->floats[1];
    erosion.sediment = r->floats[2];
    erosion.sea_level = &(float){55};
    erosion.seed = probe->seed;
    erosion.steps = 12;
    VWI_TRY(vwi_field_erode(&field, &erosion, r->heights, COUNT, probe->error));
    vwi_probe_add(probe, r->heights, COUNT, sizeof(float));
    vwi_probe_add(probe, r->floats, sizeof r->floats / 4, 4);
    return VW_OK;
}

static void add_plants(vwi_probe *probe, const vw_vegetation *plants, size_t count) {
    const size_t first = offsetof(vw_vegetation, position), end = offsetof(vw_vegetation, random) + sizeof(uint32_t);
    for (size_t i = 0; i < count; i++) vwi_probe_add(probe, (const char *)&plants[i] + first, (end - first) / 4, 4);
}

static vw_status probe_textures(vwi_probe *probe) {
    room *r = probe->room;
    const vw_area area = {-9000, -9000, WIDTH, DEPTH, 397};
    vwi_field field;
    VWI_TRY(make_grid(probe, &field));
    for (uint32_t method = VW_WEIGHTS_CLIMATE; method <= VW_WEIGHTS_BANDS; method++) {
        const vw_weight_options weights = {.size = sizeof weights, .method = method};
        vw_vegetation_options layer = {
            .size = sizeof layer, .weights = &weights, .layer = method, .spacing = 900.0 + 200 * method};
        layer.jitter = layer.max_wetness = 0.9F;
        layer.min_grassiness = 0.2F;
        layer.max_scale = 2;
        layer.type_count = 5;
        size_t count = 0;
        VWI_TRY(vw_sample_weights(probe->world, &area, &weights, r->colors, COUNT, probe->error));
        vwi_probe_add(probe, r->colors, sizeof r->colors, 1);
        VWI_TRY(vw_heightmap_weights(&field.map, probe->world, &weights, r->colors, COUNT, probe->error));
        vwi_probe_add(probe, r->colors, sizeof r->colors, 1);
        VWI_TRY(vw_sample_vegetation(probe->world, &area, &layer, r->plants, sizeof *r->plants, COUNT, &count,
                                     probe->error));
        add_plants(probe, r->plants, count);
        layer.spacing = 9.3;
        layer.origin.z = field.map.z;
        VWI_TRY(vw_heightmap_vegetation(&field.map, probe->world, &layer, r->plants, sizeof *r->plants, COUNT, &count,
                                        probe->error));
        add_plants(probe, r->plants, count);
    }
    return VW_OK;
}

static vw_status attach(vwi_probe *probe, vw_definition *definition, const char *key, const void *samples,
                        uint32_t kind) {
    const vw_raster_options options = {
        .size = sizeof options, .samples = samples, .width = WIDTH, .depth = DEPTH, .kind = kind};
    vw_raster *raster = NULL;
    VWI_TRY(vw_raster_create(&options, &raster, probe->error));
    const vw_status status = vw_definition_attach(definition, key, raster, probe->error);
    vw_raster_destroy(raster);
    VWI_TRY(status);
    return vw_definition_set_text(definition, key, key, probe->error);
}

static vw_status probe_one_import(vwi_probe *probe, const vw_definition *definition) {
    room *r = probe->room;
    const vw_area area = {-60, -50, WIDTH, DEPTH, 7};
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = COUNT,
                                .biome = r->biomes,
                                .height = r->floats[0],
                                .slope = r->floats[1],
                                .tint = r->colors};
    vw_world *world = NULL;
    VWI_TRY(vwi_world_create(definition, NULL, probe->simd, &world, probe->error));
    const vw_status status = vw_sample_columns(world, &area, &columns, probe->error);
    vwi_probe_add(probe, &world->fingerprint, 1, sizeof(uint64_t));
    vwi_probe_add(probe, r->floats, 2 * (size_t)COUNT, sizeof(float));
    vwi_probe_add(probe, r->biomes, COUNT, sizeof *r->biomes);
    vwi_probe_add(probe, r->colors, sizeof r->colors, 1);
    vw_world_destroy(world);
    return status;
}

static vw_status probe_imports(vwi_probe *probe, vw_definition *definition) {
    room *r = probe->room;
    const vwi_biomes *biomes = &probe->world->terrain.biomes;
    vwi_terrain_settings *terrain = &definition->settings.terrain;
    vwi_field field;
    VWI_TRY(make_grid(probe, &field));
    for (int32_t at = 0; at < COUNT; at++)
        r->colors[at] = at % 7 < 2 ? (vw_color){0} : vwi_color(biomes->settings[at / 5 % biomes->count]->color);
    VWI_TRY(attach(probe, definition, "terrain.heightmap.file", r->heights, VW_RASTER_HEIGHTS));
    VWI_TRY(attach(probe, definition, "terrain.biome_map.file", r->colors, VW_RASTER_COLORS));
    VWI_TRY(vw_definition_set_text(definition, "terrain.landform", "heightmap", probe->error));
    terrain->heightmap.placed.scale = 3.3;
    terrain->biome_map.placed.scale = 4.7;
    for (int32_t variant = 0; variant < 4; variant++) {
        terrain->heightmap.edge = variant % 3;
        terrain->heightmap.interpolation = variant / 2;
        terrain->heightmap.range[1] = variant % 2 * 333.3;
        VWI_TRY(probe_one_import(probe, definition));
    }
    return VW_OK;
}

static vw_status probe_river_columns(vwi_probe *probe, const vw_world *world) {
    room *r = probe->room;
    const vw_area area = {-90, -90, WIDTH, DEPTH, 23};
    const vw_columns columns = {.size = sizeof columns,
                                .capacity = COUNT,
                                .moisture = r->heights,
                                .height = r->floats[0],
                                .water_level = (int32_t *)(void *)r->colors,
                                .flow = r->vectors,
                                .drained_area = r->floats[1],
                                .bank_distance = r->floats[2]};
    VWI_TRY(vw_sample_columns(world, &area, &columns, probe->error));
    vwi_probe_add(probe, r->heights, COUNT, sizeof(float));
    vwi_probe_add(probe, r->floats, sizeof r->floats / 4, 4);
    vwi_probe_add(probe, r->vectors, sizeof r->vectors / 4, 4);
    vwi_probe_add(probe, r->colors, COUNT, sizeof(int32_t));
    return VW_OK;
}

static vw_status probe_with_rivers(vwi_probe *probe, vw_definition *definition) {
    room *r = probe->room;
    vwi_heightmap_settings *settings = &definition->settings.terrain.heightmap;
    vwi_field field;
    vw_world *world = NULL;
    VWI_TRY(make_grid(probe, &field));
    /* A basin, for a lake. */
    for (int32_t j = 8; j < 20; j++)
        for (int32_t i = 20; i < 32; i++) r->heights[j * WIDTH + i] = 80;
    VWI_TRY(attach(probe, definition, "terrain.heightmap.file", r->heights, VW_RASTER_HEIGHTS));
    VWI_TRY(vw_definition_set_text(definition, "terrain.landform", "heightmap", probe->error));
    settings->placed.scale = 21;
    settings->rivers = true;
    settings->river_area = 20000;
    VWI_TRY(vwi_world_create(definition, NULL, probe->simd, &world, probe->error));
    const vw_status status = probe_river_columns(probe, world);
    vw_world_destroy(world);
    return status;
}

static vw_status on_a_copy(vwi_probe *probe, vw_status (*run)(vwi_probe *probe, vw_definition *definition)) {
    vw_definition *definition = NULL;
    VWI_TRY(vw_definition_clone(probe->world->definition, NULL, &definition, probe->error));
    const vw_status status = run(probe, definition);
    vw_definition_destroy(definition);
    return status;
}

static vw_status probe_imported(vwi_probe *probe) { return on_a_copy(probe, probe_imports); }
static vw_status probe_rivers(vwi_probe *probe) { return on_a_copy(probe, probe_with_rivers); }

const vwi_subject vwi_heightmap_subjects[] = {
    {"textures", "overworld-1", probe_textures, {0x9247ca27791ae644, 0x7c6fb82d8808376d, 0x8e449c1f34a18f2f}},
    {"imported", "overworld-1", probe_imported, {0xff66410acaedb2d9, 0xee5a46c13fda3249, 0xedaeaf8c08e764da}},
    {"imported-rivers", "overworld-1", probe_rivers, {0x3f7e526c3b725a60, 0xabd3b0f11b32a172, 0x24745ac1d6924980}},
    {"erosion", NULL, probe_erosion, {0xbccfb9f10dd51911, 0x8a45bdb98ff01897, 0xa9114c2d34a4fe0f}},
    {"grids", NULL, probe_grids, {0x0d140c95e08941ff, 0x0b01fa1608ac94c5, 0xb421ad9f02395aa5}},
    {NULL, NULL, NULL, {0}},
};
