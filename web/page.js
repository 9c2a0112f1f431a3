// The page's own elements: finding them, and the curtain that hangs before the arcade while it cannot be played.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const canvas = element("screen", HTMLCanvasElement);

/** While one is open, the keys and the gamepad are not the arcade's. */
export function openDialog() {
  return [...document.querySelectorAll("dialog")].find((dialog) => dialog.open);
}

for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => openDialog() || canvas.focus());

const curtain = element("curtain", HTMLElement);
const bar = element("bar", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);
reload.addEventListener("click", () => location.reload());

/** @param {number} share */
export function showProgress(share) {
  bar.value = share;
}

/** Says why there is no play. @param {string} text */
export function showMessage(text) {
  element("message", HTMLElement).textContent = text;
  bar.hidden = true;
  reload.hidden = curtain.hidden = false;
}

export function raiseCurtain() {
  curtain.hidden = true;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}
