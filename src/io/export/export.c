/* Checks an export's arguments, and then writes its tiles and its notes. */
#include "base/finding.h"
#include "base/geometry.h"
#include "base/text.h"
#include "io/export/images.h"
#include "io/export/notes.h"
#include "io/export/weights.h"
#include "io/file/path.h"
#include "overhead/overhead.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_TILES = 10000, USUAL_BLEND = 2 };

static vw_status check_axis(const vwi_export *job, const char *name, int32_t *tiles, int32_t first, int32_t side,
                            vw_error *error) {
    if (!*tiles) *tiles = 1;
    VWI_TRY(vwi_check_range("tiles", *tiles, 1, MOST_TILES, error));
    if (*tiles > 1 && !vwi_tile_pitch(job, side))
        return VWI_FAIL(error, VW_ERROR_INVALID, "size", "tiles share their edges, so each side must be 2 or more");
    const double last_sample = (*tiles - 1.0) * vwi_tile_pitch(job, side) + side - 1;
    return vwi_check_coordinate(name, first + last_sample * job->area.step, error);
}

static vw_status refuse_idle_options(const vwi_export *job, vw_error *error) {
    const vw_export_options *given = &job->options;
    const vwi_layer_form form = job->layer->form;
    const bool is_formula = strcmp(job->layer->name, "formula") == 0;
    const char *const weights = "weights that follow the ground, and not a method";
    const struct {
        const char *name;
        bool is_set, applies;
        const char *use;
    } options[] = {{"formula", given->formula != NULL, is_formula, "the layer \"formula\""},
                   {"engine", given->engine != NULL, form == VWI_LIST, "trees, plants, structures and markers"},
                   {"textures", given->rule_count != 0, form == VWI_TEXTURES, weights},
                   {"blend", given->blend != 0, form == VWI_TEXTURES, weights},
                   {"gray", given->is_gray != 0, form == VWI_TEXTURES, weights},
                   {"flip or green", (given->flags & ~(uint32_t)VW_IMAGE_ABUT) != 0, form != VWI_LIST, "images"},
                   {"bits", given->bits != 0, form == VWI_MASK && vwi_has_extension(job->file.path, ".png"),
                    "water, slope, flow, forest and formulas in a .png file"}};
    for (size_t i = 0; i < VWI_COUNT(options); i++)
        if (options[i].is_set && !options[i].applies)
            return VWI_FAIL(error, VW_ERROR_INVALID, options[i].name, "is only for %s", options[i].use);
    return is_formula && !given->formula ? VWI_FAIL(error, VW_ERROR_ARGUMENT, "formula", "must be given") : VW_OK;
}

static vw_status read_mask(vwi_export *job, vw_error *error) {
    vw_export_options *given = &job->options;
    vwi_grid_file *file = &job->file;
    if (!given->bits && vwi_has_extension(file->path, ".png")) given->bits = 8;
    if (given->bits && given->bits != 8 && given->bits != 16)
        return VWI_FAIL(error, VW_ERROR_RANGE, "bits", "is %u; it must be 8 or 16", (unsigned)given->bits);
    if (file->low == 0 && file->high == 0) {
        file->low = job->layer->low;
        file->high = job->layer->high;
    } else if (file->low == file->high) {
        return VWI_FAIL(error, VW_ERROR_RANGE, "range", "is %.9g to %.9g; it must rise", file->low, file->high);
    }
    return VW_OK;
}

static vw_status read_textures(vwi_export *job, vw_error *error) {
    vw_export_options *given = &job->options;
    VWI_TRY(vwi_check_range("gray", given->is_gray, 0, 1, error));
    if (!given->blend) given->blend = USUAL_BLEND;
    VWI_TRY(vwi_check_range("blend", given->blend, 1, VW_BLEND_LIMIT, error));
    return vwi_choose_textures(&job->textures, job->ground.world, given->rules, given->rule_count, given->is_gray,
                               error);
}

