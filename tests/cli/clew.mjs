// Runs the built program as a user would.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = resolve(fileURLToPath(import.meta.url), "../../..");
export const program = process.env.CLEW ?? join(root, "build/release/clew");
export const games = readFileSync(join(root, "src/games/games.txt"), "utf8").match(/^[a-z]+/gm);

const allScratch = mkdtempSync(join(tmpdir(), "clew-test-"));
process.on("exit", () => rmSync(allScratch, { recursive: true, force: true }));

/** A new folder that is removed when the tests end. */
export function scratch() {
  return mkdtempSync(join(allScratch, "scratch-"));
}

const home = scratch();

/** Gives `status`, `out`, `err`, and `lines`: the output parsed as JSON lines. */
export function clew(args, { input = "", env = {} } = {}) {
  const done = spawnSync(program, args.map(String), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, CLEW_HOME: home, ...env },
  });
  if (done.error) throw done.error;
  return {
    status: done.status,
    out: done.stdout,
    err: done.stderr,
    get lines() {
      return done.stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
    },
  };
}
