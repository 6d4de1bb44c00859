#include "structures/settings.h"

#include <voxworld/biomes.h>

enum { SET_LIMIT = 256, PAVING_LIMIT = 16 };

static const char *const places[] = {"surface", "seabed", "cave_floor", "depth", NULL};

const vwi_row vwi_structure_rows[] = {
    VWI_ENTRY_ROWS,
    VWI_REFERENCES(vwi_structure_settings, start, "models", 0, SET_LIMIT,
                   "The models that its first piece is one of. The rest grows from that one's connectors."),
    VWI_CHOICE(vwi_structure_settings, place, places, "surface", "What its first piece stands on."),
    VWI_INTERVAL(vwi_structure_settings, depth, 1, 250, "16,64",
                 "On a cave floor or at a depth: how far the first piece's top is under the ground, in blocks."),
    VWI_INTEGER(vwi_structure_settings, spacing, 16, 1000000, "256",
                "No two are closer than this, in blocks. At least twice the radius."),
    VWI_REFERENCES(vwi_structure_settings, biomes, "biomes", VW_PARAMETER_NARROWS, VW_BIOME_LIMIT,
                   "The biomes that its center and its houses may be in; empty for all."),
    VWI_FORMULA(vwi_structure_settings, where, "Its chance, from 0 to 1, on the ground at its center."),
    {VWI_FIELD(vwi_structure_settings, at, VW_TYPE_ARRAY, NULL,
               "The x and z of each one, in place of spacing, biomes and where."),
     .max = VWI_FIXED_LIMIT,
     .children = VWI_ELEMENT(.type = VW_TYPE_TUPLE, .bytes = 2 * sizeof(double), .min = 2, .max = 2,
                             .children = VWI_NUMBER_ELEMENT(-VW_COORDINATE_LIMIT, VW_COORDINATE_LIMIT))},
    VWI_INTERVAL(vwi_structure_settings, turns, 0, 3, "0,3",
                 "The quarter turns of its first piece, clockwise. With fewer than all four, it is never mirrored."),
    VWI_INTEGER(vwi_structure_settings, radius, 0, VW_STRUCTURE_RADIUS_LIMIT, "0",
                "Nothing of it lies farther from its center, in blocks. 0 is just enough for one piece, or 80 if more "
                "can grow."),
    VWI_INTERVAL(vwi_structure_settings, pieces, 1, VW_PIECE_LIMIT, "16,40",
                 "Each one grows to at most a count of pieces that it draws from this range."),
    VWI_INTEGER(vwi_structure_settings, max_relief, 0, 16, "4",
                "How far the ground under a piece may be from its floor, in blocks."),
    VWI_REFERENCE(vwi_structure_settings, foundation, "materials", NULL,
                  "What is built down to ground that lies too low. If it is empty, the ground is raised."),
    VWI_COLOR(vwi_structure_settings, color, "#d9482b", "Its color on a map."),
    VWI_END(vwi_structure_settings)};

const vwi_row vwi_street_rows[] = {
    VWI_NAME_ROW,
    VWI_REFERENCES(vwi_street_settings, paving, "materials", 0, PAVING_LIMIT,
                   "Its surface: one of these in each column. Empty leaves the ground's."),
    VWI_INTEGER(vwi_street_settings, width, 2, 7, "3", "In blocks."),
    VWI_NUMBER(vwi_street_settings, grade, 0.05, 0.6, "0.33", "Its steepest rise over run."),
    VWI_REFERENCE(vwi_street_settings, bridge, "materials", NULL,
                  "The deck over rivers and lakes. If it is empty, the street keeps to dry land."),
    VWI_REFERENCE(vwi_street_settings, rail, "materials", NULL, "The rails of a bridge; empty for none."),
    VWI_INTERVAL(vwi_street_settings, length, 12, 256, "24,48", "How far one leads, unless it leads to a road."),
    VWI_REFERENCES(vwi_street_settings, sides, "models", 0, SET_LIMIT,
                   "The models that stand along it, each with a path to its door."),
    VWI_INTEGER(vwi_street_settings, gap, 2, 64, "3", "The least room between those, in blocks."),
    VWI_REFERENCE(vwi_street_settings, forks, "streets", NULL, "The kind of street that branches off it, if any."),
    VWI_END(vwi_street_settings)};

const vwi_row vwi_road_rows[] = {
    VWI_REFERENCES(vwi_road_settings, between, "structures", 0, VW_STRUCTURE_KIND_LIMIT,
                   "The kinds that roads join. Each must stand on the surface, and start a street."),
    VWI_REFERENCE(vwi_road_settings, street, "streets", NULL, "The kind of street that a road is built as."),
    VWI_INTEGER(vwi_road_settings, max_distance, 64, 4096, "1200",
                "No road joins centers farther apart, in blocks. At most 16 times the spacing of each kind."),
    VWI_INTEGER(vwi_road_settings, corridor, 16, 512, "160",
                "A road keeps within this many blocks of the straight line between the centers."),
    VWI_END(vwi_road_settings)};
