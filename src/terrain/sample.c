#include "terrain/sample.h"

#include "terrain/formula_stages.h"
#include "terrain/pools.h"
#include "terrain/reshape.h"
#include "terrain/stages.h"
#include "terrain/works.h"

static vw_status shape(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                       vw_error *error) {
    if (needs & VWI_NEED_HEIGHT) needs |= terrain->formulas.needs_of_height;
    VWI_TRY(vwi_prepare_columns(terrain, terrain->simd, patch, needs, columns, error));
    if (!(needs & VWI_NEED_HEIGHT)) return VW_OK;
    VWI_ADD_CHANNEL(columns, height);
    VWI_ADD_CHANNEL(columns, water_level);
    VWI_ADD_CHANNEL(columns, water_kind);
    VWI_TRY(terrain->landform->shape[terrain->simd](terrain, patch, columns, error));
    VWI_DROP_CHANNEL(columns, relief);
    VWI_DROP_CHANNEL(columns, terracing);
    VWI_TRY(vwi_reshape(terrain, patch, needs, columns, error));
    assert(vwi_holds_only_channels(columns));
    return vwi_reaches(needs, VWI_STAGE_LIFT) ? vwi_read_marks(terrain, patch, vwi_move_ground, columns, error) : VW_OK;
}

/* In a grid of step 1 the neighbors are other columns of the grid, but for its rim. */
static VWI_NOINLINE vw_status shape_with_rim(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                             vwi_columns *columns, vw_error *error) {
    vwi_patch around;
    vwi_patch_of_rim(&around, patch->x[0], patch->z[0], patch->width, patch->depth);
    VWI_TRY(shape(terrain, &around, VWI_NEED_HEIGHT, columns, error));
    float rim[VWI_LIST_CAPACITY] = {0};
    memcpy(rim, columns->height, (size_t)around.count * sizeof *rim);
    VWI_TRY(shape(terrain, patch, needs, columns, error));
    if (needs & VWI_NEED_DROP) VWI_ADD_CHANNEL(columns, lowest_neighbor);
    vwi_stages(terrain)->slope_from_rim(patch, rim, columns);
    return VW_OK;
}

static void add_neighbor(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, size_t neighbor,
                         const float *heights, vwi_columns *columns) {
    const bool is_ahead = neighbor % 2 == 0;
    float *slopes = vwi_sides[neighbor].x ? VWI_ADD_CHANNEL(columns, slope_x) : VWI_ADD_CHANNEL(columns, slope_z);
    vwi_stages(terrain)->add_heights(patch, heights, is_ahead ? 0.5F : -0.5F, is_ahead, slopes);
    if (!(needs & VWI_NEED_DROP)) return;
    if (!neighbor) vwi_fill_patch(patch, VWI_ADD_CHANNEL(columns, lowest_neighbor), VWI_HEIGHT_LIMIT);
    vwi_stages(terrain)->lower_to(patch, heights, columns->lowest_neighbor);
}

/* A few columns and their neighbors fit in one list, whose cost is mostly fixed. */
static VWI_NOINLINE vw_status shape_few(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                        vwi_columns *columns, vw_error *error) {
    const int32_t count = patch->count;
    vwi_patch all = *patch;
    for (int32_t n = 0, at = count; n < VWI_SIDES; n++)
        for (int32_t i = 0; i < count; i++, at++) {
            all.x[at] = patch->x[i] + (uint32_t)vwi_sides[n].x;
            all.z[at] = patch->z[i] + (uint32_t)vwi_sides[n].z;
        }
    vwi_patch_close_list(&all, (1 + VWI_SIDES) * count);
    VWI_TRY(shape(terrain, &all, needs, columns, error));
    for (size_t n = 0; n < VWI_SIDES; n++) {
        float heights[2 * VWI_MAX_LANES] = {0};
        memcpy(heights, columns->height + (n + 1) * (size_t)count, (size_t)count * sizeof *heights);
        add_neighbor(terrain, patch, needs, n, heights, columns);
    }
    return VW_OK;
}

static VWI_NOINLINE vw_status shape_with_shifts(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                                vwi_columns *columns, vw_error *error) {
    for (size_t n = 0; n < VWI_SIDES; n++) {
        vwi_patch shifted = *patch;
        vwi_patch_shift(&shifted, vwi_sides[n].x, vwi_sides[n].z);
        VWI_TRY(shape(terrain, &shifted, VWI_NEED_HEIGHT, columns, error));
        add_neighbor(terrain, patch, needs, n, columns->height, columns);
    }
    if (!(needs & VWI_NEED_DROP)) return shape(terrain, patch, needs, columns, error);
    /* That channel leaves the landform one sheet short, so the temperature waits. */
    VWI_TRY(shape(terrain, patch, needs & ~(uint32_t)VWI_NEED_TEMPERATURE, columns, error));
    vwi_stages(terrain)->find_climate(terrain, patch, needs & VWI_NEED_TEMPERATURE, columns);
    return VW_OK;
}

