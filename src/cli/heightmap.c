/* Describes, converts or erodes a heightmap file. */
#include "commands.h"
#include "erosion.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <voxworld/heightmap_io.h>

typedef struct request {
    vw_image_options reading;
    vw_georeference place; /* the input's */
    bool has_range;        /* from --range, or the input's notes */
    bool states_ground;    /* by --step or --sea-level, which a GeoTIFF cannot hold */
    double range[2], strength;
    int32_t passes, new_size[2];
    cli_erosion erosion;
} request;

static int read_reading(const cli_arguments *arguments, vw_image_options *reading) {
    static const char *const orders[] = {"auto", "little", "big", NULL};
    static const char *const bits[] = {"auto", "8", "16", "32", NULL};
    static const char *const packings[] = {"auto", "red", "terrarium", "terrain_rgb", NULL};
    static const uint32_t packing_flags[] = {0, VW_IMAGE_RED, VW_IMAGE_TERRARIUM, VW_IMAGE_TERRAIN_RGB};
    int32_t size[2] = {0, 0};
    uint32_t bits_choice = 0;
    uint32_t packing = 0;
    double no_data = INT16_MIN;
    CLI_TRY(cli_size(arguments, "size", VW_HEIGHTMAP_SIDE_LIMIT, size));
    CLI_TRY(cli_choice(arguments, "byte-order", orders, &reading->byte_order));
    CLI_TRY(cli_choice(arguments, "bits", bits, &bits_choice));
    CLI_TRY(cli_choice(arguments, "packing", packings, &packing));
    CLI_TRY(cli_numbers(arguments, "no-data", 1, &no_data));
    reading->width = size[0];
    reading->depth = size[1];
    reading->bits = bits_choice ? 4U << bits_choice : 0;
    reading->no_data = fabs(no_data) <= VW_HEIGHTMAP_VALUE_LIMIT ? (float)no_data : INT16_MIN;
    reading->flags = VW_IMAGE_NO_DATA | packing_flags[packing];
    if (cli_value(arguments, "signed")) reading->flags |= VW_IMAGE_SIGNED;
    if (cli_value(arguments, "flip")) reading->flags |= VW_IMAGE_FLIP;
    if (cli_value(arguments, "literal")) reading->flags |= VW_IMAGE_LITERAL;
    if (cli_value(arguments, "keep-voids") || !cli_value(arguments, "out")) reading->flags |= VW_IMAGE_KEEP_VOIDS;
    return CLI_OK;
}

static int read_request(const cli_arguments *arguments, request *r) {
    CLI_TRY(read_reading(arguments, &r->reading));
    CLI_TRY(cli_height_range(arguments, r->range));
    CLI_TRY(cli_size(arguments, "resample", VW_HEIGHTMAP_SIDE_LIMIT, r->new_size));
    r->passes = cli_value(arguments, "strength") != NULL;
    CLI_TRY(cli_integers(arguments, "smooth", 1, 0, 100000, &r->passes));
    CLI_TRY(cli_numbers(arguments, "strength", 1, &r->strength));
    if (r->strength < 0 || r->strength > 1) return cli_fail("--strength is %g; it must be 0 to 1", r->strength);
    r->has_range = cli_value(arguments, "range") != NULL;
    r->states_ground = cli_value(arguments, "step") || cli_value(arguments, "sea-level");
    if (!r->passes && !r->new_size[0] && !cli_value(arguments, "erode")) return CLI_OK;
    if (cli_value(arguments, "keep-voids"))
        return cli_usage_error(arguments->command,
                               "--smooth, --resample and --erode need voids filled; drop --keep-voids");
    return cli_require(arguments, "out");
}

static size_t count_of(const vw_heightmap *map) { return (size_t)map->width * (size_t)map->depth; }

/* Weighing both ends makes black and white exactly the range. */
static float on_range(float sample, float maximum, const double range[2]) {
    const double share = (double)sample / maximum;
    return (float)(range[0] * (1 - share) + range[1] * share);
}

/* Floats from 0 to 1 are shares, even if they are all 0 or 1. */
static bool are_levels(const vw_image_info *info) {
    const float *heights = info->samples;
    const bool may_have_fractions = info->bits > 16 || info->is_signed || info->cell_width > 0;
    if (info->lowest < 0 || info->highest > UINT16_MAX || ((info->is_float || info->bits > 16) && info->highest <= 1))
        return false;
    for (size_t at = 0; may_have_fractions && at < (size_t)info->width * (size_t)info->depth; at++)
        if (heights[at] != floorf(heights[at])) return false;
    return true;
}

