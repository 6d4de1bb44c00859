// Who owns what, and what happens when memory grows or runs out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { load, Mesher, Noise, World } from "voxworld";
import { refusal } from "./helpers.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

/** The module's exports, caught as it starts. */
let c;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const instance = await instantiate(...given);
  c = instance.exports;
  return instance;
};

const LEAST_PIECE = 16;
const box = { x: 0, y: 40, z: 0, width: 32, height: 96, depth: 32 };

/** Allocates all that is left. Untouched, it takes no real memory. */
function hoard() {
  const pieces = [];
  for (let size = 2 ** 30; size >= LEAST_PIECE; size /= 2) {
    for (let at = c.malloc(size); at; at = c.malloc(size)) pieces.push({ at, size });
  }
  const release = () => {
    for (const { at } of pieces) c.free(at);
  };
  return { bytes: pieces.reduce((sum, { size }) => sum + size, 0), release };
}

function freeBytes() {
  const { bytes, release } = hoard();
  release();
  return bytes;
}

test("a failure to load says why, and is not final", async () => {
  await assert.rejects(load(new URL("missing.wasm", import.meta.url)), refusal("file", "", /missing\.wasm.*load\(\)/));
  await assert.rejects(load(Buffer.from("<!doctype html>")), refusal("file", ""));
  await load(readFileSync(new URL(import.meta.resolve("voxworld/voxworld.wasm"))));
});

test("results outlast growth and disposal, and can be transferred", async () => {
  const world = await World.create("overworld-1");
  const results = { ...world.columns(box), ids: world.blocks(box), ...world.mesh(box).solid, map: world.map(box).data };
  const copy = structuredClone(results);
  const before = c.memory.buffer;
  world.blocks({ ...box, width: 1024, depth: 256 });
  assert.notEqual(c.memory.buffer, before);
  world.dispose();
  assert.deepEqual(structuredClone(results, { transfer: Object.values(results).map(({ buffer }) => buffer) }), copy);
  assert.equal(structuredClone(world.biomes)[0].name, world.biomes[0].name);
});

test("use after disposal is refused", async () => {
  const [world, noise] = await Promise.all([World.create("villages-1"), Noise.create({ wavelength: 9 })]);
  const bare = world.withoutStructures();
  bare.dispose();
  assert.equal(world.blocks(box).length, 32 * 96 * 32);
  world.dispose();
  world.dispose();
  noise[Symbol.dispose]();
  for (const use of [() => world.blocks(box), () => bare.toJson(), () => noise.grid2d(box)]) {
    assert.throws(use, refusal("argument", "", /disposed/));
  }
});

test("what is disposed of or refused leaves nothing behind", async () => {
  async function work() {
    const world = await World.create({ extends: "overworld-1" });
    const mesher = await Mesher.create(world);
    mesher.blocks({ ...box, ids: world.blocks(box) });
    world.mesh(box);
    world.glb(box);
    world.map({ ...box, formula: "slope" });
    assert.throws(() => world.columns({ ...box, channels: ["height", "none"] }));
    await assert.rejects(World.create({ extends: "overworld-1", terrain: { height: "(" } }));
    const damaged = { extends: "overworld-1", terrain: { landform: "heightmap", heightmap: { file: "a" } } };
    await assert.rejects(World.create(damaged, { files: { a: Buffer.from("\x89PNG\r\n\x1a\n", "latin1") } }));
    mesher.dispose();
    world.dispose();
  }
  await work();
  const before = freeBytes();
  const rounds = 20;
  for (let round = 0; round < rounds; round++) await work();
  assert.ok(before - freeBytes() < rounds * LEAST_PIECE, "more is lost than the heap's gaps explain");
});

test("the collector frees a world, but not while a part of it is held", async () => {
  async function settle() {
    for (let round = 0; round < 3; round++) await setTimeout(5, collect());
    return freeBytes();
  }
  const before = await settle();
  const held = [await World.create("villages-1").then((world) => world.withoutStructures())];
  assert.ok((await settle()) < before - 2 ** 20);
  held.pop();
  assert.ok((await settle()) > before - 2 ** 10);
});

test("running out of memory is an error that passes", async () => {
  const world = await World.create("continents-1");
  const expected = world.blocks(box);
  const isOutOfMemory = (error) => refusal("memory", error.path)(error);
  assert.throws(() => world.blocks({ ...box, width: 1024, height: 1024, depth: 1024 }), isOutOfMemory);
  for (const spare of [0, 2 ** 12, 2 ** 15, 2 ** 17]) {
    const kept = c.malloc(spare);
    const { release } = hoard();
    c.free(kept);
    assert.throws(() => world.mesh(box), isOutOfMemory);
    assert.throws(() => world.columns({ ...box, x: 900000 }), isOutOfMemory);
    await assert.rejects(World.create(JSON.stringify({ extends: "frontier-1" })), isOutOfMemory);
    release();
  }
  assert.deepEqual(world.blocks(box), expected);
});

test("after a trap, old worlds refuse and new ones work", async () => {
  const world = await World.create("overworld-1");
  const expected = world.blocks(box);
  c.__stack_pointer.value = 0;
  assert.throws(() => world.blocks(box), WebAssembly.RuntimeError);
  assert.throws(() => world.blocks(box), refusal("invalid", "", /crash/));
  world.dispose();
  assert.deepEqual((await World.create("overworld-1")).blocks(box), expected);
});
