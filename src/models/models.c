#include "models/models.h"

#include "base/sort.h"
#include "base/text.h"
#include "models/layers.h"
#include "models/legend.h"
#include <assert.h>

enum { LEGEND_LIMIT = 1024, JOINED_LIMIT = 64, UNSET = -1 };
#define AT_ROW(record, help) VWI_TUPLE(record, at, 3, 0, UNSET, VW_MODEL_SIDE_LIMIT - 1, "-1,-1,-1", help)

static const char *const facings[] = {"north", "east", "south", "west", "nearest", NULL};

static const vwi_row legend_rows[] = {
    VWI_TEXT(vwi_legend_line, from, NULL,
             "A character, a \"#rrggbb\" color, or a block's name, which may have * and [key=value] in it."),
    VWI_REFERENCE(vwi_legend_line, material, "materials", NULL, "What it becomes; empty leaves the world's block."),
    VWI_END(vwi_legend_line)};

static const vwi_row connector_rows[] = {
    AT_ROW(vwi_connector_settings, "The x, y and z of the cell in the doorway that the feet are in. It must be set."),
    VWI_CHOICE(vwi_connector_settings, facing, facings, "nearest", "The side of the model that it leads out of."),
    VWI_REFERENCES(vwi_connector_settings, models, "models", 0, JOINED_LIMIT, "The models that may be joined here."),
    VWI_REFERENCE(vwi_connector_settings, street, "streets", NULL, "The kind of street that starts here, if any."),
    VWI_TUPLE(vwi_connector_settings, opening, 2, 0, 0, 15, "0,0",
              "The width and height of a doorway that is cut through the wall when it is joined."),
    VWI_END(vwi_connector_settings)};

static const vwi_row marker_rows[] = {
    VWI_TEXT(vwi_marker_settings, name, NULL, "What the game is told, such as \"chest\". Markers may share one."),
    AT_ROW(vwi_marker_settings, "The x, y and z of its cell. It must be set."), VWI_END(vwi_marker_settings)};

const vwi_row vwi_model_rows[] = {
    VWI_NAME_ROW,
    VWI_LINES(vwi_model_settings, layers, 0,
              "Its cells as text. Rows run east and follow each other south, and an empty line starts the next layer "
              "up. A . leaves the world's block, and _ is air."),
    {VWI_FIELD(vwi_model_settings, file, VW_TYPE_TEXT, NULL,
               "In place of layers: a .vox, .mts, .schem or .nbt file, relative to the definition; or an attached "
               "name."),
     .flags = VW_PARAMETER_HOST | VW_PARAMETER_MODEL},
    {VWI_FIELD(vwi_model_settings, digest, VW_TYPE_TEXT, NULL,
               "The digest that the file's cells must have; empty accepts any. Saving records it."),
     .flags = VW_PARAMETER_HOST},
    VWI_RECORDS(vwi_model_settings, legend, vwi_legend_line, legend_rows, LEGEND_LIMIT, NULL,
                "The material of each character, color or name. The most specific element wins, and then the first."),
    VWI_FLAG(vwi_model_settings, nearest_color, "0",
             "Whether a color that the legend lacks becomes the solid or foliage that is nearest in color."),
    VWI_FLAG(vwi_model_settings, clears, "0", "Whether its empty cells are air, as the rooms of a .vox house must be."),
    VWI_INTEGER(vwi_model_settings, sink, 0, 255, "0", "How many of its lowest layers lie in the ground."),
    VWI_NUMBER(vwi_model_settings, weight, 0.001, 1000, "1",
               "How common it is, beside the other models that could be drawn."),
    VWI_INTEGER(vwi_model_settings, max_count, 0, 255, "0", "The most that one structure has of it; 0 for any number."),
    VWI_RECORDS(vwi_model_settings, connectors, vwi_connector_settings, connector_rows, VWI_CONNECTOR_LIMIT, NULL,
                "Where another piece or a street joins it."),
    VWI_RECORDS(vwi_model_settings, markers, vwi_marker_settings, marker_rows, VWI_MARKER_LIMIT, NULL,
                "Places that are listed for the game."),
    VWI_END(vwi_model_settings)};

