/* An image's lifetime, and the steps of reading one: the export's notes, the format's reader, the flip, the voids. */
#include "io/image/image.h"

#include "base/finding.h"
#include "base/memory.h"
#include "io/file/file.h"
#include "io/file/path.h"
#include "io/file/system.h"
#include "io/json/text.h"
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int vwi_peek_byte(vwi_image_reader *r) {
    if (r->next == r->end && r->stream) {
        r->next = r->buffer;
        r->end = r->buffer + fread(r->buffer, 1, sizeof r->buffer, r->stream);
    }
    return r->left && r->next < r->end ? *r->next : EOF;
}

bool vwi_take_bytes(vwi_image_reader *r, void *bytes, size_t count) {
    if (count > r->left) return false;
    const size_t at_hand = (size_t)(r->end - r->next);
    const size_t some = count < at_hand ? count : at_hand;
    memcpy(bytes, r->next, some);
    r->next += some;
    r->left -= count;
    return some == count || fread((char *)bytes + some, 1, count - some, r->stream) == count - some;
}

size_t vwi_read_at(const vwi_image_reader *r, uint64_t offset, void *bytes, size_t count) {
    if (offset >= r->left || !count) return 0;
    if (count > r->left - offset) count = (size_t)(r->left - offset);
    if (r->stream) return vwi_seek(r->stream, offset) ? fread(bytes, 1, count, r->stream) : 0;
    memcpy(bytes, r->next + offset, count);
    return count;
}

vw_status vwi_read_as_text(vwi_image_reader *r, vw_status (*read)(vwi_image_reader *)) {
    if (!vwi_has_utf16_mark((const char *)r->next, (size_t)(r->end - r->next))) return read(r);
    const size_t length = (size_t)r->left;
    char *bytes = r->left < SIZE_MAX / 2 ? malloc(length) : NULL;
    if (!bytes) return VWI_OUT_OF_MEMORY(r->error);
    char *text = NULL;
    size_t text_length = 0;
    vw_status status = vwi_take_bytes(r, bytes, length) ? VW_OK : vwi_refuse_short_file(r);
    if (status == VW_OK) status = vwi_utf16_to_utf8(bytes, length, 0, &text, &text_length, r->error);
    free(bytes);
    if (status == VW_OK) {
        r->stream = NULL;
        r->next = (const unsigned char *)text;
        r->end = r->next + text_length;
        r->left = text_length;
        status = read(r);
    }
    free(text);
    return status;
}

/* Only a file of almost nothing but voids packs better. */
size_t vwi_most_unpacked(const vwi_image_reader *r) {
    enum { ALWAYS = 64 << 20, BEST_RATIO = 4096 };
    const uint64_t most = PTRDIFF_MAX;
    return (size_t)(r->left < (most - ALWAYS) / BEST_RATIO ? ALWAYS + r->left * BEST_RATIO : most);
}

vw_status vwi_check_unpacked(const vwi_image_reader *r, double bytes) {
    if (bytes <= (double)vwi_most_unpacked(r)) return VW_OK;
    return VWI_FAIL(r->error, VW_ERROR_LIMIT, "",
                    "claims %.0f bytes of samples, which is too many for its length of %" PRIu64
                    ". It is truncated or damaged, or else nearly empty; if so, crop it",
                    bytes, r->left);
}

vw_status vwi_set_image_size(vwi_image_reader *r, uint64_t width, uint64_t depth) {
    if (!width || !depth) return VWI_FAIL(r->error, VW_ERROR_FORMAT, "", "has no samples: its width or depth is 0");
    if (width > VW_HEIGHTMAP_SIDE_LIMIT || depth > VW_HEIGHTMAP_SIDE_LIMIT || width * depth > VW_SAMPLE_LIMIT)
        return VWI_FAIL(r->error, VW_ERROR_LIMIT, "",
                        "is %" PRIu64 " x %" PRIu64 "; the limit is %d samples, and %d a side. Split or shrink it",
                        width, depth, VW_SAMPLE_LIMIT, VW_HEIGHTMAP_SIDE_LIMIT);
    vw_image_info *info = &r->image->info;
    info->width = (int32_t)width;
    info->depth = (int32_t)depth;
    if (!r->options.width || (r->options.width == info->width && r->options.depth == info->depth)) return VW_OK;
    return VWI_FAIL(r->error, VW_ERROR_INVALID, "", "is %d x %d, not %d x %d; only a raw file needs its size given",
                    (int)width, (int)depth, (int)r->options.width, (int)r->options.depth);
}

vw_status vwi_allocate_samples(vwi_image_reader *r) {
    vw_image *image = r->image;
    image->info.samples = vwi_allocate_raw(&image->allocator, vwi_sample_count(&image->info), sizeof(float));
    return image->info.samples ? VW_OK : VWI_OUT_OF_MEMORY(r->error);
}

