// Copying and pasting. A page may read the clipboard only by asking, so the program is handed text as a Ctrl+V.
import { element, openDialog } from "./page.js";

const dialog = element("copying", HTMLDialogElement);
const shown = element("copying-text", HTMLTextAreaElement);

export class Clipboard {
  #inputs;
  #keyboard;
  #complain;
  /** @type {string | undefined} */
  #pasted;

  /**
   * @param {import("./inputs.js").Inputs} inputs
   * @param {import("./keyboard.js").Keyboard} keyboard
   * @param {(line: string) => void} complain
   */
  constructor(inputs, keyboard, complain) {
    this.#inputs = inputs;
    this.#keyboard = keyboard;
    this.#complain = complain;
    window.addEventListener("paste", (event) => openDialog() || this.#hand(event.clipboardData?.getData("text/plain") ?? ""));
    element("copy", HTMLButtonElement).addEventListener("click", () => this.copy(shown.value));
  }

  /** The text that has just been handed over. Without any, it asks the browser. */
  paste() {
    if (this.#pasted === undefined) this.#ask();
    return this.#pasted;
  }

  /** After each frame, so that old text is never pasted for new. */
  tidy() {
    if (!this.#inputs.waiting) this.#pasted = undefined;
  }

  /** Where the browser refuses, the text is shown, with a real button to try again by. @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      dialog.close();
      this.#inputs.add({ type: "copied" });
    } catch {
      shown.value = text;
      if (!dialog.open) dialog.showModal();
      shown.select();
    }
  }

  async #ask() {
    try {
      this.#hand(await navigator.clipboard.readText());
    } catch {
      this.#complain("The browser does not let Clew read the clipboard. Press Ctrl+V instead.");
    }
  }

  /** @param {string} text */
  #hand(text) {
    this.#pasted = text;
    const key = this.#keyboard.placeOf("V");
    this.#inputs.move("right_meta", 1);
    for (const value of [1, 0]) this.#inputs.move(key, value);
    this.#inputs.endFrame();
    this.#inputs.move("right_meta", 0);
  }
}
