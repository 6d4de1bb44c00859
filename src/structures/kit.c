#include "structures/kit.h"

#include "base/hash.h"
#include "base/sort.h"
#include "terrain/plug_in.h"

enum { USUAL_RADIUS = 80, LEAST_RADIUS_FOR_ROADS = 40, TALLEST_PIECE = 256, LONGEST_ROAD_SPACINGS = 16 };

typedef struct compiling {
    vwi_kit *kit;
    const vwi_kit_sources *sources;
    vw_error *error;
} compiling;

static const vwi_material_settings *material_of(const compiling *c, int32_t id) {
    return vwi_material(&c->sources->land->terrain->materials, id);
}

static bool is_piece_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return (*(const vwi_piece_kind *const *)a)->index < (*(const vwi_piece_kind *const *)b)->index;
}

static vw_status compile_set(const compiling *c, const vwi_list *references, vwi_piece_set *set) {
    const vwi_models *models = c->sources->models;
    const vwi_reference *names = references->items;
    set->each = (const vwi_piece_kind **)vwi_keep(c->sources->arena, (references->count + 1) * sizeof(void *));
    if (!set->each) return VWI_OUT_OF_MEMORY(c->error);
    for (size_t i = 0; i < references->count; i++) {
        const vwi_model *model = vwi_model_named(models, names[i].name);
        vwi_formula_path path;
        if (model->size.y > TALLEST_PIECE)
            return VWI_FAIL(c->error, VW_ERROR_LIMIT, vwi_path_of(&path, "models", names[i].name, ""),
                            "is %d blocks tall; the most for a piece of a structure is %d", (int)model->size.y,
                            TALLEST_PIECE);
        set->each[set->count++] = &c->kit->pieces[model - models->each];
    }
    vwi_sort((void *)set->each, set->count, sizeof(void *), is_piece_before, NULL);
    return VW_OK;
}

/* NULL if the reference is empty. */
static const vwi_street_kind *street_named(const compiling *c, const vwi_reference *reference) {
    const vwi_street_settings *streets = c->sources->streets->items;
    for (size_t i = 0; i < c->sources->streets->count; i++)
        if (strcmp(streets[i].entry.name, reference->name) == 0) return &c->kit->streets[i];
    return NULL;
}

/* A street reaches a door over level ground, from the side of its model's box. */
static vw_status check_door(const compiling *c, const vwi_piece_kind *piece, const vwi_connector *door) {
    const vwi_model *model = piece->model;
    vwi_formula_path path;
    vwi_path_of(&path, "models", model->settings->entry.name, "connectors");
    if (door->at.y != piece->sink && door->at.y != piece->sink + 1)
        return VWI_FAIL(c->error, VW_ERROR_INVALID, path.text,
                        "a street joins it at y = %d, but the ground there is at y = %d; put that connector at the "
                        "foot of its steps, or change `sink`",
                        (int)door->at.y, (int)piece->sink);
    for (int32_t n = 1; n <= vwi_cells_to_side(model->size, door->at, door->facing) && door->height < 2; n++)
        for (int32_t up = 0; up < 2; up++) {
            const vw_cell3 at = {door->at.x + n * vwi_ahead[door->facing].x, door->at.y + up,
                                 door->at.z + n * vwi_ahead[door->facing].z};
            const vwi_material_settings *material = material_of(c, vwi_drawn_material(model, at));
            if (material && material->class != VW_MATERIAL_AIR)
                return VWI_FAIL(c->error, VW_ERROR_INVALID, path.text,
                                "\"%s\" at %d, %d, %d blocks the way from the connector at %d, %d, %d to the street",
                                material->entry.name, (int)at.x, (int)at.y, (int)at.z, (int)door->at.x, (int)door->at.y,
                                (int)door->at.z);
        }
    return VW_OK;
}

static vw_status compile_connector(const compiling *c, const vwi_piece_kind *piece, const vwi_connector_settings *given,
                                   vwi_connector *made) {
    const vw_cell3 size = piece->model->size,
                   at = {(int32_t)given->at[0], (int32_t)given->at[1], (int32_t)given->at[2]};
    vwi_facing nearest = VWI_SOUTH;
    for (vwi_facing side = VWI_NORTH; side < VWI_FACINGS; side++)
        if (vwi_cells_to_side(size, at, side) < vwi_cells_to_side(size, at, nearest)) nearest = side;
    *made = (vwi_connector){at, given->facing == VWI_FACINGS ? nearest : (vwi_facing)given->facing,
                            (int32_t)given->opening[0], (int32_t)given->opening[1],
                            .street = street_named(c, &given->street)};
    if (!made->width) made->height = 0;
    if (made->street) VWI_TRY(check_door(c, piece, made));
    return compile_set(c, &given->models, &made->models);
}

static bool has_liquid(const compiling *c, const vwi_model *model) {
    uint16_t last = 0;
    for (size_t i = 0, count = (size_t)model->size.x * (size_t)model->size.y * (size_t)model->size.z; i < count; i++) {
        if (!model->cells[i] || model->cells[i] == last) continue;
        last = model->cells[i];
        if (material_of(c, model->materials[last][0])->class == VW_MATERIAL_LIQUID) return true;
    }
    return false;
}

