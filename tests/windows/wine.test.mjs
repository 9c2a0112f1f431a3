// The Windows zip under Wine, against the Linux program. Only ./test --full runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { clew, games, root, scratch } from "../cli/clew.mjs";
import { clewLater, serve } from "../cli/server.mjs";
import { assertAlike } from "../window/pictures.mjs";
import { sleep } from "../window/window.mjs";
import { windowsPath, Wine } from "./wine.mjs";

const state = (matches) => (line) => line.type === "state" && matches(line);
const botRun = ["bot", "deep", "--seed", 1, "--max-ticks", 900, "--record"];

async function playing(t, wine, game, options) {
  const window = await wine.window(t, ["play", game, "--seed", 7], options);
  await window.screen("guide");
  await window.press("Return");
  await window.screen("play");
  return window;
}

test("clew.exe", async (suite) => {
  const wine = await Wine.start(suite);

  await suite.test("is one windowed program with an icon and a version, which needs only Windows' own libraries", () => {
    assert.deepEqual(readdirSync(wine.folder).sort(), ["clew.exe", "licences.txt"]);
    assert.match(readFileSync(join(wine.folder, "licences.txt"), "utf8"), /== CLI11 ==[^]*== SDL ==[^]*== MinGW-w64 ==/);
    const headers = execFileSync("x86_64-w64-mingw32-objdump", ["-p", wine.exe], { encoding: "utf8", maxBuffer: 1 << 28 });
    assert.match(headers, /Windows GUI/);
    const own = /^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winhttp|winmm)\.dll$/i;
    assert.deepEqual(headers.match(/(?<=DLL Name: )\S+/g).filter((name) => !own.test(name)), []);
    assert.match(execFileSync("wrestool", ["--list", wine.exe], { encoding: "utf8" }), /group_icon[^]*version/);
  });

  await suite.test("prints in a console", () => {
    clew([...botRun, join(wine.folder, "μίτος.clew")]);
    const line = "wine cmd /c start /wait /b clew.exe verify μίτος.clew νήμα.clew";
    const { out } = wine.run("script", ["--quiet", "--command", line, "/dev/null"], { cwd: wine.folder });
    assert.match(out, /μίτος\.clew: ok[^]*νήμα\.clew: cannot open/);
  });

  await suite.test("gives every golden replay's hashes", () => {
    const cwd = join(root, "tests/replays");
    const names = readdirSync(cwd).filter((name) => name.endsWith(".clew"));
    const { status, out, err } = wine.clew(["verify", "*.clew", "--json"], { cwd });
    assert.deepEqual([status, err], [0, ""]);
    const theirs = clew(["verify", ...names.map((name) => join(cwd, name)), "--json"]).out.replaceAll(`${cwd}/`, "");
    assert.deepEqual(out.split("\n").sort(), theirs.split("\n").sort());
  });

  await suite.test("leaves the bytes in a pipe as they are", () => {
    // In text mode, the first line would end the input.
    const [args, input] = [["agent", "knight", "--seed", 7], '\x1a\n{"buttons":["up"],"ticks":30}\r\n'];
    assert.equal(wine.clew(args, { input }).out, clew(args, { input }).out);
  });

  await suite.test("writes a file whole or not at all, under a name in any script", () => {
    const [folder, native, name] = [scratch(), join(scratch(), "run.clew"), "迷路 νήμα 🧶.clew"];
    const file = join(folder, name);
    writeFileSync(file, "older");
    assert.equal(wine.clew([...botRun, windowsPath(file)]).status, 0);
    clew([...botRun, native]);
    assert.deepEqual(readFileSync(file), readFileSync(native));
    assert.match(wine.clew(["verify", name], { cwd: folder }).out, /^迷路 νήμα 🧶\.clew: ok/);

    const line = ["cmd", "/c", "clew.exe", "agent", "deep", "--record", windowsPath(file), "<", windowsPath(file)];
    assert.match(wine.run("wine", line, { cwd: wine.folder }).err, /over the standard input/);
    chmodSync(file, 0o444);
    assert.match(wine.clew(["data", "export", windowsPath(file)]).err, /read-only/);
    assert.match(wine.clew([...botRun, windowsPath(join(folder, "missing/run.clew"))]).err, /cannot write it/);
    assert.equal(wine.clew([...botRun, "NUL"], { cwd: folder }).status, 0);
    assert.deepEqual(readdirSync(folder), [name]);
    assert.deepEqual(readFileSync(file), readFileSync(native));
  });

  await suite.test("draws what Linux draws, with no window", () => {
    for (const source of ["menu", ...games]) {
      const [ours, theirs] = [join(scratch(), "shot.png"), join(scratch(), "shot.png")];
      const args = ["shot", source, "--size", "480x270", "-o"];
      const seed = source === "menu" ? [] : ["--seed", 7];
      assert.deepEqual(wine.clew([...args, windowsPath(ours), ...seed]), { status: 0, out: "", err: "" });
      clew([...args, theirs, ...seed]);
      assertAlike(ours, theirs);
    }
  });

  await suite.test("submits to a server on Linux, keeps its token in the user's folder, and does not serve", async (t) => {
    const server = await serve();
    t.after(() => server.stop("SIGKILL"));
    const file = join(scratch(), "run.clew");
    clew([...botRun, file]);
    const submit = () => wine.clew(["submit", windowsPath(file), "--server", server.url, "--name", "Αριάδνη"]);
    assert.match(submit().out, /accepted, in place 1/);
    const [row] = (await clewLater(["scores", "deep", "--server", server.url, "--json"])).lines;
    assert.deepEqual([row.name, row.hash], ["Αριάδνη", clew(["verify", file, "--json"]).lines[0].hash]);
    assert.deepEqual(JSON.parse(wine.clew(["scores", "deep", "--server", server.url, "--json"]).out), row);
    const stored = readdirSync(join(wine.prefix, "drive_c/users", userInfo().username, "AppData/Roaming/Clew"));
    assert.ok(stored.some((name) => name.startsWith("settings")));

    await server.stop();
    assert.match(submit().err, /no Clew server answers there/);
    const { status, err } = wine.clew(["serve", "--port", 0]);
    assert.equal(status, 1);
    assert.match(err, /only on Linux/);
  });

  await suite.test("races the Linux program in a room", async (t) => {
    const server = await serve();
    t.after(() => server.stop("SIGKILL"));
    const args = ["bot", "deep", "--server", server.url, "--room", "WNDW", "--max-ticks", 300, "--json"];
    const theirs = clewLater([...args, "--name", "Linux"]);
    const { status, out, err } = wine.clew([...args, "--name", "Windows"], { env: { CLEW_HOME: windowsPath(scratch()) } });
    assert.equal(status, 0, err);
    const { seats } = JSON.parse(out);
    assert.deepEqual(seats, (await theirs).lines[0].seats);
    assert.ok(seats.every((seat) => seat.ticks >= 250));
  });

  for (const game of games) {
    await suite.test(`plays ${game} by keys`, async (t) => {
      const window = await playing(t, wine, game);
      await window.settled();
      // This skips an opening scene.
      if (!(window.state?.tick > 0)) await window.press("Return");
      const place = ({ player }) => `${player.x},${player.y}`;
      const start = place(await window.until(state(() => true)));
      for (const key of Array(5).fill(["Up", "Right", "Down", "Left"]).flat()) {
        if (place(window.state) === start) await window.hold(key, () => sleep(500));
      }
      assert.notEqual(place(window.state), start);
      await window.press("Escape");
      await window.screen("pause");
      assert.equal(window.err, "");
    });
  }

  await suite.test("keeps a save from a second window, and through a kill", async (t) => {
    const home = join(scratch(), "το σπίτι μου");
    const window = await playing(t, wine, "knight", { home });
    const { tick } = await window.until(state((it) => it.tick > 420));
    const locks = join(home, "locks/saves/knight");
    const [lock] = readdirSync(locks);
    assert.notEqual(wine.run("wine", ["cmd", "/c", "type", lock], { cwd: locks }).status, 0);
    window.process.kill("SIGKILL");
    await window.exit;
    const again = await wine.window(t, [], { home });
    await again.press("Return");
    await again.screen("pause");
    await again.press("Return");
    const resumed = await again.until(state(() => true));
    assert.ok(resumed.tick >= tick - 300, `${resumed.tick} of ${tick}`);
  });

  await suite.test("has twice the pixels on a display that is twice as dense", async (t) => {
    wine.run("wine", ["reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", 192, "/f"]);
    const window = await wine.window(t, [], { size: "480x320" });
    assert.match(window.xdotool("getwindowgeometry", window.id), /Geometry: 960x640/);
  });
});
