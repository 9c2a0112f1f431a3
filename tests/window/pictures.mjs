// Compares pictures that were drawn in different ways.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/** On average, each channel of each pixel is within one step in 255. */
export function assertAlike(file, other) {
  const [ours, theirs] = [file, other].map((path) => execFileSync("convert", [path, "-depth", "8", "rgb:-"]));
  assert.equal(ours.length, theirs.length);
  const difference = ours.reduce((sum, byte, index) => sum + Math.abs(byte - theirs[index]), 0) / ours.length;
  assert.ok(difference < 1, `they differ by ${difference}`);
}
