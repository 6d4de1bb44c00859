/* Files of bare samples. What they do not record is inferred where the evidence is clear, and asked for otherwise. */
#include "base/finding.h"
#include "io/file/path.h"
#include "io/image/image.h"
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define GIVE_SIZE "its size (--size W,D, or \"size\" in terrain.heightmap)"
#define GIVE_BITS "its bits (--bits 8|16|32, or \"samples\" in terrain.heightmap)"

static uint32_t bits_by_name(const char *name) {
    if (vwi_has_extension(name, ".r16 .hgt")) return 16;
    if (vwi_has_extension(name, ".r32")) return 32;
    return vwi_has_extension(name, ".r8") ? 8 : 0;
}

/* A square of 16 bits is never one of 8 or 32, but one of 32 is always one of 8. */
static vw_status find_shape(vwi_image_reader *r, uint32_t known_bits) {
    const uint64_t given = (uint64_t)r->options.width * (uint64_t)r->options.depth;
    for (uint32_t bits = 8; bits <= 32; bits *= 2) {
        const uint64_t count = r->left / (bits / 8);
        const uint64_t side = (uint64_t)sqrt((double)count);
        if ((known_bits && bits != known_bits) || r->left % (bits / 8) || count != (given ? given : side * side))
            continue;
        r->image->info.bits = bits;
        return given ? vwi_set_image_size(r, (uint64_t)r->options.width, (uint64_t)r->options.depth)
                     : vwi_set_image_size(r, side, side);
    }
    const uint32_t bits = known_bits ? known_bits : 16;
    if (!given)
        return VWI_FAIL(r->error, VW_ERROR_FORMAT, "",
                        "has %" PRIu64 " bytes, which is not a square of %u-bit samples. Give " GIVE_SIZE
                        "; if it should be square, it is truncated or has a header",
                        r->left, (unsigned)bits);
    return VWI_FAIL(r->error, VW_ERROR_FORMAT, "",
                    "has %" PRIu64 " bytes, but %d x %d samples of %u bits take %" PRIu64 "; the size is wrong, or %s",
                    r->left, (int)r->options.width, (int)r->options.depth, (unsigned)bits, given * (bits / 8),
                    r->left < given * (bits / 8) ? "the file is truncated" : "the file has a header");
}

vw_status vwi_read_packed(vwi_image_reader *r, const unsigned char **packed) {
    const vw_image_info *info = &r->image->info;
    const size_t count = vwi_sample_count(info);
    const size_t bytes_each = info->bits / 8;
    if (r->left < (uint64_t)count * bytes_each) return vwi_refuse_short_file(r);
    VWI_TRY(vwi_allocate_samples(r));
    unsigned char *tail = (unsigned char *)info->samples + count * (sizeof(float) - bytes_each);
    *packed = tail;
    return vwi_take_bytes(r, tail, count * bytes_each) ? VW_OK : vwi_refuse_short_file(r);
}

