/* definition and schema. */
#include "commands.h"

#include <stdlib.h>

static vw_status write_json(const vw_definition *definition, char *json, size_t capacity, vw_error *error) {
    return definition ? vw_definition_to_json(definition, json, capacity, error)
                      : vw_definition_schema(json, capacity, error);
}

/* With no definition, the schema. */
static int print(const vw_definition *definition) {
    vw_error error;
    const vw_status measured = write_json(definition, NULL, 0, &error);
    if (measured != VW_ERROR_CAPACITY) return cli_check(measured, &error);
    const size_t capacity = (size_t)error.needed;
    char *json = malloc(capacity);
    if (!json) return cli_fail("out of memory");
    const int code = cli_check(write_json(definition, json, capacity, &error), &error);
    if (code == CLI_OK) (void)fputs(json, stdout);
    free(json);
    return code;
}

static int run_definition(const cli_arguments *arguments, const vw_world *world) {
    const char *path = cli_value(arguments, "out");
    vw_error error;
    if (path) return cli_check(vw_definition_save(vw_world_definition(world), path, &error), &error);
    return print(vw_world_definition(world));
}

static int run_schema(const cli_arguments *arguments) {
    (void)arguments;
    return print(NULL);
}

static const cli_option definition_options[] = {CLI_WORLD_OPTIONS,
                                                {"out", "FILE.json", "save it, in place of printing it"},
                                                {"json", NULL, "accepted; the output is always JSON"},
                                                CLI_END_OPTIONS};
static const cli_option schema_options[] = {{"json", NULL, "accepted; the output is always JSON"}, CLI_END_OPTIONS};

const cli_command cli_definition_command = {.name = "definition",
                                            .summary = "Print a world's complete definition as JSON",
                                            .examples = "  voxworld definition --seed 42 --out mine.json\n",
                                            .options = definition_options,
                                            .writes = VW_OUTPUT_JSON,
                                            .rewrites = "world",
                                            .run_in_world = run_definition};

const cli_command cli_schema_command = {.name = "schema",
                                        .summary = "Print the JSON Schema of definitions",
                                        .examples = "  voxworld schema > voxworld.schema.json\n",
                                        .options = schema_options,
                                        .run = run_schema};
