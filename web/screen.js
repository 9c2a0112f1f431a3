// The canvas's size, and the full screen.
import { canvas } from "./page.js";

/** Finer pixels than these cost more than they show. */
const greatestDensity = 2;
/** In CSS pixels, on the shorter side. */
const widestPhone = 500;

export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export class Screen {
  isPhone = matchMedia("(pointer: coarse)").matches && Math.min(screen.width, screen.height) < widestPhone;
  /** What has been asked for, until the browser answers. @type {boolean | undefined} */
  #asked;

  /** True if the canvas had to change, which wipes it. */
  fit() {
    const density = Math.min(devicePixelRatio, greatestDensity);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * density)));
    if (width === canvas.width && height === canvas.height) return false;
    Object.assign(canvas, { width, height });
    return true;
  }

  isFull() {
    return this.#asked ?? Boolean(document.fullscreenElement);
  }

  /** @param {boolean} full */
  async setFull(full) {
    if (full === this.isFull() || !document.fullscreenEnabled) return;
    if (full && navigator.userActivation?.isActive === false) return;
    this.#asked = full;
    await (full ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen()).catch(() => {});
    this.#asked = undefined;
  }
}
