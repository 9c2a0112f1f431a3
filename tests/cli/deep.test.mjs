import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "./clew.mjs";

const folder = scratch();

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const eggsIn = ({ entities }) => entities.reduce((sum, it) => sum + (it.kind === "egg" ? 1 : (it.eggs ?? 0)), 0);

test("a level holds every kind of thing, and 20 eggs", () => {
  const [level] = clew(["level", "deep", "--seed", 7, "--json"]).lines;
  assert.equal(
    [...new Set(level.entities.map((it) => it.kind))].sort().join(" "),
    "angler current eel egg jellyfish_blue jellyfish_green kelp octopus start turtle",
  );
  assert.equal(eggsIn(level), 20);
});

test("an agent swims, and reads the state", () => {
  const [before, after] = clew(["agent", "deep", "--seed", 7], { input: '{"buttons":["right"],"ticks":15}\n' }).lines;
  assert.deepEqual(
    [before.hp, before.eggs, before.stunned, before.inked, before.sight, before.enemy_light, before.angler_colour],
    [100, 0, false, false, 5, 1, "green"],
  );
  assert.ok(after.player.x > before.player.x + 0.4);
  assert.equal(after.player.y, before.player.y);
});

test("a bot's events add up to its result, and its replay verifies", () => {
  const replay = join(folder, "run.clew");
  const { lines } = clew(["bot", "deep", "--seed", 3, "--skill", "novice", "--events", "--json", "--record", replay]);
  const result = lines.at(-1);
  assert.equal(lines.filter((it) => it.event === "egg_collected").length, result.eggs);
  assert.equal(lines.findLast((it) => it.event === "hurt").source, result.cause);
  assert.equal(clew(["verify", replay]).status, 0);
});

test("a player's own maze is furnished, and can be drawn", () => {
  const maze = saved("own.txt", clew(["maze", "gen", "--algo", "prim", "--size", "21x15", "--seed", 2]).out);
  const [level] = clew(["level", "deep", "--maze", maze, "--json"]).lines;
  assert.deepEqual([level.width, level.height, eggsIn(level)], [21, 15, 20]);
  for (const { x, y } of level.entities) assert.equal(level.rows[Math.round(y)][Math.round(x)], ".");
  const shot = clew(["shot", "deep", "--maze", maze, "--tick", 60, "--size", "640x360", "-o", join(folder, "own.png")]);
  assert.equal(shot.status, 0, shot.err);
});

test("a maze that is too small or too large is refused, with its name and the figures", () => {
  const small = clew(["level", "deep", "--maze", saved("small.txt", "#####\n#S..#\n#####\n")]);
  assert.equal(small.status, 1);
  assert.match(small.err, /small\.txt.*3 open blocks.*48/);
  const large = clew(["level", "deep", "--maze", saved("large.txt", `${".".repeat(140)}\n`.repeat(3))]);
  assert.equal(large.status, 1);
  assert.match(large.err, /large\.txt.*129/);
});
