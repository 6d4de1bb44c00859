#include "hex/grid.h"

#include <math.h>

const vw_hex vwi_hex_steps[VWI_HEX_EDGES] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

static int64_t magnitude(int64_t value) { return value < 0 ? -value : value; }

/* Calls that cannot fail wrap around, far past the limit, and never overflow. */
static int32_t wrapped_sum(int32_t a, int64_t b) { return (int32_t)(uint32_t)(a + b); }

static vw_status check_hex(const char *name, vw_hex hex, vw_error *error) {
    if (magnitude(hex.q) <= VW_HEX_COORDINATE_LIMIT && magnitude(hex.r) <= VW_HEX_COORDINATE_LIMIT) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_RANGE, name, "has the hex %d,%d; q and r must be -%d to %d", (int)hex.q, (int)hex.r,
                    VW_HEX_COORDINATE_LIMIT, VW_HEX_COORDINATE_LIMIT);
}

vw_status vwi_hex_check_list(const char *name, vw_hex_list list, size_t limit, vw_error *error) {
    if (list.count > limit)
        return VWI_FAIL(error, VW_ERROR_LIMIT, name, "has %zu hexes; the limit is %zu", list.count, limit);
    if (!list.items && list.count) return VWI_FAIL(error, VW_ERROR_ARGUMENT, name, "has a count but no items");
    for (size_t i = 0; i < list.count; i++) VWI_TRY(check_hex(name, list.items[i], error));
    return VW_OK;
}

vw_status vwi_hex_check_output(const void *items, size_t capacity, uint64_t needed, size_t *count, vw_error *error) {
    VWI_OPTIONAL(count);
    VWI_TRY(vwi_check_list_capacity(capacity, needed, count, error));
    if (needed && !items) return VWI_FAIL(error, VW_ERROR_ARGUMENT, "", "the output array must not be NULL");
    *count = (size_t)needed;
    return VW_OK;
}

vw_hex vw_hex_neighbor(vw_hex hex, uint32_t edge) {
    const vw_hex step = vwi_hex_steps[edge % VWI_HEX_EDGES];
    return (vw_hex){wrapped_sum(hex.q, step.q), wrapped_sum(hex.r, step.r)};
}

int64_t vw_hex_distance(vw_hex from, vw_hex to) {
    const int64_t q = (int64_t)to.q - from.q, r = (int64_t)to.r - from.r;
    return (magnitude(q) + magnitude(r) + magnitude(q + r)) / 2;
}

static vw_status write_rings(vw_hex center, int32_t first, int32_t last, vw_hex *hexes, size_t capacity, size_t *count,
                             vw_error *error) {
    VWI_TRY(check_hex("center", center, error));
    VWI_TRY(vwi_check_range("radius", last, 0, VW_HEX_COORDINATE_LIMIT, error));
    const uint64_t needed = 3 * ((uint64_t)first + (uint64_t)last) * (uint64_t)(last - first + 1) + (first == 0);
    VWI_TRY(vwi_hex_check_output(hexes, capacity, needed, count, error));
    if (first == 0) *hexes++ = center;
    for (int32_t radius = first; radius <= last; radius++) {
        vw_hex at = {center.q + radius, center.r};
        for (uint32_t side = 0; side < VWI_HEX_EDGES; side++)
            for (int32_t step = 0; step < radius; step++, at = vw_hex_neighbor(at, side + 2)) *hexes++ = at;
    }
    return VW_OK;
}

vw_status vw_hex_ring(vw_hex center, int32_t radius, vw_hex *hexes, size_t capacity, size_t *count, vw_error *error) {
    return write_rings(center, radius, radius, hexes, capacity, count, error);
}

vw_status vw_hex_disc(vw_hex center, int32_t radius, vw_hex *hexes, size_t capacity, size_t *count, vw_error *error) {
    return write_rings(center, 0, radius, hexes, capacity, count, error);
}

/* Rounds (q, r) / steps in integers. Every tie falls the same way, whichever end the line starts from. */
static vw_hex round_fraction(int64_t q, int64_t r, int64_t steps) {
    const int64_t low_q = vwi_floor_divide(q, steps), low_r = vwi_floor_divide(r, steps);
    const int64_t a = q - low_q * steps, b = r - low_r * steps;
    vw_hex nearest = {(int32_t)low_q, (int32_t)low_r};
    if (2 * a + b <= steps && a + 2 * b <= steps) return nearest;
    const bool is_far_corner = 2 * a + b > 2 * steps && a + 2 * b > 2 * steps;
    nearest.q += is_far_corner || a >= b;
    nearest.r += is_far_corner || a < b;
    return nearest;
}