/* Formulas keep the climate through the landform's work, which leaves no room for the neighbors. */
static vw_status shape_with_shifts_aside(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                         vwi_columns *columns, vw_error *error) {
    VWI_TRY(shape(terrain, patch, needs, columns, error));
    vwi_aside *aside = vwi_take_aside(terrain);
    vw_status status = aside ? VW_OK : VWI_OUT_OF_MEMORY(error);
    for (size_t n = 0; n < VWI_SIDES && status == VW_OK; n++) {
        aside->patch = *patch;
        vwi_patch_shift(&aside->patch, vwi_sides[n].x, vwi_sides[n].z);
        status = shape(terrain, &aside->patch, VWI_NEED_HEIGHT, &aside->columns, error);
        if (status == VW_OK) add_neighbor(terrain, patch, needs, n, aside->columns.height, columns);
    }
    vwi_pool_give_back(aside);
    return status;
}

/* The neighbors of a list's columns that it does not hold itself. */
typedef struct strangers {
    vwi_aside aside;
    float heights[VWI_SIDES][VWI_LIST_CAPACITY];
    float *wanted[VWI_LIST_CAPACITY]; /* where each one's height goes */
    int32_t count;
} strangers;

static vw_status shape_strangers(const vwi_terrain *terrain, strangers *s, vw_error *error) {
    vwi_patch_close_list(&s->aside.patch, s->count);
    VWI_TRY(shape(terrain, &s->aside.patch, VWI_NEED_HEIGHT, &s->aside.columns, error));
    for (int32_t i = 0; i < s->count; i++) *s->wanted[i] = s->aside.columns.height[i];
    s->count = 0;
    return VW_OK;
}

/* In a list that runs along a line, half of the neighbors are the columns before and after. */
static vw_status find_neighbors(const vwi_terrain *terrain, const vwi_patch *patch, const float *own, strangers *s,
                                vw_error *error) {
    vwi_columns_reset(&s->aside.columns);
    s->count = 0;
    for (size_t n = 0; n < VWI_SIDES; n++)
        for (int32_t i = 0; i < patch->count; i++) {
            const uint32_t x = patch->x[i] + (uint32_t)vwi_sides[n].x, z = patch->z[i] + (uint32_t)vwi_sides[n].z;
            const int32_t next = i + vwi_sides[n].x + vwi_sides[n].z;
            if (next >= 0 && next < patch->count && patch->x[next] == x && patch->z[next] == z) {
                s->heights[n][i] = own[next];
                continue;
            }
            s->aside.patch.x[s->count] = x;
            s->aside.patch.z[s->count] = z;
            s->wanted[s->count++] = &s->heights[n][i];
            if (s->count == VWI_LIST_CAPACITY) VWI_TRY(shape_strangers(terrain, s, error));
        }
    return s->count ? shape_strangers(terrain, s, error) : VW_OK;
}

static VWI_NOINLINE vw_status shape_list_aside(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                               vwi_columns *columns, vw_error *error) {
    VWI_TRY(shape(terrain, patch, needs, columns, error));
    strangers *s = vwi_pool_take(terrain->pool, sizeof *s);
    const vw_status status = s ? find_neighbors(terrain, patch, columns->height, s, error) : VWI_OUT_OF_MEMORY(error);
    for (size_t n = 0; n < VWI_SIDES && status == VW_OK; n++) {
        for (int32_t i = patch->count; i < vwi_padded_count(patch); i++) s->heights[n][i] = s->heights[n][i - 1];
        add_neighbor(terrain, patch, needs, n, s->heights[n], columns);
    }
    vwi_pool_give_back(s);
    return status;
}

static vw_status shape_with_slopes(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs,
                                   vwi_columns *columns, vw_error *error) {
    const vwi_terrain_formulas *formulas = &terrain->formulas;
    if (patch->step == 1) return shape_with_rim(terrain, patch, needs, columns, error);
    if (!vwi_patch_is_grid(patch) && (1 + VWI_SIDES) * patch->count <= VWI_LIST_CAPACITY)
        return shape_few(terrain, patch, needs, columns, error);
    if (formulas->reshapes || formulas->temperature || formulas->moisture)
        return (vwi_patch_is_grid(patch) ? shape_with_shifts_aside : shape_list_aside)(terrain, patch, needs, columns,
                                                                                       error);
    return shape_with_shifts(terrain, patch, needs, columns, error);
}

