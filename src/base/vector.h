/* The vectors that kernels are written in, and the only file with intrinsics.
 *
 * vf, vi and vu hold LANES floats, signed and unsigned integers; vm holds a truth for each lane. Use operators for
 * arithmetic, casts between vi and vu, & and | between masks, and the helpers here for everything else. With one lane
 * they are plain C types. Every helper gives the same bits on every instruction set. */
#ifndef VWI_VECTOR_H
#define VWI_VECTOR_H

#include "base/simd.h"
#include <math.h>
#include <string.h>

#if defined VWI_ISA_AVX512
#include <immintrin.h>
#define LANES 16
#define X86(name) _mm512_##name
typedef __m512 native_floats;
typedef __m512i native_integers;
#elif defined VWI_ISA_AVX2
#include <immintrin.h>
#define LANES 8
#define X86(name) _mm256_##name
typedef __m256 native_floats;
typedef __m256i native_integers;
#elif defined VWI_ISA_SSE2
#include <emmintrin.h>
#define LANES 4
#define X86(name) _mm_##name
typedef __m128 native_floats;
typedef __m128i native_integers;
#elif defined VWI_ISA_NEON
#include <arm_neon.h>
#define LANES 4
#elif defined VWI_ISA_SIMD128
#include <wasm_simd128.h>
#define LANES 4
#else
#define LANES 1
#endif

#if LANES == 1
typedef float vf;
typedef int32_t vi;
typedef uint32_t vu;
#else
typedef float vf __attribute__((vector_size(4 * LANES)));
typedef int32_t vi __attribute__((vector_size(4 * LANES)));
typedef uint32_t vu __attribute__((vector_size(4 * LANES)));
typedef uint64_t vu_pairs __attribute__((vector_size(4 * LANES)));
typedef double vf_pairs __attribute__((vector_size(4 * LANES)));
#endif

/* ---- Moving values; memory need not be aligned. ---- */

#define VWI_DEFINE_MOVES(vector, element)                                                                              \
    VWI_INLINE vector vector##_load(const element from[]) {                                                            \
        vector value;                                                                                                  \
        memcpy(&value, from, sizeof value);                                                                            \
        return value;                                                                                                  \
    }                                                                                                                  \
    VWI_INLINE void vector##_store(element to[], vector value) { memcpy(to, &value, sizeof value); }                   \
    VWI_INLINE vector vector##_all(element value) { return value - (vector){0}; }
VWI_DEFINE_MOVES(vf, float)
VWI_DEFINE_MOVES(vi, int32_t)
VWI_DEFINE_MOVES(vu, uint32_t)

VWI_INLINE vu vu_lane_numbers(void) {
    static const uint32_t numbers[VWI_MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vu_load(numbers);
}

VWI_INLINE vu vf_bits(vf value) {
    vu bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

VWI_INLINE vf vf_from_bits(vu bits) {
    vf value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* ---- Comparing and selecting. ---- */

#if defined VWI_ISA_AVX512
typedef __mmask16 vm;
VWI_INLINE vm vf_less(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ); }
VWI_INLINE vm vf_at_most(vf a, vf b) { return _mm512_cmp_ps_mask(a, b, _CMP_LE_OQ); }
VWI_INLINE vm vi_less(vi a, vi b) { return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b); }
VWI_INLINE vm vi_equal(vi a, vi b) { return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b); }
VWI_INLINE vm vm_not(vm mask) { return (vm)~mask; }
VWI_INLINE vf vf_select(vm mask, vf yes, vf no) { return _mm512_mask_blend_ps(mask, no, yes); }
VWI_INLINE vi vi_select(vm mask, vi yes, vi no) { return (vi)_mm512_mask_blend_epi32(mask, (__m512i)no, (__m512i)yes); }
#else
typedef vi vm;
VWI_INLINE vm vf_less(vf a, vf b) { return a < b; }
VWI_INLINE vm vf_at_most(vf a, vf b) { return a <= b; }
VWI_INLINE vm vi_less(vi a, vi b) { return a < b; }
VWI_INLINE vm vi_equal(vi a, vi b) { return a == b; }
#if LANES == 1
VWI_INLINE vm vm_not(vm mask) { return !mask; }
VWI_INLINE vi vi_select(vm mask, vi yes, vi no) { return mask ? yes : no; }
VWI_INLINE vf vf_select(vm mask, vf yes, vf no) { return mask ? yes : no; }
#else
VWI_INLINE vm vm_not(vm mask) { return ~mask; }
#if defined VWI_ISA_AVX2
VWI_INLINE vi vi_select(vm mask, vi yes, vi no) { return (vi)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask); }
#else
VWI_INLINE vi vi_select(vm mask, vi yes, vi no) { return (yes & mask) | (no & ~mask); }
#endif
VWI_INLINE vf vf_select(vm mask, vf yes, vf no) { return (vf)vi_select(mask, (vi)yes, (vi)no); }
#endif
#endif

