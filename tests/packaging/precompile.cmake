# GCC spends longer on immintrin.h than on most kernels, so the checks have it read once for each instruction set.
cmake_language(DEFER CALL target_precompile_headers voxworld-kernels-avx2 PRIVATE <immintrin.h>)
cmake_language(DEFER CALL target_precompile_headers voxworld-kernels-avx512 PRIVATE <immintrin.h>)
