// The commands that all games share, and what they say to bad input.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, games, root, scratch } from "./clew.mjs";

const folder = scratch();
const [game] = games;

function refused(args, status, pattern, options) {
  const done = clew(args, options);
  assert.equal(done.status, status, done.err);
  assert.match(done.err, pattern);
  assert.equal(done.err.trim().split("\n").length, 1, done.err);
}

test("every command has help with an example", () => {
  for (const command of "play watch edit scores data games level bot agent verify shot listen check bench maze".split(" ")) {
    const done = clew([command, "--help"]);
    assert.equal(done.status, 0);
    assert.match(done.out, new RegExp(`Example:\\s+(echo .* \\| )?clew ${command}`));
  }
});

test("a wrong command line gets one line and status 2", () => {
  refused(["play", "pong"], 2, /no game "pong".*the games are/);
  refused(["bot", game, "--fast"], 2, /--fast/);
  refused(["--size", "640x360", "play", game], 2, /--size must come after `play`/);
  refused(["dance"], 2, /dance/);
  refused(["play", game, "--daily", "--seed", 1], 2, /--daily/);
  for (const seed of ["-1", "18446744073709551616", "1.5", "seven", ""]) refused(["level", game, "--seed", seed], 2, /--seed/);
});

test("with no display, one line names what works", () => {
  refused([], 1, /no display.*run web.*clew bot.*clew shot/, { env: { DISPLAY: undefined, WAYLAND_DISPLAY: undefined } });
});

test("a cut, altered or missing replay gets one line that names it", () => {
  const path = join(folder, "run.clew");
  assert.equal(clew(["bot", game, "--max-ticks", 900, "--record", path]).status, 0);
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, -20));
  for (const command of ["verify", "watch"]) refused([command, path], 1, /run\.clew: .*cut short/);
  whole[whole.length - 5] ^= 1;
  writeFileSync(path, whole);
  refused(["verify", path], 1, /run\.clew: .*altered/);
  refused(["verify", join(folder, "none.clew")], 1, /none\.clew/);
});

test("every golden replay verifies, and each game has one", () => {
  const paths = readdirSync(join(root, "tests/replays")).map((name) => join(root, "tests/replays", name));
  const done = clew(["verify", "--json", ...paths]);
  assert.equal(done.status, 0, done.err);
  assert.deepEqual([...new Set(done.lines.map((line) => line.game))].sort(), [...games].sort());
});

test("games lists what can be played, and all of that can be asked for", () => {
  const listed = clew(["games", "--json"]).lines;
  assert.deepEqual(listed.map((line) => line.game), games);
  const path = join(folder, "twisted.clew");
  for (const { game: id, revision, modes, twists, skills } of listed) {
    assert.ok(twists.length >= 3 && skills.includes("expert") && modes[0].seats === 1);
    const played = (...more) => {
      assert.equal(clew(["bot", id, ...more, "--max-ticks", 90, "--record", path]).status, 0);
      const [line] = clew(["verify", "--json", path]).lines;
      return [line.revision, line.mode, line.standard, line.twists];
    };
    assert.deepEqual(played("--twist", twists[1], "--twist", twists[0].toUpperCase()), [revision, modes[0].id, true, twists.slice(0, 2)]);
    assert.deepEqual(played("--revision", 1), [1, modes[0].id, true, []]);
  }
  refused(["bot", game, "--twist", "wings"], 2, /no twist "wings"; the twists are/);
  refused(["bot", game, "--knot", 1], 2, /no knot 1/);
  refused(["bot", game, "--revision", 99], 2, /--revision/);
  refused(["play", game, "--daily", "--twist", listed[0].twists[0]], 2, /--daily/);
});

test("an agent's stick moves the player by as much as it is pushed", () => {
  const swum = (line) => {
    const states = clew(["agent", "deep"], { input: JSON.stringify({ ...line, ticks: 4 }) }).lines.filter((it) => it.type === "state");
    return states.at(-1).player.x - states[0].player.x;
  };
  assert.equal(swum({ stick_x: 1 }), swum({ buttons: ["right"] }));
  assert.ok(swum({ stick_x: 0.5 }) > 0 && swum({ stick_x: 0.5 }) < swum({ stick_x: 1 }));
  assert.match(clew(["agent", "deep"], { input: '{"stick_y":2}' }).lines[1].message, /stick_y: expected a number from -1 to 1/);
});

test("with nothing stored there are no scores, and a bot's runs are not stored", () => {
  clew(["bot", game, "--max-ticks", 100]);
  assert.equal(clew(["scores", "--json"]).out, "");
  assert.match(clew(["scores", game]).out, /No runs/);
});

for (const id of games) {
  test(`${id}: a broken agent line changes nothing, and the largest seed survives a replay`, () => {
    const seed = "18446744073709551615";
    const path = join(folder, `${id}.clew`);
    const good = '{"buttons":["up"],"ticks":30}\n';
    const plain = clew(["agent", id, "--seed", seed], { input: good }).lines;
    const bad = 'up\n{"buttons":["jump"]}\n{"ticks":-1}\n';
    const upset = clew(["agent", id, "--seed", seed, "--record", path], { input: bad + good }).lines;
    assert.equal(upset.filter((line) => line.type === "error").length, 3);
    assert.deepEqual(upset.filter((line) => line.type !== "error"), plain);
    const [verified] = clew(["verify", path, "--json"]).lines;
    assert.deepEqual([verified.seed, verified.hash], [seed, plain.at(-1).hash]);
  });

  test(`${id}: shot draws a picture of the size asked for, and listen records sound`, () => {
    const picture = join(folder, `${id}.png`);
    assert.equal(clew(["shot", id, "--tick", 300, "--size", "320x200", "-o", picture]).status, 0);
    assert.deepEqual([16, 20].map((at) => readFileSync(picture).readUInt32BE(at)), [320, 200]);
    assert.ok(statSync(picture).size > 10_000, "a blank picture packs smaller");
    assert.equal(clew(["shot", id, "--tick", 0, "--size", "320x200", "-o", picture]).status, 0);
    assert.ok(statSync(picture).size > 10_000, "the first tick is not blank either");
    const sound = join(folder, `${id}.wav`);
    assert.equal(clew(["listen", id, "--seconds", 3, "-o", sound]).status, 0);
    const bytes = readFileSync(sound);
    const samples = new Int16Array(bytes.buffer.slice(bytes.byteOffset + 44, bytes.byteOffset + bytes.length));
    assert.equal(samples.length, 3 * 2 * 48000);
    assert.ok(samples.some((sample) => Math.abs(sample) > 300));
  });
}

test("shot stacks the frames of a clip", () => {
  const picture = join(folder, "clip.png");
  assert.equal(clew(["shot", game, "--frames", 3, "--size", "160x90", "-o", picture]).status, 0);
  assert.deepEqual([16, 20].map((at) => readFileSync(picture).readUInt32BE(at)), [160, 270]);
});

test("bench prints its figures", () => {
  const [line] = clew(["bench", game, "--size", "160x90", "--json"]).lines;
  assert.equal(line.game, game);
  for (const field of ["ticks_per_second", "frame_ms_p50", "frame_ms_p99", "render_scale"]) assert.ok(line[field] > 0, field);
});
