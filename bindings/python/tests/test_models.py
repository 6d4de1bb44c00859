"""Models, and their readers on files that are written here by the formats' descriptions."""

import gzip
import itertools
import json
import pickle
import struct
import zlib

import model_files as files
import numpy as np
import pytest

import voxworld
from voxworld import Model

SPECIMENS = files.specimens()
RED, GREEN, BLUE, WHITE = "#ff0000", "#00ff00", "#0000ff", "#ffffff"
DOT = files.vox_model((1, 1, 1), [(0, 0, 0, 1)])


def named(model):
    return np.array(model.names)[model.cells]


def places(model):
    return {(x, y, z): str(name) for (y, z, x), name in np.ndenumerate(named(model)) if name}


@pytest.mark.parametrize("name", SPECIMENS)
def test_every_format_gives_the_same_model_unmirrored(name):
    model = Model.from_bytes(SPECIMENS[name])
    assert places(model) == {(0, 0, 0): RED, (1, 0, 0): GREEN, (0, 1, 0): BLUE, (0, 0, 1): WHITE}
    assert model == Model.from_bytes(SPECIMENS["plain.vox"])


@pytest.mark.parametrize("name", SPECIMENS)
def test_a_file_that_is_cut_short_anywhere_is_refused(name):
    content = SPECIMENS[name]
    for whole in {content, gzip.decompress(content) if content[0] == 0x1F else content}:
        assert Model.from_bytes(whole).size == (2, 2, 2)
        for length in range(len(whole)):
            with pytest.raises(voxworld.Error, match=r"^file: is (cut short|empty|not a)"):
                Model.from_bytes(whole[:length], "file")


def rotations():
    for axes in itertools.permutations(range(3)):
        for signs in itertools.product((0, 1), repeat=3):
            byte = axes[0] | axes[1] << 2 | signs[0] << 4 | signs[1] << 5 | signs[2] << 6
            yield byte, np.eye(3)[list(axes)] * (1 - 2 * np.array(signs))[:, None]


def test_nested_transforms_move_the_centers_of_voxels():
    size, voxels = (3, 4, 5), [(0, 0, 0, 1), (2, 1, 0, 1), (1, 3, 4, 1)]
    turns = list(rotations())
    for (outer_byte, outer), (inner_byte, inner) in zip(turns, turns[7:] + turns[:7], strict=True):
        scene = files.vox(
            files.vox_model(size, voxels),
            DOT,
            files.group(0, 1, 9),
            files.transform(1, 2, _r=outer_byte, _t="20 -3 1"),
            files.transform(2, 3, _r=inner_byte, _t="1 2 -4"),
            files.shape(3, 0),
            files.shape(9, 1),
        )
        centers = np.array(voxels)[:, :3] + 0.5 - np.array(size) // 2
        moved = np.vstack([(centers @ inner.T + (1, 2, -4)) @ outer.T + (20, -3, 1), [0.5] * 3])
        ours = np.floor(moved[:, [0, 2, 1]] * (1, 1, -1))
        assert set(places(Model.from_bytes(scene))) == set(map(tuple, ours - ours.min(axis=0)))


def test_what_is_hidden_in_the_editor_is_left_out():
    nodes = [files.transform(1, 9), files.transform(2, 9, hidden=1, _t="1 0 0"), files.transform(3, 9, 5, _t="2 0 0")]
    scene = [DOT, files.group(0, 1, 2, 3, 4), *nodes, files.transform(4, 9, 6, _t="3 0 0"), files.shape(9, 0)]
    assert named(Model.from_bytes(files.vox(*scene, files.hidden_layer(5)))).tolist() == [[[WHITE, "", "", WHITE]]]


def test_the_default_palette_and_an_index_map():
    known = {1: WHITE, 2: "#ffffcc", 7: "#ffccff", 37: "#ccffff", 215: "#000033", 216: "#ee0000", 229: "#00aa00"}
    known |= {239: "#0000aa", 246: "#eeeeee", 255: "#111111"}
    row = files.vox_model((len(known), 1, 1), [(x, 0, 0, index) for x, index in enumerate(known)])
    for content in files.vox(row), files.vox(row, files.chunk(b"IMAP", bytes(reversed(range(256))))):
        assert named(Model.from_bytes(content)).ravel().tolist() == list(known.values())


