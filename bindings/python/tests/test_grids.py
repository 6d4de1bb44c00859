"""Operations on heightmaps, their files, and exports."""

import json
import re
import shutil

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

import voxworld
from voxworld import Texturing, Vegetation, heightmap

RAMP = np.add.outer(4.0 * np.arange(6), 3.0 * np.arange(9))


def test_a_plane():
    assert_array_equal(heightmap.slopes(RAMP, step=2, border=1), np.full((4, 7), 2.5))
    assert_allclose(heightmap.normals(RAMP)[2, 3], np.array([-3, 1, -4]) / 26**0.5, rtol=1e-6)
    assert heightmap.sample(RAMP, [1, 3], 5, step=2).tolist() == [11.5, 14.5]
    assert_allclose(heightmap.resample(RAMP, width=17, depth=11)[::2, ::2], RAMP, atol=1e-5)
    assert_allclose(heightmap.remap(RAMP, [(0, 0), (100, 200)]), 2 * RAMP, atol=1e-4)
    assert_array_equal(heightmap.triplanar_weights([(0, 1, 0), (1, 0, 0)]), [(0, 1, 0), (1, 0, 0)])


def test_smoothing_and_voids():
    spike = np.pad([[9]], 2)
    assert_allclose(heightmap.smooth(spike, strength=0.5)[2], [0, 0.5, 5, 0.5, 0], atol=1e-6)
    holed = np.ma.masked_equal(spike + 1, 10)
    assert_allclose(heightmap.fill_voids(holed), 1)
    with pytest.raises(voxworld.Error, match="void"):
        heightmap.slopes(holed)


@pytest.mark.parametrize("bad", [{"border": 3}, {"border": -1}, {"step": 0}, {"heights": RAMP[0]}, {"heights": [[]]}])
def test_bad_grids(bad):
    with pytest.raises(voxworld.Error):
        heightmap.slopes(**{"heights": RAMP} | bad)


def test_files(tmp_path):
    heightmap.save(tmp_path / "é.png", RAMP, height_range=(0, 65535 / 4), flip=True)
    assert_array_equal(Image.open(tmp_path / "é.png"), 4 * RAMP[::-1])
    image = heightmap.load(tmp_path / "é.png", flip=True)
    assert (image.format, image.bits, image.maximum) == ("png", 16, 65535)
    assert_array_equal(heightmap.slopes(image), np.full(RAMP.shape, 20))
    heightmap.save_normal_map(tmp_path / "n.png", np.tile([0, 0, -1], (2, 3, 1)), green_down=True)
    assert heightmap.load(tmp_path / "n.png", colors=True).samples[1, 2].tolist() == [128, 0, 128, 255]


def test_white_stays_white(tmp_path):
    path = tmp_path / "n.png"
    Image.fromarray(np.array([[0, 51, 255]], np.uint8)).save(path)
    for heights in (heightmap.load(path), np.array([[0, 51, 255]], np.uint8), [[0, 0.2, 1]], [[0, 13107, 65535]]):
        heightmap.save(path, heights)
        assert_array_equal(Image.open(path), [[0, 13107, 65535]])
    with pytest.raises(voxworld.Error, match="height_range"):
        heightmap.save(path, [[0, 0.2, 1.02]])
    heightmap.save(tmp_path / "n.r32", [[0, 0.2, 1.02]])


def on_heightmap(**settings):
    return {"extends": "overworld-1", "terrain": {"landform": "heightmap", "heightmap": settings}}


def test_a_loaded_image_gives_the_heights_of_its_file(tmp_path):
    path, area = tmp_path / "a.png", {"x": 0, "z": 0, "width": 2, "depth": 1}
    heightmap.save(path, [[0, 13107]])
    by_file = voxworld.World(on_heightmap(file=str(path), range=[0, 600]))
    loaded = voxworld.World(on_heightmap(range=[0, 600]), heightmap=heightmap.load(path))
    assert by_file.columns(**area).height.tolist() == loaded.columns(**area).height.tolist() == [[0, 120]]
    by_file.definition.check_output(tmp_path / "b.png")
    with pytest.raises(voxworld.Error, match="would replace the input"):
        by_file.definition.check_output(path)
    stretched = voxworld.World(on_heightmap(range=[0, 600]), heightmap=heightmap.load(path).samples)
    saved = json.loads(stretched.definition.to_json())
    assert voxworld.World(saved, heightmap=heightmap.load(path)).columns(**area).height.tolist() == [[0, 600]]


