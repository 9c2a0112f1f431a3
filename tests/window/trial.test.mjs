import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { Window } from "./window.mjs";

const hall = `clew_trial = 1
game = "knight"
title = "The short hall"
maze = '''
#########
#S..k.dE#
#########
'''
legend = { k = "key", d = "door" }
goal = { win = true }
silver = { never = "hurt" }
gold = { do = "fell" }
`;

test("a trial is tried again on one key, earns a medal, and has it after a restart", async (t) => {
  const file = join(scratch(), "hall.trial");
  writeFileSync(file, hall);
  const open = async (home) => {
    const window = await Window.open(t, ["play", "knight", "--trial", file], { home });
    await window.screen("brief");
    return window;
  };
  const window = await open(scratch());
  await window.press("Return");
  await window.until((line) => line.type === "state" && line.tick > 90);
  await window.press("F5");
  await window.until((line) => line.type === "state" && line.tick < 90);
  const earned = await window.hold("Up", () => window.until((line) => line.type === "medal"));
  assert.equal(earned.medal, "silver");
  const result = window.lines.findLast((line) => line.type === "result");
  assert.equal(await window.close(), 0);
  assert.equal(window.err, "");

  const again = await open(window.home);
  await again.press("Right", "Right", "Return");
  await again.screen("scores");
  await again.press("Return");
  await again.screen("row");
  const [best] = clew(["scores", "knight", "--trial", file, "--json"], { env: { CLEW_HOME: window.home } }).lines;
  assert.deepEqual([best.medal, best.hash], ["silver", result.hash]);
});
