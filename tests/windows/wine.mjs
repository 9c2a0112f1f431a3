// Unpacks the Windows zip, and runs its program under a Wine and on a display of their own.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, scratch } from "../cli/clew.mjs";
import { display, Window } from "../window/window.mjs";

export const windowsPath = (path) => `Z:${path.replaceAll("/", "\\")}`;

export class Wine {
  folder = join(scratch(), "Παιχνίδια μου");
  exe = join(this.folder, "clew.exe");
  prefix = scratch();

  /** It ends with the test `t`. */
  static async start(t) {
    const wine = new Wine();
    const build = join(root, "build/windows");
    execFileSync("unzip", ["-q", join(build, readdirSync(build).find((name) => name.endsWith(".zip"))), "-d", wine.folder]);
    wine.env = {
      LC_ALL: "C.UTF-8",
      DISPLAY: await display(t),
      WAYLAND_DISPLAY: undefined,
      CLEW_HOME: undefined,
      WINEPREFIX: wine.prefix,
      WINEDEBUG: "-all",
      // Wine then fetches nothing, and adds nothing to the user's menus.
      WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
    };
    // Wine's own processes outlive the one that starts them, and must not hold on to its pipes.
    const unheard = { env: { ...process.env, ...wine.env }, stdio: "ignore" };
    execFileSync("wineserver", ["--persistent"], unheard);
    t.after(() => spawnSync("wineserver", ["--kill"], unheard));
    execFileSync("wine", ["wineboot", "--init"], unheard);
    // Each time its last window closes, Wine spends a quarter of a minute starting afresh.
    spawn("wine", ["notepad"], unheard);
    execFileSync("xdotool", ["search", "--sync", "--onlyvisible", "--class", "notepad"], unheard);
    return wine;
  }

  /** As `clew` of tests/cli, for any command. */
  run(command, args, { env = {}, ...options } = {}) {
    const done = spawnSync(command, args.map(String), { encoding: "utf8", env: { ...process.env, ...this.env, ...env }, ...options });
    if (done.error) throw done.error;
    return { status: done.status, out: done.stdout, err: done.stderr };
  }

  clew(args, options) {
    return this.run("wine", [this.exe, ...args], options);
  }

  window(t, args, { home = scratch(), size } = {}) {
    const env = { ...this.env, CLEW_HOME: windowsPath(home) };
    return Window.open(t, args, { home, size, env, screen: env.DISPLAY, command: ["wine", this.exe] });
  }
}