/* In 16 bits, white stays white. Samples that have no white keep their values if those fit, and are otherwise spanned.
 * Erosion works in fractions, which whole values would turn to terraces. */
static void choose_range(const vw_image_info *info, bool erodes, double range[2]) {
    if (info->maximum > 0 || (!erodes && are_levels(info))) {
        range[0] = 0;
        range[1] = info->maximum > 0 ? info->maximum : UINT16_MAX;
    } else {
        range[0] = info->lowest;
        range[1] = info->highest > info->lowest ? info->highest : range[0] + 1;
    }
}

static bool has_extension(const char *path, const char *extension) {
    const char *theirs = strrchr(path, '.');
    for (; theirs && *extension; theirs++, extension++)
        if (tolower((unsigned char)*theirs) != *extension) return false;
    return theirs && !*theirs;
}

static bool is_tiff(const char *path) { return has_extension(path, ".tif") || has_extension(path, ".tiff"); }

static bool holds_floats(const char *path) {
    return is_tiff(path) || has_extension(path, ".exr") || has_extension(path, ".r32");
}

static bool is_placed(const request *r, const char *path) { return r->place.width && is_tiff(path); }

/* Eroded ground gets notes, so that it can be eroded again. */
static vw_status save(const request *r, const vw_image_info *info, vw_heightmap map, const char *path,
                      vw_error *error) {
    const vw_erosion *erosion = &r->erosion.settings;
    const bool may_be_levels = !r->has_range && info->cell_width == 0 && (info->maximum > 0 || info->is_float);
    if (may_be_levels && !erosion->steps) return vw_heightmap_save(&map, path, r->range[0], r->range[1], 0, error);
    const bool needs_notes = erosion->steps && (r->states_ground || !is_placed(r, path));
    const vw_save_options options = {.size = sizeof options,
                                     .georeference = is_placed(r, path) ? &r->place : NULL,
                                     .sea_level = erosion->sea_level,
                                     .low = r->range[0],
                                     .high = r->range[1],
                                     .stretch = erosion->stretch,
                                     .flags = needs_notes ? VW_IMAGE_NOTES : 0};
    map.step = r->erosion.step;
    return vw_heightmap_save_with(&map, path, &options, error);
}

static int save_maps(request *r, vw_heightmap map) {
    vw_georeference place = r->place;
    vw_error error;
    place.height_unit = 1; /* A map is in the unit of the heights, and not of their file. */
    for (int i = 0; i < CLI_EROSION_MAPS && r->erosion.maps[i].path; i++) {
        const char *path = r->erosion.maps[i].path;
        if (!holds_floats(path)) cli_level_erosion_map(&r->erosion, i, count_of(&map));
        const vw_save_options options = {.size = sizeof options,
                                         .georeference = is_placed(r, path) ? &place : NULL,
                                         .high = r->erosion.maps[i].white};
        map.heights = r->erosion.maps[i].values;
        CLI_TRY(cli_check(vw_heightmap_save_with(&map, path, &options, &error), &error));
    }
    return CLI_OK;
}

static int convert(request *r, const vw_image_info *info, const char *path, vw_heightmap *map) {
    float *heights = info->samples;
    float *resampled = NULL;
    vw_error error;
    vw_status status = VW_OK;
    for (size_t at = 0; r->has_range && info->maximum > 0 && at < count_of(map); at++)
        heights[at] = on_range(heights[at], info->maximum, r->range);
    if (r->passes)
        status =
            vw_heightmap_smooth(map, (float)r->strength, (uint32_t)r->passes, NULL, heights, count_of(map), &error);
    if (status == VW_OK && r->new_size[0]) {
        const uint64_t count = (uint64_t)r->new_size[0] * (uint64_t)r->new_size[1];
        if (count > VW_SAMPLE_LIMIT) return cli_fail("--resample may give at most %d samples", VW_SAMPLE_LIMIT);
        resampled = calloc((size_t)count, sizeof *resampled);
        if (!resampled) return cli_fail("out of memory");
        status = vw_heightmap_resample(map, r->new_size[0], r->new_size[1], resampled, (size_t)count, &error);
        map->heights = resampled;
        map->width = r->new_size[0];
        map->depth = r->new_size[1];
    }
    int code = cli_check(status, &error);
    if (code == CLI_OK && r->erosion.settings.steps)
        code = cli_erode(&r->erosion, info, *map, resampled ? resampled : heights);
    if (code == CLI_OK) code = cli_check(save(r, info, *map, path, &error), &error);
    free(resampled);
    map->heights = NULL;
    return code == CLI_OK ? save_maps(r, *map) : code;
}

