/* Streets come first, and fork. Then models are drawn by weight, and each takes the first frontage where it fits: at
 * the end of a street, and otherwise nearest the center. What does not fit a frontage never will, so each kind of piece
 * passes over them once. */
#include "structures/village.h"

#include "base/sort.h"
#include "structures/footprint.h"
#include "structures/street.h"
#include <stdlib.h>

enum { STUB = 6, SHORTEST_STREET = 12, PIECES_FOR_A_STREET = 4, LEAST_STREETS = 4 };
enum { FIRST_FORK = 16, FORK_SPACING = 22, STREET_GAP = 15 };
enum { FRONTAGE_SPACING = 2, FRONTAGE_JITTER = 14, FARTHEST_SETBACK = 6, TWIN_GAP = 12, TANGENT_REACH = 4 };

/* Only the way to a road is worth more than this many times the straight line. */
#define LONGEST_DETOUR 1.35F

typedef struct street {
    const vwi_street_kind *kind;
    size_t first, count; /* in the spines */
} street;

/* A place on a street's spine, and the way to a piece that could stand beside it. */
typedef struct frontage {
    const vwi_street_kind *street;
    vw_cell2 column;
    int32_t order, serial;
    vwi_facing facing;
    bool is_mirrored;
} frontage;

/* Where one street may go. */
typedef struct leave {
    const vwi_building *building;
    int32_t margin;
    const vw_cell2 *gate; /* may be NULL */
} leave;

static bool allows(const void *context, vw_cell2 node) {
    const leave *l = context;
    const vwi_building *b = l->building;
    const bool is_by_gate = l->gate && vwi_is_nearer(node, *l->gate, VWI_BLEND_REACH + VWI_NODE_STEP);
    if (!vwi_is_nearer(node, b->center,
                       is_by_gate ? b->kind->radius - VWI_GATE_INSET + 1 : b->kind->inner_radius - l->margin))
        return false;
    for (size_t n = 0; n < b->pieces.count; n++) {
        const vwi_piece *piece = vwi_piece_at(b, n);
        if (piece->setting != VWI_BURIED && vwi_do_meet(vwi_around(node, l->margin), vwi_bounds_of_part(&piece->part)))
            return false;
    }
    return true;
}

static vwi_point unit(float x, float z) {
    const float length = sqrtf(x * x + z * z);
    return length > 0 ? (vwi_point){x / length, z / length} : (vwi_point){1, 0};
}

/* `swerve` is the tangent of the angle. */
static vwi_point turned(vwi_point way, float swerve) { return unit(way.x - swerve * way.z, way.z + swerve * way.x); }

static vw_cell2 toward(vw_cell2 column, vwi_point way, int32_t distance) {
    return (vw_cell2){column.x + vwi_floor(way.x * (float)distance + 0.5F),
                      column.z + vwi_floor(way.z * (float)distance + 0.5F)};
}

static vwi_point tangent_at(const vw_cell2 *spine, size_t count, size_t n) {
    const vw_cell2 before = spine[n > TANGENT_REACH ? n - TANGENT_REACH : 0];
    const vw_cell2 after = spine[n + TANGENT_REACH < count ? n + TANGENT_REACH : count - 1];
    return unit((float)(after.x - before.x), (float)(after.z - before.z));
}

static vwi_facing facing_of(vwi_point way) {
    if (fabsf(way.x) > fabsf(way.z)) return way.x > 0 ? VWI_EAST : VWI_WEST;
    return way.z > 0 ? VWI_SOUTH : VWI_NORTH;
}

static void add_frontage(vwi_village *v, const vwi_street_kind *kind, vw_cell2 column, vwi_point way, bool is_at_end) {
    vwi_building *b = v->building;
    const int32_t distance = (int32_t)sqrtf((float)vwi_squared_distance(column, b->center));
    const int32_t jitter = vwi_roll_between(b, 0, FRONTAGE_JITTER);
    const frontage made = {
        kind, column, is_at_end ? 0 : distance + jitter, (int32_t)v->frontages.count, facing_of(way), vwi_roll(b) % 2};
    vwi_add(&b->site, &v->frontages, &made, sizeof made);
}