/* Bit i is lane i's truth. */
VWI_INLINE uint32_t vm_bits(vm mask) {
#if defined VWI_ISA_AVX512 || LANES == 1
    return (uint32_t)mask;
#elif defined X86
    return (uint32_t)X86(movemask_ps)((native_floats)mask);
#elif defined VWI_ISA_NEON
    return vaddvq_u32((uint32x4_t)(mask & (vi){1, 2, 4, 8}));
#else
    return (uint32_t)wasm_i32x4_bitmask((v128_t)mask);
#endif
}

VWI_INLINE bool vm_any(vm mask) { return vm_bits(mask) != 0; }
VWI_INLINE bool vm_all(vm mask) { return vm_bits(mask) == (1U << LANES) - 1; }

/* The x86 instructions are exactly this compare-and-select; other machines' differ for zeros and NaN. */
#ifdef X86
VWI_INLINE vf vf_min(vf a, vf b) { return X86(min_ps)(a, b); }
VWI_INLINE vf vf_max(vf a, vf b) { return X86(max_ps)(a, b); }
#else
VWI_INLINE vf vf_min(vf a, vf b) { return vf_select(vf_less(a, b), a, b); }
VWI_INLINE vf vf_max(vf a, vf b) { return vf_select(vf_less(b, a), a, b); }
#endif

#if LANES >= 8
VWI_INLINE vi vi_min(vi a, vi b) { return (vi)X86(min_epi32)((native_integers)a, (native_integers)b); }
VWI_INLINE vi vi_max(vi a, vi b) { return (vi)X86(max_epi32)((native_integers)a, (native_integers)b); }
#else
VWI_INLINE vi vi_min(vi a, vi b) { return vi_select(vi_less(a, b), a, b); }
VWI_INLINE vi vi_max(vi a, vi b) { return vi_select(vi_less(b, a), a, b); }
#endif

/* ---- Converting; a float must fit in an int32_t. ---- */

#if LANES == 1
VWI_INLINE vf vf_from_vi(vi value) { return (float)value; }
VWI_INLINE vi vi_truncate(vf value) { return (int32_t)value; }
#else
VWI_INLINE vf vf_from_vi(vi value) { return __builtin_convertvector(value, vf); }
VWI_INLINE vi vi_truncate(vf value) { return __builtin_convertvector(value, vi); }
#endif

VWI_INLINE vi vi_floor(vf value) {
#if defined VWI_ISA_AVX512
    return (vi)_mm512_cvt_roundps_epi32(value, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
#elif defined VWI_ISA_AVX2
    return vi_truncate(_mm256_floor_ps(value));
#elif defined VWI_ISA_SIMD128
    return vi_truncate((vf)wasm_f32x4_floor((v128_t)value));
#else
    vi whole = vi_truncate(value);
    return vi_select(vf_less(value, vf_from_vi(whole)), whole - 1, whole);
#endif
}

VWI_INLINE vf vf_sqrt(vf value) {
#if defined X86
    return X86(sqrt_ps)(value);
#elif defined VWI_ISA_NEON
    return (vf)vsqrtq_f32((float32x4_t)value);
#elif defined VWI_ISA_SIMD128
    return (vf)wasm_f32x4_sqrt((v128_t)value);
#else
    return sqrtf(value);
#endif
}

VWI_INLINE vi vi_load_16(const uint16_t *from) {
#if LANES == 1
    return *from;
#elif defined VWI_ISA_AVX512
    return (vi)_mm512_cvtepu16_epi32(_mm256_loadu_si256((const __m256i *)(const void *)from));
#elif defined VWI_ISA_AVX2
    return (vi)_mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)(const void *)from));
