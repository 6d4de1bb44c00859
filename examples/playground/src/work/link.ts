// A link holds the whole work in its fragment, which no server sees: JSON, deflated, in URL-safe base 64.
import { baseName, fromBase64, sourceOf, TEXT_LIMIT, toBase64, type Work, workFromJson, workToJson } from "./work.ts";

const PREFIX = "#world=";
/** Every browser opens a link of this length. */
const LENGTH_LIMIT = 500_000;
const UNPACKED_LIMIT = 16 << 20;
/** Deflate grows a thousandfold at most, so a piece of this size cannot go far past the limit. */
const PIECE = 1024;

export function holdsWorld(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function writeLink(work: Work): Promise<string> {
  const used = new Map(Object.entries(sourceOf(work).files).map(([path, bytes]) => [baseName(path), bytes]));
  const json = new Blob([JSON.stringify(workToJson({ ...work, files: used }))]);
  if (work.text.length > TEXT_LIMIT || json.size > UNPACKED_LIMIT)
    throw new Error("This world is too large for a link. Download the definition and send that.");
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const digits = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (digits.length > LENGTH_LIMIT) {
    const what = used.size ? `With ${[...used.keys()].join(", ")}, this world` : "This world";
    const sizes = `${digits.length.toLocaleString("en")} characters, and a link holds ${LENGTH_LIMIT.toLocaleString("en")}`;
    throw new Error(`${what} takes ${sizes}. Download the definition and send that.`);
  }
  return new URL(PREFIX + digits, location.href).href;
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let taken = 0;
  let given = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (taken >= packed.length) return controller.close();
      controller.enqueue(packed.subarray(taken, taken + PIECE));
      taken += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    given += part.value.length;
    if (given > UNPACKED_LIMIT) {
      await reader.cancel();
      throw new RangeError(`it unpacks to over ${UNPACKED_LIMIT >> 20} MiB`);
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function readLink(fragment: string): Promise<Work> {
  try {
    // Mail breaks a long link into lines, and a chat may take in the punctuation after it.
    const bare = fragment.slice(PREFIX.length).replace(/%[\da-f]{2}|[^\w-]/gi, "");
    const digits = bare.replaceAll("-", "+").replaceAll("_", "/");
    if (digits.length > LENGTH_LIMIT) throw new RangeError("it is too long");
    const work = workFromJson(JSON.parse(await inflate(fromBase64(digits))));
    if (work.text.length > TEXT_LIMIT) throw new RangeError(`its definition is over ${TEXT_LIMIT >> 20} MiB`);
    return work;
  } catch (error) {
    const reason = error instanceof RangeError ? error.message : "it is damaged, or was cut short";
    throw new Error(`The link cannot be opened: ${reason}.`);
  }
}
