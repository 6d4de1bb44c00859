/* vw_heightmap_drain(). */
#include "drainage/catchment.h"

#include <voxworld/drainage.h>

static void write_directions(const vwi_drainage *grid, uint8_t *directions) {
    static const uint8_t codes[3][3] = {{VW_DIRECTION_NORTHWEST, VW_DIRECTION_NORTH, VW_DIRECTION_NORTHEAST},
                                        {VW_DIRECTION_WEST, VW_DIRECTION_OUTLET, VW_DIRECTION_EAST},
                                        {VW_DIRECTION_SOUTHWEST, VW_DIRECTION_SOUTH, VW_DIRECTION_SOUTHEAST}};
    for (int32_t node = 0; node < grid->node_count; node++) {
        const int32_t offset = grid->receiver[node] - node;
        const int32_t down = (offset > 1) - (offset < -1);
        directions[node] = codes[down + 1][offset - down * grid->width + 1];
    }
}

static void write_basins(const vwi_drainage *grid, uint32_t *basins) {
    for (int32_t node = 0; node < grid->node_count; node++) basins[node] = (uint32_t)node;
    for (int32_t k = grid->land_count - 1; k >= 0; k--) basins[grid->order[k]] = basins[grid->receiver[grid->order[k]]];
}

vw_status vw_heightmap_drain(const vw_heightmap *map, const vw_drainage *drainage, vw_error *error) {
    vwi_field field;
    vw_drainage ours;
    vw_allocator allocator;
    VWI_TRY(vwi_open_field(&field, map, error));
    VWI_TRY(vwi_read_struct(&ours, sizeof ours, drainage, "drainage", error));
    VWI_TRY(vwi_read_allocator(&allocator, ours.allocator, error));
    const vwi_output outputs[] = {{"drainage.filled", ours.filled, sizeof(float)},
                                  {"drainage.drained_area", ours.drained_area, sizeof(float)},
                                  {"drainage.direction", ours.direction, sizeof(uint8_t)},
                                  {"drainage.basin", ours.basin, sizeof(uint32_t)}};
    VWI_TRY(vwi_check_outputs(&field, outputs, VWI_COUNT(outputs), ours.capacity, error));
    vwi_catchment catchment;
    VWI_TRY(vwi_open_field_catchment(&catchment, &field, ours.filled, ours.drained_area, ours.sea_level, ours.stretch,
                                     &allocator, error));
    vwi_drain(&catchment, 0);
    if (ours.filled) vwi_fill_to_brims(&catchment.grid, ours.filled);
    if (ours.direction) write_directions(&catchment.grid, ours.direction);
    if (ours.drained_area) vwi_finish_areas(&catchment.grid);
    if (ours.basin) write_basins(&catchment.grid, ours.basin);
    vwi_close_catchment(&catchment);
    return VW_OK;
}