static bool lay(vwi_village *v, const vwi_street_kind *kind, vw_cell2 first, vwi_point way, vw_cell2 goal,
                bool is_to_gate) {
    vwi_worksite *site = &v->building->site;
    const leave l = {v->building, kind->settings->width / 2 + 2, is_to_gate ? &goal : NULL};
    const vwi_plot *end = vwi_plot_at(site, goal.x, goal.z);
    if (end->flags & (VWI_PLOT_IMMOVABLE | VWI_PLOT_COVERED) || !allows(&l, goal) ||
        !vwi_lay_street(
            site, first,
            &(vwi_trip){kind, toward(first, way, STUB), goal, allows, &l,
                        is_to_gate ? 0 : (int32_t)(LONGEST_DETOUR * sqrtf((float)vwi_squared_distance(first, goal)))}))
        return false;
    const street made = {kind, v->spines.count, site->spine.count};
    for (size_t n = 0; n < made.count; n++)
        if (!vwi_add(site, &v->spines, &((const vwi_vertebra *)site->spine.items)[n].column, sizeof(vw_cell2)))
            return false;
    const vw_cell2 *spine = (const vw_cell2 *)v->spines.items + made.first;
    for (size_t n = 0; n < made.count; n += FRONTAGE_SPACING) {
        const vwi_point along = tangent_at(spine, made.count, n);
        add_frontage(v, kind, spine[n], (vwi_point){-along.z, along.x}, false);
        add_frontage(v, kind, spine[n], (vwi_point){along.z, -along.x}, false);
    }
    if (!is_to_gate) add_frontage(v, kind, goal, tangent_at(spine, made.count, made.count - 1), true);
    return vwi_add(site, &v->streets, &made, sizeof made);
}

/* From a door to the first column outside its piece, at the height of its floor. */
static void pave_doorstep(vwi_building *b, const vwi_street_kind *kind, const vwi_piece *piece, vwi_doorway door) {
    for (int32_t steps = 1; steps <= door.depth; steps++) {
        const vw_cell2 column = vwi_before_door(door, steps);
        vwi_plot *plot = vwi_plot_at(&b->site, column.x, column.z);
        if (plot->flags & (VWI_PLOT_IMMOVABLE | VWI_PLOT_STREET)) continue;
        vwi_pave(&b->site, kind, column, (float)vwi_floor_of(piece) + 0.5F);
    }
}

static bool is_clear_of_streets(const vwi_village *v, vw_cell2 column, int32_t gap) {
    for (size_t n = 0; n < v->spines.count; n++)
        if (vwi_is_nearer(column, ((const vw_cell2 *)v->spines.items)[n], gap)) return false;
    return true;
}

/* It ends where there is room for a piece, and away from the other streets. */
static void lead_out(vwi_village *v, const vwi_street_kind *kind, vw_cell2 first, vwi_point way) {
    static const float swerves[] = {0, 0.6F, -0.6F};
    vwi_building *b = v->building;
    const int32_t wanted = vwi_roll_between(b, (int32_t)kind->settings->length[0], (int32_t)kind->settings->length[1]);
    const float swerve = 0.7F * (vwi_unit(vwi_roll(b)) - 0.5F);
    for (size_t n = 0; n < VWI_COUNT(swerves); n++) {
        const vwi_point heading = turned(way, swerve + swerves[n]);
        int32_t length = wanted;
        while (length >= SHORTEST_STREET &&
               !vwi_is_nearer(toward(first, heading, length), b->center, b->kind->inner_radius - SHORTEST_STREET))
            length--;
        if (length >= SHORTEST_STREET &&
            is_clear_of_streets(v, toward(first, heading, length), vwi_min(STREET_GAP, length - 2)) &&
            is_clear_of_streets(v, toward(first, heading, length / 2), vwi_min(STREET_GAP, length) / 3) &&
            lay(v, kind, first, way, toward(first, heading, length), false))
            return;
    }
}

static vwi_point way_of(vwi_facing facing) {
    return (vwi_point){(float)vwi_ahead[facing].x, (float)vwi_ahead[facing].z};
}

void vwi_lead_street(vwi_village *v, size_t index, int32_t connector) {
    const vwi_piece piece = *vwi_piece_at(v->building, index);
    const vwi_connector *own = &piece.kind->connectors[connector];
    const vwi_doorway door = vwi_doorway_of(&piece, own);
    const size_t before = v->streets.count;
    pave_doorstep(v->building, own->street, &piece, door);
    lead_out(v, own->street, vwi_before_door(door, door.depth), way_of(door.facing));
    if (v->streets.count > before) vwi_cut_doorway(v->building, &piece, own);
}

bool vwi_lead_to_gate(vwi_village *v, vw_cell2 neighbor, vw_cell2 *gate) {
    static const float swerves[] = {0, 0.17F, -0.17F, 0.34F, -0.34F};
    vwi_building *b = v->building;
    const vwi_piece piece = *vwi_piece_at(b, 0);
    const vwi_point bearing = unit((float)(neighbor.x - b->center.x), (float)(neighbor.z - b->center.z));
    int32_t best = -1;
    float best_match = -2;
    for (int32_t n = 0; n < piece.kind->connector_count; n++) {
        const vwi_point way = way_of(vwi_doorway_of(&piece, &piece.kind->connectors[n]).facing);
        const float match = way.x * bearing.x + way.z * bearing.z;
        if (!piece.kind->connectors[n].street || match <= best_match) continue;
        best = n;
        best_match = match;
    }
    assert(best >= 0);
    const vwi_connector *own = &piece.kind->connectors[best];
    const vwi_doorway door = vwi_doorway_of(&piece, own);
    pave_doorstep(b, own->street, &piece, door);
    for (size_t n = 0; n < VWI_COUNT(swerves); n++) {
        *gate = toward(b->center, turned(bearing, swerves[n]), b->kind->radius - VWI_GATE_INSET);
        if (!lay(v, own->street, vwi_before_door(door, door.depth), way_of(door.facing), *gate, true)) continue;
        vwi_cut_doorway(b, &piece, own);
        v->taken |= (uint64_t)1 << best;
        return true;
    }
    return false;
}