vw_status vw_hex_line(vw_hex from, vw_hex to, vw_hex *hexes, size_t capacity, size_t *count, vw_error *error) {
    VWI_TRY(check_hex("from", from, error));
    VWI_TRY(check_hex("to", to, error));
    const int64_t steps = vw_hex_distance(from, to);
    VWI_TRY(vwi_hex_check_output(hexes, capacity, (uint64_t)steps + 1, count, error));
    hexes[0] = from;
    for (int64_t i = 1; i <= steps; i++)
        hexes[i] = round_fraction(from.q * (steps - i) + to.q * i, from.r * (steps - i) + to.r * i, steps);
    return VW_OK;
}

vw_status vw_hex_round(double q, double r, vw_hex *hex, vw_error *error) {
    VWI_REQUIRE(hex);
    VWI_TRY(vwi_check_range("q", q, -VW_HEX_COORDINATE_LIMIT, VW_HEX_COORDINATE_LIMIT, error));
    VWI_TRY(vwi_check_range("r", r, -VW_HEX_COORDINATE_LIMIT, VW_HEX_COORDINATE_LIMIT, error));
    const double s = -q - r, whole_s = floor(s + 0.5);
    double whole_q = floor(q + 0.5), whole_r = floor(r + 0.5);
    const double off_q = fabs(whole_q - q), off_r = fabs(whole_r - r), off_s = fabs(whole_s - s);
    /* The three cube coordinates sum to 0, so the one that moved most gives way. */
    if (off_q > off_r && off_q > off_s)
        whole_q = -whole_r - whole_s;
    else if (off_r > off_s)
        whole_r = -whole_q - whole_s;
    *hex = (vw_hex){(int32_t)whole_q, (int32_t)whole_r};
    return VW_OK;
}

vw_status vwi_hex_read_geometry(vw_hex_geometry *ours, const vw_hex_geometry *theirs, vw_error *error) {
    const double least = 1e-6, most = 1e9;
    *ours = theirs ? *theirs : (vw_hex_geometry){0};
    if (ours->width == 0) ours->width = 2;
    if (ours->depth == 0) ours->depth = 1.1547 * ours->width;
    if (ours->elevation_step == 0) ours->elevation_step = 1;
    VWI_TRY(vwi_check_coordinate("geometry.origin.x", ours->origin.x, error));
    VWI_TRY(vwi_check_coordinate("geometry.origin.y", ours->origin.y, error));
    VWI_TRY(vwi_check_coordinate("geometry.origin.z", ours->origin.z, error));
    VWI_TRY(vwi_check_range("geometry.width", ours->width, least, most, error));
    VWI_TRY(vwi_check_range("geometry.depth", ours->depth, least, 2 * most, error));
    return vwi_check_range("geometry.elevation_step", ours->elevation_step, least, most, error);
}

vw_status vw_hex_to_world(const vw_hex_geometry *geometry, vw_hex hex, int32_t elevation, vw_point3 *center,
                          vw_error *error) {
    VWI_REQUIRE(center);
    vw_hex_geometry ours;
    VWI_TRY(vwi_hex_read_geometry(&ours, geometry, error));
    const vw_point2 flat = vwi_hex_center(&ours, hex);
    *center = (vw_point3){flat.x, ours.origin.y + elevation * ours.elevation_step, flat.z};
    return VW_OK;
}

vw_status vw_hex_at_position(const vw_hex_geometry *geometry, vw_point2 position, vw_hex *hex, vw_error *error) {
    vw_hex_geometry ours;
    VWI_TRY(vwi_hex_read_geometry(&ours, geometry, error));
    VWI_TRY(vwi_check_coordinate("position.x", position.x, error));
    VWI_TRY(vwi_check_coordinate("position.z", position.z, error));
    const double r = (position.z - ours.origin.z) / (1.5 * (ours.depth / 2));
    return vw_hex_round((position.x - ours.origin.x) / ours.width - r / 2, r, hex, error);
}

static int64_t row_shift(int32_t row, uint32_t rows) {
    return vwi_floor_divide((int64_t)row + (rows == VW_HEX_EVEN_ROWS), 2);
}

vw_hex_offset vw_hex_to_offset(vw_hex hex, uint32_t rows) {
    return (vw_hex_offset){wrapped_sum(hex.q, row_shift(hex.r, rows)), hex.r};
}

vw_hex vw_hex_from_offset(vw_hex_offset offset, uint32_t rows) {
    return (vw_hex){wrapped_sum(offset.column, -row_shift(offset.row, rows)), offset.row};
}
