#include "io/image/notes.h"

#include "base/text.h"
#include "io/file/json_file.h"
#include "io/file/path.h"
#include "io/file/system.h"
#include "io/json/parse.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 16 };

/* The image's path, with ".json" after it and without what lies from `cut` to its extension. */
static char *name_notes(const char *path, const char *cut) {
    const size_t capacity = strlen(path) + sizeof ".json";
    char *name = calloc(capacity, 1);
    if (name) vwi_append(name, capacity, "%.*s%s.json", (int)(cut - path), path, vwi_extension(path));
    return name;
}

/* Where "_x12" starts, if `axis` is 'x' and that ends at `end`; or NULL. */
static const char *before_index(const char *name, const char *end, char axis) {
    const char *digits = end;
    while (digits > name && vwi_is_digit(digits[-1])) digits--;
    return digits < end && digits - name >= 2 && digits[-2] == '_' && digits[-1] == axis ? digits - 2 : NULL;
}

static bool is_missing(const vw_file_source *host, const char *path) {
    size_t length = 0;
    return host ? !host->read(host->user, path, &length) : vwi_file_kind_of(path, NULL) == VWI_FILE_MISSING;
}

static char *find_notes(const vw_file_source *host, const char *path, bool *is_of_set) {
    const char *row = before_index(vwi_base_name(path), vwi_extension(path), 'y');
    const char *tile = row ? before_index(vwi_base_name(path), row, 'x') : NULL;
    char *own = name_notes(path, vwi_extension(path));
    *is_of_set = tile && own && is_missing(host, own);
    if (!*is_of_set) return own;
    free(own);
    return name_notes(path, tile);
}

char *vwi_notes_path(const char *image_path) {
    bool is_of_set = false;
    return find_notes(NULL, image_path, &is_of_set);
}

static bool is_side(double side) { return side >= 1 && side <= INT32_MAX && side == (int32_t)side; }

static bool is_one_of(const char *word, const char *const *words) {
    while (*words && strcmp(word, *words) != 0) words++;
    return *words != NULL;
}

static vw_status take_notes(json_t *root, bool is_of_set, vwi_image_notes *notes, vw_error *error) {
    static const char *const other_layers[] = {"weights", "normals", "biome",   "water", "slope",
                                               "flow",    "forest",  "formula", NULL};
    static const char *const rows[] = {"north", "south", NULL};
    if (!json_object_get(root, "files") || !json_object_get(root, "first_row")) return VW_OK;
    if (json_number_value(json_object_get(root, "format_version")) > 1)
        return VWI_FAIL(error, VW_ERROR_VERSION, "format_version", "needs a later libvoxworld");
    const char *layer = "";
    const char *files = "";
    const char *first_row = "";
    double width = 0;
    double depth = 0;
    json_error_t problem;
    if (json_unpack_ex(root, &problem, 0, "{ss ss ss s[FF] s?[FF]}", "layer", &layer, "files", &files, "first_row",
                       &first_row, "size", &width, &depth, "range", &notes->low, &notes->high) != 0)
        return VWI_FAIL(error, VW_ERROR_FORMAT, "", "has a damaged layer, size, first_row or range: %s", problem.text);
    if (is_one_of(layer, other_layers) || is_of_set != (strstr(files, "{x}") != NULL)) return VW_OK;
    if (strcmp(layer, "height") != 0 || !is_one_of(first_row, rows))
        return VWI_FAIL(error, VW_ERROR_UNKNOWN, "", "its layer must be height, and its first_row north or south");
    if (!is_side(width) || !is_side(depth) || notes->low > notes->high)
        return VWI_FAIL(error, VW_ERROR_RANGE, "", "its size must be whole and above 0, and its range must rise");
    notes->width = (int32_t)width;
    notes->depth = (int32_t)depth;
    notes->is_flipped = strcmp(first_row, "south") == 0;
    const json_t *sea_level = json_object_get(root, "sea_level");
    notes->step = json_number_value(json_object_get(root, "step"));
    notes->stretch = json_object_get(root, "stretch") ? json_number_value(json_object_get(root, "stretch")) : 1;
    notes->sea_level = json_is_number(sea_level) && !json_object_get(root, "sea") ? json_number_value(sea_level) : NAN;
    return VW_OK;
}

static vw_status parse_notes(const char *path, const char *bytes, size_t length, bool is_of_set, vwi_image_notes *notes,
                             vw_error *error) {
    json_t *root = NULL;
    vw_status status = vwi_json_parse(bytes, length, &root, error);
    if (status == VW_OK) status = take_notes(root, is_of_set, notes, error);
    json_decref(root);
    if (status != VW_OK) vwi_prefix_error(error, path);
    return status;
}

