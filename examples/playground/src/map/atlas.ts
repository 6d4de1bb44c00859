// The map's tiles. An old one stays, whatever its world or scale, until a fresh one is drawn over it.
import type { LegendEntry, World } from "voxworld";
import { Lane } from "../engine/lane.ts";
import type { Source } from "../engine/protocol.ts";

const SIDE = 128;
/** When many tiles are needed, all come first with few pixels, which is some ten times as quick. */
const ROUGH = { side: 32, fromTiles: 9 };
const SHEET_LIMIT = 500;

/** What a map is of. */
export interface Subject {
  source: Source;
  layer: string;
}

/** A rectangle of the world, in blocks, and the blocks that a pixel of its tiles stands for. */
export interface Window {
  x: number;
  z: number;
  width: number;
  depth: number;
  step: number;
}

interface Sheet {
  x: number;
  z: number;
  step: number;
  subject: Subject;
  /** In pixels. */
  side: number;
  image?: OffscreenCanvas;
}

export type Cover = "partial" | "rough" | "whole";

function keyOf({ x, z, step }: Sheet): string {
  return `${x},${z},${step}`;
}

export function imageOf({ data, width, height }: ReturnType<World["map"]>): OffscreenCanvas {
  const image = new OffscreenCanvas(width, height);
  image.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(data, width), 0, 0);
  return image;
}

export class Atlas {
  legend: LegendEntry[] = [];
  readonly #lane = new Lane();
  /** In the order that they came. */
  readonly #sheets = new Map<string, Sheet>();
  readonly #listener: { changed: () => void; failed: (error: unknown) => void };
  #underWay: Sheet | undefined;

  constructor(listener: { changed: () => void; failed: (error: unknown) => void }) {
    this.#listener = listener;
  }

  clear(): void {
    this.#sheets.clear();
  }

  /** Asks for the tile that is most needed, and tells how well those at hand cover the window. */
  fill(subject: Subject, { x, z, width, depth, step }: Window): Cover {
    const size = SIDE * step;
    const missing: Sheet[] = [];
    const rough: Sheet[] = [];
    for (let north = Math.floor(z / size) * size; north < z + depth; north += size) {
      for (let west = Math.floor(x / size) * size; west < x + width; west += size) {
        const wanted = { x: west, z: north, step, subject, side: SIDE };
        const held = this.#sheets.get(keyOf(wanted));
        if (held?.subject !== subject) missing.push(wanted);
        else if (held.side < SIDE) rough.push(wanted);
      }
    }
    const offCenter = (sheet: Sheet) => Math.hypot(sheet.x + (size - width) / 2 - x, sheet.z + (size - depth) / 2 - z);
    const [next] = (missing.length ? missing : rough).sort((a, b) => offCenter(a) - offCenter(b));
    if (missing.length && missing.length + rough.length > ROUGH.fromTiles) next.side = ROUGH.side;
    if (next && this.#underWay?.subject !== subject) void this.#fetch(next);
    return missing.length ? "partial" : rough.length ? "rough" : "whole";
  }

  async #fetch(sheet: Sheet): Promise<void> {
    const { x, z, side, subject } = sheet;
    const request = { x, z, step: (sheet.step * SIDE) / side, width: side, depth: side, layer: subject.layer };
    this.#underWay = sheet;
    try {
      const map = await this.#lane.run(subject.source, side < SIDE ? "drawRoughMap" : "drawMap", request);
      if (!map) return;
      sheet.image = imageOf(map);
      this.legend = map.legend;
    } catch (error) {
      this.#listener.failed(error);
    }
    this.#sheets.delete(keyOf(sheet));
    this.#sheets.set(keyOf(sheet), sheet);
    for (const oldest of [...this.#sheets.keys()].slice(0, -SHEET_LIMIT)) this.#sheets.delete(oldest);
    if (this.#underWay === sheet) this.#underWay = undefined;
    this.#listener.changed();
  }

  draw(context: CanvasRenderingContext2D, subject: Subject, window: Window): void {
    const { width, height } = context.canvas;
    const scale = width / window.width;
    const merit = (sheet: Sheet) => (sheet.subject === subject ? 2 : 0) + (sheet.step === window.step ? 1 : 0);
    for (const { x, z, step, image } of [...this.#sheets.values()].sort((a, b) => merit(a) - merit(b))) {
      // Whole pixels leave no seam.
      const [left, top, right, bottom] = [
        x - window.x,
        z - window.z,
        x + SIDE * step - window.x,
        z + SIDE * step - window.z,
      ].map((blocks) => Math.round(blocks * scale));
      if (!image || right < 0 || bottom < 0 || left > width || top > height) continue;
      context.imageSmoothingEnabled = step > 1 || scale < 3;
      context.drawImage(image, left, top, right - left, bottom - top);
    }
  }
}
