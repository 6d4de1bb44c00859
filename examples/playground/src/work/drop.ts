// Reads the files that a user drops or picks, and writes a model into a definition.
import { type UnzipFileInfo, type Unzipped, unzipSync } from "fflate";
import type { Library, Vector2 } from "voxworld";
import { append } from "../editor/edits.ts";
import type { Summary } from "../engine/jobs.ts";
import { baseName, FILES_LIMIT, type Files, TEXT_LIMIT } from "./work.ts";

/** A model's commonest colors become materials, and the rest take the nearest. */
const COLOR_LIMIT = 16;
export const IMAGE_NAME = /\.(png|pgm|asc|hgt|raw|r8|r16|r32|tiff?|exr)$/i;

export interface Dropped {
  definition: { title: string; text: string } | undefined;
  files: Files;
}

async function readText(file: File): Promise<string> {
  if (file.size > TEXT_LIMIT)
    throw new Error(`${file.name} is over ${TEXT_LIMIT >> 20} MiB, the most that the editor takes.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not text in UTF-8 or UTF-16.`);
  }
}

function checkSize(bytes: number): void {
  if (bytes > FILES_LIMIT) throw new Error(`The playground takes up to ${FILES_LIMIT >> 20} MiB of files at once.`);
}

/** The files in a zip, such as a download from this page, or else the file itself. */
async function unpack(file: File): Promise<File[]> {
  if (!/\.zip$/i.test(file.name)) return [file];
  checkSize(file.size);
  let total = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo) => {
    total += originalSize;
    // Folders have no last name, and macOS adds hidden files.
    return total <= FILES_LIMIT && /^[^.]/.test(baseName(name));
  };
  const bytes = new Uint8Array(await file.arrayBuffer());
  let entries: Unzipped;
  try {
    entries = unzipSync(bytes, { filter });
  } catch {
    throw new Error(`${file.name} is damaged, or is no zip.`);
  }
  checkSize(total);
  return Object.entries(entries).map(([path, content]) => new File([content as BlobPart], baseName(path)));
}

export async function readDropped(picked: File[]): Promise<Dropped> {
  const dropped = (await Promise.all(picked.map(unpack))).flat();
  // An export's notes are JSON too, under the whole name of its image.
  const isNotes = (name: string) => IMAGE_NAME.test(name.slice(0, -".json".length));
  const definitions = dropped.filter(({ name }) => /\.json$/i.test(name) && !isNotes(name));
  const others = dropped.filter((file) => !definitions.includes(file));
  if (definitions.length > 1) throw new Error("Open one definition at a time.");
  const twin = dropped.find((file, i) => dropped.findIndex(({ name }) => name === file.name) < i);
  if (twin) throw new Error(`Two files are called ${twin.name}. Rename one, in the definition too.`);
  checkSize(others.reduce((sum, { size }) => sum + size, 0));
  const [file] = definitions;
  const entries = others.map(async (other) => [other.name, new Uint8Array(await other.arrayBuffer())] as const);
  return {
    definition: file && { title: file.name.replace(/\.json$/i, ""), text: await readText(file) },
    files: new Map(await Promise.all(entries)),
  };
}

function freeIds(entries: { id: number }[]): () => number {
  const taken = new Set(entries.map(({ id }) => id));
  let id = 0;
  return () => {
    while (taken.has(id)) id++;
    return id++;
  };
}

/** Adds a model, materials for its colors, and a structure that stands it at a place. */
export function withModel(
  text: string,
  world: Summary & { names: Record<string, string[]> },
  model: ReturnType<Library["describeModel"]> & { file: string; place: Vector2 },
): string {
  const stem =
    model.file
      .replace(/\.[^.]*$/, "")
      .replace(/[^\w-]+/g, "_")
      .slice(0, 40) || "model";
  const taken = [...(world.names.models ?? []), ...(world.names.structures ?? [])];
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem}_${count}`;

  const nextMaterialId = freeIds(world.materials);
  const materials = model.blocks
    .filter((block) => block.name.startsWith("#") && !world.materials.some((known) => known.name === block.name))
    .sort((a, b) => b.count - a.count)
    .slice(0, COLOR_LIMIT)
    .map((block) => ({ name: block.name, id: nextMaterialId(), color: block.name }));
  const lists = {
    materials,
    models: [{ name, file: model.file, nearest_color: true, clears: true }],
    structures: [{ name, id: freeIds(world.structures)(), start: [name], at: [[model.place.x, model.place.z]] }],
  };
  return Object.entries(lists).reduce((edited, [key, entries]) => append(edited, key, entries), text);
}
