/* Reading and writing heightmap files. */
#include "support/heightmaps.h"
#include <unistd.h>

#define WITH(...) (&(vw_image_options){.size = sizeof(vw_image_options), __VA_ARGS__})
#define BYTES(text) text, sizeof(text) - 1

/* The image that was read last. */
static vw_image *image;
static vw_image_info info;
static const float *heights;

static vw_status keep(vw_status status) {
    info = (vw_image_info){.size = sizeof info};
    if (status == VW_OK) OK(vw_image_describe(image, &info, &error));
    heights = info.samples;
    return status;
}

static vw_status load(const char *path, const vw_image_options *options) {
    vw_image_destroy(image);
    return keep(vw_image_load(path, options, &image, &error));
}

static vw_status parse(const char *name, const void *bytes, size_t length, const vw_image_options *options) {
    vw_image_destroy(image);
    return keep(vw_image_parse(name, bytes, length, options, &image, &error));
}

static const char *public_file(const char *name) {
    char path[256];
    (void)snprintf(path, sizeof path, "heightmaps/%s", name);
    return shared_file(path);
}

static double sum_of_heights(void) {
    double sum = 0;
    for (int32_t i = 0; i < info.width * info.depth; i++) sum += heights[i];
    return sum;
}

TEST(real_files_have_their_published_values) {
    static const struct {
        const char *name;
        int32_t width;
        double sum, first, last;
    } files[] = {{"derived/srtm_257_16.png", 257, 17385415, 47, 361},
                 {"derived/srtm_257_16.pgm", 257, 17385415, 47, 361},
                 {"derived/srtm_257_le.r16", 257, 17385415, 47, 361},
                 {"derived/srtm_257_be.raw", 257, 17385415, 47, 361},
                 {"real/unity_terrain_513.raw", 513, 106108688, 758, 514},
                 {"real/gimp_ascii_512.pgm", 512, 3066857, 0, 0},
                 {"real/raylib_heightmap.png", 128, 1304074, 5, 0},
                 {"real/gcanyon_elev_crop.bw.png", 1200, 173867101, 110, 127},
                 {"real/gcanyon_sq129_b44.elev.png", 129, 853206, 97, 32},
                 {"real/gazebo_heightmap_bowl.png", 129, 2816565, 0, 254},
                 {"pngsuite/basn0g16.png", 32, 37857070, 0, 255}};
    for (size_t f = 0; f < COUNT(files); f++) {
        OK(load(public_file(files[f].name), NULL));
        CHECK(info.width == files[f].width && info.depth == info.width && sum_of_heights() == files[f].sum);
        CHECK(heights[0] == files[f].first && heights[info.width * info.depth - 1] == files[f].last);
    }
    REFUSED(load(public_file("derived/srtm_200x120_le.r16"), NULL), VW_ERROR_FORMAT, "48000 bytes", "--size");
    OK(load(public_file("derived/srtm_200x120_le.r16"), WITH(.width = 200, .depth = 120)));
    CHECK(sum_of_heights() == 6706758 && heights[199] == 263);
    OK(load(public_file("real/gazebo_dem_squared.tif"), NULL));
    CHECK(info.width == 129 && info.depth == 129 && strcmp(info.format, "tiff") == 0);
}

TEST(each_interlaced_png_equals_its_twin) {
    static const char *const kinds[] = {"0g01", "0g02", "0g04", "0g08", "0g16", "2c08", "2c16", "3p01",
                                        "3p02", "3p04", "3p08", "4a08", "4a16", "6a08", "6a16"};
    for (uint32_t n = 0; n < 2 * COUNT(kinds); n++) {
        char name[64], plain[32 * 32 * 4];
        (void)snprintf(name, sizeof name, "pngsuite/basn%s.png", kinds[n / 2]);
        OK(load(public_file(name), WITH(.kind = n % 2)));
        memcpy(plain, info.samples, sizeof plain);
        name[strlen("pngsuite/bas")] = 'i';
        OK(load(public_file(name), WITH(.kind = n % 2)));
        CHECK(same_bytes(plain, info.samples, sizeof plain) && !same_bytes(plain, plain + 4, sizeof plain - 4));
    }
}

