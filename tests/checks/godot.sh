#!/usr/bin/env bash
# The add-on in a real Godot: headless, drawn, in the editor and exported. Debian's Godot cannot be pinned, so a plain
# ./run check leaves this out. Words name the steps to run. See docs/godot.md.
set -euo pipefail
# shellcheck source=tests/checks/setup.sh
source tests/checks/setup.sh
# shellcheck source=tests/checks/rust_setup.sh
source tests/checks/rust_setup.sh
# shellcheck source=tests/checks/godot_setup.sh
source tests/checks/godot_setup.sh

need "${TEST_PACKAGES[@]}" xvfb xauth
quietly cmake --preset test
quietly cmake --build --preset test --target voxworld-cli
build_addon
need_godot
make_scratch
project=$scratch/project
as_new_user=(env {HOME,XDG_{DATA,CONFIG,CACHE}_HOME}"=$scratch/home")
export PICTURES=$PWD/build/godot/pictures

# The demo with the tests beside it, and what C and the command give for them to match.
make_project() {
    local tests=$project/tests voxworld=build/test/bin/voxworld
    copy_demo "$project"
    cp -r tests/packaging/godot "$tests"
    mv "$tests/editor" "$project/addons"
    mkdir -p "$tests"/{expected,worlds/maps} "$PICTURES"
    sed -i 's|res://main.tscn|res://tests/run.tscn|' "$project/project.godot"
    printf '%s\n' '[editor_plugins]' 'enabled=PackedStringArray("res://addons/editor/plugin.cfg")' >>"$project/project.godot"

    gcc -Iinclude tests/packaging/engines/print_blocks.c -Lbuild/test/lib -lvoxworld -o "$scratch/print_blocks"
    LD_LIBRARY_PATH=build/test/lib "$scratch/print_blocks" 18446744073709551557 >"$tests/expected/blocks.txt"
    $voxworld column 10 20 --world frontier-1 --seed 3 --json >"$tests/expected/column.txt"
    sed -n '/^typedef struct vw_columns {/,/^}/s/^ *[a-z0-9_]* \*\([a-z_]*\);.*/\1/p' include/voxworld/columns.h \
        >"$tests/expected/channels.txt"
    cp examples/worlds/house.vox "$tests"
    cp "$tests"/worlds/{home,secret}.json
    quietly $voxworld export --seed 42 --size 65 --flip --out "$tests/worlds/maps/hills.png"
    $voxworld check --world "$tests/worlds/home.json" --json >"$tests/expected/home.txt" 2>/dev/null
    quietly $voxworld export --seed 42 --origin -100,48 --size 33 --step 4 --out "$project/terrain.r32"
    cat docs/*.md >"$tests/expected/manual.txt"
}

# Runs a command. It must finish its tests, and print the errors and warnings that they expect, and no others.
judge() {
    local code=0
    rm -rf "$scratch/home/godot/app_userdata" # what an earlier run left in user://
    "${as_new_user[@]}" timeout 900 "${@:2}" &>"$scratch/log" || code=$?
    awk -v code=$code -v name="$1" '
        function fault(what) { print name ", " test ": " what; faults++ }
        function settle() { if (wanted != "" && wanted != "anything") fault("nothing said: " wanted); wanted = "" }
        /^test: / { settle(); test = substr($0, 7); tests++ }
        /^expect: / { settle(); wanted = substr($0, 9) }
        /^finished$/ { settle(); finished = 1 }
        /panic|SCRIPT ERROR|SHADER ERROR|failed: / { fault($0); next }
        /^(ERROR|WARNING)/ && !/V-Sync/ && wanted != "anything" {
            if (wanted != "" && index($0, wanted)) wanted = ""; else fault($0)
        }
        END {
            if (code || !finished || !tests) fault("it ended early, with code " code)
            if (!faults) print name ": " tests " tests passed"
            exit faults > 0
        }' "$scratch/log" || { cp "$scratch/log" build/godot/failed.log && fail "see build/godot/failed.log"; }
}

check_library() {
    local others
    others=$(objdump -p $ADDON/bin/*.so | awk '$1 == "NEEDED" && $2 !~ /^(lib[cm]|libgcc_s|ld-linux.*)\.so/')
    [[ ! $others ]] || fail "the add-on needs more than the C runtime: $others"
}

check_headless() {
    judge headless "${godot[@]}" --headless --path "$project" -- world edits physics demo manual misuse streaming
}

check_jolt() {
    printf '%s\n' '[physics]' '3d/physics_engine="Jolt Physics"' >"$project/override.cfg"
    judge Jolt "${godot[@]}" --headless --path "$project" -- physics
    rm "$project/override.cfg"
}

check_pictures() { judge pictures "${ON_SCREEN[@]}" "${godot[@]}" --path "$project" "${SMALL_WINDOW[@]}" -- pictures; }

# Godot's default renderer. Vulkan in software takes minutes, so this runs only when it is named.
check_forward_plus() {
    local -x PICTURES=$PICTURES/forward_plus
    mkdir -p "$PICTURES"
    local drivers=("$VOXWORLD_CACHE"/godot-sid/usr/share/vulkan/icd.d/lvp_icd*.json)
    [[ ${godot[0]} == godot ]] || local -x VK_DRIVER_FILES=${drivers[0]}
    judge Forward+ "${ON_SCREEN[@]}" "${godot[@]}" --path "$project" "${SMALL_WINDOW[@]}" \
        --rendering-method forward_plus -- pictures:the_demo
    grep -q 'Vulkan.*Forward+' "$scratch/log" || fail "Godot found no Vulkan, and drew with OpenGL"
}

check_editor() {
    # Godot has no extension's help in the first run that a user ever makes.
    quietly "${as_new_user[@]}" "${godot[@]}" --headless --editor --path "$project" --quit-after 200
    judge editor "${godot[@]}" --headless --editor --path "$project" -- preview
}

# The game runs far from the project, so all that it reads is in its pack.
check_export() {
    local game=$scratch/game/game.x86_64 template=${GODOT_TEMPLATE-}
    [[ ${godot[0]} == godot ]] || template=$VOXWORLD_CACHE/godot-sid/usr/bin/godot-template-release
    sed "s|TEMPLATE|$template|" "$project/tests/export_presets.cfg" >"$project/export_presets.cfg"
    mkdir "$scratch/game"
    quietly "${as_new_user[@]}" "${godot[@]}" --headless --path "$project" --export-release Linux "$game"
    launch=("$game")
    if [[ ${godot[0]} != godot ]]; then
        from_sid godot-sid "$game"
        ln -s game.pck "$scratch/game/loader.pck"
    fi
    judge "an exported game" "${launch[@]}" --headless -- world edits physics:a_body_lands
}

make_project
steps=("$@")
((${#steps[@]})) || steps=(library headless jolt pictures editor export)
for step in "${steps[@]}"; do "check_$step"; done
