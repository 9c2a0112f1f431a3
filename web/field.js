// A real text field, since nothing else brings up a phone's own keyboard.
import { element } from "./page.js";

const dialog = element("asking", HTMLDialogElement);
const input = element("asking-text", HTMLInputElement);

export class Field {
  /** @type {string | undefined} */
  #entered;

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    element("asking-back", HTMLButtonElement).addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "done") this.#entered = input.value;
      else for (const value of [1, 0]) inputs.move("escape", value);
    });
  }

  /** @param {string} heading @param {string} note @param {string} value @param {number} maxLength @param {boolean} digitsOnly */
  show(heading, note, value, maxLength, digitsOnly) {
    element("asking-heading", HTMLElement).textContent = heading;
    element("asking-note", HTMLElement).textContent = note;
    Object.assign(input, { value, maxLength, inputMode: digitsOnly ? "numeric" : "text" });
    this.#entered = undefined;
    dialog.returnValue = "";
    if (!dialog.open) dialog.showModal();
    input.select();
  }

  /** What has been entered, once. */
  take() {
    const entered = this.#entered;
    this.#entered = undefined;
    return entered;
  }
}
