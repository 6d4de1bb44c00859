/* The golden digests. A subject generates a fixed piece of output for a seed, and hashes it. */
#ifndef VWI_SELFTEST_H
#define VWI_SELFTEST_H

#include "base/hash.h"
#include "world/world.h"

enum { VWI_PROBE_BYTES = 1 << 20, VWI_SELFTEST_SEEDS = 3 };

typedef struct vwi_probe {
    const vw_world *world; /* the subject's preset, or NULL if it names none */
    uint64_t seed;
    vwi_simd simd;
    void *room; /* VWI_PROBE_BYTES to work in */
    uint64_t digest;
    vw_error *error;
} vwi_probe;

static inline void vwi_probe_add(vwi_probe *probe, const void *values, size_t count, size_t bytes_each) {
    probe->digest = vwi_digest(probe->digest, values, count, bytes_each);
}

typedef struct vwi_subject {
    const char *name, *preset;
    vw_status (*run)(vwi_probe *probe);
    uint64_t golden[VWI_SELFTEST_SEEDS]; /* for the seeds 0, 42 and 2^64 - 1; never changed once released */
} vwi_subject;

/* Each is ended by a NULL name. Subjects that share a preset are kept together, and then share its world. */
extern const vwi_subject vwi_continents_subjects[];
extern const vwi_subject vwi_core_subjects[];
extern const vwi_subject vwi_formula_subjects[];
extern const vwi_subject vwi_land_subjects[];
extern const vwi_subject vwi_sculpted_subjects[];
extern const vwi_subject vwi_structure_subjects[];
extern const vwi_subject vwi_preset_subjects[];
extern const vwi_subject vwi_mesh_subjects[];
extern const vwi_subject vwi_sky_subjects[];
extern const vwi_subject vwi_heightmap_subjects[];
extern const vwi_subject vwi_hex_subjects[];

/* Each of these solves a whole continent, so it runs once: for the seed 42, on the instruction set that worlds use. */
extern const vwi_subject vwi_costly_subjects[];

#endif
