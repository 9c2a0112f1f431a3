// Blind Corners from the command line: its files, its reports and its replays.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { clew, scratch } from "./clew.mjs";

const folder = scratch();

function file(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

const items = `<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Серебряная кольчуга" type="bodyarmor">
    <stat name="armor" value="200"/>
    <stat name="strength" value="+5"/>
  </item>
</items>
`;

test("check lists an item at every rarity, however the file was saved", () => {
  const listing = clew(["check", file("plain.xml", items)]).out;
  assert.match(listing, /Серебряная кольчуга \(bodyarmor\)\n {2}common +armor 200, strength \+5\n/);
  assert.match(listing, /rare +armor 300, strength \+7\n/);
  const notepad = Buffer.from(`\ufeff\r\n${items.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.equal(clew(["check", file("notepad.xml", notepad)]).out, listing);
});

test("a bad, huge or deep file is refused by name", () => {
  for (const [content, message] of [
    [items.replace("strength", "charm"), /bad\.xml:5: unknown stat "charm"; allowed: damage, armor/],
    [items.slice(0, -30), /bad\.xml:5: .*cut short/],
    [items + " ".repeat(17 << 20), /bad\.xml.*16 MB/],
    [`<items>${"<item>".repeat(40)}${"</item>".repeat(40)}</items>`, /bad\.xml:1: nested more than 32 levels/],
  ]) {
    const done = clew(["bot", "delve", "--items", file("bad.xml", content)]);
    assert.equal(done.status, 1);
    assert.match(done.err, message);
  }
});

test("a run made with another item file replays without it", () => {
  const [own, replay] = [file("own.xml", items), join(folder, "own.clew")];
  const run = clew(["bot", "delve", "--seed", 4, "--skill", "perfect", "--items", own, "--record", replay, "--events", "--json"]).lines;
  const loot = run.filter((line) => line.event === "loot");
  assert.ok(loot.length > 0);
  for (const { name, rarity, base, stats } of loot) {
    const times = { common: 1, uncommon: 1.25, rare: 1.5, epic: 2, legendary: 3 }[rarity];
    assert.deepEqual([name, base], ["Серебряная кольчуга", { armor: 200, strength: 5 }]);
    assert.deepEqual(stats, { armor: 200 * times, strength: Math.floor(5 * times) });
  }
  rmSync(own);
  const verified = clew(["verify", replay, "--json"]);
  assert.equal(verified.status, 0);
  assert.equal(verified.lines[0].hash, run.at(-1).hash);
});

test("an agent is told the chance of each move, and the step then has it", () => {
  const [start, step] = clew(["agent", "delve", "--seed", 7], { input: '{"choice":0}\n' }).lines;
  assert.equal(start.fight, null);
  assert.deepEqual([step.event, step.distance, step.steps, step.chance], ["step", 1, 0, start.choices[0].chance]);
  assert.ok(Math.abs(step.chance - (0.1 + 0.3 / step.length)) < 1e-5);
  assert.equal(start.chance, step.chance);
});

test("a player's own maze is furnished and can be won", () => {
  const maze = join(folder, "own.txt");
  assert.equal(clew(["maze", "gen", "--algo", "prim", "--size", "21x15", "--seed", 2, "-o", maze]).status, 0);
  const [level] = clew(["level", "delve", "--maze", maze, "--json"]).lines;
  assert.ok(level.entities.some(({ kind }) => kind === "static_monster"));
  const [result] = clew(["bot", "delve", "--maze", maze, "--skill", "perfect", "--json"]).lines;
  assert.deepEqual([result.outcome, result.levels], ["won", 1]);
});

test("an agent plays Relics: it picks a hero, and the bot's result names what it met", () => {
  const lines = clew(["agent", "delve", "--mode", "relics", "--seed", 7], { input: '{"choice":2}\n' }).lines;
  assert.deepEqual(lines[0].choices.map(({ option }) => option), ["warden", "reaver", "hexer"]);
  assert.deepEqual(lines.slice(1, 3).map(({ event }) => event), ["offered", "picked"]);
  assert.equal(lines[3].hero, "hexer");
  const { notebook } = clew(["games", "--json"]).lines.find(({ game }) => game === "delve").modes[1];
  const [result] = clew(["bot", "delve", "--mode", "relics", "--skill", "perfect", "--seed", 1, "--json"]).lines;
  assert.equal(result.goal, true);
  assert.ok(result.met.length > 20 && result.met.every((id) => notebook.includes(id)));
});