/* 3 x 2, so that some of the seven passes are empty. */
TEST(a_tiny_interlaced_png_is_read) {
    OK(parse("a.png",
             BYTES("\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x03\x00\x00"
                   "\x00\x02\x08\x00\x00\x00\x01\xCF\x18\x09\x50\x00\x00\x00\x12\x49\x44\x41\x54\x78\x9C\x63"
                   "\x60\x64\x60\x66\x60\x62\x60\x61\x65\x03\x00\x00\x4E\x00\x16\x31\x21\xD0\x2C\x00\x00\x00"
                   "\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"),
             NULL));
    for (int i = 0; i < 6; i++) CHECK(heights[i] == (float)(i + 1));
}

TEST(voids_are_counted_and_filled_from_their_surroundings) {
    const char *path = public_file("derived/srtm_voids_129_s16be.raw");
    OK(load(path, WITH(.flags = VW_IMAGE_SIGNED | VW_IMAGE_KEEP_VOIDS)));
    CHECK(info.void_count == 124 && info.lowest == -18 && info.highest == 418 && isnan(heights[91 * 129]));
    OK(load(path, WITH(.flags = VW_IMAGE_SIGNED)));
    for (int i = 0; i < 129 * 129; i++) BETWEEN(heights[i], -18, 418);
}

TEST(raw_samples_follow_their_order_and_sign) {
    OK(parse("a.raw", BYTES("\x34\x12"), WITH(.byte_order = VW_BYTE_ORDER_LITTLE)));
    CHECK(heights[0] == 4660 && info.maximum == 65535);
    OK(parse("a.RAW", BYTES("\x34\x12"), WITH(.byte_order = VW_BYTE_ORDER_BIG)));
    CHECK(heights[0] == 13330);
    REFUSED(parse("a.raw", BYTES("\x34\x12"), NULL), VW_ERROR_FORMAT, "a.raw", "--byte-order");
    OK(parse("N44E033.HGT", BYTES("\xFF\xEE"), NULL));
    CHECK(heights[0] == -18 && info.maximum == 0);
    OK(parse("a.raw", BYTES("\x01\xEE"), WITH(.width = 1, .depth = 2, .flags = VW_IMAGE_SIGNED | VW_IMAGE_FLIP)));
    CHECK(heights[0] == -18 && heights[1] == 1);
    OK(parse("a.r32", BYTES("\0\0\xC0\x3F"), NULL));
    CHECK(heights[0] == 1.5F);
    OK(parse("a.raw", BYTES("\x3F\xC0\0\0"), WITH(.bits = 32)));
    CHECK(heights[0] == 1.5F && info.byte_order == VW_BYTE_ORDER_BIG);
    OK(parse("a.r8", BYTES("\5\11\5\5"), WITH(.flags = VW_IMAGE_NO_DATA, .no_data = 9)));
    CHECK(heights[1] == 5 && info.void_count == 1);
    REFUSED(parse("a.r16", BYTES("123456"), WITH(.width = 2, .depth = 2)), VW_ERROR_FORMAT, "take 8", "truncated");
    REFUSED(parse("a.hgt", BYTES("\x80\0"), NULL), VW_ERROR_INVALID, "every sample is a void");
}

