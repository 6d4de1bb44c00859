/* Draws a band of rows at a time, so memory follows the width and not the area. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

/* Multiples of the library's map tiles, which are 62 pixels a side. */
enum { JOB_SIDE = 62, FEWEST_JOBS_A_THREAD = 32, LONGEST_SIDE = 1000000 };

/* A band of a wide map takes up to this many pixels, as the continents along its edge are solved again for the next. */
enum { WIDE_BAND_PIXELS = 1 << 26 };

typedef struct drawing {
    const vw_world *world;
    vw_map map;
    vw_area whole, band;
    int32_t band_row; /* its first, in the whole */
    bool is_wide;     /* it spans more continents than the cache holds */
    int32_t threads;
    cli_progress progress;
    double seconds; /* spent drawing, and not encoding */
} drawing;

static int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }
static int32_t jobs_along(int32_t pixels) { return (pixels + JOB_SIDE - 1) / JOB_SIDE; }
static int32_t along(int32_t first, int32_t index, int32_t step) { return (int32_t)(first + (int64_t)index * step); }
static const char *layer_name(const drawing *d) { return d->map.layer ? d->map.layer : "formula"; }
static bool is_climate(const drawing *d) { return strcmp(layer_name(d), "climate") == 0; }
static bool is_section(const drawing *d) { return strcmp(layer_name(d), "section") == 0; }

static vw_status draw_job(void *context, int32_t index, vw_error *error) {
    const drawing *d = context;
    /* Across the shorter side first, so that the fewest continents wait in the cache for the next line of jobs. */
    const int32_t across = jobs_along(d->band.width);
    const int32_t down = jobs_along(d->band.depth);
    const bool is_by_columns = d->is_wide && (across > down || is_section(d));
    const int32_t i = (is_by_columns ? index / down : index % across) * JOB_SIDE;
    const int32_t j = (is_by_columns ? index % down : index / across) * JOB_SIDE;
    const vw_area area = {along(d->band.x, i, d->band.step), along(d->band.z, j, d->band.step),
                          least(d->band.width - i, JOB_SIDE), least(d->band.depth - j, JOB_SIDE), d->band.step};
    const size_t skipped = (size_t)j * d->map.row_stride + (size_t)i;
    vw_map map = d->map;
    map.pixels += skipped;
    map.capacity -= skipped;
    return vw_draw_map(d->world, &area, &map, error);
}

static void watch_band(void *context, double share) {
    drawing *d = context;
    cli_progress_update(&d->progress, (d->band_row + share * d->band.depth) / d->whole.depth);
}

static int draw_bands(drawing *d, int32_t band_rows, vw_png_writer *writer) {
    vw_error error;
    for (int32_t row = 0; row < d->whole.depth; row += band_rows) {
        d->band_row = row;
        d->band = d->whole;
        d->band.z = along(d->whole.z, row, d->whole.step);
        d->band.depth = least(d->whole.depth - row, band_rows);
        const double started = cli_seconds();
        CLI_TRY(
            cli_run_jobs(draw_job, watch_band, d, jobs_along(d->band.width) * jobs_along(d->band.depth), d->threads));
        d->seconds += cli_seconds() - started;
        CLI_TRY(cli_check(vw_png_writer_add_rows(writer, d->map.pixels, d->band.depth, &error), &error));
    }
    return cli_check(vw_png_writer_finish(writer, &error), &error);
}

static vw_status stop_at_first_piece(void *first, const vw_area *piece) {
    *(vw_area *)first = *piece;
    return VW_ERROR_NOT_FOUND;
}

/* Each job is within the library's limit on continents, so the whole map is put to it here. */
static int measure_span(drawing *d) {
    if (is_climate(d)) return CLI_OK;
    vw_area ground = d->whole;
    if (is_section(d)) ground.depth = 1;
    vw_area first = ground;
    vw_error error;
    if (vw_world_walk(d->world, &ground, stop_at_first_piece, &first, &error) != VW_ERROR_NOT_FOUND)
        return cli_fail("%s, with a smaller --size or --step", error.message);
    d->is_wide = first.width != ground.width || first.depth != ground.depth;
    return CLI_OK;
}

