// Drives the real window on a display of its own, and reads the trace that it writes.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { program, scratch } from "../cli/clew.mjs";

export { sleep };

const patience = 90_000;

/** Starts Xvfb on a free display, which ends with the test `t`. */
export async function display(t) {
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  t.after(() => server.kill());
  return `:${String(number).trim()}`;
}

export class Window {
  #read = 0;
  err = "";

  /**
   * Runs `clew ARGS` until the test `t` ends. Pass an earlier window's `home` to start again with its stored data.
   * `command` stands for `clew`.
   */
  static async open(t, args = [], { home = scratch(), size = "640x360", env = {}, screen, command = [program] } = {}) {
    const window = new Window();
    window.home = home;
    window.trace = join(scratch(), "trace");
    window.env = { ...process.env, DISPLAY: screen ?? (await display(t)), CLEW_HOME: home, SDL_AUDIODRIVER: "dummy", LANG: "C.UTF-8", LANGUAGE: "", ...env };
    delete window.env.WAYLAND_DISPLAY;
    window.process = spawn(command[0], [...command.slice(1), ...args.map(String), "--size", size, "--trace", window.trace], {
      env: window.env,
      stdio: ["ignore", "inherit", "pipe"],
    });
    window.process.stderr.on("data", (text) => (window.err += text));
    window.exit = once(window.process, "close");
    t.after(() => window.process.kill("SIGKILL"));
    await window.screen("front");
    window.id = window.xdotool("search", "--sync", "--onlyvisible", "--pid", window.process.pid).split("\n")[0];
    window.xdotool("mousemove", "--window", window.id, 2, 2, "windowfocus", "--sync", window.id);
    await sleep(300);
    return window;
  }

  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), { env: this.env, encoding: "utf8" });
  }

  /** Every line so far: `screen`, `event`, `state` (ten a second), `ready`, `settled`, `result`, `notice`, `split`, `sought`, `exported`. */
  get lines() {
    if (!existsSync(this.trace)) return [];
    return readFileSync(this.trace, "utf8").split("\n").slice(0, -1).map((line) => JSON.parse(line));
  }

  get state() {
    return this.lines.findLast((line) => line.type === "state");
  }

  /** Waits for a line after the one that the last wait found. */
  async until(matches, what = String(matches)) {
    for (const start = Date.now(); Date.now() - start < patience; await sleep(15)) {
      const ended = this.process.exitCode !== null || this.process.signalCode !== null;
      const lines = this.lines;
      const found = lines.findIndex((line, index) => index >= this.#read && matches(line));
      if (found >= 0) {
        this.#read = found + 1;
        return lines[found];
      }
      if (ended) break;
    }
    throw new Error(`never saw ${what}; last: ${JSON.stringify(this.lines.slice(-2)).slice(0, 900)}\n${this.err}`);
  }

  screen(name) {
    return this.until((line) => line.type === "screen" && line.screen === name, `the ${name} screen`);
  }

  /** Waits until no press would be taken for one that was meant for the screen before. */
  settled() {
    return this.until((line) => line.type === "settled");
  }

  event(name) {
    return this.until((line) => line.event === name, `the event ${name}`);
  }

  /** Keys have X's names: Return, Escape, Up, space, w. */
  async press(...keys) {
    for (const key of keys) {
      this.xdotool("key", key);
      await sleep(120);
    }
  }

  /** Holds a key until `wait` is done. */
  async hold(key, wait) {
    this.xdotool("keydown", key);
    try {
      return await wait();
    } finally {
      this.xdotool("keyup", key);
    }
  }

  /** At shares of the window's width and height. */
  async click(across, down) {
    const [, width, height] = this.xdotool("getwindowgeometry", this.id).match(/Geometry: (\d+)x(\d+)/);
    this.xdotool("mousemove", "--window", this.id, Math.round(across * width), Math.round(down * height), "click", 1);
    await sleep(120);
  }

  capture(path) {
    execFileSync("import", ["-window", this.id, path], { env: this.env });
  }

  /** As closing the window does. Gives the exit status. */
  async close() {
    this.process.kill("SIGTERM");
    return (await this.exit)[0];
  }
}
