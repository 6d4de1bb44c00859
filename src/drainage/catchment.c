#include "drainage/catchment.h"

#include "base/floats.h"
#include "drainage/hollows.h"
#include <float.h>
#include <math.h>
#include <string.h>

/* Each row takes its leanings from a random one of this many places in one table. */
enum { LEANING_STARTS = 4096 };

/* The nodes whose water is followed together. Few stay in the cache, but most streams must end within the band. */
enum { LEAST_BAND = 8192, BAND_ROWS = 32 };

vw_status vwi_open_catchment(vwi_catchment *catchment, vwi_drainage grid, const float *sea_level, vwi_simd simd,
                             const vw_allocator *allocator, vw_error *error) {
    const size_t count = (size_t)grid.node_count;
    const size_t leaning_count = (size_t)grid.width + LEANING_STARTS;
    const size_t arrays = 4U + !grid.altitude + !grid.area; /* of 32 bits */
    const uint64_t words = (uint64_t)arrays * count + leaning_count + count / sizeof(uint32_t) + 1;
    uint32_t *memory = words <= SIZE_MAX / 2 ? vwi_allocate_raw(allocator, (size_t)words, sizeof *memory) : NULL;
    if (!memory) return VWI_OUT_OF_MEMORY(error);
    grid.receiver = (void *)(memory + 2 * count);
    grid.order = (void *)(memory + 3 * count);
    if (!grid.altitude) grid.altitude = (void *)(memory + 4 * count);
    if (!grid.area) grid.area = (void *)(memory + (arrays - 1) * count);
    grid.kind = (void *)(memory + arrays * count + leaning_count);
    *catchment = (vwi_catchment){.grid = grid,
                                 .simd = grid.width - 2 >= VWI_MAX_LANES ? simd : 0,
                                 .sea_level = sea_level ? vwi_flushed(*sea_level) : -FLT_MAX,
                                 .spare = {memory, memory + count},
                                 .leanings = memory + arrays * count,
                                 .allocator = allocator};
    return VW_OK;
}

void vwi_close_catchment(vwi_catchment *catchment) { vwi_release(catchment->allocator, catchment->spare[0]); }

vw_status vwi_check_outputs(const vwi_field *field, const vwi_output *outputs, size_t count, size_t capacity,
                            vw_error *error) {
    const uint64_t samples = field->count;
    for (const vwi_output *a = outputs; a < outputs + count; a++) {
        if (!a->values) continue;
        VWI_TRY(vwi_check_output(field, a->values, a->bytes_each, field->count, capacity, false, error));
        for (const vwi_output *b = outputs; b < a; b++) {
            if (b->values && vwi_overlap(a->values, samples * a->bytes_each, b->values, samples * b->bytes_each))
                return VWI_FAIL(error, VW_ERROR_ARGUMENT, a->name, "overlaps %s; each needs its own array", b->name);
        }
    }
    return VW_OK;
}

vw_status vwi_open_field_catchment(vwi_catchment *catchment, const vwi_field *field, float *altitude, float *area,
                                   const float *sea_level, double stretch, const vw_allocator *allocator,
                                   vw_error *error) {
    if (stretch == 0) stretch = 1;
    VWI_TRY(vwi_check_range("stretch", stretch, 1e-3, 1e3, error));
    if (sea_level)
        VWI_TRY(vwi_check_range("sea_level", *sea_level, -VW_HEIGHTMAP_VALUE_LIMIT, VW_HEIGHTMAP_VALUE_LIMIT, error));
    VWI_TRY(vwi_refuse_voids(field, error));
    vwi_drainage grid = vwi_drainage_of(field->map.width, field->map.depth, (float)field->map.step);
    grid.lengths[VWI_LINK_Z] = (float)stretch;
    grid.lengths[VWI_LINK_DIAGONAL] *= (float)sqrt((1 + stretch * stretch) / 2);
    grid.altitude = altitude;
    grid.area = area;
    VWI_TRY(vwi_open_catchment(catchment, grid, sea_level, field->simd, allocator, error));
    altitude = catchment->grid.altitude;
    for (size_t node = 0; node < field->count; node++) altitude[node] = vwi_flushed(field->map.heights[node]);
    return VW_OK;
}

static void find_outlets(vwi_drainage *grid, float sea_level) {
    const size_t width = (size_t)grid->width;
    const int32_t count = grid->node_count;
    const float *altitude = grid->altitude;
    uint8_t *kind = grid->kind;
    int32_t *receiver = grid->receiver;
    for (int32_t node = 0; node < count; node++) {
        kind[node] = altitude[node] > sea_level ? VWI_NODE_LAND : VWI_NODE_DEEP;
        receiver[node] = node;
    }
    memset(kind, VWI_NODE_DEEP, width);
    memset(kind + count - width, VWI_NODE_DEEP, width);
    for (uint8_t *row = kind; row < kind + count; row += width) row[0] = row[width - 1] = VWI_NODE_DEEP;
}

static void route(const vwi_catchment *catchment, uint64_t wavering) {
    const vwi_drainage *grid = &catchment->grid;
    for (int32_t i = 0; i < grid->width + LEANING_STARTS; i++)
        catchment->leanings[i] = wavering ? (uint32_t)vwi_hash_position(wavering, i, 0, 0) : 0;
    for (int32_t j = 1; j < grid->depth - 1 && grid->width > 2; j++) {
        const uint32_t *leanings = catchment->leanings + vwi_hash_position(wavering, 0, 1, j) % LEANING_STARTS;
        vwi_flow_kernels_for(catchment->simd)
            ->route(grid, j * grid->width + 1, grid->width - 2, catchment->sea_level, leanings);
    }
}

void vwi_recount(vwi_catchment *catchment) {
    const vwi_flow flow = {.land = catchment->spare[0], .waiting = catchment->spare[1]};
    vwi_start_flow(&catchment->grid, &flow);
    vwi_accumulate(&catchment->grid, &flow, vwi_max(LEAST_BAND, BAND_ROWS * catchment->grid.width));
}

void vwi_drain(vwi_catchment *catchment, uint64_t wavering) {
    vwi_drainage *grid = &catchment->grid;
    find_outlets(grid, catchment->sea_level);
    route(catchment, wavering);
    vwi_spill_hollows(grid, &(vwi_hollows){catchment->simd, (void *)grid->area, grid->order, catchment->spare[0]});
    vwi_recount(catchment);
}

void vwi_fill_to_brims(const vwi_drainage *grid, float *filled) {
    if (filled != grid->altitude) memcpy(filled, grid->altitude, (size_t)grid->node_count * sizeof *filled);
    for (int32_t k = grid->land_count - 1; k >= 0; k--) {
        const int32_t node = grid->order[k];
        filled[node] = vwi_greater(filled[node], filled[grid->receiver[node]]);
    }
}

void vwi_finish_areas(vwi_drainage *grid) {
    const float each = grid->spacing * grid->spacing * grid->lengths[VWI_LINK_Z];
    for (int32_t node = 0; node < grid->node_count; node++)
        grid->area[node] = (grid->area[node] + (float)vwi_is_sea(grid, node)) * each;
}