def test_an_export_comes_back_with_its_range(world, tmp_path):
    area = {"x": 0, "z": 0, "width": 16, "depth": 4}
    world.export(tmp_path / "e.r16", **area, tiles_x=2, abut=True, height_range=(0, 256))
    path = tmp_path / "e_x1_y0.r16"
    heightmap.save(path, heightmap.load(path), flip=True)
    back = voxworld.World("overworld-1", heightmap=heightmap.load(path))
    assert np.abs(back.columns(**area).height - world.columns(**area | {"x": 16}).height).max() < 0.01


def test_packings_and_markers(tmp_path):
    Image.new("RGB", (2, 2), (129, 4, 128)).save(tmp_path / "a.png")
    assert_array_equal(heightmap.load(tmp_path / "a.png", packing="terrarium"), 260.5)
    content = np.array([-9999, 1, 1, 1], "<f4").tobytes()
    assert heightmap.load("a.r32", content=content, no_data=-3.4028235e38, literal=True).void_count == 0
    assert heightmap.load("a.r32", content=content).void_count == 1


def test_raw_bytes():
    described = {"width": 9, "depth": 6, "bits": 16, "signed": True, "byte_order": "big"}
    content = (RAMP - 5).astype(">i2").tobytes()
    image = heightmap.load("a.raw", content=content, **described, no_data=-5, keep_voids=True)
    assert_array_equal(image, np.where(RAMP == 0, np.nan, RAMP - 5))
    assert (image.void_count, image.byte_order) == (1, "big")


def test_weights(world, ground):
    weights = world.texture_weights(**ground)
    assert (weights.sum(axis=-1) == 255).all()
    blue = Texturing("biomes", dict.fromkeys(world.biomes, "blue"))
    assert (world.texture_weights(**ground, texturing=blue) == (0, 0, 255, 0)).all()
    assert (heightmap.texture_weights(RAMP, world, texturing=blue) == (0, 0, 255, 0)).all()
    bands = Texturing("bands", band_heights=(10, 20, 30), band_channels=("alpha", "red", "red", "blue"), rock_slope=99)
    assert heightmap.texture_weights(RAMP, texturing=bands)[[0, -1], [0, -1]].argmax(axis=-1).tolist() == [3, 2]
    assert heightmap.texture_weights(RAMP, step=99)[0, 0].argmax() == 0


def test_vegetation(world, ground):
    layer = Vegetation(spacing=3, layer="grass", type_count=3, min_scale=2, max_scale=3)
    plants = world.vegetation(layer, **ground, origin=(ground["x"], 0, ground["z"]))
    assert set(plants["type"]) == {0, 1, 2}
    assert ((plants["scale"] >= 2) & (plants["scale"] <= 3)).all()
    x, y, z = plants["position"].T
    assert_allclose(y, heightmap.sample(world.columns(**ground).height, x, z), atol=1e-3)
    x, y, z = heightmap.vegetation(RAMP + 100, world, layer, x=50, step=10)["position"].T
    assert len(y) > 100
    assert_allclose(y, 100 + 0.3 * (x - 50) + 0.4 * z, atol=1e-3)


def test_export(world, tmp_path):
    area, shares = {"x": 0, "z": 0, "width": 33, "depth": 33}, []
    assert world.export(tmp_path / "a.r32", **area, tiles_x=2, progress=shares.append)
    assert_array_equal(heightmap.load(tmp_path / "a_x1_y0.r32"), world.columns(**area | {"x": 32}).height)
    assert json.loads((tmp_path / "a.r32.json").read_text())
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    with pytest.raises(ZeroDivisionError):
        world.export(tmp_path / "b.png", "normals", **area, progress=lambda done: 1 / 0)
    assert not list(tmp_path.glob("b*"))


def test_notes_carry_a_saved_grids_size_and_range(tmp_path):
    heights = np.arange(6).reshape(2, 3) * 20 - 40
    voxworld.heightmap.save(tmp_path / "a.r16", heights, height_range=(-40, 60), flip=True, notes=True)
    image = voxworld.heightmap.load(tmp_path / "a.r16")
    assert image.height_range == (-40, 60)
    assert np.allclose(image.samples / 65535 * 100 - 40, heights, atol=0.001)