static vw_status read_job(vwi_export *job, const vw_area *area, const char *path, vw_error *error) {
    static const vwi_content contents[VWI_LIST + 1] = {[VWI_VECTORS] = VWI_NORMALS,
                                                       [VWI_COLORS] = VWI_OPAQUE_COLORS,
                                                       [VWI_SHARES] = VWI_WEIGHT_COLORS,
                                                       [VWI_TEXTURES] = VWI_WEIGHT_COLORS};
    vw_export_options *given = &job->options;
    const vw_area *a = &job->area;
    size_t samples = 0;
    VWI_TRY(vwi_check_reserved("options", given->reserved || given->reserved_middle || given->reserved_end, error));
    VWI_TRY(vwi_find_layer(given, &job->layer, error));
    const vwi_layer_form form = job->layer->form;
    /* A list holds no samples, so their count is no limit to it. */
    vw_box extent;
    VWI_REQUIRE(area);
    VWI_TRY(
        vwi_read_extent(&extent, &(vw_box){area->x, 0, area->z, area->width, 1, area->depth, area->step, 1}, error));
    job->area = (vw_area){extent.x, extent.z, extent.width, extent.depth, extent.step};
    if (form != VWI_LIST) VWI_TRY(vwi_read_area(&job->area, &samples, area, error));
    job->ground.formula = given->formula;
    job->ground.weights = given->weights;
    job->file = (vwi_grid_file){.path = path,
                                .content = contents[form],
                                .width = a->width,
                                .depth = a->depth,
                                .flags = given->flags & ~(uint32_t)VW_IMAGE_ABUT,
                                .low = given->low,
                                .high = given->high};
    VWI_TRY(refuse_idle_options(job, error));
    if (form == VWI_SHARES && vwi_is_reshaped(job->ground.world))
        return VWI_FAIL(error, VW_ERROR_INVALID, "layer",
                        "a method's weights describe the ground before terrain.density and caves.hollow, so they would "
                        "not fit this world's heights; leave out the method");
    if (form != VWI_LIST) VWI_TRY(vwi_check_grid_file(&job->file, error));
    VWI_TRY(vwi_check_range("options.low", given->low, -VW_HEIGHTMAP_VALUE_LIMIT, VW_HEIGHTMAP_VALUE_LIMIT, error));
    VWI_TRY(vwi_check_range("options.high", given->high, given->low, VW_HEIGHTMAP_VALUE_LIMIT, error));
    VWI_TRY(check_axis(job, "the last tile's x", &given->tiles_x, a->x, a->width, error));
    VWI_TRY(check_axis(job, "the last tile's z", &given->tiles_z, a->z, a->depth, error));
    if (form == VWI_MASK) return read_mask(job, error);
    return form == VWI_TEXTURES ? read_textures(job, error) : VW_OK;
}

typedef struct exporter {
    vwi_export job;
    vwi_sampler sampler;
    vwi_lists lists;
    char *notes_name;
} exporter;

/* Before any file is replaced. */
static vw_status check_outputs(const exporter *e, vw_error *error) {
    const vwi_export *job = &e->job;
    const vw_definition *definition = vw_world_definition(job->ground.world);
    for (int32_t tile = 0; tile < vwi_tile_count(job); tile++)
        for (int32_t part = 0; part < vwi_part_count(job); part++)
            VWI_TRY(vw_check_output(vwi_name_file(job, tile, part), job->options.input, definition, error));
    VWI_TRY(vwi_spare_other_notes(job, e->notes_name, error));
    return vw_check_output(e->notes_name, job->options.input, definition, error);
}

static vw_status write_tiles(exporter *e, vw_error *error) {
    const int32_t count = vwi_tile_count(&e->job);
    for (int32_t tile = 0; tile < count; tile++) {
        const vw_status status = e->job.layer->form == VWI_LIST ? vwi_write_list(&e->lists, tile, error)
                                                                : vwi_write_images(&e->sampler, tile, error);
        if (status != VW_OK && tile && error)
            vwi_append(error->message, sizeof error->message, "; %d of %d tiles were written, so export them again",
                       (int)tile, (int)count);
        VWI_TRY(status);
    }
    return VW_OK;
}

static vw_status report(const exporter *e, vw_error *error) {
    const vwi_export *job = &e->job;
    const vwi_layer_form form = job->layer->form;
    char detail[256] = "";
    if (form == VWI_ELEVATIONS || (form == VWI_MASK && vwi_has_levels(job)))
        vwi_append(detail, sizeof detail, ", on the range %.9g to %.9g", job->file.low, job->file.high);
    if (form == VWI_LIST) vwi_append(detail, sizeof detail, ", with %.0f in all", e->lists.count);
    for (int32_t texture = 0; texture < job->textures.count; texture++)
        vwi_append(detail, sizeof detail, ", %s%s", texture ? "" : "for ", job->textures.names[texture]);
    return vwi_report(job->options.report, error, VW_SEVERITY_NOTE, "export.written",
                      vwi_name_file(job, VWI_ANY_TILE, VWI_ANY_PART), "%s, %d x %d tiles of %d x %d samples%s; see %s",
                      job->layer->name, (int)job->options.tiles_x, (int)job->options.tiles_z, (int)job->area.width,
                      (int)job->area.depth, detail, e->notes_name);
}