/* The work on one model. */
typedef struct job {
    const vwi_model_sources *sources;
    const vwi_model_settings *settings;
    vwi_legend legend;
    vw_model *drawn; /* from its layers, if it has them */
    vw_model_info info;
    char owner[sizeof "models." + VW_NAME_CAPACITY], path[sizeof((vw_error *)0)->path];
} job;

static const char *path_of(job *j, const char *key) {
    j->path[0] = '\0';
    vwi_append(j->path, sizeof j->path, "%s.%s", j->owner, key);
    return j->path;
}

/* Destroy `drawn` afterwards, even after a failure. */
static vw_status open_job(job *j, const vwi_model_sources *sources, size_t index, vw_error *error) {
    const vwi_model_settings *settings = (const vwi_model_settings *)sources->models->items + index;
    *j = (job){.sources = sources,
               .settings = settings,
               .legend = {&settings->legend, sources->materials, settings->layers != NULL, settings->nearest_color},
               .info.size = sizeof j->info};
    vwi_append(j->owner, sizeof j->owner, "models.%s", settings->entry.name);
    if (!settings->layers == !*settings->file)
        return VWI_FAIL(error, VW_ERROR_INVALID, j->owner, "needs either \"layers\" or a \"file\", and has %s",
                        settings->layers ? "both" : "neither");
    VWI_TRY(vwi_check_legend(&j->legend, j->owner, error));
    if (settings->layers) {
        VWI_TRY(vwi_read_layers(settings->layers, sources->allocator, path_of(j, "layers"), &j->drawn, error));
        return vw_model_describe(j->drawn, &j->info, error);
    }
    const vw_model *attached = vwi_attached(sources->attachments, settings->file);
    if (!attached)
        return VWI_FAIL(error, VW_ERROR_UNKNOWN, path_of(j, "file"),
                        "no model is attached as \"%.200s\"; attach one under that name, or attach the definition's "
                        "files",
                        settings->file);
    VWI_TRY(vw_model_describe(attached, &j->info, error));
    if (!*settings->digest || strcmp(settings->digest, j->info.digest) == 0) return VW_OK;
    return VWI_FAIL(error, VW_ERROR_MISMATCH, path_of(j, "digest"),
                    "\"%.200s\" has changed: its digest is %s, not %s. Restore it, or remove the digest to accept a "
                    "different world",
                    settings->file, j->info.digest, settings->digest);
}

/* The names that have no material, with each block once whatever its properties. */
typedef struct unmapped {
    uint32_t next; /* among the model's names */
    char name[VW_MODEL_NAME_CAPACITY];
} unmapped;

static bool next_unmapped(const job *j, unmapped *found) {
    while (++found->next < j->info.name_count) {
        const char *name = j->info.names[found->next];
        const size_t length = 1 + strcspn(name + 1, "[");
        if (strlen(found->name) == length && memcmp(found->name, name, length) == 0) continue;
        if (vwi_look_up(&j->legend, name) != VWI_UNMAPPED) continue;
        memcpy(found->name, name, length);
        found->name[length] = '\0';
        /* "log2" comes between "log" and "log[axis=x]". */
        uint32_t bare = 1;
        while (bare < found->next && strcmp(j->info.names[bare], found->name) != 0) bare++;
        if (bare == found->next || vwi_look_up(&j->legend, found->name) != VWI_UNMAPPED) return true;
    }
    return false;
}

static vw_status refuse_unmapped(job *j, vw_error *error) {
    char listed[sizeof error->message - 200] = ""; /* leaves room for the path and the rest of the message */
    size_t unlisted = 0;
    for (unmapped found = {0}; next_unmapped(j, &found);) {
        if (unlisted || strlen(listed) + strlen(found.name) + sizeof ", \"\"" > sizeof listed)
            unlisted++;
        else
            vwi_append(listed, sizeof listed, "%s\"%s\"", *listed ? ", " : "", found.name);
    }
    if (!*listed) return VW_OK;
    if (!unlisted) return VWI_FAIL(error, VW_ERROR_UNKNOWN, path_of(j, "legend"), "has no material for %s", listed);
    return VWI_FAIL(error, VW_ERROR_UNKNOWN, path_of(j, "legend"),
                    "has no material for %s and %zu more; `voxworld model` lists all that a file has", listed,
                    unlisted);
}

