/* vw_heightmap_erode(). A step cuts each node toward its receiver at a rate of slope times the root of the area
 * drained, solved implicitly from the outlets up, so no rate is too fast (Braun and Willett, 2013). Then what was cut
 * travels down, and each node takes a share that falls as the water grows (Davy and Lague, 2009). Last, the ground
 * slumps.
 *
 * The water takes new leanings in each step, so valleys do not follow the grid, and silt spreads in fans. */
#include "drainage/erode.h"

#include "base/floats.h"
#include "drainage/catchment.h"
#include "drainage/slump.h"
#include <float.h>
#include <string.h>

/* At an incision of 1, the share of its drop that a node loses in a step, if it drains only itself. */
#define CUT_A_STEP 0.035F

/* The most of its room that silt takes in a step. In a hollow, more would raise the water's path as a ridge. */
#define FILL_A_STEP 0.5F
#define HOLLOW_FILL_A_STEP 0.1F

/* Settings below this count as 0, so that nothing made from them is denormal. */
#define LEAST_SETTING 1e-6F

/* Writes each node's cut to `load`, and the surface of its ground or water to `surface`. */
static void cut(vwi_catchment *catchment, float rate, float *load, float *surface) {
    const vwi_drainage g = catchment->grid;
    for (int32_t node = 0; node < g.node_count; node++) {
        surface[node] = vwi_greater(g.altitude[node], catchment->sea_level);
        load[node] = 0;
    }
    float rates[VWI_LINK_KINDS];
    for (int link = 0; link < VWI_LINK_KINDS; link++)
        rates[link] = rate * sqrtf(g.lengths[VWI_LINK_Z]) / g.lengths[link];
    for (int32_t k = g.land_count - 1; k >= 0; k--) {
        const int32_t node = g.order[k];
        const float base = surface[g.receiver[node]];
        const float power = rates[vwi_link_of(&g, node)] * sqrtf(g.area[node]);
        load[node] = vwi_flushed(vwi_greater(g.altitude[node] - base, 0) * (power / (1 + power)));
        g.altitude[node] -= load[node];
        surface[node] = vwi_greater(g.altitude[node], base);
    }
}

/* Silt fills a hollow to its surface. Elsewhere it stays below the ground that it came from, and so builds no dam. */
static void lay_silt(vwi_catchment *catchment, float deposition, float *load, float *brim, float *rock) {
    const vwi_drainage g = catchment->grid;
    for (int32_t node = 0; node < g.node_count; node++) {
        const bool is_flooded = brim[node] > g.altitude[node];
        g.kind[node] = is_flooded ? VWI_NODE_LAKE : VWI_NODE_LAND;
        brim[node] = is_flooded ? brim[node] : FLT_MAX;
        rock[node] = vwi_lesser(rock[node], g.altitude[node]);
    }
    for (int32_t k = 0; k < g.land_count; k++) {
        const int32_t node = g.order[k];
        const int32_t below = g.receiver[node];
        const float room = vwi_greater(brim[node] - g.altitude[node], 0);
        const float settling = vwi_flushed(load[node] * deposition / (g.area[node] + 1 + deposition));
        const float amounts[] = {vwi_lesser(settling, FILL_A_STEP * room),
                                 vwi_lesser(load[node], HOLLOW_FILL_A_STEP * room)};
        const float laid = amounts[g.kind[node] == VWI_NODE_LAKE];
        g.altitude[node] += laid;
        load[below] += load[node] - laid;
        const float bounds[] = {g.altitude[node], FLT_MAX};
        brim[below] = vwi_lesser(brim[below], bounds[g.kind[below] == VWI_NODE_LAKE]);
    }
}

static float as_setting(float value) { return value < LEAST_SETTING ? 0 : value; }

static void take_step(vwi_catchment *catchment, const vw_erosion *erosion, uint32_t step, float *rock) {
    const vwi_drainage *grid = &catchment->grid;
    float *const spare[] = {catchment->spare[0], catchment->spare[1]};
    if (as_setting(erosion->incision) > 0) {
        vwi_drain(catchment, vwi_hash_number(erosion->seed, step) | 1);
        cut(catchment, erosion->incision * CUT_A_STEP, spare[0], spare[1]);
        if (as_setting(erosion->deposition) > 0) lay_silt(catchment, erosion->deposition, spare[0], spare[1], rock);
    }
    const vwi_slump slump = {as_setting(erosion->talus) * grid->spacing, catchment->sea_level,
                             as_setting(erosion->slumping), as_setting(erosion->creep)};
    memcpy(spare[0], grid->altitude, (size_t)grid->node_count * sizeof(float));
    vwi_slump_kernels_for(catchment->simd)->slump(grid, &slump, spare[0], rock);
}