static const char *sample_kind(const vw_image_info *info) {
    if (info->is_float) return "float";
    if (info->bits == 24) return "packed";
    return info->is_signed ? "signed" : "unsigned";
}

/* Each file, with what its white stands for, or 0 for floats. */
static json_t *maps_json(const cli_erosion *erosion) {
    const struct cli_erosion_map *m = erosion->maps;
    return m->path ? json_pack("{sf sf sf}", m[0].path, m[0].white, m[1].path, m[1].white, m[2].path, m[2].white)
                   : NULL;
}

static int describe(const cli_arguments *arguments, const request *r, const vw_image_info *info,
                    const vw_heightmap *map) {
    static const char *const orders[] = {NULL, "little", "big"};
    const char *order = orders[info->byte_order];
    const char *path = cli_value(arguments, "out");
    const bool is_mapped = r->has_range && info->maximum > 0;
    const bool has_levels = path && !holds_floats(path);
    const double lowest = is_mapped ? on_range(info->lowest, info->maximum, r->range) : info->lowest;
    const double highest = is_mapped ? on_range(info->highest, info->maximum, r->range) : info->highest;
    if (cli_value(arguments, "json")) {
        json_t *range = has_levels ? json_pack("[ff]", r->range[0], r->range[1]) : NULL;
        json_t *out = path ? json_pack("{si si so? so*}", "width", map->width, "depth", map->depth, "range", range,
                                       "maps", maps_json(&r->erosion))
                           : NULL;
        json_t *cell = info->cell_width > 0 ? json_pack("[ff]", info->cell_width, info->cell_depth) : NULL;
        return cli_print_json(json_pack(
            "{ss si si si ss ss? sf sf sf sI so? so? so}", "format", info->format, "width", info->width, "depth",
            info->depth, "bits", (int)info->bits, "samples", sample_kind(info), "byte_order", order, "maximum",
            (double)info->maximum, "lowest", lowest, "highest", highest, "void_count", (json_int_t)info->void_count,
            "cell_size", cell, "out", out, "findings", cli_findings_json(r->reading.report)));
    }
    printf("%s: %s, %d x %d, %u-bit %s", arguments->operands[0], info->format, (int)info->width, (int)info->depth,
           (unsigned)info->bits, sample_kind(info));
    if (order) printf(", %s-endian", order);
    if (info->cell_width > 0) printf("; cells %.6g x %.6g m", info->cell_width, info->cell_depth);
    printf("; heights %.9g to %.9g, %zu voids\n", lowest, highest, info->void_count);
    if (!path) return CLI_OK;
    printf("%s: %d x %d, ", path, (int)map->width, (int)map->depth);
    if (has_levels)
        printf("16-bit, on the range %.9g,%.9g\n", r->range[0], r->range[1]);
    else
        puts(is_placed(r, path) ? "32-bit float, georeferenced as the input is" : "32-bit float");
    for (const struct cli_erosion_map *m = r->erosion.maps; m < r->erosion.maps + CLI_EROSION_MAPS && m->path; m++)
        printf(has_levels ? "%s: on the range 0,%.9g\n" : "%s\n", m->path, m->white);
    return CLI_OK;
}

/* The given one, or else that of the input's notes, or else one that suits the samples. */
static int find_range(const vw_image *image, bool erodes, vw_image_info *info, request *r) {
    vw_error error;
    /* Terrain programs write floats from 0 to 1, which tell no more of slopes than levels of gray do. */
    if (erodes && info->is_float && info->step == 0 && info->lowest >= 0 && info->highest <= 1) info->maximum = 1;
    if (r->has_range) return CLI_OK;
    CLI_TRY(cli_check(vw_image_range(image, &r->range[0], &r->range[1], &error), &error));
    r->has_range = r->range[0] < r->range[1];
    if (!r->has_range) choose_range(info, erodes, r->range);
    return CLI_OK;
}

