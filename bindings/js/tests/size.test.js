import assert from "node:assert/strict";
import { test } from "node:test";
import { gzippedKilobytes } from "./helpers.js";

test("a page downloads at most 500 KB", () => {
  const kilobytes = gzippedKilobytes();
  assert.ok(kilobytes > 100 && kilobytes <= 500, `it downloads ${kilobytes} KB`);
});
