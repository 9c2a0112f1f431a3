// Gamepads, which a page must ask about in each frame.
import { openDialog } from "./page.js";

/** In the order of the standard mapping. */
const buttons = [
  "pad_a", "pad_b", "pad_x", "pad_y", "pad_left_bumper", "pad_right_bumper", "pad_left_trigger", "pad_right_trigger",
  "pad_back", "pad_start", "pad_left_click", "pad_right_click", "pad_up", "pad_down", "pad_left", "pad_right", "pad_guide",
];
const axes = [["stick_left", "stick_right"], ["stick_up", "stick_down"], ["aim_left", "aim_right"], ["aim_up", "aim_down"]];
/** A stick at rest trembles by less than this. */
const tremble = 0.08;
/** In milliseconds. Nobody holds a stick at its very end for this long, without a tremor. */
const longestPush = 4000;

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page is not secure, or is in an iframe that allows no gamepads.
    return [];
  }
}

/**
 * Finds the sticks of a pad whose layout the browser does not know. Its first two axes are the left stick. Among the
 * rest are triggers, which rest at -1, though some read 0 until they are first pulled.
 */
class UnknownLayout {
  #aim;
  /** When each axis was last anywhere but at -1. @type {number[]} */
  #movedAt = [];

  /** @param {Gamepad} pad */
  constructor(pad) {
    this.#aim = [...pad.axes.keys()].filter((axis) => axis >= 2 && Math.abs(pad.axes[axis]) < 0.5).slice(0, 2);
  }

  /** As the standard layout has them. @param {Gamepad} pad */
  axesOf(pad) {
    const now = performance.now();
    const aim = this.#aim.map((axis) => {
      if (pad.axes[axis] > -1) this.#movedAt[axis] = now;
      return now - this.#movedAt[axis] < longestPush ? pad.axes[axis] : 0;
    });
    return [pad.axes[0], pad.axes[1], ...aim];
  }
}

/** @typedef {{ model: string, layout: UnknownLayout | undefined, values: Map<string, number> }} Known */

export class Gamepads {
  #inputs;
  /** By each pad's index. @type {Map<number, Known>} */
  #known = new Map();

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
  }

  poll() {
    const pads = connected();
    for (const [index, { model }] of this.#known) {
      if (pads.some((pad) => pad.index === index && pad.id === model)) continue;
      this.#known.delete(index);
      this.#inputs.add({ type: "padLost", pad: index });
    }
    for (const pad of pads) this.#read(pad, this.#known.get(pad.index) ?? this.#meet(pad));
  }

  /** @param {Gamepad} pad @returns {Known} */
  #meet(pad) {
    const layout = pad.mapping === "standard" ? undefined : new UnknownLayout(pad);
    const known = { model: pad.id, layout, values: new Map() };
    this.#known.set(pad.index, known);
    this.#inputs.add({ type: "padFound", pad: pad.index, model: pad.id });
    return known;
  }

  /** @param {Gamepad} pad @param {Known} known */
  #read(pad, { layout, values }) {
    /** @param {string} control @param {number} value */
    const note = (control, value) => {
      if (value < tremble) value = 0;
      if (value === (values.get(control) ?? 0)) return;
      values.set(control, value);
      const dialog = openDialog();
      if (!dialog || value === 0) this.#inputs.move(control, value, pad.index);
      else if (control === "pad_b") dialog.close();
    };
    buttons.forEach((control, index) => note(control, pad.buttons[index]?.value ?? 0));
    const sticks = layout?.axesOf(pad) ?? pad.axes;
    axes.forEach(([less, more], index) => {
      note(less, -(sticks[index] ?? 0));
      note(more, sticks[index] ?? 0);
    });
  }
}
