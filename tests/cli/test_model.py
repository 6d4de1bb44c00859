"""`voxworld model`, and definitions that name models' files."""

import csv
import json

import model_files

SPECIMENS = model_files.specimens()


def test_real_files_give_what_other_readers_found(voxworld, shared):
    with (shared / "models/expected.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) >= 18
    for row in rows:
        found = voxworld.json("model", shared / "models" / row["file"])
        assert found["size"] == [int(row[f"size_{axis}"]) for axis in "xyz"], row["file"]
        assert found["voxels"] == int(row["voxels"]) == sum(material["voxels"] for material in found["materials"])
        assert len(found["materials"]) == int(row["materials"]), row["file"]
        # The table does not count param2 as a state.
        if not row["file"].endswith(".mts"):
            assert sum(len(material["states"]) for material in found["materials"]) == int(row["block_states"])


def test_a_block_is_listed_once_with_its_states(voxworld):
    palette = {"log": 0, "log2": 1, "log[axis=x]": 2, "minecraft:air": 3}
    (voxworld.folder / "a.schem").write_bytes(model_files.sponge((5, 1, 1), palette, [0, 1, 2, 2, 3]))
    found = voxworld.json("model", "a.schem")
    assert (found["voxels"], found["air"]) == (4, 1)
    assert found["materials"][0] == {"name": "log", "voxels": 3, "states": {"log": 1, "log[axis=x]": 2}}
    assert voxworld("model", "a.schem").stdout.split()[-6:] == ["3", "log", "2", "[axis=x]", "1", "log2"]
    assert "b.vox" in voxworld("model", "b.vox", code=1).stderr


def write_world(folder, content, **keys):
    (folder / "a.vox").write_bytes(content)
    model = {"name": "m", "file": "a.vox", **keys}
    (folder / "world.json").write_text(json.dumps({"extends": "overworld-1", "models": [model]}))


def test_a_saved_world_finds_its_model_and_notices_a_change(voxworld):
    write_world(voxworld.folder, SPECIMENS["plain.vox"], nearest_color=True)
    (voxworld.folder / "saves").mkdir()
    voxworld("definition", "--world", "world.json", "--out", "saves/1.json")
    (saved,) = json.loads((voxworld.folder / "saves/1.json").read_text())["models"]
    assert (saved["file"], saved["digest"]) == ("../a.vox", voxworld.json("model", "a.vox")["digest"])
    voxworld("column", 0, 0, "--world", "saves/1.json")
    (voxworld.folder / "a.vox").write_bytes(model_files.vox(model_files.vox_model((1, 1, 1), [(0, 0, 0, 1)])))
    assert "has changed" in voxworld("column", 0, 0, "--world", "saves/1.json", code=1).stderr
    (voxworld.folder / "a.vox").unlink()
    assert "models.m.file" in voxworld("column", 0, 0, "--world", "world.json", code=1).stderr


def test_no_command_writes_over_a_model(voxworld):
    write_world(voxworld.folder, SPECIMENS["plain.vox"], nearest_color=True)
    for command, out in ("definition", "link.json"), ("map", "link.png"):
        (voxworld.folder / out).hardlink_to(voxworld.folder / "a.vox")
        assert "would replace the input" in voxworld(command, "--world", "world.json", "--out", out, code=1).stderr
    assert (voxworld.folder / "a.vox").read_bytes() == SPECIMENS["plain.vox"]


def test_every_name_without_a_material_is_shown(voxworld):
    palette = {f"minecraft:block_{number}": number for number in range(200)}
    write_world(voxworld.folder, model_files.sponge((200, 1, 1), palette, range(200)))
    shown = voxworld("check", "--world", "world.json", code=1).stderr
    assert '"minecraft:block_0"' in shown
    assert "more; `voxworld model` lists" in shown
    file = json.loads((voxworld.folder / "world.json").read_text())["models"][0]["file"]
    assert set(palette) <= set(voxworld("model", file).stdout.split())
