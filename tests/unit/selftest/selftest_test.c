#include "support/support.h"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

TEST(digests_hold_on_every_instruction_set) {
    vw_report *report = NULL;
    vw_finding finding = {.size = sizeof finding};
    OK(vw_report_create(NULL, &report, &error));
    const vw_status status = vw_selftest(report, &error);
    for (size_t i = 0, shown = 0; vw_report_get(report, i, &finding, NULL) == VW_OK; i++)
        if (finding.severity == VW_SEVERITY_ERROR && shown++ < 10)
            print_error("%s: %s\n", finding.path, finding.message);
    CHECK(vw_report_count(report) > 0);
    vw_report_destroy(report);
    OK(status);
}

TEST(digests_hold_with_flush_to_zero) {
#ifdef __x86_64__
    const unsigned usual = _mm_getcsr(), flush_to_zero = 0x8000, denormals_are_zero = 0x40;
    _mm_setcsr(usual | flush_to_zero | denormals_are_zero);
    const vw_status status = vw_selftest(NULL, NULL);
    _mm_setcsr(usual);
    CHECK(status == VW_OK);
#else
    skip();
#endif
}

TEST(the_environment_caps_the_instruction_set) {
    vw_world *world = NULL;
    vw_world_info info = {.size = sizeof info};
    setenv("VOXWORLD_SIMD", "scalar", 1);
    OK(vw_world_create_preset("perlin-1", 1, &world, &error));
    OK(vw_world_describe(world, &info, &error));
    assert_string_equal(info.simd, "scalar");
    vw_world_destroy(world);
    setenv("VOXWORLD_SIMD", "avx3", 1);
    REFUSED(vw_world_create_preset("perlin-1", 1, &world, &error), VW_ERROR_UNKNOWN, "VOXWORLD_SIMD", "avx2");
    unsetenv("VOXWORLD_SIMD");
#ifdef __x86_64__
    assert_string_not_equal(vw_simd_name(), "scalar");
#endif
}

int main(void) {
    return RUN(cmocka_unit_test(digests_hold_on_every_instruction_set),
               cmocka_unit_test(digests_hold_with_flush_to_zero),
               cmocka_unit_test(the_environment_caps_the_instruction_set));
}
