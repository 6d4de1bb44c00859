/* It asks only through the public calls, so the core and the io library each compile it. */
#include "overhead/overhead.h"

#include "base/geometry.h"
#include "base/memory.h"

/* A list, or an area if `cells` is NULL. */
typedef struct places {
    const vw_world *world;
    const vw_area *area;
    const vw_cell2 *cells;
    size_t count;
    vw_allocator allocator;
} places;

bool vwi_is_reshaped(const vw_world *world) {
    vw_world_info info = {.size = sizeof info};
    return vw_world_describe(world, &info, NULL) == VW_OK && info.is_reshaped;
}

bool vwi_has_sea(const vw_world *world) {
    double has_sea = 1;
    (void)vw_definition_get_number(vw_world_definition(world), "terrain.sea", &has_sea, NULL);
    return has_sea != 0;
}

static vw_status sample(const places *p, const vw_columns *columns, vw_error *error) {
    return p->cells ? vw_sample_columns_at(p->world, p->cells, p->count, columns, error)
                    : vw_sample_columns(p->world, p->area, columns, error);
}

static void drain(const vw_columns *c, size_t at) {
    c->water_level[at] = VW_NO_WATER;
    if (c->water_kind) c->water_kind[at] = VW_WATER_NONE;
    if (c->liquid) c->liquid[at] = 0;
    if (c->is_frozen) c->is_frozen[at] = 0;
}

/* Where the summit is the ground's own top, the height keeps its fraction. */
static void move_to_summit(const vw_columns *c, size_t at) {
    const bool is_wet = c->water_level[at] != VW_NO_WATER;
    int32_t summit = c->summit[at];
    if (summit == VW_NO_SUMMIT && is_wet) summit = c->top[at] - VW_SUMMIT_REACH;
    if (summit == c->top[at]) return;
    if (is_wet && summit >= c->water_level[at]) drain(c, at);
    const bool is_aloft = summit > c->top[at] + VW_FLOW_REACH;
    if (c->bank_distance && (is_aloft || summit == VW_NO_SUMMIT)) c->bank_distance[at] = VW_FLOW_REACH;
    c->height[at] = summit == VW_NO_SUMMIT ? NAN : (float)summit + 0.5F;
    c->top[at] = summit;
}

/* It leaves the slopes. */
static vw_status sample_summits(const places *p, vw_columns c, vw_error *error) {
    enum { ARRAYS = 3 };
    int32_t *room = vwi_allocate_raw(&p->allocator, p->count, ARRAYS * sizeof *room);
    if (!room) return VWI_OUT_OF_MEMORY(error);
    c.summit = room;
    if (!c.top) c.top = room + p->count;
    if (!c.water_level) c.water_level = room + 2 * p->count;
    c.summit_material = c.surface;
    c.surface = NULL;
    c.slope = NULL;
    c.normal = NULL;
    const vw_status status = sample(p, &c, error);
    for (size_t at = 0; at < p->count && status == VW_OK; at++) move_to_summit(&c, at);
    vwi_release(&p->allocator, room);
    return status;
}

static vw_cell2 cell_beside(const places *p, size_t at, vw_cell2 shift) {
    const vw_area *area = p->area;
    const vw_cell2 cell = p->cells ? p->cells[at]
                                   : (vw_cell2){vwi_along(area->x, (int32_t)(at % (size_t)area->width), area->step),
                                                vwi_along(area->z, (int32_t)(at / (size_t)area->width), area->step)};
    return (vw_cell2){(int32_t)vwi_clamp(cell.x + shift.x, -VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT),
                      (int32_t)vwi_clamp(cell.z + shift.z, -VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT)};
}

/* Rise over run, from the heights one block to each side. The void has no height, so its brink is no slope. */
static float rise(float before, float here, float after) {
    if (vwi_is_void(here)) return 0;
    return ((vwi_is_void(after) ? here : after) - (vwi_is_void(before) ? here : before)) / 2;
}

static vw_status find_slopes(const places *p, const vw_columns *c, vw_error *error) {
    enum { WEST, EAST, NORTH, SOUTH, SIDES, BATCH = 64 };
    static const vw_cell2 shifts[SIDES] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    vw_cell2 cells[BATCH * SIDES];
    float heights[BATCH * SIDES];
    const vw_columns beside = {.size = sizeof beside, .capacity = VWI_COUNT(heights), .height = heights};
    for (size_t first = 0; first < p->count; first += BATCH) {
        const size_t count = p->count - first < BATCH ? p->count - first : BATCH;
        for (size_t n = 0; n < count * SIDES; n++) cells[n] = cell_beside(p, first + n / SIDES, shifts[n % SIDES]);
        VWI_TRY(sample_summits(&(places){p->world, NULL, cells, count * SIDES, p->allocator}, beside, error));
        for (size_t at = first; at < first + count; at++) {
            const float *around = heights + (at - first) * SIDES;
            const float x = rise(around[WEST], c->height[at], around[EAST]);
            const float z = rise(around[NORTH], c->height[at], around[SOUTH]);
            const float up = 1 / sqrtf(1 + x * x + z * z);
            if (c->slope) c->slope[at] = sqrtf(x * x + z * z);
            if (c->normal) c->normal[at] = (vw_vector3){0 - x * up, up, 0 - z * up};
        }
    }
    return VW_OK;
}

static vw_status look_down(places p, vw_columns c, const vw_allocator *allocator, vw_error *error) {
    if (!p.count || !vwi_is_reshaped(p.world)) return sample(&p, &c, error);
    VWI_TRY(vwi_read_allocator(&p.allocator, allocator, error));
    float *own_heights = c.height ? NULL : vwi_allocate_raw(&p.allocator, p.count, sizeof *own_heights);
    if (!c.height) c.height = own_heights;
    vw_status status = c.height ? sample_summits(&p, c, error) : VWI_OUT_OF_MEMORY(error);
    if (status == VW_OK && (c.slope || c.normal)) status = find_slopes(&p, &c, error);
    vwi_release(&p.allocator, own_heights);
    return status;
}

vw_status vwi_sample_overhead(const vw_world *world, const vw_area *area, const vw_columns *columns,
                              const vw_allocator *allocator, vw_error *error) {
    const places p = {.world = world, .area = area, .count = (size_t)area->width * (size_t)area->depth};
    return look_down(p, *columns, allocator, error);
}

vw_status vwi_sample_overhead_at(const vw_world *world, const vw_cell2 *cells, size_t count, const vw_columns *columns,
                                 const vw_allocator *allocator, vw_error *error) {
    return look_down((places){.world = world, .cells = cells, .count = count}, *columns, allocator, error);
}