static vw_status compile_piece(const compiling *c, vwi_piece_kind *piece) {
    const vwi_model *model = piece->model;
    const vwi_list *given = &model->settings->connectors;
    piece->sink = model->settings->sink;
    piece->has_liquid = has_liquid(c, model);
    piece->connector_count = vwi_max((int32_t)given->count, 1);
    piece->connectors = vwi_keep(c->sources->arena, (size_t)piece->connector_count * sizeof *piece->connectors);
    if (!piece->connectors) return VWI_OUT_OF_MEMORY(c->error);
    piece->connectors[0] = (vwi_connector){.at = {model->size.x / 2, piece->sink, model->size.z - 1}, VWI_SOUTH};
    for (size_t i = 0; i < given->count; i++)
        VWI_TRY(compile_connector(c, piece, (const vwi_connector_settings *)given->items + i, &piece->connectors[i]));
    return VW_OK;
}

static vw_status check_solid(const compiling *c, const vwi_reference *material, const char *list,
                             const vwi_entry *owner, const char *key) {
    vwi_formula_path path;
    return vwi_check_material(&c->sources->land->terrain->materials, material, VW_MATERIAL_SOLID,
                              vwi_path_of(&path, list, owner->name, ""), key, c->error);
}

static bool is_id_before(const void *a, const void *b, const void *unused) {
    (void)unused;
    return *(const uint16_t *)a < *(const uint16_t *)b;
}

static vw_status compile_street(const compiling *c, const vwi_street_settings *given, vwi_street_kind *street) {
    const vwi_reference *names = given->paving.items;
    uint16_t *paving = vwi_keep(c->sources->arena, (given->paving.count + 1) * sizeof *paving);
    if (!paving) return VWI_OUT_OF_MEMORY(c->error);
    for (size_t i = 0; i < given->paving.count; i++) {
        VWI_TRY(check_solid(c, &names[i], "streets", &given->entry, "paving"));
        paving[i] = (uint16_t)names[i].id;
    }
    vwi_sort(paving, given->paving.count, sizeof *paving, is_id_before, NULL);
    *street = (vwi_street_kind){given, street_named(c, &given->forks), .paving = paving};
    VWI_TRY(check_solid(c, &given->bridge, "streets", &given->entry, "bridge"));
    VWI_TRY(check_solid(c, &given->rail, "streets", &given->entry, "rail"));
    VWI_TRY(compile_set(c, &given->sides, &street->sides));
    for (size_t i = 0; i < street->sides.count; i++)
        VWI_TRY(check_door(c, street->sides.each[i], &street->sides.each[i]->connectors[0]));
    return VW_OK;
}

static vw_status find_radius(const compiling *c, vwi_structure_kind *kind) {
    const vwi_structure_settings *given = kind->settings;
    const int32_t margin = given->place == VW_PLACE_SURFACE ? VWI_BLEND_REACH + 1 : 1;
    int32_t least = 0;
    bool grows = false;
    kind->has_streets = given->place == VW_PLACE_SURFACE;
    for (size_t i = 0; i < kind->start.count; i++) {
        const vwi_piece_kind *piece = kind->start.each[i];
        const int32_t x = piece->model->size.x / 2, z = piece->model->size.z / 2;
        bool has_street = false;
        least = vwi_max(least, (int32_t)sqrt(x * x + z * z) + 1 + margin);
        for (int32_t n = 0; n < piece->connector_count; n++) {
            has_street |= piece->connectors[n].street != NULL;
            grows |= has_street || piece->connectors[n].models.count;
        }
        kind->has_streets &= has_street;
    }
    kind->radius = given->radius ? given->radius : vwi_max(least, grows ? USUAL_RADIUS : 0);
    kind->inner_radius = kind->radius - margin;
    vwi_formula_path path;
    if (kind->radius < least || least > VW_STRUCTURE_RADIUS_LIMIT)
        return VWI_FAIL(c->error, VW_ERROR_RANGE, vwi_path_of(&path, "structures", given->entry.name, "radius"),
                        "must be %d or more to hold its first piece, and the most is %d", (int)least,
                        VW_STRUCTURE_RADIUS_LIMIT);
    if (given->at.count || given->spacing >= 2 * kind->radius) return VW_OK;
    return VWI_FAIL(c->error, VW_ERROR_RANGE, vwi_path_of(&path, "structures", given->entry.name, "spacing"),
                    "is %d, so two could overlap; it must be at least twice the radius of %d", (int)given->spacing,
                    (int)kind->radius);
}

