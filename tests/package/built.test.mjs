// The packages of this build. tests/package/cloned.test.mjs, which takes minutes, also deletes the checkout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratch } from "../cli/clew.mjs";
import { assertIsFurnished, assertRuns, run, unpack } from "./installed.mjs";

test("a licence that is missing stops the packaging", () => {
  const empty = scratch();
  assert.throws(() => run(join(root, "packaging/licences"), [empty, empty]), /the licence of fmt is missing/);
});

test("the .tar.gz and the .deb run from any folder, with all that a desktop needs", () => {
  const folder = scratch();
  run("cpack", ["--config", join(root, "build/release/CPackConfig.cmake"), "-B", folder]);
  for (const prefix of unpack(folder)) {
    assert.ok(!readFileSync(join(prefix, "bin/clew")).includes(`${root}/assets`), "the program does not name the checkout");
    assertRuns(prefix);
    assertIsFurnished(prefix);
  }
});
