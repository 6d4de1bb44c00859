#include "hex.h"

int cli_open_board(const char *path, const vw_hex_board *base, vw_hex_board **board) {
    vw_report *report = NULL;
    vw_error error;
    CLI_TRY(cli_check(vw_report_create(NULL, &report, &error), &error));
    const vw_hex_load_options options = {.size = sizeof options, .base = base, .report = report};
    const vw_status status = vw_hex_board_load(path, &options, board, &error);
    cli_print_findings(report, stderr);
    vw_report_destroy(report);
    return cli_check(status, &error);
}

static vw_status print_bytes(void *stream, const char *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count ? VW_OK : VW_ERROR_FILE;
}

int cli_deliver_board(const cli_arguments *arguments, vw_hex_board *board) {
    const char *path = cli_value(arguments, "out");
    vw_error error;
    const vw_status status =
        path ? vw_hex_board_save(board, path, &error) : vw_hex_board_stream(board, print_bytes, stdout, &error);
    vw_hex_board_destroy(board);
    return cli_check(status, &error);
}

static int run(const cli_arguments *arguments) {
    vw_hex_board *base = NULL, *board = NULL;
    if (cli_value(arguments, "base")) CLI_TRY(cli_open_board(cli_value(arguments, "base"), NULL, &base));
    const int code = cli_open_board(arguments->operands[0], base, &board);
    vw_hex_board_destroy(base);
    return code == CLI_OK ? cli_deliver_board(arguments, board) : code;
}

static const cli_option options[] = {
    {"base", "PLAN", "a board for the recipe's steps to start from"}, CLI_PLAN_OUT_OPTION, CLI_END_OPTIONS};

const cli_command cli_hex_build_command = {.name = "hex build",
                                           .operands = "RECIPE",
                                           .operand_count = 1,
                                           .summary = "Build a hex board from a recipe, and write its plan",
                                           .examples =
                                               "  voxworld hex build recipe.json --out plan.json\n"
                                               "  voxworld hex build village.json --base land.json --out farm.json\n",
                                           .options = options,
                                           .writes = VW_OUTPUT_JSON,
                                           .rewrites = "base",
                                           .run = run};
