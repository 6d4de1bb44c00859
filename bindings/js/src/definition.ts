// From the arguments of World.create() to C's world.
import * as abi from "./abi.js";
import { checkInteger, checkObject, u32 } from "./codecs.js";
import { refuse, refuseType, tagOf } from "./errors.js";
import { encode, type Frame } from "./frame.js";
import type { Finding } from "./records.js";
import { asBytes, type Bytes, checkKeys, checkSeed, checkTyped, type Seed, seedBits } from "./requests.js";
import type { Runtime } from "./runtime.js";

/** A grid of heights, north row first. */
export interface Heights {
  width: number;
  depth: number;
  heights: Float32Array;
}

/** RGBA pixels, as in an `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface WorldOptions {
  /** In place of the definition's. */
  seed?: Seed;
  /** What the definition's `file` keys name: heightmaps, images and models; and an export's notes. The rest are ignored. */
  files?: Record<string, Bytes | Heights | Picture>;
  /** The most to keep of solved continents, and as much again of structures' plans. By default 512 and 64 MiB. */
  cacheBytes?: number;
  /** For the columns that stacked chunks share; 24 MiB by default, and 0 for none. */
  columnCacheBytes?: number;
}

interface Attachment {
  name: string;
  bytes: Uint8Array;
  /** Absent for a file's contents. */
  grid?: { width: number; depth: number; kind: number };
}

/** A copy of the arguments, which the caller may change while the WebAssembly loads. */
export interface Recipe extends Omit<WorldOptions, "files"> {
  source: string | Uint8Array;
  attachments: Attachment[];
}

function copyOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength).slice();
}

function attachmentOf([name, file]: [string, Bytes | Heights | Picture]): Attachment {
  const path = `files.${name}`;
  const bytes = asBytes(file);
  if (bytes) return { name, bytes: copyOf(bytes) };
  const side = (value: number, key: string) => checkInteger(value, `${path}.${key}`, 1, abi.VW_HEIGHTMAP_SIDE_LIMIT);
  const { width, depth, heights, height, data } = (file ?? {}) as Heights & Picture;
  if (heights) {
    checkTyped(heights, `${path}.heights`, side(width, "width") * side(depth, "depth"), Float32Array);
    return { name, bytes: copyOf(heights), grid: { width, depth, kind: abi.VW_RASTER_HEIGHTS } };
  }
  if (!data) refuseType(path, "a file's bytes, {width, depth, heights} or {width, height, data}", file);
  checkTyped(
    data,
    `${path}.data`,
    side(width, "width") * side(height, "height") * abi.vw_color.size,
    Uint8ClampedArray,
  );
  return { name, bytes: copyOf(data), grid: { width, depth: height, kind: abi.VW_RASTER_COLORS } };
}

const ENCODINGS_BY_MARK: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** What is not sound UTF-16 stays as it is, for C to judge. */
function asUtf8(json: Uint8Array): Uint8Array {
  const encoding = ENCODINGS_BY_MARK[json.subarray(0, 2).join()];
  try {
    return encoding ? new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(json)) : copyOf(json);
  } catch {
    return copyOf(json);
  }
}

/** A preset's name stays text, and all else becomes the bytes of JSON. */
function sourceOf(definition: string | object): string | Uint8Array {
  if (typeof definition === "string")
    return /^[\w./\\:-]+$/.test(definition) ? definition : encode(definition, "definition");
  const bytes = asBytes(definition);
  if (bytes) return asUtf8(bytes);
  if (tagOf(definition) !== "Object") refuseType("definition", "a preset's name, JSON or a plain object", definition);
  const { seed } = definition as { seed?: Seed };
  if (seed !== undefined) checkSeed(seed);
  try {
    return encode(JSON.stringify({ ...definition, seed: seed?.toString() }), "definition");
  } catch (cause) {
    refuse("type", "definition", `cannot be written as JSON (${cause})`);
  }
}

export function recipeOf(definition: string | object, options: WorldOptions): Recipe {
  checkKeys(options, ["seed", "files", "cacheBytes", "columnCacheBytes"]);
  const { files = {}, ...settings } = options;
  checkObject(files, "files");
  if (tagOf(files) === "Map") refuse("type", "files", "must be a plain object; see Object.fromEntries()");
  return { ...settings, source: sourceOf(definition), attachments: Object.entries(files).map(attachmentOf) };
}

function createPreset(frame: Frame, name: string): number {
  const { c } = frame;
  return frame.own(frame.get(u32, c.vw_definition_create, frame.putText(name, "preset"), 0), c.vw_definition_destroy);
}

function parse(frame: Frame, json: Uint8Array, options: number): number {
  const { c } = frame;
  return frame.own(
    frame.get(u32, c.vw_definition_parse, frame.putBytes(json), json.length, options),
    c.vw_definition_destroy,
  );
}

function attachAll(runtime: Runtime, frame: Frame, definition: number, all: Attachment[], options: number): void {
  const { c } = frame;
  const files = new Map<string, [at: number, length: number]>();
  for (const { name, bytes, grid } of all) {
    const samples = frame.putBytes(bytes);
    if (grid) {
      const raster = frame.own(
        frame.get(u32, c.vw_raster_create, frame.put(abi.vw_raster_options, { ...grid, samples })),
        c.vw_raster_destroy,
      );
      frame.call(c.vw_definition_attach, definition, frame.putText(name, "files"), raster);
    } else {
      files.set(name.replaceAll("\\", "/"), [samples, bytes.length]);
    }
  }
  runtime.callbacks.findFile = (name, lengthAt) => {
    const [at, length] = files.get(frame.readText(name)) ?? [0, 0];
    u32.write(frame, lengthAt, length, "length");
    return at;
  };
  frame.call(c.attachFiles, definition, options);
}

/** C's least cache is 1, since its 0 is the default. */
const cacheSize = (bytes?: number) => (bytes === 0 ? 1 : bytes);

export function createWorld(runtime: Runtime, frame: Frame, recipe: Recipe): [world: number, findings: Finding[]] {
  const { c } = frame;
  const { source, seed } = recipe;
  let definition = 0;
  const findings = frame.findings((report) => {
    const options = frame.put(abi.vw_load_options, { report });
    definition = typeof source === "string" ? createPreset(frame, source) : parse(frame, source, options);
    attachAll(runtime, frame, definition, recipe.attachments, options);
  });
  if (seed !== undefined) c.vw_definition_set_seed(definition, seedBits(frame, seed));
  const caches = { cacheBytes: cacheSize(recipe.cacheBytes), columnCacheBytes: cacheSize(recipe.columnCacheBytes) };
  return [frame.get(u32, c.vw_world_create, definition, frame.put(abi.vw_world_options, caches)), findings];
}
