#!/usr/bin/env bash
# The golden digests on other processors, systems and compiler settings, each built as a host's subdirectory; then the
# libraries and the command for Windows and macOS. WebAssembly is in js.sh.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh

need "${CLANG_PACKAGES[@]}" gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32 wine64 wine
version=$(clang -dumpversion | cut -d. -f1)
need "llvm-$version"
need_python_tools
PATH=$PATH:/usr/lib/llvm-$version/bin

build test

ZIG_VERSION=0.17.1 # for its Clang, and its headers of macOS
folder=build/platforms
precompiled=-DCMAKE_PROJECT_voxworld_INCLUDE=$PWD/tests/packaging/precompile.cmake
export CCACHE_SLOPPINESS=pch_defines,time_macros # or it caches nothing that uses a precompiled header

build_host() {
    quietly cmake -S tests/packaging/host -B "$folder/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release -DVOXWORLD_WERROR=ON "${@:2}"
    quietly cmake --build "$folder/$1"
}

# Runs a command, whose output must hold the given text.
expect() {
    local output
    output=$("${@:3}" 2>&1) || true
    printf '%-44s %s\n' "$1" "$output"
    [[ $output == *"$2"* ]] || fail "$1: expected \"$2\""
}

# A digest only notices a fused multiply-add that its inputs reach, so the machine code is searched too.
count_fused() {
    "$1" --disassemble "${@:2}" |
        awk '/\t(v?fn?m(add|sub)|fml[as]|fcmla)/ {found++} END {print (NR ? found + 0 : "no code for") " fused instructions"}'
}
expect_unfused() {
    [[ $(count_fused "$@") == "0 fused"* ]] || fail "$2 has $(count_fused "$@")"
}
expect_fused() {
    [[ $(count_fused "$@") == [1-9]* ]] || fail "the search misses the fused instructions of $2"
}

check_aarch64() {
    local arm=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc)
    build_host aarch64 "${arm[@]}" -DCMAKE_C_FLAGS=-march=armv8.3-a
    expect_unfused aarch64-linux-gnu-objdump $folder/aarch64/voxworld/src/libvoxworld.a
    expect "AArch64" "match, up to neon" qemu-aarch64 -L /usr/aarch64-linux-gnu $folder/aarch64/host
}

# The digests and the search must be able to fail, so one kernel is compiled with fused multiply-adds.
check_fused() {
    local kernel=(-O2 -ffp-contract=fast -Iinclude -Isrc -DVWI_ISA=scalar -DVWI_WITH_VECTORS -c src/noise/tile_kernel.c)
    mkdir -p $folder/fused
    aarch64-linux-gnu-gcc "${kernel[@]}" -o $folder/fused/arm.o
    gcc -mfma "${kernel[@]}" -o $folder/fused/x86.o
    expect_fused aarch64-linux-gnu-objdump $folder/fused/arm.o
    expect_fused objdump $folder/fused/x86.o
    gcc -Iinclude tests/packaging/host/host.c $folder/fused/x86.o build/test/lib/libvoxworld.a -lm -o $folder/fused/host
    VOXWORLD_SIMD=scalar expect "Fused multiply-adds (must differ)" "digests differ" $folder/fused/host
}

has_assertions() { [[ $(nm "$1") == *__assert_fail* ]]; }

check_host_flags() {
    local debug=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0)
    build_host gcc-O0 "${debug[@]}" "$precompiled"
    expect "GCC, -O0" "digests match" $folder/gcc-O0/host
    ! has_assertions $folder/gcc-O0/host || fail "a host's Debug build has the library's assertions"
    build_host clang-O0 "${debug[@]}" -DCMAKE_C_COMPILER=clang -DVOXWORLD_ASSERTS=ON
    expect "Clang, -O0" "digests match" $folder/clang-O0/host
    has_assertions $folder/clang-O0/host || fail "VOXWORLD_ASSERTS has no effect"
    # ccache cannot tell one machine's native from another's.
    local -x CCACHE_NAMESPACE
    CCACHE_NAMESPACE=$(gcc -march=native -Q --help=target | cksum)
    build_host reckless "-DCMAKE_C_FLAGS=-ffast-math -march=native -flto" "$precompiled"
    expect "A host with -ffast-math -march=native -flto" "digests match" $folder/reckless/host
    expect_unfused objdump $folder/reckless/voxworld/src/libvoxworld.a
}

check_x86() {
    expect_unfused objdump build/test/lib/libvoxworld{,-io}.a
    expect "A processor without AVX" "up to sse2" qemu-x86_64 -cpu Nehalem build/test/bin/voxworld selftest
}

# Builds the libraries and the command for a system that has none of Jansson, libpng and zlib.
build_all() {
    local sources=$VOXWORLD_CACHE/sources
    cached sources download_sources
    quietly cmake -B "$folder/$1" -G Ninja -DVOXWORLD_WERROR=ON -DVOXWORLD_BUILD_STATIC=OFF \
        -DCMAKE_FIND_ROOT_PATH="$sources" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY \
        -DFETCHCONTENT_SOURCE_DIR_{JANSSON="$sources/jansson",LIBPNG="$sources/libpng",ZLIB="$sources/zlib"} "${@:2}"
    quietly cmake --build "$folder/$1" -- -k 0
}

check_windows() {
    build_all windows -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc "$precompiled"
    local -x WINEPREFIX=$PWD/$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
    [[ -d $WINEPREFIX ]] || quietly wine wineboot --init
    local code=0
    pytest --quiet tests/packaging/windows || code=$?
    wineserver --kill || true
    return $code
}

install_zig() { pip install --quiet --disable-pip-version-check --no-compile "ziglang==$ZIG_VERSION" --target "$1"; }

# It cannot be run, so it is built in the quickest way.
check_macos() {
    cached "zig-$ZIG_VERSION" install_zig
    local -x PATH=$PATH:$VOXWORLD_CACHE/zig-$ZIG_VERSION/ziglang ZIG_GLOBAL_CACHE_DIR=$VOXWORLD_CACHE/zig
    # Debian's zlib and libpng are older than the pinned ones, and take Clang's TARGET_OS_MAC for Mac OS 9.
    build_all macos --toolchain "$PWD/tests/packaging/macos/toolchain.cmake" -DVOXWORLD_ASSERTS=ON \
        "-DCMAKE_C_FLAGS_RELEASE=-O0 -fno-define-target-os-macros"
    local library=$folder/macos/lib/libvoxworld.dylib
    expect "macOS, the command" "x86_64 arm64" llvm-lipo -archs $folder/macos/bin/voxworld
    [[ $(llvm-nm --arch x86_64 $library) == *_avx512* ]] || fail "macOS on x86-64 has no AVX-512 kernels"
    [[ $(llvm-nm --arch arm64 $library) == *_neon* ]] || fail "macOS on Arm has no NEON kernels"
}

read -ra names <<<"${PLATFORMS:-aarch64 fused host_flags x86 windows macos}"
for name in "${names[@]}"; do "check_$name"; done