TEST(pgm_files_may_have_comments_and_windows_habits) {
    OK(parse("a.pgm", BYTES("\xEF\xBB\xBFP2\r\n# GIMP\r\n2 1 # size\r\n1000\r\n7\t1000"), NULL));
    CHECK(heights[0] == 7 && heights[1] == 1000 && info.maximum == 1000);
    OK(parse("a.pgm", BYTES("\xFF\xFEP\0002\0 \0001\0 \0001\0 \0009\0 \0008\0"), NULL));
    CHECK(heights[0] == 8);
    OK(parse("a", BYTES("P5 2 1 255\r\n\n#"), NULL));
    CHECK(heights[0] == '\n' && heights[1] == '#');
    OK(parse("a", BYTES("P5\n#\n1 1\n65535\n\x34\x12"), NULL));
    CHECK(heights[0] == 13330);
    REFUSED(parse("a", BYTES("P2 2 1 9\n1\n2.5"), NULL), VW_ERROR_FORMAT, "line 3", "whole numbers");
    REFUSED(parse("a", BYTES("P2 1 1 9 10"), NULL), VW_ERROR_FORMAT, "above the header's maximum");
    REFUSED(parse("a", BYTES("P2 1 1 9 1 2"), NULL), VW_ERROR_FORMAT, "more samples");
}

TEST(other_formats_are_named_with_a_remedy) {
    REFUSED(parse("a.png", BYTES("\xFF\xD8\xFF\xE0"), NULL), VW_ERROR_FORMAT, "JPEG", "16-bit grayscale PNG");
    REFUSED(parse("a.exr", BYTES("v/1\1\2"), NULL), VW_ERROR_FORMAT, "truncated EXR");
    REFUSED(parse("a.hgt", BYTES("PK\3\4...."), NULL), VW_ERROR_FORMAT, "ZIP", "Unpack");
    REFUSED(parse("a.png", BYTES(""), NULL), VW_ERROR_FORMAT, "empty");
    REFUSED(parse("a.dat", BYTES("1234"), NULL), VW_ERROR_FORMAT, ".raw");
    REFUSED(parse("a.pgm", BYTES("P2 1 1 9 1"), WITH(.kind = VW_RASTER_COLORS)), VW_ERROR_FORMAT, "PNG");
}

TEST(sizes_are_checked_before_memory_is_taken) {
    static const char huge_png[] =
        "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x40\x01\0\0\x40\x01\x10\0\0\0\0\xF8\xAD\x2B\x80\0\0\0\0IDAT";
    counting_allocator counter;
    start_counting(&counter, 0);
    const vw_image_options *options = WITH(.allocator = &counter.allocator);
    REFUSED(parse("a", BYTES("P5 16385 16385 65535 abc"), options), VW_ERROR_FORMAT, "truncated");
    REFUSED(parse("a", BYTES("P2 16385 16385 65535 1 2"), options), VW_ERROR_FORMAT, "truncated");
    REFUSED(parse("a", BYTES(huge_png), options), VW_ERROR_FORMAT, "truncated");
    REFUSED(parse("a", BYTES("P5 40000 40000 255 "), options), VW_ERROR_LIMIT, "40000 x 40000");
    REFUSED(parse("a", BYTES("P5 18446744073709551617 1 255 a"), options), VW_ERROR_LIMIT, "limit");
    CHECK(counter.peak_bytes < 100000 && counter.live_bytes == 0);
}

static const char *const written[] = {"a.png", "a.PGM", "a.r16", "a.r32", "a.tif", "a.exr"};

static void write_each_format(const float *original, int32_t side) {
    const vw_heightmap map = grid_of(original, side, side);
    for (size_t f = 0; f < COUNT(written); f++)
        OK(vw_heightmap_save(&map, scratch_file(written[f]), -20, 300, VW_IMAGE_FLIP, &error));
}

TEST(written_files_read_back_within_half_a_level) {
    float *original = rough_heights(49, -20, 300);
    original[0] = -20, original[1] = 300;
    write_each_format(original, 7);
    for (size_t f = 0; f < COUNT(written); f++) {
        OK(load(scratch_file(written[f]), WITH(.flags = VW_IMAGE_FLIP, .byte_order = VW_BYTE_ORDER_LITTLE)));
        for (int i = 0; i < 49; i++)
            CHECK(heights[i] == (f < 3 ? round((original[i] + 20.0) / 320 * 65535) : original[i]));
    }
    const vw_heightmap map = grid_of(original, 7, 7);
    REFUSED(vw_heightmap_save(&map, scratch_file("a.png"), -20, 299, 0, &error), VW_ERROR_RANGE, "column 1 is 300");
    REFUSED(vw_heightmap_save(&map, scratch_file("a.jpg"), 0, 1, 0, &error), VW_ERROR_FORMAT, ".r16");
    original[48] = NAN;
    REFUSED(vw_heightmap_save(&map, scratch_file("a.png"), -20, 300, 0, &error), VW_ERROR_RANGE, "void");
    OK(load(scratch_file("a.png"), NULL)); /* The old file is still there. */
    free(original);
}