/* Returns whether the material can be mirrored. */
static bool pose_material(const vwi_materials *materials, int32_t id, uint16_t posed[VWI_POSES]) {
    const vwi_material_settings *material = vwi_material(materials, id);
    posed[0] = (uint16_t)id;
    posed[VWI_MIRRORED] = vwi_mirrored(material);
    for (int32_t pose = 0; pose < VWI_POSES; pose++)
        if (pose % VWI_FACINGS) posed[pose] = vwi_turned(vwi_material(materials, posed[pose - 1]));
    return material->mirrored.id != VWI_NO_ID || posed[2] == id;
}

static vw_status map_cells(job *j, vwi_model *model, const vwi_materials *materials, vwi_arena *arena,
                           vw_error *error) {
    const vw_cell3 size = j->info.extent;
    const size_t volume = (size_t)size.x * (size_t)size.y * (size_t)size.z, cleared = j->info.name_count;
    uint16_t(*posed)[VWI_POSES] = vwi_keep(arena, (cleared + 1) * sizeof *posed);
    uint16_t *cells = vwi_keep(arena, volume * sizeof *cells);
    uint16_t *values = vwi_allocate(arena->allocator, j->info.name_count, sizeof *values);
    if (!posed || !cells || !values) {
        vwi_release(arena->allocator, values);
        return VWI_OUT_OF_MEMORY(error);
    }
    *model = (vwi_model){j->settings, size, cells, (const uint16_t(*)[VWI_POSES])posed, VWI_POSES};
    values[0] = j->settings->clears ? (uint16_t)cleared : 0;
    for (uint32_t value = 1; value < j->info.name_count; value++) {
        const int32_t id = vwi_look_up(&j->legend, j->info.names[value]);
        assert(id != VWI_UNMAPPED);
        if (id == VWI_LEAVES_BLOCK) continue;
        values[value] = (uint16_t)value;
        if (!pose_material(materials, id, posed[value])) model->poses = VWI_FACINGS;
    }
    for (size_t i = 0; i < volume; i++) cells[i] = values[j->info.cells[i]];
    vwi_release(arena->allocator, values);
    return VW_OK;
}

/* The class of a cell's material. Where the model has none, its sunk layers have ground and the rest have air. */
static int32_t class_at(const vwi_model *model, const vwi_materials *materials, vw_cell3 at) {
    const vw_cell3 size = model->size;
    const bool is_inside = at.x >= 0 && at.x < size.x && at.y >= 0 && at.z >= 0 && at.z < size.z;
    const uint16_t value = is_inside ? model->cells[(at.y * size.z + at.z) * size.x + at.x] : 0;
    if (value) return vwi_material(materials, model->materials[value][0])->class;
    return at.y < model->settings->sink ? VW_MATERIAL_SOLID : VW_MATERIAL_AIR;
}

static vw_status check_held(job *j, const vwi_model *model, const vwi_materials *materials, vw_cell3 at,
                            vw_error *error) {
    static const vw_cell3 steps[] = {{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}};
    for (size_t side = 0; side < VWI_COUNT(steps); side++) {
        const vw_cell3 beside = {at.x + steps[side].x, at.y + steps[side].y, at.z + steps[side].z};
        const int32_t class = class_at(model, materials, beside);
        if (class == VW_MATERIAL_AIR || class == VW_MATERIAL_FOLIAGE)
            return VWI_FAIL(
                error, VW_ERROR_INVALID, j->owner,
                "the liquid at %d, %d, %d would run out %s%s. Wall it in, or sink its layer into the ground", (int)at.x,
                (int)at.y, (int)at.z, side < VWI_FACINGS ? "to the " : "below",
                side < VWI_FACINGS ? facings[side] : "");
    }
    return VW_OK;
}

static vw_status check_liquids(job *j, const vwi_model *model, const vwi_materials *materials, vw_error *error) {
    for (int32_t y = 0; y < model->size.y; y++)
        for (int32_t z = 0; z < model->size.z; z++)
            for (int32_t x = 0; x < model->size.x; x++)
                if (class_at(model, materials, (vw_cell3){x, y, z}) == VW_MATERIAL_LIQUID)
                    VWI_TRY(check_held(j, model, materials, (vw_cell3){x, y, z}, error));
    return VW_OK;
}

