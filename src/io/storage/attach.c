/* Reads the files that a definition names, and attaches what they hold. */
#include "base/finding.h"
#include "io/definition/attachments.h"
#include "io/file/path.h"
#include "io/storage/fit.h"
#include <math.h>
#include <stdlib.h>
#include <voxworld/model_io.h>

static const char *const byte_orders[] = {"auto", "little", "big"};
static const struct sample_type {
    const char *name;
    uint32_t bits, flags;
} sample_types[] = {{"u8", 8, 0},
                    {"s8", 8, VW_IMAGE_SIGNED},
                    {"u16", 16, 0},
                    {"s16", 16, VW_IMAGE_SIGNED},
                    {"f32", 32, VW_IMAGE_SIGNED},
                    {"red", 0, VW_IMAGE_RED},
                    {"terrarium", 0, VW_IMAGE_TERRARIUM},
                    {"terrain_rgb", 0, VW_IMAGE_TERRAIN_RGB}};

static vw_status recall_reading(const vw_definition *definition, const vwi_attachment_row *row,
                                vw_image_options *options, vw_error *error) {
    vwi_cursor key;
    double size[2] = {0, 0}, flip = 0, no_data = 0;
    VWI_TRY(vw_definition_get_numbers(definition, vwi_beside(row, "size", &key), size, 2, NULL, error));
    VWI_TRY(vw_definition_get_number(definition, vwi_beside(row, "flip", &key), &flip, error));
    VWI_TRY(vw_definition_get_number(definition, vwi_beside(row, "no_data", &key), &no_data, error));
    options->width = (int32_t)size[0];
    options->depth = (int32_t)size[1];
    if (options->width != size[0] || options->depth != size[1] || !options->width != !options->depth)
        return VWI_FAIL(error, VW_ERROR_RANGE, vwi_beside(row, "size", &key),
                        "is %g, %g; it must be two whole numbers above 0, or 0, 0", size[0], size[1]);
    options->no_data = fabs(no_data) <= VW_HEIGHTMAP_VALUE_LIMIT ? (float)no_data : INT16_MIN; /* void already */
    options->flags = VW_IMAGE_NO_DATA | (flip != 0 ? VW_IMAGE_FLIP : 0);
    for (uint32_t order = 0; order < VWI_COUNT(byte_orders); order++)
        if (strcmp(vwi_text_beside(definition, row, "byte_order"), byte_orders[order]) == 0)
            options->byte_order = order;
    for (const struct sample_type *type = sample_types; type < sample_types + VWI_COUNT(sample_types); type++)
        if (strcmp(vwi_text_beside(definition, row, "samples"), type->name) == 0) {
            options->bits = type->bits;
            options->flags |= type->flags;
        }
    return VW_OK;
}

static vw_status record_range(vw_definition *definition, const vwi_attachment_row *row, const vw_image *image,
                              vw_error *error) {
    vwi_cursor key;
    double range[2] = {0, 0};
    VWI_TRY(vw_definition_get_numbers(definition, vwi_beside(row, "range", &key), range, 2, NULL, error));
    if (range[0] != 0 || range[1] != 0 || *vwi_text_beside(definition, row, "digest")) return VW_OK;
    return vw_definition_set_numbers(definition, vwi_beside(row, "range", &key), (double[]){image->low, image->high}, 2,
                                     error);
}

/* So that a saved world never depends on a guess. */
static vw_status record_reading(vw_definition *definition, const vwi_attachment_row *row, const vw_image *image,
                                vw_error *error) {
    vwi_cursor key;
    vw_image_info info = {.size = sizeof info};
    VWI_TRY(vw_image_describe(image, &info, error));
    if (image->low < image->high) VWI_TRY(record_range(definition, row, image, error));
    if (image->flags & VW_IMAGE_FLIP)
        VWI_TRY(vw_definition_set_number(definition, vwi_beside(row, "flip", &key), 1, error));
    for (const struct sample_type *type = sample_types; type < sample_types + VWI_COUNT(sample_types); type++)
        if (type->flags & image->flags)
            VWI_TRY(vw_definition_set_text(definition, vwi_beside(row, "samples", &key), type->name, error));
    if (strcmp(info.format, "raw") != 0) return VW_OK;
    for (const struct sample_type *type = sample_types; type < sample_types + VWI_COUNT(sample_types); type++)
        if (type->bits == info.bits && !type->flags == (info.maximum > 0))
            VWI_TRY(vw_definition_set_text(definition, vwi_beside(row, "samples", &key), type->name, error));
    VWI_TRY(
        vw_definition_set_text(definition, vwi_beside(row, "byte_order", &key), byte_orders[info.byte_order], error));
    return vw_definition_set_numbers(definition, vwi_beside(row, "size", &key), (double[]){info.width, info.depth}, 2,
                                     error);
}

