// A user's work: a definition, the files that were dropped beside it, and where they were looking.
import { member, parse } from "../editor/json.ts";
import type { Source } from "../engine/protocol.ts";
import { type Camera, readCamera } from "../view/camera.ts";

export const TEXT_LIMIT = 2 << 20;
export const FILES_LIMIT = 8 << 20;
const TITLE_LIMIT = 40;
/** Of links and of what the browser stores. docs/playground.md gives the layout. */
const FORMAT_VERSION = 1;

/** By name, with no folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Work {
  title: string;
  text: string;
  files: Files;
  camera: Camera | undefined;
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** What the library looks for beside a heightmap: the notes of its export or of its set of tiles, and a projection. */
function companionsOf(path: string): string[] {
  const stem = path.replace(/\.[^./\\]*$/, "");
  return [
    `${path}.json`,
    `${stem.replace(/_x\d+_y\d+$/, "")}${path.slice(stem.length)}.json`,
    `${stem}.prj`,
    `${stem}.PRJ`,
  ];
}

/**
 * The paths that the definition reads, by their last names. The text may have faults. A browser tells only a file's
 * name, so two paths that end alike get no file, and the library asks for them.
 */
export function pathsIn(text: string): Map<string, string | undefined> {
  const paths = new Map<string, string | undefined>();
  const nodes = [parse(text)];
  for (const node of nodes) {
    const file: unknown = member(node, "file")?.value;
    for (const child of node?.children ?? []) nodes.push(child);
    if (typeof file !== "string") continue;
    for (const path of [file, ...companionsOf(file)]) {
      const name = baseName(path);
      paths.set(name, paths.has(name) && paths.get(name) !== path ? undefined : path);
    }
  }
  return paths;
}

export function sourceOf({ text, files }: Pick<Work, "text" | "files">): Source {
  const named = [...(files.size ? pathsIn(text) : [])].map(([name, path]) => [path, files.get(name)]);
  return { text, files: Object.fromEntries(named.filter(([path, bytes]) => path && bytes)) };
}

export function toBase64(bytes: Uint8Array): string {
  const PIECE = 8192;
  let binary = "";
  for (let i = 0; i < bytes.length; i += PIECE) binary += String.fromCharCode(...bytes.subarray(i, i + PIECE));
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}

/** Every key that is pressed saves the work, so its files are encoded once. */
const encoded = new WeakMap<Files, string[][]>();

export function workToJson({ title, text, files, camera }: Work): object {
  const entries = encoded.get(files) ?? [...files].map(([name, bytes]) => [name, toBase64(bytes)]);
  encoded.set(files, entries);
  return { format_version: FORMAT_VERSION, title, text, files: entries, camera };
}

/** Checks work that comes from a link or from storage. A RangeError says why sound work cannot be opened. */
export function workFromJson({ format_version, title, text, files, camera }: Record<string, unknown>): Work {
  if (Number(format_version) > FORMAT_VERSION)
    throw new RangeError(`it is in format ${Number(format_version)}, which needs a later playground`);
  if (format_version !== FORMAT_VERSION || typeof text !== "string") throw new Error("it holds no definition");
  const entries: unknown[][] = Array.isArray(files) ? files : [];
  return {
    title: typeof title === "string" ? title.slice(0, TITLE_LIMIT) : "World",
    text,
    files: new Map(entries.map(([name, bytes]) => [String(name), fromBase64(String(bytes))])),
    camera: readCamera(camera),
  };
}