#elif defined VWI_ISA_SIMD128
    return (vi)wasm_u32x4_load16x4(from);
#else
    uint16_t narrow __attribute__((vector_size(2 * LANES)));
    memcpy(&narrow, from, sizeof narrow);
    return __builtin_convertvector(narrow, vi);
#endif
}

/* Stores each lane, which is 0 to 65,535, as 16 bits. */
VWI_INLINE void vi_store_16(uint16_t *to, vi value) {
#if LANES == 1
    *to = (uint16_t)value;
#elif defined VWI_ISA_AVX2
    __m256i all = (__m256i)value;
    __m128i narrow = _mm_packus_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
    memcpy(to, &narrow, sizeof narrow);
#elif defined VWI_ISA_SIMD128
    wasm_v128_store64_lane(to, wasm_u16x8_narrow_i32x4((v128_t)value, (v128_t)value), 0);
#else
    typedef uint16_t halves __attribute__((vector_size(2 * LANES)));
    halves narrow = __builtin_convertvector(value, halves);
    memcpy(to, &narrow, sizeof narrow);
#endif
}

/* Stores each lane, which is 0 to 255, as 8 bits. */
VWI_INLINE void vi_store_8(uint8_t *to, vi value) {
#if LANES == 1
    *to = (uint8_t)value;
#elif defined VWI_ISA_AVX2
    __m256i all = (__m256i)value;
    __m128i halves = _mm_packus_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
    __m128i narrow = _mm_packus_epi16(halves, halves);
    memcpy(to, &narrow, LANES);
#elif defined VWI_ISA_SIMD128
    const v128_t halves = wasm_i16x8_narrow_i32x4((v128_t)value, (v128_t)value);
    wasm_v128_store32_lane(to, wasm_u8x16_narrow_i16x8(halves, halves), 0);
#else
    typedef uint8_t bytes __attribute__((vector_size(LANES)));
    bytes narrow = __builtin_convertvector(value, bytes);
    memcpy(to, &narrow, sizeof narrow);
#endif
}

/* ---- Looking up; every lane's index must be inside the table. ---- */

/* For a table of any 32-bit values. */
VWI_INLINE vi vi_gather(const void *table, vi index) {
    int32_t lanes[LANES];
    vi_store(lanes, index);
    VWI_UNROLL for (int i = 0; i < LANES; i++) memcpy(&lanes[i], (const int32_t *)table + lanes[i], sizeof lanes[i]);
    return vi_load(lanes);
}

/* The same for a table of exactly 16 values, which fits in registers. */
VWI_INLINE vi vi_lookup_16(const void *table, vi index) {
#if defined VWI_ISA_AVX512
    return (vi)_mm512_permutexvar_epi32((__m512i)index, (__m512i)vi_load(table));
#elif defined VWI_ISA_AVX2
    vi low = (vi)_mm256_permutevar8x32_epi32((__m256i)vi_load(table), (__m256i)index);
    vi high = (vi)_mm256_permutevar8x32_epi32((__m256i)vi_load((const int32_t *)table + 8), (__m256i)index);
    return vi_select(index > 7, high, low);
#elif defined VWI_ISA_NEON && !defined __ARM_BIG_ENDIAN
    return (vi)vqtbl4q_u8(vld1q_u8_x4(table), (uint8x16_t)(index * 0x04040404 + 0x03020100));
#else
    return vi_gather(table, index);
#endif
}

VWI_INLINE vi vi_lookup_32(const void *table, vi index) {
    const int32_t *upper = (const int32_t *)table + 16;
#if defined VWI_ISA_AVX512
    return (vi)_mm512_permutex2var_epi32((__m512i)vi_load(table), (__m512i)index, (__m512i)vi_load(upper));
#elif defined VWI_ISA_AVX2 || defined VWI_ISA_NEON
    return vi_select(index > 15, vi_lookup_16(upper, index & 15), vi_lookup_16(table, index & 15));
#else
    (void)upper;
    return vi_gather(table, index);
#endif
}