/* `rock` is working memory, for the lowest that each node has been. */
static vw_status erode(vwi_catchment *catchment, const vwi_field *field, const vw_erosion *erosion, float *rock,
                       float *heights, vw_error *error) {
    vwi_drainage *grid = &catchment->grid;
    memcpy(rock, grid->altitude, field->count * sizeof *rock);
    for (uint32_t step = 0; step < erosion->steps; step++) {
        take_step(catchment, erosion, step, rock);
        const vw_status status =
            erosion->progress ? erosion->progress(erosion->user, (step + 1.0) / erosion->steps) : VW_OK;
        if (status != VW_OK) return VWI_FAIL(error, status, "", "the erosion was stopped");
    }
    if (erosion->drained_area) {
        vwi_drain(catchment, 0);
        vwi_finish_areas(grid);
    }
    for (size_t node = 0; node < field->count; node++) {
        const float altitude = grid->altitude[node];
        if (erosion->sediment) erosion->sediment[node] = vwi_flushed(altitude - rock[node]);
        if (erosion->wear) erosion->wear[node] = vwi_flushed(vwi_flushed(field->map.heights[node]) - rock[node]);
        heights[node] = altitude;
    }
    return VW_OK;
}

vw_status vw_erosion_defaults(vw_erosion *erosion, vw_error *error) {
    VWI_TRY(vwi_check_rounding(error));
    const vw_erosion usual = {.steps = 60, .incision = 1, .deposition = 2, .slumping = 0.5F, .talus = 1, .creep = 0.2F};
    return vwi_write_struct(erosion, &usual, sizeof usual, "erosion", error);
}

static vw_status read_erosion(vw_erosion *ours, const vw_erosion *theirs, vw_error *error) {
    VWI_TRY(vwi_read_struct(ours, sizeof *ours, theirs, "erosion", error));
    VWI_TRY(vwi_check_reserved("erosion", ours->reserved, error));
    VWI_TRY(vwi_check_range("erosion.steps", ours->steps, 1, 1e5, error));
    VWI_TRY(vwi_check_range("erosion.incision", ours->incision, 0, 100, error));
    VWI_TRY(vwi_check_range("erosion.deposition", ours->deposition, 0, 10, error));
    VWI_TRY(vwi_check_range("erosion.slumping", ours->slumping, 0, 1, error));
    VWI_TRY(vwi_check_range("erosion.talus", ours->talus, 0, 1000, error));
    return vwi_check_range("erosion.creep", ours->creep, 0, 1, error);
}

vw_status vwi_field_erode(const vwi_field *field, const vw_erosion *erosion, float *heights, size_t capacity,
                          vw_error *error) {
    vw_erosion ours;
    vw_allocator allocator;
    VWI_TRY(read_erosion(&ours, erosion, error));
    VWI_TRY(vwi_read_allocator(&allocator, ours.allocator, error));
    VWI_TRY(vwi_check_output(field, heights, sizeof *heights, field->count, capacity, true, error));
    const vwi_output outputs[] = {{"heights", heights == field->map.heights ? NULL : heights, sizeof(float)},
                                  {"erosion.drained_area", ours.drained_area, sizeof(float)},
                                  {"erosion.wear", ours.wear, sizeof(float)},
                                  {"erosion.sediment", ours.sediment, sizeof(float)}};
    const bool has_maps = ours.drained_area || ours.wear || ours.sediment;
    VWI_TRY(vwi_check_outputs(field, outputs, VWI_COUNT(outputs), has_maps ? ours.capacity : capacity, error));
    /* Until the end, the caller's maps serve as working memory. */
    vwi_catchment catchment;
    VWI_TRY(vwi_open_field_catchment(&catchment, field, ours.sediment, ours.drained_area, ours.sea_level, ours.stretch,
                                     &allocator, error));
    float *rock = ours.wear ? ours.wear : vwi_allocate_raw(&allocator, field->count, sizeof *rock);
    const vw_status status = rock ? erode(&catchment, field, &ours, rock, heights, error) : VWI_OUT_OF_MEMORY(error);
    if (!ours.wear) vwi_release(&allocator, rock);
    vwi_close_catchment(&catchment);
    return status;
}

vw_status vw_heightmap_erode(const vw_heightmap *map, const vw_erosion *erosion, float *heights, size_t capacity,
                             vw_error *error) {
    vwi_field field;
    VWI_TRY(vwi_open_field(&field, map, error));
    return vwi_field_erode(&field, erosion, heights, capacity, error);
}
