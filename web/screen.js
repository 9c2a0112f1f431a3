// The canvas's size, the full screen, and keeping the display awake.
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
  canFill = Boolean(document.fullscreenEnabled);
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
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

  /** The browser drops the lock with a hidden tab, which also pauses whatever needed it. @param {boolean} awake */
  keepAwake(awake) {
    if (awake) {
      this.#wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      this.#wakeLock?.then((lock) => lock?.release());
      this.#wakeLock = undefined;
    }
  }

  isFull() {
    return this.#asked ?? Boolean(document.fullscreenElement);
  }

  /** @param {boolean} full */
  async setFull(full) {
    if (full === this.isFull() || !this.canFill) return;
    if (full && navigator.userActivation?.isActive === false) return;
    this.#asked = full;
    await (full ? document.documentElement.requestFullscreen({ navigationUI: "hide" }) : document.exitFullscreen()).catch(() => {});
    this.#asked = undefined;
  }
}
