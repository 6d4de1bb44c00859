/* Structures, streets and roads, as a definition states them. */
#ifndef VWI_STRUCTURES_SETTINGS_H
#define VWI_STRUCTURES_SETTINGS_H

#include "base/parameter.h"
#include <voxworld/structures.h>

enum { VWI_STREET_KIND_LIMIT = 64, VWI_FIXED_LIMIT = 1024 };

typedef struct vwi_structure_settings {
    vwi_entry entry;
    vwi_list start, biomes, at;
    int32_t place, spacing, radius, max_relief;
    double pieces[2], depth[2], turns[2], color[3];
    vwi_reference foundation;
    vwi_text where;
    vwi_text note;
} vwi_structure_settings;
extern const vwi_row vwi_structure_rows[];

typedef struct vwi_street_settings {
    vwi_entry entry;
    vwi_list paving, sides;
    int32_t width, gap;
    double grade, length[2];
    vwi_reference bridge, rail, forks;
    vwi_text note;
} vwi_street_settings;
extern const vwi_row vwi_street_rows[];

typedef struct vwi_road_settings {
    vwi_list between;
    vwi_reference street;
    int32_t max_distance, corridor;
    vwi_text note;
} vwi_road_settings;
extern const vwi_row vwi_road_rows[];

#endif
