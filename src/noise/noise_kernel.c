/* Cuts the public requests, which are in doubles and of any size, into tiles and lists. */
#include "noise/lattice.h"
#include "noise/noise.h"

enum {
    BATCH = 256,
    SLAB_HEIGHT = 8 /* a slab of 32 × 8 × 32 sums stays in the first-level cache */
};

typedef struct split_axis {
    VWI_ALIGNED uint32_t block[BATCH];
    uint32_t fraction[BATCH];
} split_axis;

static axis_positions positions_of(const split_axis *axis) { return (axis_positions){axis->block, axis->fraction}; }

/* Positions past the last are never written out, so it does not matter that they may be out of range. */
static axis_positions split_ramp(double origin, double step, int32_t first, split_axis *axis) {
    vu fractions = vu_all(0);
    for (int32_t i = 0; i < VWI_PATCH_SIDE; i += LANES) {
        vu block, fraction;
        vu_split_ramp(origin, step, (double)first + i, &block, &fraction);
        vu_store(axis->block + i, block);
        vu_store(axis->fraction + i, fraction);
        fractions |= fraction;
    }
    return (axis_positions){axis->block, vm_all(vi_equal((vi)fractions, vi_all(0))) ? NULL : axis->fraction};
}

VWI_INLINE void write_values(const vwi_noise_function *function, const float *sums, int32_t count, float *values) {
    const float scale = function->scale, bias = function->bias;
    int32_t i = 0;
    for (; i + LANES <= count; i += LANES) vf_store(values + i, vf_clamp(vf_load(sums + i) * scale + bias, -1, 1));
    if (i >= count) return;
    float rest[LANES];
    vf_store(rest, vf_clamp(vf_load(sums + i) * scale + bias, -1, 1));
    memcpy(values + i, rest, (size_t)(count - i) * sizeof *rest);
}

static void sum_list(const vwi_fractal *fractal, int dimensions, const split_axis *axes, int32_t count, float *sums) {
    if (dimensions == 2)
        VWI_KERNEL(vwi_sum_list_2d)(fractal, positions_of(&axes[0]), positions_of(&axes[1]), count, sums);
    else
        VWI_KERNEL(vwi_sum_list_3d)
    (fractal, positions_of(&axes[0]), positions_of(&axes[1]), positions_of(&axes[2]), count, sums);
}

/* Adds offsets in blocks to 32.32 positions. */
static void displace(split_axis *axis, const float *offsets, int32_t count) {
    for (int32_t i = 0; i < count; i += LANES) {
        const vf offset = vf_load(offsets + i);
        const vi whole = vi_floor(offset);
        const vi sum = vi_truncate((offset - vf_from_vi(whole)) * 0x1p24F) + (vi)(vu_load(axis->fraction + i) >> 8);
        vu_store(axis->block + i, vu_load(axis->block + i) + (vu)whole + ((vu)sum >> 24));
        vu_store(axis->fraction + i, (vu)sum << 8);
    }
}

static void sample_batch(const vwi_noise_function *function, int dimensions, split_axis *axes, int32_t count,
                         float *values) {
    VWI_ALIGNED float sums[3][BATCH];
    if (function->warps[0].count) {
        for (int axis = 0; axis < dimensions; axis++)
            sum_list(&function->warps[axis], dimensions, axes, count, sums[axis]);
        for (int axis = 0; axis < dimensions; axis++) displace(&axes[axis], sums[axis], count);
    }
    sum_list(&function->fractal, dimensions, axes, count, sums[0]);
    write_values(function, sums[0], count, values);
}

/* Splits LANES points. */
VWI_INLINE void split_points(int dimensions, const double *points, split_axis *axes, int32_t index) {
    vu blocks[3], fractions[3];
    if (dimensions == 2) {
        vu block[2], fraction[2];
        vu_split_coordinates(points, &block[0], &fraction[0]);
        vu_split_coordinates(points + LANES, &block[1], &fraction[1]);
        vu_unzip(block[0], block[1], &blocks[0], &blocks[1]);
        vu_unzip(fraction[0], fraction[1], &fractions[0], &fractions[1]);
    } else {
        for (int axis = 0; axis < 3; axis++) {
            double along[LANES];
            for (int i = 0; i < LANES; i++) along[i] = points[3 * i + axis];
            vu_split_coordinates(along, &blocks[axis], &fractions[axis]);
        }
    }
    for (int axis = 0; axis < dimensions; axis++) {
        vu_store(axes[axis].block + index, blocks[axis]);
        vu_store(axes[axis].fraction + index, fractions[axis]);
    }
}