static void add_forks(vwi_village *v) {
    vwi_building *b = v->building;
    const size_t most = LEAST_STREETS + b->most_pieces / PIECES_FOR_A_STREET;
    for (; v->forked < v->streets.count; v->forked++) {
        const street own = ((const street *)v->streets.items)[v->forked];
        float side = vwi_roll(b) % 2 ? 1 : -1;
        for (size_t n = FIRST_FORK + (size_t)vwi_roll_between(b, 0, FIRST_FORK / 2);
             own.kind->forks && n + STUB < own.count && v->streets.count < most; n += FORK_SPACING) {
            const vw_cell2 *spine = (const vw_cell2 *)v->spines.items + own.first;
            const vwi_point along = tangent_at(spine, own.count, n);
            if (!(vwi_plot_at(&b->site, spine[n].x, spine[n].z)->flags & VWI_PLOT_WET))
                lead_out(v, own.kind->forks, spine[n], (vwi_point){-side * along.z, side * along.x});
            side = -side;
        }
    }
}

static vw_cell2 step_from(const frontage *f, int32_t steps) {
    return (vw_cell2){f->column.x + steps * vwi_ahead[f->facing].x, f->column.z + steps * vwi_ahead[f->facing].z};
}

/* The steps to the street's last column that way; -1 if that cannot be walked, or is a bridge. */
static int32_t find_curb(vwi_worksite *site, const frontage *f) {
    int32_t top = 0;
    for (int32_t steps = 0; steps <= f->street->settings->width + 1; steps++) {
        const vw_cell2 column = step_from(f, steps);
        const vwi_plot *plot = vwi_plot_at(site, column.x, column.z);
        if (!(plot->flags & VWI_PLOT_STREET)) return steps - 1;
        if (plot->flags & (VWI_PLOT_WET | VWI_PLOT_COVERED) || (steps && abs(vwi_floor(plot->built) - top) > 1)) break;
        top = vwi_floor(plot->built);
    }
    return -1;
}

static bool has_twin_near(const vwi_building *b, const vwi_piece *piece) {
    const vwi_bounds near = vwi_widen(vwi_bounds_of_part(&piece->part), TWIN_GAP, TWIN_GAP);
    for (size_t n = 0; n < b->pieces.count; n++)
        if (vwi_piece_at(b, n)->kind == piece->kind && vwi_do_meet(near, vwi_bounds_of_part(&vwi_piece_at(b, n)->part)))
            return true;
    return false;
}

/* A quick test along its edges, which spares most of the full ones. */
static bool crosses_a_street(vwi_building *b, const vwi_piece *piece) {
    const vwi_bounds box = vwi_bounds_of_part(&piece->part);
    for (int32_t z = box.north; z <= box.south; z++) {
        const int32_t step = z == box.north || z == box.south ? 1 : vwi_max(box.east - box.west, 1);
        for (int32_t x = box.west; x <= box.east; x += step)
            if (vwi_plot_at(&b->site, x, z)->flags & VWI_PLOT_STREET) return true;
    }
    return false;
}

static bool is_in_its_biomes(vwi_building *b, const vwi_piece *piece) {
    vwi_aside *aside = b->site.aside;
    const vwi_built *box = &piece->part;
    if (b->kind->settings->at.count || !b->kind->settings->biomes.count) return true;
    vwi_patch_of_cells(
        &aside->patch,
        &(vw_cell2){box->low.x + (box->high.x - box->low.x) / 2, box->low.z + (box->high.z - box->low.z) / 2}, 1);
    return b->site.status == VW_OK &&
           vwi_goes_on(&b->site, vwi_sample(b->site.land->terrain, &aside->patch, VWI_NEED_BIOME, &aside->columns,
                                            b->site.error)) &&
           vwi_biome_set_has(&b->kind->biomes, aside->columns.biome[0]);
}

static int32_t top_of_path(int32_t curb_top, int32_t floor, int32_t steps, int32_t length) {
    return curb_top + (floor - curb_top) * steps / length;
}

