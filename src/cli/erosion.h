/* The part of `voxworld heightmap` that erodes. */
#ifndef CLI_EROSION_H
#define CLI_EROSION_H

#include "cli.h"

#include <voxworld/heightmap_io.h>

// clang-format off
#define CLI_EROSION_OPTIONS \
    {"erode", "STEPS", "erode it, after any smoothing and resampling; 60 is usual"}, \
    {"step", "DISTANCE", "between the input's samples along x, in the unit of its heights (default: a survey's or an export's)"}, \
    {"sea-level", "HEIGHT|none", "where rivers end (default: a survey's 0, an export's own, or none)"}, \
    {"incision", "RATE", "how fast water cuts, from 0 to 100 (default 1)"}, \
    {"deposition", "RATE", "how readily it drops silt, from 0 to 10 (default 2)"}, \
    {"slumping", "RATE", "how fast ground slides that is steeper than the talus, from 0 to 1 (default 0.5)"}, \
    {"talus", "SLOPE", "the steepest rise over run that stands (default 1)"}, \
    {"creep", "RATE", "how fast soil rounds off any slope, from 0 to 1 (default 0.2)"}, \
    {"seed", "SEED", "a number or any text, for other valleys"}, \
    {"maps", NULL, "also write the erosion's flow, wear and sediment, as NAME_flow.png and so on for NAME.png"}
// clang-format on

enum { CLI_FLOW_MAP, CLI_WEAR_MAP, CLI_SEDIMENT_MAP, CLI_EROSION_MAPS };

typedef struct cli_erosion {
    vw_erosion settings; /* with no steps, if there is to be none */
    double step;
    float sea_level;
    struct cli_erosion_map {
        char *path; /* NULL without --maps */
        float *values;
        double white; /* what 65,535 stands for, in 16 bits */
    } maps[CLI_EROSION_MAPS];
} cli_erosion;

/* Start with zeros, and free it even if this fails. The `highest` height is NaN if the samples are only levels of gray.
 */
int cli_read_erosion(const cli_arguments *arguments, const vw_image_info *info, double highest, cli_erosion *erosion);
void cli_free_erosion(cli_erosion *erosion);

/* Erodes in place the heights of a map that covers the same ground as the image. */
int cli_erode(cli_erosion *erosion, const vw_image_info *info, vw_heightmap map, float *heights);

/* Makes a map fit for 16 bits: flow becomes its logarithm. */
void cli_level_erosion_map(cli_erosion *erosion, int which, size_t count);

#endif
