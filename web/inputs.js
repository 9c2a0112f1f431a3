// What the devices have done since the last frame, in order.

/** @typedef {import("./clew.js").Input} Input */

export class Inputs {
  /** A list for each frame to come. @type {Input[][]} */
  #frames = [];

  get waiting() {
    return this.#frames.length > 0;
  }

  /** @param {Input} input */
  add(input) {
    if (!this.waiting) this.#frames.push([]);
    this.#frames[this.#frames.length - 1].push(input);
  }

  /** @param {string} control @param {number} value @param {number} pad A gamepad's index. */
  move(control, value, pad = 0) {
    this.add({ type: "moved", control, value, pad });
  }

  /** What has been added so far gets a frame to itself. */
  endFrame() {
    if (this.#frames.at(-1)?.length) this.#frames.push([]);
  }

  /** Pauses any run, and lets go of every key. */
  interrupt() {
    this.#frames = [this.#frames.flat()];
    this.add({ type: "focus", has: false });
  }

  take() {
    return this.#frames.shift() ?? [];
  }
}