static vw_status read_notes_file(const vw_file_source *host, const char *path, bool is_of_set, vwi_image_notes *notes,
                                 vw_error *error) {
    size_t length = 0;
    if (host) {
        const char *lent = host->read(host->user, path, &length);
        return lent && length <= MOST_BYTES ? parse_notes(path, lent, length, is_of_set, notes, error) : VW_OK;
    }
    int64_t size = 0;
    if (vwi_file_kind_of(path, &size) != VWI_FILE_REGULAR || size > MOST_BYTES) return VW_OK;
    char *bytes = NULL;
    VWI_TRY(vwi_read_file(path, MOST_BYTES, &bytes, &length, error));
    const vw_status status = parse_notes(path, bytes, length, is_of_set, notes, error);
    free(bytes);
    return status;
}

vw_status vwi_read_notes(const vw_file_source *host, const char *image_path, vwi_image_notes *notes, vw_error *error) {
    bool is_of_set = false;
    *notes = (vwi_image_notes){0};
    char *path = find_notes(host, image_path, &is_of_set);
    const vw_status status = path ? read_notes_file(host, path, is_of_set, notes, error) : VWI_OUT_OF_MEMORY(error);
    free(path);
    if (vwi_has_extension(image_path, VWI_FLOAT_EXTENSIONS)) {
        notes->low = 0;
        notes->high = 0;
    }
    return status;
}

static void put_pair(vwi_json_writer *json, const char *key, double first, double second) {
    vwi_json_open_member(json, key, '[', true);
    vwi_json_number(json, first);
    vwi_json_number(json, second);
    vwi_json_close(json, ']');
}

typedef struct named_notes {
    const vwi_image_notes *notes;
    char name[1024];
} named_notes;

static vw_status write_json(vwi_json_writer *json, const void *context, vw_error *error) {
    const named_notes *c = context;
    (void)error;
    vwi_json_open(json, '{', false);
    vwi_json_put_number(json, "format_version", 1);
    vwi_json_put_text(json, "layer", "height");
    vwi_json_put_text(json, "files", c->name);
    put_pair(json, "size", c->notes->width, c->notes->depth);
    vwi_json_put_text(json, "first_row", c->notes->is_flipped ? "south" : "north");
    if (c->notes->low < c->notes->high) put_pair(json, "range", c->notes->low, c->notes->high);
    if (c->notes->step > 0) {
        vwi_json_put_number(json, "step", c->notes->step);
        if (c->notes->stretch != 1) vwi_json_put_number(json, "stretch", c->notes->stretch);
        if (!isnan(c->notes->sea_level)) vwi_json_put_number(json, "sea_level", c->notes->sea_level);
    }
    vwi_json_close(json, '}');
    return VW_OK;
}

static bool say_the_same(const vwi_image_notes *old, const vwi_image_notes *truth) {
    const bool has_same_sea = isnan(truth->sea_level) ? isnan(old->sea_level) : old->sea_level == truth->sea_level;
    const bool has_same_ground = old->step == truth->step && old->stretch == truth->stretch && has_same_sea;
    return old->width == truth->width && old->depth == truth->depth && old->is_flipped == truth->is_flipped &&
           old->low == truth->low && old->high == truth->high &&
           (has_same_ground || (truth->step == 0 && !truth->is_placed));
}

static vw_status replace_notes(const char *image_path, vwi_image_notes truth, vw_error *error) {
    named_notes c = {.notes = &truth};
    vwi_append(c.name, sizeof c.name, "%s", vwi_base_name(image_path));
    vwi_make_printable(c.name);
    char *path = name_notes(image_path, vwi_extension(image_path));
    const vw_status status = path ? vwi_json_to_file(write_json, &c, path, error) : VWI_OUT_OF_MEMORY(error);
    free(path);
    return status;
}

vw_status vwi_write_notes(const char *image_path, vwi_image_notes truth, vw_error *error) {
    vwi_image_notes old;
    if (vwi_read_notes(NULL, image_path, &old, NULL) == VW_OK && say_the_same(&old, &truth)) return VW_OK;
    return replace_notes(image_path, truth, error);
}

vw_status vwi_correct_notes(const char *image_path, vwi_image_notes truth, bool is_literal, vw_error *error) {
    vwi_image_notes old;
    /* Notes that cannot be read mislead nobody. */
    if (vwi_read_notes(NULL, image_path, &old, NULL) != VW_OK || !old.width) return VW_OK;
    if (!is_literal && truth.low == 0 && truth.high == UINT16_MAX) {
        truth.low = old.low;
        truth.high = old.high;
    }
    return say_the_same(&old, &truth) ? VW_OK : replace_notes(image_path, truth, error);
}
