#include "app/files.h"

#include "app/history.h"
#include "app/support.h"
#include "relief/materials.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every file that has been read. */
static struct input {
    int kind;
    char *path;
} * inputs;
static size_t input_count, input_capacity;

static void remember(int kind, const char *path) {
    const size_t bytes = strlen(path) + 1;
    inputs = reserve(inputs, &input_capacity, input_count + 1, sizeof *inputs);
    inputs[input_count++] = (struct input){kind, memcpy(allocate(bytes, 1), path, bytes)};
}

vw_status files_check_output(const viewer *app, int kind, const char *path) {
    vw_status status = vw_check_output(path, NULL, app->definition, &failure);
    for (size_t i = 0; i < input_count && !status; i++)
        if (inputs[i].kind != kind) status = vw_check_output(path, inputs[i].path, NULL, &failure);
    return status;
}

vw_status save_picture(const char *path, const vw_color *pixels, int32_t width, int32_t height, uint32_t format,
                       vw_error *error) {
    vw_png_writer *writer = NULL;
    vw_status status = vw_png_writer_create(path, width, height, format, &writer, error);
    if (!status) status = vw_png_writer_add_rows(writer, pixels, height, error);
    if (!status) status = vw_png_writer_finish(writer, error);
    vw_png_writer_destroy(writer);
    return status;
}

/* The path of a parameter of the heightmap or the biome map. */
static const char *key(int kind, const char *name) {
    static char path[64];
    snprintf(path, sizeof path, "terrain.%s.%s", kind == FILE_HEIGHTMAP ? "heightmap" : "biome_map", name);
    return path;
}

/* Returns the raster of the heightmap or the biome map and describes it; or NULL if there is none. */
static const vw_raster *find_map(const vw_definition *definition, int kind, vw_raster_info *info) {
    const char *name;
    must(vw_definition_get_text(definition, key(kind, "file"), &name, &failure));
    const vw_raster *raster = vw_definition_attachment(definition, name);
    *info = (vw_raster_info){.size = sizeof *info};
    if (raster) must(vw_raster_describe(raster, info, &failure));
    return raster;
}

vw_status files_read_definition(const char *path, vw_definition **definition) {
    const vw_status status = vw_definition_load(path, NULL, definition, &failure);
    if (status) return status;
    remember(FILE_DEFINITION, path);
    vw_raster_info info;
    for (int kind = FILE_HEIGHTMAP; kind <= FILE_BIOME_MAP; kind++)
        if (find_map(*definition, kind, &info)) remember(kind, info.source);
    return VW_OK;
}

static vw_status load_definition(viewer *app, const char *path) {
    vw_definition *loaded;
    const vw_status status = files_read_definition(path, &loaded);
    if (status) return status;
    viewer_replace_definition(app, loaded);
    history_mark_safe(loaded);
    return VW_OK;
}

static bool names_survey(const vw_definition *definition) {
    const char *file;
    must(vw_definition_get_text(definition, key(FILE_HEIGHTMAP, "file"), &file, &failure));
    const char *dot = strrchr(file, '.');
    return dot && dot[1] && strstr(".tiff .TIFF .asc .ASC", dot);
}

/* How the last heightmap was read says nothing of the next. */
static void forget_reading(vw_definition *definition) {
    const double zeros[2] = {0, 0};
    must(vw_definition_set_numbers(definition, key(FILE_HEIGHTMAP, "size"), zeros, 2, &failure));
    must(vw_definition_set_numbers(definition, key(FILE_HEIGHTMAP, "range"), zeros, 2, &failure));
    must(vw_definition_set_text(definition, key(FILE_HEIGHTMAP, "samples"), "auto", &failure));
    must(vw_definition_set_text(definition, key(FILE_HEIGHTMAP, "byte_order"), "auto", &failure));
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "no_data"), INT16_MIN, &failure));
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "flip"), 0, &failure));
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "sea_depth"), 0, &failure));
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "stretch"), 1, &failure));
    must(vw_definition_set_text(definition, "terrain.landform", "heightmap", &failure));
    if (!names_survey(definition)) return;
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "height_scale"), 1, &failure));
    must(vw_definition_set_number(definition, key(FILE_HEIGHTMAP, "height_offset"), 0, &failure));
}

static void copy_number(const vw_definition *from, vw_definition *to, const char *path) {
    double value;
    must(vw_definition_get_number(from, path, &value, &failure));
    must(vw_definition_set_number(to, path, value, &failure));
}