/* The piece's first column outside is `length` steps past the curb. A path rises by at most a block a step. */
static bool build_house(vwi_building *b, const frontage *f, const vwi_piece_kind *kind, int32_t curb, int32_t length) {
    const vw_cell2 edge = step_from(f, curb), outside = step_from(f, curb + length);
    const int32_t curb_top = vwi_floor(vwi_plot_at(&b->site, edge.x, edge.z)->built);
    vwi_piece piece = vwi_piece_facing(kind, 0, f->is_mirrored, (vwi_facing)((f->facing + 2) % VWI_FACINGS),
                                       (vw_cell3){outside.x, curb_top + 1, outside.z}, VWI_OPEN_AIR);
    if (!vwi_has_room(b, &piece, f->street->settings->gap) || crosses_a_street(b, &piece) || has_twin_near(b, &piece))
        return false;
    const int32_t climb = (length + 1) / 2;
    const int32_t floor = (int32_t)vwi_clamp(vwi_natural_floor(b, &piece), curb_top - climb, curb_top + climb);
    const vwi_doorway door = vwi_doorway_of(&piece, &kind->connectors[0]);
    vwi_set_floor(&piece, floor);
    for (int32_t steps = 1; steps < length + door.depth; steps++) {
        const vw_cell2 column = step_from(f, curb + steps);
        const vwi_plot *plot = vwi_plot_at(&b->site, column.x, column.z);
        if (plot->flags || top_of_path(curb_top, floor, vwi_min(steps, length), length) < plot->lowest) return false;
    }
    if (!vwi_has_room(b, &piece, f->street->settings->gap) || !is_in_its_biomes(b, &piece) ||
        !vwi_build_piece(b, &piece, 0))
        return false;
    for (int32_t steps = 1; steps <= length; steps++) {
        const vwi_point p = vwi_point_of(&b->site, step_from(f, curb + steps));
        const float height = (float)top_of_path(curb_top, floor, steps, length) + 0.5F;
        vwi_pave(&b->site, f->street, step_from(f, curb + steps), height);
        vwi_add(&b->site, &b->site.imprints, &(vwi_imprint){p.x, p.z, p.x, p.z, 0.5F, height, VWI_LEVELS_GROUND, true},
                sizeof(vwi_imprint));
    }
    pave_doorstep(b, f->street, &piece, door);
    vwi_cut_doorway(b, &piece, &kind->connectors[0]);
    return true;
}

static bool has_side(const vwi_street_kind *street_kind, const vwi_piece_kind *kind) {
    for (size_t n = 0; n < street_kind->sides.count; n++)
        if (street_kind->sides.each[n] == kind) return true;
    return false;
}

static bool find_frontage(vwi_village *v, const vwi_piece_kind *kind) {
    for (size_t *cursor = &v->cursors[kind->index]; *cursor < v->frontages.count; ++*cursor) {
        const frontage *f = (const frontage *)v->frontages.items + *cursor;
        const int32_t curb = has_side(f->street, kind) ? find_curb(&v->building->site, f) : -1;
        for (int32_t length = 1 + f->serial % 2; curb >= 0 && length <= FARTHEST_SETBACK; length += 2)
            if (build_house(v->building, f, kind, curb, length)) return true;
    }
    return false;
}

static bool is_frontage_before(const void *a, const void *b, const void *unused) {
    const frontage *first = a, *second = b;
    (void)unused;
    return first->order != second->order ? first->order < second->order : first->serial < second->serial;
}

bool vwi_add_house(vwi_village *v) {
    vwi_building *b = v->building;
    add_forks(v);
    if (!v->frontages.count) return false;
    if (!v->cursors) {
        v->cursors = vwi_site_memory(&b->site, v->kit->piece_count * sizeof *v->cursors);
        v->candidates.each = (const vwi_piece_kind **)vwi_site_memory(&b->site, v->kit->piece_count * sizeof(void *));
    }
    if (!v->cursors || !v->candidates.each) return false;
    vwi_sort((frontage *)v->frontages.items + v->sorted, v->frontages.count - v->sorted, sizeof(frontage),
             is_frontage_before, NULL);
    v->sorted = v->frontages.count;
    for (;;) {
        v->candidates.count = 0;
        for (size_t n = 0; n < v->kit->piece_count; n++) {
            const frontage *frontages = v->frontages.items;
            while (v->cursors[n] < v->frontages.count && !has_side(frontages[v->cursors[n]].street, &v->kit->pieces[n]))
                v->cursors[n]++;
            if (v->cursors[n] < v->frontages.count) v->candidates.each[v->candidates.count++] = &v->kit->pieces[n];
        }
        const vwi_piece_kind *kind = vwi_draw_piece(b, &v->candidates);
        if (!kind || find_frontage(v, kind)) return kind != NULL;
    }
}
