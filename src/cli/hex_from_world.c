#include "hex.h"

#include <string.h>

static int read_shape(const cli_arguments *arguments, vw_hex_shape *shape) {
    int32_t size[2] = {48, 40};
    if (cli_value(arguments, "radius")) {
        if (cli_value(arguments, "size") || cli_value(arguments, "axial"))
            return cli_usage_error(arguments->command, "--radius makes a hexagon, which takes no --size or --axial");
        *shape = (vw_hex_shape){.kind = VW_HEX_HEXAGON};
        return cli_integers(arguments, "radius", 1, 0, VW_HEX_TILE_LIMIT, &shape->radius);
    }
    CLI_TRY(cli_size(arguments, "size", VW_HEX_TILE_LIMIT, size));
    *shape =
        (vw_hex_shape){cli_value(arguments, "axial") ? VW_HEX_RECTANGLE : VW_HEX_OFFSET_RECTANGLE, size[0], size[1], 0};
    return CLI_OK;
}

/* The library takes 0 for its default, which nobody who types 0 means. */
static int read_positive(const cli_arguments *arguments, const char *option, double *value) {
    CLI_TRY(cli_numbers(arguments, option, 1, value));
    if (*value > 0 || !cli_value(arguments, option)) return CLI_OK;
    return cli_fail("--%s is %s; it must be above 0", option, cli_value(arguments, option));
}

typedef struct words {
    char text[VW_STRUCTURE_KIND_LIMIT * VW_NAME_CAPACITY];
    const char *items[VW_STRUCTURE_KIND_LIMIT];
    size_t count;
} words;

/* Splits an option's value at its commas and spaces. */
static int read_words(const cli_arguments *arguments, const char *option, words *w) {
    const char *value = cli_value(arguments, option);
    if (!value) return CLI_OK;
    const bool fits = (size_t)snprintf(w->text, sizeof w->text, "%s", value) < sizeof w->text;
    char *word = w->text + strspn(w->text, ", ");
    for (; *word && w->count < VW_STRUCTURE_KIND_LIMIT; word += strspn(word, ", ")) {
        w->items[w->count++] = word;
        word += strcspn(word, ", ");
        if (*word) *word++ = '\0';
    }
    if (fits && w->count && !*word) return CLI_OK;
    return cli_usage_error(arguments->command, "--%s takes 1 to %d names", option, VW_STRUCTURE_KIND_LIMIT);
}

static int read_kept(const cli_arguments *arguments, uint32_t *flags) {
    /* In the order of their bits. */
    static const char *const known[] = {"relief", "water", "structures", "roads", "all"};
    enum { ALL = sizeof known / sizeof *known - 1 };
    words kept = {0};
    CLI_TRY(read_words(arguments, "keep", &kept));
    for (size_t i = 0; i < kept.count; i++) {
        uint32_t bit = 0;
        while (bit <= ALL && strcmp(known[bit], kept.items[i]) != 0) bit++;
        if (bit > ALL)
            return cli_usage_error(arguments->command,
                                   "--keep takes relief, water, structures, roads or all, not \"%s\"", kept.items[i]);
        *flags |= bit == ALL ? (1U << ALL) - 1 : 1U << bit;
    }
    return CLI_OK;
}

static int run(const cli_arguments *arguments, const vw_world *world) {
    vw_hex_landscape landscape = {.size = sizeof landscape};
    vw_hex_shape shape = {0};
    words kinds = {0};
    double origin[2] = {0, 0};
    CLI_TRY(read_shape(arguments, &shape));
    CLI_TRY(cli_numbers(arguments, "origin", 2, origin));
    CLI_TRY(read_positive(arguments, "hex-width", &landscape.hex_width));
    CLI_TRY(read_positive(arguments, "elevation-step", &landscape.elevation_step));
    CLI_TRY(read_positive(arguments, "hill-slope", &landscape.hill_slope));
    CLI_TRY(read_positive(arguments, "mountain-slope", &landscape.mountain_slope));
    CLI_TRY(cli_integers(arguments, "max-elevation", 1, 1, 1000000, &landscape.max_elevation));
    CLI_TRY(cli_numbers(arguments, "min-river-area", 1, &landscape.min_river_area));
    CLI_TRY(cli_integers(arguments, "min-river-length", 1, 1, VW_HEX_TILE_LIMIT, &landscape.min_river_length));
    CLI_TRY(read_kept(arguments, &landscape.flags));
    CLI_TRY(read_words(arguments, "structures", &kinds));
    if (kinds.count) landscape.structures = (vw_hex_names){kinds.items, kinds.count};
    landscape.origin = (vw_point2){origin[0], origin[1]};
    vw_hex_board *board = NULL;
    vw_error error;
    CLI_TRY(cli_check(vw_hex_board_from_world(world, shape, &landscape, &board, &error), &error));
    return cli_deliver_board(arguments, board);
}

static const cli_option options[] = {
    CLI_WORLD_OPTIONS,
    {"origin", "X,Z", "the center of hex 0,0, in blocks (default 0,0)"},
    {"hex-width", "BLOCKS", "across a hex's flats (default 64)"},
    {"size", "N|W,H", "columns and rows, east and south of the origin (default 48,40)"},
    {"axial", NULL, "make that an axial rectangle, a parallelogram on screen"},
    {"radius", "N", "make a hexagon around the origin instead"},
    {"elevation-step", "BLOCKS", "the height of a level (default: fitted to the land)"},
    {"max-elevation", "N", "the highest level (default 4)"},
    {"hill-slope", "SLOPE", "the mean slope from which land is a hill (default 0.35)"},
    {"mountain-slope", "SLOPE", "the same for a mountain (default 0.65)"},
    {"min-river-area", "BLOCKS", "the square blocks that a river must drain, where the world knows that"},
    {"min-river-length", "N", "the fewest tiles in a river or a tributary (default 3)"},
    {"keep", "LIST", "also keep relief, water, structures, roads or all, with commas between"},
    {"structures", "LIST", "the kinds of structure to keep (default: all on the surface)"},
    CLI_PLAN_OUT_OPTION,
    CLI_END_OPTIONS};

const cli_command cli_hex_from_world_command = {
    .name = "hex from-world",
    .summary = "Make a hex board from part of a world, and write its plan",
    .examples = "  voxworld hex from-world --seed 42 --origin -1500,-1100 --hex-width 64 --out land.json\n"
                "  voxworld hex from-world --world mine.json --radius 20 --out island.json\n",
    .options = options,
    .writes = VW_OUTPUT_JSON,
    .run_in_world = run};
