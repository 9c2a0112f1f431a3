// Blind Corners through the real window: a walk, a fight, its loot, and putting that on.
import assert from "node:assert/strict";
import test from "node:test";
import { fullTest } from "../cli/full.mjs";
import { Window } from "./window.mjs";

const steps = { north: [0, -1, "Up"], east: [1, 0, "Right"], south: [0, 1, "Down"], west: [-1, 0, "Left"] };

const byKeys = {
  walk: (window, direction) => window.press(steps[direction][2]),
  fight: (window) => window.press("Up", "Right", "Return"),
  reward: (window) => window.press("Return"),
  equip: (window) => window.press("Up", "Return"),
};

// Places are shares of a 16:9 window, where the first labyrinth's middle chamber is (7, 7).
const byMouse = {
  walk(window, direction) {
    const { x, y } = window.state.player;
    const [east, south] = steps[direction];
    return window.click(0.632 + ((x - 7) / 2 + east) * 0.0714, 0.5 + ((y - 7) / 2 + south) * 0.127);
  },
  async fight(window) {
    await window.click(0.93, 0.39);
    await window.click(0.08, 0.48);
    await window.click(0.75, 0.94);
  },
  reward: (window) => window.click(0.25, 0.57),
  equip: (window) => window.click(0.347, 0.692),
};

for (const [name, hands, someTest] of [["keys", byKeys, fullTest], ["mouse", byMouse, test]]) {
  someTest(`by ${name}, the hero walks, fights, loots and equips`, async (t) => {
    const window = await Window.open(t, ["play", "delve", "--seed", 24]);
    await window.screen("guide");
    await window.press("Return");
    const seen = (event) => window.lines.filter((line) => line.event === event);
    for (let move = 0; move < 80; move++) {
      // While one scene gives way to the next, presses are dropped.
      await window.until((line) => line.type === "ready");
      if (seen("equipped").length > 0) break;
      const { fight, choices } = await window.until((line) => line.type === "state");
      if (fight) await hands.fight(window);
      else if (choices[0].act === "reward") await hands.reward(window);
      else if (seen("loot").length > 0) await hands.equip(window);
      else await hands.walk(window, choices[0].direction);
    }
    assert.ok(seen("step").length > 0);
    assert.ok(seen("fight_turn").some(({ attacks, parry }) => attacks[0] === "head" && parry === "torso"));
    assert.equal(seen("equipped")[0]?.item, seen("loot")[0].name);
  });
}

test("in Relics a hero is picked, uses a skill and breaks a limb", async (t) => {
  const window = await Window.open(t, ["play", "delve", "--mode", "relics", "--seed", 3]);
  await window.screen("guide");
  await window.press("Return");
  const seen = (event) => window.lines.filter((line) => line.event === event);
  await window.until((line) => line.type === "ready");
  await window.press("3");
  for (let move = 0; move < 40; move++) {
    await window.until((line) => line.type === "ready");
    if (seen("limb_broken").length > 0) break;
    const { fight, choices } = await window.until((line) => line.type === "state");
    if (!fight) await byKeys.walk(window, choices[0].direction);
    else if (seen("skill").length === 0) await window.press("c");
    else await byKeys.fight(window);
  }
  assert.equal(seen("picked")[0].option, "hexer");
  assert.equal(seen("skill")[0].skill, "feint");
  assert.equal(seen("limb_broken")[0].part, "head");
});