vw_status vwi_sample_shape(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                           vw_error *error) {
    const bool has_pools =
        terrain->formulas.pool_count && needs & VWI_NEED_HEIGHT && vwi_reaches(needs, VWI_STAGE_POOLS);
    if (has_pools) needs |= terrain->formulas.needs_of_pools;
    vwi_columns_reset(columns);
    VWI_TRY((needs & VWI_NEED_SLOPE ? shape_with_slopes : shape)(terrain, patch, needs, columns, error));
    return has_pools ? vwi_add_pools(terrain, patch, columns, error) : VW_OK;
}

/* Slopes cost five columns for one, so they wait until a biome that reads them could occur. */
static VWI_NOINLINE vw_status add_slopes(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                                         vw_error *error) {
    const size_t bytes = (size_t)vwi_padded_count(patch) * sizeof(float);
    vwi_aside *aside = vwi_take_aside(terrain);
    const vw_status status =
        aside ? shape_with_slopes(terrain, patch, VWI_NEED_HEIGHT | VWI_NEED_SLOPE, &aside->columns, error)
              : VWI_OUT_OF_MEMORY(error);
    if (status == VW_OK) {
        memcpy(VWI_ADD_CHANNEL(columns, slope_x), aside->columns.slope_x, bytes);
        memcpy(VWI_ADD_CHANNEL(columns, slope_z), aside->columns.slope_z, bytes);
    }
    vwi_pool_give_back(aside);
    return status;
}

static vw_status claim_by_formulas(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                                   vw_error *error) {
    const vwi_biomes *biomes = &terrain->biomes;
    const vwi_climates climates = vwi_local_climates(patch, columns);
    float *condition = vwi_borrow(&columns->scratch, "condition");
    for (int32_t i = 0; i < biomes->count; i++) {
        const vwi_program *where = terrain->formulas.where[i];
        if (!where || !terrain->biome_kernels->claim(biomes, &climates, i, NULL, columns->biome)) continue;
        if (!columns->slope_x && vwi_needs_of_program(where) & VWI_NEED_SLOPE)
            VWI_TRY(add_slopes(terrain, patch, columns, error));
        VWI_TRY(vwi_run_on(terrain, VWI_STAGE_BIOME, where, patch, columns, condition, error));
        terrain->biome_kernels->claim(biomes, &climates, i, condition, columns->biome);
    }
    vwi_give_back(&columns->scratch, condition, "condition");
    return VW_OK;
}

vw_status vwi_classify_columns(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                               vw_error *error) {
    const vwi_climates climates = vwi_local_climates(patch, columns);
    terrain->biome_kernels->classify(&terrain->biomes, &climates, VWI_ADD_CHANNEL(columns, biome));
    if (terrain->biomes.has_wheres) VWI_TRY(claim_by_formulas(terrain, patch, columns, error));
    vwi_paint_biomes(&terrain->painted, patch, columns->biome);
    return VW_OK;
}

static vw_status apply_rules(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                             vw_error *error) {
    float *chosen = vwi_pool_take(terrain->pool, sizeof(vwi_sheet));
    if (!chosen) return VWI_OUT_OF_MEMORY(error);
    const vw_status status =
        vwi_run_on(terrain, VWI_STAGE_RULES, terrain->formulas.rules, patch, columns, chosen, error);
    if (status == VW_OK) vwi_formula_stages(terrain)->take_materials(patch, chosen, columns->surface);
    vwi_pool_give_back(chosen);
    return status;
}

vw_status vwi_cover_columns(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                            vw_error *error) {
    vwi_stages(terrain)->cover(terrain, patch, columns);
    if (terrain->formulas.pool_count) vwi_formula_stages(terrain)->cover_pools(terrain, patch, columns);
    if (!vwi_reaches(needs, VWI_STAGE_RULES)) return VW_OK;
    if (terrain->formulas.rules) VWI_TRY(apply_rules(terrain, patch, columns, error));
    return terrain->works ? vwi_pave_ground(terrain, patch, columns, error) : VW_OK;
}

