// Drives the site in Chromium.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "../cli/clew.mjs";
import { site } from "./built.mjs";
import { FileHost, launchChromium } from "./host.mjs";

export { site, sleep };

const patience = 90_000;
const ways = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export { fullTest } from "../cli/full.mjs";

let browser;
after(async () => (await browser)?.close());

/** Waits until `find` gives something. */
export async function eventually(find, describe = () => String(find)) {
  for (const start = Date.now(); Date.now() - start < patience; await sleep(20)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`never saw ${describe()}`);
}

/** A file host, and someone's browser with nothing stored. Both end with the test `t`, which any console error fails. */
export class Visitor extends FileHost {
  errors = [];

  /** Keeping the site for offline use fetches it all again, so a test of that must allow `serviceWorkers`. */
  static async arrive(t, options = {}) {
    const visitor = await new Visitor().listen();
    browser ??= launchChromium();
    const context = await (await browser).newContext({ viewport: { width: 320, height: 180 }, locale: "en-GB", serviceWorkers: "block", ...options });
    visitor.context = context;
    context.setDefaultTimeout(patience);
    await context.addInitScript(() => {
      window.traced = [];
      window.clewTrace = (json) => window.traced.push(json);
    });
    context.on("weberror", (error) => visitor.errors.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" || /GL_INVALID|INVALID_(OPERATION|ENUM|VALUE)/.test(message.text())) visitor.errors.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== visitor.origin) visitor.errors.push(`asked for ${request.url()}`);
    });
    t.after(async () => {
      await context.close();
      visitor.close();
      assert.deepEqual(visitor.errors, []);
    });
    return visitor;
  }

  /** `link` is whole, or follows the site's address. */
  async open(link = "") {
    const tab = new Tab(await this.context.newPage());
    tab.page.on("pageerror", (error) => (tab.crash ??= error));
    await tab.page.goto(new URL(link, this.address).href);
    return tab;
  }

  /** Follows a link to a game, and starts it from its instructions. */
  async play(link) {
    const tab = await this.open(link);
    await tab.start();
    return tab;
  }
}

export class Tab {
  lines = [];
  #read = 0;

  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  async catchUp() {
    if (this.crash) throw this.crash;
    this.lines.push(...(await this.frame.evaluate(() => window.traced.splice(0))).map((json) => JSON.parse(json)));
    return this.lines;
  }

  async state() {
    return (await this.catchUp()).findLast((line) => line.type === "state");
  }

  /** Waits for a line of the trace after the one that the last wait found. */
  async until(matches, what = String(matches)) {
    const find = async () => (await this.catchUp()).findIndex((line, index) => index >= this.#read && matches(line)) + 1;
    this.#read = await eventually(find, () => `${what}; last: ${JSON.stringify(this.lines.slice(-2)).slice(0, 700)}`);
    return this.lines[this.#read - 1];
  }

  async screen(name) {
    await this.until((line) => line.type === "screen" && line.screen === name, `the ${name} screen`);
    await this.frames(2);
  }

  /** Waits until no press would be taken for one that was meant for the screen before. */
  async settled() {
    const last = async () => (await this.catchUp()).findLast((line) => ["screen", "settled"].includes(line.type));
    await eventually(async () => (await last()).type === "settled");
  }

  line(type) {
    return this.until((line) => line.type === type, `a ${type} line`);
  }

  /** Follows a link without loading the page again. */
  follow(link) {
    return this.frame.evaluate((address) => {
      history.replaceState(null, "", address);
      window.dispatchEvent(new Event("hashchange"));
    }, link);
  }

  /** Starts a game from its instructions. */
  async start() {
    await this.screen("guide");
    await this.press("Enter");
    await this.screen("play");
    await this.skipStory(() => this.press("Enter"));
  }

  /** Does `skip` for as long as an opening scene keeps the game from starting. */
  async skipStory(skip) {
    const before = await this.state();
    await eventually(async () => {
      await this.frames(12);
      return (await this.state()) !== before || void (await skip());
    });
  }

  frames(count) {
    return this.frame.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /** Ends the run from the pause screen, whose last choice that is. Gives the result. */
  async endRun() {
    await this.settled();
    await this.press("Escape");
    await this.screen("pause");
    await this.press(...Array(5).fill("ArrowDown"), "Enter");
    await this.screen("warning");
    await this.press("ArrowDown", "Enter");
    const result = await this.line("result");
    await this.screen("end");
    return result;
  }

  /** Tries each way in turn until the player has moved. `push([x, y], wait)` pushes that way until `wait` is done. */
  async walk(push = (way, wait) => this.#holdArrow(way, wait)) {
    const start = ((await this.state()) ?? (await this.line("state"))).player;
    const wait = async () => {
      const { tick } = await this.state();
      // A game of choices may stand still until the next one, so frames bound the wait too.
      for (let frame = 0; frame < 40 && (await this.state()).tick < tick + 24; frame++) await this.frames(1);
    };
    for (const way of [...ways, ...ways, ...ways]) {
      await push(way, wait);
      const { player } = await this.state();
      if (player.x !== start.x || player.y !== start.y) return;
    }
    assert.fail("the player never moved");
  }

  async #holdArrow(way, wait) {
    const key = arrows[ways.indexOf(way)];
    await this.page.keyboard.down(key);
    await wait();
    await this.page.keyboard.up(key);
  }

  /** Presses each of these buttons in turn, with the Enter key. */
  async choose(...names) {
    for (const name of names) {
      await this.settled();
      await this.frame.getByRole("button", { name }).first().focus();
      await this.frames(2);
      await this.press("Enter");
    }
  }

  /** From the front screen. */
  showMore() {
    return this.press(...Array(4).fill("ArrowUp"), ...Array(3).fill("ArrowRight"), "Enter");
  }

  async reload() {
    await this.page.reload();
    this.lines = [];
    this.#read = 0;
  }

  /** The keys that IndexedDB holds. */
  stored(prefix) {
    return this.frame.evaluate(async (start) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("clew"));
      const keys = await answer(database.transaction("entries").objectStore("entries").getAllKeys());
      database.close();
      return keys.filter((key) => key.startsWith(start));
    }, prefix);
  }

  /** Gives the path of a copy of that entry of IndexedDB. */
  async storedFile(key) {
    const bytes = await this.frame.evaluate(async (wanted) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("clew"));
      const entry = await answer(database.transaction("entries").objectStore("entries").get(wanted));
      database.close();
      return [...entry];
    }, key);
    const path = join(scratch(), "stored.clew");
    writeFileSync(path, Buffer.from(bytes));
    return path;
  }

  /** Gives the path of the file that `act` makes the browser save. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(scratch(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Puts exactly these fingers on the screen, each `[x, y]` in CSS pixels. */
  async touch(type, ...fingers) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    await this.frames(2);
  }

  async tap(x, y) {
    await this.touch("touchStart", [x, y]);
    await this.touch("touchEnd");
  }
}
