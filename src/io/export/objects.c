/* Trees and plants stand on the bilinear surface through the exported heights. The parts of a structure must fit each
 * other, so they keep their own heights, less the half block by which leveled ground lies below the top of its block.
 */
#include "io/export/objects.h"

#include "base/attempt.h"
#include "base/text.h"
#include "base/turns.h"
#include "overhead/overhead.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <voxworld/flora.h>
#include <voxworld/heightmap.h>
#include <voxworld/trees.h>

enum { POSES = 8, MIRRORED = 4, QUARTERS = 4, MOST_MODELS = 16, PATH_ROOM = 2 * VW_NAME_CAPACITY };

typedef struct list {
    void *items;
    size_t count;
} list;

/* What is found on a plot, and what placing it takes. */
typedef struct harvest {
    const vwi_plot *plot;
    vw_box box;
    list found;
    list structures;
    float *heights; /* of the plot's ground, once they are needed */
    int32_t *water; /* the level in each of its blocks, likewise */
} harvest;

typedef vw_status lister(const harvest *h, void *items, size_t *count, vw_error *error);

/* Describes found item `index`, or leaves the kind NULL if it belongs to another plot. */
typedef vw_status describer(harvest *h, size_t index, vwi_object *object, vw_error *error);

static vw_status gather(const harvest *h, lister *find, size_t item_bytes, list *into, vw_error *error) {
    enum { GUESS = 1 << 14 };
    vw_status status = VW_ERROR_CAPACITY;
    for (into->count = GUESS; status == VW_ERROR_CAPACITY;) {
        free(into->items);
        into->items = malloc(into->count * item_bytes);
        if (!into->items) return VWI_OUT_OF_MEMORY(error);
        vw_error attempt;
        status = find(h, into->items, &into->count, &attempt);
        VWI_TRY(vwi_excuse(VW_ERROR_CAPACITY, status, &attempt, error));
    }
    return VW_OK;
}

static vw_status reap(const vwi_plot *plot, lister *find, size_t item_bytes, describer *describe, vw_error *error) {
    const vw_area *a = &plot->blocks;
    harvest h = {plot, .box = {a->x, -VW_COORDINATE_LIMIT, a->z, a->width, 3, a->depth, 1, VW_COORDINATE_LIMIT}};
    vw_status status = gather(&h, find, item_bytes, &h.found, error);
    for (size_t i = 0; status == VW_OK && i < h.found.count; i++) {
        vwi_object object = {.model = "", .scale = 1};
        status = describe(&h, i, &object, error);
        if (status == VW_OK && object.kind) status = plot->sink(plot->context, &object, error);
    }
    free(h.found.items);
    free(h.structures.items);
    free(h.heights);
    free(h.water);
    return status;
}

static bool is_on_plot(const harvest *h, vw_point3 foot) {
    const vw_area *a = &h->plot->blocks;
    return foot.x >= a->x && foot.x < (double)a->x + a->width && foot.z >= a->z && foot.z < (double)a->z + a->depth;
}

/* The foot of what stands in the middle of a block. */
static vw_point3 foot_in(vw_cell3 block) { return (vw_point3){block.x + 0.5, block.y - 0.5, block.z + 0.5}; }

static double yaw_of(uint32_t clockwise_quarters) { return -(double)(clockwise_quarters % QUARTERS) / QUARTERS; }

/* Beside the void there is no smooth ground, and the foot stays where it is. */
static vw_status set_down(harvest *h, vw_point3 *foot, vw_error *error) {
    const vw_area *ground = &h->plot->ground;
    const size_t width = (size_t)ground->width;
    if (!h->heights) {
        vw_columns columns = {.size = sizeof columns, .capacity = width * (size_t)ground->depth};
        columns.height = h->heights = calloc(columns.capacity, sizeof *h->heights);
        if (!h->heights) return VWI_OUT_OF_MEMORY(error);
        VWI_TRY(vwi_sample_overhead(h->plot->world, ground, &columns, NULL, error));
    }
    const vw_heightmap map = {
        .size = sizeof map, .heights = h->heights, .width = ground->width, .depth = ground->depth};
    const vw_point2 place = {(foot->x - ground->x) / ground->step, (foot->z - ground->z) / ground->step};
    float height = 0;
    VWI_TRY(vw_heightmap_sample(&map, &place, 1, &height, 1, error));
    if (!vwi_is_void(height)) foot->y = height;
    return VW_OK;
}

