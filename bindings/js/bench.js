// The package beside the native library and two npm packages of noise. Contenders take turns, and each keeps its best
// processor time. Run it with `./run bench js`.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import FastNoiseLite from "fastnoise-lite";
import { createNoise2D } from "simplex-noise";
import { Noise, World } from "voxworld";
import { gzippedKilobytes } from "./tests/helpers.js";

const [ROUNDS, CHUNKS, SEED] = [30, 25, 42];
const CHUNK = { y: 0, width: 32, height: 256, depth: 32 };
const [OCTAVES, WAVELENGTH, SIDE] = [5, 256, 32];
const NATIVE = new URL("../../build/test/bin/js_bench", import.meta.url).pathname;

/** A contender that gives the microseconds for each item. */
const timed = (items, work) => () => {
  const before = process.cpuUsage();
  for (const item of items) work(item);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / items.length;
};

async function race(title, unit, scale, contenders) {
  const best = Object.keys(contenders).map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of Object.values(contenders).entries()) best[index] = Math.min(best[index], await run());
  }
  console.log(`\n${title}`);
  for (const [index, name] of Object.keys(contenders).entries()) show(name, best[index] * scale, unit);
  return best;
}

function show(what, figure, note) {
  console.log(`  ${what.padEnd(46)} ${figure.toFixed(2).padStart(10)} ${note}`);
}

const atMost = (figure, target) => `at most ${target}: ${figure <= target ? "met" : "MISSED"}`;
const atLeast = (figure, target) => `at least ${target}: ${figure >= target ? "met" : "MISSED"}`;

/** Scattered over 8,000 blocks, as in voxels_bench.c. */
function dryChunks(world) {
  const found = [];
  for (let n = 0; found.length < CHUNKS; n++) {
    const [x, z] = [(n * 2731) % 8000, (n * 4973) % 7993].map((at) => Math.trunc((at - 4000) / 32) * 32);
    if (!world.columns({ x, z, width: 3, depth: 3, step: 15 }).waterKind.some(Boolean)) found.push({ ...CHUNK, x, z });
  }
  return found;
}

async function raceChunks(preset) {
  const world = await World.create(preset, { seed: SEED, columnCacheBytes: 0 });
  const boxes = dryChunks(world);
  const env = { ...process.env, VOXWORLD_SIMD: "sse2" };
  const native = spawn(NATIVE, [preset, ...boxes.flatMap(({ x, z }) => [x, z])], { env });
  const answers = createInterface(native.stdout)[Symbol.asyncIterator]();
  const out = new Uint16Array(CHUNK.width * CHUNK.height * CHUNK.depth);
  const source = out.slice().fill(1);
  const [sse2, reused, fresh] = await race(`${preset}: 32 x 256 x 32 blocks on land`, "us a chunk", 1, {
    "native, with SSE2": async () => native.stdin.write("\n") && Number((await answers.next()).value),
    "WebAssembly, into one array": timed(
      boxes.map((box) => ({ ...box, out })),
      (box) => world.blocks(box),
    ),
    "WebAssembly, into new arrays": timed(boxes, (box) => world.blocks(box)),
    "a copy of the result alone": timed(boxes, () => out.set(source)),
  });
  native.stdin.end();
  show("time over native, into one array", reused / sse2, atMost(reused / sse2, 1.2));
  show("into new arrays", fresh / sse2, atMost(fresh / sse2, 1.2));
  world.dispose();
}

const ours = await Noise.create({ seed: SEED, wavelength: WAVELENGTH, octaves: OCTAVES });
const simplex = createNoise2D();
const lite = new FastNoiseLite(SEED);
lite.SetNoiseType(FastNoiseLite.NoiseType.Perlin);
lite.SetFractalType(FastNoiseLite.FractalType.FBm);
lite.SetFractalOctaves(OCTAVES);
lite.SetFrequency(1 / WAVELENGTH);

async function raceNoise() {
  const grids = Array.from({ length: 2 ** 16 / SIDE ** 2 }, (_, n) => ({ x: 273 * n, z: 497 * n }));
  const out = new Float32Array(SIDE * SIDE);
  const [time, ...peers] = await race(`Five octaves of 2D noise, ${SIDE} x ${SIDE}`, "ns a sample", 1e3 / SIDE ** 2, {
    voxworld: timed(grids, ({ x, z }) => ours.grid2d({ x, z, width: SIDE, depth: SIDE, out })),
    "simplex-noise": timed(grids, ({ x, z }) => {
      for (let j = 0; j < SIDE; j++) {
        for (let i = 0; i < SIDE; i++) {
          let sum = 0;
          for (let scale = 1; scale < 2 ** OCTAVES; scale *= 2) {
            sum += simplex(((x + i) * scale) / WAVELENGTH, ((z + j) * scale) / WAVELENGTH) / scale;
          }
          out[j * SIDE + i] = sum;
        }
      }
    }),
    "fastnoise-lite": timed(grids, ({ x, z }) => {
      for (let j = 0; j < SIDE; j++) for (let i = 0; i < SIDE; i++) out[j * SIDE + i] = lite.GetNoise(x + i, z + j);
    }),
  });
  show("speed over simplex-noise", peers[0] / time, atLeast(peers[0] / time, 10));
  show("speed over fastnoise-lite", peers[1] / time, atLeast(peers[1] / time, 10));
}

console.log(`\nJavaScript, in Node ${process.version}`);
await raceNoise();
for (const preset of ["overworld-1", "continents-1", "frontier-1"]) await raceChunks(preset);
console.log("\nThe WebAssembly and the JavaScript");
show("KB, gzipped", gzippedKilobytes(), "");