VWI_INLINE vf vf_gather(const float *table, vi index) { return vf_from_bits((vu)vi_gather(table, index)); }
VWI_INLINE vf vf_lookup_16(const float *table, vi index) { return vf_from_bits((vu)vi_lookup_16(table, index)); }
VWI_INLINE vf vf_lookup_32(const float *table, vi index) { return vf_from_bits((vu)vi_lookup_32(table, index)); }

/* ---- 64 bits in each lane, as two registers whose order of lanes is private. ---- */

#if LANES == 1
typedef uint64_t vwide;
VWI_INLINE vwide vwide_product(vu a, uint32_t b) { return (uint64_t)a * b; }
VWI_INLINE vwide vwide_add(vwide a, vwide b) { return a + b; }
VWI_INLINE vwide vwide_offset(vwide a, uint64_t b) { return a + b; }
VWI_INLINE vwide vwide_shift_down(vwide a) { return a >> 32; }
VWI_INLINE vu vwide_low(vwide a) { return (uint32_t)a; }
VWI_INLINE vu vwide_high(vwide a) { return (uint32_t)(a >> 32); }
#else
typedef struct vwide {
    vu_pairs even, odd;
} vwide;

#if defined VWI_ISA_SIMD128 /* It widens the first two lanes or the last two, so those stand for even and odd. */
VWI_INLINE vwide vwide_product(vu a, uint32_t b) {
    return (vwide){(vu_pairs)wasm_u64x2_extmul_low_u32x4((v128_t)a, (v128_t)vu_all(b)),
                   (vu_pairs)wasm_u64x2_extmul_high_u32x4((v128_t)a, (v128_t)vu_all(b))};
}
#else
/* Multiplies the low half of each pair. */
VWI_INLINE vu_pairs vu_pairs_product(vu_pairs a, uint32_t b) {
#if defined X86
    return (vu_pairs)X86(mul_epu32)((native_integers)a, (native_integers)vu_all(b));
#else
    return (vu_pairs)vmull_n_u32(vmovn_u64((uint64x2_t)a), b);
#endif
}

VWI_INLINE vwide vwide_product(vu a, uint32_t b) {
    return (vwide){vu_pairs_product((vu_pairs)a, b), vu_pairs_product((vu_pairs)a >> 32, b)};
}
#endif
VWI_INLINE vwide vwide_add(vwide a, vwide b) { return (vwide){a.even + b.even, a.odd + b.odd}; }
VWI_INLINE vwide vwide_offset(vwide a, uint64_t b) { return (vwide){a.even + b, a.odd + b}; }
VWI_INLINE vwide vwide_shift_down(vwide a) { return (vwide){a.even >> 32, a.odd >> 32}; }

#if defined VWI_ISA_AVX512
VWI_INLINE vu vwide_low(vwide a) {
    return (vu)_mm512_mask_shuffle_epi32((__m512i)a.even, 0xAAAA, (__m512i)a.odd, _MM_PERM_CCAA);
}
VWI_INLINE vu vwide_high(vwide a) {
    return (vu)_mm512_mask_shuffle_epi32((__m512i)a.odd, 0x5555, (__m512i)a.even, _MM_PERM_DDBB);
}
#elif defined VWI_ISA_AVX2
VWI_INLINE vu vwide_low(vwide a) { return (vu)_mm256_blend_epi32((__m256i)a.even, (__m256i)(a.odd << 32), 0xAA); }
VWI_INLINE vu vwide_high(vwide a) { return (vu)_mm256_blend_epi32((__m256i)(a.even >> 32), (__m256i)a.odd, 0xAA); }
#elif defined VWI_ISA_SIMD128
VWI_INLINE vu vwide_low(vwide a) { return __builtin_shufflevector((vu)a.even, (vu)a.odd, 0, 2, 4, 6); }
VWI_INLINE vu vwide_high(vwide a) { return __builtin_shufflevector((vu)a.even, (vu)a.odd, 1, 3, 5, 7); }
#else
VWI_INLINE vu vwide_low(vwide a) { return (vu)((a.even & 0xFFFFFFFFU) | a.odd << 32); }
VWI_INLINE vu vwide_high(vwide a) { return (vu)(a.even >> 32 | (a.odd >> 32) << 32); }
#endif
#endif

