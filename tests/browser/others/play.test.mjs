// Each game in Firefox and in WebKit, under Xvfb, by real keys. Only ./test --full runs this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { clew, games, scratch } from "../../cli/clew.mjs";
import { display, sleep, Window } from "../../window/window.mjs";
import { site } from "../built.mjs";
import { FileHost } from "../host.mjs";
import { engines } from "./engines.mjs";

/** Its page writes the trace to a file, as the desktop program does. */
class TracingHost extends FileHost {
  trace = join(scratch(), "trace");

  async listen() {
    await super.listen();
    this.pages["/reporter.js"] = readFileSync(new URL("reporter.js", import.meta.url));
    const page = readFileSync(join(site, "index.html"), "utf8");
    this.pages[new URL(this.address).pathname] = page.replace("</head>", '<script src="/reporter.js"></script></head>');
    return this;
  }

  async serve(request, response) {
    if (request.url !== "/trace") return super.serve(request, response);
    // A request is cut short when the browser is ended.
    const line = await text(request).catch(() => "");
    if (line) appendFileSync(this.trace, `${line}\n`);
    response.end();
  }
}

async function open(t, engine, link) {
  const host = await new TracingHost().listen();
  const home = scratch();
  const { command, env } = engine(home, host, host.address + link);
  const window = new Window();
  t.after(async () => {
    if (window.process.exitCode === null) process.kill(-window.process.pid, "SIGKILL");
    await window.exit;
    host.close();
  });
  window.trace = host.trace;
  window.env = { PATH: process.env.PATH, HOME: home, DISPLAY: await display(t), LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:", ...env };
  window.process = spawn(command[0], command.slice(1), { env: window.env, stdio: ["ignore", "ignore", "pipe"], detached: true });
  window.process.stderr.on("data", (more) => (window.err += more));
  window.exit = once(window.process, "exit");
  await window.screen("guide");
  window.id = window.xdotool("search", "--sync", "--onlyvisible", "--pid", window.process.pid).trim().split("\n").at(-1);
  window.xdotool("mousemove", "--window", window.id, 4, 200, "windowfocus", "--sync", window.id);
  return window;
}

const focusOn = (window, name) => window.until((line) => line.type === "focus" && line.name === name, `the focus on ${name}`);

/** Tries each way in turn until the player has moved. */
async function walk(window) {
  // An opening scene keeps the game from starting.
  for (let tries = 0; tries < 40 && !window.state; tries++) await sleep(1000).then(() => window.state ?? window.press("Return"));
  const { player } = window.state;
  for (let tries = 0; tries < 24; tries++) {
    await window.hold(["Up", "Right", "Down", "Left"][tries % 4], () => sleep(600));
    if (window.state.player.x !== player.x || window.state.player.y !== player.y) return;
  }
  assert.fail("the player never moved");
}

/** In the middle of the page, clear of the browser's own bars. */
function coloursShown(window) {
  const picture = execFileSync("import", ["-window", window.id, "-gravity", "center", "-crop", "50%x40%+0+0", "png:-"], { env: window.env });
  return Number(execFileSync("identify", ["-format", "%k", "-"], { input: picture }));
}

for (const [name, engine] of Object.entries(engines)) {
  for (const game of games) {
    test(`${game} is played by keys in ${name}, and the run that it stores passes clew verify`, async (t) => {
      const window = await open(t, engine, `?game=${game}&seed=7`);
      await focusOn(window, "Start");
      await window.press("Return");
      await window.screen("play");
      await walk(window);
      assert.ok(coloursShown(window) > 200, "there is a picture");
      await window.press("Escape");
      await focusOn(window, "Resume");
      await window.press(...Array(5).fill("Down"), "Return");
      await window.screen("warning");
      await window.press("Down", "Return");
      const result = await window.until((line) => line.type === "result");
      const { bytes } = await window.until((line) => line.type === "stored");
      const file = join(scratch(), "run.clew");
      writeFileSync(file, Buffer.from(bytes));
      const [verdict] = clew(["verify", file, "--json"]).lines;
      assert.deepEqual(verdict, { ...verdict, ...result, game, standard: true });
      assert.deepEqual(window.lines.filter((line) => line.type === "error"), []);
    });
  }
}
