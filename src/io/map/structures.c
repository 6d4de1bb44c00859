/* Structures on the relief map: roofs and bridges from near, and a mark or a line from afar. */
#include "base/attempt.h"
#include "base/geometry.h"
#include "base/text.h"
#include "io/map/map.h"
#include <stdlib.h>

enum {
    DECK_REACH = 32,      /* above the water, in blocks */
    ROAD_STEP_LIMIT = 16, /* past this, finding the routes would cost far more than the map */
    MARK_RADIUS = 3,      /* in pixels, as are the spacings below */
    MARKED_SPACING = 12,  /* marks that lie closer would hide the land */
    SEARCHED_SPACING = 2  /* and a search for closer ones would cost far more than the map */
};

static const vwi_rgb road_color = {250, 228, 176};
static const vwi_rgb outline = {34, 26, 24};

size_t vwi_count_structure_kinds(const vw_world *world) {
    size_t count = 0;
    (void)vw_structure_kind_ids(world, NULL, 0, &count, NULL);
    return count;
}

static int32_t inside_world(int64_t coordinate) {
    return (int32_t)vwi_clamp(coordinate, -VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT);
}

/* All heights of an area, and `margin` blocks around it. */
static vw_box box_around(const vw_area *area, int32_t margin) {
    const int32_t west = inside_world((int64_t)area->x - margin);
    const int32_t north = inside_world((int64_t)area->z - margin);
    const int32_t east = inside_world((int64_t)vwi_along(area->x, area->width - 1, area->step) + margin);
    const int32_t south = inside_world((int64_t)vwi_along(area->z, area->depth - 1, area->step) + margin);
    return (vw_box){west, -VW_COORDINATE_LIMIT, north, east - west + 1, 3, south - north + 1, 1, VW_COORDINATE_LIMIT};
}

/* Moves a sample up to the highest solid block of its column, whose blocks are `stride` apart. */
static void raise_sample(vwi_map_tile *tile, int32_t at, const vw_box *box, const uint16_t *ids, size_t stride) {
    for (int32_t k = box->height - 1; k >= 0; k--) {
        const int32_t y = box->y + k;
        const uint16_t id = ids[(size_t)k * stride];
        if ((float)y + 1 <= tile->height[at]) return;
        if (!id || (y <= tile->water_level[at] && vwi_tile_material(tile, id)->material_class == VW_MATERIAL_LIQUID))
            continue;
        tile->surface[at] = id;
        if (!((float)y <= tile->height[at])) tile->height[at] = (float)y + 0.5F;
        if (y > tile->water_level[at]) {
            tile->water_level[at] = VW_NO_WATER;
            tile->liquid[at] = 0;
        }
        if (tile->water_level[at] == VW_NO_WATER) tile->bank_distance[at] = VW_FLOW_REACH; /* No stream tints it. */
        return;
    }
}

/* Raises the samples of `area` that lie between two corners to what is built there. */
static vw_status raise_between(vwi_map_tile *tile, const vw_area *area, vw_cell3 low, vw_cell3 high, vw_error *error) {
    const vwi_span x = vwi_samples_between(&(vwi_samples){area->x, area->width, area->step}, low.x, high.x);
    const vwi_span z = vwi_samples_between(&(vwi_samples){area->z, area->depth, area->step}, low.z, high.z);
    if (x.from >= x.to || z.from >= z.to) return VW_OK;
    const vw_box box = {.x = vwi_along(area->x, x.from, area->step),
                        .y = low.y,
                        .z = vwi_along(area->z, z.from, area->step),
                        .width = x.to - x.from,
                        .height = high.y - low.y + 1,
                        .depth = z.to - z.from,
                        .step = area->step,
                        .step_y = 1};
    const size_t layer = (size_t)box.width * (size_t)box.depth;
    vw_blocks blocks = {
        .size = sizeof blocks, .capacity = layer * (size_t)box.height, .flags = VW_FILL_NO_TREES | VW_FILL_NO_DEPOSITS};
    blocks.ids = malloc(blocks.capacity * sizeof *blocks.ids);
    if (!blocks.ids) return VWI_OUT_OF_MEMORY(error);
    const vw_status status = vw_fill_blocks(tile->world, &box, &blocks, error);
    const uint16_t *column = blocks.ids;
    for (int32_t j = z.from; j < z.to && status == VW_OK; j++)
        for (int32_t i = x.from; i < x.to; i++) raise_sample(tile, j * area->width + i, &box, column++, layer);
    free(blocks.ids);
    return status;
}