static void flip_rows(const vw_image_info *info) {
    const size_t row_bytes = (size_t)info->width * sizeof(float);
    unsigned char *north = info->samples;
    unsigned char *south = north + (size_t)(info->depth - 1) * row_bytes;
    unsigned char held[1024];
    for (; north < south; north += row_bytes, south -= row_bytes)
        for (size_t at = 0; at < row_bytes; at += sizeof held) {
            const size_t count = row_bytes - at < sizeof held ? row_bytes - at : sizeof held;
            memcpy(held, north + at, count);
            memcpy(north + at, south + at, count);
            memcpy(south + at, held, count);
        }
}

/* Another program may have replaced the file since its export. */
static vw_status follow_notes(const vwi_image_reader *r) {
    vw_image *image = r->image;
    const vwi_image_notes *notes = &r->notes;
    const bool has_range = notes->low < notes->high;
    if (notes->width != image->info.width || notes->depth != image->info.depth ||
        (has_range && image->info.maximum == 0))
        return vwi_report(r->options.report, r->error, VW_SEVERITY_WARNING, "image.other_notes", r->name,
                          "is not what the export's notes beside it describe, so those are ignored");
    image->low = notes->low;
    image->high = notes->high;
    image->info.step = notes->step;
    image->info.stretch = notes->stretch;
    image->info.sea_level = notes->sea_level;
    if (notes->is_flipped) image->flags |= VW_IMAGE_FLIP;
    return vwi_report(r->options.report, r->error, VW_SEVERITY_NOTE, "image.notes", r->name,
                      "read by the export's notes beside it");
}

static vw_status read_image(vwi_image_reader *r) {
    const vw_image_options *given = &r->options;
    vw_image *image = r->image;
    if ((*image->source || r->host) && given->kind == VW_RASTER_HEIGHTS && !(given->flags & VW_IMAGE_LITERAL))
        VWI_TRY(vwi_read_notes(r->host, r->name, &r->notes, r->error));
    VWI_TRY(vwi_read_any_format(r));
    assert(image->info.samples && image->info.format);
    if (given->flags & (VW_IMAGE_TERRARIUM | VW_IMAGE_TERRAIN_RGB) & ~image->flags)
        return VWI_FAIL(r->error, VW_ERROR_INVALID, "", "has no packed heights: those come in 8-bit color");
    if (r->notes.width) VWI_TRY(follow_notes(r));
    image->flags |= given->flags & VW_IMAGE_FLIP;
    if (image->flags & VW_IMAGE_FLIP) flip_rows(&image->info);
    if (strcmp(image->info.format, "raw") != 0 && (given->bits || given->byte_order || given->flags & VW_IMAGE_SIGNED))
        VWI_TRY(vwi_report(given->report, r->error, VW_SEVERITY_WARNING, "image.not_raw", r->name,
                           "is not a raw file, so the given bits, sign and byte order are ignored"));
    return given->kind == VW_RASTER_HEIGHTS ? vwi_settle_voids(r) : VW_OK;
}

