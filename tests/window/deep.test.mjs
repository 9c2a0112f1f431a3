import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { fullTest } from "../cli/full.mjs";
import { sleep, Window } from "./window.mjs";

// One straight passage with nothing in it but the eggs and a very slow angler at its far end.
const folder = scratch();
const maze = join(folder, "passage.txt");
const tuning = join(folder, "calm.toml");
writeFileSync(maze, `${"#".repeat(52)}\n#S${".".repeat(49)}#\n${"#".repeat(52)}\n`);
writeFileSync(
  tuning,
  `fish = { speed = 8.0 }
difficulty = { jellyfish_per_egg = 0, second_angler_eggs = 99 }
angler = { speed = 0.1 }
reef = { turtles = 0, eels = 0, octopuses = 0, jellyfish = 0, kelp_beds = 0, currents = 0 }
`,
);

const state = (matches) => (line) => line.type === "state" && matches(line);
const freshStart = state((it) => it.tick < 60 && it.eggs === 0 && it.player.x === 1);

fullTest("a swim from the instructions to a medal that is kept", async (t) => {
  const game = await Window.open(t, ["play", "deep", "--seed", 1, "--maze", maze, "--tuning", tuning]);
  await game.screen("guide");
  await game.press("Right", "Right", "Return");
  await game.screen("play");
  await game.hold("d", () => game.event("egg_collected"));

  await game.press("Escape");
  await game.screen("pause");
  const { tick } = game.state;
  await sleep(500);
  assert.equal(game.state.tick, tick);
  await game.press("F5", "Down", "Return");
  await game.until(freshStart);

  await game.hold("d", () => game.event("medal_earned"));
  await game.hold("a", () => game.until(state((it) => it.player.x < 1.3)));
  await game.press("space");
  const result = await game.until((line) => line.type === "result");
  assert.equal(result.outcome, "quit");
  assert.ok(result.eggs >= 8 && result.medal !== "none");
  await game.screen("end");

  await game.press("Return");
  await game.until(freshStart);
  await game.press("Escape");
  await game.screen("pause");
  await game.press("Down", "Down", "Down", "Down", "Down", "Return");
  await game.screen("warning");
  await game.press("Down", "Return");
  await game.screen("end");
  await game.press("Escape");
  await game.screen("front");
  assert.equal(await game.close(), 0);

  const again = await Window.open(t, [], { home: game.home });
  assert.equal(await again.close(), 0);
  const [best] = clew(["scores", "deep", "--json"], { env: { CLEW_HOME: game.home } }).lines;
  assert.deepEqual([best.score, best.medal], [result.eggs, result.medal]);
});

test("Homecoming is played with a dart and a doused lantern, to the second reef", async (t) => {
  const still = join(folder, "still.toml");
  writeFileSync(
    still,
    `reef = { turtles = 0, eels = 0, octopuses = 0, jellyfish = 0, currents = 0 }
homecoming.reefs = { quota = [1, 1, 1], anglers = [0, 0, 0], natives = [0, 0, 0], kelp_beds = [0, 0, 0], hazards = [0, 0, 0] }
`,
  );
  const game = await Window.open(t, ["play", "deep", "--mode", "homecoming", "--seed", 1, "--maze", maze, "--tuning", still]);
  await game.screen("guide");
  await game.press("Return");
  await game.screen("play");
  await game.hold("space", () => game.until(state((it) => it.doused && it.sight < 2)));
  await game.hold("d", async () => {
    await game.hold("e", () => game.event("darted"));
    await game.until(state((it) => it.eggs > 1));
  });
  const { eggs, points } = await game.hold("a", () => game.event("eggs_hatched"));
  assert.equal(points, eggs * eggs);
  await game.press("q");
  const { options } = await game.event("offered");
  await game.until((line) => line.type === "ready");
  await game.press("2");
  await game.until(state((it) => it.reef === "wreck" && it.hatchlings[0] === options[1]));
});
