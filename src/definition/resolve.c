#include "definition/resolve.h"

#include "base/text.h"
#include <string.h>

typedef struct resolver {
    const vw_definition *definition;
    char path[sizeof((vw_error *)0)->path];
    vw_error *error;
} resolver;

static vw_status resolve_reference(resolver *r, vwi_node node, bool may_be_empty) {
    vwi_reference *reference = vwi_entry_of(node);
    reference->id = VWI_NO_ID;
    if (!*reference->name && may_be_empty) return VW_OK;
    vwi_node list;
    VWI_TRY(vwi_find(r->definition, node.row->list, &list, r->error));
    const size_t index = vwi_entry_index(list, reference->name), count = vwi_child_count(list);
    if (index < count) {
        reference->id = vwi_entry_of(vwi_child(list, index))->id;
        return VW_OK;
    }
    /* A name that nobody wrote need not exist where nothing uses it, such as the wood of a boulder. */
    if (node.row->absent && strcmp(reference->name, node.row->absent) == 0 &&
        vw_definition_check_effect(r->definition, r->path, NULL) != VW_OK)
        return VW_OK;
    if (!count && !r->definition->settings.materials.count)
        return VWI_FAIL(
            r->error, VW_ERROR_UNKNOWN, r->path,
            "\"%s\" is not among the %s; there are none. To start from a preset, write \"extends\": \"overworld-1\"",
            reference->name, node.row->list);
    vwi_suggestion suggestion = {.given = reference->name};
    for (size_t i = 0; i < count; i++) vwi_suggest(&suggestion, vwi_entry_of(vwi_child(list, i))->name);
    return VWI_FAIL(r->error, VW_ERROR_UNKNOWN, r->path, "\"%s\" is not among the %s; %s", reference->name,
                    node.row->list, vwi_suggestion_text(&suggestion));
}

/* The first of the list's first `count` entries with this id, or NULL. */
static const vwi_entry *entry_with_id(vwi_node list, size_t count, int32_t id) {
    for (size_t i = 0; i < count; i++)
        if (vwi_entry_of(vwi_child(list, i))->id == id) return vwi_entry_of(vwi_child(list, i));
    return NULL;
}

static vw_status check_ids(resolver *r, vwi_node list) {
    const size_t count = vwi_child_count(list);
    for (size_t i = 0; i < count; i++) {
        const vwi_entry *entry = vwi_entry_of(vwi_child(list, i)), *earlier = entry_with_id(list, i, entry->id);
        if (entry->id != VWI_NO_ID && !earlier) continue;
        int32_t unused = 0;
        while (entry_with_id(list, count, unused)) unused++;
        vwi_append(r->path, sizeof r->path, ".%s.id", entry->name);
        if (!earlier) return VWI_FAIL(r->error, VW_ERROR_INVALID, r->path, "must be set; %d is free", (int)unused);
        return VWI_FAIL(r->error, VW_ERROR_INVALID, r->path, "\"%s\" and \"%s\" both have the id %d; %d is free",
                        earlier->name, entry->name, (int)entry->id, (int)unused);
    }
    return VW_OK;
}

static vw_status check_shape(resolver *r, vwi_node node) {
    const size_t count = vwi_child_count(node);
    if (vwi_is_sequence(node.row) && (double)count < node.row->min)
        return VWI_FAIL(r->error, VW_ERROR_INVALID, r->path, "has %zu elements; it needs %.0f", count, node.row->min);
    if (node.row->flags & VW_PARAMETER_INTERVAL) {
        const double low = vwi_number_of(vwi_child(node, 0)), high = vwi_number_of(vwi_child(node, 1));
        if (low > high)
            return VWI_FAIL(r->error, VW_ERROR_RANGE, r->path, "its minimum %g is above its maximum %g", low, high);
    }
    for (size_t i = 1; i < count && node.row->flags & VW_PARAMETER_CURVE; i++) {
        const double least_gap = 1e-4; /* Closer knots would make slopes too steep for a float. */
        const double before = vwi_number_of(vwi_child(vwi_child(node, i - 1), 0));
        const double x = vwi_number_of(vwi_child(vwi_child(node, i), 0));
        if (x - before < least_gap)
            return VWI_FAIL(r->error, VW_ERROR_INVALID, r->path,
                            "knot %zu has x = %g after %g; x must rise by at least %g", i, x, before, least_gap);
    }
    const bool has_ids = node.row->type == VW_TYPE_LIST && strcmp(node.row->children->children[1].key, "id") == 0;
    return has_ids ? check_ids(r, node) : VW_OK;
}

static vw_status resolve(resolver *r, vwi_node node, bool may_be_empty) {
    if (node.row->type == VW_TYPE_REFERENCE) return resolve_reference(r, node, may_be_empty);
    VWI_TRY(check_shape(r, node));
    const size_t length = strlen(r->path);
    for (size_t i = 0, count = vwi_child_count(node); i < count; i++) {
        const vwi_node child = vwi_child(node, i);
        if (!child.row->children && !child.row->list) continue;
        char buffer[VW_NAME_CAPACITY];
        vwi_append(r->path, sizeof r->path, "%s%s", length ? "." : "", vwi_child_key(node, i, buffer));
        VWI_TRY(resolve(r, child, node.row->type != VW_TYPE_ARRAY || node.row->flags & VW_PARAMETER_NARROWS));
        r->path[length] = '\0';
    }
    return VW_OK;
}

vw_status vwi_resolve(vw_definition *definition, vw_error *error) {
    resolver r = {.definition = definition, .error = error};
    return resolve(&r, vwi_root(definition), true);
}
