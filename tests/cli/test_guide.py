"""Follows README.md, docs/formulas.md, docs/density.md, docs/villages.md and docs/exports.md as a reader would."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def guide(root):
    return (root / "docs/formulas.md").read_text()


def add_keys(record, keys):
    for key, value in keys.items():
        if isinstance(value, dict):
            add_keys(record.setdefault(key, {}), value)
        elif key in ("models", "streets", "structures") and key in record:
            entries = {entry["name"]: entry for entry in record[key]}
            for entry in value:
                add_keys(entries.setdefault(entry["name"], {}), entry)
            record[key] = list(entries.values())
        else:
            record[key] = value


def run_session(voxworld, session):
    """A command that is shown with no output only has to succeed."""
    for command, shown in re.findall(r"^\$ voxworld (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE):
        result = voxworld(*shlex.split(command), code=int(shown.startswith("voxworld:")))
        assert shown in ("", result.stdout + result.stderr), command


def test_the_first_world_raises_mesas_from_the_preset(voxworld, root):
    (text,) = re.findall(r"```json\n(.*?)```", (root / "README.md").read_text(), re.DOTALL)
    (voxworld.folder / "mine.json").write_text(text)

    def along_a_line(formula, world):
        return [voxworld.json("formula", formula, "--at", f"{x},-150", *world)["value"] for x in range(0, 400, 50)]

    mine, preset = along_a_line("height", ["--world", "mine.json"]), along_a_line("height", ["--seed", 42])
    assert min(np.subtract(mine, preset)) == 0
    assert 30 < max(np.subtract(mine, preset)) <= 70


def test_each_step_makes_a_new_world_and_the_last_is_the_example(voxworld, root, guide):
    steps = guide[: guide.index("\n## Syntax")]
    mine, fingerprints = {}, []
    for language, text in re.findall(r"```(\w+)\n(.*?)```", steps, re.DOTALL):
        if language == "console":
            run_session(voxworld, text)
            continue
        add_keys(mine, json.loads(text))
        (voxworld.folder / "mine.json").write_text(json.dumps(mine))
        fingerprints.append(voxworld.json("check", "--world", "mine.json")["fingerprint"])
    assert len(set(fingerprints)) == steps.count("\n### ")
    assert (voxworld.folder / "out.png").exists()
    assert fingerprints[-1] == voxworld.json("check", "--world", root / "examples/formulas/towers.json")["fingerprint"]


def test_the_tables_give_the_right_values(voxworld, guide):
    examples = re.findall(r"\| `([^`]+)` \| (-?\d[\d.e]*) \|$", guide, re.MULTILINE)
    assert len(examples) >= 18
    for formula, value in examples:
        assert np.float32(voxworld.json("formula", formula)["value"]) == np.float32(value), formula


def test_a_painted_town_is_level(voxworld, guide):
    keys = json.loads(re.search(r"### Images.*?```json\n(.*?)```", guide, re.DOTALL)[1])
    (voxworld.folder / "town.json").write_text(json.dumps({"extends": "overworld-1", **keys}))
    Image.new("L", (128, 128), "white").save(voxworld.folder / "town.png")

    def height(place, world):
        return voxworld.json("formula", "height", "--at", place, "--world", world)["value"]

    assert height("-200,200", "town.json") == 70 != height("-200,200", "overworld-1")
    assert height("-300,200", "town.json") == height("-300,200", "overworld-1")


def test_each_example_of_density_changes_the_blocks_of_a_section(voxworld, root):
    sections = []
    for text in ["{}", *re.findall(r"```json\n(.*?)```", (root / "docs/density.md").read_text(), re.DOTALL)]:
        (voxworld.folder / "mine.json").write_text(
            json.dumps({"extends": "overworld-1", "seed": 42, **json.loads(text)})
        )
        voxworld("map", "--world", "mine.json", "--layer", "section", "--out", "section.png")
        sections.append(Image.open(voxworld.folder / "section.png").tobytes())
    assert len(set(sections)) == len(sections) == 6


def test_a_vox_house_becomes_a_village_with_a_road(voxworld, root):
    shutil.copy(root / "examples/worlds/house.vox", voxworld.folder)
    mine = {}
    for language, text in re.findall(r"```(\w+)\n(.*?)```", (root / "docs/villages.md").read_text(), re.DOTALL):
        if language == "console":
            run_session(voxworld, text)
        elif language == "json":
            add_keys(mine, json.loads(text))
            (voxworld.folder / "mine.json").write_text(json.dumps(mine))
        elif language == "python":
            package = {"PYTHONPATH": root / "bindings/python", "VOXWORLD_LIBRARY_DIR": root / "build/test/lib"}
            script = [sys.executable, "-c", text + "assert len(chests) == 1"]
            subprocess.run(script, cwd=voxworld.folder, env={**package, **os.environ}, check=True)
    village = voxworld.json("locate", "village", "--world", "mine.json")
    around = "structures", "--world", "mine.json", "--center", f"{village['x']},{village['z']}", "--size", 200
    models = [piece["model"] for piece in voxworld.json(*around, "--list", "pieces")["pieces"]]
    assert models.count("well") == 1
    assert models.count("house") >= 8
    assert voxworld.json(*around, "--list", "roads")["roads"]


def test_an_island_for_unreal_has_its_trees_on_its_grass(voxworld, root):
    page = (root / "docs/exports.md").read_text()
    for script in re.findall(r"```sh\n(.*?)```", page[: page.index("\n## Areas")], re.DOTALL):
        for command in script.replace("\\\n", "").splitlines():
            voxworld(*shlex.split(command)[1:])
    landscape = json.loads((voxworld.folder / "island.png.json").read_text())["unreal"]
    layers = {file.stem: np.asarray(Image.open(file)) for file in voxworld.folder.glob("ground_*.png")}
    assert (np.sum(list(layers.values()), axis=0) == np.full((2017, 2017), 255)).all()
    with (voxworld.folder / "trees.csv").open() as file:
        trees = np.array([[float(row[axis]) for axis in "xyz"] for row in csv.DictReader(file)])
    assert f"{len(trees):,} trees" in page
    i, j, height = ((trees - landscape["location"]) / landscape["scale"]).T
    levels = np.asarray(Image.open(voxworld.folder / "island.png"))
    corners = np.array([levels[j.astype(int) + down, i.astype(int) + right] for down, right in np.ndindex(2, 2)])
    assert (corners.min(axis=0) - 1.0 <= 128 * height + 32768).all()
    assert (corners.max(axis=0) + 1.0 >= 128 * height + 32768).all()
    assert layers["ground_grass"][j.round().astype(int), i.round().astype(int)].mean() > 0.9 * 255
