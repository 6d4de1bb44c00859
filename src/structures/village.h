/* The streets of a structure, and the pieces along them. */
#ifndef VWI_STRUCTURES_VILLAGE_H
#define VWI_STRUCTURES_VILLAGE_H

#include "structures/building.h"

/* A gate is this far inside the radius. */
enum { VWI_GATE_INSET = 5 };

typedef struct vwi_village {
    vwi_building *building;
    const vwi_kit *kit;
    vwi_list streets, spines, frontages;
    size_t forked;            /* streets that have had their forks */
    size_t sorted;            /* frontages that are in order */
    size_t *cursors;          /* for each kind of piece: the first frontage where it may yet fit */
    vwi_piece_set candidates; /* those that have one */
    uint64_t taken;           /* a bit for each connector of the first piece that leads to a gate */
} vwi_village;

/* Leads a street from the first piece to a gate that faces a neighbor, if it can. */
bool vwi_lead_to_gate(vwi_village *village, vw_cell2 neighbor, vw_cell2 *gate);

/* Leads the street of a piece's connector out into the land, if it can. */
void vwi_lead_street(vwi_village *village, size_t index, int32_t connector);

/* Adds the forks that are due, and one piece beside a street. False if no more fit. */
bool vwi_add_house(vwi_village *village);

#endif