/* Against those of the kinds up to this one. */
static vw_status check_fixed_places(const compiling *c, const vwi_structure_kind *kind) {
    const vwi_list *own = &kind->settings->at;
    vwi_formula_path path;
    vwi_path_of(&path, "structures", kind->settings->entry.name, "at");
    for (size_t i = 0; i < own->count; i++) {
        const double *a = (const double *)own->items + 2 * i;
        if (a[0] != floor(a[0]) || a[1] != floor(a[1]))
            return VWI_FAIL(c->error, VW_ERROR_RANGE, path.text, "%g, %g must be whole numbers", a[0], a[1]);
        for (const vwi_structure_kind *other = c->kit->kinds; other <= kind; other++)
            for (size_t n = 0; n < (other == kind ? i : other->settings->at.count); n++) {
                const double *b = (const double *)other->settings->at.items + 2 * n;
                const double dx = a[0] - b[0], dz = a[1] - b[1], apart = kind->radius + other->radius;
                if (dx * dx + dz * dz < apart * apart)
                    return VWI_FAIL(c->error, VW_ERROR_INVALID, path.text,
                                    "%.0f, %.0f could overlap the \"%s\" at %.0f, %.0f; they must be %.0f blocks apart",
                                    a[0], a[1], other->settings->entry.name, b[0], b[1], apart);
            }
    }
    return VW_OK;
}

static vw_status compile_kind(const compiling *c, const vwi_structure_settings *given, vwi_structure_kind *kind) {
    const vwi_land *land = c->sources->land;
    vwi_formula_path path;
    kind->settings = given;
    kind->key = vwi_hash_number(vwi_key(land->seed, "structures"), (uint64_t)given->entry.id);
    kind->biomes = given->biomes.count ? vwi_biome_set_of(&land->terrain->biomes, &given->biomes) : vwi_every_biome();
    kind->has_roads = vwi_refers_to(&c->kit->roads->between, given->entry.id);
    VWI_TRY(compile_set(c, &given->start, &kind->start));
    if (!kind->start.count)
        return VWI_FAIL(c->error, VW_ERROR_INVALID, vwi_path_of(&path, "structures", given->entry.name, "start"),
                        "must name at least one of the models");
    if (given->place == VW_PLACE_CAVE_FLOOR && !land->caves->is_enabled)
        return VWI_FAIL(c->error, VW_ERROR_INVALID, vwi_path_of(&path, "structures", given->entry.name, "place"),
                        "is \"cave_floor\", but caves.enabled is false");
    VWI_TRY(check_solid(c, &given->foundation, "structures", &given->entry, "foundation"));
    VWI_TRY(find_radius(c, kind));
    VWI_TRY(check_fixed_places(c, kind));
    if (kind->has_roads && (!kind->has_streets || kind->radius < LEAST_RADIUS_FOR_ROADS))
        return VWI_FAIL(
            c->error, VW_ERROR_INVALID, "roads.between",
            "no road can join \"%s\": it must stand on the surface, have a radius of %d or more, and have a "
            "connector with a `street` in each model of its start",
            given->entry.name, LEAST_RADIUS_FOR_ROADS);
    if (kind->has_roads && !given->at.count && c->kit->roads->max_distance > LONGEST_ROAD_SPACINGS * given->spacing)
        return VWI_FAIL(c->error, VW_ERROR_LIMIT, "roads.max_distance",
                        "is %d; the most is %d times the spacing of \"%s\", which is %d",
                        (int)c->kit->roads->max_distance, LONGEST_ROAD_SPACINGS, given->entry.name,
                        (int)given->spacing);
    return vwi_plug_in_chance(c->sources->compiler, "structures", &given->entry, given->where, &kind->where, c->error);
}

vw_status vwi_kit_compile(vwi_kit *kit, const vwi_kit_sources *sources, vw_error *error) {
    const compiling c = {kit, sources, error};
    if (!sources->structures->count) return VW_OK;
    kit->roads = sources->roads;
    kit->piece_count = sources->models->count;
    kit->pieces = vwi_keep(sources->arena, (kit->piece_count + 1) * sizeof *kit->pieces);
    kit->streets = vwi_keep(sources->arena, (sources->streets->count + 1) * sizeof *kit->streets);
    if (!kit->pieces || !kit->streets) return VWI_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < kit->piece_count; i++)
        kit->pieces[i] = (vwi_piece_kind){&sources->models->each[i], .index = i};
    for (size_t i = 0; i < kit->piece_count; i++) VWI_TRY(compile_piece(&c, &kit->pieces[i]));
    for (size_t i = 0; i < sources->streets->count; i++)
        VWI_TRY(compile_street(&c, (const vwi_street_settings *)sources->streets->items + i, &kit->streets[i]));
    const vwi_entry *by_id[VW_STRUCTURE_KIND_LIMIT] = {NULL};
    vwi_entries_by_id(sources->structures, sizeof(vwi_structure_settings), by_id);
    for (size_t i = 0; i < VWI_COUNT(by_id) && by_id[i]; i++)
        VWI_TRY(compile_kind(&c, (const vwi_structure_settings *)by_id[i], &kit->kinds[kit->kind_count++]));
    if (!kit->roads->between.count) return VW_OK;
    kit->road = street_named(&c, &kit->roads->street);
    return kit->road ? VW_OK : VWI_FAIL(error, VW_ERROR_INVALID, "roads.street", "must name one of the streets");
}

const vwi_structure_kind *vwi_structure_kind_of(const vwi_kit *kit, int32_t id) {
    for (int32_t i = 0; i < kit->kind_count; i++)
        if (kit->kinds[i].settings->entry.id == id) return &kit->kinds[i];
    return NULL;
}
