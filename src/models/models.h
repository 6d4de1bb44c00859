/* A world's models, with their names turned into materials. Trees and structures are built of them. */
#ifndef VWI_MODELS_H
#define VWI_MODELS_H

#include "base/attachments.h"
#include "biome/material.h"

enum { VWI_MODEL_LIMIT = 1024, VWI_CONNECTOR_LIMIT = 32, VWI_MARKER_LIMIT = 256 };

/* Clockwise from above, so that a quarter turn adds 1. North is -z. */
typedef enum vwi_facing { VWI_NORTH, VWI_EAST, VWI_SOUTH, VWI_WEST, VWI_FACINGS } vwi_facing;

/* Where another piece or a street joins a model. */
typedef struct vwi_connector_settings {
    double at[3], opening[2];
    int32_t facing; /* a vwi_facing, or VWI_FACINGS for the nearest side */
    vwi_list models;
    vwi_reference street;
    vwi_text note;
} vwi_connector_settings;

typedef struct vwi_marker_settings {
    char name[VW_NAME_CAPACITY];
    double at[3];
    vwi_text note;
} vwi_marker_settings;

typedef struct vwi_model_settings {
    vwi_entry entry;
    vwi_text layers;
    char file[VWI_FILE_NAME_CAPACITY], digest[VWI_DIGEST_CAPACITY];
    int32_t nearest_color, clears, sink, max_count;
    double weight;
    vwi_list legend, connectors, markers;
    vwi_text note;
} vwi_model_settings;
extern const vwi_row vwi_model_rows[];

/* A pose mirrors a model along x if it has VWI_MIRRORED, and then turns it clockwise by its two lowest bits. */
enum { VWI_MIRRORED = VWI_FACINGS, VWI_POSES = 2 * VWI_FACINGS };

typedef struct vwi_model {
    const vwi_model_settings *settings;
    vw_cell3 size;
    const uint16_t *cells;                  /* at (y * size.z + z) * size.x + x; 0 leaves the world's block */
    const uint16_t (*materials)[VWI_POSES]; /* of each other value of a cell, in each pose; air is one */
    int32_t poses;                          /* VWI_POSES, or VWI_FACINGS if it cannot be mirrored */
} vwi_model;

typedef struct vwi_models {
    const vwi_model *each; /* in order of name, since that of the list means nothing */
    size_t count;
} vwi_models;

/* The parts of a resolved definition that models are made from. */
typedef struct vwi_model_sources {
    const vwi_list *models, *materials;
    const vwi_attachments *attachments;
    const vw_allocator *allocator;
} vwi_model_sources;

vw_status vwi_models_compile(vwi_models *models, const vwi_model_sources *sources, const vwi_materials *materials,
                             vwi_arena *arena, vw_error *error);

/* The model that a resolved reference names. */
const vwi_model *vwi_model_named(const vwi_models *models, const char *name);

static inline vw_cell3 vwi_posed_size(const vwi_model *model, int32_t pose) {
    return pose & 1 ? (vw_cell3){model->size.z, model->size.y, model->size.x} : model->size;
}

/* Where a cell of the model lies in its posed box. */
static inline vw_cell3 vwi_posed_cell(const vwi_model *model, int32_t pose, vw_cell3 cell) {
    vw_cell3 size = model->size;
    if (pose & VWI_MIRRORED) cell.x = size.x - 1 - cell.x;
    for (int32_t turn = 0; turn < pose % VWI_FACINGS; turn++) {
        cell = (vw_cell3){size.z - 1 - cell.z, cell.y, cell.x};
        size = (vw_cell3){size.z, size.y, size.x};
    }
    return cell;
}

static inline vwi_facing vwi_posed_facing(int32_t pose, vwi_facing facing) {
    const int32_t mirrored = pose & VWI_MIRRORED ? VWI_FACINGS - (int32_t)facing : (int32_t)facing;
    return (vwi_facing)((mirrored + pose) % VWI_FACINGS);
}

/* A posed model's cell (x, y, z) is first[x * along_x + y * along_y + z * along_z]. */
typedef struct vwi_posed {
    const uint16_t *first;
    ptrdiff_t along_x, along_y, along_z;
} vwi_posed;

static inline vwi_posed vwi_pose(const vwi_model *model, int32_t pose) {
    vw_cell3 size = model->size;
    vwi_posed posed = {model->cells, 1, (ptrdiff_t)size.x * size.z, size.x};
    if (pose & VWI_MIRRORED) posed = (vwi_posed){posed.first + size.x - 1, -1, posed.along_y, posed.along_z};
    for (int32_t turn = 0; turn < pose % VWI_FACINGS; turn++) {
        posed = (vwi_posed){posed.first + (size.z - 1) * posed.along_z, -posed.along_z, posed.along_y, posed.along_x};
        size = (vw_cell3){size.z, size.y, size.x};
    }
    return posed;
}

#endif
