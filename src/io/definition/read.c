/* JSON to a definition. Keys are applied in the order of the parameter tree, so their own order means nothing. */
#include "base/hash.h"
#include "io/definition/write.h"
#include "io/json/parse.h"
#include <math.h>
#include <stdlib.h>

typedef struct reader {
    vw_definition *definition;
    vw_error *error;
    json_t *changed; /* the paths of the values that a hand-written file has changed; NULL for a saved one */
} reader;

static const char *const no_keys[] = {NULL};
static const char *const file_keys[] = {"$schema", "format_version", "extends", "seed", NULL};
static const char *const entry_keys[] = {"like", "before", "remove", NULL};

/* Every saved file has had all of these, and no preset to extend. */
static const char *const saved_keys[] = {"format_version", "seed",  "materials", "biomes", "climate", "terrain",
                                         "surface",        "caves", "deposits",  "forest", "trees",   "flora",
                                         "species",        "wind",  "sky",       "water",  NULL};

static vw_status refuse_kind(const reader *r, const char *path, const char *wanted, const json_t *value) {
    return VWI_FAIL(r->error, VW_ERROR_TYPE, path, "must be %s, not %s", wanted, vwi_json_kind(value));
}

static vw_status read_value(const reader *r, const vwi_cursor *at, const json_t *value);

static vw_status check_key(const reader *r, const vwi_cursor *at, const char *key, const char *const *extra_keys) {
    char known[VW_NAME_CAPACITY], nearest[VW_NAME_CAPACITY] = "";
    for (const char *const *extra = extra_keys; *extra; extra++)
        if (strcmp(*extra, key) == 0) return VW_OK;
    for (size_t i = 0; i < at->parameter.count; i++) {
        VWI_TRY(vw_definition_child(r->definition, at->path, i, known, sizeof known, r->error));
        if (strcmp(known, key) == 0) return VW_OK;
    }
    vwi_suggestion suggestion = {.given = key};
    for (size_t i = 0; i < at->parameter.count; i++) {
        VWI_TRY(vw_definition_child(r->definition, at->path, i, known, sizeof known, r->error));
        vwi_suggest(&suggestion, known);
        if (suggestion.nearest == known) suggestion.nearest = memcpy(nearest, known, sizeof known);
    }
    for (const char *const *extra = extra_keys; *extra; extra++) vwi_suggest(&suggestion, *extra);
    vwi_cursor child;
    vwi_cursor_name(at, key, &child);
    return VWI_FAIL(r->error, VW_ERROR_UNKNOWN, child.path, "unknown key \"%.64s\"; %s", key,
                    vwi_suggestion_text(&suggestion));
}

static vw_status check_keys(const reader *r, const vwi_cursor *at, const json_t *object,
                            const char *const *extra_keys) {
    for (void *item = json_object_iter((json_t *)object); item; item = json_object_iter_next((json_t *)object, item))
        VWI_TRY(check_key(r, at, json_object_iter_key(item), extra_keys));
    return VW_OK;
}

static void add_to_hash(void *hash, const char *bytes, size_t count) {
    *(uint64_t *)hash = vwi_hash_bytes(*(uint64_t *)hash, bytes, count);
}

static vw_status hash_value(const reader *r, vwi_cursor at, uint64_t *hash) {
    *hash = 0;
    VWI_TRY(vwi_cursor_describe(r->definition, &at, r->error));
    return vwi_write_parameter(&(vwi_json_writer){.sink = add_to_hash, .user = hash}, r->definition, &at, r->error);
}

static vw_status read_member(const reader *r, const vwi_cursor *at, const json_t *value) {
    if (!r->changed || at->parameter.type == VW_TYPE_RECORD || at->parameter.type == VW_TYPE_LIST)
        return read_value(r, at, value);
    uint64_t before = 0, after = 0;
    VWI_TRY(hash_value(r, *at, &before));
    VWI_TRY(read_value(r, at, value));
    VWI_TRY(hash_value(r, *at, &after));
    if (after == before || json_array_append_new(r->changed, json_string(at->path)) == 0) return VW_OK;
    return VWI_OUT_OF_MEMORY(r->error);
}