/* NaN for a level of gray that stands for no known height. */
static double true_height(const request *r, const vw_image_info *info, float sample) {
    if (info->maximum == 0) return sample;
    return r->has_range ? on_range(sample, info->maximum, r->range) : NAN;
}

static int use_image(const cli_arguments *arguments, request *r, const vw_image *image) {
    const char *path = cli_value(arguments, "out");
    vw_image_info info = {.size = sizeof info};
    vw_error error;
    CLI_TRY(cli_check(vw_image_describe(image, &info, &error), &error));
    CLI_TRY(cli_check(vw_image_georeference(image, &r->place, &error), &error));
    vw_heightmap map = {.size = sizeof map, .heights = info.samples, .width = info.width, .depth = info.depth};
    cli_print_findings(r->reading.report, stderr);
    CLI_TRY(find_range(image, cli_value(arguments, "erode") != NULL, &info, r));
    CLI_TRY(cli_read_erosion(arguments, &info, true_height(r, &info, info.highest), &r->erosion));
    if (path) CLI_TRY(convert(r, &info, path, &map));
    if (r->has_range && info.maximum == 0 && (!path || holds_floats(path)))
        (void)fprintf(stderr, "warning: %s samples keep their values, so --range has no effect\n", sample_kind(&info));
    return describe(arguments, r, &info, &map);
}

static int run(const cli_arguments *arguments) {
    request r = {.reading.size = sizeof r.reading, .place.size = sizeof r.place, .strength = 1};
    vw_image *image = NULL;
    vw_error error;
    CLI_TRY(read_request(arguments, &r));
    CLI_TRY(cli_check(vw_report_create(NULL, &r.reading.report, &error), &error));
    int code = cli_check(vw_image_load(arguments->operands[0], &r.reading, &image, &error), &error);
    if (code == CLI_OK) code = use_image(arguments, &r, image);
    cli_free_erosion(&r.erosion);
    vw_image_destroy(image);
    vw_report_destroy(r.reading.report);
    return code;
}

static const cli_option options[] = {
    {"out", "FILE", "convert it to .png, .pgm, .r16 or .raw (16 bits), or .tif, .exr or .r32 (floats)"},
    {"size", "N|W,D", "a raw input's samples along each side (default: a square)"},
    {"bits", "8|16|32", "a raw input's bits a sample; 32 means floats (default: by its name or length)"},
    {"byte-order", "little|big", "a raw input's byte order (default: the clearly smoother one)"},
    {"signed", NULL, "a raw input's integers are signed"},
    {"packing", "NAME", "a color PNG's heights are red, terrarium or terrain_rgb (default: by the evidence)"},
    {"literal", NULL, "ignore transparency and an export's notes, and infer no void marker, sea or packing"},
    {"flip", NULL, "the input's first row is the south one"},
    {"no-data", "VALUE",
     "a sample that marks a void, besides -32768 and NaN (default: -9999 or its like, if far below the rest)"},
    {"keep-voids", NULL, "write voids to floats as NaN, in place of filling them"},
    {"range", "LOW,HIGH", "the heights of black and white, in unsigned input and in 16-bit output"},
    {"smooth", "PASSES", "smooth it so many times"},
    {"strength", "S", "how far each pass goes, from 0 to 1 (default 1)"},
    {"resample", "N|W,D", "give it this many samples along each side"},
    CLI_EROSION_OPTIONS,
    CLI_JSON_OPTION,
    CLI_END_OPTIONS};

const cli_command cli_heightmap_command = {
    .name = "heightmap",
    .operands = "FILE",
    .operand_count = 1,
    .summary = "Describe a heightmap file, convert it, or erode it",
    .examples = "  voxworld heightmap terrain.raw\n"
                "  voxworld heightmap terrain.raw --range 0,600 --out terrain.r32\n"
                "  voxworld heightmap denali.tif --smooth 2 --out softer.tif\n"
                "  voxworld heightmap island.png --range 0,400 --step 2 --erode 60 --maps --out worn.png\n"
                "  voxworld heightmap N44E033.hgt --resample 1025 --smooth 2 --out crimea.png\n",
    .options = options,
    .writes = VW_OUTPUT_HEIGHTS,
    .rewrites = "FILE",
    .run = run};