static int32_t rows_of_band(const drawing *d) {
    const int32_t for_threads = 1 + FEWEST_JOBS_A_THREAD * d->threads / jobs_along(d->whole.width);
    const int32_t for_continents = d->is_wide ? WIDE_BAND_PIXELS / JOB_SIDE / d->whole.width : 0;
    return JOB_SIDE * (for_threads > for_continents ? for_threads : for_continents);
}

static int write_png(drawing *d, const char *path) {
    const int32_t band_rows = rows_of_band(d);
    vw_png_writer *writer = NULL;
    vw_error error;
    d->progress = cli_progress_start("drawing");
    CLI_TRY(
        cli_check(vw_png_writer_create(path, d->whole.width, d->whole.depth, VW_PIXELS_RGB, &writer, &error), &error));
    d->map.row_stride = (size_t)d->whole.width;
    d->map.capacity = d->map.row_stride * (size_t)least(band_rows, d->whole.depth);
    // NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): read_area() has refused a side of 0.
    d->map.pixels = malloc(d->map.capacity * sizeof *d->map.pixels);
    const int code = d->map.pixels ? draw_bands(d, band_rows, writer) : cli_fail("out of memory");
    cli_progress_end(&d->progress);
    free(d->map.pixels);
    vw_png_writer_destroy(writer);
    return code;
}

static int read_area(const cli_arguments *arguments, drawing *d) {
    int32_t center[2] = {0, 0}, size[2] = {1024, 1024}, step = is_section(d) ? 1 : 8, first[2];
    CLI_TRY(cli_integers(arguments, "center", 2, -VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT, center));
    CLI_TRY(cli_size(arguments, "size", LONGEST_SIDE, size));
    CLI_TRY(cli_integers(arguments, "step", 1, 1, INT32_MAX, &step));
    if (is_climate(d)) {
        if (size[0] != size[1]) return cli_usage_error(arguments->command, "the climate square takes one --size");
        d->map.side = (size_t)size[0];
        d->whole = (vw_area){0, 0, size[0], size[0], 1};
        return CLI_OK;
    }
    if (is_section(d)) {
        vw_world_info info = {.size = sizeof info};
        (void)vw_world_describe(d->world, &info, NULL);
        d->map.section_z = center[1];
        center[1] = -info.sea_level;
        if (!cli_value(arguments, "size")) size[1] = least(2 * (info.ceiling - info.sea_level) / step + 1, size[0]);
    }
    for (int axis = 0; axis < 2; axis++) {
        const int64_t low = center[axis] - (int64_t)(size[axis] / 2) * step,
                      high = low + (int64_t)(size[axis] - 1) * step;
        if (low < -VW_COORDINATE_LIMIT || high > VW_COORDINATE_LIMIT)
            return cli_fail("the map would span %c from %.0f to %.0f, but coordinates must be -%d to %d",
                            (is_section(d) ? "xy" : "xz")[axis], (double)low, (double)high, VW_COORDINATE_LIMIT,
                            VW_COORDINATE_LIMIT);
        first[axis] = (int32_t)low;
    }
    d->whole = (vw_area){first[0], first[1], size[0], size[1], step};
    return CLI_OK;
}

static int print_json(const drawing *d, const char *path, const vw_legend_entry *legend, size_t count) {
    json_t *entries = cli_legend_json(legend, count);
    /* A path that is not UTF-8 has no JSON string, and becomes null. */
    return cli_print_json(json_pack(
        "{so? ss si si so* si si si sf so}", "out", json_string(path), "layer", layer_name(d), "x", d->whole.x, "z",
        is_section(d) ? d->map.section_z : d->whole.z, "y", is_section(d) ? json_integer(-d->whole.z) : NULL, "width",
        d->whole.width, "depth", d->whole.depth, "step", d->whole.step, "draw_seconds", d->seconds, "legend", entries));
}

static void print_text(const drawing *d, const char *path, const vw_legend_entry *legend, size_t count) {
    const vw_area *a = &d->whole;
    printf("%s: %s, %d x %d pixels; ", path, layer_name(d), (int)a->width, (int)a->depth);
    if (is_climate(d))
        puts("temperature rises to the right and moisture upward");
    else if (is_section(d))
        printf("x %d to %d, y %d to %d, at z %d\n", (int)a->x, (int)along(a->x, a->width - 1, a->step),
               (int)-along(a->z, a->depth - 1, a->step), (int)-a->z, (int)d->map.section_z);
    else
        printf("x %d to %d, z %d to %d, north up\n", (int)a->x, (int)along(a->x, a->width - 1, a->step), (int)a->z,
               (int)along(a->z, a->depth - 1, a->step));
    cli_print_legend(legend, count);
}

