// What a screen reader is given: Chromium's accessibility tree, the real focus, and the live region.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, fullTest, Visitor } from "./browser.mjs";

class Listener {
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
  }

  /** Waits until the browser's own tree has the focus on something that `pattern` matches, as "role: name". */
  async focusOn(pattern) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    let last;
    const hasFocus = (node) => node.properties?.some(({ name, value }) => name === "focused" && value.value);
    await eventually(async () => {
      const node = (await this.devtools.send("Accessibility.getFullAXTree")).nodes.findLast(hasFocus);
      return pattern.test((last = `${node?.role.value}: ${node?.name.value}`));
    }, () => `the focus on ${pattern}, but on ${last}`);
  }

  /** Waits for it in the live region, which is then emptied. Gives the match. */
  async hear(pattern) {
    let said;
    const news = this.page.getByRole("log");
    const match = await eventually(async () => (said = (await news.locator("p").allTextContents()).join("\n")).match(pattern), () => `${pattern} in: ${said}`);
    await news.evaluate((region) => region.replaceChildren());
    return match;
  }

  /** As a screen reader does it: a click with no pointer, and no key. */
  async work(role, name) {
    await this.tab.settled();
    await this.page.getByRole(role, { name }).first().dispatchEvent("click");
    await this.tab.frames(2);
  }
}

test("menus and the map of Blind Corners hold the real focus, are said aloud, and can be worked", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("?game=delve&seed=7");
  const reader = new Listener(tab);
  await reader.focusOn(/^button: Start$/);
  await reader.hear(/Blind Corners · The labyrinth.*\nWalk with .* Beat the boss on the stairs/);
  await reader.work("button", "Start");
  await reader.hear(/Column \d+, row \d+\n(North|East|South|West): new, \d+% ambush/);
  await reader.focusOn(/^application: Clew$/);

  await tab.press("Escape");
  await reader.focusOn(/^button: Resume$/);
  assert.equal(await tab.page.getByRole("heading").textContent(), "Paused");
  await tab.press("ArrowDown");
  await reader.focusOn(/^button: How to play$/);
  await reader.work("button", "Settings");
  const music = tab.page.getByRole("slider", { name: "Music" });
  await music.focus();
  await tab.press("ArrowLeft");
  await reader.focusOn(/^slider: Music$/);
  assert.equal(await music.getAttribute("aria-valuetext"), "65%");
});

fullTest("a hero of Relics is picked, walks, fights and opens the pack, by the mirror's controls alone", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("?game=delve&mode=relics&seed=7");
  const reader = new Listener(tab);
  await tab.screen("guide");
  await reader.work("button", "Start");
  await reader.hear(/Who goes down\?/);
  await reader.focusOn(/^button: Warden, /);
  await reader.work("button", "Reaver");
  await reader.hear(/Chosen: Reaver/);
  await eventually(async () => {
    if (await tab.page.getByRole("switch", { name: "Attack, Head" }).count()) return true;
    const way = tab.page.getByRole("button", { name: /: new|^Nearest new/ }).first();
    if (await way.count()) await way.dispatchEvent("click", {}, { timeout: 1000 }).catch(() => {});
    await tab.frames(20);
  });
  await reader.hear(/Ambushed[^]*Health \d+ of \d+[^]*Reaver, Health \d+ of \d+, Focus \d[^]*its odds \d+%/);
  await reader.work("switch", "Attack, Legs");
  await reader.hear(/Attack, Legs, you deal \d+/);
  await reader.work("switch", "Parry, Head");
  await tab.page.getByRole("switch", { name: "Parry, Head", checked: true }).waitFor();
  await reader.work("button", /^Strike/);
  await reader.hear(/its legs/);
  await reader.work("button", /^Pack/);
  await tab.page.getByRole("heading", { name: "Pack" }).waitFor();
  await reader.work("button", /^Main hand, /);
  await reader.hear(/\+\d+ damage/);
});

fullTest("it speaks the player's language, a name with markup stays text, and Tab leaves the front screen", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open(`?language=es&game=deep&seed=7&score=3&name=${encodeURIComponent("<b>x</b>")}`);
  const reader = new Listener(tab);
  await reader.hear(/<b>x<\/b>/);
  assert.equal(await tab.page.locator("b").count(), 0);
  await reader.work("button", "Volver");
  await reader.focusOn(/^button: /);
  await tab.page.getByRole("button", { name: "Ajustes" }).waitFor();
  await tab.press("Tab");
  await reader.focusOn(/^(RootWebArea|undefined)/);
});