def test_a_layer_that_is_never_placed_lets_those_over_it_down():
    whole = files.mts((1, 3, 2), ["a", "b", "c"], [(y, 127, 0) for _ in range(2) for y in range(3)])
    gapped = whole.replace(b"\x7f\x7f\x7f", b"\x40\x00\x80", 1)
    assert named(Model.from_bytes(gapped)).ravel().tolist() == ["a", "a", "c", "c", "", ""]


def test_air_is_air_and_what_is_never_placed_is_empty():
    nodes = [(0, 127, 3), (0, 0, 0), (1, 128, 0), (1, 1, 0), (1, 255, 3), (2, 127, 9)]
    names = ["air", "a:b", "ignore"]
    for version, expected in {
        4: ["air", "", "", "a:b", "a:b[param2=3]", ""],
        3: ["air", "", "a:b", "", "a:b[param2=3]", ""],
        1: ["air", "air", "a:b", "a:b", "a:b[param2=3]", ""],
    }.items():
        assert named(Model.from_bytes(files.mts((6, 1, 1), names, nodes, version))).ravel().tolist() == expected
    states = [{"Name": "minecraft:cave_air"}, {"Name": "a:b", "Properties": {"axis": "x", "wet": "no"}}]
    blocks = [{"pos": [x, 0, 0], "state": x} for x in range(2)]
    structure = files.nbt({"size": [3, 1, 1], "blocks": blocks, "palettes": [states, states[::-1]]})
    assert named(Model.from_bytes(structure)).ravel().tolist() == ["air", "a:b[axis=x,wet=no]", ""]


def zeros(count, window):
    packer = zlib.compressobj(1, wbits=window)
    return b"".join(packer.compress(bytes(1 << 20)) for _ in range(count >> 20)) + packer.flush()


def doubling(levels):
    return [*(files.group(level, level + 1, level + 1) for level in range(levels)), files.shape(levels, 0)]


def structure(**changes):
    block = {"pos": [0, 0, 0], "state": 0}
    return files.nbt({"size": [1, 1, 1], "blocks": [block | changes], "palette": [{"Name": "a"}]} | changes)


