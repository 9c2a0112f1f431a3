import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "../cli/clew.mjs";
import { Window, sleep } from "./window.mjs";

const block = (x, y) => [0.097 + x * 0.0209, 0.086 + y * 0.0371];
const [floorBrush, filesPage, firstButton] = [[0.76, 0.17], [0.94, 0.35], [0.82, 0.435]];

test("the mouse clears two blocks, Ctrl+Z puts one back, and that maze is played, come back to and saved", async (t) => {
  const file = join(scratch(), "drawn.txt");
  assert.equal(clew(["maze", "gen", "--algo", "prim", "--size", "21x21", "--seed", 1, "-o", file]).status, 0);
  const window = await Window.open(t, ["edit", file], { size: "1280x720" });
  await window.screen("workshop");
  // A frame takes one click, and a frame of this size is slow on a busy machine.
  const click = async (...places) => {
    for (const place of places) await sleep(800).then(() => window.click(...place));
  };
  await click(floorBrush, block(4, 6), block(10, 10));
  await sleep(800);
  await window.press("ctrl+z");
  await click(firstButton);
  await window.screen("guide");
  await window.settled();
  await window.press("Escape");
  await window.screen("workshop");
  await click(filesPage, firstButton);
  const saved = await window.until((line) => line.type === "exported");

  const rows = readFileSync(file, "utf8").split("\n");
  rows[6] = `${rows[6].slice(0, 4)}.${rows[6].slice(5)}`;
  assert.equal(readFileSync(saved.file, "utf8"), rows.join("\n"));
});
