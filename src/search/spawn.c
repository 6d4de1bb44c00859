#include "base/attempt.h"
#include "search/search.h"
#include "terrain/plug_in.h"
#include "trees/stamp.h"

#include <stdlib.h>

#define STEEPEST_SPAWN 0.35F
enum { HEADROOM = 2, SIDE = 3, CENTER = 4 };

const vwi_row vwi_spawn_rows[] = {
    VWI_FORMULA(vwi_spawn_settings, where, "A condition on its ground, beyond being dry and gentle."),
    VWI_INTEGER(vwi_spawn_settings, tree_distance, 0, 64, "0",
                "A tree with leaves must stand within this many blocks, along x and z; 0 asks for none."),
    VWI_END(vwi_spawn_settings)};

vw_status vwi_spawn_compile(vwi_spawn *spawn, const vwi_spawn_settings *settings, vwi_compiler *compiler,
                            vw_error *error) {
    spawn->tree_distance = settings->tree_distance;
    return vwi_plug_in(compiler, vwi_source_at(VWI_STAGE_FINISHED, settings->where, "spawn.where"), -VWI_LARGEST,
                       VWI_LARGEST, &spawn->where, error);
}

typedef struct wanted_ground {
    const vwi_forest *forest;
    int32_t tree_distance;
    bool is_in_a_cave;
} wanted_ground;

static bool is_dry_with_headroom(const void *context, const vwi_columns *columns, int32_t at) {
    const wanted_ground *wanted = context;
    return vwi_is_firm(columns, at) && columns->top[at] + HEADROOM < wanted->forest->land->terrain->ceiling;
}

static void refuse(void *is_good, int32_t i, int32_t k, int32_t j, int32_t y) {
    (void)i;
    (void)k;
    (void)j;
    (void)y;
    *(bool *)is_good = false;
}

/* A summit's slope is that of the ground, so a ledge must be told by its neighbors. */
static bool is_level(const vwi_patch *patch, const vwi_columns *columns) {
    for (int32_t at = 0; at < patch->count; at++)
        if (abs(columns->top[at] - columns->top[CENTER]) > 1) return false;
    return true;
}

/* Boulders and logs are kinds of tree too. */
static bool has_leaves(const vwi_forest *forest, int32_t kind) {
    return vwi_material(&forest->land->terrain->materials, forest->kinds[kind].materials[VWI_LEAVES])->class ==
           VW_MATERIAL_FOLIAGE;
}

static vw_status find_a_tree(const wanted_ground *wanted, vw_cell2 place, vwi_patch *patch, vwi_columns *columns,
                             vwi_grove *grove, bool *has_one, vw_error *error) {
    const vwi_forest *forest = wanted->forest;
    const vwi_bounds near = vwi_around(place, wanted->tree_distance);
    *has_one = false;
    for (int32_t z = near.north; z <= near.south && !*has_one; z += VWI_PATCH_SIDE)
        for (int32_t x = near.west; x <= near.east && !*has_one; x += VWI_PATCH_SIDE) {
            const vwi_bounds square = {x, z, vwi_min(x + VWI_PATCH_SIDE - 1, near.east),
                                       vwi_min(z + VWI_PATCH_SIDE - 1, near.south)};
            VWI_TRY(vwi_find_grove(forest, square, patch, columns, grove, error));
            for (int32_t i = 0; i < grove->count; i++)
                *has_one |= has_leaves(forest, grove->kind[i]) && vwi_is_within(near, grove->roots[i]);
        }
    return VW_OK;
}

/* The ground must be gentle, and all around it dry, whole and clear of trees. */
static VWI_NOINLINE vw_status confirm_footing(const void *context, vw_cell2 place, bool *is_good, vw_error *error) {
    const wanted_ground *wanted = context;
    const vwi_forest *forest = wanted->forest;
    vwi_columns columns;
    vwi_patch patch;
    vwi_grove grove;
    vwi_patch_of_area(&patch, &(vw_area){place.x - 1, place.z - 1, SIDE, SIDE, 1}, 0, 0);
    VWI_TRY(wanted->is_in_a_cave ? vwi_find_shelter(forest->land, &patch, &columns, error)
                                 : vwi_find_footing(forest->land, &patch, 0, &columns, error));
    *is_good = vwi_slope_at(&columns, CENTER) <= STEEPEST_SPAWN && vwi_is_all_firm(&patch, &columns) &&
               (!forest->land->is_reshaped || is_level(&patch, &columns));
    if (!*is_good) return VW_OK;
    const vw_box body = {place.x - 1, columns.top[CENTER] + 1, place.z - 1, SIDE, HEADROOM + 1, SIDE, 1, 1};
    VWI_TRY(vwi_find_grove(forest, vwi_bounds_of(&body), &patch, &columns, &grove, error));
    for (int32_t i = 0; i < grove.count; i++)
        for (int part = 0; part < VWI_TREE_PARTS; part++)
            vwi_each_block(forest, vwi_stamp_of(forest, &grove, i), part, body, refuse, is_good);
    return *is_good && wanted->tree_distance ? find_a_tree(wanted, place, &patch, &columns, &grove, is_good, error)
                                             : VW_OK;
}

/* Out of line, so that only reshaped land pays the stack for a second error. */
static VWI_NOINLINE vw_status search_open_then_caves(const vwi_land *land, const vw_search *search, vwi_quarry *quarry,
                                                     wanted_ground *wanted, vw_cell3 *place, vw_error *error) {
    vw_error in_the_open; /* the caller's is left alone if a cave will do */
    quarry->stand = vwi_find_summit_footing;
    const vw_status status = vwi_search_nearest(land, search, quarry, place, &in_the_open);
    if (status != VW_ERROR_NOT_FOUND) return vwi_excuse(VW_ERROR_NOT_FOUND, status, &in_the_open, error);
    wanted->is_in_a_cave = true;
    quarry->name = "dry, gentle ground, in the open or in a cave,";
    quarry->stand = vwi_find_shelter;
    return vwi_search_nearest(land, search, quarry, place, error);
}

vw_status vwi_locate_spawn(const vwi_forest *forest, const vwi_spawn *spawn, const vw_search *search, vw_cell3 *place,
                           vw_error *error) {
    const vwi_land *land = forest->land;
    wanted_ground wanted = {forest, spawn->tree_distance, false};
    vwi_quarry quarry = {.name = spawn->where || spawn->tree_distance ? "dry, gentle ground that suits `spawn`"
                                                                      : "dry, gentle ground",
                         .where = spawn->where,
                         .context = &wanted,
                         .fits = is_dry_with_headroom,
                         .confirm = confirm_footing};
    return land->is_reshaped ? search_open_then_caves(land, search, &quarry, &wanted, place, error)
                             : vwi_search_nearest(land, search, &quarry, place, error);
}
