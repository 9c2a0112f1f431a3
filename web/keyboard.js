// Keys, by their place, and the letters that the player's layout has on them.
import { openDialog } from "./page.js";

/** Those whose name in src/platform/events.hpp does not follow from their code. @type {Record<string, string>} */
const names = {
  Equal: "equals", BracketLeft: "left_bracket", BracketRight: "right_bracket", Backquote: "grave", Period: "dot",
  Delete: "del", PrintScreen: "print", NumpadMultiply: "kp_times", NumpadSubtract: "kp_minus", NumpadAdd: "kp_plus",
  NumpadDecimal: "kp_dot",
};

/** "KeyW" is "w", "ShiftLeft" "left_shift" and "PageUp" "page_up". @param {string} code */
function controlOf(code) {
  if (code in names) return names[code];
  return code
    .replace(/^(Key|Arrow)/, "")
    .replace(/^(Control|Shift|Alt|Meta)(Left|Right)$/, "$2$1")
    .replace(/^Numpad/, "Kp")
    .replace(/(?<lower>[a-z])(?=[A-Z0-9])/g, "$<lower>_")
    .toLowerCase();
}

export class Keyboard {
  /** Letters arrive as text too. */
  typing = false;
  /** Tab and F5 are the browser's, so that the keyboard can leave an embedded Clew. */
  sharing = true;
  #inputs;
  /** @type {Map<string, string>} */
  #letters = new Map();

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    window.addEventListener("keydown", (event) => this.#press(event));
    window.addEventListener("keyup", (event) => {
      // A shortcut counts only in a frame that ends with its modifier down.
      if (/^(Control|Meta)/.test(event.code)) inputs.endFrame();
      inputs.move(controlOf(event.code), 0);
    });
    // Only some browsers tell the layout, and not in an iframe. Elsewhere it is learnt as keys are pressed.
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    keyboard?.getLayoutMap().then((layout) => layout.forEach((letter, code) => this.#learn(code, letter)), () => {});
  }

  /** Empty where it is not known. @param {string} control */
  letterOn(control) {
    return this.#letters.get(control) ?? "";
  }

  /** @param {string} letter */
  placeOf(letter) {
    return [...this.#letters].find(([, known]) => known === letter)?.[0] ?? letter.toLowerCase();
  }

  /** @param {string} code @param {string} letter */
  #learn(code, letter) {
    if (/^\S$/u.test(letter)) this.#letters.set(controlOf(code), letter.toUpperCase());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const browsers = this.sharing ? ["F11", "F12", "F5", "Tab"] : ["F11", "F12"];
    if (openDialog() || event.target instanceof HTMLButtonElement || browsers.includes(event.code)) return;
    const altGraph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const shortcut = (event.ctrlKey || event.metaKey) && !altGraph;
    const letter = event.key.toLowerCase();
    if (!event.shiftKey && !event.altKey && !altGraph) this.#learn(event.code, event.key);
    // This comes back as a paste event, with the text.
    if (shortcut && letter === "v") return;
    if (!shortcut || letter === "z" || letter === "y") event.preventDefault();
    if (this.typing && !shortcut && [...event.key].length === 1) this.#inputs.add({ type: "typed", text: event.key });
    if (event.repeat) return;
    this.#inputs.move(controlOf(event.code), 1);
    // macOS reports no release while Command is down.
    if (event.metaKey && event.key !== "Meta") this.#inputs.move(controlOf(event.code), 0);
  }
}
