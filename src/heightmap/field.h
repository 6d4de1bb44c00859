/* A caller's grid of heights once it is checked, and the operations on it. */
#ifndef VWI_FIELD_H
#define VWI_FIELD_H

#include "base/curve.h"
#include "base/geometry.h"
#include "base/memory.h"
#include "base/simd.h"
#include <math.h>
#include <voxworld/heightmap.h>

/* Smaller heights and slopes become 0, so that nothing made from them is denormal. */
#define VWI_SPECK 1e-15F

static inline bool vwi_is_void(float height) { return !(fabsf(height) <= (float)VW_HEIGHTMAP_VALUE_LIMIT); }
static inline float vwi_flushed(float value) { return fabsf(value) < VWI_SPECK ? 0 : value; }
static inline float vwi_mix(float from, float to, float share) { return from + (to - from) * share; }

/* Rows are worked on in runs of this many samples, which stay in the nearest cache. */
enum { VWI_RUN = 512 };

/* Where each sample of a resampled run lies in a row of the original. */
typedef struct vwi_taps {
    int32_t before[VWI_RUN], after[VWI_RUN];
    float share[VWI_RUN];
} vwi_taps;

typedef struct vwi_filter_kernels {
    /* The index of the first void, or `count`. */
    size_t (*find_void)(const float *values, size_t count);

    /* The least and the greatest of values that have no void. */
    void (*find_range)(const float *values, size_t count, float range[2]);

    /* Writes a row, flushed, from `padded[1]` on, with each end repeated. */
    void (*pad_row)(const float *row, size_t count, float *padded);
    void (*smooth_row)(const float *const padded[3], size_t count, float strength, float *smoothed);
    void (*remap)(const vwi_curve *curve, const float *values, size_t count, float *mapped);

    /* `count` is rounded up to whole vectors. */
    void (*stretch_row)(const float *row, const vwi_taps *taps, size_t count, float *stretched);
    void (*mix_rows)(const float *from, const float *to, float share, size_t count, float *mixed);
} vwi_filter_kernels;
VWI_DECLARE_KERNELS(vwi_filter_kernels);

typedef struct vwi_triplanar {
    float threshold, per_fade;
    uint32_t sharpness;
} vwi_triplanar;

/* `x` and `z` are rises over run along those axes, in arrays padded to whole vectors. */
typedef struct vwi_slope_kernels {
    void (*differences)(const float *behind, const float *ahead, float scale, size_t count, float *rises);
    void (*slopes)(const float *x, const float *z, size_t count, float *slopes);
    void (*normals)(const float *x, const float *z, size_t count, vw_vector3 *normals);
    void (*triplanar)(const vwi_triplanar *rule, const vw_vector3 *normals, size_t count, vw_vector3 *weights);
} vwi_slope_kernels;
VWI_DECLARE_KERNELS(vwi_slope_kernels);

typedef struct vwi_field {
    vw_heightmap map; /* with its step filled in */
    size_t count;
    int32_t inner_width, inner_depth;
    vwi_simd simd;
} vwi_field;

/* ---- field.c ---- */

vw_status vwi_check_sides(const char *name, int32_t width, int32_t depth, vw_error *error);
vw_status vwi_read_field(vwi_field *field, const vw_heightmap *map, vwi_simd simd, vw_error *error);

/* The same, on the best instruction set. */
vw_status vwi_open_field(vwi_field *field, const vw_heightmap *map, vw_error *error);
vw_status vwi_refuse_voids(const vwi_field *field, vw_error *error);

static inline bool vwi_overlap(const void *a, uint64_t a_bytes, const void *b, uint64_t b_bytes) {
    return (uintptr_t)a < (uintptr_t)b + b_bytes && (uintptr_t)b < (uintptr_t)a + a_bytes;
}

/* Checks an output of `bytes_each` × `count`, which must not overlap the grid unless it `may_replace` it whole. */
vw_status vwi_check_output(const vwi_field *field, const void *output, size_t bytes_each, size_t count, size_t capacity,
                           bool may_replace, vw_error *error);

static inline size_t vwi_inner_count(const vwi_field *field) {
    return (size_t)field->inner_width * (size_t)field->inner_depth;
}

static inline const float *vwi_field_row(const vwi_field *field, int32_t j) {
    return field->map.heights + (size_t)j * (size_t)field->map.width;
}

/* ---- The operations, on checked arguments. ---- */

/* The rises along x and z of `count` samples from (i, j) of the whole grid. */
void vwi_field_rises(const vwi_field *field, int32_t i, int32_t j, int32_t count, float *x, float *z);

/* Either output may be NULL. */
void vwi_field_slopes(const vwi_field *field, float *slopes, vw_vector3 *normals);
void vwi_field_resample(const vwi_field *field, int32_t width, int32_t depth, float *heights);
vw_status vwi_field_smooth(const vwi_field *field, float strength, uint32_t passes, const vw_allocator *allocator,
                           float *heights, vw_error *error);

#endif
