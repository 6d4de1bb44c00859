"""No command writes over a file that it read, unless rewriting it is the job."""

import json
import os
import shutil

import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def folder(voxworld, root):
    folder = voxworld.folder
    Image.fromarray(np.arange(64, 128, dtype=np.uint8).reshape(8, 8)).save(folder / "island.png")
    Image.new("RGB", (8, 8)).save(folder / "paint_x1_y0.png")
    terrain = {"landform": "heightmap", "heightmap": {"file": "island.png"}, "biome_map": {"file": "paint_x1_y0.png"}}
    for name in ("w.json", "e.r16.json", "bare"):
        (folder / name).write_text(json.dumps({"extends": "overworld-1", "terrain": terrain}))
    (folder / "r.json").write_text('{"steps": [{"action": "setBiome", "at": "0,0", "biome": "fen"}]}')
    shutil.copy(root / "tests/releases/1.0/saved/hex-land.json", folder / "land.json")
    shutil.copy(folder / "land.json", folder / "plan")
    (folder / "sub").mkdir()
    (folder / "here").symlink_to(".")
    (folder / "soft.png").symlink_to("island.png")
    (folder / "picture.json").symlink_to("island.png")
    (folder / "text.png").symlink_to("r.json")
    os.link(folder / "island.png", folder / "hard.png")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def refusal(voxworld, command):
    before = contents(voxworld.folder)
    complaint = voxworld(*command.split(), code=1).stderr
    assert contents(voxworld.folder) == before
    return complaint


@pytest.mark.parametrize(
    "command",
    [
        "map --world w.json --size 8 --out island.png",
        "map --world w.json --size 8 --out sub/../here/island.png",
        "map --world w.json --size 8 --out soft.png",
        "map --world w.json --size 8 --out hard.png",
        "map --world here/w.json --size 8 --out paint_x1_y0.png",
        "map --world bare --size 8 --out bare",
        "export --world w.json --size 8 --out island.png",
        "export --world w.json --size 8 --tiles 2,1 --out paint.png",
        "export --world e.r16.json --size 8 --out e.r16",
        "export --world w.json --size 8 --layer trees --out w.json",
        "hex from-world --world w.json --size 2 --out ./w.json",
        "hex build r.json --base land.json --out r.json",
        "hex map plan --out plan",
        "hex map land.json --world w.json --out island.png",
    ],
)
def test_an_input_is_not_replaced(voxworld, folder, command):
    assert "would replace the input" in refusal(voxworld, command)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("definition --out island.png", "must end in .json"),
        ("definition --world w.json --out island.png", "must end in .json"),
        ("definition --out new.R16", "must end in .json"),
        ("definition --out picture.json", "link to island.png"),
        ("hex from-world --size 2 --out island.png", "must end in .json"),
        ("hex build land.json --out new.tif", "must end in .json"),
        ("map --size 8 --out text.png", "link to r.json"),
        ("heightmap island.png --out text.png", "link to r.json"),
    ],
)
def test_a_name_that_says_another_format_is_refused(voxworld, folder, command, cause):
    assert cause in refusal(voxworld, command)


@pytest.mark.parametrize(
    "command",
    [
        "definition --world w.json --out w.json",
        "definition --out bare",
        "definition --out mine.world",
        "hex build r.json --base land.json --out land.json",
        "heightmap island.png --smooth 1 --out island.png",
        "map --size 8 --out island.png",
    ],
)
def test_rewriting_is_allowed_where_it_is_the_job(voxworld, folder, command):
    name = command.split()[-1]
    before = contents(folder).get(name)
    voxworld(*command.split())
    assert contents(folder)[name] != before
