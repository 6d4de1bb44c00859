/* Structures and streets as a world holds them, with their pools in an order that the definition's does not change. */
#ifndef VWI_STRUCTURES_KIT_H
#define VWI_STRUCTURES_KIT_H

#include "density/land.h"
#include "models/models.h"
#include "structures/settings.h"

/* Ground that is moved blends back into the land within this many blocks. */
enum { VWI_BLEND_REACH = 10 };

typedef struct vwi_piece_kind vwi_piece_kind;

typedef struct vwi_piece_set {
    const vwi_piece_kind **each;
    size_t count;
} vwi_piece_set;

typedef struct vwi_street_kind {
    const vwi_street_settings *settings;
    const struct vwi_street_kind *forks; /* may be NULL */
    vwi_piece_set sides;
    const uint16_t *paving; /* in rising order */
} vwi_street_kind;

typedef struct vwi_connector {
    vw_cell3 at;
    vwi_facing facing;
    int32_t width, height; /* of its opening */
    vwi_piece_set models;
    const vwi_street_kind *street; /* may be NULL */
} vwi_connector;

struct vwi_piece_kind {
    const vwi_model *model;
    size_t index;              /* among the kit's */
    vwi_connector *connectors; /* at least one, and the first is its door */
    int32_t connector_count, sink;
    bool has_liquid;
};

typedef struct vwi_structure_kind {
    const vwi_structure_settings *settings;
    vwi_piece_set start;
    vwi_biome_set biomes;
    const vwi_program *where; /* may be NULL */
    uint64_t key;
    int32_t radius;
    int32_t inner_radius; /* within which its pieces lie */
    bool has_streets, has_roads;
} vwi_structure_kind;

typedef struct vwi_kit {
    vwi_piece_kind *pieces; /* one for each model */
    size_t piece_count;
    vwi_street_kind *streets;
    vwi_structure_kind kinds[VW_STRUCTURE_KIND_LIMIT]; /* in rising order of id */
    int32_t kind_count;
    const vwi_road_settings *roads;
    const vwi_street_kind *road; /* NULL with no roads */
} vwi_kit;

typedef struct vwi_kit_sources {
    const vwi_list *structures, *streets;
    const vwi_road_settings *roads;
    const vwi_models *models;
    const vwi_land *land;
    vwi_compiler *compiler;
    vwi_arena *arena;
} vwi_kit_sources;

/* `kit` starts zeroed. */
vw_status vwi_kit_compile(vwi_kit *kit, const vwi_kit_sources *sources, vw_error *error);

/* NULL if there is none. */
const vwi_structure_kind *vwi_structure_kind_of(const vwi_kit *kit, int32_t id);

static const vw_cell2 vwi_ahead[VWI_FACINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* How many cells lie between one of a box's and that box's side. */
static inline int32_t vwi_cells_to_side(vw_cell3 size, vw_cell3 at, vwi_facing facing) {
    const int32_t cells[VWI_FACINGS] = {at.z, size.x - 1 - at.x, size.z - 1 - at.z, at.x};
    return cells[facing];
}

/* The material of a cell of a model as it is drawn; or VWI_NO_ID if it is empty, or over the top. */
static inline int32_t vwi_drawn_material(const vwi_model *model, vw_cell3 at) {
    const uint16_t cell = at.y < model->size.y ? model->cells[(at.y * model->size.z + at.z) * model->size.x + at.x] : 0;
    return cell ? model->materials[cell][0] : VWI_NO_ID;
}

#endif