TEST(a_cut_file_is_refused_and_a_damaged_one_does_no_harm) {
    float *original = rough_heights(25, -20, 300);
    write_each_format(original, 5);
    for (size_t f = 0; f < COUNT(written); f++) {
        size_t length = 0;
        char *bytes = read_file(scratch_file(written[f]), &length);
        for (size_t cut = 4; cut < length; cut++) {
            REFUSED(parse(written[f], bytes, cut, WITH(.width = 5, .depth = 5)), VW_ERROR_FORMAT, "truncated");
            bytes[cut] ^= 0x10;
            const vw_status status = parse(written[f], bytes, length, NULL);
            CHECK(f ? status != VW_ERROR_MEMORY : status == VW_ERROR_FORMAT);
            bytes[cut] ^= 0x10;
        }
        free(bytes);
    }
    free(original);
}

TEST(reading_survives_each_failed_allocation_and_takes_little_more_than_the_grid) {
    enum { SIDE = 400 };
    float *original = rough_heights((size_t)SIDE * SIDE, -20, 300);
    original[0] = -20;
    write_each_format(original, SIDE);
    for (size_t f = 0; f < COUNT(written); f++) {
        counting_allocator counter;
        vw_status status = VW_ERROR_MEMORY;
        for (size_t failing = 1; status == VW_ERROR_MEMORY; failing++) {
            vw_raster *raster = NULL;
            start_counting(&counter, failing);
            status = load(scratch_file(written[f]), WITH(.allocator = &counter.allocator, .byte_order = 1,
                                                         .flags = VW_IMAGE_NO_DATA, .no_data = f < 3 ? 0 : -20));
            if (status == VW_OK) status = vw_image_to_raster(image, &raster, &error);
            vw_image_destroy(image), vw_raster_destroy(raster), image = NULL;
            CHECK(counter.live_bytes == 0 && (status == VW_OK) == (counter.calls < failing));
        }
        CHECK(status == VW_OK && info.void_count);
        BETWEEN((double)counter.peak_bytes / (4.0 * SIDE * SIDE), 1, 1.5);
    }
    free(original);
}

TEST(a_survey_is_fitted_despite_each_failed_allocation) {
    static const char json[] = "{\"terrain\": {\"landform\": \"heightmap\", \"heightmap\": {\"file\": \"coast.asc\"}}}";
    write_file(scratch_file("coast.asc"), BYTES("ncols 3 nrows 2 cellsize 0,5 nodata_value 7\n7 1.5 9\n7 2e0 8"));
    write_file(scratch_file("coast.prj"), BYTES("PROJCS[\"\",GEOGCS[\"\"],UNIT[\"Foot\",0.3048]]"));
    vw_status status = VW_ERROR_MEMORY;
    for (size_t failing = 1; status == VW_ERROR_MEMORY; failing++) {
        counting_allocator counter;
        vw_definition *definition = NULL;
        double scale = 0;
        start_counting(&counter, failing);
        OK(vw_definition_parse(BYTES(json), NULL, &definition, &error));
        const vw_load_options options = {.size = sizeof options, .allocator = &counter.allocator};
        status = vw_definition_attach_files(definition, scratch_file(""), &options, &error);
        OK(vw_definition_get_number(definition, "terrain.heightmap.scale", &scale, &error));
        vw_definition_destroy(definition);
        CHECK(counter.live_bytes == 0 && (status == VW_OK) == (counter.calls < failing));
        CHECK(status != VW_OK || scale == 0.1524);
    }
    OK(status);
}

