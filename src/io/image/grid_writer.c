#include "io/image/grid_writer.h"

#include "base/text.h"
#include "io/file/path.h"
#include "io/image/float_file.h"
#include "io/image/notes.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum format { PNG, PGM, R16, R32, TIFF, EXR, UNKNOWN } format;

static format format_of(const char *path) {
    static const char *const extensions[] = {
        [PNG] = ".png", [PGM] = ".pgm", [R16] = ".r16 .raw", [R32] = ".r32", [TIFF] = ".tif .tiff", [EXR] = ".exr"};
    format known = PNG;
    while (known < UNKNOWN && !vwi_has_extension(path, extensions[known])) known++;
    return known;
}

vw_status vwi_check_grid_file(const vwi_grid_file *file, vw_error *error) {
    const char *path = file->path;
    VWI_REQUIRE(path);
    VWI_TRY(vwi_check_range("width", file->width, 1, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_check_range("depth", file->depth, 1, VW_HEIGHTMAP_SIDE_LIMIT, error));
    if (file->flags & ~(uint32_t)(VW_IMAGE_FLIP | (file->content == VWI_NORMALS ? VW_IMAGE_GREEN_DOWN : 0)))
        return VWI_FAIL(error, VW_ERROR_ARGUMENT, "flags", "may only flip the rows, or turn a normal map's green down");
    if (file->content == VWI_HEIGHTS) VWI_TRY(vwi_check_writer(path, error));
    if (format_of(path) == PNG || (file->content == VWI_HEIGHTS && format_of(path) != UNKNOWN))
        return vwi_check_format_name(path, vwi_extension(path), error);
    return vwi_refuse_extension(
        path, file->content == VWI_HEIGHTS ? ".png, .pgm, .r16, .raw, .r32, .tif or .exr" : ".png", error);
}

typedef struct writer {
    const vwi_grid_file *file;
    const vw_georeference *place; /* NULL for none */
    vwi_row_source *source;
    void *context;
    format format;
    vw_png_writer *png;
    vwi_output output;
    void *row; /* of four bytes a sample */
} writer;

static vw_status quantize(const vwi_grid_file *file, const float *heights, int32_t j, uint16_t *levels,
                          vw_error *error) {
    const double low = file->low;
    const double scale = UINT16_MAX / (file->high - low);
    for (int32_t i = 0; i < file->width; i++) {
        double level = (heights[i] - low) * scale + 0.5;
        /* The range's ends may have been rounded on their way to floats. */
        if (!(level >= 0 && level < UINT16_MAX + 1)) {
            if (isnan(heights[i]))
                return VWI_FAIL(error, VW_ERROR_RANGE, "heights",
                                "row %d, column %d is a void, which 16 bits cannot hold; fill it, or write floats",
                                (int)j, (int)i);
            if (heights[i] != (float)low && heights[i] != (float)file->high)
                return VWI_FAIL(error, VW_ERROR_RANGE, "heights",
                                "row %d, column %d is %.9g, outside the range %.9g to %.9g; widen the range", (int)j,
                                (int)i, heights[i], low, file->high);
            level = level < 0 ? 0 : UINT16_MAX;
        }
        levels[i] = (uint16_t)level;
    }
    return VW_OK;
}

static uint8_t channel_of(float value) { return (uint8_t)(value * 127.5F + 128); }

static vw_status encode_normals(const vwi_grid_file *file, const vw_vector3 *normals, int32_t j, vw_color *colors,
                                vw_error *error) {
    const float limit = 1.001F;
    const bool is_green_south = !(file->flags & VW_IMAGE_FLIP) != !(file->flags & VW_IMAGE_GREEN_DOWN);
    for (int32_t i = 0; i < file->width; i++) {
        const vw_vector3 n = normals[i];
        if (!(fabsf(n.x) <= limit && fabsf(n.y) <= limit && fabsf(n.z) <= limit))
            return VWI_FAIL(error, VW_ERROR_RANGE, "normals", "row %d, column %d is not a unit vector", (int)j, (int)i);
        colors[i] = (vw_color){channel_of(n.x), channel_of(is_green_south ? n.z : -n.z), channel_of(n.y), UINT8_MAX};
    }
    return VW_OK;
}

/* Reverses each sample's bytes unless the machine's order is already the file's. */
static void order_bytes(unsigned char *bytes, size_t count, size_t bytes_each, bool is_big) {
    const uint16_t one = 1;
    if (*(const unsigned char *)&one != is_big) return;
    for (; count--; bytes += bytes_each)
        for (size_t i = 0; i < bytes_each / 2; i++) {
            const unsigned char held = bytes[i];
            bytes[i] = bytes[bytes_each - 1 - i];
            bytes[bytes_each - 1 - i] = held;
        }
}

static vw_status write_row(writer *w, const void *row, int32_t j, vw_error *error) {
    const size_t width = (size_t)w->file->width;
    const size_t bytes_each = w->format == R32 ? sizeof(float) : sizeof(uint16_t);
    if (w->file->content == VWI_NORMALS)
        VWI_TRY(encode_normals(w->file, row, j, w->row, error));
    else if (w->file->content == VWI_HEIGHTS && w->format != R32)
        VWI_TRY(quantize(w->file, row, j, w->row, error));
    else
        memcpy(w->row, row, width * sizeof(float));
    if (w->png) return vw_png_writer_add_rows(w->png, w->row, 1, error);
    order_bytes(w->row, width, bytes_each, w->format == PGM);
    vwi_output_write(&w->output, w->row, width * bytes_each);
    return vwi_output_check(&w->output, error);
}

static vw_status start(writer *w, vw_error *error) {
    static const uint32_t pixels[] = {VW_PIXELS_GRAY16, VW_PIXELS_RGB, VW_PIXELS_RGB, VW_PIXELS_RGBA};
    const vwi_grid_file *file = w->file;
    if (w->format == PNG)
        return vw_png_writer_create(file->path, file->width, file->depth, pixels[file->content], &w->png, error);
    VWI_TRY(vwi_output_open(&w->output, file->path, error));
    char header[64] = "";
    if (w->format == PGM) vwi_append(header, sizeof header, "P5\n%d %d\n65535\n", (int)file->width, (int)file->depth);
    vwi_output_write(&w->output, header, strlen(header));
    return VW_OK;
}

/* The file's row `n` is this one from the north. */
static int32_t row_from_north(const vwi_grid_file *file, int32_t n) {
    return file->flags & VW_IMAGE_FLIP ? file->depth - 1 - n : n;
}

static vw_status write_rows(writer *w, vw_error *error) {
    w->row = calloc((size_t)w->file->width, sizeof(float));
    if (!w->row) return VWI_OUT_OF_MEMORY(error);
    VWI_TRY(start(w, error));
    for (int32_t n = 0; n < w->file->depth; n++) {
        const void *row = NULL;
        VWI_TRY(w->source(w->context, row_from_north(w->file, n), &row, error));
        VWI_TRY(write_row(w, row, row_from_north(w->file, n), error));
    }
    return w->png ? vw_png_writer_finish(w->png, error) : vwi_output_commit(&w->output, error);
}

static vw_status fill_row(void *context, int32_t n, float *row, vw_error *error) {
    const writer *w = context;
    const void *heights = NULL;
    VWI_TRY(w->source(w->context, row_from_north(w->file, n), &heights, error));
    memcpy(row, heights, (size_t)w->file->width * sizeof *row);
    return VW_OK;
}

static vw_status write_by_library(writer *w, vw_error *error) {
    const vwi_float_file floats = {&w->output, w->file->width, w->file->depth, w->place, fill_row, w};
    VWI_TRY(vwi_output_open(&w->output, w->file->path, error));
    VWI_TRY((w->format == TIFF ? vwi_write_tiff : vwi_write_exr)(&floats, error));
    return vwi_output_commit(&w->output, error);
}

static bool holds_floats(const char *path) { return vwi_has_extension(path, VWI_FLOAT_EXTENSIONS); }

static vw_status write_grid(writer w, vw_error *error) {
    const vwi_grid_file *file = w.file;
    VWI_TRY(vwi_check_grid_file(file, error));
    const bool is_range = file->low < file->high && file->high - file->low <= DBL_MAX;
    if (file->content == VWI_HEIGHTS && !holds_floats(file->path) && !is_range)
        return VWI_FAIL(error, VW_ERROR_RANGE, "range", "is %.9g to %.9g; it must rise", file->low, file->high);
    w.format = format_of(file->path);
    const vw_status status = (w.format == TIFF || w.format == EXR ? write_by_library : write_rows)(&w, error);
    vw_png_writer_destroy(w.png);
    vwi_output_close(&w.output);
    free(w.row);
    return status;
}

vw_status vwi_write_grid(const vwi_grid_file *file, vwi_row_source *source, void *context, vw_error *error) {
    return write_grid((writer){.file = file, .source = source, .context = context}, error);
}

typedef struct array {
    const char *first;
    size_t row_bytes;
} array;

static vw_status row_of_array(void *context, int32_t j, const void **row, vw_error *error) {
    const array *rows = context;
    (void)error;
    *row = rows->first + (size_t)j * rows->row_bytes;
    return VW_OK;
}

static vw_status save(const vw_heightmap *map, const char *path, const vw_save_options *options, bool is_literal,
                      vw_error *error) {
    vw_heightmap ours;
    VWI_TRY(vw_heightmap_sample(map, NULL, 0, NULL, 0, error)); /* With no points it only checks the grid. */
    VWI_TRY(vwi_read_struct(&ours, sizeof ours, map, "map", error));
    const bool has_notes = is_literal && options->flags & VW_IMAGE_NOTES;
    const size_t width = (size_t)ours.width;
    const size_t border = (size_t)ours.border;
    const vwi_grid_file file = {path,
                                VWI_HEIGHTS,
                                ours.width - 2 * ours.border,
                                ours.depth - 2 * ours.border,
                                options->flags - (has_notes ? VW_IMAGE_NOTES : 0),
                                options->low,
                                options->high};
    array rows = {(const char *)(ours.heights + border * width + border), width * sizeof(float)};
    const writer w = {.file = &file, .place = options->georeference, .source = row_of_array, .context = &rows};
    VWI_TRY(write_grid(w, error));
    const bool has_range = !holds_floats(path);
    const vwi_image_notes truth = {.width = file.width,
                                   .depth = file.depth,
                                   .is_flipped = file.flags & VW_IMAGE_FLIP,
                                   .low = has_range ? file.low : 0,
                                   .high = has_range ? file.high : 0,
                                   .is_placed = options->georeference != NULL,
                                   .step = is_literal ? ours.step : 0,
                                   .stretch = options->stretch == 0 ? 1 : options->stretch,
                                   .sea_level = options->sea_level ? *options->sea_level : NAN};
    return has_notes ? vwi_write_notes(path, truth, error) : vwi_correct_notes(path, truth, is_literal, error);
}

vw_status vw_heightmap_save(const vw_heightmap *map, const char *path, double low, double high, uint32_t flags,
                            vw_error *error) {
    return save(map, path, &(vw_save_options){.low = low, .high = high, .flags = flags}, false, error);
}

static vw_status check_place(const vw_georeference *place, vw_error *error) {
    VWI_TRY(vwi_check_range("georeference.width", place->width, 1, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_check_range("georeference.depth", place->depth, 1, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_check_range("georeference.height_unit", place->height_unit, 1e-6, 1e6, error));
    VWI_TRY(vwi_check_range("georeference.key_count", place->key_count, 0, UINT16_MAX, error));
    VWI_TRY(vwi_check_range("georeference.number_count", place->number_count, 0, UINT16_MAX, error));
    for (size_t i = 0; i < VWI_COUNT(place->transform); i++)
        VWI_TRY(vwi_check_range("georeference.transform", place->transform[i], -1e15, 1e15, error));
    if (place->key_count) VWI_REQUIRE(place->keys);
    if (place->number_count) VWI_REQUIRE(place->numbers);
    return VW_OK;
}

vw_status vw_heightmap_save_with(const vw_heightmap *map, const char *path, const vw_save_options *options,
                                 vw_error *error) {
    vw_save_options ours;
    vw_georeference place;
    VWI_REQUIRE(path);
    VWI_TRY(vwi_read_struct(&ours, sizeof ours, options, "options", error));
    VWI_TRY(vwi_check_reserved("options", ours.reserved || ours.reserved_end, error));
    if (ours.stretch != 0) VWI_TRY(vwi_check_range("options.stretch", ours.stretch, 1e-3, 1e3, error));
    if (ours.sea_level)
        VWI_TRY(vwi_check_range("options.sea_level", *ours.sea_level, -VW_HEIGHTMAP_VALUE_LIMIT,
                                VW_HEIGHTMAP_VALUE_LIMIT, error));
    if (ours.georeference) {
        VWI_TRY(vwi_read_struct(&place, sizeof place, ours.georeference, "georeference", error));
        VWI_TRY(check_place(&place, error));
        if (!place.text) place.text = "";
        if (format_of(path) != TIFF) return vwi_refuse_extension(path, ".tif or .tiff", error);
        if (ours.flags & VW_IMAGE_FLIP)
            return VWI_FAIL(error, VW_ERROR_INVALID, "flip", "cannot be used for a GeoTIFF, which has its place");
        ours.georeference = &place;
    }
    return save(map, path, &ours, true, error);
}

vw_status vw_normal_map_save(const vw_vector3 *normals, int32_t width, int32_t depth, const char *path, uint32_t flags,
                             vw_error *error) {
    VWI_REQUIRE(normals);
    const vwi_grid_file file = {path, VWI_NORMALS, width, depth, flags, 0, 0};
    return vwi_write_grid(&file, row_of_array, &(array){(const char *)normals, (size_t)width * sizeof *normals}, error);
}
