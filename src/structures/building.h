/* One structure as it grows: its pieces so far, and its run of random numbers. */
#ifndef VWI_STRUCTURES_BUILDING_H
#define VWI_STRUCTURES_BUILDING_H

#include "base/hash.h"
#include "structures/worksite.h"

/* What is around a piece. */
typedef enum vwi_setting { VWI_OPEN_AIR, VWI_SUNKEN, VWI_BURIED } vwi_setting;

typedef struct vwi_piece {
    vwi_built part;
    const vwi_piece_kind *kind;
    vwi_setting setting;
    int32_t joined_by; /* the connector that is taken, or -1 */
} vwi_piece;

typedef struct vwi_building {
    vwi_worksite site;
    const vwi_structure_kind *kind;
    vw_cell2 center;
    uint64_t random;
    vwi_list pieces;
    size_t most_pieces;
    bool is_forced; /* the first piece at a fixed place stands whatever the ground is like */
} vwi_building;

static inline uint64_t vwi_structure_id(const vwi_structure_kind *kind, vw_cell2 center) {
    return vwi_hash_position(kind->key, center.x, 0, center.z);
}

/* SplitMix64. */
static inline uint64_t vwi_roll(vwi_building *b) { return vwi_mix64(b->random += 0x9E3779B97F4A7C15U); }

/* Both ends are included. */
static inline int32_t vwi_roll_between(vwi_building *b, int32_t low, int32_t high) {
    return low + (int32_t)(vwi_roll(b) % (uint64_t)(high - low + 1));
}

static inline const vwi_piece *vwi_piece_at(const vwi_building *b, size_t index) {
    return (const vwi_piece *)b->pieces.items + index;
}

/* The y of its ground's top block. */
static inline int32_t vwi_floor_of(const vwi_piece *piece) { return piece->part.low.y + piece->kind->sink - 1; }

static inline vwi_piece vwi_piece_from(const vwi_piece_kind *kind, int32_t pose, vw_cell3 low, vwi_setting setting) {
    const vw_cell3 size = vwi_posed_size(kind->model, pose),
                   high = {low.x + size.x - 1, low.y + size.y - 1, low.z + size.z - 1};
    return (vwi_piece){{kind->model, low, high, 0, (uint8_t)pose, setting == VWI_SUNKEN}, kind, setting, -1};
}

static inline void vwi_set_floor(vwi_piece *piece, int32_t y) {
    const int32_t rise = y - vwi_floor_of(piece);
    piece->part.low.y += rise;
    piece->part.high.y += rise;
}

/* A connector, where it is in the world. */
typedef struct vwi_doorway {
    vw_cell3 at;
    vwi_facing facing;
    int32_t depth; /* steps from `at` to the first column outside the piece */
} vwi_doorway;

static inline vwi_doorway vwi_doorway_of(const vwi_piece *piece, const vwi_connector *connector) {
    const vwi_built *part = &piece->part;
    const vw_cell3 at = vwi_posed_cell(part->model, part->pose, connector->at);
    return (vwi_doorway){{part->low.x + at.x, part->low.y + at.y, part->low.z + at.z},
                         vwi_posed_facing(part->pose, connector->facing),
                         vwi_cells_to_side(part->model->size, connector->at, connector->facing) + 1};
}

static inline vw_cell2 vwi_before_door(vwi_doorway door, int32_t steps) {
    return (vw_cell2){door.at.x + steps * vwi_ahead[door.facing].x, door.at.z + steps * vwi_ahead[door.facing].z};
}

/* By weight, among those that the limits of the structure and of the model still allow; or NULL. */
const vwi_piece_kind *vwi_draw_piece(vwi_building *b, const vwi_piece_set *set);

/* A piece, mirrored or not, whose connector faces one way and whose first column outside is under `outside`, with the
 * feet at its y. */
vwi_piece vwi_piece_facing(const vwi_piece_kind *kind, int32_t connector, bool is_mirrored, vwi_facing facing,
                           vw_cell3 outside, vwi_setting setting);

/* Cuts a connector's opening through its own piece. */
void vwi_cut_doorway(vwi_building *b, const vwi_piece *piece, const vwi_connector *connector);

#endif
