// Files in and out, and the rest of the "More" dialog: what a browser allows only to real buttons.
import { causeOf, element } from "./page.js";

const dialog = element("more", HTMLDialogElement);
const megabyte = 1 << 20;
/** In milliseconds: long enough for the browser to have asked where to save. */
const downloadLasts = 300_000;

/** @param {string} id @param {() => void} act */
function onClick(id, act) {
  const button = element(id, HTMLButtonElement);
  button.addEventListener("click", () => {
    dialog.close();
    act();
  });
  return button;
}

export class Files {
  #inputs;

  /**
   * @param {import("./inputs.js").Inputs} inputs
   * @param {import("./screen.js").Screen} screen
   * @param {() => void} exportData
   */
  constructor(inputs, screen, exportData) {
    this.#inputs = inputs;
    window.addEventListener("dragover", (event) => event.preventDefault());
    window.addEventListener("drop", (event) => {
      event.preventDefault();
      dialog.close();
      this.#open(event.dataTransfer?.files[0]);
    });
    const picker = element("picker", HTMLInputElement);
    picker.addEventListener("change", () => {
      this.#open(picker.files?.[0]);
      picker.value = "";
    });

    onClick("open", () => picker.click());
    onClick("export", exportData);
    onClick("full", () => screen.setFull(!screen.isFull())).hidden = !screen.canFill;
    // Only an iPhone's or iPad's browser has `standalone`. There the Home Screen is the way to the whole screen.
    element("home-screen", HTMLElement).hidden = screen.canFill || !("standalone" in navigator) || navigator.standalone === true;
    onClick("close", () => {});

    /** @type {Event & {prompt?: () => void} | undefined} */
    let offer;
    const install = onClick("install", () => {
      offer?.prompt?.();
      install.hidden = true;
    });
    window.addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      offer = event;
      install.hidden = false;
    });
  }

  show() {
    if (!dialog.open) dialog.showModal();
  }

  /** @param {string} name @param {import("./clew.js").Bytes} bytes */
  save(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), downloadLasts);
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    const limit = file.name.endsWith(".clewdata") ? 256 : 32;
    let bytes = new Uint8Array();
    let problem = "";
    try {
      if (file.size > limit * megabyte) problem = `larger than the limit of ${limit} MB`;
      else bytes = new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      problem = `cannot read it: ${causeOf(error)}`;
    }
    this.#inputs.add({ type: "file", name: file.name, bytes, problem });
  }
}
