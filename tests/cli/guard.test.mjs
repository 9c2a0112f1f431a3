import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "./clew.mjs";

test("a level has four walkable routes from each of four gates, and eight spots", () => {
  const [level] = clew(["level", "guard", "--seed", 5, "--level", 5, "--json"]).lines;
  const count = (kind) => level.entities.filter((it) => it.kind === kind).length;
  assert.deepEqual([count("gate"), count("kneel_spot"), level.routes.length], [4, 8, 16]);
  assert.ok(count("secret_passage") > 0);
  for (const { path } of level.routes) assert.ok(path.every(([x, y]) => level.rows[y][x] === "."));
});

test("an agent roars, and loses her by doing no more", () => {
  const { lines } = clew(["agent", "guard", "--seed", 1], { input: '{"buttons":["action"]}\n{"ticks":3600}\n{"ticks":3600}\n' });
  assert.deepEqual([lines[0].level, lines[0].grapes, lines[0].refusal_ticks, lines[0].kneeling], [1, 4, 1800, 0]);
  assert.ok(lines.some((line) => line.event === "roar"));
  assert.deepEqual([lines.at(-1).outcome, lines.at(-1).cause, lines.at(-1).levels], ["lost", "refusal", 0]);
});

test("clew model draws a sheet, and names the line of a mistake", () => {
  const [sheet, broken] = ["sheet.png", "broken.model"].map((name) => join(scratch(), name));
  assert.equal(clew(["model", "games/guard/models/ariadne", "-o", sheet]).status, 0);
  assert.equal(readFileSync(sheet).readUInt32BE(16), 1280);
  writeFileSync(broken, "colour fur #8f5230\nball felt 1\n");
  const { status, err } = clew(["model", broken, "-o", sheet]);
  assert.equal(status, 1);
  assert.match(err, /broken\.model:2: unknown colour/);
});
