// Playing in Chromium, by keys, mouse and gamepad, through whatever a browser does to a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { clew, games, root } from "../cli/clew.mjs";
import { eventually, fullTest, Visitor } from "./browser.mjs";
import { isDraft } from "./built.mjs";

const hasMouseLook = (game) => /^mouse_look = true/m.test(readFileSync(`${root}/assets/games/${game}/game.toml`, "utf8"));

/** The captured mouse turns the view, and losing it pauses. */
async function lookRound(tab) {
  await eventually(() => tab.page.evaluate(() => document.pointerLockElement !== null));
  const { heading } = (await tab.state()).player;
  await tab.page.mouse.move(300, 100, { steps: 3 });
  await tab.until((line) => line.type === "state" && line.player.heading !== heading);
  await tab.page.evaluate(() => document.exitPointerLock());
  await tab.screen("pause");
  await tab.press("Enter");
  await tab.screen("play");
}

test("one page plays every game", async (t) => {
  const seed = "18446744073709551615";
  const tab = await (await Visitor.arrive(t)).open(`?game=${games[0]}&seed=${seed}`);
  let stored;
  for (const game of games) {
    await t.test(`${game} is played by keys, and its replay passes clew verify`, async () => {
      if (game !== games[0]) await tab.follow(`?game=${game}&seed=${seed}`);
      await tab.start();
      await tab.walk();
      if (hasMouseLook(game)) await lookRound(tab);
      const result = await tab.endRun();
      assert.deepEqual([result.game, result.seed], [game, seed]);
      stored = await tab.storedFile(await eventually(async () => (await tab.stored(`runs/${game}/`))[0]));
      const [verdict] = clew(["verify", stored, "--json"]).lines;
      assert.deepEqual(verdict, { ...verdict, ...result, standard: true });
    });
  }
  await t.test("a replay is saved as a file", async () => {
    const file = await tab.download(() => tab.choose("More…", "Save replay"));
    const [saved, kept] = clew(["verify", file, stored, "--json"]).lines;
    assert.deepEqual(saved, { ...kept, file });
  });
});

async function arriveWithoutGames(t) {
  const visitor = await Visitor.arrive(t);
  visitor.unreachable = (path) => path.includes("/game-");
  const tab = await visitor.open();
  await tab.screen("front");
  return { visitor, tab };
}

function forgiveFailedFetches(visitor) {
  visitor.errors = visitor.errors.filter((error) => !error.startsWith("Failed to load resource"));
}

test("the first screen needs under 3 MB", { skip: isDraft && "a draft is not optimised" }, async (t) => {
  const { visitor, tab } = await arriveWithoutGames(t);
  const bytes = visitor.served.reduce((sum, { size }) => sum + size, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3_000_000);
  await tab.page.close();
  forgiveFailedFetches(visitor);
});

test("a game waits for its own pack", async (t) => {
  const { visitor, tab } = await arriveWithoutGames(t);
  await tab.press("Enter");
  await tab.screen("fetching");
  assert.ok(tab.lines.some((line) => line.type === "notice" && /could not be fetched/.test(line.text)));
  visitor.unreachable = () => false;
  await tab.screen("scene");
  await tab.settled();
  await tab.press("Enter");
  await tab.screen("brief");
  forgiveFailedFetches(visitor);
});

fullTest("sound starts with the first key, a lost GL context comes back to the same run, and a hidden tab saves it for a reload", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  const tab = await visitor.play("?game=deep&seed=7");
  await eventually(() => tab.page.evaluate(() => window.loudest > 0.01));

  await tab.walk();
  const extension = await tab.page.evaluateHandle(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"));
  await extension.evaluate((it) => it.loseContext());
  await tab.page.getByText("taken the graphics away").waitFor();
  const { tick } = await tab.state();
  await extension.evaluate((it) => it.restoreContext());
  await tab.screen("pause");
  await tab.press("Enter");
  assert.equal((await tab.line("state")).tick, tick + 6);
  assert.ok((await tab.page.screenshot()).length > 10_000, "there is a picture");

  // A headless browser never hides a tab.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.screen("pause");
  await eventually(async () => (await tab.stored("saves/deep/")).length === 1);
  const paused = await tab.state();
  await tab.reload();
  await tab.screen("pause");
  await tab.press("Enter");
  assert.equal((await tab.line("state")).tick, paused.tick + 6);
});

fullTest("a gamepad plays, and pauses when it is unplugged", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    window.pads = [{ index: 0, id: "pad", buttons: Array.from({ length: 17 }, () => ({ value: 0 })), axes: [0, 0, 0, 0] }];
    navigator.getGamepads = () => window.pads;
  });
  const tab = await visitor.open("?game=deep&seed=7");
  await tab.screen("guide");
  await tab.page.evaluate(() => (window.pads[0].buttons[0].value = 1));
  await tab.screen("play");
  await tab.walk(async ([x, y], wait) => {
    await tab.page.evaluate((axes) => (window.pads[0].axes = axes), [x, y, 0, 0]);
    await wait();
  });
  await tab.page.evaluate(() => (window.pads = [null]));
  await tab.screen("pause");
});

fullTest("in an iframe it plays, and its keys do not scroll the page", async (t) => {
  const visitor = await Visitor.arrive(t);
  visitor.pages["/blog"] = `<link rel="icon" href="data:,"><body style="height: 3000px">
    <iframe src="games/clew/?game=deep&seed=7" width="288" height="162" allow="fullscreen; gamepad"></iframe>`;
  const tab = await visitor.open("/blog");
  tab.frame = tab.page.frames()[1];
  await tab.screen("guide");
  await tab.page.mouse.click(12, 12);
  await tab.press("Enter");
  await tab.screen("play");
  await tab.press("ArrowDown", "Space", "PageDown", "End");
  await tab.walk();
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

fullTest("the page goes to the full screen", async (t) => {
  const tab = await (await Visitor.arrive(t)).open();
  await tab.screen("front");
  await tab.showMore();
  await tab.page.getByText("Full screen").click();
  await eventually(() => tab.page.evaluate(() => document.fullscreenElement !== null));
});

test("without WebGL 2 the page says so", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const { page } = await visitor.open();
  assert.match(await page.getByText("WebGL 2").innerText(), /^Clew needs WebGL 2/);
});
