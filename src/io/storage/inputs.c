/* Checks of an output, before it is written. Files are compared by their identity on the disk, and never by name. */
#include "io/definition/attachments.h"
#include "io/file/system.h"
#include "io/image/grid_writer.h"
#include "io/image/notes.h"
#include <stdlib.h>
#include <voxworld/heightmap_io.h>

static vw_status spare(const char *path, const char *input, vw_error *error) {
    if (!vwi_is_same_file(path, input)) return VW_OK;
    vwi_describe(error, VW_ERROR_FILE, "", "cannot be written: that would replace the input %s. Choose another name",
                 input);
    vwi_prefix_error(error, path);
    return VW_ERROR_FILE;
}

typedef struct output {
    const char *path;
    const vw_definition *definition;
} output;

static vw_status spare_attached(void *context, const vwi_attachment_row *row, vw_error *error) {
    const char *path = ((const output *)context)->path;
    const char *source = vwi_origin_of(((const output *)context)->definition, row).source;
    if (!*source) return VW_OK;
    VWI_TRY(spare(path, source, error));
    if (row->kind == VW_PARAMETER_MODEL) return VW_OK;
    char *notes = vwi_notes_path(source);
    const vw_status status = notes ? spare(path, notes, error) : VWI_OUT_OF_MEMORY(error);
    free(notes);
    return status;
}

vw_status vw_check_output(const char *path, const char *input, const vw_definition *definition, vw_error *error) {
    VWI_REQUIRE(path);
    if (input) VWI_TRY(spare(path, input, error));
    return definition ? vwi_each_attachment(definition, spare_attached, &(output){path, definition}, error) : VW_OK;
}

vw_status vw_check_writable(const char *path, uint32_t kind, vw_error *error) {
    VWI_REQUIRE(path);
    VWI_TRY(vwi_check_range("kind", kind, VW_OUTPUT_ANY, VW_OUTPUT_HEIGHTS, error));
    if (kind == VW_OUTPUT_JSON) VWI_TRY(vwi_check_format_name(path, ".json", error));
    if (kind == VW_OUTPUT_PNG) VWI_TRY(vwi_check_png_name(path, error));
    if (kind == VW_OUTPUT_HEIGHTS)
        VWI_TRY(vwi_check_grid_file(&(vwi_grid_file){.path = path, .width = 1, .depth = 1}, error));
    /* Opening a pipe would wait for its reader, and closing it would end that. */
    if (vwi_file_kind_of(path, NULL) == VWI_FILE_OTHER) return VW_OK;
    vwi_output trial;
    VWI_TRY(vwi_output_open(&trial, path, error));
    vwi_output_close(&trial);
    return VW_OK;
}
