/* Cutting a map into tiles for its layer to paint, and listing legends. */
#include "io/map/map.h"

#include "base/geometry.h"
#include "base/text.h"
#include "io/map/span.h"
#include <stdlib.h>
#include <string.h>

static const vwi_map_layer *const layers[] = {
    &vwi_relief_layer,   &vwi_hillshade_layer, &vwi_height_layer, &vwi_temperature_layer, &vwi_moisture_layer,
    &vwi_exposure_layer, &vwi_slope_layer,     &vwi_biome_layer,  &vwi_surface_layer,     &vwi_water_layer,
    &vwi_section_layer,  &vwi_storm_layer,     &vwi_climate_layer};

const char *vw_map_layer_name(size_t index) { return index < VWI_COUNT(layers) ? layers[index]->name : NULL; }

static vw_status find_layer(const char *name, const vwi_map_layer **layer, vw_error *error) {
    for (size_t i = 0; i < VWI_COUNT(layers); i++) {
        *layer = layers[i];
        if (!name || strcmp(name, layers[i]->name) == 0) return VW_OK;
    }
    vwi_suggestion suggestion = {.given = name};
    for (size_t i = 0; i < VWI_COUNT(layers); i++) vwi_suggest(&suggestion, layers[i]->name);
    return VWI_FAIL(error, VW_ERROR_UNKNOWN, "layer", "unknown layer \"%.64s\"; %s", name,
                    vwi_suggestion_text(&suggestion));
}

static vw_status read_map(vw_map *given, const vwi_map_layer **layer, const vw_map *map, vw_error *error) {
    VWI_TRY(vwi_read_struct(given, sizeof *given, map, "map", error));
    VWI_TRY(vwi_check_range("map.time", given->time, -DBL_MAX, DBL_MAX, error));
    VWI_TRY(vwi_check_reserved("map", given->reserved || given->reserved_middle || given->reserved_end, error));
    if (!given->formula) return find_layer(given->layer, layer, error);
    *layer = &vwi_formula_layer;
    if (!given->layer) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_ARGUMENT, "layer", "a map shows a layer or a formula, and not both");
}

/* A map that is drawn in parts may have more samples than one query takes. An area that is wrong stays so. */
static vw_area thinned(vw_area area) {
    enum { MOST_SAMPLES = 1 << 22 };
    if (!area.step) area.step = 1;
    while ((int64_t)area.width * area.depth > MOST_SAMPLES && area.width > 0 && area.step > 0 &&
           area.step <= INT32_MAX / 2)
        area = (vw_area){area.x, area.z, area.width - area.width / 2, area.depth - area.depth / 2, 2 * area.step};
    return area;
}

vw_status vw_map_fit(const vw_world *world, const vw_area *area, vw_map *map, vw_error *error) {
    VWI_REQUIRE(world);
    vw_area whole;
    vw_map given;
    size_t samples = 0;
    const vwi_map_layer *layer = NULL;
    VWI_REQUIRE(area);
    const vw_area grid = thinned(*area);
    VWI_TRY(vwi_read_area(&whole, &samples, &grid, error));
    VWI_TRY(read_map(&given, &layer, map, error));
    if (!given.formula) return VW_OK;
    VWI_TRY(vwi_fit_ramp(vwi_world_at_step(world, area->step), whole, &given, error));
    return vwi_write_struct(map, &given, sizeof given, "map", error);
}

typedef struct tile_size {
    int32_t width, depth;
} tile_size;

/* Neighboring tiles share continents, and in a wide map the cache would not keep them from one row of tiles to the
 * next. So that is one tile, whose query goes continent by continent, as far as memory allows. */
static vw_status choose_tile_size(const vw_world *world, const vwi_map_layer *layer, vw_area area, tile_size *size,
                                  vw_error *error) {
    enum { LONG_SIDE = 4096, MOST_PIXELS = LONG_SIDE * LONG_SIDE };
    *size = (tile_size){VWI_MAP_TILE, VWI_MAP_TILE};
    if (layer == &vwi_climate_layer) return VW_OK;
    if (layer == &vwi_section_layer) area.depth = 1;
    bool is_wide = false;
    VWI_TRY(vwi_measure_span(world, &area, &is_wide, error));
    const bool takes_one_query = layer != &vwi_section_layer && layer != &vwi_storm_layer && area.step > VWI_CROWN_STEP;
    if (!is_wide || !takes_one_query) return VW_OK;
    size->width = vwi_min(area.width, MOST_PIXELS / vwi_min(area.depth, LONG_SIDE));
    size->depth = vwi_min(area.depth, MOST_PIXELS / size->width);
    return VW_OK;
}

/* 0 if the reference at the path is empty. */
static uint16_t material_at(const vw_world *world, const char *path) {
    const char *name = "";
    uint16_t id = 0;
    (void)vw_definition_get_text(vw_world_definition(world), path, &name, NULL);
    (void)vw_material_find(world, name, &id, NULL);
    return id;
}

