#ifndef VWI_SELFTEST_STRUCTURES_H
#define VWI_SELFTEST_STRUCTURES_H

#include "selftest/selftest.h"

/* Hashes the pieces and markers in a box, and the route of the first road through it. */
vw_status vwi_probe_structures(vwi_probe *probe, const vw_world *world, const vw_box *box);

#endif
