/* The first band of a TIFF file's first image, through libtiff; and what GeoTIFF's and GDAL's tags say of it. */
#include "io/image/decimal.h"
#include "io/image/image.h"
#include "io/image/projection.h"
#include "io/image/tiff_stream.h"
#include <errno.h>
#include <math.h>
#include <string.h>

typedef struct decoder {
    vwi_image_reader *reader;
    vwi_tiff_stream stream;
    TIFF *tiff;
    uint16_t bands;
    uint16_t photometric;
    bool is_planar;
    bool is_tiled;
    uint32_t chunk_width; /* of a tile or a strip */
    uint32_t chunk_depth;
    tmsize_t chunk_bytes;
    unsigned char *chunk;
    double no_data; /* NaN for none */
    bool has_no_data;
} decoder;

static vw_status refuse_damage(const decoder *d) {
    if (errno == ENOMEM) return VWI_OUT_OF_MEMORY(d->reader->error);
    if (d->stream.is_short) return vwi_refuse_short_file(d->reader);
    return VWI_FAIL(d->reader->error, VW_ERROR_FORMAT, "", "is a damaged TIFF file (%s). Copy or export it again",
                    *d->stream.problem ? d->stream.problem : "its layout makes no sense");
}

static vw_status refuse_kind(const decoder *d, const char *what) {
    return VWI_FAIL(d->reader->error, VW_ERROR_FORMAT, "",
                    "is a TIFF file %s, which is not read. Save it as uncompressed gray, of 16 bits or floats", what);
}

static uint16_t short_field(const decoder *d, uint32_t tag, uint16_t absent) {
    (void)TIFFGetField(d->tiff, tag, &absent);
    return absent;
}

/* ---- Tags ---- */

/* The values of a tag that libtiff knows only if another library in the process has told it; NULL if there are none. */
static const void *find_tag(const decoder *d, uint32_t tag, TIFFDataType type, uint32_t *count) {
    const TIFFField *field = TIFFFindField(d->tiff, tag, TIFF_ANY);
    const void *values = NULL;
    uint16_t few = 0;
    *count = 0;
    if (!field || TIFFFieldDataType(field) != type) return NULL;
    if (!TIFFFieldPassCount(field)) {
        if (type == TIFF_ASCII && TIFFGetField(d->tiff, tag, &values)) *count = (uint32_t)strlen(values);
    } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        (void)TIFFGetField(d->tiff, tag, count, &values);
    } else if (TIFFGetField(d->tiff, tag, &few, &values)) {
        *count = few;
    }
    if (!values) *count = 0;
    return values;
}

/* A copy that lasts as long as the image, with a zero after it; NULL if there is no memory. */
static const void *keep_tag(const decoder *d, uint32_t tag, TIFFDataType type, uint32_t *count) {
    const void *values = find_tag(d, tag, type, count);
    const size_t bytes = *count * (size_t)TIFFDataWidth(type);
    void *copy = vwi_keep(&d->reader->image->arena, bytes + 1);
    return copy && values ? memcpy(copy, values, bytes) : copy;
}

/* The text of the first band's <Item ... role="...">, in GDAL's XML; empty if there is none. */
static const char *find_item(const char *xml, const char *role) {
    const char *item = strstr(xml, role);
    return item ? item + strlen(role) : "";
}
#define ITEM(xml, role) find_item(xml, "sample=\"0\" role=\"" role "\">")

static vw_status read_gdal_tags(decoder *d) {
    vwi_image_reader *r = d->reader;
    uint32_t length = 0;
    const char *marker = keep_tag(d, VWI_TAG_NO_DATA, TIFF_ASCII, &length);
    const char *xml = keep_tag(d, VWI_TAG_METADATA, TIFF_ASCII, &length);
    if (!marker || !xml) return VWI_OUT_OF_MEMORY(r->error);
    d->has_no_data = vwi_read_decimal(marker + strspn(marker, " "), ".,", &d->no_data) != NULL;
    if (r->image->info.is_float) d->no_data = vwi_as_sample(d->no_data);
    (void)vwi_read_decimal(ITEM(xml, "scale"), ".", &r->scale);
    (void)vwi_read_decimal(ITEM(xml, "offset"), ".", &r->offset);
    r->image->place.height_unit = vwi_unit_named(ITEM(xml, "unittype"));
    return VW_OK;
}

