// What needs no world.
import * as abi from "./abi.js";
import { readAll, text, u32 } from "./codecs.js";
import { refuseType } from "./errors.js";
import type { Frame } from "./frame.js";
import type { Cell3, FormulaWord } from "./records.js";
import { asBytes, type Bytes, seedBits } from "./requests.js";
import { sharedRuntime } from "./runtime.js";

/** What a model's file holds. */
export interface ModelInfo {
  /** Its cells along each axis. */
  extent: Cell3;
  /** 16 hex digits that depend only on its cells. */
  digest: string;
  /** The names that its legend must map, such as `#8a6b3d`, and how many cells have each. */
  blocks: { name: string; count: number }[];
}

export interface Library {
  /** Its release, such as "1.1.0". */
  readonly version: string;
  readonly presets: readonly string[];
  /** What a map can show. The first is "relief". */
  readonly mapLayers: readonly string[];
  /** The built-in names of formulas, for an editor's help. */
  readonly formulaWords: readonly FormulaWord[];
  /** The JSON Schema of definitions. */
  schema(): Record<string, unknown>;
  /** The seed that a player means by some text: a decimal integer is itself, and the rest is hashed. */
  seedFromText(text: string): bigint;
  /** Reads a `.vox`, `.mts`, `.schem` or `.nbt` file. */
  describeModel(bytes: Bytes): ModelInfo;
}

function namesOf(frame: Frame, nameAt: (index: number) => number): string[] {
  const names = [];
  while (nameAt(names.length)) names.push(frame.readText(nameAt(names.length)));
  return names;
}

function describeModel(frame: Frame, file: Bytes): ModelInfo {
  const { c } = frame;
  const bytes = asBytes(file) ?? refuseType("bytes", "a Uint8Array or an ArrayBuffer", file);
  const name = frame.putText("the model", "name");
  const model = frame.own(
    frame.get(u32, c.vw_model_parse, name, frame.putBytes(bytes), bytes.length, 0),
    c.vw_model_destroy,
  );
  const { extent, digest, names, counts, nameCount } = frame.get(abi.vw_model_info, c.vw_model_describe, model);
  const blocks = readAll(frame, text, names, nameCount).map((name, index) => ({
    name,
    count: u32.read(frame, counts + index * u32.size),
  }));
  return { extent, digest, blocks: blocks.filter((block) => block.name) };
}

/**
 * Loads the WebAssembly, once for each thread. Each `create()` does that too.
 *
 * @param module Where voxworld.wasm is, if it is not beside this file: a URL, its bytes or a `WebAssembly.Module`.
 * It is ignored once one has been loaded.
 */
export async function load(module?: string | object): Promise<Library> {
  const runtime = await sharedRuntime(module);
  return runtime.run((frame, c) => ({
    version: frame.readText(c.vw_version()),
    presets: namesOf(frame, c.vw_preset_name),
    mapLayers: namesOf(frame, c.vw_map_layer_name),
    formulaWords: Array.from({ length: c.vw_formula_word_count() }, (_, index) =>
      frame.get(abi.vw_formula_word, c.vw_formula_word_describe, index),
    ),
    schema: () => JSON.parse(runtime.run((frame) => frame.longText(c.vw_definition_schema))),
    seedFromText: (text) => runtime.run((frame) => seedBits(frame, text)),
    describeModel: (bytes) => runtime.run((frame) => describeModel(frame, bytes)),
  }));
}