/* The layers of a model that lie in the ground. */
static vw_status find_sink(const harvest *h, const char *model, double *sink, vw_error *error) {
    char path[PATH_ROOM] = "";
    vwi_append(path, sizeof path, "models.%s.sink", model);
    return vw_definition_get_number(vw_world_definition(h->plot->world), path, sink, error);
}

/* ---- Trees ---- */

static vw_status list_trees(const harvest *h, void *items, size_t *count, vw_error *error) {
    return vw_list_trees(h->plot->world, &h->box, items, *count, count, error);
}

static int compare_names(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

static vw_status describe_model_tree(const harvest *h, const vw_tree *tree, vwi_object *object, vw_error *error) {
    const char *models[MOST_MODELS];
    size_t count = 0;
    for (int n = 0; n < MOST_MODELS; n++) {
        char path[PATH_ROOM] = "";
        vwi_append(path, sizeof path, "trees.%s.models.%d", object->kind, n);
        if (vw_definition_get_text(vw_world_definition(h->plot->world), path, &models[count], NULL) != VW_OK) break;
        if (*models[count]) count++;
    }
    assert(tree->look / POSES < count);
    qsort((void *)models, count, sizeof *models, compare_names);
    double sink = 0;
    object->model = models[tree->look / POSES];
    VWI_TRY(find_sink(h, object->model, &sink, error));
    object->height = tree->height - sink;
    object->yaw = yaw_of(tree->look);
    object->is_mirrored = tree->look & MIRRORED;
    return VW_OK;
}

/* One that grew by its shape faces no way, so it takes its yaw from bits of its id that decide nothing else. */
static vw_status describe_grown_tree(const harvest *h, const vw_tree *tree, vwi_object *object, vw_error *error) {
    enum { YAW_SHIFT = 6, YAW_STEPS = 1024 };
    char path[PATH_ROOM] = "";
    double usual[2];
    vwi_append(path, sizeof path, "trees.%s.height", object->kind);
    VWI_TRY(vw_definition_get_numbers(vw_world_definition(h->plot->world), path, usual, 2, NULL, error));
    object->height = tree->height;
    object->scale = 2 * object->height / (usual[0] + usual[1]);
    object->yaw = (double)((tree->id >> YAW_SHIFT) % YAW_STEPS) / YAW_STEPS;
    return VW_OK;
}

static vw_status describe_tree(harvest *h, size_t index, vwi_object *object, vw_error *error) {
    const vw_tree *tree = (const vw_tree *)h->found.items + index;
    vw_tree_kind kind = {.size = sizeof kind};
    object->foot = foot_in(tree->root);
    if (!is_on_plot(h, object->foot)) return VW_OK;
    VWI_TRY(vw_tree_kind_describe(h->plot->world, tree->kind, &kind, error));
    object->id = tree->id;
    object->kind = kind.name;
    VWI_TRY((kind.shape == VW_TREE_MODEL ? describe_model_tree : describe_grown_tree)(h, tree, object, error));
    return set_down(h, &object->foot, error);
}

vw_status vwi_find_trees(const vwi_plot *plot, vw_error *error) {
    return reap(plot, list_trees, sizeof(vw_tree), describe_tree, error);
}

/* ---- Plants ---- */

static vw_status list_plants(const harvest *h, void *items, size_t *count, vw_error *error) {
    return vw_scatter_plants(h->plot->world, &h->plot->blocks, items, *count, count, error);
}

/* A lily lies on the water, whose smooth surface is at its level. */
static vw_status float_up(harvest *h, vw_cell3 root, vw_point3 *foot, vw_error *error) {
    const vw_area *a = &h->plot->blocks;
    if (!h->water) {
        vw_columns columns = {.size = sizeof columns, .capacity = (size_t)a->width * (size_t)a->depth};
        columns.water_level = h->water = calloc(columns.capacity, sizeof *h->water);
        if (!h->water) return VWI_OUT_OF_MEMORY(error);
        VWI_TRY(vw_sample_columns(h->plot->world, a, &columns, error));
    }
    const int32_t level = h->water[(root.z - a->z) * a->width + (root.x - a->x)];
    if (level == root.y - 1) foot->y = fmax(foot->y, level);
    return VW_OK;
}

static vw_status describe_plant(harvest *h, size_t index, vwi_object *object, vw_error *error) {
    const vw_plant *plant = (const vw_plant *)h->found.items + index;
    vw_species species = {.size = sizeof species};
    VWI_TRY(vw_species_describe(h->plot->world, plant->species, &species, error));
    object->id = plant->id;
    object->kind = species.name;
    object->foot = foot_in(plant->block);
    object->foot.x = (double)plant->block.x + plant->offset.x;
    object->foot.z = (double)plant->block.z + plant->offset.z;
    object->yaw = plant->yaw / VWI_TAU;
    object->scale = plant->scale;
    object->height = (double)species.extent.y * plant->scale;
    VWI_TRY(set_down(h, &object->foot, error));
    return float_up(h, plant->block, &object->foot, error);
}

vw_status vwi_find_plants(const vwi_plot *plot, vw_error *error) {
    return reap(plot, list_plants, sizeof(vw_plant), describe_plant, error);
}

/* ---- Structures ---- */

static vw_status list_structures(const harvest *h, void *items, size_t *count, vw_error *error) {
    return vw_list_structures(h->plot->world, &h->box, items, *count, count, error);
}

static vw_status list_pieces(const harvest *h, void *items, size_t *count, vw_error *error) {
    return vw_list_pieces(h->plot->world, &h->box, items, *count, count, error);
}

static vw_status name_structure(harvest *h, uint64_t id, const char **name, vw_error *error) {
    if (!h->structures.items) VWI_TRY(gather(h, list_structures, sizeof(vw_structure), &h->structures, error));
    const vw_structure *structure = h->structures.items;
    size_t at = 0;
    while (at < h->structures.count && structure[at].id != id) at++;
    assert(at < h->structures.count);
    vw_structure_kind kind = {.size = sizeof kind};
    VWI_TRY(vw_structure_kind_describe(h->plot->world, structure[at].kind, &kind, error));
    *name = kind.name;
    return VW_OK;
}

static vw_status describe_piece(harvest *h, size_t index, vwi_object *object, vw_error *error) {
    const vw_piece *piece = (const vw_piece *)h->found.items + index;
    const vw_point3 low = foot_in(piece->low);
    const vw_point3 high = foot_in(piece->high);
    double sink = 0;
    VWI_TRY(find_sink(h, piece->model, &sink, error));
    object->foot = (vw_point3){(low.x + high.x) / 2, low.y + sink, (low.z + high.z) / 2};
    if (!is_on_plot(h, object->foot)) return VW_OK;
    object->id = piece->id;
    object->model = piece->model;
    object->yaw = yaw_of(piece->turns);
    object->height = high.y + 1 - object->foot.y;
    object->is_mirrored = piece->is_mirrored;
    return name_structure(h, piece->structure, &object->kind, error);
}

vw_status vwi_find_pieces(const vwi_plot *plot, vw_error *error) {
    return reap(plot, list_pieces, sizeof(vw_piece), describe_piece, error);
}

static vw_status list_markers(const harvest *h, void *items, size_t *count, vw_error *error) {
    return vw_list_markers(h->plot->world, &h->box, items, *count, count, error);
}

static vw_status describe_marker(harvest *h, size_t index, vwi_object *object, vw_error *error) {
    const vw_marker *marker = (const vw_marker *)h->found.items + index;
    (void)error;
    object->id = marker->id;
    object->kind = marker->name;
    object->foot = foot_in(marker->block);
    object->yaw = yaw_of(marker->turns);
    return VW_OK;
}

vw_status vwi_find_markers(const vwi_plot *plot, vw_error *error) {
    return reap(plot, list_markers, sizeof(vw_marker), describe_marker, error);
}
