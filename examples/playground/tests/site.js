// Serves the built playground as a plain static host would, under a sub-path, and drives it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const BUILT = new URL("../../../build/playground/", import.meta.url);
const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"];
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const NO_WEBGL = ["--disable-3d-apis", "--disable-gpu"];
/** Only a failure waits this long. */
const PATIENCE_MS = 240_000;

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.slice(SUB_PATH.length) || "index.html";
  const content = pathname.startsWith(SUB_PATH) && (await readFile(new URL(`./${name}`, BUILT)).catch(() => false));
  response.writeHead(content ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
  response.end(content || "");
}

export async function openSite({ hasWebGL }) {
  const server = createServer(serve);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [...QUIET, ...(hasWebGL ? SOFTWARE_WEBGL : NO_WEBGL)],
  });

  /** A browser profile of its own. Closing it fails if a page threw, logged an error or asked for anything elsewhere. */
  async function newUser(options = {}) {
    const context = await browser.newContext({
      viewport: { width: 900, height: 620 },
      reducedMotion: "reduce",
      ...options,
    });
    const troubles = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => troubles.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    context.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(new URL(url).origin) || troubles.push(request.url()),
    );
    return {
      context,
      troubles,
      async visit(address = url) {
        const page = await context.newPage();
        await page.goto(address);
        return page;
      },
      async close() {
        await context.close();
        assert.deepEqual(troubles, []);
      },
    };
  }

  return {
    url,
    newUser,
    linkTo: (work) =>
      `${url}#world=${deflateSync(JSON.stringify({ format_version: 1, ...work })).toString("base64url")}`,
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the text has made a world. */
export function fingerprint(page) {
  return page.locator("#status[data-state=good] #fingerprint").textContent();
}

export async function fault(page) {
  return (await page.locator("#status[data-state=wrong]").textContent()).trim();
}

/** Waits until "map" or "view" has all of the present world. */
export async function drawn(page, id) {
  await fingerprint(page);
  await page.locator(`#${id}[aria-busy=false]`).waitFor({ state: "attached" });
}

/** The lines in sight, which are all those of a short text. */
export async function textOf(page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Pastes a text over the editor's, and leaves the cursor at its "|" if it has one. */
export async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text.replace("|", ""));
  const after = text.split("|")[1] ?? "";
  for (const _ of after) await page.keyboard.press("ArrowLeft");
}

export function button(page, name, options = {}) {
  return page.getByRole("button", { name, exact: true, ...options });
}

/** Decodes a PNG. */
export async function pixelsOf(page, png) {
  const { width, rgba } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return {
      width: image.width,
      rgba: new Uint8Array(context.getImageData(0, 0, image.width, image.height).data).toBase64(),
    };
  }, png.toString("base64"));
  return { width, rgba: Buffer.from(rgba, "base64") };
}

/** The share of an element's pixels, within a band of its height, whose red, green and blue pass a test. */
export async function shareOf(page, selector, passes, [from, to] = [0, 1]) {
  const box = await page.locator(selector).boundingBox();
  const clip = { ...box, y: box.y + from * box.height, height: (to - from) * box.height };
  const { rgba } = await pixelsOf(page, await page.screenshot({ clip }));
  let count = 0;
  for (let i = 0; i < rgba.length; i += 4) count += passes(rgba[i], rgba[i + 1], rgba[i + 2]) ? 1 : 0;
  return count / (rgba.length / 4);
}

export const isBlue = (r, g, b) => b > r + 25 && b > g - 15;
