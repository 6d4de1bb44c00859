#!/usr/bin/env bash
# Stands in for Apple's compiler driver: it runs Zig's Clang once for each -arch, and joins the results with lipo.
set -euo pipefail

processors=()
output=""
# Each argument comes with the processor that it is meant for, or "all".
arguments=()
meant_for=()
while (($#)); do
    case $1 in
    -arch) processors+=("$2") && shift ;;
    -o) output=$2 && shift ;;
    -Xarch_*) arguments+=("$2") && meant_for+=("${1#-Xarch_}") && shift ;;
    *) arguments+=("$1") && meant_for+=(all) ;;
    esac
    shift
done
# Without these options, Zig first compiles two libraries of its own for each processor.
zig_cc=(zig cc -rtlib=none -fno-sanitize=undefined)
((${#processors[@]})) || exec "${zig_cc[@]}" -target aarch64-macos "${arguments[@]}" ${output:+-o "$output"}

slices=()
for processor in "${processors[@]}"; do
    words=()
    for i in "${!arguments[@]}"; do
        [[ ${meant_for[i]} != all && ${meant_for[i]} != "$processor" ]] || words+=("${arguments[i]}")
    done
    slices+=("$output.$processor")
    if [[ " ${words[*]} " == *" -c "* ]]; then
        zig_headers=$(dirname "$(command -v zig)")/lib
        ccache zig clang --target="$processor-apple-macos13" -nostdinc -isystem "$zig_headers/include" \
            -isystem "$zig_headers/libc/include/any-darwin-any" "${words[@]}" -o "${slices[-1]}"
    else
        "${zig_cc[@]}" -target "${processor/arm64/aarch64}-macos" -L"$(dirname "$0")" "${words[@]}" -o "${slices[-1]}"
    fi
done
llvm-lipo -create "${slices[@]}" -output "$output"