TEST(a_normal_map_reads_back) {
    const vw_vector3 normals[] = {{0, 1, 0}, {0.6F, 0.8F, 0}, {0, 0, -1}};
    const vw_color up[] = {{128, 128, 255, 255}, {204, 128, 230, 255}, {128, 255, 128, 255}};
    OK(vw_normal_map_save(normals, 3, 1, scratch_file("n.png"), 0, &error));
    OK(load(scratch_file("n.png"), WITH(.kind = VW_RASTER_COLORS)));
    CHECK(same_bytes(info.samples, up, sizeof up));
    OK(vw_normal_map_save(normals, 3, 1, scratch_file("n.png"), VW_IMAGE_GREEN_DOWN, &error));
    OK(load(scratch_file("n.png"), WITH(.kind = VW_RASTER_COLORS)));
    CHECK(((vw_color *)info.samples)[2].g == 0);
}

static vw_status stop_halfway(void *user, double done) { return (void)user, done < 0.5 ? VW_OK : VW_ERROR_LIMIT; }

TEST(exported_weights_read_back_and_an_export_can_be_stopped) {
    static vw_color weights[40 * 70];
    vw_world *world = open_preset("overworld-1", 42);
    const vw_area area = {-4000, -4000, 40, 70, 150};
    vw_export_options options = {.size = sizeof options, .layer = "weights"};
    OK(vw_export(world, &area, scratch_file("w.png"), &options, &error));
    OK(vw_sample_ground_weights(world, &area, NULL, 0, 0, &weights->r, sizeof weights, &error));
    OK(load(scratch_file("w.png"), WITH(.kind = VW_RASTER_COLORS)));
    CHECK(same_bytes(info.samples, weights, sizeof weights));
    options.weights = &(vw_weight_options){.size = sizeof(vw_weight_options)};
    OK(vw_export(world, &area, scratch_file("w.png"), &options, &error));
    OK(vw_sample_weights(world, &area, NULL, weights, COUNT(weights), &error));
    OK(load(scratch_file("w.png"), WITH(.kind = VW_RASTER_COLORS)));
    CHECK(same_bytes(info.samples, weights, sizeof weights));
    options.progress = stop_halfway;
    REFUSED(vw_export(world, &area, scratch_file("s.png"), &options, &error), VW_ERROR_LIMIT, "stopped");
    CHECK(access(scratch_file("s.png"), F_OK) != 0);
    options.layer = "wieghts";
    REFUSED(vw_export(world, &area, scratch_file("s.png"), &options, &error), VW_ERROR_UNKNOWN, "\"weights\"");
    vw_world_destroy(world);
}

int main(void) {
    return RUN(cmocka_unit_test(real_files_have_their_published_values),
               cmocka_unit_test(each_interlaced_png_equals_its_twin), cmocka_unit_test(a_tiny_interlaced_png_is_read),
               cmocka_unit_test(voids_are_counted_and_filled_from_their_surroundings),
               cmocka_unit_test(raw_samples_follow_their_order_and_sign),
               cmocka_unit_test(pgm_files_may_have_comments_and_windows_habits),
               cmocka_unit_test(other_formats_are_named_with_a_remedy),
               cmocka_unit_test(sizes_are_checked_before_memory_is_taken),
               cmocka_unit_test(written_files_read_back_within_half_a_level),
               cmocka_unit_test(a_survey_is_fitted_despite_each_failed_allocation),
               cmocka_unit_test(a_cut_file_is_refused_and_a_damaged_one_does_no_harm),
               cmocka_unit_test(reading_survives_each_failed_allocation_and_takes_little_more_than_the_grid),
               cmocka_unit_test(a_normal_map_reads_back),
               cmocka_unit_test(exported_weights_read_back_and_an_export_can_be_stopped));
}