def test_a_survey_keeps_its_place(tmp_path):
    place = heightmap.Georeference((5e5, 30, 0, 5e6, 0, -20), 2, 1, 1, (1, 1, 0, 1, 1024, 0, 1, 1), (7.5,), b"a name|")
    heightmap.save(tmp_path / "a.tif", [[1.5, 900]], georeference=place)
    first = heightmap.load(tmp_path / "a.tif")
    heightmap.save(tmp_path / "b.tif", first)
    second = heightmap.load(tmp_path / "b.tif")
    assert (second.georeference, second.cell_size, second.samples.tolist()) == (place, (30, 20), [[1.5, 900]])
    heightmap.save(tmp_path / "c.exr", first)
    assert heightmap.load(tmp_path / "c.exr").cell_size is None
    with pytest.raises(voxworld.Error, match="flip"):
        heightmap.save(tmp_path / "b.tif", first, flip=True)


def test_a_loaded_survey_gives_the_world_of_its_file(tmp_path):
    path = tmp_path / "coast.asc"
    path.write_text("ncols 3 nrows 2 xllcorner 7 yllcorner 60 cellsize 0.001 -9999 1.5 900 -9999 2 800")
    terrain = {"landform": "heightmap", "heightmap": {"file": str(path)}}
    world = voxworld.World("overworld-1", heightmap=heightmap.load(path))
    assert world.fingerprint == voxworld.World({"extends": "overworld-1", "terrain": terrain}).fingerprint
    assert world.definition["terrain.heightmap.stretch"] == pytest.approx(2, abs=0.01)


def test_water_runs_down_a_plane():
    drainage = heightmap.drain(RAMP, step=2)
    assert_array_equal(drainage.direction[1:-1, 1:-1], np.full((4, 7), 32))
    assert (drainage.drained_area[0, 0], drainage.basin[4, 4], drainage.filled[4, 4]) == (20, 0, 28)
    assert heightmap.drain(RAMP, sea_level=14).basin[4, 4] == 2 * 9 + 2


def test_an_exported_image_is_eroded_at_its_true_heights(tmp_path):
    voxworld.World("overworld-1", seed=42).export(tmp_path / "a.png", x=-900, z=100, width=65, depth=65, step=16)
    image, told = heightmap.load(tmp_path / "a.png"), []
    heights = np.interp(image, (0, 65535), image.height_range)
    eroded = heightmap.erode(image, steps=4, progress=told.append)
    assert (image.step, image.sea_level, told) == (16, 62, [0.25, 0.5, 0.75, 1])
    assert_array_equal(eroded.samples, heightmap.erode(heights, step=16, sea_level=62, steps=4).samples)
    assert_allclose(eroded.samples, heights - eroded.wear + eroded.sediment, atol=1e-4)
    assert eroded.wear.max() > 1
    with pytest.raises(ZeroDivisionError):
        heightmap.erode(image, progress=lambda _: 1 / 0)
    with pytest.raises(voxworld.Error, match="step: is needed"):
        heightmap.erode(heights)
    with pytest.raises(voxworld.Error, match="only levels of gray"):
        heightmap.erode(heightmap.load(tmp_path / "a.png", literal=True), step=16)
    heightmap.save(tmp_path / "shares.r32", image.samples / 65535)
    with pytest.raises(voxworld.Error, match="only levels of gray"):
        heightmap.erode(heightmap.load(tmp_path / "shares.r32"), step=16)


def hills() -> np.ndarray:
    return 300 + 200 * voxworld.Noise(7, wavelength=20, octaves=3).grid_2d(x=0, z=0, width=48, depth=40)


def test_water_takes_the_true_slope_over_oblong_cells():
    """A fall of 3 to the west and 4 to the north: over rows 8 apart, west is the steepest."""
    assert (heightmap.drain(RAMP, stretch=8).direction[1:-1, 1:-1] == 16).all()
    assert (heightmap.drain(RAMP, stretch=1 / 8).direction[1:-1, 1:-1] == 64).all()
    assert heightmap.drain(RAMP, step=2, stretch=8).drained_area.min() == 32
    with pytest.raises(voxworld.Error, match="stretch"):
        heightmap.drain(RAMP, stretch=-1)


@pytest.mark.parametrize("stretch", [0.5, 3])
def test_oblong_cells_slump_and_are_cut_as_the_ground_that_they_cover(stretch):
    spike = np.pad([[100.0]], 20)
    spread = heightmap.erode(spike, step=1, stretch=stretch, steps=15, incision=0, talus=1000, creep=1).samples
    offsets = np.arange(-20, 21) ** 2
    assert spread.sum(0) @ offsets == pytest.approx(spread.sum(1) @ offsets * stretch**2, rel=1e-3)

    standing = np.outer(np.arange(9) * stretch * 0.99, np.ones(9))
    slide = {"step": 1, "stretch": stretch, "incision": 0, "creep": 0}
    assert not heightmap.erode(np.minimum(standing, standing[4]), **slide).wear.any()
    assert heightmap.erode(1.1 * np.minimum(standing, standing[4]), **slide).wear.any()

    wear = heightmap.erode(hills(), step=30, stretch=stretch, steps=20).wear.mean()
    turned = heightmap.erode(hills().T, step=30 * stretch, stretch=1 / stretch, steps=20).wear.mean()
    assert turned == pytest.approx(wear, rel=0.03)


