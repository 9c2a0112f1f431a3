import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, root, scratch } from "./clew.mjs";

const listed = clew(["trial", "list", "--json"]).lines;

/** A copy of the first trial, less its maker's run. */
function draft() {
  const folder = join(root, "assets/games", listed[0].game, "trials");
  const path = join(scratch(), "mine.trial");
  writeFileSync(path, readFileSync(join(folder, readdirSync(folder).sort()[0]), "utf8").split("[maker]")[0]);
  return path;
}

test("the Thread is forty trials, eight of each game, in five chapters that each have every game", () => {
  assert.equal(new Set(listed.map((trial) => trial.id)).size, 40);
  assert.equal(new Set(listed.map((trial) => trial.title)).size, 40);
  for (const { game } of clew(["games", "--json"]).lines) {
    assert.deepEqual(listed.filter((trial) => trial.game === game).map((trial) => trial.chapter), [1, 2, 2, 3, 3, 4, 4, 5], game);
  }
});

test("every maker's replay reaches gold", () => {
  const { status, lines } = clew(["trial", "check", "--json"]);
  assert.equal(status, 0);
  assert.deepEqual(lines.map((line) => [line.id, line.medal]), listed.map((trial) => [trial.id, "gold"]));
});

test("a draft fails its check until a recorded gold run proves it", () => {
  const path = draft();
  const unproved = clew(["trial", "check", path]);
  assert.equal(unproved.status, 1);
  assert.match(unproved.err, /mine\.trial: .* it is a draft/);

  const run = join(scratch(), "run.clew");
  clew(["bot", listed[0].game, "--trial", path, "--max-ticks", 5, "--record", run]);
  assert.match(clew(["trial", "prove", path, "--replay", run]).err, /does not reach gold/);
  assert.equal(clew(["trial", "prove", path, "--tries", 40]).status, 0);
  assert.equal(clew(["trial", "check", path, "--json"]).lines[0].medal, "gold");
});

test("--trial is a whole setup, of its own game", () => {
  const [first, second] = listed;
  assert.equal(clew(["bot", first.game, "--trial", first.id.toUpperCase(), "--max-ticks", 1, "--json"]).lines[0].medal, "none");
  assert.equal(clew(["bot", first.game, "--trial", first.id, "--seed", 3]).status, 2);
  assert.match(clew(["bot", first.game, "--trial", second.id]).err, new RegExp(`is a trial of ${second.game}`));
});

test("check reads a trial, and names the line of a broken one", () => {
  const path = draft();
  assert.match(clew(["check", path]).out, new RegExp(`a draft of a trial for ${listed[0].game}`));
  writeFileSync(path, 'clew_trial = 1\ngame = "chess"\n');
  const { status, err } = clew(["check", path]);
  assert.equal(status, 1);
  assert.match(err, /^clew: \S+mine\.trial:2: .*chess/);
});