/* A survey is fitted by the keys that are not given. Here all may be, from an earlier one, so a blank definition is
 * fitted at the same scale, and its keys are copied. */
static vw_status fit_survey(vw_definition *definition, const char *path) {
    static const char *const kept[] = {"terrain.sea_level", "terrain.heightmap.scale", "terrain.heightmap.sink_depth",
                                       "surface.snow_height_shift"};
    static const char *const fitted[] = {"terrain.heightmap.height_scale", "terrain.heightmap.height_offset",
                                         "terrain.heightmap.sea_depth",    "climate.altitude_cooling",
                                         "terrain.heightmap.stretch",      "surface.snow_height"};
    static const char *const texts[] = {"terrain.heightmap.interpolation", "climate.temperature_formula"};
    vw_definition *blank;
    must(vw_definition_create(NULL, NULL, &blank, &failure));
    for (size_t i = 0; i < COUNT(kept); i++) copy_number(definition, blank, kept[i]);
    must(vw_definition_set_text(blank, "terrain.landform", "heightmap", &failure));
    must(vw_definition_set_text(blank, key(FILE_HEIGHTMAP, "file"), path, &failure));
    vw_status status = vw_definition_attach_files(blank, ".", NULL, &failure);
    vw_parameter heights = {.size = sizeof heights};
    must(vw_definition_describe(blank, fitted[0], &heights, &failure));
    if (heights.flags & VW_PARAMETER_GIVEN && !status) {
        for (size_t i = 0; i < COUNT(fitted); i++) copy_number(blank, definition, fitted[i]);
        for (size_t i = 0; i < COUNT(texts); i++) {
            const char *text;
            must(vw_definition_get_text(blank, texts[i], &text, &failure));
            must(vw_definition_set_text(definition, texts[i], text, &failure));
        }
        status = vw_definition_attach(definition, path, vw_definition_attachment(blank, path), &failure);
    }
    vw_definition_destroy(blank);
    return status;
}

/* Makes a heightmap or a biome map part of the definition, stretched over the heightmap view's area. */
static vw_status import_map(const viewer *app, vw_definition *definition, int kind, const char *path) {
    if (kind == FILE_HEIGHTMAP) forget_reading(definition);
    must(vw_definition_set_text(definition, key(kind, "digest"), "", &failure));
    vw_status status = vw_definition_set_text(definition, key(kind, "file"), path, &failure);
    /* The file may have changed since it was last loaded. */
    if (!status) status = vw_definition_attach(definition, path, NULL, &failure);
    if (!status) status = vw_definition_attach_files(definition, ".", NULL, &failure);
    if (status) return status;

    vw_raster_info info;
    find_map(definition, kind, &info);
    const vw_area area = relief_area(&app->relief);
    const double scale = (double)(area.width - 1) * area.step / greatest(greatest(info.width, info.depth) - 1, 1);
    status = vw_definition_set_number(definition, key(kind, "scale"), scale, &failure);
    if (!status)
        status = vw_definition_set_numbers(definition, key(kind, "origin"), (double[]){area.x, area.z}, 2, &failure);
    /* Meters, signed samples and floats are heights already, and the notes beside a file give its own range. */
    if (status || kind != FILE_HEIGHTMAP) return status;
    if (info.maximum == 0) return fit_survey(definition, path);
    double range[2];
    must(vw_definition_get_numbers(definition, key(kind, "range"), range, 2, NULL, &failure));
    if (range[0] < range[1]) return VW_OK;
    return vw_definition_set_numbers(definition, key(kind, "range"), app->file_range, 2, &failure);
}

static vw_status load_map(viewer *app, int kind, const char *path) {
    vw_definition *changed;
    must(vw_definition_clone(app->definition, NULL, &changed, &failure));
    const vw_status status = import_map(app, changed, kind, path);
    if (status)
        vw_definition_destroy(changed);
    else
        viewer_replace_definition(app, changed);
    return status;
}

static vw_status load_picture(int kind, const char *path) {
    const vw_image_options options = {.size = sizeof options, .kind = VW_RASTER_COLORS};
    vw_image *image;
    const vw_status status = vw_image_load(path, &options, &image, &failure);
    if (status) return status;
    if (kind == FILE_WEIGHT_MAP) {
        relief_replace_weights(image);
        return VW_OK;
    }
    vw_image_info info = {.size = sizeof info};
    must(vw_image_describe(image, &info, &failure));
    materials_replace(kind - FILE_MATERIAL, info.samples, info.width, info.depth);
    vw_image_destroy(image);
    return VW_OK;
}

