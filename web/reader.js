// Mirrors the arcade's screen in unseen elements, for a screen reader, and hands what is done to them back.
import { canvas, element, openDialog } from "./page.js";

/** @typedef {import("./clew.js").Item} Item */

const mirror = element("mirror", HTMLElement);
const news = element("news", HTMLElement);
const mostNewsKept = 40;
const ariaRoles = { heading: "heading", text: "paragraph", button: "button", toggle: "switch", slider: "slider", field: "textbox" };

/**
 * A screen reader may say a thing again whenever it is set, so only changes are.
 * @param {HTMLElement} node @param {Record<string, string | false>} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/** @param {HTMLElement} node @param {Item} item */
function dress(node, { role, name, value, on, available, id, x, y, width, height }) {
  const hasValue = role === "slider" || role === "field";
  const text = hasValue ? value : name;
  if (node.textContent !== text) node.textContent = text;
  setAttributes(node, {
    role: ariaRoles[role],
    "aria-level": role === "heading" && "1",
    "aria-label": hasValue && name,
    "aria-checked": role === "toggle" && String(on),
    "aria-valuetext": role === "slider" && value,
    "aria-disabled": !available && "true",
  });
  // A control lies over its picture, for a magnifier to follow.
  if (id === "") return;
  const [left, top, across, down] = [x / canvas.width, y / canvas.height, width / canvas.width, height / canvas.height].map((share) => `${100 * share}%`);
  Object.assign(node.style, { position: "absolute", left, top, width: across, height: down });
}

export class Reader {
  #inputs;
  #giveFocus;
  /** By a control's id, or a text's number. @type {Map<string, HTMLElement>} */
  #nodes = new Map();
  /** @type {WeakMap<EventTarget, Item>} */
  #items = new WeakMap();
  /** The one that has the arcade's focus; the canvas where nothing has. @type {HTMLElement} */
  #current = canvas;

  /** @param {import("./inputs.js").Inputs} inputs @param {(id: string) => void} giveFocus */
  constructor(inputs, giveFocus) {
    this.#inputs = inputs;
    this.#giveFocus = giveFocus;
    canvas.addEventListener("focus", () => this.#current.focus({ preventScroll: true }));
    mirror.addEventListener("focusin", ({ target }) => {
      const item = target && this.#items.get(target);
      if (item?.isHotspot && target !== this.#current) giveFocus(item.id);
    });
    mirror.addEventListener("click", ({ target }) => this.#work(target));
    mirror.addEventListener("keydown", (event) => {
      const item = event.target && this.#items.get(event.target);
      // The arcade would take these keys for whatever has its own focus.
      if (!item || item.isHotspot || item.role === "field" || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) this.#work(event.target);
    });
  }

  /** @param {Item[]} items @param {string} focus The id of one of them, or of none. */
  show(items, focus) {
    const active = document.activeElement;
    const hadFocus = !openDialog() && (active === canvas || mirror.contains(active));
    const old = this.#nodes;
    let texts = 0;
    this.#nodes = new Map();
    // A control that is fading in has no name yet, and would be announced without one.
    for (const item of items.filter(({ name }) => name !== "")) {
      const key = item.id || `text ${texts++}`;
      const node = old.get(key) ?? document.createElement("div");
      dress(node, item);
      this.#nodes.set(key, node);
      this.#items.set(node, item);
    }
    for (const [key, node] of old) if (!this.#nodes.has(key)) node.remove();
    // Moving the element that has the focus would take that away, so the others go round it.
    let next = mirror.firstChild;
    for (const node of this.#nodes.values()) {
      if (node === next || node === active) next = node.nextSibling;
      else mirror.insertBefore(node, next);
    }

    const before = this.#current;
    this.#current = this.#nodes.get(focus) ?? canvas;
    // There is one stop for Tab, so that it can leave the page.
    for (const node of [canvas, ...this.#nodes.values()]) {
      setAttributes(node, { tabindex: this.#items.get(node)?.id !== "" && (node === this.#current ? "0" : "-1") });
    }
    if (hadFocus && (this.#current !== before || !active?.isConnected)) this.#current.focus({ preventScroll: true });
  }

  /** @param {string} text */
  say(text) {
    for (const line of text.split("\n")) news.appendChild(document.createElement("p")).textContent = line;
    while (news.childElementCount > mostNewsKept) news.firstElementChild?.remove();
  }

  /** As a key or the mouse would, so that the arcade has no third way in. @param {EventTarget | null} node */
  #work(node) {
    const item = node && this.#items.get(node);
    if (!item?.id || item.role === "field") return;
    if (item.isHotspot) this.#giveFocus(item.id);
    else this.#inputs.add({ type: "pointer", x: item.x + item.width / 2, y: item.y + item.height / 2, byX: 0, byY: 0 });
    for (const value of [1, 0]) this.#inputs.move(item.isHotspot ? "enter" : "mouse_left", value);
  }
}
