/* What an importer needs to know of exported tiles. A block is a meter. */
#include "io/export/notes.h"

#include "base/text.h"
#include "io/export/images.h"
#include "io/file/json_file.h"
#include "io/file/path.h"
#include "io/file/system.h"
#include "io/json/parse.h"
#include "overhead/overhead.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void put_numbers(vwi_json_writer *json, const char *key, int count, const double *values) {
    vwi_json_open_member(json, key, '[', true);
    for (int i = 0; i < count; i++) vwi_json_number(json, values[i]);
    vwi_json_close(json, ']');
}

/* Unity's z runs north, and it reads the south row first. */
static void put_unity(vwi_json_writer *json, const vwi_export *job) {
    const vw_area *a = &job->area;
    const double width = (a->width - 1.0) * a->step;
    const double length = (a->depth - 1.0) * a->step;
    vwi_json_open_member(json, "unity", '{', false);
    vwi_json_put_number(json, "depth", 16);
    vwi_json_put_number(json, "resolution", a->width);
    vwi_json_put_text(json, "byte_order", "Windows");
    vwi_json_key(json, "flip_vertically");
    vwi_json_flag(json, !(job->file.flags & VW_IMAGE_FLIP));
    put_numbers(json, "terrain_size", 3, (double[]){width, job->file.high - job->file.low, length});
    put_numbers(json, "position", 3, (double[]){a->x, job->file.low, 0 - (a->z + length)});
    vwi_json_close(json, '}');
}

/* Unreal's height in centimeters is (sample - 32,768) / 128 × its Z scale. */
static void put_unreal(vwi_json_writer *json, const vwi_export *job) {
    const vw_area *a = &job->area;
    const double meter = 100;
    const double level = meter * (job->file.high - job->file.low) / UINT16_MAX;
    vwi_json_open_member(json, "unreal", '{', false);
    put_numbers(json, "scale", 3, (double[]){meter * a->step, meter * a->step, 128 * level});
    put_numbers(json, "location", 3, (double[]){meter * a->x, meter * a->z, meter * job->file.low + 32768 * level});
    vwi_json_close(json, '}');
}

/* Godot's shape is centered on its node, and has its samples 1 apart until the node is scaled. */
static void put_godot(vwi_json_writer *json, const vwi_export *job) {
    const vw_area *a = &job->area;
    vwi_json_open_member(json, "godot", '{', false);
    vwi_json_put_number(json, "map_width", a->width);
    vwi_json_put_number(json, "map_depth", a->depth);
    vwi_json_put_number(json, "height_min", job->file.low / a->step);
    vwi_json_put_number(json, "height_max", job->file.high / a->step);
    vwi_json_put_number(json, "scale", a->step);
    put_numbers(json, "position", 3,
                (double[]){a->x + (a->width - 1.0) * a->step / 2, 0, a->z + (a->depth - 1.0) * a->step / 2});
    vwi_json_close(json, '}');
}

static bool unity_takes(int32_t side) {
    enum { LEAST = 33, MOST = 4097 };
    return side >= LEAST && side <= MOST && ((side - 1) & (side - 2)) == 0;
}

/* An engine has a section only if it can take the files as they are. Unreal 5 lays tiles side by side as one grid; in
 * the others each is a terrain of its own, which needs the shared edge. */
static void put_engines(vwi_json_writer *json, const vwi_export *job) {
    const bool has_levels = vwi_has_levels(job);
    const bool is_flipped = job->file.flags & VW_IMAGE_FLIP;
    const bool is_alone = vwi_tile_count(job) == 1;
    const bool abuts = job->options.flags & VW_IMAGE_ABUT;
    const bool fits_unity = job->area.width == job->area.depth && unity_takes(job->area.width);
    if (has_levels && fits_unity && (is_alone || !abuts)) put_unity(json, job);
    if (has_levels && !is_flipped && (is_alone || abuts)) put_unreal(json, job);
    if (!is_flipped && (is_alone || !abuts)) put_godot(json, job);
}

static vw_status put_method(vwi_json_writer *json, const vw_weight_options *weights, vw_error *error) {
    static const char *const methods[] = {"climate", "biomes", "bands"};
    vw_weight_options given = {0};
    VWI_TRY(vwi_read_struct(&given, sizeof given, weights, "options.weights", error));
    if (given.method < VWI_COUNT(methods)) vwi_json_put_text(json, "method", methods[given.method]);
    return VW_OK;
}

static void put_files(vwi_json_writer *json, const vwi_export *job, int32_t part) {
    char files[1024] = "";
    vwi_append(files, sizeof files, "%s", vwi_base_name(vwi_name_file(job, VWI_ANY_TILE, part)));
    vwi_make_printable(files);
    vwi_json_put_text(json, "files", files);
}

static vw_status put_materials(vwi_json_writer *json, const vwi_export *job, int32_t texture, vw_error *error) {
    uint16_t ids[VW_MATERIAL_LIMIT];
    size_t count = 0;
    VWI_TRY(vw_material_ids(job->ground.world, ids, VW_MATERIAL_LIMIT, &count, error));
    vwi_json_open_member(json, "materials", '[', true);
    for (size_t i = 0; i < count; i++) {
        vw_material material = {.size = sizeof material};
        if (!job->textures.is_met[ids[i]] || job->textures.of_material[ids[i]] != texture) continue;
        VWI_TRY(vw_material_describe(job->ground.world, ids[i], &material, error));
        vwi_json_string(json, material.name);
    }
    vwi_json_close(json, ']');
    return VW_OK;
}

