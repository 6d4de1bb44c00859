#!/usr/bin/env bash
# What earlier releases promised: their ABI, their exports, their constants, and their programs and files.
# With RECORD=1.1 it first records that release: its ABI, exports and declarations, its saved files and their digests.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need "${TEST_PACKAGES[@]}" abigail-tools
export LC_ALL=C
folder=build/abi
# abidw tells public types from private ones by a header's name alone, so in this copy no two share one.
rm -rf $folder/tree && mkdir -p $folder/tree
cp -r CMakeLists.txt LICENSE docs include pkgconfig src $folder/tree
shopt -s globstar
for header in "$folder"/tree/src/**/*.h; do mv "$header" "${header%.h}.private.h"; done
sed -i -E 's|^(#include "[^"]+)\.h"|\1.private.h"|' $folder/tree/src/**/*.[ch]
quietly cmake -S $folder/tree -B $folder -G Ninja -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug -DVOXWORLD_SIMD=OFF \
    -DVOXWORLD_BUILD_STATIC=OFF -DVOXWORLD_BUILD_CLI=OFF
quietly cmake --build $folder

mkdir -p $folder/now
for library in libvoxworld libvoxworld-io; do
    abidw --headers-dir include/voxworld --drop-private-types --exported-interfaces-only --drop-undefined-syms \
        --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-architecture --no-parameter-names \
        --short-locs --out-file $folder/now/$library.abi $folder/lib/$library.so
done
nm --dynamic --defined-only $folder/lib/libvoxworld{,-io}.so | awk '$2 ~ /[TDBR]/ {print $3}' | sort >$folder/now/exports.txt
python3 tests/tools/declarations.py flatten >$folder/now/voxworld.h

# The clients run on the optimized libraries, as they solve many continents.
build_command() {
    quietly cmake --preset test
    quietly cmake --build --preset test --parallel "$JOBS" --target voxworld-cli
}
mkdir -p build/test
in_turn build/test build_command
libraries=$PWD/build/test/lib
make_scratch
run_client() {
    gcc -std=c11 -O1 -Wall -Wextra -Werror "$1/client.c" -L"$libraries" -lvoxworld-io -lvoxworld -o "$scratch/client"
    (cd "$1" && LD_LIBRARY_PATH=$libraries SCRATCH=$scratch "$scratch/client" saved/*.json)
}

if [[ -n ${RECORD-} ]]; then
    release=tests/releases/$RECORD
    rm -f tests/releases/*/*.abi
    cp $folder/now/* "$release"
    for written in "$release"/saved/*-written.json; do
        save=(definition --world)
        [[ $written != */hex-* ]] || save=(hex build)
        quietly build/test/bin/voxworld "${save[@]}" "$written" --out "${written%-written.json}-saved.json"
    done
    python3 tests/tools/check_release.py build/test/bin/voxworld "$release"
    run_client "$release" >"$release/digests.txt"
fi

# Without debug information abidiff would see no struct, and pass any change.
for dump in "$folder"/now/*.abi tests/releases/*/*.abi; do
    grep -q "<class-decl name='vw_error' size-in-bits='8192'" "$dump" || fail "$dump holds no types"
    ! grep -q "name='vwi_" "$dump" || fail "$dump holds private types"
done
for baseline in tests/releases/*/*.abi; do
    python3 tests/tools/trim_growth.py "$baseline" "$folder/now/$(basename "$baseline")" >$folder/trimmed.abi
    abidiff --no-default-suppression --no-added-syms "$baseline" $folder/trimmed.abi
done

for release in tests/releases/*/; do
    lost=$(comm -23 "$release/exports.txt" $folder/now/exports.txt)
    [[ -z $lost ]] || fail "no longer exported: $lost"
    python3 tests/tools/declarations.py compare "$release/voxworld.h" $folder/now/voxworld.h
    run_client "$release" | diff "$release/digests.txt" -
    echo "Programs and files of $(basename "$release") still work."
done

while read -r function; do
    grep -qE "\b${function%@*@*}\(" tests/contracts/**/misuse_*_test.c tests/support/misuse.c || fail "no misuse test calls $function"
done <$folder/now/exports.txt
