// What the browser keeps: through a reload, in two tabs, as a file, offline, and when it will keep nothing.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clew, games, scratch } from "../cli/clew.mjs";
import { eventually, fullTest, site, Visitor } from "./browser.mjs";

const [game] = games;
const link = `?game=${game}&seed=7`;

async function openFile(tab, path) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.page.getByRole("dialog").getByText("Open a file").click()]);
  await chooser.setFiles(path);
}

/** All that the arcade knows of, from the front screen. Gives the file, and its entries by key. */
async function exportAll(tab) {
  await tab.showMore();
  const file = await tab.download(() => tab.page.getByText("Export all my data").click());
  const entries = {};
  for (let rest = readFileSync(file, "latin1").replace(/.*\n/, ""); rest; ) {
    const [line, key, size] = rest.match(/^(\S+) (\d+)\n/);
    entries[key] = rest.slice(line.length, line.length + Number(size));
    rest = rest.slice(line.length + Number(size));
  }
  return { file, entries };
}

/** The hashes that the desktop finds for the finished runs among `entries`. */
function hashesOf(entries) {
  return Object.keys(entries).filter((key) => key.startsWith("runs/")).map((key) => {
    const file = join(scratch(), "run.clew");
    writeFileSync(file, entries[key], "latin1");
    return clew(["verify", file, "--json"]).lines[0].hash;
  }).sort();
}

fullTest("two tabs' scores and settings outlast the tabs, and go to another browser as a file", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tabs = [await visitor.open(), await visitor.open()];
  const hashes = [];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.screen("front");
    await tab.press("ArrowDown", "ArrowDown", "Enter");
    await tab.screen("lobby");
    await tab.press("Enter");
    await tab.screen("guide");
    await tab.press("Enter");
    await tab.skipStory(() => tab.press("Enter"));
    await tab.press("Escape", "ArrowDown", "ArrowDown", "Enter");
    await tab.screen("settings");
    await tab.press(...Array(index).fill("ArrowDown"), "ArrowLeft", "Escape", "Escape");
    await tab.screen("play");
    hashes.push((await tab.endRun()).hash);
    await eventually(async () => (await tab.stored("runs/")).length === index + 1);
    await tab.page.close();
  }

  const again = await visitor.open();
  await again.screen("front");
  await again.reload();
  await again.screen("front");
  const { file, entries } = await exportAll(again);
  await again.page.close();
  assert.deepEqual(hashesOf(entries), hashes.sort());
  assert.match(entries.settings, /"music":65/);
  assert.match(entries.settings, /"effects":95/);

  const elsewhere = await (await Visitor.arrive(t)).open();
  await elsewhere.screen("front");
  await elsewhere.showMore();
  await openFile(elsewhere, file);
  assert.equal((await elsewhere.line("restored")).added, Object.keys(entries).length - 1);
  await eventually(async () => (await elsewhere.stored("runs/")).length === 2);
  await elsewhere.screen("front");
  assert.deepEqual((await exportAll(elsewhere)).entries, entries);
});

fullTest("a run is offered to another tab only once its own is closed, and goes on from where it was", async (t) => {
  const visitor = await Visitor.arrive(t);
  const first = await visitor.play(link);
  await first.walk();
  await first.press("Escape");
  await first.screen("pause");
  const { tick } = await first.state();

  const second = await visitor.open();
  await second.screen("front");
  await second.press("ArrowDown", "Enter");
  await second.screen("lobby");
  await second.press("Enter");
  await second.screen("guide");

  await first.page.close();
  await second.reload();
  await second.screen("front");
  await second.press("Enter");
  await second.screen("pause");
  await second.press("Enter");
  assert.equal((await second.line("state")).tick, tick + 6);
});

fullTest("where storage is refused, the player is told and plays on", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await visitor.play(link);
  assert.match(tab.lines.find((line) => line.type === "notice").text, /refuses to store data \(denied\); play goes on/);
  await tab.endRun();
});

fullTest("where storage is full, the player is told, and the run is stored once there is room", async (t) => {
  const visitor = await Visitor.arrive(t);
  const devtools = await visitor.context.newCDPSession(await visitor.context.newPage());
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: visitor.origin, quotaSize: 1 });
  const tab = await visitor.play(link);
  await tab.endRun();
  await eventually(async () => (await tab.catchUp()).some((line) => /storage is full|refuses to store/.test(line.text)));
  assert.deepEqual(await tab.stored("runs/"), []);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: visitor.origin });
  await eventually(async () => (await tab.stored("runs/")).length === 1);
});

fullTest("the workshop opens each kind of maze file, takes a paste, and saves", async (t) => {
  const visitor = await Visitor.arrive(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await visitor.open();
  await tab.screen("front");
  const folder = scratch();
  const save = () => tab.download(() => tab.press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowDown", "Enter"));
  await tab.showMore();
  for (const [seed, name, ...flags] of [[1, "a.png"], [2, "b.tmx", "--encoding", "zstd"], [3, "c.tmj", "--encoding", "gzip"]]) {
    const file = join(folder, name);
    assert.equal(clew(["maze", "gen", "--algo", "prim", "--size", "9x9", "--seed", seed, "-o", file, ...flags]).status, 0);
    await openFile(tab, file);
    await tab.screen("workshop");
    await eventually(async () => (await tab.stored("drafts/")).length === seed);
    await tab.page.evaluate(() => document.querySelector("dialog").showModal());
  }
  writeFileSync(join(folder, "cut.png"), readFileSync(join(folder, "a.png")).subarray(0, 60));
  await openFile(tab, join(folder, "cut.png"));
  assert.match((await tab.line("notice")).text, /^cut.png: the picture is damaged/);

  const maze = "#####\n#S.E#\n#####\n";
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), maze);
  await tab.press("Control+v");
  assert.equal(readFileSync(await save(), "utf8"), maze);
});

fullTest("it can be installed and works offline, and an update brings all of its own files and none of the old", async (t) => {
  const visitor = await Visitor.arrive(t, { serviceWorkers: "allow" });
  const tab = await visitor.open();
  await eventually(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  const devtools = await visitor.context.newCDPSession(tab.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const versionsUsed = (page) =>
    page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-\w+/) ?? []))]);

  const old = readdirSync(site).find((name) => name.startsWith("v-"));
  visitor.site = scratch();
  cpSync(site, visitor.site, { recursive: true });
  renameSync(join(visitor.site, old), join(visitor.site, "v-next"));
  for (const name of ["index.html", "sw.js"]) {
    writeFileSync(join(visitor.site, name), readFileSync(join(site, name), "utf8").replaceAll(old, "v-next"));
  }

  visitor.unreachable = () => true;
  await tab.page.close();
  const offline = await visitor.play(`?game=${games.at(-1)}&seed=7`);
  await offline.walk();
  assert.deepEqual(await versionsUsed(offline.page), [old]);

  visitor.unreachable = () => false;
  await offline.press("Escape");
  await eventually(async () => (await offline.stored("saves/")).length === 1);
  await offline.reload();
  await offline.screen("pause");
  assert.deepEqual(await versionsUsed(offline.page), ["v-next"]);
  await eventually(() => offline.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
  await offline.page.close();

  visitor.pages["/blank"] = '<link rel="icon" href="data:,">';
  const { page } = await visitor.open("/blank");
  await eventually(async () => /^[^,]*v-next$/.test(await page.evaluate(async () => String(await caches.keys()))));
  visitor.unreachable = () => true;
  const updated = await visitor.open();
  await updated.screen("front");
  assert.deepEqual(await versionsUsed(updated.page), ["v-next"]);
});
