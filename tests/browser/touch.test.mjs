// Playing by touch alone, on a phone held either way. Places are in CSS pixels; a unit of the canvas is half of one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, fullTest, Visitor } from "./browser.mjs";

const upright = { width: 360, height: 640 };
const sideways = { width: 640, height: 360 };

/** Taps up the left of the instructions until that finds Start. */
async function start(t, game, size) {
  const visitor = await Visitor.arrive(t, { viewport: size, screen: size, hasTouch: true, isMobile: true });
  const tab = await visitor.open(`?game=${game}&seed=7`);
  await tab.screen("guide");
  const screen = async () => (await tab.catchUp()).findLast((line) => line.type === "screen").screen;
  for (let y = size.height - 40; y > 0 && (await screen()) === "guide"; y -= 25) await tab.tap(70, y);
  await tab.screen("play");
  await tab.skipStory(() => tab.tap(size.width / 2, size.height / 2));
  return tab;
}

const state = (matches) => (line) => line.type === "state" && matches(line);

test("guard: a stick under one thumb, a roar under the other, and a pause after the phone is turned", async (t) => {
  const tab = await start(t, "guard", upright);
  const { x } = (await tab.state()).player;
  await tab.touch("touchStart", [100, 400]);
  await tab.touch("touchMove", [150, 400]);
  await tab.until(state((it) => it.player.x > x + 1));
  await tab.touch("touchStart", [150, 400], [322, 602]);
  await tab.until((line) => line.event === "roar");
  await tab.touch("touchEnd");

  await tab.page.setViewportSize(sideways);
  await eventually(() => tab.page.evaluate(() => document.querySelector("canvas").width === 640));
  await tab.tap(621, 19);
  await tab.screen("pause");
});

fullTest("knight: the cross turns him, and the button holds his shield up", async (t) => {
  const tab = await start(t, "knight", sideways);
  await tab.touch("touchStart", [95, 301]);
  await tab.until(state((it) => it.player.heading !== 0));
  await tab.touch("touchEnd");
  await tab.touch("touchStart", [584, 304]);
  await tab.until(state((it) => it.shield));
  await tab.touch("touchEnd");
  await tab.until(state((it) => !it.shield));
});

fullTest("chests: a drag on the right looks round, and the left thumb walks", async (t) => {
  const tab = await start(t, "chests", sideways);
  const { heading } = (await tab.state()).player;
  await tab.touch("touchStart", [400, 150]);
  await tab.touch("touchMove", [500, 150]);
  await tab.touch("touchEnd");
  const turned = await tab.until(state((it) => it.player.heading !== heading));
  assert.equal(Math.round((turned.player.heading - heading + 360) % 360), 52);
  await tab.walk(async ([x, y], wait) => {
    await tab.touch("touchStart", [120, 220]);
    await tab.touch("touchMove", [120 + 50 * x, 220 + 50 * y]);
    await wait();
    await tab.touch("touchEnd");
  });
});
