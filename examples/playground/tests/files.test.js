import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import { download, fingerprintOf, scratch, voxworld } from "./command.js";
import { button, drawn, fault, fingerprint, openSite, pixelsOf, textOf, write } from "./site.js";

const HOUSE = readFileSync(new URL("../../worlds/house.vox", import.meta.url));

let site;
before(async () => {
  site = await openSite({ hasWebGL: false });
});
after(() => site.close());

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    },
    [name, bytes.toString("base64")],
  );
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}

async function numbersIn(page, pattern) {
  return pattern
    .exec(await page.getByText(pattern).textContent())
    .slice(1)
    .map(Number);
}

test("a dropped model travels with the link, and the downloads are what the command makes", async () => {
  const user = await site.newUser();
  const page = await user.visit();
  await page.getByLabel("Seed", { exact: true }).fill("18446744073709551615");
  await fingerprint(page);
  await drop(page, "my house.vox", HOUSE);
  await page.getByText("now stands").waitFor();
  const expected = await fingerprint(page);

  const files = unzipSync(readFileSync(await download(page, "Definition")));
  assert.deepEqual(Object.keys(files).sort(), ["bay.json", "my house.vox"]);
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(scratch, name), bytes);
  assert.equal(fingerprintOf("bay.json"), expected);
  assert.match(voxworld("locate", "my_house", "--world", "bay.json"), /my_house in/);

  const model = readFileSync(await download(page, "3D model"));
  const [west, north, low, high] = await numbersIn(page, /Saved the land from (\S+), (\S+), and y (\S+) to (\S+)\./);
  voxworld(
    "mesh",
    "--world",
    "bay.json",
    `--origin=${west},${north}`,
    "--size",
    192,
    `--range=${low},${high}`,
    "--out",
    "native.glb",
  );
  assert.ok(model.equals(readFileSync(join(scratch, "native.glb"))));

  const map = await pixelsOf(page, readFileSync(await download(page, "PNG")));
  const [x, z, step] = await numbersIn(page, /Saved the map around (\S+), (\S+), at (\d+)/);
  voxworld(
    "map",
    "--world",
    "bay.json",
    `--center=${x},${z}`,
    "--size",
    map.width,
    "--step",
    step,
    "--out",
    "native.png",
  );
  assert.ok(map.rgba.equals((await pixelsOf(page, readFileSync(join(scratch, "native.png")))).rgba));

  await button(page, "Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.reload();
  assert.equal(await fingerprint(page), expected);
  await user.close();
  const friend = await site.newUser();
  assert.equal(await fingerprint(await friend.visit(link)), expected);
  await friend.close();
});

test("a dropped definition opens, asks for its files and can be undone, and bad files change nothing", async () => {
  const user = await site.newUser();
  const page = await user.visit();
  const mine = '{"extends": "perlin-1", "note": "mine"}';
  await write(page, mine);
  await fingerprint(page);
  await drop(page, "junk.vox", Buffer.from("not a model"));
  await page.getByText(/^junk.vox: /).waitFor();
  assert.equal(await textOf(page), mine);

  const noise = Buffer.concat([Buffer.from("P5 800 800 255\n"), randomBytes(800 * 800)]);
  const text = '{"extends": "perlin-1",\r\n"note": "é",\r\n"images": [{"name": "a", "file": "maps/a.pgm"}]}';
  await drop(page, "Theirs.JSON", Buffer.from(`\ufeff${text}`, "utf16le"));
  await page.locator("#title", { hasText: "Theirs" }).waitFor();
  assert.match(await fault(page), /^Line 3 .*maps\/a.pgm.*Drop/);
  await page.locator("#picker").setInputFiles({ name: "a.pgm", mimeType: "", buffer: noise });
  await fingerprint(page);
  await button(page, "Share").click();
  await page.getByText(/With a.pgm, this world takes [\d,]+ characters/).waitFor();

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await textOf(page), mine);
  assert.equal(fingerprintOf(await download(page, "Definition")), await fingerprint(page));
  await user.close();
});

test("an exported heightmap keeps its notes, and a download opens again", async () => {
  voxworld("export", "--size", 33, "--out", "land.png");
  const terrain = { landform: "heightmap", heightmap: { file: "land.png" } };
  writeFileSync(join(scratch, "land.json"), JSON.stringify({ extends: "overworld-1", terrain }));
  const expected = fingerprintOf("land.json");
  const user = await site.newUser();
  const page = await user.visit();
  const open = (...names) => page.locator("#picker").setInputFiles(names.map((name) => resolve(scratch, name)));
  await open("land.png");
  await page.getByText("First name land.png in the definition").waitFor();
  await open("land.json", "land.png", "land.png.json");
  await page.locator("#title", { hasText: "land" }).waitFor();
  assert.equal(await fingerprint(page), expected);

  const zip = await download(page, "Definition");
  await button(page, "mesa").click();
  await drop(page, "cut.zip", readFileSync(zip).subarray(0, 99));
  await page.getByText("cut.zip is damaged").waitFor();
  await drop(page, "swollen.zip", Buffer.from(zipSync({ "a.raw": new Uint8Array(9 << 20) })));
  await page.getByText("takes up to 8 MiB").waitFor();
  await open(zip);
  await page.locator("#title", { hasText: "land" }).waitFor();
  assert.equal(await fingerprint(page), expected);
  await user.close();
});

test("the map tells what the command tells of a column, and finds biomes and villages", async () => {
  const world = '{"extends": "villages-1", "seed": 42}';
  writeFileSync(join(scratch, "villages.json"), world);
  const user = await site.newUser();
  const page = await user.visit(
    site.linkTo({ text: world, camera: { x: 0, y: 150, z: 0, yaw: 0, pitch: 0, hour: 12 } }),
  );
  await drawn(page, "map");
  const columnAt = (x, z) => JSON.parse(voxworld("column", x, z, "--world", "villages.json", "--json"));

  await page.locator("#map").focus();
  await page.keyboard.press("+");
  await page.keyboard.press("ArrowRight");
  const readout = await page.locator("#readout", { hasText: / 80, 0$/ }).textContent();
  const { biome, summit } = columnAt(80, 0);
  assert.match(readout, new RegExp(`^${biome.replaceAll("_", " ")} · .* · y ${summit} `));

  await page.getByLabel("Find").selectOption({ label: "village" });
  const village = JSON.parse(voxworld("locate", "village", "--world", "villages.json", "--json"));
  assert.deepEqual(await numbersIn(page, /Found the village at (\S+), (\S+)\./), [village.x, village.z]);
  await page.getByLabel("Find").selectOption({ label: "forest" });
  assert.equal(columnAt(...(await numbersIn(page, /Found the forest at (\S+), (\S+)\./))).biome, "forest");
  await user.close();
});