static void sample_points(const vwi_noise_function *function, int dimensions, const double *points, size_t count,
                          float *values) {
    const size_t each = (size_t)dimensions;
    for (size_t first = 0; first < count; first += BATCH) {
        const int32_t batch = (int32_t)(count - first < BATCH ? count - first : BATCH);
        split_axis axes[3];
        int32_t i = 0;
        for (; i + LANES <= batch; i += LANES) split_points(dimensions, points + (first + (size_t)i) * each, axes, i);
        if (i < batch) {
            double rest[3 * LANES] = {0};
            memcpy(rest, points + (first + (size_t)i) * each, (size_t)(batch - i) * each * sizeof *rest);
            split_points(dimensions, rest, axes, i);
        }
        sample_batch(function, dimensions, axes, batch, values + first);
    }
}

/* Warp breaks up the rows, so a warped grid is a list of its points. */
static VWI_NOINLINE void sample_warped_grid(const vwi_noise_function *function, int dimensions, const vw_grid *grid,
                                            float *values) {
    double points[3 * BATCH], *next = points;
    size_t count = 0;
    for (int32_t k = 0; k < grid->height; k++)
        for (int32_t j = 0; j < grid->depth; j++)
            for (int32_t i = 0; i < grid->width; i++) {
                *next++ = grid->x + i * grid->step;
                if (dimensions == 3) *next++ = grid->y + k * grid->step_y;
                *next++ = grid->z + j * grid->step;
                if (++count < BATCH) continue;
                sample_points(function, dimensions, points, count, values);
                values += count;
                next = points;
                count = 0;
            }
    sample_points(function, dimensions, points, count, values);
}

static void write_tile(const vwi_noise_function *function, const noise_tile *tile, const float *sums, int32_t width,
                       const vw_grid *grid, float *values) {
    for (ptrdiff_t k = 0; k < tile->height; k++) {
        const float *from = sums + k * tile->depth * tile->stride;
        float *to = values + k * grid->depth * grid->width;
        if (grid->width == tile->stride)
            write_values(function, from, tile->depth * tile->stride, to);
        else
            for (ptrdiff_t j = 0; j < tile->depth; j++)
                write_values(function, from + j * tile->stride, width, to + j * grid->width);
    }
}

static VWI_NOINLINE void sample_plain_grid(const vwi_noise_function *function, int dimensions, const vw_grid *grid,
                                           float *values) {
    VWI_ALIGNED float sums[SLAB_HEIGHT * VWI_PATCH_CAPACITY];
    split_axis x, y, z;
    noise_tile tile = {.height = 1};
    for (int32_t k = 0; k < grid->height; k += SLAB_HEIGHT) {
        tile.height = vwi_min(grid->height - k, SLAB_HEIGHT);
        if (dimensions == 3) tile.y = split_ramp(grid->y, grid->step_y, k, &y);
        for (int32_t j = 0; j < grid->depth; j += VWI_PATCH_SIDE) {
            tile.depth = vwi_min(grid->depth - j, VWI_PATCH_SIDE);
            tile.z = split_ramp(grid->z, grid->step, j, &z);
            for (int32_t i = 0; i < grid->width; i += VWI_PATCH_SIDE) {
                const int32_t width = vwi_min(grid->width - i, VWI_PATCH_SIDE);
                tile.stride = width <= VWI_MAX_LANES ? VWI_MAX_LANES : VWI_PATCH_SIDE;
                tile.x = split_ramp(grid->x, grid->step, i, &x);
                if (dimensions == 2)
                    VWI_KERNEL(vwi_sum_tile_2d)(&function->fractal, &tile, sums);
                else
                    VWI_KERNEL(vwi_sum_tile_3d)(&function->fractal, &tile, sums);
                write_tile(function, &tile, sums, width, grid,
                           values + ((ptrdiff_t)k * grid->depth + j) * grid->width + i);
            }
        }
    }
}

static void sample_grid(const vwi_noise_function *function, int dimensions, const vw_grid *grid, float *values) {
    if (function->warps[0].count)
        sample_warped_grid(function, dimensions, grid, values);
    else
        sample_plain_grid(function, dimensions, grid, values);
}

static bool are_coordinates(const double *values, size_t count) {
    size_t i = 0;
    for (; i + LANES <= count; i += LANES)
        if (!doubles_are_within(values + i, VW_COORDINATE_LIMIT)) return false;
    for (; i < count; i++)
        if (!(fabs(values[i]) <= VW_COORDINATE_LIMIT)) return false;
    return true;
}

const vwi_noise_kernels VWI_KERNEL(vwi_noise_kernels) = {sample_grid, sample_points, are_coordinates};