def test_an_eroded_survey_stays_a_survey(tmp_path):
    header = "ncols 48\nnrows 40\nxllcorner 500000\nyllcorner 0\ndx 30\ndy 60"
    np.savetxt(tmp_path / "a.asc", hills(), header=header, comments="")
    survey = heightmap.load(tmp_path / "a.asc")
    worn = heightmap.erode(survey, steps=3)
    assert_array_equal(worn, heightmap.erode(survey.samples, step=30, stretch=2, sea_level=0, steps=3))
    for name in "worn.tif", "worn.r32", "worn.png":
        heightmap.save(tmp_path / name, worn)
        again = heightmap.load(tmp_path / name)
        assert (again.step, again.stretch, again.sea_level) == (30, 2, 0), name
        assert_allclose(heightmap.drain(again).filled, heightmap.drain(worn).filled, atol=0.01)
    assert voxworld.World("overworld-1", heightmap=worn) == voxworld.World(
        "overworld-1", heightmap=tmp_path / "worn.tif"
    )

    for sea_level in 250, 0:
        heightmap.save(tmp_path / "b.tif", heightmap.erode(survey, steps=1, sea_level=sea_level))
        assert heightmap.load(tmp_path / "b.tif").sea_level == sea_level
    heightmap.save(tmp_path / "copy.png", heightmap.load(tmp_path / "worn.png"), notes=True)
    copy = heightmap.load(tmp_path / "copy.png")
    assert (copy.height_range, copy.step) == (again.height_range, 30)
    assert_array_equal(copy, again)

    finer = survey.with_samples(heightmap.resample(survey, width=95, depth=157))
    heightmap.save(tmp_path / "finer.tif", finer)
    assert (finer.step, finer.stretch, finer.cell_size) == (15, 1, (15, 15))
    assert heightmap.load(tmp_path / "finer.tif").cell_size == (15, 15)


def test_a_given_range_replaces_that_of_earlier_notes(tmp_path):
    heightmap.save(tmp_path / "a.png", RAMP, height_range=(0, 50), notes=True)
    heightmap.save(tmp_path / "a.png", heightmap.load(tmp_path / "a.png"))
    assert heightmap.load(tmp_path / "a.png").height_range == (0, 50)
    heightmap.save(tmp_path / "a.png", RAMP, height_range=(0, 65535))
    assert heightmap.load(tmp_path / "a.png").height_range == (0, 65535)


def test_a_world_on_a_file_reopens_and_one_on_an_array_says_how(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "saves").mkdir()
    heightmap.save("hills.tif", hills())
    world = voxworld.World("overworld-1", heightmap="hills.tif", images={"mask": "hills.tif"})
    world.definition.save("saves/a.json")
    assert voxworld.World("saves/a.json") == voxworld.World("saves/a.json", heightmap="hills.tif") == world
    with pytest.raises(voxworld.Error, match="would replace the input"):
        world.export("hills.tif", x=0, z=0, width=2, depth=2)

    voxworld.World("overworld-1", heightmap=hills()).definition.save("b.json")
    with pytest.raises(voxworld.Error, match="pass heightmap= again"):
        voxworld.World("b.json")
    with pytest.raises(voxworld.Error, match=r"heightmap='hills\.tif'"):
        voxworld.World("hills.tif")
    with pytest.raises(voxworld.Error, match=r"heightmap\.load"):
        heightmap.erode("hills.tif")


def test_the_guide_takes_a_geotiff_to_an_engine(checkout, tmp_path, monkeypatch):
    shared = checkout.parent / "shared"
    if not shared.is_dir():
        pytest.skip("the public test files are not beside the project")
    monkeypatch.chdir(tmp_path)
    shutil.copy(shared / "elevation/denali_f32_plain.tif", "denali.tif")
    (code,) = re.findall(r"```python\n(.*?)```", (checkout / "docs/heightmaps.md").read_text(), re.DOTALL)
    exec(code, {})
    assert 200 < heightmap.load("height.png").height_range[1] < 260
    assert len((tmp_path / "trees.csv").read_text().splitlines()) > 100
