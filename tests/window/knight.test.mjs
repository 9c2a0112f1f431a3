import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { fullTest } from "../cli/full.mjs";
import { sleep, Window } from "./window.mjs";

// On seed 36 ants then come to the start by themselves.
const tuning = join(scratch(), "keen.toml");
writeFileSync(tuning, "ant = { notice_distance = 12, give_up_distance = 12 }\n");

const state = (matches) => (line) => line.type === "state" && matches(line);

async function started(t, ...setup) {
  const game = await Window.open(t, ["play", "knight", ...setup]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  return game;
}

test("a sidestep behind the shield, a turn, and the compass", async (t) => {
  const game = await started(t, "--seed", 7);
  await game.hold("space", async () => {
    await game.until(state((it) => it.shield));
    await game.hold("Right", () => game.until(state((it) => it.player.x > 0.5 && it.player.heading === 0)));
  });
  await game.hold("a", () => game.until(state((it) => it.player.heading !== 0)));
  const { compass, entities } = await game.until(state((it) => it.compass));
  const key = entities.find((it) => it.kind === "key");
  assert.deepEqual(compass, [key.x, key.y]);
});

fullTest("a block, a defeat, a second try and the stored score", async (t) => {
  const game = await started(t, "--seed", 36, "--tuning", tuning);
  await game.hold("space", () => game.event("blocked"));
  const result = await game.until((line) => line.type === "result");
  assert.deepEqual([result.outcome, result.cause, result.hp], ["lost", "health", 0]);
  await game.screen("end");
  await sleep(1000);
  await game.press("Return");
  const again = await game.until(state((it) => it.hp === 6));
  assert.deepEqual([again.level, again.player.x, again.player.y], [1, 0, 24]);
  assert.equal(await game.close(), 0);
  assert.equal(game.err, "");
  const rows = clew(["scores", "knight", "--json"], { env: { CLEW_HOME: game.home } }).lines;
  assert.ok(rows.some((row) => row.hash === result.hash));
});

fullTest("in Descent a kill starts a chain, and the clock ends the run", async (t) => {
  const brief = join(scratch(), "brief.toml");
  const keenAnts = "ant = { notice_distance = 12, give_up_distance = 12, wind_up_ticks = 600, revenge_ticks = 600 }";
  writeFileSync(brief, `${keenAnts}\ndescent.clock.start_seconds = 5\n`);
  const game = await started(t, "--mode", "descent", "--seed", 25, "--tuning", brief);
  const { links } = await game.hold("Up", () => game.event("linked"));
  assert.equal(links, 1);
  const result = await game.until((line) => line.type === "result");
  assert.deepEqual([result.cause, result.goal], ["time", false]);
  assert.ok(result.score >= 100 && result.met.includes("ant"));
  await game.screen("end");
  assert.equal(await game.close(), 0);
  assert.equal(game.err, "");
});
