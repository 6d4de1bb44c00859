import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { button, drawn, fault, fingerprint, openSite, textOf, write } from "./site.js";

let site;
before(async () => {
  site = await openSite({ hasWebGL: false });
});
after(() => site.close());

const noted = (note) => `{"extends": "perlin-1", "note": "${note}"}`;

function userWithStored(...localStorage) {
  return site.newUser({ storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] } });
}

async function draftTexts(page) {
  const texts = [];
  await button(page, "Your worlds").click();
  await page.locator("#drafts p").waitFor();
  const count = await page.locator(".draft").count();
  await page.keyboard.press("Escape");
  for (let i = 0; i < count; i++) {
    await button(page, "Your worlds").click();
    await page.locator(".draft button:first-child").nth(i).click();
    texts.push(await textOf(page));
  }
  return texts.sort();
}

test("what was typed survives a reload, a preset, a link and a second tab", async () => {
  const user = await site.newUser();
  const page = await user.visit();
  await write(page, noted("first|"));
  await page.reload();
  assert.equal(await textOf(page), noted("first"));

  await button(page, "mesa").click();
  assert.match(await textOf(page), /mesas and buttes/);
  await button(page, "Undo").click();
  assert.equal(await textOf(page), noted("first"));

  const other = await user.visit();
  assert.equal(await textOf(other), noted("first"));
  await write(other, noted("in the second tab"));
  await page.bringToFront();
  await write(page, noted("in the first tab"));
  await other.reload();
  assert.equal(await textOf(other), noted("in the second tab"));
  await other.close();

  await page.goto(site.linkTo({ text: noted("linked") }));
  await page.getByText("linked").waitFor();
  await write(page, noted("linked, then edited"));
  await page.reload();
  assert.equal(await textOf(page), noted("linked, then edited"));
  assert.deepEqual(await draftTexts(page), ["in the first tab", "in the second tab", "linked, then edited"].map(noted));
  await user.close();
});

test("a link and a stored world from 1.1 open whole, and a later stored world is left alone", async () => {
  const saved = JSON.parse(readFileSync(new URL("saved-by-1.1.json", import.meta.url)));
  const mailed = `${saved.link.replace(/.{70}/g, "$&%0A")}).`;
  for (const link of [saved.link, mailed]) {
    const friend = await site.newUser();
    assert.equal(await fingerprint(await friend.visit(site.url + link)), saved.fingerprint);
    await friend.close();
  }

  const later = { name: "voxworld.draft.later", value: '{"format_version": 2, "text": "{}"}' };
  const user = await userWithStored(saved.stored, later);
  const page = await user.visit();
  assert.equal(await fingerprint(page), saved.fingerprint);
  await write(page, noted("edited"));
  await button(page, "Your worlds").click();
  await page.getByText("from a later playground: 1.").waitFor();
  assert.equal(await page.evaluate((name) => localStorage.getItem(name), later.name), later.value);
  await user.close();
});

test("a stored text that is too long for a link still opens", async () => {
  const value = JSON.stringify({
    format_version: 1,
    title: "long",
    text: noted("long")
      .padEnd(999, "\n")
      .padEnd(3 << 20),
  });
  const user = await userWithStored({ name: "voxworld.draft.long", value });
  const page = await user.visit();
  await fingerprint(page);
  assert.equal(await page.locator("#title").textContent(), "long");
  await button(page, "Share").click();
  await page.getByText("too large for a link").waitFor();
  await user.close();
});

test("with full storage the page warns, asks before it is left, and still has the text", async () => {
  const user = await site.newUser();
  const page = await user.visit();
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await page.locator(".cm-content").click();
  await write(page, noted("no room"));
  assert.match(await page.locator("#unsaved").textContent(), /storage is full/);
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    dialog.accept();
  });
  await page.reload();
  assert.deepEqual(asked, ["beforeunload"]);
  assert.equal(await textOf(page), noted("no room"));
  await page.locator("#unsaved").waitFor();
  await user.close();
});

test("a link's text stays text, and a broken, swollen or heavy link leaves the page working", async () => {
  const user = await site.newUser();
  const markup = "<img src=x id=injected>";
  const biome = { name: markup, id: 30, like: "plains", where: 1 };
  const page = await user.visit(
    site.linkTo({ title: markup, text: JSON.stringify({ extends: "overworld-1", biomes: [biome] }) }),
  );
  await drawn(page, "map");
  await page.locator("#map").hover();
  for (const id of ["title", "readout", "legend", "find"])
    await page.locator(`#${id}`, { hasText: markup }).waitFor({ state: "attached" });
  await write(page, `{"${markup}": 1}`);
  assert.ok((await fault(page)).includes(markup));
  assert.equal(await page.locator("#injected").count(), 0);

  await write(page, noted("mine"));
  const refused = [
    [site.linkTo({ text: noted("whole") }).slice(0, -9), /cut short/],
    [site.linkTo({ format_version: 2, text: noted("later") }), /format 2, which needs a later playground/],
    [`${site.url}#world=${deflateSync(Buffer.alloc(100 << 20)).toString("base64url")}`, /unpacks to over 16 MiB/],
  ];
  for (const [link, message] of refused) {
    await page.goto(link);
    await page.getByText(message).waitFor();
    assert.equal(await textOf(page), noted("mine"));
  }
  await page.goto(site.linkTo({ text: "[".repeat(200_000) }));
  assert.match(await fault(page), /depth/);
  await page.goto(site.linkTo({ title: "long", text: `{"terrain": {"height": [${'"x",'.repeat(300_000)}"x"]}}` }));
  await page.locator("#title", { hasText: "long" }).waitFor();
  assert.match(await fault(page), /terrain.height/);

  // Its first tile would take far longer than any test waits.
  const noises = Array.from({ length: 150 }, (_, i) => `noise3('n${i}', 999, octaves=8, cell=1)`);
  const heavy = { extends: "perlin-1", terrain: { ceiling: 16_000, density: `${noises.join(" + ")} - 12` } };
  await page.goto(site.linkTo({ title: "heavy", text: JSON.stringify(heavy) }));
  await page.locator("#title", { hasText: "heavy" }).waitFor();
  await fingerprint(page);
  await write(page, noted("light"));
  await drawn(page, "map");
  await user.close();
});
