// Every query gives the bits that the native library gives, through Python and through the command.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, Mesher, Noise, World } from "voxworld";
import { selftest } from "voxworld/selftest";
import { command, python, SCRATCH } from "./helpers.js";

const CAVES = {
  extends: "villages-1",
  seed: "42",
  terrain: { density: "density + 6 * noise3('crags', 24)" },
  cave_biomes: [{ name: "grotto", id: 3, where: "y < 60", floor: "clay" }],
  species: [{ name: "cave moss", id: 200, cave_biomes: ["grotto"], supports: ["clay"], density: 0.3 }],
};
const world = await World.create(CAVES);
const { x, y, z } = world.locateStructure("village").center;
const area = { x: x - 20, z: z - 9, width: 37, depth: 21 };
const box = { ...area, y: y - 12, height: 30 };
const deep = { ...area, width: 96, depth: 96, y: 0, height: 60 };
const town = { x: x - 300, z: z - 300, width: 600, depth: 600 };
const county = { x: -2000, z: -2000, width: 4000, depth: 4000 };
const far = { x: 1999000000, z: -1999000000, width: 9, depth: 7, step: 211 };
const grid = { x: 0.25, z: -1999000000.75, width: 9, depth: 7, step: 13.7 };
const noise = await Noise.create({ seed: "ice", layer: "ore", wavelength: 61, octaves: 3, warp: 9, fractal: "ridged" });
const mesher = await Mesher.create(world);
const ALL_COLUMNS = python("import voxworld; print(*voxworld.Columns.__annotations__)").trim().split(" ");

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const columnsOf = (result) => Object.fromEntries(ALL_COLUMNS.map((name) => [name, result[camel(name)]]));
const channels = ALL_COLUMNS.map(camel);
const arraysOf = ({ positions, normals, occlusion, ids, indices }) => [positions, normals, occlusion, ids, indices];
const lights = new Uint16Array(37 * 21 * 30).map((_, index) => index >> 9);