static bool conclude(viewer *app, vw_status status, const char *verb, const char *path) {
    if (status)
        viewer_say(app, true, "%s", failure.message);
    else
        viewer_say(app, false, "%s %s", verb, path);
    return !status;
}

bool files_load(viewer *app, int kind, const char *path) {
    if (kind == FILE_DEFINITION) return conclude(app, load_definition(app, path), "Loaded", path);
    const vw_status status = kind >= FILE_WEIGHT_MAP ? load_picture(kind, path) : load_map(app, kind, path);
    if (!status) remember(kind, path);
    return conclude(app, status, "Loaded", path);
}

/* The library keeps a name that leads to its file from the new folder, as an absolute one always does. So each map
 * gets one that does not, and the library puts the relative path in its place. */
static void unpin_map(vw_definition *copy, const vw_definition *original, int kind) {
    vw_raster_info info;
    const char *name;
    const vw_raster *raster = find_map(original, kind, &info);
    must(vw_definition_get_text(original, key(kind, "file"), &name, &failure));
    if (!raster || *name != '/') return;
    name += strspn(name, "/");
    must(vw_definition_set_text(copy, key(kind, "file"), name, &failure));
    must(vw_definition_attach(copy, name, raster, &failure));
}

static vw_status save_definition(viewer *app, const char *path) {
    viewer_finish_rebuild(app);
    const vw_definition *good = app->refusal.code ? vw_world_definition(app->shown->world) : app->definition;
    vw_definition *copy;
    must(vw_definition_clone(good, NULL, &copy, &failure));
    unpin_map(copy, good, FILE_HEIGHTMAP);
    unpin_map(copy, good, FILE_BIOME_MAP);
    const vw_status status = vw_definition_save(copy, path, &failure);
    vw_definition_destroy(copy);
    if (!status) history_mark_safe(good);
    return status;
}

static vw_status save_map(const viewer *app, const relief *map, int kind, const char *path) {
    const int32_t size = map->settings.size;
    if (kind == FILE_BIOME_MAP) return save_picture(path, map->biomes, size, size, VW_PIXELS_RGB, &failure);
    if (kind == FILE_WEIGHT_MAP) {
        vw_image_info shown = {.size = sizeof shown, .samples = map->weights, .width = size, .depth = size};
        if (relief_replaced_weights()) must(vw_image_describe(relief_replaced_weights(), &shown, &failure));
        return save_picture(path, shown.samples, shown.width, shown.depth, VW_PIXELS_RGBA, &failure);
    }
    const double low = fmin(app->file_range[0], floorf(map->lowest));
    const double high = fmax(app->file_range[1], ceilf(map->highest));
    vw_heightmap grid = map->grid;
    grid.step = 0; /* With a step, the notes would also say that there is no sea. */
    const vw_save_options options = {.size = sizeof options, .low = low, .high = high, .flags = VW_IMAGE_NOTES};
    return vw_heightmap_save_with(&grid, path, &options, &failure);
}

bool files_save(viewer *app, int kind, const char *path) {
    const vw_status refusal = files_check_output(app, kind, path);
    if (refusal) return conclude(app, refusal, "", path);
    if (kind == FILE_DEFINITION) {
        const vw_status status = save_definition(app, path);
        return conclude(app, status, app->refusal.code ? "Saved the last good world as" : "Saved", path);
    }
    if (kind >= FILE_MATERIAL) {
        const vw_color *pixels = materials_pixels(kind - FILE_MATERIAL, app->relief.method);
        return conclude(app, save_picture(path, pixels, MATERIAL_SIDE, MATERIAL_SIDE, VW_PIXELS_RGB, &failure), "Saved",
                        path);
    }
    if (app->view == VIEW_HEIGHTMAP && relief_current())
        return conclude(app, save_map(app, relief_current(), kind, path), "Saved", path);
    viewer_say(app, true, "Maps are saved from the heightmap view. Switch to it, and save again.");
    return false;
}

void files_forget(viewer *app, int kind) {
    if (kind == FILE_BIOME_MAP)
        viewer_edited(app, vw_definition_set_text(app->definition, "terrain.biome_map.file", "", &failure), &failure);
    if (kind == FILE_WEIGHT_MAP) relief_replace_weights(NULL);
    if (kind >= FILE_MATERIAL) materials_replace(kind - FILE_MATERIAL, NULL, 0, 0);
}
