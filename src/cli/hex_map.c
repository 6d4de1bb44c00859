#include "hex.h"

#include <stdlib.h>

static int read_map(const cli_arguments *arguments, vw_hex_map *map) {
    static const char *const layers[] = {"biome", "terrain", "elevation", NULL};
    const char *layer = cli_value(arguments, "layer");
    CLI_TRY(cli_require(arguments, "out"));
    map->field = cli_value(arguments, "field");
    map->borders = cli_value(arguments, "borders");
    if (map->field && layer) return cli_usage_error(arguments->command, "takes --layer or --field, not both");
    if (map->field) map->layer = VW_HEX_MAP_FIELD;
    CLI_TRY(cli_choice(arguments, "layer", layers, &map->layer));
    return cli_integers(arguments, "hex-pixels", 1, 2, 512, &map->hex_pixels);
}

static int draw(const cli_arguments *arguments, const vw_hex_board *board, const vw_hex_map *map) {
    vw_error error = {0};
    size_t count = 0;
    CLI_TRY(cli_check(vw_hex_map_save(board, map, cli_value(arguments, "out"), &error), &error));
    (void)vw_hex_map_legend(board, map, NULL, sizeof(vw_legend_entry), 0, NULL, &error);
    const size_t capacity = (size_t)error.needed + 1;
    vw_legend_entry *legend = calloc(capacity, sizeof *legend);
    if (!legend) return cli_fail("out of memory");
    int code = cli_check(vw_hex_map_legend(board, map, legend, sizeof *legend, capacity, &count, &error), &error);
    if (code == CLI_OK && cli_value(arguments, "json"))
        code = cli_print_json(json_pack("{so}", "legend", cli_legend_json(legend, count)));
    else
        cli_print_legend(legend, count);
    free(legend);
    return code;
}

static int run(const cli_arguments *arguments, const vw_world *world) {
    vw_hex_map map = {.size = sizeof map, .world = world};
    vw_hex_board *board = NULL;
    CLI_TRY(read_map(arguments, &map));
    CLI_TRY(cli_open_board(arguments->operands[0], NULL, &board));
    const int code = draw(arguments, board, &map);
    vw_hex_board_destroy(board);
    return code;
}

static const cli_option options[] = {
    {"out", "FILE.png", "where to write the map"},
    {"layer", "NAME", "color by biome (the default), terrain or elevation"},
    {"field", "NAME", "color by this field instead"},
    {"borders", "NAME", "outline where this field changes, such as a region or an owner"},
    {"hex-pixels", "N", "across a hex (default: what makes the map about 1,600 pixels)"},
    {"world", "PRESET_OR_FILE", "lends its colors to biomes of the same name (default overworld-1)"},
    CLI_JSON_OPTION,
    CLI_END_OPTIONS};

const cli_command cli_hex_map_command = {.name = "hex map",
                                         .operands = "RECIPE_OR_PLAN",
                                         .operand_count = 1,
                                         .summary = "Draw a hex board as a PNG file, and print its legend",
                                         .examples = "  voxworld hex map farm.json --out farm.png\n"
                                                     "  voxworld hex map farm.json --field moisture --out wet.png\n",
                                         .options = options,
                                         .writes = VW_OUTPUT_PNG,
                                         .run_in_world = run};
