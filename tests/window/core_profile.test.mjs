// Where there is no OpenGL ES 3.0, Clew draws through OpenGL 3.3 core. Mesa is told to offer no more than that.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { clew, games, scratch } from "../cli/clew.mjs";
import { assertAlike } from "./pictures.mjs";
import { Window } from "./window.mjs";

const core = {
  MESA_GLES_VERSION_OVERRIDE: "2.0",
  MESA_GL_VERSION_OVERRIDE: "3.3",
  MESA_EXTENSION_OVERRIDE: "-GL_ARB_ES2_compatibility -GL_ARB_ES3_compatibility",
  // Each wrong call is then reported on standard error.
  MESA_DEBUG: "1",
};

function shot(game, env) {
  const file = join(scratch(), "shot.png");
  const { status, err } = clew(["shot", game, "--seed", 7, "--size", "320x180", "-o", file], { env });
  return { file, status, err };
}

for (const game of games) {
  test(`${game} looks the same through either`, () => {
    const { file, status, err } = shot(game, core);
    assert.deepEqual([status, err], [0, ""]);
    assertAlike(file, shot(game, {}).file);
  });
}

test("the window falls back on it too", async (t) => {
  const window = await Window.open(t, [], { env: core });
  assert.equal(await window.close(), 0);
  assert.equal(window.err, "");
});

test("with neither, the complaint names both", () => {
  const { status, err } = shot(games[0], { ...core, MESA_GL_VERSION_OVERRIDE: "3.1" });
  assert.equal(status, 1);
  assert.match(err, /neither OpenGL ES 3.0 nor OpenGL 3.3/);
});
