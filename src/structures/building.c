#include "structures/building.h"

static bool may_add(const vwi_building *b, const vwi_piece_kind *kind) {
    const int32_t most = kind->model->settings->max_count;
    int32_t count = 0;
    for (size_t n = 0; n < b->pieces.count && most; n++) count += vwi_piece_at(b, n)->kind == kind;
    return b->pieces.count < b->most_pieces && (!most || count < most);
}

static double weight_of(const vwi_building *b, const vwi_piece_kind *kind) {
    return may_add(b, kind) ? kind->model->settings->weight : 0;
}

const vwi_piece_kind *vwi_draw_piece(vwi_building *b, const vwi_piece_set *set) {
    double total = 0, passed = 0;
    for (size_t n = 0; n < set->count; n++) total += weight_of(b, set->each[n]);
    const double roll = vwi_unit(vwi_roll(b)) * total;
    for (size_t n = 0; n < set->count; n++) {
        passed += weight_of(b, set->each[n]);
        if (roll < passed) return set->each[n];
    }
    return NULL;
}

vwi_piece vwi_piece_facing(const vwi_piece_kind *kind, int32_t connector, bool is_mirrored, vwi_facing facing,
                           vw_cell3 outside, vwi_setting setting) {
    const vwi_connector *own = &kind->connectors[connector];
    int32_t pose = is_mirrored && kind->model->poses > VWI_MIRRORED ? VWI_MIRRORED : 0;
    pose += ((int32_t)facing + VWI_FACINGS - (int32_t)vwi_posed_facing(pose, own->facing)) % VWI_FACINGS;
    const vwi_piece at_origin = vwi_piece_from(kind, pose, (vw_cell3){0, 0, 0}, setting);
    const vwi_doorway door = vwi_doorway_of(&at_origin, own);
    const vw_cell2 first = vwi_before_door(door, door.depth);
    vwi_piece piece = vwi_piece_from(
        kind, pose, (vw_cell3){outside.x - first.x, outside.y - door.at.y, outside.z - first.z}, setting);
    piece.joined_by = connector;
    return piece;
}

void vwi_cut_doorway(vwi_building *b, const vwi_piece *piece, const vwi_connector *connector) {
    if (!connector->height || piece->setting == VWI_SUNKEN) return;
    const vwi_built *own = &piece->part;
    const vwi_doorway door = vwi_doorway_of(piece, connector);
    const vw_cell2 last = vwi_before_door(door, door.depth - 1);
    const int32_t along_x = vwi_ahead[door.facing].z ? connector->width : 1,
                  along_z = vwi_ahead[door.facing].x ? connector->width : 1;
    const vwi_built air = {.low = {vwi_max(vwi_min(door.at.x, last.x) - (along_x - 1) / 2, own->low.x), door.at.y,
                                   vwi_max(vwi_min(door.at.z, last.z) - (along_z - 1) / 2, own->low.z)},
                           .high = {vwi_min(vwi_max(door.at.x, last.x) + along_x / 2, own->high.x),
                                    vwi_min(door.at.y + connector->height - 1, own->high.y),
                                    vwi_min(vwi_max(door.at.z, last.z) + along_z / 2, own->high.z)}};
    vwi_add(&b->site, &b->site.parts, &air, sizeof air);
}
