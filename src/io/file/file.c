/* An output is written under a temporary name in its own folder, synced, and then renamed, which is atomic. */
#include "io/file/file.h"

#include "base/text.h"
#include "io/file/path.h"
#include "io/file/system.h"
#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static vw_status refuse(const char *path, const char *action, int cause, vw_error *error) {
    if (cause == ENOMEM) return VWI_OUT_OF_MEMORY(error);
    vwi_describe(error, VW_ERROR_FILE, "", "cannot be %s: %s", action, strerror(cause));
    vwi_prefix_error(error, *path ? path : "the empty path");
    return VW_ERROR_FILE;
}

vw_status vwi_input_open(vwi_input *input, const char *path, vw_error *error) {
    *input = (vwi_input){.path = path};
    VWI_REQUIRE(path);
    const vwi_file_kind kind = vwi_file_kind_of(path, &input->size);
    if (kind == VWI_FILE_FOLDER) return refuse(path, "read", EISDIR, error);
    if (kind != VWI_FILE_REGULAR) input->size = -1;
    input->stream = vwi_open(path, "rb");
    return input->stream ? VW_OK : refuse(path, "read", errno, error);
}

void vwi_input_close(vwi_input *input) {
    if (input->stream) (void)fclose(input->stream);
    input->stream = NULL;
}

static vw_status read_all(vwi_input *input, size_t limit, char **bytes, size_t *length, vw_error *error) {
    enum { FIRST_GUESS = 1 << 16 };
    size_t capacity = input->size >= 0 ? (size_t)input->size + 1 : FIRST_GUESS;
    while (input->size <= (int64_t)limit && *length <= limit) {
        char *grown = realloc(*bytes, capacity);
        if (!grown) return VWI_OUT_OF_MEMORY(error);
        *bytes = grown;
        *length += fread(grown + *length, 1, capacity - *length, input->stream);
        if (ferror(input->stream)) return refuse(input->path, "read", errno, error);
        if (*length < capacity && *length <= limit) return VW_OK;
        capacity = capacity <= limit / 2 ? 2 * capacity : limit + 1;
    }
    vwi_describe(error, VW_ERROR_LIMIT, "", "is larger than the limit of %zu bytes", limit);
    vwi_prefix_error(error, input->path);
    return VW_ERROR_LIMIT;
}

vw_status vwi_read_file(const char *path, size_t limit, char **bytes, size_t *length, vw_error *error) {
    vwi_input input;
    *bytes = NULL;
    *length = 0;
    VWI_TRY(vwi_input_open(&input, path, error));
    const vw_status status = read_all(&input, limit, bytes, length, error);
    vwi_input_close(&input);
    if (status == VW_OK) return VW_OK;
    free(*bytes);
    *bytes = NULL;
    return status;
}

/* The temporary's name does not include the destination's, which may already be as long as a name can be. A failure
 * leaves no stream, and sets errno. */
static void open_temporary(vwi_output *output) {
    enum { NAME_ROOM = 64, ATTEMPTS = 10000 };
    const size_t folder = (size_t)(vwi_base_name(output->path) - output->path);
    char *name = malloc(folder + NAME_ROOM);
    if (!name) {
        errno = ENOMEM;
        return;
    }
    memcpy(name, output->path, folder);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        name[folder] = '\0';
        vwi_append(name + folder, NAME_ROOM, ".voxworld-%lu-%d.part", vwi_process_id(), attempt);
        output->stream = vwi_create_like(name, output->path);
        if (output->stream) {
            output->temporary = name;
            return;
        }
        if (errno != EEXIST) break;
    }
    const int cause = errno;
    free(name);
    errno = cause;
}

vw_status vwi_output_open(vwi_output *output, const char *path, vw_error *error) {
    *output = (vwi_output){0};
    VWI_REQUIRE(path);
    const vwi_file_kind kind = vwi_file_kind_of(path, NULL);
    if (kind == VWI_FILE_FOLDER || !*path) return refuse(path, "written", *path ? EISDIR : ENOENT, error);
    output->path = vwi_resolve_links(path);
    if (!output->path) return VWI_OUT_OF_MEMORY(error);
    if (kind == VWI_FILE_OTHER)
        output->stream = vwi_open(path, "wb");
    else
        open_temporary(output);
    if (output->stream) return VW_OK;
    const int cause = errno;
    vwi_output_close(output);
    return refuse(path, "written", cause, error);
}

static void note_failure(vwi_output *output, bool has_worked) {
    if (!has_worked && !output->failure) output->failure = errno ? errno : EIO;
}

void vwi_output_write(vwi_output *output, const void *bytes, size_t count) {
    if (!output->failure) note_failure(output, fwrite(bytes, 1, count, output->stream) == count);
}

void vwi_output_write_at(vwi_output *output, uint64_t offset, const void *bytes, size_t count) {
    note_failure(output, vwi_seek(output->stream, offset));
    vwi_output_write(output, bytes, count);
}

vw_status vwi_output_check(const vwi_output *output, vw_error *error) {
    return output->failure ? refuse(output->path, "written", output->failure, error) : VW_OK;
}

vw_status vwi_output_commit(vwi_output *output, vw_error *error) {
    assert(output->stream);
    note_failure(output, fflush(output->stream) == 0);
    if (output->temporary && !output->failure) note_failure(output, vwi_sync(output->stream));
    note_failure(output, fclose(output->stream) == 0);
    output->stream = NULL;
    if (output->temporary && !output->failure) note_failure(output, vwi_replace(output->temporary, output->path));
    const vw_status status = vwi_output_check(output, error);
    if (status == VW_OK) {
        free(output->temporary);
        output->temporary = NULL;
    }
    vwi_output_close(output);
    return status;
}

void vwi_output_close(vwi_output *output) {
    if (output->stream) (void)fclose(output->stream);
    if (output->temporary) vwi_delete(output->temporary);
    free(output->temporary);
    free(output->path);
    *output = (vwi_output){0};
}

vw_status vwi_refuse_extension(const char *path, const char *allowed, vw_error *error) {
    vwi_describe(error, VW_ERROR_FORMAT, "", "cannot be written: its name must end in %s", allowed);
    vwi_prefix_error(error, path);
    return VW_ERROR_FORMAT;
}

static bool names_other_format(const char *path, const char *extension) {
    static const char well_known[] =
        ".json .png .pgm .ppm .raw .r8 .r16 .r32 .hgt .tif .tiff .exr .hdr .asc .jpg .jpeg "
        ".bmp .gif .tga .webp .dds .psd .xcf .svg .pdf .vox .obj .glb .gltf .zip .gz";
    return vwi_has_extension(path, well_known) && !vwi_has_extension(path, extension);
}

vw_status vwi_check_format_name(const char *path, const char *extension, vw_error *error) {
    VWI_REQUIRE(path);
    if (names_other_format(path, extension)) return vwi_refuse_extension(path, extension, error);
    char *target = vwi_resolve_links(path);
    if (!target) return VWI_OUT_OF_MEMORY(error);
    vw_status status = VW_OK;
    if (names_other_format(target, extension)) {
        status = VWI_FAIL(error, VW_ERROR_FORMAT, "", "cannot be written: it is a link to %s, a file of another format",
                          vwi_base_name(target));
        vwi_prefix_error(error, path);
    }
    free(target);
    return status;
}

vw_status vwi_check_png_name(const char *path, vw_error *error) {
    VWI_REQUIRE(path);
    if (!*vwi_extension(path) || vwi_has_extension(path, ".png")) return vwi_check_format_name(path, ".png", error);
    return vwi_refuse_extension(path, ".png", error);
}
