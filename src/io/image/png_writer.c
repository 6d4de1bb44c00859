/* Writes a PNG a row at a time, through libpng, whose errors arrive by longjmp(). */
#include "base/text.h"
#include "io/file/file.h"
#include "io/file/path.h"
#include <png.h>
#include <stdlib.h>
#include <voxworld/io.h>

enum { LONGEST_SIDE = 1000000 };

struct vw_png_writer {
    vwi_output output;
    png_structp png;
    png_infop info;
    size_t row_bytes;
    int32_t rows_left;
    bool is_spent; /* by a failure, or by finishing */
    char problem[200];
};

static void on_error(png_structp png, png_const_charp message) {
    vw_png_writer *writer = png_get_error_ptr(png);
    vwi_append(writer->problem, sizeof writer->problem, "%s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}
static void on_write(png_structp png, png_bytep bytes, size_t count) {
    vwi_output_write(png_get_io_ptr(png), bytes, count);
}
static void on_flush(png_structp png) { (void)png; }

static vw_status give_up(vw_png_writer *writer, vw_error *error) {
    writer->is_spent = true;
    vwi_describe(error, VW_ERROR_FILE, "", "cannot be written: %s", writer->problem);
    vwi_prefix_error(error, writer->output.path);
    return VW_ERROR_FILE;
}

static vw_status write_header(vw_png_writer *writer, int32_t width, int32_t height, uint32_t format, vw_error *error) {
    static const int color_types[] = {PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA, PNG_COLOR_TYPE_GRAY,
                                      PNG_COLOR_TYPE_GRAY};
    const uint16_t one = 1;
    if (setjmp(png_jmpbuf(writer->png))) return give_up(writer, error);
    png_set_write_fn(writer->png, &writer->output, on_write, on_flush);
    png_set_IHDR(writer->png, writer->info, (png_uint_32)width, (png_uint_32)height,
                 format == VW_PIXELS_GRAY16 ? 16 : 8, color_types[format], PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Terrain is smooth and never repeats, so one predictor and a short search do nearly as well as the slowest. */
    png_set_filter(writer->png, 0, PNG_FILTER_PAETH);
    png_set_compression_level(writer->png, 3);
    png_write_info(writer->png, writer->info);
    if (format == VW_PIXELS_RGB) png_set_filler(writer->png, 0, PNG_FILLER_AFTER);
    if (format == VW_PIXELS_GRAY16 && *(const unsigned char *)&one) png_set_swap(writer->png);
    return VW_OK;
}

static vw_status start(vw_png_writer *writer, const char *path, int32_t width, int32_t height, uint32_t format,
                       vw_error *error) {
    static const size_t pixel_bytes[] = {sizeof(vw_color), sizeof(vw_color), sizeof(uint16_t), sizeof(uint8_t)};
    VWI_TRY(vwi_output_open(&writer->output, path, error));
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, on_error, on_warning);
    if (writer->png) writer->info = png_create_info_struct(writer->png);
    if (!writer->info) return VWI_OUT_OF_MEMORY(error);
    writer->row_bytes = (size_t)width * pixel_bytes[format];
    writer->rows_left = height;
    return write_header(writer, width, height, format, error);
}

vw_status vw_png_writer_create(const char *path, int32_t width, int32_t height, uint32_t format, vw_png_writer **writer,
                               vw_error *error) {
    VWI_REQUIRE(writer);
    *writer = NULL;
    VWI_TRY(vwi_check_range("width", width, 1, LONGEST_SIDE, error));
    VWI_TRY(vwi_check_range("height", height, 1, LONGEST_SIDE, error));
    VWI_TRY(vwi_check_range("format", format, VW_PIXELS_RGB, VW_PIXELS_GRAY8, error));
    VWI_TRY(vwi_check_png_name(path, error));
    vw_png_writer *made = calloc(1, sizeof *made);
    if (!made) return VWI_OUT_OF_MEMORY(error);
    const vw_status status = start(made, path, width, height, format, error);
    if (status == VW_OK)
        *writer = made;
    else
        vw_png_writer_destroy(made);
    return status;
}

static vw_status check_usable(const vw_png_writer *writer, vw_error *error) {
    VWI_REQUIRE(writer);
    return writer->is_spent ? VWI_FAIL(error, VW_ERROR_ARGUMENT, "writer", "has already failed or finished") : VW_OK;
}

static void write_rows(vw_png_writer *writer, const unsigned char *pixels, int32_t rows) {
    for (size_t row = 0; row < (size_t)rows; row++) png_write_row(writer->png, pixels + row * writer->row_bytes);
    writer->rows_left -= rows;
}

vw_status vw_png_writer_add_rows(vw_png_writer *writer, const void *pixels, int32_t rows, vw_error *error) {
    VWI_TRY(check_usable(writer, error));
    VWI_REQUIRE(pixels);
    VWI_TRY(vwi_check_range("rows", rows, 0, writer->rows_left, error));
    if (setjmp(png_jmpbuf(writer->png))) return give_up(writer, error);
    write_rows(writer, pixels, rows);
    writer->is_spent = writer->output.failure != 0;
    return vwi_output_check(&writer->output, error);
}

vw_status vw_png_writer_finish(vw_png_writer *writer, vw_error *error) {
    VWI_TRY(check_usable(writer, error));
    if (writer->rows_left)
        return VWI_FAIL(error, VW_ERROR_ARGUMENT, "writer", "still needs %d rows", (int)writer->rows_left);
    if (setjmp(png_jmpbuf(writer->png))) return give_up(writer, error);
    png_write_end(writer->png, NULL);
    writer->is_spent = true;
    return vwi_output_commit(&writer->output, error);
}

void vw_png_writer_destroy(vw_png_writer *writer) {
    if (!writer) return;
    if (writer->png) png_destroy_write_struct(&writer->png, &writer->info);
    vwi_output_close(&writer->output);
    free(writer);
}
