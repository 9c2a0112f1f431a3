// Holds the sources to the layers that CMakeLists.txt declares, and the rules to what is the same on every machine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { games, program, root } from "./clew.mjs";

const rows = readFileSync(join(dirname(program), "layers.txt"), "utf8").trim().split("\n");
const allowed = new Map(rows.map((row) => [row.split(" ")[0], row.split(" ")]));

const inexact = /\b(float|double|to_float|to_radians|as_number|std::shuffle|std::(ranges::)?sort|unordered_\w+|thread_local)\b|<(random|chrono|thread|cmath)>/;

const exactLayers = /^(games\/\w+\/(rules|bot)|sim|bots|maze|core)$/;
// These read and write decimals in files, and the lines that follow give views their floats or run in the compiler.
const decimalFiles = /^core\/(value|text|json)\.[ch]pp$|^core\/codec\.cpp$/;
const conversions = /^(constexpr float to_|consteval ).*/gm;

/** The nearest folder above a file that is a layer. */
function layerOf(path) {
  const folder = dirname(path);
  if (folder === ".") return undefined;
  return allowed.has(folder) ? folder : layerOf(folder);
}

/** What is wrong with one file, given by its path under src/. */
function faults(path, text) {
  const layer = layerOf(path);
  const code = text.replaceAll(/\/\/.*/g, "");
  const found = [];
  if (!layer) return [`${path} is in no layer`];
  for (const [, included] of code.matchAll(/#include "([^"]+\/[^"]+)"/g)) {
    if (!allowed.get(layer).includes(layerOf(included))) found.push(`${path} may not include ${included}`);
    else if (included.startsWith("games/") && !layer.startsWith("games/")) found.push(`${path} names a game`);
  }
  if (/#include <GLES/.test(code) && layer !== "render") found.push(`${path} calls GL`);
  const [unsafe] = code.replaceAll(conversions, "").match(inexact) ?? [];
  if (unsafe && exactLayers.test(layer) && !decimalFiles.test(path)) found.push(`${path} uses ${unsafe}`);
  if (!layer.startsWith("games/") && new RegExp(`"(${games.join("|")})"`).test(code)) found.push(`${path} names a game`);
  return found;
}

test("every source keeps to its layer", () => {
  const paths = execFileSync("find", [".", "-name", "*.[ch]pp"], { cwd: join(root, "src"), encoding: "utf8" }).trim().split("\n");
  const ours = paths.map((path) => path.slice(2)).filter((path) => !path.startsWith("platform/web/") && !path.startsWith("web/"));
  assert.ok(ours.length > 100);
  assert.deepEqual(ours.flatMap((path) => faults(path, readFileSync(join(root, "src", path), "utf8"))), []);
});

test("the catalog's tests, which play every game, and the server's need no GL, window or sound", () => {
  const needs = (path) => execFileSync("readelf", ["--dynamic", path], { encoding: "utf8" }).match(/lib(GL|EGL|SDL)\w*/g);
  assert.equal(needs(join(dirname(program), "tests/test_catalog")), null);
  assert.equal(needs(join(dirname(program), "tests/test_server")), null);
  assert.notEqual(needs(program), null);
  assert.deepEqual(allowed.get("catalog").filter((layer) => /render|audio|platform|view/.test(layer)), []);
});

test("the check sees each kind of fault", () => {
  const [one, other] = games;
  assert.equal(faults("core/x.cpp", '#include "maze/tile.hpp"').length, 1);
  assert.equal(faults(`games/${one}/view/x.cpp`, `#include "games/${other}/rules/state.hpp"`).length, 1);
  assert.equal(faults("arcade/x.cpp", `#include "games/${one}/rules/state.hpp"`).length, 1);
  assert.equal(faults("stage/x.cpp", "#include <GLES3/gl3.h>").length, 1);
  assert.equal(faults(`games/${one}/rules/x.cpp`, "float speed;").length, 1);
  assert.equal(faults("maze/x.cpp", "std::sort(a, b);").length, 1);
  assert.equal(faults("core/fixed.hpp", "return to_float(a);").length, 1);
  assert.equal(faults("ui/x.cpp", `if (id == "${one}") {}`).length, 1);
});
