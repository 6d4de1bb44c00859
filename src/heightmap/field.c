#include "heightmap/field.h"

vw_status vwi_check_sides(const char *name, int32_t width, int32_t depth, vw_error *error) {
    if (width < 1 || depth < 1 || width > VW_HEIGHTMAP_SIDE_LIMIT || depth > VW_HEIGHTMAP_SIDE_LIMIT)
        return VWI_FAIL(error, VW_ERROR_RANGE, name, "is %d x %d; its width and depth must be 1 to %d", (int)width,
                        (int)depth, VW_HEIGHTMAP_SIDE_LIMIT);
    if ((int64_t)width * depth <= VW_SAMPLE_LIMIT && (uint64_t)width * (uint64_t)depth <= SIZE_MAX / 2 / sizeof(float))
        return VW_OK;
    return VWI_FAIL(error, VW_ERROR_LIMIT, name, "is %d x %d; a grid has at most %d samples, and must fit in memory",
                    (int)width, (int)depth, VW_SAMPLE_LIMIT);
}

vw_status vwi_read_field(vwi_field *field, const vw_heightmap *map, vwi_simd simd, vw_error *error) {
    vw_heightmap *ours = &field->map;
    VWI_TRY(vwi_read_struct(ours, sizeof *ours, map, "map", error));
    if (!ours->heights) return VWI_FAIL(error, VW_ERROR_ARGUMENT, "map.heights", "must not be NULL");
    VWI_TRY(vwi_check_reserved("map", ours->reserved, error));
    if (ours->step == 0) ours->step = 1;
    VWI_TRY(vwi_check_sides("map", ours->width, ours->depth, error));
    VWI_TRY(vwi_check_range("map.step", ours->step, 1e-6, 1e9, error));
    VWI_TRY(vwi_check_coordinate("map.x", ours->x, error));
    VWI_TRY(vwi_check_coordinate("map.z", ours->z, error));
    VWI_TRY(vwi_check_coordinate("map's last x", ours->x + (ours->width - 1) * ours->step, error));
    VWI_TRY(vwi_check_coordinate("map's last z", ours->z + (ours->depth - 1) * ours->step, error));
    const int32_t widest_border = (vwi_min(ours->width, ours->depth) - 1) / 2;
    VWI_TRY(vwi_check_range("map.border", ours->border, 0, widest_border, error));
    field->count = (size_t)ours->width * (size_t)ours->depth;
    field->inner_width = ours->width - 2 * ours->border;
    field->inner_depth = ours->depth - 2 * ours->border;
    field->simd = simd;
    return VW_OK;
}

vw_status vwi_open_field(vwi_field *field, const vw_heightmap *map, vw_error *error) {
    vwi_simd simd = 0;
    VWI_TRY(vwi_choose_simd(&simd, error));
    return vwi_read_field(field, map, simd, error);
}

vw_status vwi_refuse_voids(const vwi_field *field, vw_error *error) {
    const size_t at = vwi_filter_kernels_for(field->simd)->find_void(field->map.heights, field->count);
    if (at == field->count) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_RANGE, "heights",
                    "row %zu, column %zu is a void (NaN, or beyond 1e9); fill the voids first",
                    at / (size_t)field->map.width, at % (size_t)field->map.width);
}

vw_status vwi_check_output(const vwi_field *field, const void *output, size_t bytes_each, size_t count, size_t capacity,
                           bool may_replace, vw_error *error) {
    VWI_TRY(vwi_check_capacity("capacity", capacity, count, error));
    VWI_REQUIRE(output);
    const float *ours = field->map.heights;
    if (may_replace && ours == output) return VW_OK;
    if (!vwi_overlap(ours, (uint64_t)field->count * sizeof *ours, output, (uint64_t)count * bytes_each)) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_ARGUMENT, "output", "overlaps map.heights; it must be %s",
                    may_replace ? "that very array, or a separate one" : "a separate array");
}
