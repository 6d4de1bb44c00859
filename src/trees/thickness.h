/* The share of sites that have a tree. */
#ifndef VWI_TREES_THICKNESS_H
#define VWI_TREES_THICKNESS_H

#include "trees/forest.h"

/* vwi_forest_kernels::thickness, with none beside what is built. */
vw_status vwi_write_thickness(const vwi_forest *forest, const vwi_patch *patch, const vwi_columns *columns,
                              bool minds_water, float *thickness, vw_error *error);

/* Samples the patch, and borrows the sheet that it writes, as "thickness". The kinds' formulas are not counted; nor,
 * on land that is reshaped, is water, which may lie under an island. */
vw_status vwi_find_thickness(const vwi_forest *forest, const vwi_patch *patch, vwi_columns *columns, float **thickness,
                             vw_error *error);

/* Fills the `forest` channel, and on land that is reshaped those of the summits too. */
vw_status vwi_sample_forest(const vwi_forest *forest, const vwi_patch *patch, const vw_columns *out,
                            vwi_placement placement, vw_error *error);

#endif