static vw_status raise_bridges(vwi_map_tile *tile, const vw_area *area, const float *road_distance, vw_error *error) {
    for (int32_t at = 0; at < area->width * area->depth; at++) {
        if (road_distance[at] > 1 || tile->water_level[at] == VW_NO_WATER) continue; /* The rails are beside it. */
        const vw_cell3 low = {vwi_along(area->x, at % area->width, area->step), tile->water_level[at] + 1,
                              vwi_along(area->z, at / area->width, area->step)};
        VWI_TRY(raise_between(tile, area, low, (vw_cell3){low.x, low.y + DECK_REACH, low.z}, error));
    }
    return VW_OK;
}

vw_status vwi_raise_roofs(vwi_map_tile *tile, const vw_area *area, const float *road_distance, vw_error *error) {
    VWI_TRY(raise_bridges(tile, area, road_distance, error));
    const vw_box box = box_around(area, 0);
    size_t count = 0;
    vw_error attempt;
    vw_status status = vw_list_pieces(tile->world, &box, NULL, 0, &count, &attempt);
    VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, status, &attempt, error));
    if (!count) return VW_OK;
    vw_piece *pieces = malloc(count * sizeof *pieces);
    if (!pieces) return VWI_OUT_OF_MEMORY(error);
    status = vw_list_pieces(tile->world, &box, pieces, count, &count, error);
    for (size_t n = 0; n < count && status == VW_OK; n++)
        status = raise_between(tile, area, pieces[n].low, pieces[n].high, error);
    free(pieces);
    return status;
}

/* A part of a tile, as the world's walk hands them out. */
typedef struct marking {
    vwi_map_tile *tile;
    vw_area part;
    int32_t radius; /* of the widest kind */
    vw_error *error;
} marking;

static int64_t nearest_sample(int32_t coordinate, int32_t first, int32_t step) {
    return vwi_floor_divide((int64_t)coordinate - first + step / 2, step);
}

/* Paints the pixel that is `right` and `down` of a block's, if the part has it. */
static void put_beside(const marking *m, vw_cell3 block, int32_t right, int32_t down, vwi_rgb color) {
    const vw_area *part = &m->part;
    const vw_area *whole = &m->tile->area;
    const int64_t i = nearest_sample(block.x, part->x, part->step) + right;
    const int64_t j = nearest_sample(block.z, part->z, part->step) + down;
    if (i < 0 || i >= part->width || j < 0 || j >= part->depth) return;
    vwi_tile_put(m->tile, (int32_t)(i + nearest_sample(part->x, whole->x, part->step)),
                 (int32_t)(j + nearest_sample(part->z, whole->z, part->step)), color);
}

/* The ids come from the world, so this cannot fail. */
static vw_structure_kind kind_of(const vw_world *world, uint16_t id) {
    vw_structure_kind kind = {.size = sizeof kind};
    (void)vw_structure_kind_describe(world, id, &kind, NULL);
    return kind;
}

/* A shadow to the east and the south shows a road on sand and snow too. */
static void draw_road_at(const marking *m, vw_cell3 block, bool is_shadow) {
    if (is_shadow) {
        put_beside(m, block, 1, 0, outline);
        put_beside(m, block, 0, 1, outline);
    } else {
        put_beside(m, block, 0, 0, road_color);
    }
}

/* A route ends where a street begins, for which a straight line to the center stands in. */
static void draw_street(const marking *m, vw_cell3 end, vw_cell3 center, bool is_shadow) {
    const int32_t dx = center.x - end.x;
    const int32_t dz = center.z - end.z;
    const int32_t length = vwi_max(abs(dx), abs(dz));
    for (int32_t n = 0; n < length; n++)
        draw_road_at(m, (vw_cell3){end.x + dx * n / length, end.y, end.z + dz * n / length}, is_shadow);
}

static vw_status draw_road(const marking *m, const vw_road *road, bool is_shadow) {
    vw_cell3 *route = malloc(road->length * sizeof *route);
    if (!route) return VWI_OUT_OF_MEMORY(m->error);
    const vw_status status = vw_trace_road(m->tile->built, road, route, road->length, NULL, m->error);
    if (status == VW_OK) {
        for (size_t n = 0; n < road->length; n++) draw_road_at(m, route[n], is_shadow);
        draw_street(m, route[0], road->from.center, is_shadow);
        draw_street(m, route[road->length - 1], road->to.center, is_shadow);
    }
    free(route);
    return status;
}

static vw_status draw_roads(const marking *m) {
    const vw_box box = box_around(&m->part, m->radius + 2 * m->part.step);
    size_t count = 0;
    vw_error attempt;
    vw_status status = vw_list_roads(m->tile->built, &box, NULL, 0, &count, &attempt);
    VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, status, &attempt, m->error));
    if (!count) return VW_OK;
    vw_road *roads = malloc(count * sizeof *roads);
    if (!roads) return VWI_OUT_OF_MEMORY(m->error);
    status = vw_list_roads(m->tile->built, &box, roads, count, &count, m->error);
    for (size_t n = 0; n < count && status == VW_OK; n++) status = draw_road(m, &roads[n], true);
    for (size_t n = 0; n < count && status == VW_OK; n++) status = draw_road(m, &roads[n], false);
    free(roads);
    return status;
}

