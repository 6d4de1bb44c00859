#include "continents/nodes.h"

#include "continents/drawing.h"
#include "terrain/reshape.h"

/* Beyond this, the small rises that drain a filled hollow would be lost to rounding. */
#define HIGHEST_RELIEF 10000.0F

/* A node that is no land lies at least this deep. */
#define SHALLOWEST_SEA 0.05F

static bool is_home(vwi_homes homes, int32_t at, vw_cell2 cell) {
    return homes.x[at] == cell.x && homes.z[at] == cell.z;
}

vwi_node_window vwi_find_window(const vwi_continents *landform, vw_cell2 cell, vwi_aside *bench) {
    enum { SIDE = 64 };
    const int32_t step = 2 * landform->settings->spacing / (SIDE - 2);
    const int32_t margin = step + 4 * VWI_NODE_SPACING;
    const vw_area around = {vwi_unlift((uint32_t)vwi_cell_middle(landform, cell.x)) - SIDE / 2 * step,
                            vwi_unlift((uint32_t)vwi_cell_middle(landform, cell.z)) - SIDE / 2 * step, SIDE, SIDE,
                            step};
    const vwi_homes homes = vwi_borrow_homes(&bench->columns.scratch);
    vw_cell2 low = {SIDE / 2, SIDE / 2};
    vw_cell2 high = low;
    for (int32_t j = 0; j < SIDE; j += VWI_PATCH_SIDE)
        for (int32_t i = 0; i < SIDE; i += VWI_PATCH_SIDE) {
            vwi_patch_of_area(&bench->patch, &around, i, j);
            landform->field_kernels->find_homes(landform, &bench->patch, homes);
            for (int32_t at = 0; at < VWI_PATCH_CAPACITY; at++) {
                if (!is_home(homes, at, cell)) continue;
                const vw_cell2 here = {i + at % VWI_PATCH_SIDE, j + at / VWI_PATCH_SIDE};
                low = (vw_cell2){vwi_min(low.x, here.x), vwi_min(low.z, here.z)};
                high = (vw_cell2){vwi_max(high.x, here.x), vwi_max(high.z, here.z)};
            }
        }
    vwi_give_back_homes(&bench->columns.scratch, homes);
    const int32_t width = ((high.x - low.x) * step + 2 * margin) / VWI_NODE_SPACING;
    return (vwi_node_window){vwi_lift(around.x + low.x * step - margin), vwi_lift(around.z + low.z * step - margin),
                             (width + VWI_PATCH_SIDE - 1) / VWI_PATCH_SIDE * VWI_PATCH_SIDE,
                             ((high.z - low.z) * step + 2 * margin) / VWI_NODE_SPACING};
}

/* A patch of nodes, whose columns have no channel yet. */
typedef struct block {
    vwi_solve *solve;
    const vwi_patch *patch;
    vwi_columns *columns;
    vwi_homes homes;
    vw_cell2 first;       /* node of a grid */
    const int32_t *nodes; /* of a list; or NULL */
} block;

static vw_cell2 place_of(const block *b, int32_t at) {
    const int32_t width = b->solve->window.width;
    if (b->nodes) return (vw_cell2){b->nodes[at] % width, b->nodes[at] / width};
    return (vw_cell2){b->first.x + at % VWI_PATCH_SIDE, b->first.z + at / VWI_PATCH_SIDE};
}

static int32_t node_of(const block *b, int32_t at) {
    return place_of(b, at).z * b->solve->window.width + place_of(b, at).x;
}

static inline bool is_ours(const block *b, int32_t at) {
    const vwi_node_window *window = &b->solve->window;
    const vw_cell2 place = place_of(b, at);
    return place.x >= VWI_GRID_RIM && place.x < window->width - VWI_GRID_RIM && place.z >= VWI_GRID_RIM &&
           place.z < window->depth - VWI_GRID_RIM && is_home(b->homes, at, b->solve->cell);
}

static block open_block(vwi_solve *solve, vwi_aside *bench, vw_cell2 first, const int32_t *nodes) {
    vwi_columns_reset(&bench->columns);
    const block b = {solve, &bench->patch, &bench->columns, vwi_borrow_homes(&bench->columns.scratch), first, nodes};
    vwi_lean_kernels(solve->landform)->find_homes(solve->landform, b.patch, b.homes);
    return b;
}