/* False if the file has none. */
static bool read_transform(const decoder *d) {
    enum { MATRIX = 16, TIEPOINT = 6, SCALES = 3 };
    vwi_image_reader *r = d->reader;
    vw_georeference *place = &r->image->place;
    double *t = place->transform;
    uint32_t counts[3];
    const double *m = find_tag(d, VWI_TAG_TRANSFORM, TIFF_DOUBLE, &counts[0]);
    const double *tie = find_tag(d, VWI_TAG_TIEPOINTS, TIFF_DOUBLE, &counts[1]);
    const double *scale = find_tag(d, VWI_TAG_PIXEL_SCALE, TIFF_DOUBLE, &counts[2]);
    if (counts[1] >= TIEPOINT && counts[2] >= SCALES && scale[0] != 0 && scale[1] != 0) {
        /* As GDAL does, since some programs write the scale along y with its sign. */
        const double south = fabs(scale[1]);
        const double tied[] = {tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] + tie[1] * south, 0, -south};
        memcpy(t, tied, sizeof tied);
        if (scale[2] != 0 && vwi_has_vertical_system(place) && r->scale == 1 && r->offset == 0) {
            r->scale = scale[2];
            r->offset = tie[5] - tie[2] * scale[2];
        }
    } else if (counts[0] == MATRIX) {
        const double affine[] = {m[3], m[0], m[1], m[7], m[4], m[5]};
        memcpy(t, affine, sizeof affine);
    } else {
        return false;
    }
    t[0] -= vwi_anchor_of(place) * (t[1] + t[2]);
    t[3] -= vwi_anchor_of(place) * (t[4] + t[5]);
    return true;
}

static vw_status read_place(const decoder *d) {
    vw_georeference *place = &d->reader->image->place;
    place->keys = keep_tag(d, VWI_TAG_KEYS, TIFF_SHORT, &place->key_count);
    place->numbers = keep_tag(d, VWI_TAG_NUMBERS, TIFF_DOUBLE, &place->number_count);
    place->text = keep_tag(d, VWI_TAG_TEXT, TIFF_ASCII, &(uint32_t){0});
    if (!place->keys || !place->numbers || !place->text) return VWI_OUT_OF_MEMORY(d->reader->error);
    return read_transform(d) ? vwi_measure_ground(d->reader) : VW_OK;
}

/* ---- Samples ---- */

