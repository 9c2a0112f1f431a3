import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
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

test("a block, a defeat, a second try and the stored score", async (t) => {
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