static vw_status put_textures(vwi_json_writer *json, const vwi_export *job, vw_error *error) {
    static const char *const channels[VWI_RGBA] = {"red", "green", "blue", "alpha"};
    const bool is_gray = job->options.is_gray;
    vwi_json_put_text(json, "method", "ground");
    vwi_json_put_number(json, "blend", job->options.blend);
    vwi_json_open_member(json, "textures", '[', false);
    for (int32_t texture = 0; texture < job->textures.count; texture++) {
        vwi_json_open(json, '{', true);
        vwi_json_put_text(json, "name", job->textures.names[texture]);
        put_files(json, job, is_gray ? texture : texture / VWI_RGBA);
        vwi_json_put_text(json, "channel", is_gray ? "gray" : channels[texture % VWI_RGBA]);
        VWI_TRY(put_materials(json, job, texture, error));
        vwi_json_close(json, '}');
    }
    vwi_json_close(json, ']');
    return VW_OK;
}

static void put_list(vwi_json_writer *json, const vwi_lists *lists) {
    vwi_json_put_text(json, "axes", lists->engine->axes);
    vwi_json_put_text(json, "unit", lists->engine->unit);
    vwi_json_put_text(json, "yaw", lists->engine->yaw);
    vwi_json_put_number(json, "count", lists->count);
    vwi_json_open_member(json, "kinds", '{', false);
    for (void *at = json_object_iter(lists->counts); at; at = json_object_iter_next(lists->counts, at))
        vwi_json_put_number(json, json_object_iter_key(at), json_number_value(json_object_iter_value(at)));
    vwi_json_close(json, '}');
}

typedef struct subject {
    const vwi_export *job;
    const vwi_lists *lists;
} subject;

static vw_status put_layer(vwi_json_writer *json, const subject *of, vw_error *error) {
    const vwi_export *job = of->job;
    if (job->layer->unit) vwi_json_put_text(json, "unit", job->layer->unit);
    if (job->options.formula) vwi_json_put_text(json, "formula", job->options.formula);
    switch (job->layer->form) {
    case VWI_ELEVATIONS:
    case VWI_MASK:
        put_numbers(json, "range", 2, (double[]){job->file.low, job->file.high});
        if (job->layer->form == VWI_ELEVATIONS) put_engines(json, job);
        break;
    case VWI_VECTORS: vwi_json_put_text(json, "green", job->file.flags & VW_IMAGE_GREEN_DOWN ? "down" : "up"); break;
    case VWI_SHARES: return put_method(json, job->options.weights, error);
    case VWI_TEXTURES: return put_textures(json, job, error);
    case VWI_LIST: put_list(json, of->lists); break;
    case VWI_COLORS: break;
    }
    return VW_OK;
}

static vw_status write_notes(vwi_json_writer *json, const void *context, vw_error *error) {
    const vwi_export *job = ((const subject *)context)->job;
    vw_world_info info = {.size = sizeof info};
    char seed[32] = "";
    char fingerprint[32] = "";
    VWI_TRY(vw_world_describe(job->ground.world, &info, error));
    vwi_append(seed, sizeof seed, "%" PRIu64, info.seed);
    vwi_append(fingerprint, sizeof fingerprint, "%016" PRIx64, info.fingerprint);
    vwi_json_open(json, '{', false);
    vwi_json_put_number(json, "format_version", 1);
    vwi_json_put_text(json, "layer", job->layer->name);
    put_files(json, job, VWI_ANY_PART);
    vwi_json_put_text(json, "seed", seed);
    vwi_json_put_text(json, "fingerprint", fingerprint);
    put_numbers(json, "origin", 2, (double[]){job->area.x, job->area.z});
    put_numbers(json, "size", 2, (double[]){job->area.width, job->area.depth});
    put_numbers(json, "tiles", 2, (double[]){job->options.tiles_x, job->options.tiles_z});
    vwi_json_put_number(json, "step", job->area.step);
    vwi_json_put_text(json, "edges", job->options.flags & VW_IMAGE_ABUT ? "abut" : "shared");
    if (job->layer->form != VWI_LIST)
        vwi_json_put_text(json, "first_row", job->file.flags & VW_IMAGE_FLIP ? "south" : "north");
    vwi_json_put_number(json, "sea_level", info.sea_level);
    if (!vwi_has_sea(job->ground.world)) vwi_json_put_text(json, "sea", "none");
    VWI_TRY(put_layer(json, context, error));
    vwi_json_close(json, '}');
    return VW_OK;
}

vw_status vwi_write_export_notes(const vwi_export *job, const vwi_lists *lists, const char *path, vw_error *error) {
    return vwi_json_to_file(write_notes, &(subject){job, lists}, path, error);
}

vw_status vwi_spare_other_notes(const vwi_export *job, const char *path, vw_error *error) {
    enum { MOST_BYTES = 1 << 20 };
    char *bytes = NULL;
    size_t length = 0;
    json_t *notes = NULL;
    if (!vwi_names_parts(job) || vwi_file_kind_of(path, NULL) != VWI_FILE_REGULAR) return VW_OK;
    if (vwi_read_file(path, MOST_BYTES, &bytes, &length, NULL) == VW_OK)
        (void)vwi_json_parse(bytes, length, &notes, NULL);
    const char *layer = json_string_value(json_object_get(notes, "layer"));
    vw_status status = VW_OK;
    if (layer && strcmp(layer, job->layer->name) != 0) {
        status = VWI_FAIL(error, VW_ERROR_FILE, "",
                          "cannot be written: it holds the notes of an export of %.64s. Choose another name", layer);
        vwi_prefix_error(error, path);
    }
    json_decref(notes);
    free(bytes);
    return status;
}
