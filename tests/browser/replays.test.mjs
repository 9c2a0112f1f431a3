// The browser's build of the rules, under Node, against the desktop's.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { clew, games, root } from "../cli/clew.mjs";
import { build } from "./built.mjs";

// The program names these as it loads, and uses them only for a window.
globalThis.window = globalThis.document = {};
const { default: load } = await import(pathToFileURL(join(build, "clew.js")));
const program = await load({ wasmBinary: readFileSync(join(build, "clew.wasm")) });
for (const game of games) program.mount(readFileSync(join(build, `packs/${game}.tar`)));

const folder = join(root, "tests/replays");
const names = readdirSync(folder).filter((name) => name.endsWith(".clew"));

for (const game of games) {
  test(`every golden replay of ${game} gives the desktop's hashes`, () => {
    const files = names.filter((name) => name.startsWith(`${game}-`)).map((name) => join(folder, name));
    assert.ok(files.length > 0);
    const ours = files.map((file) => ({ ...JSON.parse(program.verify(readFileSync(file))), file }));
    assert.deepEqual(ours, clew(["verify", ...files, "--json"]).lines);
  });
}

test("a replay that is cut short is refused", () => {
  assert.throws(() => program.verify(readFileSync(join(folder, names[0])).subarray(0, 200)), /cut short/);
});
