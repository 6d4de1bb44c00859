/* --world and --seed. */
#include "cli.h"

#include <string.h>

bool cli_is_preset(const char *name) {
    for (size_t i = 0; vw_preset_name(i); i++)
        if (strcmp(vw_preset_name(i), name) == 0) return true;
    return false;
}

static const char *world_name(const cli_arguments *arguments) {
    const char *name = cli_value(arguments, "world");
    return name ? name : "overworld-1";
}

static int open_definition(const cli_arguments *arguments, vw_definition **definition) {
    const char *name = world_name(arguments);
    const char *seed = cli_value(arguments, "seed");
    vw_error error = {0};
    vw_load_options options = {.size = sizeof options};
    CLI_TRY(cli_check(vw_report_create(NULL, &options.report, &error), &error));
    vw_status status = cli_is_preset(name) ? VW_ERROR_FILE : vw_definition_load(name, &options, definition, &error);
    cli_print_findings(options.report, stderr);
    vw_report_destroy(options.report);
    /* A bare word that is no file was meant as a preset, and that error lists them. */
    if (status == VW_ERROR_FILE && !*error.path && !strpbrk(name, "./\\"))
        status = vw_definition_create(name, NULL, definition, &error);
    CLI_TRY(cli_check(status, &error));
    if (seed) vw_definition_set_seed(*definition, vw_seed_from_text(seed));
    const int code = cli_check_output(arguments, cli_value(arguments, "out"), *definition);
    if (code != CLI_OK) vw_definition_destroy(*definition);
    return code;
}

int cli_open_world(const cli_arguments *arguments, vw_world **world) {
    vw_definition *definition = NULL;
    vw_error error;
    CLI_TRY(open_definition(arguments, &definition));
    const vw_status status = vw_world_create(definition, NULL, world, &error);
    const int code = status == VW_OK ? CLI_OK : cli_fail("%s: %s", world_name(arguments), error.message);
    if (code != CLI_OK) cli_show_fault(definition, NULL, &error);
    vw_definition_destroy(definition);
    return code;
}

const char *cli_biome_name(const vw_world *world, uint32_t id) {
    vw_biome biome = {.size = sizeof biome};
    return vw_biome_describe(world, (uint16_t)id, &biome, NULL) == VW_OK ? biome.name : "";
}

const char *cli_material_name(const vw_world *world, uint32_t id) {
    vw_material material = {.size = sizeof material};
    return vw_material_describe(world, (uint16_t)id, &material, NULL) == VW_OK ? material.name : "";
}

const char *cli_structure_name(const vw_world *world, uint32_t id) {
    vw_structure_kind kind = {.size = sizeof kind};
    return vw_structure_kind_describe(world, (uint16_t)id, &kind, NULL) == VW_OK ? kind.name : "";
}

vw_box cli_all_heights(const vw_area *area) {
    return (vw_box){area->x, -VW_COORDINATE_LIMIT, area->z, area->width, 3, area->depth, 1, VW_COORDINATE_LIMIT};
}