typedef struct attaching {
    vw_definition *definition;
    vw_load_options options;
    const vw_file_source *host; /* stands in for the disk; may be NULL */
    const char *folder;         /* to read files from; or NULL, and then... */
    const char *name;           /* ...the file of this name is these bytes */
    const void *bytes;
    size_t length;
    bool is_found;
} attaching;

/* A file that is being read for a row. Destroy both results, even after a failure. */
typedef struct raster_job {
    const attaching *a;
    const vwi_attachment_row *row;
    const char *path;
    const char *digest;
    bool has_reading; /* whether the row's record has keys for how to read its file, as terrain.heightmap does */
    vw_image *image;
    vw_raster *raster;
} raster_job;

/* What was saved with a digest has been fitted already. */
static vw_status shape_ground(const raster_job *job, vw_error *error) {
    vw_definition *definition = job->a->definition;
    vwi_cursor key;
    double sea_depth = 0;
    if (!*job->digest)
        VWI_TRY(job->image->info.cell_width > 0
                    ? vwi_fit_survey(definition, job->image, job->path, job->a->options.report, error)
                    : vwi_check_shares(definition, job->image, job->path, error));
    VWI_TRY(vw_definition_get_number(definition, vwi_beside(job->row, "sea_depth", &key), &sea_depth, error));
    return sea_depth > 0 ? vwi_deepen_sea(job->image, sea_depth, error) : VW_OK;
}

static vw_status read_raster(raster_job *job, const vw_image_options *how, vw_error *error) {
    const attaching *a = job->a;
    VWI_TRY(a->bytes ? vwi_parse_image(a->host, job->path, a->bytes, a->length, how, &job->image, error)
                     : vw_image_load(job->path, how, &job->image, error));
    if (job->has_reading) VWI_TRY(shape_ground(job, error));
    return vw_image_to_raster(job->image, &job->raster, error);
}

/* Whatever is inferred from a file today, a saved world keeps the samples that its digest was taken of. */
static bool read_as_saved(raster_job *job, vw_image_options how) {
    vw_raster_info info = {.size = sizeof info};
    how.flags |= VW_IMAGE_LITERAL;
    how.report = NULL;
    if (*job->digest && read_raster(job, &how, NULL) == VW_OK &&
        vw_raster_describe(job->raster, &info, NULL) == VW_OK && strcmp(info.digest, job->digest) == 0)
        return true;
    vw_raster_destroy(job->raster);
    vw_image_destroy(job->image);
    job->raster = NULL;
    job->image = NULL;
    return false;
}

/* A record with no keys for how to read its file takes it literally. So a mask's transparent black is 0, and no void.
 */
static vw_status attach_raster(const attaching *a, const vwi_attachment_row *row, const char *path, vw_error *error) {
    raster_job job = {.a = a,
                      .row = row,
                      .path = path,
                      .digest = vwi_text_beside(a->definition, row, "digest"),
                      .has_reading = *vwi_text_beside(a->definition, row, "samples") != '\0'};
    vw_image_options how = {.size = sizeof how,
                            .allocator = a->options.allocator,
                            .report = a->options.report,
                            .kind = row->kind == VW_PARAMETER_HEIGHTS ? VW_RASTER_HEIGHTS : VW_RASTER_COLORS};
    if (job.has_reading) VWI_TRY(recall_reading(a->definition, row, &how, error));
    if (!job.has_reading && how.kind == VW_RASTER_HEIGHTS) how.flags = VW_IMAGE_LITERAL;
    vw_status status = read_as_saved(&job, how) ? VW_OK : read_raster(&job, &how, error);
    if (status == VW_ERROR_FORMAT && error && how.flags == VW_IMAGE_LITERAL &&
        strstr(error->message, "terrain.heightmap"))
        vwi_append(error->message, sizeof error->message,
                   ". An image has no such key, so convert it first, with `voxworld heightmap FILE --out FILE.png`");
    if (status == VW_OK && job.has_reading) status = record_reading(a->definition, row, job.image, error);
    if (status == VW_OK) status = vw_definition_attach(a->definition, row->name, job.raster, error);
    vw_raster_destroy(job.raster);
    vw_image_destroy(job.image);
    return status;
}