static vw_status read_record(const reader *r, const vwi_cursor *at, const json_t *value,
                             const char *const *extra_keys) {
    if (!json_is_object(value)) return refuse_kind(r, at->path, "an object", value);
    VWI_TRY(check_keys(r, at, value, extra_keys));
    /* What is switched off in so many words keeps its values for later. */
    const reader inner = {r->definition, r->error,
                          json_is_false(json_object_get(value, "enabled")) ? NULL : r->changed};
    for (size_t i = 0; i < at->parameter.count; i++) {
        vwi_cursor child;
        VWI_TRY(vwi_cursor_child(r->definition, at, i, &child, r->error));
        const json_t *given = json_object_get(value, child.key);
        if (given) VWI_TRY(read_member(&inner, &child, given));
    }
    return VW_OK;
}

static vw_status check_length(const reader *r, const vwi_cursor *at, const json_t *value) {
    const vw_parameter *p = &at->parameter;
    if (!json_is_array(value)) {
        if (p->flags & VW_PARAMETER_COLOR) return refuse_kind(r, at->path, "\"#rrggbb\" or an array", value);
        if (p->flags & VW_PARAMETER_INTERVAL) return refuse_kind(r, at->path, "an array, [least, greatest]", value);
        return refuse_kind(r, at->path, "an array", value);
    }
    const double length = (double)json_array_size(value);
    if (length >= p->min && length <= p->max) return VW_OK;
    if (p->min == p->max)
        return VWI_FAIL(r->error, VW_ERROR_RANGE, at->path, "has %.0f elements; it must have %.0f", length, p->max);
    return VWI_FAIL(r->error, VW_ERROR_RANGE, at->path, "has %.0f elements; it must have %.0f to %.0f", length, p->min,
                    p->max);
}

static vw_status read_tuple(const reader *r, const vwi_cursor *at, const json_t *value) {
    enum { LONGEST_TUPLE = 16 };
    double numbers[LONGEST_TUPLE];
    VWI_TRY(check_length(r, at, value));
    size_t count = 0;
    for (; count < json_array_size(value) && count < LONGEST_TUPLE; count++) {
        const json_t *element = json_array_get(value, count);
        if (!json_is_number(element))
            return VWI_FAIL(r->error, VW_ERROR_TYPE, at->path, "element %zu must be a number, not %s", count,
                            vwi_json_kind(element));
        numbers[count] = json_number_value(element);
    }
    return vw_definition_set_numbers(r->definition, at->path, numbers, count, r->error);
}

static void name_element(const vwi_cursor *array, size_t index, vwi_cursor *element) {
    char key[VW_NAME_CAPACITY] = "";
    vwi_append(key, sizeof key, "%zu", index);
    vwi_cursor_name(array, key, element);
}

static vw_status read_array(const reader *r, const vwi_cursor *at, const json_t *value) {
    vwi_cursor element;
    VWI_TRY(check_length(r, at, value));
    for (size_t i = at->parameter.count; i-- > 0;) {
        name_element(at, i, &element);
        VWI_TRY(vw_definition_remove(r->definition, element.path, r->error));
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        name_element(at, i, &element);
        VWI_TRY(vw_definition_insert(r->definition, element.path, NULL, NULL, r->error));
        VWI_TRY(vwi_cursor_describe(r->definition, &element, r->error));
        VWI_TRY(read_value(r, &element, json_array_get(value, i)));
    }
    return VW_OK;
}

/* NULL if the key is absent. */
static vw_status optional_text(const reader *r, const vwi_cursor *at, const json_t *object, const char *key,
                               const char **text) {
    const json_t *value = json_object_get(object, key);
    *text = json_string_value(value);
    if (!value || *text) return VW_OK;
    vwi_cursor child;
    vwi_cursor_name(at, key, &child);
    return refuse_kind(r, child.path, "a string", value);
}

