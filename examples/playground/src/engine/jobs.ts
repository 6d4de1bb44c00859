// Everything that the page asks of a world. Each job runs in a worker, and returns plain data.
import { type Library, NO_SUMMIT, type Vector2, type World } from "voxworld";
import { find, overlook, settle, viewSpawn } from "./places.ts";
import { makeTile } from "./tile.ts";

const MODEL_SIDE = 192;
const MODEL_DEPTH_LIMIT = 200;
const WATER_KINDS = ["", "sea", "river", "lake"];

function summarize(world: World, _: null) {
  const entries = (list: readonly { name: string; id: number }[]) => list.map(({ name, id }) => ({ name, id }));
  return {
    fingerprint: world.fingerprint,
    seaLevel: world.seaLevel,
    biomes: entries(world.biomes),
    materials: entries(world.materials),
    structures: entries(world.structureKinds),
  };
}

/** The names in each of the definition's lists, with those that it inherits. */
function listNames(world: World, _: null): Record<string, string[]> {
  const lists = Object.entries(JSON.parse(world.toJson()) as Record<string, { name: string }[]>);
  return Object.fromEntries(
    lists.filter(([, list]) => Array.isArray(list)).map(([key, list]) => [key, list.flatMap(({ name }) => name ?? [])]),
  );
}

function describeColumn(world: World, place: Vector2): string {
  const channels = ["biome", "summit", "summitMaterial", "waterLevel", "waterKind"] as const;
  const column = world.columnsAt([place], { channels });
  const summit = column.summit[0];
  const depth = column.waterLevel[0] - summit;
  if (summit === NO_SUMMIT) return WATER_KINDS[column.waterKind[0]] || "void";
  const cover =
    depth > 0
      ? `${WATER_KINDS[column.waterKind[0]]}, ${depth} deep`
      : world.materials.get(column.summitMaterial[0]).name;
  return `${world.biomes.get(column.biome[0]).name} · ${cover} · y ${summit}`;
}

function exportModel(world: World, center: Vector2) {
  const area = { x: center.x - MODEL_SIDE / 2, z: center.z - MODEL_SIDE / 2, width: MODEL_SIDE, depth: MODEL_SIDE };
  const range = world.surfaceRange(area);
  const lowestTop = world.columns({ ...area, channels: ["top"] }).top.reduce((a, b) => Math.min(a, b));
  const y = Math.max(range.low, lowestTop - MODEL_DEPTH_LIMIT) - 4;
  const box = { ...area, y, height: Math.max(range.high - y + 2, 1) };
  return { box, bytes: world.glb(box) };
}

export const jobs = {
  summarize,
  listNames,
  describeColumn,
  exportModel,
  makeTile,
  find,
  overlook,
  settle,
  viewSpawn,
  drawMap: (world: World, request: Parameters<World["map"]>[0]) => world.map(request),
  // No house shows at that scale, and planning the villages would take half as long again.
  drawRoughMap: (world: World, request: Parameters<World["map"]>[0]) => world.withoutStructures().map(request),
  describeModel: (_: World, bytes: Uint8Array, library: Library) => library.describeModel(bytes),
  describeLibrary: (_: World, __: null, library: Library) => ({
    schema: library.schema(),
    words: library.formulaWords,
  }),
};

export type Jobs = typeof jobs;
export type Summary = ReturnType<typeof summarize>;