/* One allocation, with its arrays after it, widest values first. */
static vwi_map_tile *create_tile(tile_size size) {
    enum { RIM = VWI_MAP_SAMPLED - VWI_MAP_TILE };
    enum { BYTES_A_SAMPLE = 4 * sizeof(float) + sizeof(int32_t) + 3 * sizeof(uint16_t) + 2 };
    const size_t count = ((size_t)size.width + RIM) * ((size_t)size.depth + RIM);
    vwi_map_tile *tile = malloc(sizeof *tile + count * BYTES_A_SAMPLE);
    if (!tile) return NULL;
    *tile = (vwi_map_tile){.info = {.size = sizeof tile->info},
                           .capacity = count,
                           .last_biome = {.size = sizeof(vw_biome), .id = UINT32_MAX},
                           .last_material = {.size = sizeof(vw_material), .id = UINT32_MAX}};
    tile->height = (float *)(tile + 1);
    tile->value = tile->height + count;
    tile->drained_area = tile->value + count;
    tile->bank_distance = tile->drained_area + count;
    tile->water_level = (int32_t *)(tile->bank_distance + count);
    tile->biome = (uint16_t *)(tile->water_level + count);
    tile->surface = tile->biome + count;
    tile->liquid = tile->surface + count;
    tile->water_kind = (uint8_t *)(tile->liquid + count);
    tile->is_frozen = tile->water_kind + count;
    return tile;
}

/* Across the shorter side first, so that the fewest continents wait in the cache for the next line of tiles. */
static vw_status paint_tiles(const vwi_map_layer *layer, const vw_area *area, tile_size size, vwi_map_tile *tile,
                             vw_error *error) {
    VWI_TRY(vw_world_describe(tile->world, &tile->info, error));
    const int32_t across = (int32_t)vwi_ceil_divide(area->width, size.width);
    const int32_t down = (int32_t)vwi_ceil_divide(area->depth, size.depth);
    const bool is_by_columns = across > down || layer == &vwi_section_layer;
    for (int32_t n = 0; n < across * down; n++) {
        const int32_t i = (is_by_columns ? n / down : n % across) * size.width;
        const int32_t j = (is_by_columns ? n % down : n / across) * size.depth;
        tile->area = (vw_area){vwi_along(area->x, i, area->step), vwi_along(area->z, j, area->step),
                               vwi_min(area->width - i, size.width), vwi_min(area->depth - j, size.depth), area->step};
        tile->pixels = tile->map->pixels + (size_t)j * tile->map->row_stride + (size_t)i;
        VWI_TRY(layer->paint(tile, error));
    }
    return VW_OK;
}

static vw_status draw(const vw_world *world, const vw_area *area, const vw_map *map, bool is_exact, vw_error *error) {
    VWI_REQUIRE(world);
    vw_area whole;
    vw_map given;
    size_t samples = 0;
    const vwi_map_layer *layer = NULL;
    VWI_TRY(vwi_read_area(&whole, &samples, area, error));
    VWI_TRY(read_map(&given, &layer, map, error));
    if (given.formula) VWI_TRY(vwi_check_ramp(&given, error));
    if (!samples) return VW_OK;
    if (!given.row_stride) given.row_stride = (size_t)whole.width;
    if (!given.side) given.side = (size_t)vwi_max(whole.width, whole.depth);
    VWI_TRY(vwi_check_range("map.row_stride", (double)given.row_stride, whole.width, INT32_MAX, error));
    VWI_TRY(vwi_check_capacity("map.capacity", given.capacity,
                               (uint64_t)(whole.depth - 1) * given.row_stride + (uint64_t)whole.width, error));
    if (!given.pixels) return VWI_FAIL(error, VW_ERROR_ARGUMENT, "map.pixels", "must not be NULL");
    tile_size size;
    VWI_TRY(choose_tile_size(world, layer, whole, &size, error));
    vwi_map_tile *tile = create_tile(size);
    if (!tile) return VWI_OUT_OF_MEMORY(error);
    tile->world = is_exact || layer == &vwi_section_layer ? world : vwi_world_at_step(world, whole.step);
    tile->built = vwi_count_structure_kinds(world) ? world : NULL;
    tile->map = &given;
    tile->has_sea = vwi_has_sea(world);
    tile->water = material_at(world, "surface.water");
    const vw_status status = paint_tiles(layer, &whole, size, tile, error);
    free(tile);
    return status;
}

vw_status vw_draw_map(const vw_world *world, const vw_area *area, const vw_map *map, vw_error *error) {
    return draw(world, area, map, false, error);
}

vw_status vwi_draw_exact_map(const vw_world *world, const vw_area *area, const vw_map *map, vw_error *error) {
    return draw(world, area, map, true, error);
}

/* The ids come from the world, so these cannot fail. */
const vw_biome *vwi_tile_biome(vwi_map_tile *tile, uint16_t id) {
    if (tile->last_biome.id != id) (void)vw_biome_describe(tile->world, id, &tile->last_biome, NULL);
    return &tile->last_biome;
}