static vw_status name_entry(const reader *r, const vwi_cursor *list, const json_t *entries, size_t index,
                            vwi_cursor *entry) {
    const json_t *value = json_array_get(entries, index);
    const char *name = NULL;
    name_element(list, index, entry);
    if (!json_is_object(value)) return refuse_kind(r, entry->path, "an object", value);
    VWI_TRY(optional_text(r, entry, value, "name", &name));
    if (!name) return VWI_FAIL(r->error, VW_ERROR_INVALID, entry->path, "needs a \"name\"");
    if (strchr(name, '.') || strlen(name) >= VW_NAME_CAPACITY)
        return VWI_FAIL(r->error, VW_ERROR_RANGE, entry->path,
                        "\"%.80s\" cannot be a name: a name has no dot, and at most %d bytes", name,
                        VW_NAME_CAPACITY - 1);
    vwi_cursor_name(list, name, entry);
    for (size_t i = 0; i < index; i++)
        if (json_equal(json_object_get(json_array_get(entries, i), "name"), json_object_get(value, "name")))
            return VWI_FAIL(r->error, VW_ERROR_INVALID, entry->path, "is listed twice");
    return VW_OK;
}

/* `default_before` is where a new entry goes if it does not say. */
static vw_status read_entry(const reader *r, vwi_cursor *entry, const json_t *value, const char *default_before) {
    const char *like = NULL, *before = NULL;
    const json_t *remove = json_object_get(value, "remove");
    VWI_TRY(optional_text(r, entry, value, "like", &like));
    VWI_TRY(optional_text(r, entry, value, "before", &before));
    if (remove && !json_is_boolean(remove))
        return VWI_FAIL(r->error, VW_ERROR_TYPE, entry->path, "\"remove\" must be true or false");
    if (json_is_true(remove) && json_object_size(value) > (json_object_get(value, "note") ? 3U : 2U))
        return VWI_FAIL(r->error, VW_ERROR_INVALID, entry->path,
                        "is removed, so it takes only \"name\" and \"remove\"");
    if (json_is_true(remove)) return vw_definition_remove(r->definition, entry->path, r->error);
    if (like || vwi_cursor_describe(r->definition, entry, NULL) != VW_OK)
        VWI_TRY(vw_definition_insert(r->definition, entry->path, before ? before : default_before, like, r->error));
    else if (before)
        VWI_TRY(vw_definition_move(r->definition, entry->path, before, r->error));
    VWI_TRY(vwi_cursor_describe(r->definition, entry, r->error));
    return read_record(r, entry, value, entry_keys);
}

/* Behind a preset's last biome, which covers everything, a new one could never appear. So in an ordered list new
 * entries go ahead of the first of the preset's that remains. */
static const char *first_remaining(const reader *r, const vwi_cursor *list, const json_t *inherited) {
    for (size_t i = 0; i < json_array_size(inherited); i++) {
        const char *name = json_string_value(json_array_get(inherited, i));
        vwi_cursor entry;
        vwi_cursor_name(list, name, &entry);
        if (vwi_cursor_describe(r->definition, &entry, NULL) == VW_OK) return name;
    }
    return NULL;
}

static vw_status merge_entries(const reader *r, const vwi_cursor *at, const json_t *value, json_t *inherited) {
    vwi_cursor entry;
    for (size_t i = 0; i < at->parameter.count && at->parameter.flags & VW_PARAMETER_ORDERED; i++) {
        VWI_TRY(vwi_cursor_child(r->definition, at, i, &entry, r->error));
        if (json_array_append_new(inherited, json_string(entry.key)) != 0) return VWI_OUT_OF_MEMORY(r->error);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        VWI_TRY(name_entry(r, at, value, i, &entry));
        VWI_TRY(read_entry(r, &entry, json_array_get(value, i), first_remaining(r, at, inherited)));
    }
    return VW_OK;
}

