/* What the layers of a map share. A map is drawn a tile at a time; each layer paints a tile and lists its legend. */
#ifndef VWI_MAP_H
#define VWI_MAP_H

#include "base/error.h"
#include "overhead/overhead.h"
#include <voxworld/io.h>
#include <voxworld/voxworld.h>

/* With a rim of one sample for shading, a tile is whole patches of the library. Only a layer that takes one
 * query of columns is ever given a larger one. */
enum { VWI_MAP_SAMPLED = 64, VWI_MAP_TILE = VWI_MAP_SAMPLED - 2 };

typedef struct vwi_rgb {
    float r, g, b; /* 0 to 255 */
} vwi_rgb;

typedef struct vwi_map_tile {
    const vw_world *world; /* to sample: from afar, it has no structures */
    const vw_world *built; /* with its structures; NULL if it has none */
    const vw_map *map;
    vw_world_info info;
    bool has_sea;
    uint16_t water;   /* the material of surface.water */
    vw_area area;     /* to paint */
    vw_color *pixels; /* of the area's first sample; rows are map->row_stride apart */

    /* Room for a layer's samples of the area and its rim. */
    size_t capacity;
    float *height, *value, *drained_area, *bank_distance;
    int32_t *water_level;
    uint16_t *biome, *surface, *liquid;
    uint8_t *water_kind, *is_frozen;

    /* The last biome and material looked up; neighbors usually share them. */
    vw_biome last_biome;
    vw_material last_material;
} vwi_map_tile;

typedef struct vwi_legend {
    const vw_world *world;
    const vw_map *map;
    void *entries; /* NULL while counting */
    size_t stride, count;
} vwi_legend;

typedef struct vwi_map_layer {
    const char *name;
    vw_status (*paint)(vwi_map_tile *tile, vw_error *error);
    void (*list)(vwi_legend *legend);
} vwi_map_layer;

extern const vwi_map_layer vwi_relief_layer, vwi_hillshade_layer, vwi_height_layer, vwi_temperature_layer,
    vwi_moisture_layer, vwi_exposure_layer, vwi_slope_layer, vwi_biome_layer, vwi_surface_layer, vwi_water_layer,
    vwi_section_layer, vwi_climate_layer, vwi_storm_layer;

/* It has no name among the others, as it cannot be drawn from a name alone (formula.c). */
extern const vwi_map_layer vwi_formula_layer;
vw_status vwi_check_ramp(const vw_map *map, vw_error *error);
vw_status vwi_fit_ramp(const vw_world *world, vw_area area, vw_map *map, vw_error *error);

/* As vw_draw_map(), but it sees the ground that structures have moved at any step, as an export must. */
vw_status vwi_draw_exact_map(const vw_world *world, const vw_area *area, const vw_map *map, vw_error *error);

const vw_biome *vwi_tile_biome(vwi_map_tile *tile, uint16_t id);
const vw_material *vwi_tile_material(vwi_map_tile *tile, uint16_t id);

VWI_PRINTF(3) void vwi_legend_add(vwi_legend *legend, vwi_rgb color, const char *format, ...);
void vwi_legend_add_biomes(vwi_legend *legend);
void vwi_legend_add_materials(vwi_legend *legend);

/* Those of the world's pools that are not water. */
void vwi_legend_add_liquids(vwi_legend *legend);

/* Only land that is reshaped has the entry. */
void vwi_legend_add_void(vwi_legend *legend);

/* Columns with neither ground nor water. */
#define VWI_VOID_COLOR ((vwi_rgb){30, 26, 46})

static inline bool vwi_is_other_liquid(const vwi_map_tile *tile, int32_t at) {
    return tile->liquid[at] && tile->liquid[at] != tile->water;
}

static inline vwi_rgb vwi_rgb_of(vw_color color) { return (vwi_rgb){color.r, color.g, color.b}; }

static inline float vwi_clamp_unit(float value) {
    if (value < 0) return 0;
    return value < 1 ? value : 1;
}

static inline vwi_rgb vwi_rgb_mix(vwi_rgb from, vwi_rgb to, float share) {
    return (vwi_rgb){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                     from.b + (to.b - from.b) * share};
}

/* Shadows turn blue and highlights warm, as under a real sky. */
static inline vwi_rgb vwi_lit(vwi_rgb color, float light) {
    const float shade = light < 1 ? 1 - light : 0, glow = light > 1 ? light - 1 : 0;
    const vwi_rgb shaded = {color.r * (1 - shade), color.g * (1 - 0.93F * shade), color.b * (1 - 0.76F * shade)};
    return vwi_rgb_mix(shaded, (vwi_rgb){255, 250, 225}, vwi_clamp_unit(0.85F * glow));
}

static inline uint8_t vwi_level(float value) { return (uint8_t)(value < 255 ? value + 0.5F : 255); }
static inline vw_color vwi_pixel(vwi_rgb c) { return (vw_color){vwi_level(c.r), vwi_level(c.g), vwi_level(c.b), 255}; }

static inline void vwi_tile_put(vwi_map_tile *tile, int32_t i, int32_t j, vwi_rgb color) {
    tile->pixels[(size_t)j * tile->map->row_stride + (size_t)i] = vwi_pixel(color);
}

typedef struct vwi_stop {
    float value;
    vwi_rgb color;
} vwi_stop;

/* Colors at rising values, blended between and held beyond. */
typedef struct vwi_ramp {
    int count;
    vwi_stop stops[8];
} vwi_ramp;

static inline vwi_rgb vwi_ramp_at(const vwi_ramp *ramp, float value) {
    int i = 1;
    while (i + 1 < ramp->count && value > ramp->stops[i].value) i++;
    const float share = (value - ramp->stops[i - 1].value) / (ramp->stops[i].value - ramp->stops[i - 1].value);
    return vwi_rgb_mix(ramp->stops[i - 1].color, ramp->stops[i].color, vwi_clamp_unit(share));
}

/* Paints a tile from `values`, one for each pixel. */
void vwi_paint_ramp(vwi_map_tile *tile, const vwi_ramp *ramp, const float *values);
void vwi_legend_add_ramp(vwi_legend *legend, const vwi_ramp *ramp, const char *prefix);

/* Up to this step the relief map shows each tree; past it, ground is darkened by its share of trees (forest.c). */
enum { VWI_CROWN_STEP = VWI_BUILT_STEP };

/* The tile's samples of pixel (i, j) are at `first + j * stride + i`. */
vw_status vwi_paint_crowns(vwi_map_tile *tile, int32_t first, int32_t stride, vw_error *error);
vwi_rgb vwi_forest_cover(const vwi_map_tile *tile, int32_t i, int32_t j, vwi_rgb ground, vwi_rgb biome, float share);

/* Structures on the relief map (structures.c). From near, the tile's samples of `area` move up to the roofs and bridges
 * over them, before they are painted. From afar, marks and roads are painted over the tile. */
size_t vwi_count_structure_kinds(const vw_world *world);
vw_status vwi_raise_roofs(vwi_map_tile *tile, const vw_area *area, const float *road_distance, vw_error *error);
vw_status vwi_paint_marks(vwi_map_tile *tile, vw_error *error);
void vwi_legend_add_structures(vwi_legend *legend);

#endif
