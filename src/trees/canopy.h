/* A forest from afar: for each column, whether a crown covers it. No tree is placed. */
#ifndef VWI_TREES_CANOPY_H
#define VWI_TREES_CANOPY_H

#include "trees/grove.h"

/* It covers half a patch, so as to take no more of the stack than a grove. */
enum { VWI_CANOPY_DEPTH = VWI_PATCH_SIDE / 2, VWI_CANOPY_CAPACITY = VWI_PATCH_SIDE * VWI_CANOPY_DEPTH };

/* Each column's crown is packed in one word; see vwi_crown_at(). */
typedef union vwi_canopy {
    uint32_t crowns[VWI_CANOPY_CAPACITY];
    float thickness[VWI_CANOPY_CAPACITY]; /* while they are being found */
} vwi_canopy;

typedef struct vwi_crown {
    const vwi_kind *kind; /* NULL if there is none */
    int32_t root, height; /* above the ground */
    uint16_t material;
} vwi_crown;

/* From the lowest bits up. A word of 0 is no crown, as no root is that low. */
enum { VWI_FORM_BITS = 4, VWI_KIND_BITS = 7, VWI_ROOT_LIFT = 1 << 20 };
_Static_assert(VWI_VARIANTS == 1 << VWI_FORM_BITS && VW_TREE_KIND_LIMIT == 1 << VWI_KIND_BITS, "a crown fits its word");

/* A cell of leaves stands over the ground only if it is no taller than this many of its trees. */
enum { VWI_TALLEST_CANOPY = 2 };

/* From afar a model's poses are alike, so only the first of each counts. */
static inline uint32_t vwi_forms_of_a_variant(const vwi_kind *kind) { return kind->model_count ? VWI_POSES : 1; }

static inline vwi_crown vwi_crown_at(const vwi_forest *forest, const vwi_canopy *canopy, int32_t at) {
    const uint32_t word = canopy->crowns[at];
    if (!word) return (vwi_crown){0};
    const vwi_kind *kind = &forest->kinds[(word >> VWI_FORM_BITS) % VW_TREE_KIND_LIMIT];
    const vwi_form *form = vwi_form_of(kind, word % VWI_VARIANTS * vwi_forms_of_a_variant(kind));
    return (vwi_crown){kind, (int32_t)(word >> (VWI_FORM_BITS + VWI_KIND_BITS)) - VWI_ROOT_LIFT, vwi_shown_height(form),
                       form->cover};
}

/* The columns are footing, or have all that it has but the mouths of caves. */
vw_status vwi_find_canopy(const vwi_forest *forest, const vwi_patch *patch, const vwi_columns *columns,
                          vwi_canopy *canopy, vw_error *error);

#endif