/* Each step has all of the scratch, and may keep what it borrows. */
typedef vw_status block_step(const block *b);

static bool each_list(vwi_solve *solve, vwi_aside *bench, const int32_t *nodes, int32_t count, block_step *step) {
    const vwi_node_window *window = &solve->window;
    for (int32_t first = 0; first < count; first += VWI_LIST_CAPACITY) {
        const int32_t length = vwi_min(count - first, VWI_LIST_CAPACITY);
        for (int32_t i = 0; i < length; i++) {
            bench->patch.x[i] = window->x + (uint32_t)(nodes[first + i] % window->width * VWI_NODE_SPACING);
            bench->patch.z[i] = window->z + (uint32_t)(nodes[first + i] / window->width * VWI_NODE_SPACING);
        }
        vwi_patch_close_list(&bench->patch, length);
        const block b = open_block(solve, bench, (vw_cell2){0, 0}, nodes + first);
        if (step(&b) != VW_OK) return false;
    }
    return true;
}

/* Which of a window's nodes a step gets: all; the cell's own, with the rest of their patches; or those alone. */
typedef enum wanted { EVERY_NODE, OUR_PATCHES, OUR_NODES } wanted;

static bool each_block(vwi_solve *solve, vwi_aside *bench, wanted which, block_step *step) {
    const vwi_node_window *window = &solve->window;
    const vw_area nodes = {vwi_unlift(window->x), vwi_unlift(window->z), window->width, window->depth,
                           VWI_NODE_SPACING};
    int32_t *listed = solve->spare[0], count = 0;
    for (int32_t j = 0; j < window->depth; j += VWI_PATCH_SIDE)
        for (int32_t i = 0; i < window->width; i += VWI_PATCH_SIDE) {
            vwi_patch_of_area(&bench->patch, &nodes, i, j);
            const block b = open_block(solve, bench, (vw_cell2){i, j}, NULL);
            int32_t ours = 0;
            for (int32_t at = 0; at < b.patch->count && which != EVERY_NODE; at++)
                if (is_ours(&b, at)) listed[count + ours++] = node_of(&b, at);
            if (which == EVERY_NODE || ours == b.patch->count || (ours && which == OUR_PATCHES)) {
                if (step(&b) != VW_OK) return false;
            } else {
                count += ours;
            }
        }
    return each_list(solve, bench, listed, count, step);
}

static void lay_open_sea(vwi_solve *solve) {
    for (int32_t j = 0, node = 0; j < solve->window.depth; j++)
        for (int32_t i = 0; i < solve->window.width; i++, node++) {
            solve->coast[node] = -1;
            solve->steepness[node] = 0;
            solve->grid.altitude[node] = solve->landform->ocean_floor;
            solve->spot[node] = (vwi_spot){(float)(i * VWI_NODE_SPACING), (float)(j * VWI_NODE_SPACING)};
        }
}

static vw_status draw_coast(const block *b, float *basins, float *coast) {
    VWI_TRY(vwi_draw_coast(b->solve->terrain, VWI_STAGE_FINISHED, b->patch, b->homes, &b->columns->scratch, basins,
                           coast, NULL));
    for (int32_t at = 0; at < b->patch->count; at++) b->solve->coast[node_of(b, at)] = is_ours(b, at) ? coast[at] : -1;
    return VW_OK;
}

static vw_status sample_coasts(const block *b) {
    float *basins = vwi_borrow(&b->columns->scratch, "basins");
    float *coast = vwi_borrow(&b->columns->scratch, "coast");
    float *uplift = vwi_borrow(&b->columns->scratch, "uplift");
    VWI_TRY(draw_coast(b, basins, coast));
    VWI_TRY(
        vwi_draw_uplift(b->solve->terrain, VWI_STAGE_FINISHED, b->patch, coast, &b->columns->scratch, uplift, NULL));
    for (int32_t at = 0; at < b->patch->count; at++) b->solve->steepness[node_of(b, at)] = uplift[at];
    return VW_OK;
}

