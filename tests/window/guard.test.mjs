import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { fullTest } from "../cli/full.mjs";
import { sleep, Window } from "./window.mjs";

// Her four grapes last eight seconds. On seed 11 a cracked wall faces the court's south door.
const tuning = join(scratch(), "hungry.toml");
writeFileSync(tuning, "needs = { grape_ticks = 120 }\n");

const state = (matches) => (line) => line.type === "state" && matches(line);

fullTest("the intro, a roar, a broken wall, a lost day, a retry and the scoreboard", async (t) => {
  const game = await Window.open(t, ["play", "guard", "--seed", 11, "--tuning", tuning]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  await game.settled();
  await sleep(1000);
  assert.equal(game.state?.tick ?? 0, 0, "the intro holds the game");
  await game.press("Return");
  await game.until(state((it) => it.tick > 0));

  await game.press("space");
  await game.event("roar");
  await game.hold("d", () => game.until(state((it) => it.player.x > 15)));
  await game.hold("s", () => game.until(state((it) => it.player.y > 17)));
  await game.press("k");
  const wall = await game.event("wall_broken");
  assert.deepEqual([wall.x, wall.y], [15, 18]);

  await game.screen("end");
  await game.press("Return");
  await game.screen("play");
  const dawn = await game.until(state((it) => it.grapes === 4));
  assert.deepEqual([dawn.level, dawn.player.x, dawn.player.y], [1, 12, 14]);
  assert.ok(!dawn.entities.some((it) => it.kind === "broken_wall"));

  await game.screen("end");
  await sleep(1000);
  const result = game.lines.findLast((line) => line.type === "result");
  assert.deepEqual([result.outcome, result.cause, result.retries], ["lost", "hunger", 1]);
  await game.press("Right", "Right", "Return");
  await game.screen("more");
  await game.settled();
  await game.press("Down", "Down", "Return");
  await game.screen("scores");
  assert.equal(await game.close(), 0);
  const [best] = clew(["scores", "guard", "--json"], { env: { CLEW_HOME: game.home } }).lines;
  assert.equal(best.score, result.score);
});

test("in Siege a night's job and a gift lead to the next day", async (t) => {
  const brief = join(scratch(), "brief.toml");
  writeFileSync(brief, "day = { ticks = 180 }\n");
  const game = await Window.open(t, ["play", "guard", "--mode", "siege", "--seed", 11, "--tuning", brief]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  await game.settled();
  await sleep(1000);
  await game.press("Return");
  await game.event("level_won");

  await game.until((line) => line.type === "ready");
  await game.press("Down", "Down", "Return");
  assert.equal((await game.event("worked")).job, "dig");
  await game.press("e");
  const { options } = await game.event("offered");
  await game.until((line) => line.type === "ready");
  await sleep(1000);
  await game.press("Return");
  assert.ok(options.includes((await game.event("picked")).option));
  const morning = await game.until(state((it) => it.phase === "day"));
  assert.equal(morning.level, 2);
  assert.ok(morning.entities.some((it) => it.kind === "pit"));
  assert.equal(await game.close(), 0);
  assert.equal(game.err, "");
});