static vw_status attach_model(const attaching *a, const vwi_attachment_row *row, const char *path, vw_error *error) {
    const vw_load_options how = {sizeof how, a->options.allocator, a->options.report};
    vw_model *model = NULL;
    VWI_TRY(a->bytes ? vw_model_parse(path, a->bytes, a->length, &how, &model, error)
                     : vw_model_load(path, &how, &model, error));
    const vw_status status = vw_definition_attach_model(a->definition, row->name, model, error);
    vw_model_destroy(model);
    return status;
}

static vw_status attach(const attaching *a, const vwi_attachment_row *row, const char *path, vw_error *error) {
    const vw_status status = (row->kind == VW_PARAMETER_MODEL ? attach_model : attach_raster)(a, row, path, error);
    if (status != VW_OK && error) {
        vwi_prefix_error(error, row->path);
        error->path[0] = '\0';
        vwi_append(error->path, sizeof error->path, "%s", row->path);
    }
    return status;
}

static vw_status attach_from_host(attaching a, const vwi_attachment_row *row, const char *path, vw_error *error) {
    a.bytes = a.host->read(a.host->user, path, &a.length);
    if (a.bytes) return attach(&a, row, path, error);
    return VWI_FAIL(error, VW_ERROR_FILE, row->path, "%.200s: there is no such file", path);
}

/* Only a saved definition can name a file that its world does not use. */
static vw_status attach_file(void *context, const vwi_attachment_row *row, vw_error *error) {
    const attaching *a = context;
    vw_error idle;
    if (vw_definition_check_effect(a->definition, row->path, &idle) != VW_OK)
        return vwi_report(a->options.report, error, VW_SEVERITY_WARNING, "heightmap.unused", row->path, "%s",
                          idle.message + strlen(idle.path) + strlen(": "));
    if (*vwi_origin_of(a->definition, row).digest) return VW_OK;
    char *path = vwi_join_path(a->folder, row->name);
    if (!path) return VWI_OUT_OF_MEMORY(error);
    const vw_status status = a->host ? attach_from_host(*a, row, path, error) : attach(a, row, path, error);
    free(path);
    return status;
}

vw_status vw_definition_attach_files(vw_definition *definition, const char *folder, const vw_load_options *options,
                                     vw_error *error) {
    VWI_REQUIRE(definition);
    VWI_REQUIRE(folder);
    attaching a = {.definition = definition, .folder = folder};
    if (options) VWI_TRY(vwi_read_struct(&a.options, sizeof a.options, options, "options", error));
    return vwi_each_attachment(definition, attach_file, &a, error);
}

vw_status vw_definition_attach_from(vw_definition *definition, const vw_file_source *source,
                                    const vw_load_options *options, vw_error *error) {
    VWI_REQUIRE(definition);
    VWI_REQUIRE(source);
    vw_file_source host = {0};
    VWI_TRY(vwi_read_struct(&host, sizeof host, source, "source", error));
    if (!host.read) return VWI_FAIL(error, VW_ERROR_ARGUMENT, "source.read", "is NULL");
    attaching a = {.definition = definition, .host = &host, .folder = "."};
    if (options) VWI_TRY(vwi_read_struct(&a.options, sizeof a.options, options, "options", error));
    return vwi_each_attachment(definition, attach_file, &a, error);
}

static vw_status attach_if_named(void *context, const vwi_attachment_row *row, vw_error *error) {
    attaching *a = context;
    if (a->is_found || strcmp(row->name, a->name) != 0) return VW_OK;
    a->is_found = true;
    return attach(a, row, a->name, error);
}

vw_status vw_definition_attach_bytes(vw_definition *definition, const char *name, const void *bytes, size_t length,
                                     const vw_load_options *options, vw_error *error) {
    VWI_REQUIRE(definition);
    VWI_REQUIRE(name);
    VWI_REQUIRE(bytes);
    attaching a = {.definition = definition, .name = name, .bytes = bytes, .length = length};
    if (options) VWI_TRY(vwi_read_struct(&a.options, sizeof a.options, options, "options", error));
    VWI_TRY(vwi_each_attachment(definition, attach_if_named, &a, error));
    if (a.is_found) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_UNKNOWN, "name", "no `file` key, such as terrain.heightmap.file, is \"%.200s\"",
                    name);
}
