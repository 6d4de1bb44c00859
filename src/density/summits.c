/* The volume is shaped a window at a time, from the top down, until every column has met something. */
#include "density/summits.h"

/* With its margins, a window is no taller than a stack of cells. */
enum { WINDOW = VWI_STACK * VWI_CELL_HEIGHT - 8 };

static int32_t deepest_summit(const vwi_volume *volume, int32_t at) {
    return vwi_min(volume->mass.land->terrain->sea_level, volume->ground.columns->top[at]) - VW_SUMMIT_REACH;
}

static bool has_room_over(const vwi_volume *volume, int32_t at, int32_t y) {
    const vwi_levels *levels = &volume->mass.levels;
    for (int32_t up = y + 1; up <= y + VWI_HEADROOM; up++) {
        const bool is_cave = vwi_is_cave(volume, at, up);
        if ((vwi_is_rock(volume, at, up) && !is_cave) || up <= (is_cave ? levels->lake : levels->flood)[at])
            return false;
    }
    return y + VWI_HEADROOM < volume->mass.land->terrain->ceiling;
}

/* Follows one slab's rock from the top down, for the floor that each stretch of it lies under. */
static void pass_rock(vwi_summits *s, int32_t at, uint32_t rock, int32_t first) {
    const int32_t water = s->volume->mass.levels.flood[at];
    if (water >= first && water < first + VWI_SLAB && rock >> (water - first) & 1) s->has_lost_water[at] = true;
    for (uint32_t tops = rock & ~(rock >> 1), bottoms = rock & ~(rock << 1); tops;) {
        const int32_t top = highest_bit(tops), bottom = highest_bit(bottoms), y = first + top;
        if (y + 1 < s->roof[at]) s->floor[at] = y + VWI_OPEN_SKY < s->roof[at] ? y : VW_NO_SUMMIT;
        s->roof[at] = first + bottom;
        tops ^= 1U << top;
        bottoms ^= 1U << bottom;
    }
}

static void scan_column(vwi_summits *s, vwi_summit_kind kind, int32_t at, int32_t low, int32_t high) {
    const vwi_volume *volume = s->volume;
    for (int32_t slab = vwi_slab_of(volume->layers, high); slab >= 0; slab--) {
        const int32_t first = volume->layers.base + slab * VWI_SLAB;
        const uint32_t within = vwi_bits_up_to(high, first) & ~vwi_bits_up_to(low - 1, first);
        const uint32_t rock = volume->mass.rock[slab][at] & within;
        if (!rock) continue;
        uint32_t solid = vwi_solid_bits(volume, slab, at) & within;
        for (solid &= ~(solid >> 1); solid; solid &= ~(1U << highest_bit(solid))) {
            const int32_t y = first + highest_bit(solid);
            if (kind == VWI_SHELTERED_SUMMIT && !has_room_over(volume, at, y)) continue;
            pass_rock(s, at, rock & ~vwi_bits_up_to(y - 1, first), first);
            s->y[at] = y;
            s->is_ceiling[at] = !vwi_is_rock(volume, at, y - 1) || vwi_is_cave(volume, at, y - 1);
            s->is_under_cave[at] = vwi_is_cave(volume, at, y + 1);
            return;
        }
        pass_rock(s, at, rock, first);
    }
}

/* Most summits are at the ground's top, so a window that reaches the lowest of those goes little farther. */
static int32_t bottom_of_window(const vwi_summits *s, vwi_summit_kind kind, int32_t count, int32_t high) {
    enum { UNDER_THE_TOP = 2 };
    int32_t lowest = INT32_MAX;
    for (int32_t n = 0; n < count; n++) lowest = vwi_min(lowest, s->volume->ground.columns->top[s->places[n]]);
    return vwi_max(high - WINDOW + 1, kind == VWI_ANY_SUMMIT && lowest <= high ? lowest - UNDER_THE_TOP : INT32_MIN);
}

static vw_status search(vwi_summits *s, vwi_summit_kind kind, vw_error *error) {
    vwi_volume *volume = s->volume;
    const vwi_patch *patch = volume->ground.patch;
    int32_t left = 0;
    for (int32_t at = 0; at < vwi_padded_count(patch); at++) {
        s->y[at] = s->floor[at] = VW_NO_SUMMIT;
        s->roof[at] = INT32_MAX;
        s->is_ceiling[at] = s->is_under_cave[at] = 0;
        s->has_lost_water[at] = false;
        if (at < patch->count && at % patch->stride < patch->width) s->places[left++] = at;
    }
    for (int32_t high = vwi_max(volume->mass.land->highest + 1, volume->mass.highest_top); left;) {
        const int32_t count = left, low = bottom_of_window(s, kind, count, high);
        int32_t next = INT32_MIN;
        VWI_TRY(vwi_shape_volume(volume, low, high + VWI_HEADROOM - 1, false, error));
        left = 0;
        for (int32_t n = 0; n < count; n++) {
            const int32_t at = s->places[n], deepest = deepest_summit(volume, at);
            scan_column(s, kind, at, vwi_max(low, deepest), high);
            if (s->y[at] != VW_NO_SUMMIT || deepest >= low) continue;
            s->places[left++] = at;
            next = vwi_max(next, vwi_max(volume->mass.land->highest + 1, volume->ground.columns->top[at]));
        }
        high = vwi_min(low - 1, next);
    }
    return VW_OK;
}