static const char *element_path(job *j, const char *array, size_t index, const char *key) {
    path_of(j, array);
    vwi_append(j->path, sizeof j->path, ".%zu.%s", index, key);
    return j->path;
}

static vw_status check_cell(const double at[3], vw_cell3 size, const char *path, vw_error *error) {
    const int32_t sides[] = {size.x, size.y, size.z};
    for (size_t axis = 0; axis < VWI_COUNT(sides); axis++)
        if (at[axis] < 0 || at[axis] >= sides[axis] || at[axis] != (int32_t)at[axis])
            return VWI_FAIL(error, VW_ERROR_RANGE, path,
                            "is %g, %g, %g; it must be set to a cell of the model, from 0, 0, 0 to %d, %d, %d", at[0],
                            at[1], at[2], (int)size.x - 1, (int)size.y - 1, (int)size.z - 1);
    return VW_OK;
}

static vw_status check_places(job *j, vw_error *error) {
    const vw_cell3 size = j->info.extent;
    if (j->settings->sink >= size.y)
        return VWI_FAIL(error, VW_ERROR_RANGE, path_of(j, "sink"), "is %d; it must be less than the model's height, %d",
                        (int)j->settings->sink, (int)size.y);
    const vwi_connector_settings *connectors = j->settings->connectors.items;
    for (size_t i = 0; i < j->settings->connectors.count; i++) {
        const double *opening = connectors[i].opening;
        VWI_TRY(check_cell(connectors[i].at, size, element_path(j, "connectors", i, "at"), error));
        if (opening[0] != (int32_t)opening[0] || opening[1] != (int32_t)opening[1] ||
            (opening[0] == 0) != (opening[1] == 0))
            return VWI_FAIL(error, VW_ERROR_RANGE, element_path(j, "connectors", i, "opening"),
                            "is %g, %g; it must be two whole numbers above 0, or 0, 0", opening[0], opening[1]);
    }
    const vwi_marker_settings *markers = j->settings->markers.items;
    for (size_t i = 0; i < j->settings->markers.count; i++) {
        VWI_TRY(check_cell(markers[i].at, size, element_path(j, "markers", i, "at"), error));
        if (!*markers[i].name)
            return VWI_FAIL(error, VW_ERROR_INVALID, element_path(j, "markers", i, "name"), "must be set");
    }
    return VW_OK;
}

static vw_status compile(job *j, vwi_model *model, const vwi_materials *materials, vwi_arena *arena, vw_error *error) {
    VWI_TRY(refuse_unmapped(j, error));
    VWI_TRY(check_places(j, error));
    VWI_TRY(map_cells(j, model, materials, arena, error));
    return check_liquids(j, model, materials, error);
}

static bool is_before(const void *a, const void *b, const void *context) {
    (void)context;
    return strcmp(((const vwi_model *)a)->settings->entry.name, ((const vwi_model *)b)->settings->entry.name) < 0;
}

vw_status vwi_models_compile(vwi_models *models, const vwi_model_sources *sources, const vwi_materials *materials,
                             vwi_arena *arena, vw_error *error) {
    const size_t count = sources->models->count;
    if (!count) return VW_OK;
    vwi_model *each = vwi_keep(arena, count * sizeof *each);
    if (!each) return VWI_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < count; i++) {
        job j;
        vw_status status = open_job(&j, sources, i, error);
        if (status == VW_OK) status = compile(&j, &each[i], materials, arena, error);
        vw_model_destroy(j.drawn);
        VWI_TRY(status);
    }
    vwi_sort(each, count, sizeof *each, is_before, NULL);
    *models = (vwi_models){each, count};
    return VW_OK;
}

const vwi_model *vwi_model_named(const vwi_models *models, const char *name) {
    size_t low = 0, high = models->count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (strcmp(models->each[middle].settings->entry.name, name) <= 0)
            low = middle;
        else
            high = middle;
    }
    assert(low < models->count && strcmp(models->each[low].settings->entry.name, name) == 0);
    return &models->each[low];
}
