// What phones, odd gamepads and other browsers do differently, acted out in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, fullTest, Visitor } from "./browser.mjs";

const link = "?game=deep&seed=7";

fullTest("Back pauses a run, a reload goes back to it, and Back from the pause leaves", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.play(link);
  await tab.walk();
  await tab.page.evaluate(() => history.back());
  await tab.screen("pause");
  const { tick } = await tab.state();
  await eventually(async () => (await tab.stored("saves/")).length === 1);
  await tab.reload();
  await tab.screen("pause");
  await tab.press("Enter");
  assert.equal((await tab.line("state")).tick, tick + 6);
  await tab.press("Escape");
  await tab.screen("pause");
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL("about:blank");
});

fullTest("the display is kept awake in play alone, sound ignores the silent switch, and a refusal to keep data is told once", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    if (!window.isSecureContext) return; // The blank page that a tab starts on.
    window.wakeLocks = 0;
    navigator.wakeLock.request = async () => (window.wakeLocks++, { release: () => window.wakeLocks-- });
    navigator.audioSession = { type: "auto" };
    navigator.storage.persist = async () => !(window.asked = true);
  });
  const told = async (tab) => (await tab.catchUp()).filter((line) => /may clear/.test(line.text)).length;
  const tab = await visitor.play(link);
  assert.deepEqual(await tab.page.evaluate(() => [window.wakeLocks, navigator.audioSession.type]), [1, "playback"]);
  await tab.press("Escape");
  await eventually(() => told(tab));
  assert.equal(await tab.page.evaluate(() => window.wakeLocks), 0);
  await eventually(async () => (await tab.stored("saves/")).length === 1);
  await tab.reload();
  await eventually(() => tab.page.evaluate(() => window.asked));
  await tab.frames(2);
  assert.equal(await told(tab), 0);
});

fullTest("text is copied within the press's own handler, and is shown where the browser refuses", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    if (!window.isSecureContext) return;
    navigator.clipboard.writeText = async (text) => {
      if (window.refuses || !["keydown", "click"].includes(window.event?.type)) throw new DOMException("", "NotAllowedError");
      window.copied = text;
    };
  });
  const tab = await visitor.play(link);
  await tab.endRun();
  await tab.choose("Copy result");
  assert.match(await tab.page.evaluate(() => window.copied), /seed=7/);
  await tab.page.evaluate(() => (window.refuses = true));
  await tab.choose("More…", "Copy replay link");
  assert.match(await tab.page.getByLabel("The text to copy").inputValue(), /#replay=/);
  await tab.page.evaluate(() => (window.refuses = false));
  await tab.page.getByRole("dialog").getByRole("button", { name: "Copy" }).click();
  assert.match(await tab.page.evaluate(() => window.copied), /#replay=/);
});

fullTest("by touch, a seed is typed in a real field, which says what is wrong with it", async (t) => {
  const size = { width: 360, height: 640 };
  const tab = await (await Visitor.arrive(t, { viewport: size, screen: size, hasTouch: true, isMobile: true })).open();
  await tab.screen("front");
  await tab.press("ArrowDown", "Enter");
  await tab.screen("lobby");
  await tab.tap(90, 461);
  const field = tab.page.getByRole("textbox");
  await field.fill("x");
  await field.press("Enter");
  await tab.page.getByText("A seed is a whole number").waitFor();
  await field.fill("42");
  await tab.page.getByRole("button", { name: "Done" }).click();
  await tab.screen("guide");
  await tab.press("Enter");
  await tab.line("state");
  assert.equal((await tab.endRun()).seed, "42");
});

fullTest("a pad of unknown layout, whose triggers rest at -1, turns the view only with its stick", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    window.pad = { index: 0, id: "odd", mapping: "", buttons: [], axes: [0, 0, -1, 0, 0, -1] };
    navigator.getGamepads = () => [window.pad];
  });
  const tab = await visitor.play("?game=chests&seed=7");
  const { tick, player } = await tab.state();
  assert.equal((await tab.until((line) => line.type === "state" && line.tick > tick + 12)).player.heading, player.heading);
  await tab.page.evaluate(() => (window.pad.axes[3] = 1));
  await tab.until((line) => line.type === "state" && line.player.heading !== player.heading);
});

fullTest("two pads each take a seat, and one that drops out pauses and comes back to its own", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    const pad = (index) => ({ index, id: `pad ${index}`, mapping: "standard", buttons: [{ value: 0 }], axes: [0, 0] });
    window.pads = [pad(0), pad(1)];
    navigator.getGamepads = () => window.pads;
  });
  const tab = await visitor.open(`${link}&mode=race`);
  const push = async (place) => {
    await tab.settled();
    for (const value of [1, 0]) {
      await tab.page.evaluate(([index, down]) => (window.pads[index].buttons[0].value = down), [place, value]);
      await tab.frames(2);
    }
  };
  await tab.screen("guide");
  for (const place of [0, 1, 0, 0]) await push(place);
  const start = await tab.line("state");
  await tab.page.evaluate(() => (window.away = window.pads.pop()));
  await tab.screen("pause");
  await tab.page.evaluate(() => window.pads.push(null, { ...window.away, index: 3, axes: [1, 0] }));
  await push(0);
  const { seats } = await tab.until((line) => line.type === "state" && line.seats[0].player.x > start.seats[0].player.x);
  assert.equal(seats[1].player.x, start.seats[1].player.x);
});

test("a browser that is too old is told so", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => delete window.DecompressionStream);
  const { page } = await visitor.open();
  assert.match(await page.getByRole("status").innerText(), /^This browser is too old/);
});

fullTest("an iPhone, which has no full screen, is told of the Home Screen", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    navigator.standalone = false;
  });
  const tab = await visitor.open();
  await tab.screen("front");
  await tab.showMore();
  await tab.page.getByText("Add to Home Screen").waitFor();
  assert.equal(await tab.page.getByText("Full screen").isVisible(), false);
});