const vw_material *vwi_tile_material(vwi_map_tile *tile, uint16_t id) {
    if (tile->last_material.id != id) (void)vw_material_describe(tile->world, id, &tile->last_material, NULL);
    return &tile->last_material;
}

void vwi_paint_ramp(vwi_map_tile *tile, const vwi_ramp *ramp, const float *values) {
    for (int32_t j = 0; j < tile->area.depth; j++)
        for (int32_t i = 0; i < tile->area.width; i++) vwi_tile_put(tile, i, j, vwi_ramp_at(ramp, *values++));
}

void vwi_legend_add(vwi_legend *legend, vwi_rgb color, const char *format, ...) {
    vw_legend_entry entry = {.color = vwi_pixel(color)};
    va_list arguments;
    va_start(arguments, format);
    vwi_append_list(entry.label, sizeof entry.label, format, arguments);
    va_end(arguments);
    vwi_make_printable(entry.label); /* A long name may have been cut inside a character. */
    if (legend->entries) vwi_write_record(legend->entries, legend->stride, legend->count, &entry, sizeof entry);
    legend->count++;
}

void vwi_legend_add_ramp(vwi_legend *legend, const vwi_ramp *ramp, const char *prefix) {
    for (int i = 0; i < ramp->count; i++)
        vwi_legend_add(legend, ramp->stops[i].color, "%s%g", prefix, ramp->stops[i].value);
}

void vwi_legend_add_biomes(vwi_legend *legend) {
    uint16_t ids[VW_BIOME_LIMIT];
    size_t count = 0;
    vw_biome biome = {.size = sizeof biome};
    (void)vw_biome_ids(legend->world, ids, VW_BIOME_LIMIT, &count, NULL);
    for (size_t i = 0; i < count && vw_biome_describe(legend->world, ids[i], &biome, NULL) == VW_OK; i++)
        vwi_legend_add(legend, vwi_rgb_of(biome.color), "%s", biome.name);
}

void vwi_legend_add_materials(vwi_legend *legend) {
    uint16_t ids[VW_MATERIAL_LIMIT];
    size_t count = 0;
    vw_material material = {.size = sizeof material};
    (void)vw_material_ids(legend->world, ids, VW_MATERIAL_LIMIT, &count, NULL);
    for (size_t i = 0; i < count && vw_material_describe(legend->world, ids[i], &material, NULL) == VW_OK; i++)
        if (material.material_class != VW_MATERIAL_AIR)
            vwi_legend_add(legend, vwi_rgb_of(material.color), "%s", material.name);
}

void vwi_legend_add_void(vwi_legend *legend) {
    if (vwi_is_reshaped(legend->world)) vwi_legend_add(legend, VWI_VOID_COLOR, "void");
}

static uint16_t liquid_of_pool(const vw_world *world, uint32_t index) {
    char path[VW_NAME_CAPACITY] = "";
    vwi_append(path, sizeof path, "terrain.pools.%u.material", (unsigned)index);
    return material_at(world, path);
}

void vwi_legend_add_liquids(vwi_legend *legend) {
    vw_parameter pools = {.size = sizeof pools};
    const uint16_t water = material_at(legend->world, "surface.water");
    (void)vw_definition_describe(vw_world_definition(legend->world), "terrain.pools", &pools, NULL);
    for (uint32_t i = 0; i < pools.count; i++) {
        const uint16_t id = liquid_of_pool(legend->world, i);
        bool is_new = id && id != water;
        for (uint32_t earlier = 0; earlier < i && is_new; earlier++)
            is_new = liquid_of_pool(legend->world, earlier) != id;
        vw_material material = {.size = sizeof material};
        if (is_new && vw_material_describe(legend->world, id, &material, NULL) == VW_OK)
            vwi_legend_add(legend, vwi_rgb_of(material.color), "%s", material.name);
    }
}

vw_status vw_map_legend(const vw_world *world, const char *layer, vw_legend_entry *entries, size_t stride,
                        size_t capacity, size_t *count, vw_error *error) {
    const vw_map map = {.size = sizeof map, .layer = layer};
    return vw_map_legend_for(world, &map, entries, stride, capacity, count, error);
}

vw_status vw_map_legend_for(const vw_world *world, const vw_map *map, vw_legend_entry *entries, size_t stride,
                            size_t capacity, size_t *count, vw_error *error) {
    VWI_REQUIRE(world);
    VWI_OPTIONAL(count);
    const vwi_map_layer *found = NULL;
    vw_map given;
    VWI_TRY(read_map(&given, &found, map, error));
    if (given.formula) VWI_TRY(vwi_check_ramp(&given, error));
    VWI_TRY(vwi_check_stride("stride", stride, error));
    vwi_legend legend = {.world = world, .map = &given};
    found->list(&legend);
    VWI_TRY(vwi_check_list_capacity(capacity, legend.count, count, error));
    VWI_REQUIRE(entries);
    *count = legend.count;
    found->list(&(vwi_legend){world, &given, entries, stride, 0});
    return VW_OK;
}