static inline uint32_t word_at(const unsigned char *bytes, bool is_big) {
    return is_big ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static inline uint32_t long_at(const unsigned char *bytes, bool is_big) {
    const uint32_t first = word_at(bytes, is_big);
    const uint32_t second = word_at(bytes + 2, is_big);
    return is_big ? first << 16 | second : second << 16 | first;
}

/* `sign` is the sign bit, or 0 for unsigned samples. */
static inline int32_t extended(uint32_t sample, uint32_t sign) { return (int32_t)(sample ^ sign) - (int32_t)sign; }

double vwi_from_half(uint16_t half) {
    enum { FRACTION_BITS = 10, ONE = 1 << FRACTION_BITS, LAST_EXPONENT = 31, BIAS = 15 + FRACTION_BITS };
    const int exponent = half >> FRACTION_BITS & LAST_EXPONENT;
    const int fraction = half & (ONE - 1);
    if (exponent == LAST_EXPONENT) return NAN;
    const double size = exponent ? ldexp(ONE + fraction, exponent - BIAS) : ldexp(fraction, 1 - BIAS);
    return half > INT16_MAX ? -size : size;
}

void vwi_widen_packed(const vw_image_info *info, const unsigned char *packed, bool is_big, bool is_signed) {
    enum { BLOCK = 1024 };
    const size_t count = vwi_sample_count(info);
    const size_t bytes_each = info->bits / 8;
    const uint32_t sign = is_signed ? 1U << (info->bits - 1) : 0;
    unsigned char block[BLOCK * sizeof(float)]; /* A copy, as the floats overtake the last of the packed samples. */
    for (size_t first = 0; first < count; first += BLOCK) {
        const size_t some = count - first < BLOCK ? count - first : BLOCK;
        float *heights = (float *)info->samples + first;
        memcpy(block, packed + first * bytes_each, some * bytes_each);
        for (size_t i = 0; bytes_each == 1 && i < some; i++) heights[i] = (float)extended(block[i], sign);
        for (size_t i = 0; bytes_each == 2 && i < some; i++)
            heights[i] = (float)extended(word_at(block + 2 * i, is_big), sign);
        for (size_t i = 0; bytes_each == 4 && i < some; i++) {
            const uint32_t bits = long_at(block + 4 * i, is_big);
            memcpy(heights + i, &bits, sizeof bits);
        }
    }
}

/* The bytes of wider samples are more like those 2 or 4 on than like the next. */
static vw_status confirm_bytes(const vwi_image_reader *r, const unsigned char *bytes, size_t count) {
    uint64_t next = 0;
    uint64_t fourth = 0;
    for (size_t i = 4; i < count; i++) {
        next += (uint64_t)abs(bytes[i] - bytes[i - 1]);
        fourth += (uint64_t)abs(bytes[i] - bytes[i - 4]);
    }
    if (4 * next <= 5 * fourth)
        return vwi_report(r->options.report, r->error, VW_SEVERITY_NOTE, "image.bits", r->name,
                          "read as a square of 8-bit samples, by its length");
    return VWI_FAIL(r->error, VW_ERROR_FORMAT, "",
                    "is as long as a square of 8-bit samples, but does not look like one. Give " GIVE_SIZE
                    " or " GIVE_BITS);
}

/* In the wrong order, floats that are whole or smooth become absurdly small ones. */
static uint32_t order_of_floats(const unsigned char *bytes, size_t count) {
    const uint32_t absurdly_small = 60U << 23; /* the bits of 2^-67 */
    uint64_t absurd[2] = {0, 0};
    for (size_t i = 0; i < count; i++)
        for (int is_big = 0; is_big < 2; is_big++)
            absurd[is_big] += (long_at(bytes + 4 * i, is_big) & INT32_MAX) - 1 < absurdly_small;
    return absurd[0] > count / 10 && 10 * absurd[1] < absurd[0] ? VW_BYTE_ORDER_BIG : VW_BYTE_ORDER_LITTLE;
}

/* Steps wrap around, so the sign does not matter. If one byte never changes, both orders give the same shape at
 * different scales, and smoothness says nothing. */
static uint32_t order_of_words(const unsigned char *bytes, size_t count) {
    enum { CLEARLY = 3, SIGN = 0x8000 };
    uint64_t little = 0;
    uint64_t big = 0;
    uint32_t changes = 0;
    uint32_t asymmetry = bytes[0] ^ bytes[1];
    for (const unsigned char *at = bytes + 2; at < bytes + 2 * count; at += 2) {
        little += (uint64_t)abs(extended((word_at(at, false) - word_at(at - 2, false)) & UINT16_MAX, SIGN));
        big += (uint64_t)abs(extended((word_at(at, true) - word_at(at - 2, true)) & UINT16_MAX, SIGN));
        changes |= word_at(at, false) ^ word_at(at - 2, false);
        asymmetry |= at[0] ^ at[1];
    }
    if (!asymmetry) return VW_BYTE_ORDER_LITTLE;
    if (!(changes & UINT8_MAX) || !(changes >> 8)) return VW_BYTE_ORDER_AUTO;
    if (CLEARLY * little < big) return VW_BYTE_ORDER_LITTLE;
    return CLEARLY * big < little ? VW_BYTE_ORDER_BIG : VW_BYTE_ORDER_AUTO;
}

static vw_status find_order(const vwi_image_reader *r, const unsigned char *packed) {
    vw_image_info *info = &r->image->info;
    info->byte_order = r->options.byte_order;
    if (info->byte_order || info->bits == 8) return VW_OK;
    if (vwi_has_extension(r->name, ".hgt")) {
        info->byte_order = VW_BYTE_ORDER_BIG;
        return VW_OK;
    }
    info->byte_order = (info->bits == 32 ? order_of_floats : order_of_words)(packed, vwi_sample_count(info));
    if (!info->byte_order)
        return VWI_FAIL(r->error, VW_ERROR_FORMAT, "",
                        "neither byte order is clearly smoother. Give it (--byte-order little|big, or \"byte_order\" "
                        "in terrain.heightmap); engines and Windows tools write little");
    if (info->bits == 32 && info->byte_order == VW_BYTE_ORDER_LITTLE) return VW_OK;
    if (info->bits == 32 && vwi_has_extension(r->name, ".r32")) {
        info->byte_order = VW_BYTE_ORDER_LITTLE;
        return vwi_report(r->options.report, r->error, VW_SEVERITY_WARNING, "image.looks_big_endian", r->name,
                          "read as little-endian, as .r32 is, but it looks big-endian; if so, give its byte order");
    }
    return vwi_report(r->options.report, r->error, VW_SEVERITY_NOTE, "image.byte_order", r->name,
                      "read as %s-endian, the smoother byte order",
                      info->byte_order == VW_BYTE_ORDER_BIG ? "big" : "little");
}

/* Read as unsigned, ground that dips below 0 leaps to the top of the range, and a void to its middle. */
static vw_status doubt_unsigned(const vwi_image_reader *r) {
    const vw_image_info *info = &r->image->info;
    const float *heights = info->samples;
    const float leap = 0.9F * info->maximum;
    const float hole = -INT16_MIN;
    size_t leaps = 0;
    for (size_t j = 0, width = (size_t)info->width; j < (size_t)info->depth; j++, heights += width)
        for (size_t i = 1; i < width; i++)
            leaps += fabsf(heights[i] - heights[i - 1]) >
                     (heights[i] == hole || heights[i - 1] == hole ? hole * 0.7F : leap);
    if (!leaps) return VW_OK;
    return vwi_report(r->options.report, r->error, VW_SEVERITY_WARNING, "image.looks_signed", r->name,
                      "leaps across much of its range %zu times; if it has voids or land below 0, read it as "
                      "signed (--signed, or \"samples\": \"s16\" in terrain.heightmap)",
                      leaps);
}

/* An export writes little-endian samples of 16 bits, or floats. Whatever was given comes first. */
static void take_shape_from_notes(vwi_image_reader *r) {
    const uint32_t bits = bits_by_name(r->name) == 32 ? 32 : 16;
    const bool fits = r->left == (uint64_t)r->notes.width * (uint64_t)r->notes.depth * (bits / 8);
    if (!fits || (r->options.bits && r->options.bits != bits)) return;
    if (!r->options.byte_order) r->options.byte_order = VW_BYTE_ORDER_LITTLE;
    if (r->options.width) return;
    r->options.width = r->notes.width;
    r->options.depth = r->notes.depth;
}

vw_status vwi_read_raw(vwi_image_reader *r) {
    vw_image_info *info = &r->image->info;
    take_shape_from_notes(r);
    const uint32_t known_bits = r->options.bits ? r->options.bits : bits_by_name(r->name);
    const bool is_signed = r->options.flags & VW_IMAGE_SIGNED || vwi_has_extension(r->name, ".hgt");
    const unsigned char *packed = NULL;
    info->format = "raw";
    VWI_TRY(find_shape(r, known_bits));
    VWI_TRY(vwi_read_packed(r, &packed));
    if (info->bits == 8 && !known_bits && !r->options.width) VWI_TRY(confirm_bytes(r, packed, vwi_sample_count(info)));
    VWI_TRY(find_order(r, packed));
    vwi_widen_packed(info, packed, info->byte_order == VW_BYTE_ORDER_BIG, is_signed);
    info->is_float = info->bits == 32;
    info->is_signed = is_signed || info->is_float;
    if (info->is_signed) return VW_OK;
    info->maximum = info->bits == 8 ? UINT8_MAX : UINT16_MAX;
    return info->bits == 16 ? doubt_unsigned(r) : VW_OK;
}