FULL = files.vox_model((32, 32, 32), [(*place, 1) for place in itertools.product(range(32), repeat=3)])
REFUSALS = {
    "unpacks to more than the 67108864": lambda: zeros(65 << 20, 31),
    "unpacks to more than the 4 bytes": lambda: b"MTSM" + struct.pack(">4HBH", 4, 1, 1, 1, 0, 0) + zeros(1 << 20, 15),
    "1000 by 1000 by 1000 cells": lambda: files.mts((1000,) * 3, ["a"], [(0, 0, 0)]),
    "65535 by 1 by 1 cells": lambda: files.sponge((65535, 1, 1), {"a": 0}, [0]),
    "2147483647 by 2147483647": lambda: structure(size=[2**31 - 1] * 3),
    "2000000001 by 1 by 1": lambda: files.vox(
        DOT, files.group(0, 1, 2), files.shape(1, 0), files.transform(2, 1, _t="2000000000 0 0")
    ),
    "or of more than 1048576": lambda: files.vox(DOT, *doubling(60)),
    "more than 67108864 voxels": lambda: files.vox(FULL, *doubling(12)),
    "more than 64 nodes deep": lambda: files.vox(DOT, files.transform(0, 0)),
    "needs model 3": lambda: files.vox(DOT, files.shape(0, 3)),
    "two nodes or layers": lambda: files.vox(DOT, files.shape(0, 0), files.shape(0, 0)),
    "means nothing": lambda: files.vox(DOT, files.transform(0, 1, _r=5), files.shape(1, 0)),
    "outside its model": lambda: files.vox(files.vox_model((1, 1, 1), [(0, 1, 0, 1)])),
    "no visible voxel": lambda: files.vox(DOT, files.transform(0, 1, hidden=1), files.shape(1, 0)),
    "id 1, which has no name": lambda: files.mts((1, 1, 1), ["a"], [(1, 127, 0)]),
    "no name for a block": lambda: files.mts((1, 1, 1), ["a\x1b[2J"], [(0, 127, 0)]),
    "longer than 255 bytes": lambda: files.sponge((1, 1, 1), {"a" * 256: 0}, [0]),
    "Luanti schematic of version 5": lambda: files.mts((1, 1, 1), ["a"], [(0, 127, 0)], 5),
    "Sponge schematic of version 4": lambda: files.sponge((1, 1, 1), {"a": 0}, [0], 4),
    "fewer blocks": lambda: files.sponge((2, 1, 1), {"a": 0}, [0]),
    "more blocks": lambda: files.sponge((1, 1, 1), {"a": 0}, [0, 0]),
    "index 1, which is not": lambda: structure(state=1),
    "outside its size": lambda: structure(pos=[0, -1, 0]),
    "cut short or damaged": lambda: b"\x0a\0\0" + b"\x0a\0\0" * 100000,
    "is cut short": lambda: b"\x0a\0\0\x09\0\0\0\x7f\xff\xff\xff\0",
    "MCEdit .schematic": lambda: files.nbt({"Width": 1, "Blocks": b"\1", "Materials": "Alpha"}),
    ".litematic": lambda: files.nbt({"Version": 6, "Regions": {}}),
    ".mcstructure": lambda: b"\x0a\0\0\3\x0e\0format_version\1\0\0\0\0",
    "neither a Sponge": lambda: files.nbt({"Data": {}}),
    "gzip archive of something": lambda: gzip.compress(SPECIMENS["plain.vox"]),
    "Git LFS": lambda: b"version https://git-lfs.github.com/spec/v1\n",
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_bombs_damage_and_foreign_formats_are_refused_by_name(cause):
    with pytest.raises(voxworld.Error, match=cause):
        Model.from_bytes(REFUSALS[cause]())


def forest_of(**model):
    legend = [{"from": "*", "material": "wood"}, {"from": BLUE, "material": "leaves"}]
    trees = [{"name": "oak", "models": ["m"]}]
    return {"extends": "overworld-1", "seed": 42, "models": [{"name": "m", "legend": legend, **model}], "trees": trees}


def test_a_model_is_the_same_from_a_file_from_bytes_and_from_arrays(tmp_path, forest):
    (tmp_path / "m.mts").write_bytes(SPECIMENS["a.mts"])
    (tmp_path / "world.json").write_text(json.dumps(forest_of(file="m.mts")))
    loaded = Model.load(tmp_path / "m.mts")
    from_bytes = voxworld.Definition.from_json(forest_of(file="packed"))
    from_bytes.attach("packed", SPECIMENS["a.nbt"])
    given = voxworld.World(forest_of(), models={"m": Model(loaded.cells, loaded.names)})
    worlds = [voxworld.World(tmp_path / "world.json"), voxworld.World(from_bytes), pickle.loads(pickle.dumps(given))]
    assert given.tree_kinds["oak"].shape == "model"
    assert 2 in given.trees(**forest)["height"]
    for world in worlds:
        assert world.fingerprint == given.fingerprint
        assert np.array_equal(world.blocks(**forest), given.blocks(**forest))
    with pytest.raises(voxworld.Error, match="would replace the input"):
        pickle.loads(pickle.dumps(worlds[0].definition)).check_output(tmp_path / "m.mts")
    assert from_bytes.model("packed") == loaded
    assert (loaded.size, loaded.counts) == ((2, 2, 2), (4, 1, 1, 1, 1))
    from_bytes.attach("packed", None)
    assert from_bytes.model("packed") is None


@pytest.mark.parametrize(
    ("cells", "names", "cause"),
    [([[0]], ["a"], "shape"), ([[[-1]]], ["a"], "cells"), ([[[1]]], ["a"], "cell 0"), ([[[0]]], "ab", "list of")],
)
def test_bad_arrays_are_refused(cells, names, cause):
    with pytest.raises(voxworld.Error, match=cause):
        Model(cells, names)