/* Whether those of a kind are at least so many pixels apart. Those at fixed places are few, and always pass. */
static bool is_spaced(const vwi_map_tile *tile, uint16_t id, int32_t pixels) {
    const vw_definition *definition = vw_world_definition(tile->built);
    const char *name = kind_of(tile->built, id).name;
    char at_path[2 * VW_NAME_CAPACITY] = "";
    char spacing_path[2 * VW_NAME_CAPACITY] = "";
    vw_parameter at = {.size = sizeof at};
    double spacing = 0;
    vwi_append(at_path, sizeof at_path, "structures.%s.at", name);
    vwi_append(spacing_path, sizeof spacing_path, "structures.%s.spacing", name);
    (void)vw_definition_describe(definition, at_path, &at, NULL);
    (void)vw_definition_get_number(definition, spacing_path, &spacing, NULL);
    return at.count > 0 || spacing >= (double)pixels * tile->area.step;
}

static void draw_mark(const marking *m, const vw_structure *structure) {
    if (!is_spaced(m->tile, structure->kind, MARKED_SPACING)) return;
    const vwi_rgb color = vwi_rgb_of(kind_of(m->tile->built, structure->kind).color);
    for (int32_t down = -MARK_RADIUS; down <= MARK_RADIUS; down++)
        for (int32_t right = -MARK_RADIUS; right <= MARK_RADIUS; right++) {
            const int32_t out = right * right + down * down;
            if (out > MARK_RADIUS * (MARK_RADIUS + 1)) continue;
            put_beside(m, structure->center, right, down, out > MARK_RADIUS * (MARK_RADIUS - 1) ? outline : color);
        }
}

static vw_status draw_marks(const marking *m) {
    const vw_box box = box_around(&m->part, (MARK_RADIUS + 1) * m->part.step);
    size_t count = 0;
    vw_error attempt;
    vw_status status = vw_list_structures(m->tile->built, &box, NULL, 0, &count, &attempt);
    VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, status, &attempt, m->error));
    if (!count) return VW_OK;
    vw_structure *structures = malloc(count * sizeof *structures);
    if (!structures) return VWI_OUT_OF_MEMORY(m->error);
    status = vw_list_structures(m->tile->built, &box, structures, count, &count, m->error);
    for (size_t n = 0; n < count && status == VW_OK; n++) draw_mark(m, &structures[n]);
    free(structures);
    return status;
}

static vw_status mark_part(void *context, const vw_area *part) {
    marking *m = context;
    m->part = *part;
    if (part->step <= ROAD_STEP_LIMIT) VWI_TRY(draw_roads(m));
    return draw_marks(m);
}

vw_status vwi_paint_marks(vwi_map_tile *tile, vw_error *error) {
    enum { MARK_STEP_LIMIT = 1 << 16 }; /* so that the side of a part's box fits in 32 bits */
    uint16_t ids[VW_STRUCTURE_KIND_LIMIT];
    size_t count = 0;
    VWI_TRY(vw_structure_kind_ids(tile->built, ids, VW_STRUCTURE_KIND_LIMIT, &count, error));
    marking m = {.tile = tile, .error = error};
    bool is_any_shown = tile->area.step <= ROAD_STEP_LIMIT;
    for (size_t n = 0; n < count; n++) {
        if (!is_spaced(tile, ids[n], SEARCHED_SPACING)) return VW_OK;
        is_any_shown = is_any_shown || is_spaced(tile, ids[n], MARKED_SPACING);
        m.radius = vwi_max(m.radius, kind_of(tile->built, ids[n]).radius);
    }
    if (!is_any_shown || tile->area.step > MARK_STEP_LIMIT) return VW_OK;
    /* The walk has accepted the whole map, so only a part can fail, and that writes the error. */
    return vw_world_walk(tile->world, &tile->area, mark_part, &m, NULL);
}

void vwi_legend_add_structures(vwi_legend *legend) {
    uint16_t ids[VW_STRUCTURE_KIND_LIMIT];
    size_t count = 0;
    vw_parameter joined = {.size = sizeof joined};
    (void)vw_structure_kind_ids(legend->world, ids, VW_STRUCTURE_KIND_LIMIT, &count, NULL);
    for (size_t n = 0; n < count; n++) {
        const vw_structure_kind kind = kind_of(legend->world, ids[n]);
        vwi_legend_add(legend, vwi_rgb_of(kind.color), "%s", kind.name);
    }
    (void)vw_definition_describe(vw_world_definition(legend->world), "roads.between", &joined, NULL);
    if (count && joined.count) vwi_legend_add(legend, road_color, "road");
}
