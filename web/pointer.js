// The mouse and fingers, and the pointer lock that looking round needs.
import { canvas, element } from "./page.js";

const buttons = ["mouse_left", "mouse_middle", "mouse_right"];
/** By WheelEvent.deltaMode: pixels, lines, pages. */
const deltasPerNotch = [100, 3, 1];
/** After Esc, browsers refuse the lock for a moment, in milliseconds. */
const coolingOff = 2000;

export class Pointer {
  #inputs;
  #wanted = false;
  /** A click has asked for the lock. */
  #clicked = false;
  /** It is not to be had, as in an iframe that does not allow it. The free pointer then turns the view. */
  #refused = !("requestPointerLock" in canvas);
  #unlockedAt = -coolingOff;
  #touching = matchMedia("(pointer: coarse)").matches;
  #hint = element("hint", HTMLElement);

  /** @param {import("./inputs.js").Inputs} inputs */
  constructor(inputs) {
    this.#inputs = inputs;
    // So that the first screen speaks of taps and not of keys.
    if (this.#touching) inputs.add({ type: "touch", finger: -1, phase: "up", x: 0, y: 0 });

    canvas.addEventListener("pointerdown", (event) => this.#touch(event, "down"));
    canvas.addEventListener("pointermove", (event) => this.#touch(event, "moved"));
    canvas.addEventListener("pointerup", (event) => this.#touch(event, "up"));
    canvas.addEventListener("pointercancel", (event) => this.#touch(event, "up"));
    // Or the browser follows each tap with a click of the mouse.
    canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

    window.addEventListener("mousemove", (event) => this.#point(event));
    canvas.addEventListener("mousedown", (event) => this.#press(event));
    window.addEventListener("mouseup", ({ button }) => button in buttons && inputs.move(buttons[button], 0));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });

    document.addEventListener("pointerlockchange", () => this.#lockChanged());
    document.addEventListener("pointerlockerror", () => {
      this.#refused ||= this.#clicked && performance.now() - this.#unlockedAt > coolingOff;
    });
  }

  /** @param {boolean} wanted */
  capture(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#hint.hidden = true;
    this.#clicked = false;
    if (wanted && !this.#touching && navigator.userActivation?.isActive !== false) this.#lock();
    if (!wanted && this.#locked) document.exitPointerLock();
  }

  get #locked() {
    return document.pointerLockElement === canvas;
  }

  get #awaitsLock() {
    return this.#wanted && !this.#locked && !this.#refused;
  }

  #lock() {
    // A refusal comes as an event too.
    if (!this.#refused) canvas.requestPointerLock()?.catch(() => {});
  }

  #lockChanged() {
    this.#hint.hidden = true;
    if (this.#locked && !this.#wanted) document.exitPointerLock();
    if (this.#locked) return;
    this.#unlockedAt = performance.now();
    if (!this.#wanted) return;
    this.#inputs.interrupt();
    this.#inputs.add({ type: "focus", has: document.hasFocus() });
  }

  /** In the canvas's pixels. @param {MouseEvent} event */
  #place(event) {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) * canvas.width) / box.width,
      y: ((event.clientY - box.top) * canvas.height) / box.height,
    };
  }

  /** @param {PointerEvent} event @param {"down" | "moved" | "up"} phase */
  #touch(event, phase) {
    if (phase === "down") this.#touching = event.pointerType !== "mouse";
    if (event.pointerType === "mouse" || (phase === "moved" && event.buttons === 0)) return;
    if (phase === "down") {
      event.preventDefault();
      canvas.focus();
    }
    this.#inputs.add({ type: "touch", finger: event.pointerId, phase, ...this.#place(event) });
  }

  /** @param {MouseEvent} event */
  #point(event) {
    const idle = this.#awaitsLock;
    this.#hint.hidden = !idle;
    const [byX, byY] = idle ? [0, 0] : [event.movementX, event.movementY];
    this.#inputs.add({ type: "pointer", ...this.#place(event), byX, byY });
  }

  /** @param {MouseEvent} event */
  #press(event) {
    // The click that captures the mouse does nothing else.
    if (this.#awaitsLock) {
      this.#clicked = true;
      return this.#lock();
    }
    this.#inputs.add({ type: "pointer", ...this.#place(event), byX: 0, byY: 0 });
    if (event.button in buttons) this.#inputs.move(buttons[event.button], 1);
  }

  /** @param {WheelEvent} event */
  #scroll(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#inputs.add({ type: "scrolled", by: -event.deltaY / deltasPerNotch[event.deltaMode] });
  }
}
