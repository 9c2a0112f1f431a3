// Fetches the program and its packs. Each is gzipped as a file, so that its size does not depend on the host.
import { causeOf } from "./page.js";

/** @typedef {import("./clew.js").Bytes} Bytes */

/** In milliseconds. */
const retryAfter = 3000;

/** @param {string} name */
export function packAddress(name) {
  return new URL(`${name}.pack`, import.meta.url);
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count] Told the size of each piece as it comes.
 * @returns {Promise<Bytes>}
 */
export async function download(name, count) {
  const response = await fetch(packAddress(name));
  if (!response.ok || !response.body) throw new Error(`${name}.pack: the host answered ${response.status}`);
  const pieces = [];
  for (const reader = response.body.getReader(); ; ) {
    const { value } = await reader.read();
    if (!value) break;
    pieces.push(value);
    count?.(value.length);
  }
  const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** The packs that the first screen does not wait for: `game-ID`, `language-CODE`, and `han`, the type for Chinese names. */
export class Packs {
  #mount;
  #complain;
  /** @type {Map<string, Promise<void>>} */
  #started = new Map();
  /** @type {Set<string>} */
  #mounted = new Set();
  #complained = false;

  /** @param {(name: string, pack: Bytes) => void} mount @param {(line: string) => void} complain */
  constructor(mount, complain) {
    this.#mount = mount;
    this.#complain = complain;
  }

  /** Starts on a pack at once, and tells whether it has come. @param {string} name */
  want(name) {
    if (!this.#started.has(name)) this.#started.set(name, this.#fetch(name));
    return this.#mounted.has(name);
  }

  /** One at a time, behind those that are wanted. @param {string[]} names */
  async fetchAll(names) {
    for (const name of names) {
      await Promise.all(this.#started.values());
      this.want(name);
    }
    await Promise.all(this.#started.values());
  }

  /** @param {string} name */
  async #fetch(name) {
    for (;;) {
      try {
        this.#mount(name, await download(name));
        this.#mounted.add(name);
        return;
      } catch (error) {
        const what = name.startsWith("game-") ? "A game" : "A language";
        if (!this.#complained) this.#complain(`${what} could not be fetched (${causeOf(error)}). Clew keeps trying; if it stays away, reload the page.`);
        this.#complained = true;
        await new Promise((resolve) => setTimeout(resolve, retryAfter));
      }
    }
  }
}