static vw_status read_list(const reader *r, const vwi_cursor *at, const json_t *value) {
    if (!json_is_array(value)) return refuse_kind(r, at->path, "an array of objects that each have a \"name\"", value);
    json_t *inherited = json_array();
    const vw_status status = inherited ? merge_entries(r, at, value, inherited) : VWI_OUT_OF_MEMORY(r->error);
    json_decref(inherited);
    return status;
}

static vw_status read_lines(const reader *r, const vwi_cursor *at, const json_t *lines) {
    size_t length = 0;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        if (!json_is_string(line))
            return VWI_FAIL(r->error, VW_ERROR_TYPE, at->path, "line %zu must be a string, not %s", i + 1,
                            vwi_json_kind(line));
        length += json_string_length(line) + 1;
    }
    char *text = calloc(length + 1, 1), *end = text;
    if (!text) return VWI_OUT_OF_MEMORY(r->error);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        if (i) *end++ = '\n';
        memcpy(end, json_string_value(line), json_string_length(line));
        end += json_string_length(line);
    }
    const vw_status status = vw_definition_set_text(r->definition, at->path, text, r->error);
    free(text);
    return status;
}

/* A saved file has every key, so there only a value of its own counts as given. */
static bool repeats_default(const reader *r, const vwi_cursor *at, const json_t *value) {
    const char *text = "";
    double number = 0;
    if (r->changed || at->parameter.flags & VW_PARAMETER_REQUIRED) return false;
    if (json_is_number(value))
        return vw_definition_get_number(r->definition, at->path, &number, NULL) == VW_OK &&
               number == json_number_value(value);
    return vw_definition_get_text(r->definition, at->path, &text, NULL) == VW_OK &&
           strcmp(text, json_string_value(value)) == 0;
}

static vw_status read_value(const reader *r, const vwi_cursor *at, const json_t *value) {
    if (at->parameter.flags & VW_PARAMETER_LINES && json_is_array(value)) return read_lines(r, at, value);
    if (at->parameter.flags & VW_PARAMETER_FORMULA && json_is_number(value)) {
        char text[VW_NAME_CAPACITY] = "";
        vwi_json_number(&(vwi_json_writer){.text = text, .capacity = sizeof text - 1}, json_number_value(value));
        return vw_definition_set_text(r->definition, at->path, text, r->error);
    }
    if (at->parameter.flags & VW_PARAMETER_COLOR && json_is_string(value))
        return vw_definition_set_text(r->definition, at->path, json_string_value(value), r->error);
    switch (at->parameter.type) {
    case VW_TYPE_RECORD: return read_record(r, at, value, no_keys);
    case VW_TYPE_LIST: return read_list(r, at, value);
    case VW_TYPE_ARRAY: return read_array(r, at, value);
    case VW_TYPE_TUPLE: return read_tuple(r, at, value);
    case VW_TYPE_FLAG:
        if (!json_is_boolean(value)) return refuse_kind(r, at->path, "true or false", value);
        return vw_definition_set_number(r->definition, at->path, json_is_true(value), r->error);
    case VW_TYPE_NUMBER:
    case VW_TYPE_INTEGER:
        if (!json_is_number(value))
            return VWI_FAIL(r->error, VW_ERROR_TYPE, at->path, "must be a number from %.12g to %.12g, not %s",
                            at->parameter.min, at->parameter.max, vwi_json_kind(value));
        if (repeats_default(r, at, value)) return VW_OK;
        return vw_definition_set_number(r->definition, at->path, json_number_value(value), r->error);
    default:
        if (!json_is_string(value)) return refuse_kind(r, at->path, "a string", value);
        if (repeats_default(r, at, value)) return VW_OK;
        return vw_definition_set_text(r->definition, at->path, json_string_value(value), r->error);
    }
}

static bool is_whole(const json_t *value) {
    const double number = json_number_value(value);
    return json_is_number(value) && fabs(number) <= 0x1p53 && number == floor(number);
}

