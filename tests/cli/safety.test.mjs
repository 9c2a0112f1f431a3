// No command destroys its input, takes a failed write for done, or loses a run when it is told to stop.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, linkSync, openSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, program, root, scratch } from "./clew.mjs";

const folder = scratch();
const at = (name) => join(folder, name);
const backup = join(root, "tests/released/82abd41/backup.clewdata");

test("a command refuses to write over a file that it reads, by any of its names", () => {
  clew(["maze", "gen", "--algo", "prim", "--size", "11x11", "-o", at("m.txt")]);
  clew(["maze", "convert", at("m.txt"), at("m.tmx")]);
  clew(["bot", "knight", "--max-ticks", 60, "--record", at("r.clew")]);
  symlinkSync(at("m.txt"), at("soft.txt"));
  linkSync(at("m.txt"), at("hard.txt"));
  const files = () => ["m.txt", "m.tmx", "r.clew"].map((name) => readFileSync(at(name)));
  const before = files();
  for (const args of [
    ...["m.txt", "soft.txt", "hard.txt"].map((name) => ["bot", "chests", "--maze", at("m.txt"), "--record", at(name)]),
    ["shot", at("r.clew"), "-o", `${folder}/./r.clew`],
    ["listen", at("r.clew"), "-o", at("r.clew")],
    ["watch", at("r.clew"), "--trace", at("r.clew")],
    ["maze", "convert", at("m.tmx"), at("m.tmx")],
    ["play", "knight", "--record", at("new"), "--trace", at("new")],
  ]) {
    const done = clew(args);
    assert.equal(done.status, 2, args.join(" "));
    assert.match(done.err, /would write over/);
  }
  assert.deepEqual(files(), before);
});

test("a read-only target is refused, and any other keeps its mode", () => {
  const record = () => clew(["bot", "knight", "--max-ticks", 60, "--record", at("kept.clew")]);
  writeFileSync(at("kept.clew"), "mine", { mode: 0o444 });
  assert.match(record().err, /kept\.clew: .*read-only/);
  assert.equal(readFileSync(at("kept.clew"), "utf8"), "mine");
  chmodSync(at("kept.clew"), 0o600);
  assert.equal(record().status, 0);
  assert.equal(statSync(at("kept.clew")).mode & 0o777, 0o600);
});

test("a command stops at the first write that its output refuses", () => {
  // Each would take hours if it went on.
  for (const args of [["level", "guard", "--count", 1e6], ["bot", "guard", "--events", "--runs", 1e6]]) {
    const done = spawnSync(program, args.map(String), { stdio: ["ignore", openSync("/dev/full", "w"), "pipe"], encoding: "utf8" });
    assert.deepEqual([done.status, done.stderr], [1, "clew: cannot write the output\n"]);
  }
});

for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) {
  test(`an agent's run is recorded on ${signal}`, async () => {
    const agent = spawn(program, ["agent", "knight", "--record", at(signal)]);
    let out = "";
    agent.stdout.on("data", (more) => (out += more).includes('"tick":30') && agent.kill(signal));
    agent.stdin.write('{"ticks":30}\n');
    await once(agent, "close");
    assert.equal(JSON.parse(out.trim().split("\n").at(-1)).type, "result");
    assert.equal(clew(["verify", "--json", at(signal)]).lines[0].ticks, 30);
  });
}

test("a blank agent line is answered, and changes nothing", () => {
  const { lines } = clew(["agent", "knight"], { input: "\n  \r\n" });
  assert.deepEqual(lines.map((line) => line.type), ["state", "error", "error", "result"]);
  assert.equal(lines.at(-1).ticks, 0);
});

test("an agent's run that reaches the limit of 12 hours says so", () => {
  const done = clew(["agent", "chests"], { input: '{"ticks":2592000}\n' });
  assert.equal(done.lines.at(-1).outcome, "quit");
  assert.match(done.err, /12 hours/);
});

test("an item file that plays gives a replay that verifies", () => {
  const attempt = (count) => {
    const items = Array.from({ length: count }, (_, index) => `<item name="Ring &quot;é&quot; ${index}" type="amulet"/>`);
    writeFileSync(at("items.xml"), `<items>${items.join("\n")}</items>`);
    return clew(["bot", "delve", "--items", at("items.xml"), "--max-ticks", 60, "--record", at("items.clew")]);
  };
  assert.equal(attempt(300).status, 0);
  assert.equal(clew(["verify", at("items.clew")]).status, 0);
  assert.match(attempt(90_000).err, /items\.xml: it holds too much/);
});

test("scores fails, and does not say that there are none, for a home that it cannot read", () => {
  writeFileSync(at("not-a-folder"), "");
  for (const args of [["scores"], ["data", "export", at("none.clewdata")]]) {
    const done = clew(args, { env: { CLEW_HOME: at("not-a-folder") } });
    assert.deepEqual([done.status, done.out], [1, ""]);
    assert.match(done.err, /not-a-folder/);
  }
});

test("data goes from a browser's export to a home, and from there to another", () => {
  const [first, second] = ["first", "second"].map((name) => ({ env: { CLEW_HOME: at(name) } }));
  const scores = (home) => clew(["scores", "--json"], home).lines.map((line) => [line.game, line.score, line.custom, line.revision]);
  const imported = clew(["data", "import", backup], first);
  assert.match(imported.out, /^new runs, saves and drafts: [1-9]\d*\n$/);
  assert.equal(clew(["data", "export", at("all.clewdata")], first).status, 0);
  assert.equal(clew(["data", "import", at("all.clewdata")], second).out, imported.out);
  assert.ok(scores(first).length > 0);
  assert.deepEqual(scores(second), scores(first));
  assert.match(clew(["data", "import", backup], second).out, /: 0\n$/);
  assert.equal(clew(["data", "import", backup], { env: { CLEW_HOME: at("not-a-folder") } }).status, 1);
});
