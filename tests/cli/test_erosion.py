"""`voxworld heightmap --erode`, and the jobs that docs/heightmaps.md opens with."""

import json
import re
import shlex
import shutil

import numpy as np
import pytest
from PIL import Image


def read(voxworld, name):
    voxworld("heightmap", name, "--out", "read.r32")
    return np.fromfile(voxworld.folder / "read.r32", "<f4")


def test_an_export_is_eroded_by_its_own_step_and_sea(voxworld):
    voxworld("export", "--seed", 42, "--origin", "-900,100", "--size", 129, "--step", 8, "--out", "land.r32")
    before = read(voxworld, "land.r32")
    (voxworld.folder / "bare.r32").write_bytes(before.tobytes())
    voxworld("heightmap", "land.r32", "--erode", 20, "--maps", "--out", "worn.r32")
    after, flow, wear, sediment = (read(voxworld, f"worn{end}.r32") for end in ("", "_flow", "_wear", "_sediment"))
    np.testing.assert_allclose(after, before - wear + sediment, atol=1e-4)
    assert flow.min() == 64
    assert wear[before > 62].mean() > 0.5
    assert wear[before < 62].size > 100
    assert not wear[before < 62].any()

    given = "heightmap", "bare.r32", "--erode", 20, "--out", "other.r32", "--step", 8, "--sea-level"
    voxworld(*given, 62)
    assert np.array_equal(read(voxworld, "other.r32"), after)
    for change in [["none"], [62, "--seed", "a"], [62, "--creep", 1], [62, "--talus", 0.1], [62, "--deposition", 0]]:
        voxworld(*given, *change)
        assert not np.array_equal(read(voxworld, "other.r32"), after), change

    out = voxworld.json("heightmap", "land.r32", "--erode", 20, "--maps", "--out", "worn.png")["out"]
    for name, wanted in [("worn_wear.png", wear), ("worn_flow.png", np.log10(flow / 64))]:
        levels = np.asarray(Image.open(voxworld.folder / name)).ravel()
        np.testing.assert_allclose(levels * (out["maps"][name] / 65535), wanted, atol=1e-3)


def write_island(voxworld):
    x, z = np.mgrid[-32:32, -32:32]
    island = np.maximum(0, np.round(200 - 10 * np.hypot(x, z)))
    header = "ncols 64\nnrows 64\nxllcorner 500000\nyllcorner 0\ncellsize 30"
    np.savetxt(voxworld.folder / "island.asc", island, "%d", header=header, comments="")
    return island.astype("<f4").ravel()


def test_a_survey_keeps_its_sea_and_in_16_bits_its_fractions(voxworld):
    island = write_island(voxworld)
    for name in "worn.r32", "worn.png":
        voxworld("heightmap", "island.asc", "--erode", 20, "--out", name)
    worn = read(voxworld, "worn.r32")
    assert np.array_equal(worn == 0, island == 0)
    np.testing.assert_allclose(read(voxworld, "worn.png"), worn, atol=0.01)
    voxworld("heightmap", "island.asc", "--out", "worn.png")
    assert np.array_equal(read(voxworld, "worn.png"), island), "the notes have the range of the file that was there"


@pytest.mark.parametrize("name", ["worn.r32", "worn.tif"])
@pytest.mark.parametrize("sea", [[], ["--sea-level", 50], ["--sea-level", "none"]])
def test_a_second_pass_knows_the_cells_and_the_sea_of_the_first(voxworld, name, sea):
    write_island(voxworld)
    survey = voxworld.folder / "island.asc"
    survey.write_text(survey.read_text().replace("cellsize 30", "dx 30\ndy 90"))
    voxworld("heightmap", "island.asc", "--erode", 2, *sea, "--out", name)
    voxworld("heightmap", name, "--resample", 127, "--erode", 2, "--maps", "--out", "again.r32")
    notes = json.loads((voxworld.folder / "again.r32.json").read_text())
    assert (notes["step"], notes["stretch"], notes.get("sea_level", "none")) == (15, 3, sea[-1] if sea else 0)
    assert read(voxworld, "again_flow.r32").min() == 15 * 45


def test_a_survey_takes_no_step_from_the_notes_of_a_file_that_it_replaced(voxworld):
    write_island(voxworld)
    voxworld("heightmap", "island.asc", "--erode", 1, "--step", 5, "--out", "a.tif")
    voxworld("heightmap", "island.asc", "--out", "a.tif")
    voxworld("heightmap", "a.tif", "--erode", 1, "--maps", "--out", "b.r32")
    assert read(voxworld, "b_flow.r32").min() == 900


@pytest.mark.parametrize(
    "command", ["heightmap absent.png", "map --world absent.json", "hex from-world --radius 1 --world absent.json"]
)
def test_a_bad_output_is_refused_before_any_input_is_read(voxworld, command):
    (voxworld.folder / "folder").mkdir()
    suffix = ".json" if "hex" in command else ".png"
    (voxworld.folder / f"folder/a{suffix}").mkdir()
    for out in f"nowhere/a{suffix}", f"folder/a{suffix}", "a.jpg":
        assert f"{out}: cannot be written" in voxworld(*command.split(), "--out", out, code=1).stderr
    assert [path.name for path in voxworld.folder.iterdir()] == ["folder"]


