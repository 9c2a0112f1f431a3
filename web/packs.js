// Fetches the program and its packs. Each is gzipped as a file, so that its size does not depend on the host.
import { causeOf } from "./page.js";

/** @typedef {import("./clew.js").Bytes} Bytes */

/** In milliseconds. */
const retryAfter = 3000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count] Told the size of each piece as it comes.
 * @returns {Promise<Bytes>}
 */
export async function download(name, count) {
  const response = await fetch(new URL(`${name}.pack`, import.meta.url));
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

/** The games' own packs, which come after the first screen. */
export class Packs {
  #mount;
  #complain;
  /** @type {Map<string, Promise<void>>} */
  #started = new Map();
  /** @type {Set<string>} */
  #mounted = new Set();
  #complained = false;

  /** @param {(game: string, pack: Bytes) => void} mount @param {(line: string) => void} complain */
  constructor(mount, complain) {
    this.#mount = mount;
    this.#complain = complain;
  }

  /** Starts on a game's pack at once, and tells whether it has come. @param {string} game */
  want(game) {
    if (!this.#started.has(game)) this.#started.set(game, this.#fetch(game));
    return this.#mounted.has(game);
  }

  /** One at a time, behind those that are wanted. @param {string[]} games */
  async fetchAll(games) {
    for (const game of games) {
      await Promise.all(this.#started.values());
      this.want(game);
    }
    await Promise.all(this.#started.values());
  }

  /** @param {string} game */
  async #fetch(game) {
    for (;;) {
      try {
        this.#mount(game, await download(`game-${game}`));
        this.#mounted.add(game);
        return;
      } catch (error) {
        if (!this.#complained) this.#complain(`A game could not be fetched (${causeOf(error)}). Clew keeps trying; if it stays away, reload the page.`);
        this.#complained = true;
        await new Promise((resolve) => setTimeout(resolve, retryAfter));
      }
    }
  }
}
