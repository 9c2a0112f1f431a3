// Gamepads, which a page must ask about in each frame. All of them act as one.
import { dialog } from "./page.js";

/** In the order of the standard mapping. */
const buttons = [
  "pad_a", "pad_b", "pad_x", "pad_y", "pad_left_bumper", "pad_right_bumper", "pad_left_trigger", "pad_right_trigger",
  "pad_back", "pad_start", "pad_left_click", "pad_right_click", "pad_up", "pad_down", "pad_left", "pad_right", "pad_guide",
];
const axes = [["stick_left", "stick_right"], ["stick_up", "stick_down"], ["aim_left", "aim_right"], ["aim_up", "aim_down"]];
/** A stick at rest trembles by less than this. */
const tremble = 0.08;

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The page is not secure, or is in an iframe that allows no gamepads.
    return [];
  }
}

export class Gamepads {
  #inputs;
  /** @type {Map<string, number>} */
  #values = new Map();
  #count = 0;

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
  }

  poll() {
    const pads = connected();
    if (pads.length < this.#count) this.#inputs.add({ type: "padLost" });
    if (pads.length === 0 && this.#count === 0) return;
    this.#count = pads.length;
    /** @param {string} control @param {(pad: Gamepad) => number} read */
    const note = (control, read) => this.#note(control, Math.max(0, ...pads.map(read)));
    buttons.forEach((control, index) => note(control, (pad) => pad.buttons[index]?.value ?? 0));
    axes.forEach(([less, more], index) => {
      note(less, (pad) => -(pad.axes[index] ?? 0));
      note(more, (pad) => pad.axes[index] ?? 0);
    });
  }

  /** @param {string} control @param {number} value */
  #note(control, value) {
    if (value < tremble) value = 0;
    if (value === (this.#values.get(control) ?? 0)) return;
    this.#values.set(control, value);
    if (!dialog.open || value === 0) this.#inputs.move(control, value);
    else if (control === "pad_b") dialog.close();
  }
}
