#include "selftest/selftest.h"

#include "base/finding.h"
#include "base/text.h"
#include <inttypes.h>
#include <string.h>

static const vwi_subject *const groups[] = {vwi_core_subjects,      vwi_land_subjects,  vwi_sky_subjects,
                                            vwi_heightmap_subjects, vwi_hex_subjects,   vwi_continents_subjects,
                                            vwi_formula_subjects,   vwi_mesh_subjects,  vwi_sculpted_subjects,
                                            vwi_structure_subjects, vwi_preset_subjects};
static const uint64_t seeds[VWI_SELFTEST_SEEDS] = {0, 42, UINT64_MAX};

typedef struct run {
    vwi_probe probe;
    vw_world *world;
    const char *preset; /* of that world */
    vw_report *report;
    size_t checked, failed;
} run;

static vw_status use_preset(run *r, const char *preset) {
    r->probe.world = NULL;
    if (!preset) return VW_OK;
    if (!r->preset || strcmp(r->preset, preset) != 0) {
        vw_world_destroy(r->world);
        r->world = NULL;
        vw_definition *definition = NULL;
        VWI_TRY(vw_definition_create(preset, NULL, &definition, r->probe.error));
        vw_definition_set_seed(definition, r->probe.seed);
        const vw_status status = vwi_world_create(definition, NULL, r->probe.simd, &r->world, r->probe.error);
        vw_definition_destroy(definition);
        VWI_TRY(status);
        r->preset = preset;
    }
    r->probe.world = r->world;
    return VW_OK;
}

static vw_status check_subject(run *r, const vwi_subject *subject, uint64_t golden) {
    VWI_TRY(use_preset(r, subject->preset));
    r->probe.digest = 0;
    VWI_TRY(subject->run(&r->probe));
    const bool matches = r->probe.digest == golden;
    r->checked++;
    r->failed += !matches;
    char path[sizeof r->probe.error->path] = "";
    vwi_append(path, sizeof path, "%s%s%s/%" PRIu64 "/%s", subject->preset ? subject->preset : "",
               subject->preset ? "." : "", subject->name, r->probe.seed, vwi_simd_name(r->probe.simd));
    if (matches)
        return vwi_report(r->report, r->probe.error, VW_SEVERITY_NOTE, "selftest.match", path, "%016" PRIx64, golden);
    return vwi_report(r->report, r->probe.error, VW_SEVERITY_ERROR, "selftest.mismatch", path,
                      "%016" PRIx64 ", but the recorded digest is %016" PRIx64, r->probe.digest, golden);
}

static vw_status check_group(run *r, const vwi_subject *group, size_t which) {
    for (const vwi_subject *subject = group; subject->name; subject++)
        VWI_TRY(check_subject(r, subject, subject->golden[which]));
    return VW_OK;
}

static vw_status check_all(run *r, vwi_simd widest) {
    for (r->probe.simd = 0; r->probe.simd <= widest; r->probe.simd++)
        for (size_t s = 0; s < VWI_SELFTEST_SEEDS; s++) {
            r->probe.seed = seeds[s];
            r->preset = NULL;
            for (size_t g = 0; g < VWI_COUNT(groups); g++) VWI_TRY(check_group(r, groups[g], s));
            if (seeds[s] == 42 && r->probe.simd == widest) VWI_TRY(check_group(r, vwi_costly_subjects, 0));
        }
    if (!r->failed) return VW_OK;
    return VWI_FAIL(r->probe.error, VW_ERROR_MISMATCH, "",
                    "%zu of %zu digests differ, so this build does not generate the standard worlds", r->failed,
                    r->checked);
}

vw_status vw_selftest(vw_report *report, vw_error *error) {
    vw_allocator allocator;
    vwi_simd widest = 0;
    VWI_TRY(vwi_read_allocator(&allocator, NULL, error));
    VWI_TRY(vwi_choose_simd(&widest, error));
    run r = {.probe = {.room = vwi_allocate(&allocator, VWI_PROBE_BYTES, 1), .error = error}, .report = report};
    if (!r.probe.room) return VWI_OUT_OF_MEMORY(error);
    const vw_status status = check_all(&r, widest);
    vw_world_destroy(r.world);
    vwi_release(&allocator, r.probe.room);
    return status;
}