def test_an_image_that_needs_its_size_is_told_a_way_that_it_has(voxworld):
    (voxworld.folder / "mask.r16").write_bytes(bytes(12))
    (voxworld.folder / "a.json").write_text('{"extends": "overworld-1", "images": [{"name": "m", "file": "mask.r16"}]}')
    assert "convert it first" in voxworld("column", 0, 0, "--world", "a.json", code=1).stderr


def test_floats_from_0_to_1_are_eroded_on_their_range(voxworld):
    shares = write_island(voxworld) / 256
    shares.tofile(voxworld.folder / "shares.r32")
    (shares * 512).tofile(voxworld.folder / "true.r32")
    erode = "--erode", 5, "--step", 8, "--out"
    assert "give --range" in voxworld("heightmap", "shares.r32", *erode, "a.r32", code=1).stderr
    voxworld("heightmap", "shares.r32", *erode, "a.r32", "--range", "0,512")
    voxworld("heightmap", "true.r32", *erode, "b.r32")
    assert np.array_equal(read(voxworld, "a.r32"), read(voxworld, "b.r32"))


def test_eroding_an_export_in_place_keeps_its_notes(voxworld):
    voxworld("export", "--seed", 42, "--origin", "-900,100", "--size", 33, "--step", 8, "--out", "land.png")
    notes = (voxworld.folder / "land.png.json").read_text()
    voxworld("heightmap", "land.png", "--erode", 5, "--out", "./land.png")
    assert (voxworld.folder / "land.png.json").read_text() == notes


def test_resampling_first_keeps_the_true_slopes(voxworld):
    ramp = np.tile(np.arange(9, dtype="<f4") * 8, (9, 1))
    (voxworld.folder / "ramp.r32").write_bytes(ramp.tobytes())
    voxworld("heightmap", "ramp.r32", "--step", 8, "--resample", 33, "--erode", 1, "--maps", "--out", "a.r32")
    assert read(voxworld, "a_flow.r32").min() == 4


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("a_wear.png --erode 5 --step 2 --out b.png", 1, "give --range"),
        ("a_wear.png --erode 5 --range 0,9 --out b.png", 1, "give --step"),
        ("a_wear.png --erode 5 --range 0,9 --step 1 --maps --out a.png", 1, "a_wear.png"),
        ("a_wear.png --erode 5 --range 0,9 --step 1 --creep 2 --out b.png", 1, "--creep is 2"),
        ("a_wear.png --erode 5 --range 0,9 --step 1 --sea-level 9 --out b.png", 1, "all the ground is under"),
        ("a_wear.png --erode 0 --out b.png", 1, "--erode"),
        ("a_wear.png --erode 100001 --out b.png", 1, "--erode is 100001"),
        ("a_wear.png --erode 5", 2, "--out"),
        ("a_wear.png --talus 1 --out b.png", 2, "--talus is for --erode"),
    ],
)
def test_bad_requests_write_nothing(voxworld, arguments, code, message):
    Image.fromarray(np.arange(64, dtype=np.uint8).reshape(8, 8)).save(voxworld.folder / "a_wear.png")
    assert message in voxworld("heightmap", *arguments.split(), code=code).stderr
    assert [file.name for file in voxworld.folder.iterdir()] == ["a_wear.png"]


def follow(voxworld, root, title, edit=str):
    section = (root / "docs/heightmaps.md").read_text().partition(f"\n## {title}")[2].partition("\n## ")[0]
    for name, language, text in re.findall(r"(?:`(\w+\.json)`:\n\n)?```(json|sh)\n(.*?)```", section, re.DOTALL):
        if language == "json":
            (voxworld.folder / name).write_text(edit(text))
            continue
        for command in edit(text).replace("\\\n", "").splitlines():
            voxworld(*shlex.split(command, comments=True)[1:])


def test_the_guide_takes_a_survey_to_a_world_with_rivers(voxworld, root, shared):
    shutil.copy(shared / "elevation/denali_f32_plain.tif", voxworld.folder / "denali.tif")
    follow(voxworld, root, "A download")
    tiles = json.loads((voxworld.folder / "board.json").read_text())["tiles"]
    assert 0.03 < np.mean([bool(tile["riverEdges"]) for tile in tiles]) < 0.4


def test_the_guide_takes_an_eroded_island_to_unreal(voxworld, root):
    """At a quarter of the samples along each side."""

    def smaller(text):
        return text.replace("--size 2017 --step 2", "--size 505 --step 8").replace('"scale": 2', '"scale": 8')

    follow(voxworld, root, "An eroded island", smaller)
    notes = json.loads((voxworld.folder / "landscape.png.json").read_text())
    assert "unreal" in notes
    exported, worn = read(voxworld, "landscape.png"), read(voxworld, "worn.tif")
    is_bed = np.asarray(Image.open(voxworld.folder / "water.png")).ravel() > 0
    assert np.mean(np.abs(exported - worn) < 0.01) > 0.95
    assert (is_bed & (worn > 70)).sum() > 300