/* ---- Rearranging lanes. ---- */

/* Lane i of the result is lane `pick(i)` of `a` followed by `b`. */
#if LANES == 4
#define VWI_EACH_LANE(pick) pick(0), pick(1), pick(2), pick(3)
#elif LANES == 8
#define VWI_EACH_LANE(pick) pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7)
#elif LANES == 16
#define VWI_EACH_LANE(pick)                                                                                            \
    pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7), pick(8), pick(9), pick(10), pick(11),      \
        pick(12), pick(13), pick(14), pick(15)
#endif
#if LANES == 1
#define VWI_SHUFFLE(a, b, pick) (pick(0) ? (b) : (a))
#elif defined __clang__
#define VWI_SHUFFLE(a, b, pick) __builtin_shufflevector(a, b, VWI_EACH_LANE(pick))
#else
#define VWI_SHUFFLE(a, b, pick) __builtin_shuffle(a, b, (vu){VWI_EACH_LANE(pick)})
#endif
#define VWI_PICK_EVEN(i) (2 * (i))
#define VWI_PICK_ODD(i) (2 * (i) + 1)
#define VWI_PICK_PREVIOUS(i) (LANES - 1 + (i))

/* Splits the lanes of `a` and then `b` into those at even and at odd places. */
VWI_INLINE void vu_unzip(vu a, vu b, vu *even, vu *odd) {
    *even = VWI_SHUFFLE(a, b, VWI_PICK_EVEN);
    *odd = VWI_SHUFFLE(a, b, VWI_PICK_ODD);
}

/* The last lane of `a`, then all but the last of `b`. */
VWI_INLINE vu vu_slide_in(vu a, vu b) { return VWI_SHUFFLE(a, b, VWI_PICK_PREVIOUS); }

/* ---- Doubles. ---- */

/* Adding this leaves 32 whole bits, offset by 2^31, and 20 fractional ones in the significand. */
#define VWI_COORDINATE_LIFT 0x1.8p32

/* Splits LANES coordinates into 2^31 + the block, and a 32-bit fraction, rounded to 2^-20 of a block. */
VWI_INLINE void vu_split_coordinates(const double *coordinates, vu *block, vu *fraction) {
#if LANES == 1
    double lifted = *coordinates + VWI_COORDINATE_LIFT;
    uint64_t bits;
    memcpy(&bits, &lifted, sizeof bits);
    *block = (uint32_t)(bits >> 20);
    *fraction = (uint32_t)(bits << 12);
#else
    vf_pairs first, second;
    memcpy(&first, coordinates, sizeof first);
    memcpy(&second, coordinates + LANES / 2, sizeof second);
    vu_unzip((vu)((vu_pairs)(first + VWI_COORDINATE_LIFT) << 12), (vu)((vu_pairs)(second + VWI_COORDINATE_LIFT) << 12),
             fraction, block);
#endif
}

/* The same for the coordinates origin + (first + lane) × step. */
VWI_INLINE void vu_split_ramp(double origin, double step, double first, vu *block, vu *fraction) {
    static const double lane_numbers[VWI_MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
#if LANES == 1
    double ramp[1] = {origin + (lane_numbers[0] + first) * step};
#else
    vf_pairs ramp[2];
    memcpy(ramp, lane_numbers, sizeof ramp);
    ramp[0] = origin + (ramp[0] + first) * step;
    ramp[1] = origin + (ramp[1] + first) * step;
#endif
    vu_split_coordinates((const double *)ramp, block, fraction);
}

/* Whether each of LANES doubles is within ±limit; NaN is not. */
VWI_INLINE bool doubles_are_within(const double *values, double limit) {
#if LANES == 1
    return fabs(*values) <= limit;
#else
    vf_pairs first, second;
    memcpy(&first, values, sizeof first);
    memcpy(&second, values + LANES / 2, sizeof second);
    const uint64_t magnitude = UINT64_MAX >> 1;
    vi inside = (vi)((vf_pairs)((vu_pairs)first & magnitude) <= limit) &
                (vi)((vf_pairs)((vu_pairs)second & magnitude) <= limit);
    return vm_all(vi_less(inside, vi_all(0)));
#endif
}

#endif