static vw_status read_sample_type(decoder *d) {
    vw_image_info *info = &d->reader->image->info;
    const uint16_t format = short_field(d, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    const uint16_t compression = short_field(d, TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    const uint16_t orientation = short_field(d, TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT);
    info->format = "tiff";
    info->bits = short_field(d, TIFFTAG_BITSPERSAMPLE, 1);
    info->is_float = format == SAMPLEFORMAT_IEEEFP;
    info->is_signed = info->is_float || format == SAMPLEFORMAT_INT;
    d->bands = short_field(d, TIFFTAG_SAMPLESPERPIXEL, 1);
    d->photometric = short_field(d, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (d->photometric > PHOTOMETRIC_RGB) return refuse_kind(d, "of a picture in a palette, CMYK, YCbCr or Lab");
    if (format > SAMPLEFORMAT_VOID) return refuse_kind(d, "of complex numbers");
    if (info->bits != 16 && info->bits != 32 && info->bits != 64 && (info->bits != 8 || info->is_float))
        return refuse_kind(d, "with samples of other than 8, 16, 32 or 64 bits");
    if (!TIFFIsCODECConfigured(compression)) return refuse_kind(d, "in a compression that this libtiff lacks");
    if (orientation != ORIENTATION_TOPLEFT && orientation != ORIENTATION_BOTLEFT)
        return refuse_kind(d, "that is stored mirrored or on its side");
    if (orientation == ORIENTATION_BOTLEFT) d->reader->image->flags |= VW_IMAGE_FLIP;
    if (!info->is_signed && info->bits <= 16) info->maximum = (float)((1U << info->bits) - 1);
    return VW_OK;
}

/* Before any memory is spent on them, the chunks must all be in the file, and be of a size that it can hold. */
static vw_status read_layout(decoder *d) {
    const vw_image_info *info = &d->reader->image->info;
    uint32_t width = 0;
    uint32_t depth = 0;
    (void)TIFFGetField(d->tiff, TIFFTAG_IMAGEWIDTH, &width);
    (void)TIFFGetField(d->tiff, TIFFTAG_IMAGELENGTH, &depth);
    VWI_TRY(vwi_set_image_size(d->reader, width, depth));
    d->is_planar = short_field(d, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE;
    d->is_tiled = TIFFIsTiled(d->tiff);
    d->chunk_width = width;
    d->chunk_depth = depth;
    if (d->is_tiled) (void)TIFFGetField(d->tiff, TIFFTAG_TILEWIDTH, &d->chunk_width);
    (void)TIFFGetField(d->tiff, d->is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &d->chunk_depth);
    if (!d->is_tiled && d->chunk_depth > depth) d->chunk_depth = depth;
    d->chunk_bytes = d->is_tiled ? TIFFTileSize(d->tiff) : TIFFStripSize(d->tiff);
    const double needed = (double)d->chunk_width * d->chunk_depth * (d->is_planar ? 1 : d->bands) * info->bits / 8;
    if (needed == 0 || (double)d->chunk_bytes != needed) return refuse_damage(d);
    const uint32_t chunks = d->is_tiled ? TIFFNumberOfTiles(d->tiff) : TIFFNumberOfStrips(d->tiff);
    VWI_TRY(vwi_check_unpacked(d->reader, needed * chunks));
    for (uint32_t chunk = 0; chunk < chunks; chunk++) {
        const uint64_t bytes = TIFFGetStrileByteCount(d->tiff, chunk);
        if (bytes > d->stream.length || TIFFGetStrileOffset(d->tiff, chunk) > d->stream.length - bytes)
            return vwi_refuse_short_file(d->reader);
    }
    return VW_OK;
}

/* libtiff has put the samples in the machine's order. */
static double number_at(const vw_image_info *info, const void *samples, size_t at) {
    switch (info->bits) {
    case 8: return info->is_signed ? (double)((const int8_t *)samples)[at] : ((const uint8_t *)samples)[at];
    case 16:
        if (info->is_float) return vwi_from_half(((const uint16_t *)samples)[at]);
        return info->is_signed ? (double)((const int16_t *)samples)[at] : ((const uint16_t *)samples)[at];
    case 32:
        if (info->is_float) return ((const float *)samples)[at];
        return info->is_signed ? (double)((const int32_t *)samples)[at] : ((const uint32_t *)samples)[at];
    default:
        if (info->is_float) return vwi_as_sample(((const double *)samples)[at]);
        return info->is_signed ? (double)((const int64_t *)samples)[at] : (double)((const uint64_t *)samples)[at];
    }
}

/* What a band does to the samples: it sets them, is their next 8 bits, or makes voids where it is 0. */
typedef enum role { HEIGHT, NEXT_BYTE, ALPHA } role;

static void store_chunk(const decoder *d, int32_t x, int32_t z, uint16_t band, role use) {
    const vw_image_info info = d->reader->image->info;
    const size_t width = (size_t)fmin(d->chunk_width, info.width - x);
    const size_t depth = (size_t)fmin(d->chunk_depth, info.depth - z);
    const size_t gap = d->is_planar ? 1 : d->bands;
    for (size_t j = 0; j < depth; j++) {
        float *row = (float *)info.samples + ((size_t)z + j) * (size_t)info.width + (size_t)x;
        const size_t first = j * d->chunk_width * gap + (d->is_planar ? 0 : band);
        for (size_t i = 0; i < width; i++) {
            const double number = number_at(&info, d->chunk, first + i * gap);
            if (use == HEIGHT) row[i] = number == d->no_data ? NAN : (float)number;
            if (use == NEXT_BYTE) row[i] = row[i] * (UINT8_MAX + 1) + (float)number;
            if (use == ALPHA && number == 0) row[i] = NAN;
        }
    }
}

/* GDAL leaves out a chunk that holds only its marker, or only zeros if it has none. */
static void store_absent_chunk(const decoder *d, int32_t x, int32_t z, uint16_t band, role use) {
    memset(d->chunk, 0, (size_t)d->chunk_bytes);
    store_chunk(d, x, z, band, d->has_no_data ? ALPHA : use);
}

static vw_status read_band(decoder *d, uint16_t band, role use) {
    const vw_image_info *info = &d->reader->image->info;
    const uint16_t plane = d->is_planar ? band : 0;
    for (int64_t z = 0; z < info->depth; z += d->chunk_depth)
        for (int64_t x = 0; x < info->width; x += d->chunk_width) {
            const uint32_t chunk = d->is_tiled ? TIFFComputeTile(d->tiff, (uint32_t)x, (uint32_t)z, 0, plane)
                                               : TIFFComputeStrip(d->tiff, (uint32_t)z, plane);
            if (!TIFFGetStrileByteCount(d->tiff, chunk)) {
                store_absent_chunk(d, (int32_t)x, (int32_t)z, band, use);
                continue;
            }
            if ((d->is_tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(d->tiff, chunk, d->chunk, d->chunk_bytes) <
                0)
                return refuse_damage(d);
            store_chunk(d, (int32_t)x, (int32_t)z, band, use);
        }
    return VW_OK;
}

static vw_status read_alpha(decoder *d) {
    uint16_t extras = 0;
    const uint16_t *kinds = NULL;
    if (d->reader->options.flags & VW_IMAGE_LITERAL || !TIFFGetField(d->tiff, TIFFTAG_EXTRASAMPLES, &extras, &kinds))
        return VW_OK;
    if (!extras || extras >= d->bands || kinds[0] == EXTRASAMPLE_UNSPECIFIED) return VW_OK;
    return read_band(d, (uint16_t)(d->bands - extras), ALPHA);
}

/* 8-bit color is read as a PNG's is. A map in it is a picture, unless it packs meters. */
static vw_status read_colors(decoder *d) {
    enum { GRAY_STEP = 0x010101 };
    vwi_image_reader *r = d->reader;
    const vw_image_info *info = &r->image->info;
    const float *samples = info->samples;
    d->no_data = NAN;
    for (uint16_t band = 0; band < 3; band++) VWI_TRY(read_band(d, band, band ? NEXT_BYTE : HEIGHT));
    VWI_TRY(read_alpha(d));
    size_t colored = 0;
    for (size_t at = 0; at < vwi_sample_count(info); at++) colored += samples[at] > 0 && (int)samples[at] % GRAY_STEP;
    VWI_TRY(vwi_unpack_colors(r, colored));
    return r->image->flags & VWI_IMAGE_PACKINGS ? read_place(d) : VW_OK;
}

static vw_status decode(decoder *d) {
    vwi_image_reader *r = d->reader;
    const vw_image_info *info = &r->image->info;
    /* libtiff passes over a tag that is cut off. */
    if (!d->tiff || d->stream.is_short) return refuse_damage(d);
    VWI_TRY(read_sample_type(d));
    VWI_TRY(read_layout(d));
    VWI_TRY(read_gdal_tags(d));
    VWI_TRY(vwi_allocate_samples(r));
    d->chunk = vwi_allocate(&r->image->allocator, (size_t)d->chunk_bytes, 1);
    if (!d->chunk) return VWI_OUT_OF_MEMORY(r->error);
    if (d->photometric == PHOTOMETRIC_RGB && d->bands >= 3 && info->maximum == UINT8_MAX) return read_colors(d);
    VWI_TRY(read_band(d, 0, HEIGHT));
    VWI_TRY(read_alpha(d));
    VWI_TRY(read_place(d));
    float *samples = info->samples;
    if (d->photometric == PHOTOMETRIC_MINISWHITE && info->maximum > 0)
        for (size_t at = 0; at < vwi_sample_count(info); at++) samples[at] = info->maximum - samples[at];
    return VW_OK;
}

vw_status vwi_read_tiff(vwi_image_reader *r) {
    decoder d = {.reader = r, .no_data = NAN};
    d.stream =
        (vwi_tiff_stream){.reader = r, .read_at = vwi_read_at, .most_bytes = vwi_most_unpacked(r), .length = r->left};
    d.tiff = vwi_open_tiff(&d.stream, "rm");
    const vw_status status = decode(&d);
    vwi_release(&r->image->allocator, d.chunk);
    if (d.tiff) TIFFClose(d.tiff);
    return status;
}