/* Fitting it to no samples at all still finds a fault in the formula. */
static int choose_ramp(const cli_arguments *arguments, drawing *d) {
    const char *text = cli_value(arguments, "range");
    double range[2] = {0, 0};
    vw_error error;
    if (text && !d->map.formula) return cli_usage_error(arguments->command, "--range needs --formula");
    CLI_TRY(cli_numbers(arguments, "range", 2, range));
    if (text && range[0] >= range[1]) return cli_fail("--range is %s; LOW must be below HIGH", text);
    const vw_area nothing = {0};
    CLI_TRY(cli_check_formula(vw_map_fit(d->world, text ? &nothing : &d->whole, &d->map, &error), d->world,
                              d->map.formula, &error));
    if (!text) return CLI_OK;
    d->map.low = range[0];
    d->map.high = range[1];
    d->map.levels = 0;
    return CLI_OK;
}

static int run(const cli_arguments *arguments, const vw_world *world) {
    enum { LONGEST_LEGEND = VW_MATERIAL_LIMIT + VW_BIOME_LIMIT };
    static vw_legend_entry legend[LONGEST_LEGEND];
    const char *path = cli_value(arguments, "out"), *layer = cli_value(arguments, "layer");
    const char *formula = cli_value(arguments, "formula");
    drawing d = {.world = world,
                 .map = {.size = sizeof d.map, .layer = layer || formula ? layer : "relief", .formula = formula},
                 .threads = cli_processor_count()};
    size_t count = 0;
    vw_error error;
    CLI_TRY(cli_require(arguments, "out"));
    if (layer && formula) return cli_usage_error(arguments->command, "takes --layer or --formula, and not both");
    CLI_TRY(cli_integers(arguments, "threads", 1, 1, CLI_MOST_THREADS, &d.threads));
    CLI_TRY(cli_numbers(arguments, "time", 1, &d.map.time));
    CLI_TRY(read_area(arguments, &d));
    CLI_TRY(measure_span(&d));
    if (formula || cli_value(arguments, "range")) CLI_TRY(choose_ramp(arguments, &d));
    if (vw_map_legend_for(world, &d.map, legend, sizeof *legend, LONGEST_LEGEND, &count, &error) != VW_OK)
        return cli_usage_error(arguments->command, "%s", error.message);
    CLI_TRY(write_png(&d, path));
    if (cli_value(arguments, "json")) return print_json(&d, path, legend, count);
    print_text(&d, path, legend, count);
    return CLI_OK;
}

static const cli_option options[] = {
    CLI_WORLD_OPTIONS,
    {"out", "FILE.png", "where to write the map"},
    {"center", "X,Z", "the block at the middle (default 0,0)"},
    {"size", "N|W,D", "pixels along each side (default 1024)"},
    {"step", "N", "blocks a pixel (default 8; 1 for a section)"},
    {"layer", "NAME",
     "relief (the default), hillshade, height, temperature, moisture, exposure, slope,\n"
     "                            biome, surface, water, section for a vertical slice along x,\n"
     "                            storm, or climate for the climate square"},
    {"formula", "TEXT", "a formula, or the name of one, to draw in place of a layer"},
    {"range", "LOW,HIGH", "the ends of a formula's ramp (default: around its values in the map)"},
    {"time", "SECONDS", "the game time, for the storm layer (default 0)"},
    {"threads", "N", "threads to draw on (default: one a processor)"},
    CLI_JSON_OPTION,
    CLI_END_OPTIONS};

const cli_command cli_map_command = {.name = "map",
                                     .summary = "Draw a map as a PNG file, and print its legend",
                                     .examples = "  voxworld map --seed 42 --out world.png\n"
                                                 "  voxworld map --center 1200,-800 --step 1 --out near.png\n"
                                                 "  voxworld map --world mine.json --layer climate --out climate.png\n"
                                                 "  voxworld map --formula \"slope > 0.5\" --step 2 --out steep.png\n",
                                     .options = options,
                                     .writes = VW_OUTPUT_PNG,
                                     .run_in_world = run};