static vw_status sample_fields(const block *b) {
    vwi_solve *solve = b->solve;
    const vwi_continents *landform = solve->landform;
    vwi_scratch *scratch = &b->columns->scratch;
    VWI_TRY(vwi_prepare_columns(solve->terrain, landform->solve_simd, b->patch, VWI_NEED_HEIGHT, b->columns, NULL));
    vwi_node_fields fields;
    fields.coast = vwi_borrow(scratch, "coast");
    fields.steepness = vwi_borrow(scratch, "steepness");
    fields.altitude = vwi_borrow(scratch, "altitude");
    float *uplift = vwi_borrow(scratch, "uplift");
    VWI_TRY(draw_coast(b, fields.altitude, fields.coast));
    VWI_TRY(vwi_draw_uplift(solve->terrain, VWI_STAGE_FINISHED, b->patch, fields.coast, scratch, uplift, NULL));
    vwi_lean_kernels(landform)->start_land(landform, b->patch, b->columns->relief, uplift, fields);
    float *warp_x = vwi_borrow(scratch, "warp x");
    float *warp_z = vwi_borrow(scratch, "warp z");
    vwi_lean_kernels(landform)->find_warp(landform, b->patch, warp_x, warp_z);
    for (int32_t at = 0; at < b->patch->count; at++) {
        const int32_t node = node_of(b, at);
        const vw_cell2 place = place_of(b, at);
        solve->grid.altitude[node] = is_ours(b, at) ? fields.altitude[at] : landform->ocean_floor;
        solve->steepness[node] = fields.steepness[at];
        solve->spot[node] = (vwi_spot){(float)(place.x * VWI_NODE_SPACING) - warp_x[at],
                                       (float)(place.z * VWI_NODE_SPACING) - warp_z[at]};
    }
    return VW_OK;
}

/* Squeezes what the formula has raised past `knee`, as the ceiling does on other landforms. */
static float squeezed(float altitude, float knee, float highest) {
    const float excess = vwi_greater(altitude - knee, 0), rest = highest - knee;
    return excess > 0 && rest > 0 ? knee + excess * rest / (excess + rest) : vwi_lesser(altitude, knee);
}

static vw_status sample_relief(const block *b) {
    const vwi_terrain *terrain = b->solve->terrain;
    const vwi_continents *landform = b->solve->landform;
    const float sea_level = (float)terrain->sea_level, highest = vwi_lesser(vwi_highest_node(terrain), HIGHEST_RELIEF);
    float *altitudes = b->solve->grid.altitude;
    const uint32_t climate = vwi_needs_of_program(landform->height_formula) & VWI_NEED_CLIMATE;
    VWI_TRY(vwi_prepare_columns(terrain, landform->solve_simd, b->patch, climate, b->columns, NULL));
    float *heights = VWI_ADD_CHANNEL(b->columns, height);
    for (int32_t at = 0; at < b->patch->count; at++)
        heights[at] = vwi_within(altitudes[node_of(b, at)] + sea_level, -VWI_HEIGHT_LIMIT, VWI_HEIGHT_LIMIT);
    VWI_TRY(vwi_run_on(terrain, VWI_STAGE_NODES, landform->height_formula, b->patch, b->columns, heights, NULL));
    for (int32_t at = 0; at < b->patch->count; at++) {
        const float share = vwi_lesser((b->homes.inset[at] - VWI_LEVEL_SEABED) / VWI_BORDER_SLOPE_WIDTH, 1);
        if (share <= 0) continue;
        float *altitude = &altitudes[node_of(b, at)];
        const float drawn = squeezed(heights[at] - sea_level, vwi_within(*altitude, 0.75F * highest, highest), highest);
        const float fresh = *altitude + (drawn - *altitude) * share;
        *altitude = fresh > VWI_SMALLEST_INPUT ? fresh : vwi_lesser(fresh, -SHALLOWEST_SEA);
    }
    return VW_OK;
}

bool vwi_sample_coasts(vwi_solve *solve, vwi_aside *bench) {
    lay_open_sea(solve);
    return each_block(solve, bench, OUR_PATCHES, sample_coasts);
}

/* A formula that read `rain_shadow` at a neighbor's node would solve that one's shore, for nothing. */
bool vwi_sample_fields(vwi_solve *solve, vwi_aside *bench) {
    const vwi_terrain_formulas *formulas = &solve->terrain->formulas;
    if (!formulas->temperature && !formulas->moisture) return each_block(solve, bench, EVERY_NODE, sample_fields);
    lay_open_sea(solve);
    return each_block(solve, bench, OUR_NODES, sample_fields);
}

bool vwi_sample_relief(vwi_solve *solve, vwi_aside *bench) {
    return each_block(solve, bench, OUR_NODES, sample_relief);
}
