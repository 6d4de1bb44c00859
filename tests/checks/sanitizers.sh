#!/usr/bin/env bash
# The C and command tests under AddressSanitizer and UndefinedBehaviorSanitizer, where they must run 95% of the lines of
# src/, and the threaded ones under ThreadSanitizer.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need_sanitizers
version=$(clang -dumpversion | cut -d. -f1)
need "llvm-$version"
need_python_tools
folder=$PWD/build/asan

run_tests() {
    rm -rf "$folder/profiles"
    # The usual exit code of 1 would pass for the command's refusal of bad input.
    local -x ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 LLVM_PROFILE_FILE=$folder/profiles/%4m.profraw
    # The command's tests run the selftest.
    at_fixed_addresses ctest --preset asan --parallel "$JOBS" --exclude-regex '^selftest_test$'
    VOXWORLD_COMMAND=$folder/bin/voxworld at_fixed_addresses pytest --quiet tests/cli -m "not limits_address_space"
}

check_coverage() {
    "llvm-profdata-$version" merge --sparse "$folder"/profiles/*.profraw -o "$folder/all.profdata"
    "llvm-cov-$version" export --format=lcov --instr-profile "$folder/all.profdata" --compilation-dir "$folder" \
        "$folder/lib/libvoxworld.so" --object "$folder/lib/libvoxworld-io.so" --object "$folder/bin/voxworld" "$PWD/src" \
        >"$folder/lines.info" 2>/dev/null
    awk -F '[:,]' '$1 == "DA" {lines++; run += $3 > 0}
        END {printf "%d of %d lines of src/ ran: %.1f%%\n", run, lines, 100 * run / lines; exit !(run > 0.95 * lines)}' \
        "$folder/lines.info" || fail "too few lines ran; see $folder/lines.info"
}

build asan
run_tests
check_coverage
build tsan
at_fixed_addresses ctest --preset tsan --parallel "$JOBS"