static vw_status read_options(vw_image_options *given, const vw_image_options *options, vw_error *error) {
    const uint32_t known_flags = VW_IMAGE_FLIP | VW_IMAGE_SIGNED | VW_IMAGE_NO_DATA | VW_IMAGE_KEEP_VOIDS |
                                 VW_IMAGE_LITERAL | VWI_IMAGE_PACKINGS;
    if (options) VWI_TRY(vwi_read_struct(given, sizeof *given, options, "options", error));
    VWI_TRY(vwi_check_reserved("options", given->reserved || given->reserved_end, error));
    if (given->flags & ~known_flags)
        return VWI_FAIL(error, VW_ERROR_ARGUMENT, "options.flags", "sets a flag that is not for reading");
    const uint32_t packing = given->flags & VWI_IMAGE_PACKINGS;
    if (packing & (packing - 1))
        return VWI_FAIL(error, VW_ERROR_ARGUMENT, "options.flags", "sets more than one packing");
    VWI_TRY(vwi_check_range("options.kind", given->kind, VW_RASTER_HEIGHTS, VW_RASTER_COLORS, error));
    VWI_TRY(vwi_check_range("options.width", given->width, given->depth != 0, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_check_range("options.depth", given->depth, given->width != 0, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_check_range("options.byte_order", given->byte_order, VW_BYTE_ORDER_AUTO, VW_BYTE_ORDER_BIG, error));
    if (!given->bits || given->bits == 8 || given->bits == 16 || given->bits == 32) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_RANGE, "options.bits", "is %u; it must be 8, 16, 32 or 0", (unsigned)given->bits);
}

static vw_status create(vwi_image_reader *r, const char *source, const vw_image_options *options, vw_image **image) {
    vw_allocator allocator;
    VWI_TRY(read_options(&r->options, options, r->error));
    VWI_TRY(vwi_read_allocator(&allocator, r->options.allocator, r->error));
    r->image = vwi_allocate(&allocator, 1, sizeof *r->image + strlen(source) + 1);
    if (!r->image) return VWI_OUT_OF_MEMORY(r->error);
    r->image->allocator = allocator;
    r->image->arena.allocator = &r->image->allocator;
    r->image->place.text = "";
    r->scale = 1;
    r->image->info.kind = r->options.kind;
    memcpy(r->image->source, source, strlen(source) + 1);
    const vw_status status = read_image(r);
    if (status == VW_OK) {
        *image = r->image;
        return VW_OK;
    }
    vw_image_destroy(r->image);
    vwi_prefix_error(r->error, r->name);
    return status;
}

vw_status vwi_parse_image(const vw_file_source *host, const char *name, const void *bytes, size_t length,
                          const vw_image_options *options, vw_image **image, vw_error *error) {
    VWI_REQUIRE(image);
    *image = NULL;
    VWI_REQUIRE(name);
    VWI_REQUIRE(bytes);
    VWI_TRY(vwi_check_range("length", (double)length, 0, (double)(PTRDIFF_MAX / 2), error));
    const unsigned char *first = bytes;
    vwi_image_reader r = {
        .next = first, .end = first + length, .left = length, .name = name, .host = host, .error = error};
    return create(&r, "", options, image);
}

vw_status vw_image_parse(const char *name, const void *bytes, size_t length, const vw_image_options *options,
                         vw_image **image, vw_error *error) {
    return vwi_parse_image(NULL, name, bytes, length, options, image, error);
}

/* A raw file's shape comes from its length, which a pipe gives only at its end. */
static vw_status load_pipe(const char *path, const vw_image_options *options, vw_image **image, vw_error *error) {
    char *bytes = NULL;
    size_t length = 0;
    VWI_TRY(vwi_read_file(path, VW_SAMPLE_LIMIT, &bytes, &length, error));
    const vw_status status = vw_image_parse(path, bytes, length, options, image, error);
    free(bytes);
    return status;
}

vw_status vw_image_load(const char *path, const vw_image_options *options, vw_image **image, vw_error *error) {
    VWI_REQUIRE(image);
    *image = NULL;
    VWI_REQUIRE(path);
    if (vwi_file_kind_of(path, NULL) == VWI_FILE_OTHER) return load_pipe(path, options, image, error);
    vwi_input input;
    VWI_TRY(vwi_input_open(&input, path, error));
    vwi_image_reader r = {.stream = input.stream, .left = (uint64_t)input.size, .name = path, .error = error};
    char *source = vwi_absolute_path(path);
    const vw_status status = source ? create(&r, source, options, image) : VWI_OUT_OF_MEMORY(error);
    free(source);
    vwi_input_close(&input);
    return status;
}

void vw_image_destroy(vw_image *image) {
    if (!image) return;
    vwi_arena_close(&image->arena);
    vwi_release(&image->allocator, image->info.samples);
    vwi_release(&image->allocator, image);
}

vw_status vw_image_describe(const vw_image *image, vw_image_info *info, vw_error *error) {
    VWI_REQUIRE(image);
    vw_image_info ours = image->info;
    if (ours.step <= 0) {
        ours.step = ours.cell_width;
        ours.stretch = ours.step > 0 ? ours.cell_depth / ours.cell_width : 1;
        ours.sea_level = ours.step > 0 && ours.highest > 0 ? 0 : NAN;
    }
    return vwi_write_struct(info, &ours, sizeof ours, "info", error);
}

vw_status vw_image_range(const vw_image *image, double *low, double *high, vw_error *error) {
    VWI_REQUIRE(image);
    VWI_REQUIRE(low);
    VWI_REQUIRE(high);
    *low = image->low;
    *high = image->high;
    return VW_OK;
}

vw_status vw_image_georeference(const vw_image *image, vw_georeference *georeference, vw_error *error) {
    VWI_REQUIRE(image);
    return vwi_write_struct(georeference, &image->place, sizeof image->place, "georeference", error);
}

/* A keeper is an image that owns a raster's samples. */
static void release_keeper(void *keeper) { vw_image_destroy(keeper); }

vw_status vw_image_to_raster(vw_image *image, vw_raster **raster, vw_error *error) {
    VWI_REQUIRE(raster);
    *raster = NULL;
    VWI_REQUIRE(image);
    const vw_image_info *info = &image->info;
    if (!info->samples) return VWI_FAIL(error, VW_ERROR_ARGUMENT, "image", "has already given its samples to a raster");
    vw_image *keeper = vwi_allocate(&image->allocator, 1, sizeof *keeper + 1);
    if (!keeper) return VWI_OUT_OF_MEMORY(error);
    keeper->allocator = image->allocator;
    const vw_raster_options options = {sizeof options, &image->allocator, info->samples, release_keeper, keeper,
                                       image->source,  info->width,       info->depth,   info->kind,     info->maximum};
    const vw_status status = vw_raster_create(&options, raster, error);
    if (status != VW_OK) {
        vw_image_destroy(keeper);
        return status;
    }
    keeper->info.samples = info->samples;
    image->info.samples = NULL;
    return VW_OK;
}
