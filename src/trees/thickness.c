#include "trees/thickness.h"

#include "terrain/reader.h"
#include "terrain/works.h"

enum { LEAST_ROOM = 3 };

static void clear_around_works(const vwi_patch *patch, const vwi_mark *marks, void *thickness) {
    for (int32_t at = 0; at < patch->count; at++)
        if (marks[at].room < LEAST_ROOM) ((float *)thickness)[at] = 0;
}

vw_status vwi_write_thickness(const vwi_forest *forest, const vwi_patch *patch, const vwi_columns *columns,
                              bool minds_water, float *thickness, vw_error *error) {
    forest->kernels->thickness(forest, patch, columns, minds_water, thickness);
    return vwi_read_marks(forest->land->terrain, patch, clear_around_works, thickness, error);
}

vw_status vwi_find_thickness(const vwi_forest *forest, const vwi_patch *patch, vwi_columns *columns, float **thickness,
                             vw_error *error) {
    VWI_TRY(vwi_sample(forest->land->terrain, patch, VWI_NEED_BIOME | VWI_NEED_HEIGHT, columns, error));
    *thickness = vwi_borrow(&columns->scratch, "thickness");
    return vwi_write_thickness(forest, patch, columns, !forest->land->is_reshaped, *thickness, error);
}

static vw_status find_thickness_on_summits(const vwi_forest *forest, const vwi_patch *patch, const vw_columns *out,
                                           vwi_placement placement, vwi_columns *columns, float **thickness,
                                           vw_error *error) {
    VWI_TRY(vwi_deliver_footing(forest->land, patch, out, placement, columns, error));
    VWI_DROP_CHANNEL(columns, surface);
    VWI_DROP_CHANNEL(columns, soil);
    VWI_DROP_CHANNEL(columns, soil_depth);
    *thickness = vwi_borrow(&columns->scratch, "thickness");
    return vwi_write_thickness(forest, patch, columns, true, *thickness, error);
}

/* Each kind keeps its formula's share of its own part of its biomes' trees. */
static vw_status thin_by_formulas(const vwi_forest *forest, const vwi_patch *patch, vwi_columns *columns,
                                  vwi_columns *aside, float *thickness, vw_error *error) {
    const vwi_terrain *terrain = forest->land->terrain;
    VWI_TRY(vwi_sample(terrain, patch, forest->needs_of_wheres, aside, error));
    float *chances = vwi_borrow(&columns->scratch, "chances");
    float *all = vwi_borrow(&columns->scratch, "weight of all kinds");
    float *kept = vwi_borrow(&columns->scratch, "weight that is kept");
    vwi_fill_patch(patch, all, 0);
    vwi_fill_patch(patch, kept, 0);
    for (const vwi_kind *kind = forest->kinds; kind < forest->kinds + forest->kind_count; kind++) {
        vwi_fill_patch(patch, chances, 1);
        if (kind->where)
            VWI_TRY(vwi_run_at(terrain, VWI_STAGE_FINISHED, kind->where, patch, aside, columns->top, chances, error));
        for (int32_t i = 0; i < patch->count; i++) {
            if (!vwi_biome_set_has(&kind->biomes, columns->biome[i])) continue;
            all[i] += (float)kind->settings->weight;
            kept[i] += chances[i] < VWI_SMALLEST_INPUT ? 0 : (float)kind->settings->weight * chances[i];
        }
    }
    for (int32_t i = 0; i < patch->count; i++) {
        const double share = all[i] > 0 ? thickness[i] * ((double)kept[i] / all[i]) : 0;
        thickness[i] = share < VWI_SMALLEST_INPUT ? 0 : (float)share;
    }
    vwi_give_back(&columns->scratch, chances, "chances");
    vwi_give_back(&columns->scratch, all, "weight of all kinds");
    vwi_give_back(&columns->scratch, kept, "weight that is kept");
    return VW_OK;
}

vw_status vwi_sample_forest(const vwi_forest *forest, const vwi_patch *patch, const vw_columns *out,
                            vwi_placement placement, vw_error *error) {
    vwi_columns columns;
    float *thickness = NULL;
    VWI_TRY(forest->land->is_reshaped
                ? find_thickness_on_summits(forest, patch, out, placement, &columns, &thickness, error)
                : vwi_find_thickness(forest, patch, &columns, &thickness, error));
    if (forest->has_wheres) {
        vwi_aside *aside = vwi_take_aside(forest->land->terrain);
        if (!aside) return VWI_OUT_OF_MEMORY(error);
        VWI_DROP_CHANNEL(&columns, height);
        const vw_status status = thin_by_formulas(forest, patch, &columns, &aside->columns, thickness, error);
        vwi_pool_give_back(aside);
        VWI_TRY(status);
    }
    for (int32_t j = 0; j < patch->depth; j++)
        memcpy(out->forest + placement.first + (size_t)j * placement.row, thickness + (ptrdiff_t)j * patch->stride,
               (size_t)patch->width * sizeof *thickness);
    vwi_give_back(&columns.scratch, thickness, "thickness");
    return VW_OK;
}
