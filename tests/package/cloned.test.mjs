// A clone of what is committed is built, installed, packaged and deleted. Only ./test --full runs this.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, scratch } from "../cli/clew.mjs";
import { assertIsFurnished, assertRuns, run, unpack } from "./installed.mjs";

test("installed from a clone or from its packages, Clew runs with the clone deleted", () => {
  const [clone, prefix] = [join(scratch(), "clew"), scratch()];
  run("git", ["clone", "--quiet", pathToFileURL(root).href, clone]);
  run("scripts/package", ["--no-site"], { cwd: clone });
  run("cmake", ["--install", "build/release", "--prefix", prefix], { cwd: clone });
  const prefixes = [prefix, ...unpack(join(clone, "build/packages"))];
  rmSync(clone, { recursive: true });
  for (const each of prefixes) {
    assertRuns(each);
    assertIsFurnished(each);
  }
});