static vw_status run(exporter *e, const vw_area *area, const char *path, vw_error *error) {
    vwi_export *job = &e->job;
    VWI_TRY(read_job(job, area, path, error));
    const bool needs_survey = vwi_needs_survey(job);
    VWI_TRY(job->layer->form == VWI_LIST ? vwi_lists_open(&e->lists, job, error)
                                         : vwi_sampler_open(&e->sampler, job, needs_survey ? 2 : 1, error));
    vwi_append(e->notes_name, job->name_capacity, "%s.json", path);
    VWI_TRY(check_outputs(e, error));
    if (needs_survey) VWI_TRY(vwi_survey_range(&e->sampler, &job->file, error));
    VWI_TRY(write_tiles(e, error));
    VWI_TRY(vwi_tell_progress(job, 1, error));
    VWI_TRY(vwi_write_export_notes(job, &e->lists, e->notes_name, error));
    return report(e, error);
}

vw_status vw_export(const vw_world *world, const vw_area *area, const char *path, const vw_export_options *options,
                    vw_error *error) {
    VWI_REQUIRE(world);
    VWI_REQUIRE(path);
    exporter e = {.job = {.ground.world = world, .name_capacity = strlen(path) + VWI_NAME_ROOM}};
    if (options) VWI_TRY(vwi_read_struct(&e.job.options, sizeof e.job.options, options, "options", error));
    e.job.name = calloc(e.job.name_capacity, 1);
    e.notes_name = calloc(e.job.name_capacity, 1);
    const vw_status status = e.job.name && e.notes_name ? run(&e, area, path, error) : VWI_OUT_OF_MEMORY(error);
    vwi_sampler_close(&e.sampler);
    json_decref(e.lists.counts);
    free(e.job.textures.of_material);
    free(e.job.name);
    free(e.notes_name);
    return status;
}

/* ---- Weights in memory are an export of one tile, to no file. ---- */

typedef struct array {
    uint8_t *weights;
    size_t row_bytes;
} array;

static vw_status keep_row(void *context, int32_t j, const uint8_t *weights, vw_error *error) {
    const array *rows = context;
    (void)error;
    memcpy(rows->weights + (size_t)j * rows->row_bytes, weights, rows->row_bytes);
    return VW_OK;
}

static vw_status sample_ground_weights(exporter *e, const vw_area *area, uint8_t *weights, size_t capacity,
                                       vw_error *error) {
    vwi_export *job = &e->job;
    size_t samples = 0;
    VWI_TRY(vwi_read_area(&job->area, &samples, area, error));
    VWI_TRY(vwi_check_range("area.width", job->area.width, 0, VW_HEIGHTMAP_SIDE_LIMIT, error));
    VWI_TRY(vwi_find_layer(&job->options, &job->layer, error));
    VWI_TRY(read_textures(job, error));
    VWI_TRY(vwi_check_capacity("capacity", capacity, (uint64_t)samples * (uint64_t)job->textures.count, error));
    if (!samples) return VW_OK;
    VWI_REQUIRE(weights);
    VWI_TRY(vwi_sampler_open(&e->sampler, job, 1, error));
    array rows = {.row_bytes = (size_t)job->area.width * (size_t)job->textures.count};
    rows.weights = weights;
    return vwi_weigh_tile(&e->sampler, 0, keep_row, &rows, error);
}

vw_status vw_sample_ground_weights(const vw_world *world, const vw_area *area, const vw_texture_rule *rules,
                                   size_t rule_count, uint32_t blend, uint8_t *weights, size_t capacity,
                                   vw_error *error) {
    VWI_REQUIRE(world);
    exporter e = {.job.ground.world = world};
    e.job.options = (vw_export_options){
        .layer = "weights", .tiles_x = 1, .tiles_z = 1, .rules = rules, .rule_count = rule_count, .blend = blend};
    const vw_status status = sample_ground_weights(&e, area, weights, capacity, error);
    vwi_sampler_close(&e.sampler);
    free(e.job.textures.of_material);
    return status;
}
