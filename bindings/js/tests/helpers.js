// The tests run on the package as it is installed, and compare it with the native build in $VOXWORLD_ROOT/build/test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { VoxworldError } from "voxworld";

export const ROOT = process.env.VOXWORLD_ROOT ?? fileURLToPath(new URL("../../..", import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), "voxworld-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

const SETTINGS = { cwd: SCRATCH, encoding: "utf8", maxBuffer: 2 ** 28 };

export function command(...words) {
  return execFileSync(join(ROOT, "build/test/bin/voxworld"), words.map(String), { ...SETTINGS, stdio: "pipe" });
}

export function python(program) {
  const paths = ["bindings/python", "tests/tools"].map((path) => join(ROOT, path));
  const env = { ...process.env, PYTHONPATH: paths.join(":"), VOXWORLD_LIBRARY_DIR: join(ROOT, "build/test/lib") };
  return execFileSync("python", ["-"], { ...SETTINGS, env, input: program });
}

/** What a page downloads. */
export function gzippedKilobytes() {
  const dist = new URL(".", import.meta.resolve("voxworld"));
  const names = readdirSync(dist).filter((name) => /^(?!selftest).*\.(js|wasm)$/.test(name));
  const bytes = Buffer.concat(names.map((name) => readFileSync(new URL(name, dist))));
  return gzipSync(bytes, { level: 9 }).length / 1000;
}

/** For assert.throws() and assert.rejects(). */
export function refusal(code, path, message = /./) {
  return (error) => {
    assert.ok(error instanceof VoxworldError, error);
    assert.deepEqual([error.code, error.path], [code, path], error.message);
    assert.match(error.message, message);
    return true;
  };
}
