// The arcade through its real window, with the first game.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { fullTest } from "../cli/full.mjs";
import { Window, display, sleep } from "./window.mjs";

const scores = (home) => clew(["scores", "--json"], { env: { CLEW_HOME: home } }).lines;
const moved = (window) => window.until((line) => line.type === "state" && line.player.y < 23.5, "the knight walking");

async function started(t, options) {
  const window = await Window.open(t, ["play", "knight", "--seed", 7], options);
  await window.screen("guide");
  await window.press("Return");
  await window.screen("play");
  return window;
}

test("in Beetle Knight confirm resumes a pause, cancel ends the run, and its score outlasts a restart", async (t) => {
  const home = join(scratch(), "το σπίτι μου");
  const window = await Window.open(t, [], { home });
  await window.press("Down");
  for (const next of ["lobby", "guide", "play"]) {
    await window.press("Return");
    await window.screen(next);
  }
  await window.hold("Up", () => moved(window));
  await window.press("Escape");
  await window.screen("pause");
  const { tick } = window.state;
  await sleep(600);
  assert.equal(window.state.tick, tick);
  await window.press("Return");
  await window.until((line) => line.type === "state" && line.tick > tick);
  await window.press("p");
  await window.screen("pause");
  await window.press("BackSpace");
  const result = await window.until((line) => line.type === "result");
  assert.equal(result.outcome, "quit");
  await window.screen("end");
  assert.equal(await window.close(), 0);
  assert.equal(window.err, "");

  const again = await Window.open(t, [], { home });
  await again.press("Down", "Down", "Return", "Down", "Down", "Down", "Down", "Return");
  await again.screen("scores");
  await again.press("Down", "Return");
  await again.screen("row");
  await again.press("Return");
  await again.screen("replay");
  await again.press("End");
  assert.equal((await again.until((line) => line.type === "sought")).tick, result.ticks);
  const [row] = scores(home);
  assert.deepEqual([row.game, row.score, row.hash], ["knight", result.score, result.hash]);
  assert.equal(clew(["verify", row.file]).status, 0);
});

fullTest("a crash loses at most five seconds", async (t) => {
  const window = await started(t);
  const { tick } = await window.until((line) => line.type === "state" && line.tick > 420);
  window.process.kill("SIGKILL");
  await window.exit;
  const again = await Window.open(t, [], { home: window.home });
  await again.press("Return");
  await again.screen("pause");
  await again.press("Return");
  const resumed = await again.until((line) => line.type === "state");
  assert.ok(resumed.tick >= tick - 300, `${resumed.tick} of ${tick}`);
});

test("losing the focus pauses, and lets go of a key that was held", async (t) => {
  const screen = await display(t);
  const other = await Window.open(t, [], { screen, size: "320x320" });
  const window = await started(t, { screen });
  await window.hold("Left", async () => {
    await window.until((line) => line.type === "state" && line.player.heading !== 0);
    window.xdotool("windowfocus", "--sync", other.id);
    await window.screen("pause");
  });
  window.xdotool("windowfocus", "--sync", window.id);
  await sleep(300);
  await window.press("Return");
  await window.screen("play");
  const { tick, player } = await window.until((line) => line.type === "state" && !line.busy);
  await window.until((line) => line.type === "state" && line.tick > tick + 60);
  assert.ok(window.lines.filter((line) => line.type === "state" && line.tick > tick).every((line) => line.player.heading === player.heading));
});

test("on AZERTY the key in W's place walks", async (t) => {
  const screen = await display(t);
  execFileSync("setxkbmap", ["-display", screen, "fr"]);
  const window = await started(t, { screen });
  const placeOfW = 25;
  assert.ok(await window.hold(placeOfW, () => moved(window)));
});

test("no sound device, a home that cannot be read and one that cannot be written each get one line, and play goes on", async (t) => {
  const file = join(scratch(), "file");
  writeFileSync(file, "");
  const window = await started(t, { home: join(file, "home"), env: { SDL_AUDIODRIVER: "none" } });
  await window.until((line) => line.type === "notice");
  await window.hold("Up", () => moved(window));
  assert.equal(await window.close(), 0);
  const lines = window.err.trim().split("\n");
  assert.equal(lines.length, 3, window.err);
  assert.match(lines[0], /no sound device/);
  assert.match(lines[1], /file\/home.*cannot read/);
  assert.match(lines[2], /file\/home.*play goes on/);
});

test("closing the terminal saves the run, and --record keeps each of several runs", async (t) => {
  const folder = scratch();
  const window = await Window.open(t, ["play", "knight", "--seed", 7, "--record", join(folder, "run.clew")]);
  await window.screen("guide");
  await window.press("Return");
  await window.until((line) => line.type === "state" && line.tick > 30);
  await window.press("F5");
  await window.screen("warning");
  await window.settled();
  await window.press("F5");
  await window.screen("play");
  const { tick } = await window.until((line) => line.type === "state" && line.tick > 30);
  window.process.kill("SIGHUP");
  await window.exit;
  const ticksOf = (file) => clew(["verify", file, "--json"]).lines[0].ticks;
  assert.deepEqual(readdirSync(folder).sort(), ["run-1.clew", "run.clew"]);
  assert.ok(ticksOf(join(folder, "run.clew")) >= tick);
  const saves = join(window.home, "saves/knight");
  assert.equal(ticksOf(join(saves, readdirSync(saves).find((name) => name.endsWith(".clew")))), ticksOf(join(folder, "run.clew")));
});
