// Definitions as people save them, and what they attach.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, World } from "voxworld";
import { command, python, refusal, SCRATCH } from "./helpers.js";

const read = (name) => readFileSync(join(SCRATCH, name));
const imported = (file) => ({ extends: "overworld-1", terrain: { landform: "heightmap", heightmap: { file } } });

/** What the command saves for a definition, with the digests of its files. */
function savedByCommand(definition) {
  writeFileSync(join(SCRATCH, "world.json"), JSON.stringify(definition));
  command("definition", "--world", "world.json", "--out", "saved.json");
  return read("saved.json").toString();
}

python(`
import model_files as m, numpy as np, pathlib, voxworld
voxworld.heightmap.save("hills.png", np.arange(600.0).reshape(20, 30) % 97, height_range=(0, 100))
pathlib.Path("rock.vox").write_bytes(m.vox(m.vox_model((2, 3, 4), [(0, 0, 0, 1), (1, 2, 3, 1)])))
pathlib.Path("rock.schem").write_bytes(m.sponge((2, 1, 1), {"minecraft:stone": 0}, [0, 0]))
`);

test("JSON is one world as text, as bytes, with a mark and in UTF-16", async () => {
  const text = '{\r\n"extends": "perlin-1", "seed": 18446744073709551615, "note": "é🏔"}';
  const { fingerprint } = await World.create("perlin-1", { seed: -1 });
  const wide = () => Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const form of [text, `\uFEFF${text}`, new TextEncoder().encode(text).buffer, wide(), wide().swap16()]) {
    const world = await World.create(form);
    assert.equal(world.fingerprint, fingerprint);
    assert.match(world.toJson(), /é🏔/);
  }
  await assert.rejects(World.create(wide().subarray(0, -1)), refusal("format", "", /UTF-16/));
});

test("a fault has its path and place", async () => {
  await assert.rejects(World.create('{\n  "seed": 1,\n}'), { code: "format", path: "", line: 3, column: 1 });
  const formula = { extends: "overworld-1", terrain: { height: ["a = 1;", "a + oops"] } };
  await assert.rejects(World.create(formula), { path: "terrain.height", line: 2, column: 5 });
  await assert.rejects(World.create({ extends: "perlin-1", terain: {} }), refusal("unknown", "terain", /terrain/));
  await assert.rejects(World.create("overworld"), { code: "unknown", message: /overworld-1/ });
});

test("a heightmap's file gives the command's world", async () => {
  const files = { "hills.png": read("hills.png"), "unused.txt": new Uint8Array(3) };
  const saved = savedByCommand(imported("hills.png"));
  assert.equal((await World.create(imported("hills.png"), { files })).toJson(), saved);
  assert.equal((await World.create(saved, { files })).toJson(), saved);
  await assert.rejects(World.create(saved), { path: "terrain.heightmap.file" });
});

test("an exported heightmap keeps its range, by its notes", async () => {
  command("export", "--size", 33, "--out", "land.png");
  const files = { "land.png": read("land.png"), "land.png.json": read("land.png.json") };
  assert.equal((await World.create(imported("land.png"), { files })).toJson(), savedByCommand(imported("land.png")));
});

test("an ASCII grid gives the command's world, and a TIFF is refused as such", async () => {
  const grid = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n1.1 2.25 3e1\n4 5 600.7\n";
  writeFileSync(join(SCRATCH, "a.asc"), grid);
  const files = { "a.asc": read("a.asc"), "a.tif": Buffer.from("II*\0....") };
  assert.equal((await World.create(imported("a.asc"), { files })).toJson(), savedByCommand(imported("a.asc")));
  await assert.rejects(World.create(imported("a.tif"), { files }), refusal("format", "terrain.heightmap.file", /TIFF/));
});

test("a PNG is refused wherever it is damaged or cut, and the next is read", async () => {
  const png = read("hills.png");
  const create = (bytes) => World.create(imported("a.png"), { files: { "a.png": bytes }, columnCacheBytes: 0 });
  const { fingerprint } = await create(png);
  // So many that the stack would run out, if a jump did not give its part back.
  for (let n = 0; n < 600; n++) {
    const at = 8 + (n % (png.length - 8));
    const bad = n % 2 ? png.subarray(0, at) : png.map((byte, index) => (index === at ? ~byte : byte));
    await assert.rejects(create(bad), refusal("format", "terrain.heightmap.file", /damaged|truncated/));
  }
  assert.equal((await create(png)).fingerprint, fingerprint);
});

test("plain heights are the ground, as they were at the call", async () => {
  const heights = Float32Array.from({ length: 12 }, (_, index) => 70 + index);
  const pending = World.create(imported("mine"), { files: { mine: { width: 4, depth: 3, heights } } });
  const given = heights.slice();
  heights.fill(0);
  assert.deepEqual((await pending).columns({ x: 0, z: 0, width: 4, depth: 3 }).height, given);
  const short = { mine: { width: 4, depth: 4, heights } };
  await assert.rejects(World.create(imported("mine"), { files: short }), refusal("range", "files.mine.heights"));
});

test("a picture paints biomes", async () => {
  const { color } = (await World.create("overworld-1")).biomes.get("tundra");
  const picture = { width: 1, height: 1, data: Uint8ClampedArray.from(Object.values(color)) };
  const definition = { extends: "overworld-1", terrain: { biome_map: { file: "paint" } } };
  assert.equal((await World.create(definition, { files: { paint: picture } })).biomeAt({ x: 0, z: 0 }).name, "tundra");
});

test("models give the command's world", async () => {
  const library = await load();
  assert.deepEqual(library.describeModel(read("rock.vox")).extent, { x: 2, y: 4, z: 3 });
  for (const file of ["rock.vox", "rock.schem"]) {
    const [{ name, count }, ...others] = library.describeModel(read(file)).blocks;
    assert.deepEqual([count, others], [2, []]);
    const definition = {
      extends: "overworld-1",
      models: [{ name: "rock", file, legend: [{ from: name, material: "stone" }] }],
      trees: [{ name: "rocks", id: 40, biomes: ["forest"], models: ["rock"] }],
    };
    assert.equal(
      (await World.create(definition, { files: { [file]: read(file) } })).toJson(),
      savedByCommand(definition),
    );
  }
  assert.throws(() => library.describeModel(read("hills.png")), refusal("format", ""));
});
