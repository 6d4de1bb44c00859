#include "erosion.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static vw_status stop_at_once(void *user, double done) {
    (void)user;
    (void)done;
    return VW_ERROR_NOT_FOUND;
}

/* The library knows the limits, so it tries the settings on one sample. It names each as its option does. */
static int check_settings(vw_erosion settings) {
    float height = 0;
    const vw_heightmap map = {.size = sizeof map, .heights = &height, .width = 1, .depth = 1};
    vw_error error;
    settings.progress = stop_at_once;
    if (vw_heightmap_erode(&map, &settings, &height, 1, &error) != VW_ERROR_RANGE) return CLI_OK;
    const char *name = error.path + strlen("erosion.");
    return cli_fail("--%s%s", strcmp(name, "steps") == 0 ? "erode" : name, error.message + strlen(error.path) + 1);
}

static int read_settings(const cli_arguments *arguments, vw_erosion *settings) {
    const struct {
        const char *option;
        float *value;
    } rates[] = {{"incision", &settings->incision},
                 {"deposition", &settings->deposition},
                 {"slumping", &settings->slumping},
                 {"talus", &settings->talus},
                 {"creep", &settings->creep}};
    const char *seed = cli_value(arguments, "seed");
    int32_t steps = 0;
    vw_error error;
    settings->size = sizeof *settings;
    CLI_TRY(cli_check(vw_erosion_defaults(settings, &error), &error));
    CLI_TRY(cli_integers(arguments, "erode", 1, 1, INT32_MAX, &steps));
    settings->steps = (uint32_t)steps;
    settings->seed = seed ? vw_seed_from_text(seed) : 0;
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        double value = *rates[i].value;
        CLI_TRY(cli_numbers(arguments, rates[i].option, 1, &value));
        *rates[i].value = (float)value;
    }
    return check_settings(*settings);
}

static int read_ground(const cli_arguments *arguments, const vw_image_info *info, double highest,
                       cli_erosion *erosion) {
    const char *sea = cli_value(arguments, "sea-level");
    double sea_level = sea ? NAN : info->sea_level;
    if (sea && strcmp(sea, "none") != 0) CLI_TRY(cli_numbers(arguments, "sea-level", 1, &sea_level));
    if (sea_level >= highest)
        return cli_fail("all the ground is under the sea level, %g; give another --sea-level, or none", sea_level);
    erosion->sea_level = (float)fmax(sea_level, -VW_HEIGHTMAP_VALUE_LIMIT);
    erosion->settings.sea_level = isnan(sea_level) ? NULL : &erosion->sea_level;
    erosion->settings.stretch = info->stretch;
    erosion->step = info->step;
    CLI_TRY(cli_numbers(arguments, "step", 1, &erosion->step));
    if (erosion->step > 0) return CLI_OK;
    return cli_fail("--erode needs true slopes; give --step, the distance between samples in the unit of the heights%s",
                    isnan(sea_level) && !sea ? ", and --sea-level if there is a sea" : "");
}

static int name_maps(const cli_arguments *arguments, cli_erosion *erosion) {
    static const char *const names[] = {"flow", "wear", "sediment"};
    const char *out = cli_value(arguments, "out");
    const char *extension = strrchr(out, '.') ? strrchr(out, '.') : out + strlen(out);
    const size_t capacity = strlen(out) + sizeof "_sediment";
    vw_error error;
    for (int i = 0; i < CLI_EROSION_MAPS; i++) {
        char *path = erosion->maps[i].path = malloc(capacity);
        if (!path) return cli_fail("out of memory");
        (void)snprintf(path, capacity, "%.*s_%s%s", (int)(extension - out), out, names[i], extension);
        CLI_TRY(cli_check(vw_check_output(path, arguments->operands[0], NULL, &error), &error));
        CLI_TRY(cli_check(vw_check_writable(path, VW_OUTPUT_HEIGHTS, &error), &error));
    }
    return CLI_OK;
}

int cli_read_erosion(const cli_arguments *arguments, const vw_image_info *info, double highest, cli_erosion *erosion) {
    static const cli_option own[] = {CLI_EROSION_OPTIONS};
    if (!cli_value(arguments, "erode")) {
        for (size_t i = 0; i < sizeof own / sizeof *own; i++)
            if (cli_value(arguments, own[i].name))
                return cli_usage_error(arguments->command, "--%s is for --erode", own[i].name);
        return CLI_OK;
    }
    CLI_TRY(read_settings(arguments, &erosion->settings));
    if (isnan(highest)) return cli_fail("--erode needs true slopes; give --range, the heights of black and white");
    CLI_TRY(read_ground(arguments, info, highest, erosion));
    return cli_value(arguments, "maps") ? name_maps(arguments, erosion) : CLI_OK;
}

void cli_free_erosion(cli_erosion *erosion) {
    for (int i = 0; i < CLI_EROSION_MAPS; i++) {
        free(erosion->maps[i].path);
        free(erosion->maps[i].values);
    }
}

/* How much farther apart resampling has left the samples. */
static double spread(int32_t before, int32_t after) {
    return before > 1 && after > 1 ? (before - 1.0) / (after - 1) : 1;
}

int cli_erode(cli_erosion *erosion, const vw_image_info *info, vw_heightmap map, float *heights) {
    erosion->step *= spread(info->width, map.width);
    erosion->settings.stretch *= spread(info->depth, map.depth) / spread(info->width, map.width);
    vw_erosion settings = erosion->settings;
    cli_progress progress = cli_progress_start("eroding");
    settings.capacity = (size_t)map.width * (size_t)map.depth;
    for (struct cli_erosion_map *m = erosion->maps; m < erosion->maps + CLI_EROSION_MAPS && m->path; m++) {
        m->values = calloc(settings.capacity, sizeof *m->values);
        if (!m->values) return cli_fail("out of memory");
    }
    settings.drained_area = erosion->maps[CLI_FLOW_MAP].values;
    settings.wear = erosion->maps[CLI_WEAR_MAP].values;
    settings.sediment = erosion->maps[CLI_SEDIMENT_MAP].values;
    settings.progress = cli_progress_callback;
    settings.user = &progress;
    map.step = erosion->step;
    vw_error error;
    const vw_status status = vw_heightmap_erode(&map, &settings, heights, settings.capacity, &error);
    cli_progress_end(&progress);
    return cli_check(status, &error);
}

void cli_level_erosion_map(cli_erosion *erosion, int which, size_t count) {
    struct cli_erosion_map *map = &erosion->maps[which];
    const double sample_area = erosion->step * erosion->step * erosion->settings.stretch;
    for (size_t at = 0; at < count; at++) {
        if (which == CLI_FLOW_MAP) map->values[at] = (float)log10(fmax(map->values[at] / sample_area, 1));
        map->white = fmax(map->white, map->values[at]);
    }
    if (map->white == 0) map->white = 1;
}
