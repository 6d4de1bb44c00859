/* Uncompressed floats in strips, which every program that takes a float TIFF reads. */
#include "base/text.h"
#include "io/image/float_file.h"
#include "io/image/projection.h"
#include "io/image/tiff_stream.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LIST(tag, type, name)                                                                                          \
    { tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, true, (type) != TIFF_ASCII, name }
static const TIFFFieldInfo fields[] = {
    LIST(VWI_TAG_PIXEL_SCALE, TIFF_DOUBLE, "ModelPixelScale"),   LIST(VWI_TAG_TIEPOINTS, TIFF_DOUBLE, "ModelTiepoint"),
    LIST(VWI_TAG_TRANSFORM, TIFF_DOUBLE, "ModelTransformation"), LIST(VWI_TAG_KEYS, TIFF_SHORT, "GeoKeyDirectory"),
    LIST(VWI_TAG_NUMBERS, TIFF_DOUBLE, "GeoDoubleParams"),       LIST(VWI_TAG_TEXT, TIFF_ASCII, "GeoAsciiParams"),
    LIST(VWI_TAG_METADATA, TIFF_ASCII, "GDALMetadata"),          LIST(VWI_TAG_NO_DATA, TIFF_ASCII, "GDALNoDataValue")};

/* Resampling keeps the first and the last sample where they were. A lone one covers all. */
static void resample_axis(double *t, int axis, int32_t before, int32_t after) {
    const bool is_lone = before == 1 || after == 1;
    const double growth = is_lone ? (double)before / after : (before - 1.0) / (after - 1);
    for (double *line = t; line < t + 6; line += 3) {
        if (!is_lone) line[0] += line[1 + axis] * (1 - growth) / 2;
        line[1 + axis] *= growth;
    }
}

static bool set_transform(TIFF *tiff, const vwi_float_file *file) {
    double t[6];
    memcpy(t, file->place->transform, sizeof t);
    resample_axis(t, 0, file->place->width, file->width);
    resample_axis(t, 1, file->place->depth, file->depth);
    const double x = t[0] + vwi_anchor_of(file->place) * (t[1] + t[2]);
    const double y = t[3] + vwi_anchor_of(file->place) * (t[4] + t[5]);
    const double matrix[] = {t[1], t[2], 0, x, t[4], t[5], 0, y, 0, 0, 0, 0, 0, 0, 0, 1};
    const double scale[] = {t[1], -t[5], 0};
    const double tie[] = {0, 0, 0, x, y, 0};
    if (t[2] != 0 || t[4] != 0 || t[1] < 0 || t[5] > 0)
        return TIFFSetField(tiff, VWI_TAG_TRANSFORM, (int)VWI_COUNT(matrix), matrix);
    return TIFFSetField(tiff, VWI_TAG_PIXEL_SCALE, (int)VWI_COUNT(scale), scale) &&
           TIFFSetField(tiff, VWI_TAG_TIEPOINTS, (int)VWI_COUNT(tie), tie);
}

static bool is_plain(double unit) { return unit == 0 || unit == 1; }

static bool set_place(TIFF *tiff, const vwi_float_file *file) {
    const vw_georeference *place = file->place;
    const vwi_projection stated = vwi_projection_of(place);
    /* Where nothing names another unit, meters may have been a guess. */
    const bool goes_unsaid = place->height_unit == 1 && is_plain(stated.unit) && is_plain(stated.height_unit);
    const char *unit = goes_unsaid ? NULL : vwi_name_of_unit(place->height_unit);
    char xml[160] = "";
    vwi_append(xml, sizeof xml,
               "<GDALMetadata><Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">%s</Item></GDALMetadata>",
               unit ? unit : "");
    return TIFFMergeFieldInfo(tiff, fields, VWI_COUNT(fields)) == 0 && set_transform(tiff, file) &&
           (!place->key_count || TIFFSetField(tiff, VWI_TAG_KEYS, (int)place->key_count, place->keys)) &&
           (!place->number_count || TIFFSetField(tiff, VWI_TAG_NUMBERS, (int)place->number_count, place->numbers)) &&
           (!*place->text || TIFFSetField(tiff, VWI_TAG_TEXT, place->text)) &&
           (!unit || TIFFSetField(tiff, VWI_TAG_METADATA, xml)) && TIFFSetField(tiff, VWI_TAG_NO_DATA, "nan");
}

static bool set_fields(TIFF *tiff, const vwi_float_file *file) {
    return TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, (uint32_t)file->width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, (uint32_t)file->depth) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 32) && TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0)) &&
           (!file->place || set_place(tiff, file));
}

static vw_status refuse(const vwi_tiff_stream *stream, vw_error *error) {
    if (errno == ENOMEM) return VWI_OUT_OF_MEMORY(error);
    VWI_TRY(vwi_output_check(stream->output, error));
    return VWI_FAIL(error, VW_ERROR_FILE, "", "%s: cannot be written: %s", stream->output->path, stream->problem);
}

static vw_status encode(TIFF *tiff, const vwi_tiff_stream *stream, const vwi_float_file *file, float *row,
                        vw_error *error) {
    if (!tiff || !set_fields(tiff, file)) return refuse(stream, error);
    for (int32_t n = 0; n < file->depth; n++) {
        VWI_TRY(file->fill_row(file->context, n, row, error));
        for (int32_t i = 0; file->place && i < file->width; i++) row[i] = (float)(row[i] / file->place->height_unit);
        if (TIFFWriteScanline(tiff, row, (uint32_t)n, 0) < 0) return refuse(stream, error);
    }
    return TIFFFlush(tiff) ? VW_OK : refuse(stream, error);
}

vw_status vwi_write_tiff(const vwi_float_file *file, vw_error *error) {
    float *row = calloc((size_t)file->width, sizeof *row);
    if (!row) return VWI_OUT_OF_MEMORY(error);
    const bool needs_big_tiff = (double)file->width * file->depth * sizeof *row > 4e9;
    vwi_tiff_stream stream = {.output = file->output};
    TIFF *tiff = vwi_open_tiff(&stream, needs_big_tiff ? "wl8" : "wl");
    const vw_status status = encode(tiff, &stream, file, row, error);
    if (tiff) TIFFClose(tiff);
    free(row);
    return status;
}
