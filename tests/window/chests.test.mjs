import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { fullTest } from "../cli/full.mjs";
import { sleep, Window } from "./window.mjs";

// The player faces the exit, far to the east, with a chest to the north and another to the south.
const maze = join(scratch(), "cross.txt");
writeFileSync(maze, "#########\n#.#######\n#S.....E#\n#.#######\n#########\n");

const state = (matches) => (line) => line.type === "state" && matches(line);
const near = (heading) => state((it) => Math.abs(it.player.heading - heading) < 12);
const opened = (game) => game.lines.filter((line) => line.event === "chest_opened");

async function start(t) {
  const game = await Window.open(t, ["play", "chests", "--seed", 1, "--maze", maze]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  await game.until(near(90));
  return game;
}

test("the mouse turns to a chest, opens it, opens it again, and reaches the game-over screen", async (t) => {
  const game = await start(t);
  for (let move = 0; move < 40 && !game.state.in_reach; ++move) {
    game.xdotool("mousemove_relative", "--", 100, 0);
    await sleep(250);
  }
  assert.ok(game.state.in_reach);

  await game.press("Escape");
  await game.screen("pause");
  await sleep(500);
  game.xdotool("mousemove", "--window", game.id, 320, 128, "click", "--repeat", 2, "--delay", 150, 1);
  await game.screen("play");
  const resumed = game.state.tick;
  await game.until(state((it) => it.tick > resumed + 30));
  assert.deepEqual(opened(game), [], "a double click on Resume, which captures the mouse, opens nothing");

  game.xdotool("click", "--repeat", 2, "--delay", 60, 1);
  const first = await game.event("chest_opened");
  assert.deepEqual([first.x, first.y], [1, 3]);
  await game.until(state((it) => it.tick > first.tick + 100));
  assert.equal(opened(game).length, 1, "a double click opens once");

  game.xdotool("click", 1);
  assert.equal((await game.event("chest_opened")).was, 3);
  await game.screen("end");
  const result = game.lines.findLast((line) => line.type === "result");
  assert.deepEqual([result.outcome, result.cause, result.levels], ["lost", "reopened", 0]);
});

fullTest("the keyboard alone finds the key and the exit, and the high score is kept", async (t) => {
  const game = await start(t);
  const turn = async (until) => {
    while (!until(game.state)) {
      await game.hold("Right", () => sleep(50));
      await sleep(250);
    }
  };
  while (!game.state.has_key) {
    await turn((it) => it.in_reach && it.ids[Math.abs(it.player.heading - 180) < 90 ? 3 : 1][1] === 4);
    await game.press("space");
    await game.event("chest_opened");
    await game.until(state(() => true));
  }
  await turn((it) => Math.abs(it.player.heading - 90) < 30);
  const won = await game.hold("w", () => game.event("level_won"));
  await game.until(state((it) => it.level === 2));
  await game.press("F5", "Down", "Return");
  await game.until((line) => line.type === "result");
  assert.equal(await game.close(), 0);
  const [best] = clew(["scores", "chests", "--json"], { env: { CLEW_HOME: game.home } }).lines;
  assert.equal(best.score, won.points);
});

test("Riddles is played with chalk to the key, the exit and the pedlar", async (t) => {
  // The player faces the key, and the exit is straight behind.
  const tuning = join(scratch(), "short.toml");
  writeFileSync(tuning, "levels.first_chests = 3\n");
  const game = await Window.open(t, ["play", "chests", "--mode", "riddles", "--seed", 334, "--tuning", tuning]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  await game.hold("w", () => game.until(state((it) => it.in_reach)));
  await game.press("e", "space");
  assert.equal((await game.event("chalked")).left, 2);
  assert.equal((await game.event("chest_opened")).was, 4);
  const { options } = await game.hold("s", () => game.event("offered"));
  await game.until((line) => line.type === "ready");
  await game.press("1");
  assert.equal((await game.event("picked")).option, options[0]);
  await game.until(state((it) => it.level === 2 && it.purse < 60 && it.level_ticks > 0));
});
