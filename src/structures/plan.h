/* A plan is what is kept of a worksite: all that one structure or road does to the world. It is a list of posed models
 * and posts, and a mark for each column near them: its height, its paving and its room. terrain/works.h hands those to
 * the other stages, a district of 128 x 128 columns at a time.
 *
 * Planning is on the bare land at full detail, so it checks the very columns that are built on. No plan reads another's
 * result, but for a road, which reads the ends of its two streets. */
#ifndef VWI_STRUCTURES_PLAN_H
#define VWI_STRUCTURES_PLAN_H

#include "structures/worksite.h"

typedef struct vwi_planned_lot {
    vw_cell2 corner;
    vwi_mark marks[VWI_LOT_COLUMNS];
} vwi_planned_lot;

typedef struct vwi_plan {
    const vwi_built *parts; /* posts, then pieces, then doorways */
    const vwi_planned_lot *lots;
    const vw_cell3 *route; /* a road's; none if it is absent */
    size_t part_count, lot_count, route_length;
    uint32_t bridged;
} vwi_plan;

typedef struct vwi_disc {
    vw_cell2 center;
    int32_t radius;
} vwi_disc;

/* Ground is blended only within the first disc, if it has a radius, and outside the others. */
typedef struct vwi_claims {
    vwi_disc own, others[2];
} vwi_claims;

/* Blends the ground, and makes a plan in the memo's memory. With `has_route`, that is the worksite's spine. NULL after
 * a failure. */
vwi_plan *vwi_make_plan(vwi_worksite *site, const vwi_claims *claims, bool has_route, vwi_memo *memo);

#endif
