import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "./clew.mjs";

function maze(text) {
  const path = join(scratch(), "maze.txt");
  writeFileSync(path, text);
  return path;
}

test("a level's ids agree with its rows and entities", () => {
  const [level] = clew(["level", "chests", "--seed", 7, "--json"]).lines;
  assert.deepEqual(level.ids.map((row) => row.map((id) => (id === 1 ? "#" : ".")).join("")), level.rows);
  const ids = level.entities.map((it) => `${it.kind} ${it.key ?? ""} ${level.ids[it.y][it.x]}`).sort();
  assert.deepEqual(ids, ["chest false 2", "chest false 2", "chest true 4", "exit  6", "start  5"]);
});

test("an agent turns, opens a chest twice, and loses", () => {
  const input = '{"look_x":90,"buttons":["action"]}\n{"ticks":120}\n{"buttons":["action"]}\n';
  const { lines } = clew(["agent", "chests", "--maze", maze("#.####\n#S..E#\n#.####\n")], { input });
  assert.deepEqual([lines[0].level, lines[0].has_key, lines[0].player.heading], [1, false, 90]);
  assert.equal(lines.findLast((line) => line.event === "chest_opened").was, 3);
  assert.deepEqual([lines.at(-1).outcome, lines.at(-1).cause, lines.at(-1).levels], ["lost", "reopened", 0]);
});

test("a maze with too few dead ends is refused, with its name and the reason", () => {
  const { status, err } = clew(["level", "chests", "--maze", maze("#####\n#...#\n#####\n")]);
  assert.equal(status, 1);
  assert.match(err, /maze\.txt: 2 dead ends; Once Only needs 3/);
});

test("a level of Riddles lists a clue for each wrong chest, and its hazards", () => {
  const [level] = clew(["level", "chests", "--mode", "riddles", "--level", 4, "--json"]).lines;
  assert.equal(level.contents.length, level.ids.flat().filter((id) => id === 2).length);
  assert.deepEqual(level.hazards, ["warden"]);
});

test("an agent who waits in Riddles sees the oil run out", () => {
  const { lines } = clew(["agent", "chests", "--mode", "riddles"], { input: '{"ticks":600}\n{"ticks":10200}\n' });
  assert.deepEqual(lines.filter((line) => line.type === "state").slice(0, 2).map((state) => state.oil), [180, 170]);
  assert.deepEqual([lines.at(-1).outcome, lines.at(-1).cause, lines.at(-1).goal], ["lost", "dark", false]);
});
