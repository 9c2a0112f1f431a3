// Which saves and drafts other tabs have open. The program cannot wait for an answer, so this keeps one ready.

/** A tab that is closed says nothing, so the others look this often, in milliseconds. */
const lookEvery = 1000;

export class Locks {
  /** Each of this tab's Web Locks is named "clew <tab> <key>". The browser drops them when the tab goes. */
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** With the way to release each. @type {Map<string, () => void>} */
  #mine = new Map();
  /** @type {Set<string>} */
  #theirs = new Set();
  #news = new BroadcastChannel("clew-locks");

  static async open() {
    const locks = new Locks();
    locks.#news.onmessage = () => locks.#look();
    setInterval(() => locks.#look(), lookEvery);
    await locks.#look();
    return locks;
  }

  /** False while it is held, here or elsewhere. @param {string} key */
  take(key) {
    if (this.#mine.has(key) || this.#theirs.has(key)) return false;
    const released = new Promise((resolve) => this.#mine.set(key, () => resolve(undefined)));
    const release = this.#mine.get(key);
    // Most are taken only to look at a save, and are released again before this runs.
    queueMicrotask(() => this.#mine.get(key) === release && this.#hold(key, released));
    return true;
  }

  /** @param {string} key */
  release(key) {
    this.#mine.get(key)?.();
    this.#mine.delete(key);
  }

  /** @param {string} key @param {Promise<unknown>} released */
  async #hold(key, released) {
    const tell = () => this.#news.postMessage(key);
    await navigator.locks?.request(`clew ${this.#tab} ${key}`, () => (tell(), released)).catch(() => {});
    tell();
  }

  /** A page that is not secure, or that is refused storage, has no Web Locks and sees none. */
  async #look() {
    const state = await navigator.locks?.query().catch(() => undefined);
    const names = (state?.held ?? []).map(({ name = "" }) => name.split(" "));
    this.#theirs = new Set(names.filter(([owner, tab]) => owner === "clew" && tab !== this.#tab).map(([, , key]) => key));
  }
}