static vw_status check_version(const reader *r, const json_t *version) {
    if (!version) return VW_OK;
    if (json_is_number(version) && json_number_value(version) > VW_DEFINITION_FORMAT)
        return VWI_FAIL(r->error, VW_ERROR_VERSION, "format_version",
                        "is %.12g, newer than this release reads (%d); upgrade libvoxworld", json_number_value(version),
                        VW_DEFINITION_FORMAT);
    if (is_whole(version) && json_number_value(version) >= 1) return VW_OK;
    return VWI_FAIL(r->error, VW_ERROR_RANGE, "format_version", "must be a whole number from 1 to %d",
                    VW_DEFINITION_FORMAT);
}

static vw_status read_seed(const reader *r, const json_t *seed) {
    if (json_is_string(seed))
        vw_definition_set_seed(r->definition, vw_seed_from_text(json_string_value(seed)));
    else if (json_is_integer(seed))
        vw_definition_set_seed(r->definition, (uint64_t)json_integer_value(seed));
    else if (is_whole(seed))
        vw_definition_set_seed(r->definition, (uint64_t)(int64_t)json_number_value(seed));
    else if (seed)
        return VWI_FAIL(r->error, VW_ERROR_TYPE, "seed",
                        "must be an integer or a string; write a large one as a string");
    return VW_OK;
}

static bool was_saved(const json_t *root) {
    for (const char *const *key = saved_keys; *key; key++)
        if (!json_object_get(root, *key)) return false;
    return !json_object_get(root, "extends");
}

static vw_status check_effects(const reader *r) {
    for (size_t i = 0; i < json_array_size(r->changed); i++)
        VWI_TRY(vw_definition_check_effect(r->definition, json_string_value(json_array_get(r->changed, i)), r->error));
    return VW_OK;
}

static vw_status read_root(reader *r, const json_t *root, const vw_load_options *options) {
    vwi_cursor at = {.path = ""};
    const char *preset = NULL;
    if (!json_is_object(root))
        return VWI_FAIL(r->error, VW_ERROR_FORMAT, "", "a definition is a JSON object, not %s", vwi_json_kind(root));
    VWI_TRY(check_version(r, json_object_get(root, "format_version")));
    VWI_TRY(optional_text(r, &at, root, "extends", &preset));
    const vw_status status = vw_definition_create(preset, options->allocator, &r->definition, r->error);
    if (status == VW_ERROR_UNKNOWN) return VWI_FAIL(r->error, VW_ERROR_UNKNOWN, "extends", "%s", r->error->message);
    VWI_TRY(status);
    VWI_TRY(read_seed(r, json_object_get(root, "seed")));
    VWI_TRY(vwi_cursor_describe(r->definition, &at, r->error));
    if (!was_saved(root)) {
        r->changed = json_array();
        if (!r->changed) return VWI_OUT_OF_MEMORY(r->error);
    }
    VWI_TRY(read_record(r, &at, root, file_keys));
    return check_effects(r);
}

vw_status vw_definition_parse(const char *json, size_t length, const vw_load_options *options,
                              vw_definition **definition, vw_error *error) {
    VWI_REQUIRE(definition);
    *definition = NULL;
    VWI_REQUIRE(json);
    vw_load_options given = {0};
    if (options) VWI_TRY(vwi_read_struct(&given, sizeof given, options, "options", error));
    if (length > VW_DEFINITION_SIZE_LIMIT)
        return VWI_FAIL(error, VW_ERROR_LIMIT, "", "is larger than the limit of %d bytes", VW_DEFINITION_SIZE_LIMIT);
    json_t *root = NULL;
    VWI_TRY(vwi_json_parse(json, length, &root, error));
    vw_error unwanted;
    reader r = {NULL, error ? error : &unwanted, NULL};
    const vw_status status = read_root(&r, root, &given);
    json_decref(root);
    json_decref(r.changed);
    if (status == VW_OK)
        *definition = r.definition;
    else
        vw_definition_destroy(r.definition);
    return status;
}
