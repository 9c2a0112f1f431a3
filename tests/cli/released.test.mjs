import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clew, root, scratch } from "./clew.mjs";

const released = join(root, "tests/released/82abd41");

test("scores prints for a release's home every field that the release printed", () => {
  const home = scratch();
  cpSync(join(released, "home"), home, { recursive: true });
  const { lines, err } = clew(["scores", "--json"], { env: { CLEW_HOME: home } });
  const then = readFileSync(join(released, "scores.jsonl"), "utf8").trim().split("\n");
  assert.equal(err, "");
  assert.equal(lines.length, then.length);
  then.forEach((line, index) => assert.deepEqual({ ...lines[index], ...JSON.parse(line) }, lines[index]));
  assert.ok(!existsSync(join(home, "damaged")));
});
