#!/usr/bin/env bash
# Each fuzzer for a fixed number of seeded runs, or with FUZZ_SECONDS for that long from a random seed.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need_sanitizers
need_python_tools
build asan
folder=$PWD/build/fuzz
export LLVM_PROFILE_FILE=/dev/null
python tests/tools/seed_fuzzers.py build/asan/bin/voxworld "$folder"

declare -A runs=([definition]=2000 [image]=20000 [hex]=10000 [extremes]=600 [formula]=4000 [model]=20000 [costs]=100)
read -ra names <<<"${FUZZERS:-${!runs[*]}}"
for name in "${names[@]}"; do
    length=(-seed=1 -runs="${runs[$name]}")
    [[ -z ${FUZZ_SECONDS-} ]] || length=(-max_total_time="$FUZZ_SECONDS")
    # A definition may name files, so the fuzzer runs in a folder that has none.
    (cd "$folder/empty" && quietly at_fixed_addresses "$folder/../asan/bin/${name}_fuzz" "${length[@]}" -timeout=60 \
        -dict="$folder/words" -artifact_prefix="$folder/$name-" "$folder/$name")
    echo "The $name fuzzer found nothing."
done