static uint32_t with_dependencies(const vwi_terrain *terrain, uint32_t needs) {
    const bool is_local = vwi_reaches(needs, VWI_STAGE_POOLS);
    if (needs & VWI_NEED_BLENDS)
        needs |= VWI_NEED_CLIMATE | VWI_NEED_HEIGHT | (terrain->biomes.has_wheres ? VWI_NEED_BIOME : 0);
    if (needs & VWI_NEED_SURFACE) needs |= VWI_NEED_BIOME | VWI_NEED_SLOPE;
    const uint32_t of_wheres = needs & VWI_NEED_BIOME ? terrain->formulas.needs_of_biomes : 0;
    if (needs & VWI_NEED_BIOME) needs |= VWI_NEED_CLIMATE | (of_wheres & ~(uint32_t)VWI_NEED_SLOPE);
    if ((needs | of_wheres) & VWI_NEED_SLOPE) needs |= VWI_NEED_HEIGHT;
    if (needs & VWI_NEED_BIOME && terrain->biomes.has_height_ranges) needs |= VWI_NEED_HEIGHT;
    if (needs & VWI_NEED_TEMPERATURE && terrain->climate.cooling_per_block > 0 && is_local) needs |= VWI_NEED_HEIGHT;
    if (needs & terrain->landform->needs_shape && vwi_reaches(needs, VWI_STAGE_NODES)) needs |= VWI_NEED_HEIGHT;
    return needs;
}

vw_status vwi_sample(const vwi_terrain *terrain, const vwi_patch *patch, uint32_t needs, vwi_columns *columns,
                     vw_error *error) {
    needs = with_dependencies(terrain, needs);
    VWI_TRY(vwi_sample_shape(terrain, patch, needs, columns, error));
    if (needs & VWI_NEED_HEIGHT && vwi_reaches(needs, VWI_STAGE_POOLS))
        vwi_stages(terrain)->settle(terrain, patch, columns);
    if (needs & VWI_NEED_BIOME) VWI_TRY(vwi_classify_columns(terrain, patch, columns, error));
    return needs & VWI_NEED_SURFACE ? vwi_cover_columns(terrain, patch, needs, columns, error) : VW_OK;
}

uint32_t vwi_needs_of(const vw_columns *c) {
    uint32_t needs = 0;
    if (c->temperature) needs |= VWI_NEED_TEMPERATURE;
    if (c->moisture) needs |= VWI_NEED_MOISTURE;
    if (c->height || c->top || c->water_level || c->water_kind || c->liquid || c->exposure) needs |= VWI_NEED_HEIGHT;
    if (c->biome || c->tint) needs |= VWI_NEED_BIOME;
    if (c->slope || c->normal) needs |= VWI_NEED_SLOPE;
    if (c->surface || c->soil || c->soil_depth || c->is_frozen) needs |= VWI_NEED_SURFACE;
    return needs;
}

static vw_status deliver_flow(const vwi_terrain *terrain, const vwi_patch *patch, vwi_columns *columns,
                              const vw_columns *out, vwi_placement placement, vw_error *error) {
    if (!out->flow && !out->drained_area && !out->bank_distance) return VW_OK;
    VWI_TRY(vwi_sample_flow(terrain, patch, columns, error));
    for (int32_t j = 0; j < patch->depth; j++) {
        const size_t first = placement.first + (size_t)j * placement.row;
        for (size_t i = 0, at = (size_t)j * (size_t)patch->stride; i < (size_t)patch->width; i++, at++) {
            if (out->flow) out->flow[first + i] = (vw_vector3){columns->flow_x[at], 0, columns->flow_z[at]};
            if (out->drained_area) out->drained_area[first + i] = columns->drained_area[at];
            if (out->bank_distance) out->bank_distance[first + i] = columns->bank_distance[at];
        }
    }
    return VW_OK;
}

static VWI_NOINLINE vw_status deliver_roads(const vwi_terrain *terrain, const vwi_patch *patch, float *distances,
                                            vwi_placement placement, vw_error *error) {
    vwi_mark *marks = NULL;
    VWI_TRY(vwi_find_marks(terrain, patch, &marks, error));
    for (int32_t j = 0; j < patch->depth; j++) {
        float *row = distances + placement.first + (size_t)j * placement.row;
        for (int32_t i = 0, at = j * patch->stride; i < patch->width; i++, at++)
            row[i] = marks ? (float)marks[at].road / VWI_ROAD_STEPS : VW_ROAD_REACH;
    }
    vwi_pool_give_back(marks);
    return VW_OK;
}

vw_status vwi_sample_columns(const vwi_terrain *terrain, const vwi_patch *patch, const vw_columns *out,
                             vwi_placement placement, vw_error *error) {
    const uint32_t needs = vwi_needs_of(out);
    vwi_columns columns;
    VWI_TRY(vwi_sample(terrain, patch, needs, &columns, error));
    vwi_stages(terrain)->deliver(terrain, patch, &columns, out, placement);
    assert(vwi_holds_only_channels(&columns));
    if (out->road_distance) VWI_TRY(deliver_roads(terrain, patch, out->road_distance, placement, error));
    return deliver_flow(terrain, patch, &columns, out, placement, error);
}