/** By the same question in Python. */
const ANSWERS = {
  "world.seed, world.sea_level, world.ceiling, world.is_reshaped": [world.seed, world.seaLevel, world.ceiling, true],
  "f'{world.fingerprint:016x}'": world.fingerprint,
  "list(world.materials)": world.materials,
  "list(world.biomes)": world.biomes,
  "list(world.cave_biomes)": world.caveBiomes,
  "list(world.species)": world.species,
  "list(world.tree_kinds)": world.treeKinds,
  "list(world.structure_kinds)": world.structureKinds,
  "world.columns(**area, channels=ALL)": columnsOf(world.columns({ ...area, channels })),
  "world.columns(**far)": world.columns(far),
  "world.without_structures().columns(**area)": world.withoutStructures().columns(area),
  "world.columns_at([5, -70], [6, 900])": world.columnsAt([
    { x: 5, z: 6 },
    { x: -70, z: 900 },
  ]),
  "world.columns_at([5, -70], [6, 900], channels='tint')": world.columnsAt(Int32Array.of(5, 6, -70, 900), {
    channels: ["tint"],
  }),
  "world.biome_at(x, z).name": world.biomeAt({ x, z }).name,
  "world.blocks(**box)": world.blocks(box),
  "world.blocks(**deep, caves=False)": world.blocks({ ...deep, caves: false }),
  "world.blocks(**deep, deposits=False)": world.blocks({ ...deep, deposits: false }),
  "world.blocks(**box, step=8, step_y=2, distant=True)": world.blocks({ ...box, step: 8, stepY: 2, distant: true }),
  "world.blocks(**box, step=5, trees=False).transpose(2, 0, 1)": world.blocks({
    ...box,
    step: 5,
    trees: false,
    order: "xyz",
  }),
  "(world.blocks(**box) % 7).astype('u1')": world.blocks({
    ...box,
    palette: Array.from({ length: world.paletteLength }, (_, id) => id % 7),
    out: new Uint8Array(lights.length),
  }),
  "world.surface_range(**area)": world.surfaceRange(area),
  "world.distances(**box)": world.distances(box),
  "world.formula('slope + x', **area)": world.formula("slope + x", area),
  "world.formula_in_box('height - y', **box)": world.formula("height - y", box),
  "world.formula_at('height - y', x=[1], y=[2], z=[3])": world.formulaAt("height - y", [{ x: 1, y: 2, z: 3 }]),
  "world.map(**area).pixels": world.map(area).data,
  "world.map(**area, layer='storm', time=900).pixels": world.map({ ...area, layer: "storm", time: 900 }).data,
  "world.map(**area, formula='slope').pixels": world.map({ ...area, formula: "slope" }).data,
  "world.locate_spawn(x=900, z=-40, step=7)": world.locateSpawn({ x: 900, z: -40, step: 7 }),
  "world.locate_biome('desert', step=64)": world.locateBiome("desert", { step: 64 }),
  "world.structures(**town)": world.structures(town),
  "world.pieces(**town)": world.pieces(town),
  "world.markers(**town)": world.markers(town),
  "world.roads(**county)": world.roads(county),
  "world.trace_road(world.roads(**county)[0]).tolist()": world.traceRoad(world.roads(county)[0]),
  "world.trees(**town, y=0, height=512)": world.trees(town),
  "world.plants(**area)": world.plants(area),
  "world.cave_plants(**deep)": world.cavePlants(deep),
  "world.plant_transforms(world.plants(**area), time=3.5, storm=0.5, origin=(x, y, z)).transpose(0, 2, 1)":
    world.plantTransforms(world.plants(area), { time: 3.5, storm: 0.5, origin: { x, y, z } }),
  "world.sky(time=321.5, storm=0.25)": world.sky({ time: 321.5, storm: 0.25 }),
  "world.clouds(**town, time=77, origin=(1, 2, 3))": world.clouds({ ...town, time: 77, origin: { x: 1, y: 2, z: 3 } }),
  "world.cloud_shape(-5).tolist()": world.cloudShape(-5),
  "world.weather(**grid, time=900, channels='all')": world.weather({ ...grid, time: 900 }),
  "world.ambience_at_block(x, y + 2, z, time=5)": world.ambienceAtBlock({ x, y: y + 2, z }, { time: 5 }),
  "world.waves(**grid, time=2.5, channels=('displacement', 'normal'))": world.waves({ ...grid, time: 2.5 }),
  "world.wave_terms(time=2.5, origin=(x, y, z)).view('f4')": world
    .waveTerms({ time: 2.5, origin: { x, y, z } })
    .filter((_, index) => index % 8 < 7),
  "noise.grid_2d(**grid)": noise.grid2d(grid),
  "noise.grid_3d(**grid, y=0.5, height=3, step_y=2.5)": noise.grid3d({ ...grid, y: 0.5, height: 3, stepY: 2.5 }),
  "noise.at_2d([0.5, 3], [7, -9.25])": noise.points2d(Float64Array.of(0.5, 7, 3, -9.25)),
  "noise.at_3d([0.5], [7], [-9.25])": noise.points3d([{ x: 0.5, y: 7, z: -9.25 }]),
  "mesher.blocks(world.blocks(**box), lights=lights, closed='east', merge=False).solid.view('u1')": mesher.quads({
    ...box,
    ids: world.blocks(box),
    lights,
    closed: ["east"],
    merge: false,
  }).solid,
  "arrays(voxworld.expand_quads(mesher.blocks(world.blocks(**box), occlusion=True).solid))": arraysOf(
    mesher.blocks({ ...box, ids: Uint8Array.from(world.blocks(box)), occlusion: true }).solid,
  ),
  "arrays(mesher.distances(*world.distances(**box), closed='down'))": arraysOf(
    mesher.distances({ ...box, ...world.distances(box), closed: ["down"] }),
  ),
};

