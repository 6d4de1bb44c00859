/* Ground that moves by its own weight. */
#ifndef VWI_DRAINAGE_SLUMP_H
#define VWI_DRAINAGE_SLUMP_H

#include "base/simd.h"
#include "drainage/grid.h"

typedef struct vwi_slump {
    float talus_rise;      /* the greatest that stands between two nodes along x */
    float sea_level;       /* ground beneath it counts as level with it, so the seabed stays and no coast sinks */
    float slumping, creep; /* 0 to 1 */
} vwi_slump;

typedef struct vwi_slump_kernels {
    /* Writes the new altitudes of the nodes inside the edge, and lowers `rock` to them. A row of those must fill a
     * vector. */
    void (*slump)(const vwi_drainage *grid, const vwi_slump *slump, const float *before, float *rock);
} vwi_slump_kernels;
VWI_DECLARE_KERNELS(vwi_slump_kernels);

#endif
