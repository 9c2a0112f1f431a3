import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, scratch } from "./clew.mjs";

const folder = scratch();
const maze = (...args) => clew(["maze", ...args]);

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const room = saved("room.txt", "#######\n#S..#.#\n#...###\n#..E#.#\n#######\n");

test("gen prints a perfect maze of the size asked, by any spelling of its algorithm", () => {
  for (const algo of ["backtracker", "Prim", "kruskal", "wilson", "eller", "growing-tree", "recursive division"]) {
    const file = saved("made.txt", maze("gen", "--algo", algo, "--size", "21x10", "--seed", 7).out);
    const { width, height, open, components, loops } = maze("stats", file, "--json").lines[0];
    assert.deepEqual([width, height, open, components, loops], [21, 10, 79, 1, 0], algo);
  }
});

test("a wrong command line is refused before anything is written", () => {
  const out = join(folder, "never.txt");
  for (const wrong of [["--size", "8193x5"], ["--algo", "none"], ["--braid", "2"], ["--heat"]]) {
    const { status, err } = maze("gen", ...wrong, "-o", out);
    assert.equal(status, 2);
    assert.ok(err.includes(wrong[0]), err);
  }
  assert.equal(maze("gen", "-o", join(folder, "never.gif")).status, 2);
  assert.ok(!existsSync(out));
});

test("a maze comes back through every format in turn", () => {
  let last = room;
  for (const ending of ["tmx", "png", "tmj", "maze"]) {
    const next = join(folder, `room.${ending}`);
    assert.equal(maze("convert", last, next).status, 0);
    last = next;
  }
  assert.equal(readFileSync(last, "utf8"), readFileSync(room, "utf8"));
});

test("stats and check count in blocks", () => {
  assert.deepEqual(maze("stats", room, "--json").lines, [
    { width: 7, height: 5, open: 11, components: 3, dead_ends: 0, loops: 4 },
  ]);
  assert.match(clew(["check", room]).out, /^maze of 7x5 blocks: open 11, .* start 1,1, exits 1\n$/);
});

test("solve gives a length, or null where there is no way", () => {
  const length = (...args) => maze("solve", room, "--json", ...args).lines[0].length;
  assert.equal(length(), 4);
  assert.equal(length("--diagonal"), 2 * Math.SQRT2);
  assert.equal(length("--from", "3,1"), 2);
  assert.equal(length("--to", "5,1"), null);
  assert.equal(maze("solve", room).out, "length 4 from 1,1 to 3,3\n");
  assert.equal(maze("solve", room, "--to", "7,0").status, 2);
});

test("solve asks for the ends that a maze does not mark", () => {
  const { status, err } = maze("solve", saved("bare.txt", "###\n#.#\n"));
  assert.equal(status, 2);
  assert.match(err, /--from X,Y and --to X,Y/);
});

test("solve answers a scenario in order, and refuses one for another map", () => {
  const scenario = saved("room.scen", "version 1\n0 room 7 5 1 1 2 2 1.41421\n0 room 7 5 1 1 5 3 0\n");
  const lengths = maze("solve", room, "--scen", scenario, "--json").lines.map((line) => line.length);
  assert.deepEqual(lengths, [Math.SQRT2, null]);
  const { status, err } = maze("solve", room, "--scen", saved("other.scen", "version 1\n0 a 9 9 1 1 2 2 1\n"));
  assert.equal(status, 1);
  assert.match(err, /other\.scen:2: this query is for a map of 9x9/);
});

test("solve draws the way that it found", () => {
  const picture = join(folder, "way.svg");
  maze("solve", room, "--diagonal", "-o", picture);
  assert.match(readFileSync(picture, "utf8"), /points="1.5,1.5 3.5,3.5 "/);
});

test("a bad file names its line, and leaves the output as it was", () => {
  const kept = saved("kept.txt", "mine");
  const { status, err } = maze("convert", saved("bad.txt", "###\n#?#\n###\n"), kept);
  assert.equal(status, 1);
  assert.match(err, /bad\.txt:2: unexpected "\?" in column 2/);
  assert.equal(readFileSync(kept, "utf8"), "mine");
});

test("a resized or blurred picture is read in any format, and one line says how", () => {
  const made = join(folder, "made.png");
  const gen = ["gen", "--algo", "prim", "--size", "15x11"];
  maze(...gen, "-o", made);
  const walls = (text) => text.replace(/[SE]/g, ".");
  for (const [name, ...changes] of [["a.jpg", "-resize", "73%"], ["a.gif", "-resize", "137%"], ["a.png", "-blur", "0x1"]]) {
    const file = join(folder, name);
    execFileSync("convert", [made, "-strip", "-bordercolor", "white", "-border", "21", ...changes, file]);
    const { out, err } = maze("convert", file, "-");
    assert.equal(walls(out), walls(maze(...gen).out), name);
    assert.match(err, /^[^\n]*15x11 blocks of [\d.]+ px; the margin is left out\n$/);
  }
});

test("Tiled draws the walls of our maps", () => {
  for (const ending of ["tmx", "tmj"]) {
    const [map, picture] = [join(folder, `drawn.${ending}`), join(folder, `drawn-${ending}.png`)];
    maze("convert", room, map);
    execFileSync("tmxrasterizer", ["--hide-layer", "marks", map, picture], {
      env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
      stdio: "ignore",
    });
    assert.equal(maze("convert", picture, "-", "--block", 16).out, readFileSync(room, "utf8").replace(/[SE]/g, "."), ending);
  }
});