// Both sides bring an answer to one form: arrays as a digest, large integers as text, and vectors and colors as lists.
const PROGRAM = `
import dataclasses, hashlib, json, re, numpy as np, voxworld
from collections.abc import Mapping
globals().update(json.loads(${JSON.stringify(JSON.stringify({ CAVES, x, y, z, area, box, deep, town, county, far, grid, ALL: ALL_COLUMNS }))}))
world = voxworld.World(CAVES)
mesher = voxworld.Mesher(world)
noise = voxworld.Noise(voxworld.layer_key("ice", "ore"), wavelength=61, octaves=3, warp=9, fractal="ridged")
lights = (np.arange(37 * 21 * 30) >> 9).reshape(30, 21, 37)
arrays = lambda mesh: [*(mesh.vertices[key] for key in ("position", "normal", "occlusion", "id")), mesh.triangles]

def plain(value):
    if dataclasses.is_dataclass(value): return plain({f.name: getattr(value, f.name) for f in dataclasses.fields(value)})
    if isinstance(value, np.void): return plain({key: value[key].tolist() if value[key].shape else value[key] for key in value.dtype.names})
    if isinstance(value, np.ndarray) and not value.dtype.names: return f"{value.size} {hashlib.sha1(value.tobytes()).hexdigest()}"
    if isinstance(value, np.generic): return plain(value.item())
    if hasattr(value, "_asdict") and not {"x", "r"} & {*value._fields}: return plain(value._asdict())
    if isinstance(value, Mapping): return {key.replace("_", ""): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, np.ndarray)): return [plain(item) for item in value]
    if isinstance(value, bytes): return value.decode()
    return str(value) if type(value) is int and value > 2**53 else value

print(json.dumps([plain(eval(question)) for question in ${JSON.stringify(Object.keys(ANSWERS))}]))`;

function plain(value) {
  if (ArrayBuffer.isView(value)) return `${value.length} ${createHash("sha1").update(value).digest("hex")}`;
  if (typeof value === "bigint") return value > 2n ** 53n ? String(value) : Number(value);
  if (typeof value !== "object") return value;
  if (Array.isArray(value) || "x" in value || "r" in value) return Object.values(value).map(plain);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key.toLowerCase().replaceAll("_", ""), plain(item)]),
  );
}

const expected = JSON.parse(python(PROGRAM));
for (const [index, [question, answer]] of Object.entries(ANSWERS).entries()) {
  test(question, () => {
    assert.notEqual(answer.length, 0);
    assert.deepEqual(plain(answer), expected[index]);
  });
}

test("the selftest passes", async () => {
  const findings = await selftest();
  assert.ok(findings.length > 50 && findings.every(({ severity }) => severity === "note"));
});

test("definitions, their schema and seeds are the command's", async () => {
  const library = await load();
  assert.equal(
    JSON.parse(readFileSync(new URL(import.meta.resolve("voxworld/package.json")))).version,
    library.version,
  );
  assert.ok(command("--version").includes(library.version));
  assert.deepEqual(library.schema(), JSON.parse(command("schema")));
  for (const preset of library.presets)
    assert.equal((await World.create(preset)).toJson(), command("definition", "--world", preset));
  for (const seed of [-1, 2 ** 53 - 1, 2n ** 64n - 1n, -(2n ** 63n), " 77 ", "ледник 🏔", "18446744073709551616"]) {
    const saved = command("definition", "--world", "perlin-1", `--seed=${seed}`);
    assert.equal((await World.create("perlin-1", { seed })).toJson(), saved);
    assert.equal((await World.create({ extends: "perlin-1", seed })).toJson(), saved);
    assert.equal((await World.create(saved)).seed, library.seedFromText(String(seed)));
  }
});

test("a .glb is the command's", () => {
  writeFileSync(join(SCRATCH, "world.json"), world.toJson());
  for (const smooth of [false, true]) {
    const call = `export_mesh("a.glb", **${JSON.stringify(box)}, smooth=${Number(smooth)} == 1)`;
    python(`import voxworld; voxworld.World("world.json").${call}`);
    assert.deepEqual(Buffer.from(world.glb({ ...box, smooth })), readFileSync(join(SCRATCH, "a.glb")));
  }
});
