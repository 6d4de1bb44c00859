/* Pieces are taken in the order that they were built, and each connector draws from its models until something fits. A
 * doorway is cut only where two pieces join, so every piece can be reached from the first. */
#include "structures/growth.h"

#include "structures/footprint.h"
#include "structures/underground.h"

enum { TRIES = 16 };

/* How much of a first piece on a cave's floor must be in the open. */
#define LEAST_HOLLOW 0.7F

static void join(vwi_building *b, const vwi_piece *parent, const vwi_connector *connector) {
    const vwi_doorway door = vwi_doorway_of(parent, connector);
    const vw_cell2 inside = vwi_before_door(door, door.depth - 1);
    const bool leads_down = parent->setting == VWI_OPEN_AIR && door.at.y < vwi_floor_of(parent);
    for (int try = 0; try < TRIES; try++) {
        const vwi_piece_kind *kind = vwi_draw_piece(b, &connector->models);
        if (!kind) return;
        const int32_t theirs = vwi_roll_between(b, 0, kind->connector_count - 1);
        const vwi_piece piece =
            vwi_piece_facing(kind, theirs, vwi_roll(b) % 2, (vwi_facing)((door.facing + 2) % VWI_FACINGS),
                             (vw_cell3){inside.x, door.at.y, inside.z}, leads_down ? VWI_BURIED : parent->setting);
        if (!vwi_has_room(b, &piece, 0) || !vwi_build_piece(b, &piece, 0)) continue;
        vwi_cut_doorway(b, parent, connector);
        vwi_cut_doorway(b, &piece, &kind->connectors[theirs]);
        return;
    }
}

static bool build_on_cave_floor(vwi_building *b, vwi_piece *piece, int32_t low, int32_t high) {
    const int32_t room = piece->part.high.y - vwi_floor_of(piece);
    for (int32_t floor = high + 1; (floor = vwi_find_cave_floor(b, low, floor - 1, room)) != VW_NO_SUMMIT;) {
        vwi_set_floor(piece, floor);
        if (vwi_has_room(b, piece, 0) && vwi_build_piece(b, piece, LEAST_HOLLOW)) return true;
    }
    return false;
}

static bool build_first_piece(vwi_building *b) {
    const vwi_structure_kind *kind = b->kind;
    const vw_cell2 center = b->center;
    static const vwi_setting settings[] = {VWI_OPEN_AIR, VWI_SUNKEN, VWI_BURIED, VWI_BURIED};
    const vwi_structure_settings *given = kind->settings;
    const vwi_piece_kind *first = vwi_draw_piece(b, &kind->start);
    const bool may_mirror = first->model->poses > VWI_MIRRORED && given->turns[1] - given->turns[0] == VWI_FACINGS - 1;
    int32_t pose = vwi_roll_between(b, (int32_t)given->turns[0], (int32_t)given->turns[1]);
    if (vwi_roll(b) % 2 && may_mirror) pose += VWI_MIRRORED;
    const vw_cell3 size = vwi_posed_size(first->model, pose);
    vwi_piece piece = vwi_piece_from(first, pose, (vw_cell3){center.x - size.x / 2, 0, center.z - size.z / 2},
                                     settings[given->place]);
    const int32_t shallowest = (int32_t)given->depth[0], deepest = (int32_t)given->depth[1];
    const int32_t flush = vwi_floor(vwi_plot_at(&b->site, center.x, center.z)->ground) - (size.y - first->sink);
    if (given->place == VW_PLACE_CAVE_FLOOR) return build_on_cave_floor(b, &piece, flush - deepest, flush - shallowest);
    vwi_set_floor(&piece, given->place == VW_PLACE_DEPTH ? flush - vwi_roll_between(b, shallowest, deepest)
                                                         : vwi_natural_floor(b, &piece));
    return vwi_has_room(b, &piece, 0) && vwi_build_piece(b, &piece, 0);
}

static bool leads_a_street(const vwi_piece *piece, int32_t connector) {
    return piece->kind->connectors[connector].street && piece->setting == VWI_OPEN_AIR;
}

/* An entrance that leads nowhere is not built. */
bool vwi_start_building(vwi_building *b, const vwi_land *land, const vwi_structure_kind *kind, vw_cell2 center,
                        vw_error *error) {
    const vwi_structure_settings *given = kind->settings;
    *b = (vwi_building){
        .kind = kind, .center = center, .random = vwi_structure_id(kind, center), .is_forced = given->at.count};
    vwi_open_worksite(&b->site, land, vwi_around(center, kind->radius + 2 * VW_ROAD_REACH), error);
    b->most_pieces = (size_t)vwi_roll_between(b, (int32_t)given->pieces[0], (int32_t)given->pieces[1]);
    if (!build_first_piece(b)) return false;
    const vwi_piece first = *vwi_piece_at(b, 0);
    bool must_grow = false;
    b->is_forced = false;
    for (int32_t n = 0; n < first.kind->connector_count; n++) {
        if (leads_a_street(&first, n) || !first.kind->connectors[n].models.count) continue;
        must_grow = !given->at.count && !kind->has_streets && b->most_pieces > 1;
        join(b, &first, &first.kind->connectors[n]);
    }
    return !must_grow || b->pieces.count > 1;
}

void vwi_grow(vwi_village *village) {
    vwi_building *b = village->building;
    for (size_t next = 0; next < b->pieces.count || vwi_add_house(village); next++) {
        const vwi_piece piece = *vwi_piece_at(b, next);
        for (int32_t n = 0; n < piece.kind->connector_count; n++) {
            if (n == piece.joined_by || (!next && village->taken >> n & 1)) continue;
            if (leads_a_street(&piece, n))
                vwi_lead_street(village, next, n);
            else if (next)
                join(b, &piece, &piece.kind->connectors[n]);
        }
    }
}