vw_status vwi_open_summits(vwi_summits **summits, const vwi_land *land, const vwi_patch *patch, vwi_summit_kind kind,
                           vwi_columns *columns, vw_error *error) {
    *summits = NULL;
    VWI_TRY(vwi_sample(land->terrain, patch, VWI_NEED_SURFACE | VWI_NEED_DROP, columns, error));
    vwi_summits *s = vwi_pool_take(land->terrain->pool, sizeof *s);
    *summits = s;
    if (!s) return VWI_OUT_OF_MEMORY(error);
    VWI_TRY(
        vwi_open_volume(&s->volume, land, &(vwi_ground){patch, columns, patch->step == 1, NULL, {0, 0}}, true, error));
    s->volume->seals_only_summits = kind == VWI_ANY_SUMMIT;
    return search(s, kind, error);
}

static vw_status line_floors(vwi_summits *s, vw_error *error) {
    const vwi_mass *mass = &s->volume->mass;
    const vwi_cave_biomes *biomes = &mass->land->cave_biomes;
    bool has_any = false;
    for (int32_t at = 0; at < mass->patch->count; at++) has_any |= s->is_under_cave[at];
    if (!has_any || !biomes->count) return VW_OK;
    VWI_TRY(vwi_choose_cave_biomes(biomes, mass->patch, &mass->reader.reader, s->places, s->values, s->indices, error));
    for (int32_t at = 0; at < mass->patch->count; at++)
        if (s->is_under_cave[at] && s->indices[at] >= 0 && biomes->each[s->indices[at]].lining[VWI_FLOOR] != VWI_NO_ID)
            s->material[at] = biomes->each[s->indices[at]].lining[VWI_FLOOR];
    return VW_OK;
}

/* The ground's own top block has had its rules. */
static vw_status apply_rules(vwi_summits *s, vw_error *error) {
    const vwi_mass *mass = &s->volume->mass;
    const vwi_program *rules = mass->land->terrain->formulas.rules;
    if (!rules) return VW_OK;
    vwi_column_reader reader = vwi_reader_of(mass->land->terrain, VWI_STAGE_RULES, mass->columns);
    reader.material = s->material;
    reader.is_ceiling = s->is_ceiling;
    VWI_TRY(vwi_run_program(rules, mass->patch, &reader.reader, s->places, s->values, error));
    for (int32_t at = 0; at < mass->patch->count; at++) {
        const bool is_the_top = s->y[at] == mass->columns->top[at] && s->y[at] == s->floor[at];
        if (s->y[at] != VW_NO_SUMMIT && !is_the_top && s->values[at] > 0) s->material[at] = (int32_t)s->values[at];
    }
    return VW_OK;
}

vw_status vwi_find_summit_materials(vwi_summits *summits, vw_error *error) {
    vwi_summits *s = summits;
    for (int32_t at = 0; at < vwi_padded_count(s->volume->ground.patch); at++) {
        const bool is_there = s->y[at] != VW_NO_SUMMIT;
        s->material[at] = is_there ? vwi_material_under(s->volume, at, s->y[at], s->floor[at]) : 0;
        s->places[at] = is_there ? s->y[at] : 0;
    }
    VWI_TRY(line_floors(s, error));
    return apply_rules(s, error);
}

void vwi_close_summits(vwi_summits *summits) {
    if (summits) vwi_close_volume(summits->volume);
    vwi_pool_give_back(summits);
}

/* Without formulas that reshape it, the ground's top is the summit, but at the mouths of caves. */
static vw_status find_plain_summits(const vwi_land *land, const vwi_patch *patch, vwi_columns *columns, bool *are_tops,
                                    vw_error *error) {
    VWI_TRY(vwi_sample(land->terrain, patch, VWI_NEED_BIOME | VWI_NEED_SLOPE, columns, error));
    if (land->caves->is_enabled) land->caves->kernels->find_holes(land->caves, patch, columns);
    *are_tops = true;
    for (int32_t at = 0; at < patch->count; at++) *are_tops &= !(columns->water_kind[at] & VWI_OPEN_TOP);
    return *are_tops ? vwi_cover_columns(land->terrain, patch, 0, columns, error) : VW_OK;
}

static void copy_out(const vwi_patch *patch, const int32_t *ys, const int32_t *materials, const vw_columns *out,
                     vwi_placement placement) {
    for (int32_t j = 0; j < patch->depth; j++) {
        const size_t first = placement.first + (size_t)j * placement.row;
        for (size_t i = 0, at = (size_t)j * (size_t)patch->stride; i < (size_t)patch->width; i++, at++) {
            if (out->summit) out->summit[first + i] = ys[at];
            if (out->summit_material) out->summit_material[first + i] = (uint16_t)materials[at];
        }
    }
}

vw_status vwi_deliver_summits(vwi_summits *summits, const vw_columns *out, vwi_placement placement, vw_error *error) {
    if (out->summit_material) VWI_TRY(vwi_find_summit_materials(summits, error));
    copy_out(summits->volume->ground.patch, summits->y, summits->material, out, placement);
    return VW_OK;
}

vw_status vwi_sample_summits(const vwi_land *land, const vwi_patch *patch, const vw_columns *out,
                             vwi_placement placement, vw_error *error) {
    vwi_columns columns;
    vwi_summits *s = NULL;
    bool are_tops = false;
    if (!land->is_reshaped) VWI_TRY(find_plain_summits(land, patch, &columns, &are_tops, error));
    vw_status status = are_tops ? VW_OK : vwi_open_summits(&s, land, patch, VWI_ANY_SUMMIT, &columns, error);
    if (status == VW_OK && s) status = vwi_deliver_summits(s, out, placement, error);
    if (are_tops) copy_out(patch, columns.top, columns.surface, out, placement);
    vwi_close_summits(s);
    return status;
}
