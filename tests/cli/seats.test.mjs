// Modes for two, from the command line.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { clew, games, scratch } from "./clew.mjs";

const modesForTwo = clew(["games", "--json"]).lines.flatMap(({ game, modes }) => modes.filter((mode) => mode.seats === 2).map(({ id }) => [game, id]));

test("every game has a race", () => {
  assert.deepEqual(modesForTwo.filter(([, mode]) => mode === "race").map(([game]) => game), games);
});

test("each seat has its own bot and score, and the replay can be verified but not raced", () => {
  for (const [game, mode] of modesForTwo) {
    const file = join(scratch(), "two.clew");
    const play = (skill, ...more) => clew(["bot", game, "--mode", mode, "--skill", skill, "--max-ticks", 1800, "--json", ...more]).lines[0];
    const result = play("novice,expert", "--record", file);
    assert.equal(result.scores.length, 2);
    assert.notEqual(play("expert,novice").hash, result.hash);
    assert.equal(play("expert").hash, play("expert,expert").hash);
    const [verdict] = clew(["verify", file, "--json"]).lines;
    assert.deepEqual([verdict.hash, verdict.mode, verdict.standard], [result.hash, mode, true]);
    assert.match(clew(["watch", file, "--race"]).err, /two.clew: a run of two players can be watched, but not raced/);
  }
});

test("two skills need two seats", () => {
  const { status, err } = clew(["bot", games[0], "--skill", "novice,expert"]);
  assert.equal(status, 2);
  assert.match(err, /too many/);
});

test("an agent's line has a part for each seat", () => {
  const input = ['{"seats":[{},{"stick_x":1},{}]}', '{"seats":[{"buttons":["left"]},{"stick_x":1}],"ticks":10}'].join("\n");
  const [start, error, moved] = clew(["agent", "deep", "--mode", "race"], { input }).lines;
  assert.match(error.message, /two/);
  assert.equal(moved.tick, 10);
  assert.ok(moved.seats[0].player.x < start.seats[0].player.x && moved.seats[1].player.x > start.seats[1].player.x);
});
