// Stored data, for src/platform/web/web_storage.cpp. The program reads a copy in memory. Each change is one IndexedDB
// transaction, after which the other tabs are told to read that entry again.
import { Locks } from "./locks.js";
import { causeOf } from "./page.js";

/** @typedef {import("./clew.js").Bytes} Bytes */

const table = "entries";
/** Some browsers never answer where they mean to refuse. In milliseconds. */
const patience = 10_000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("clew", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(table);
    answerTo(request).then(resolve, reject);
    setTimeout(() => reject(new Error("it does not answer")), patience);
  });
}

/** @param {unknown} error */
function problemOf(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? "The browser's storage is full" : `The browser refuses to store data (${causeOf(error)})`;
}

export class Store {
  locks;
  /** Why nothing could be read at the start. @type {string | undefined} */
  refusal;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, Bytes>} */
  #entries = new Map();
  /** A key for each change under way. The copy of these is ahead of the database. @type {string[]} */
  #changing = [];
  /** @type {{ticket: number, problem: string | undefined}[]} */
  #reports = [];
  #news = new BroadcastChannel("clew-entries");

  /** @param {Locks} locks */
  constructor(locks) {
    this.locks = locks;
    this.#news.onmessage = ({ data }) => this.#readAgain(data).catch(() => {});
  }

  static async open() {
    const store = new Store(await Locks.open());
    try {
      const entries = (await store.#connect()).transaction(table).objectStore(table);
      const [keys, values] = await Promise.all([answerTo(entries.getAllKeys()), answerTo(entries.getAll())]);
      keys.forEach((key, index) => store.#remember(String(key), values[index]));
    } catch (error) {
      store.refusal = problemOf(error);
    }
    return store;
  }

  /** @param {string} key */
  read(key) {
    return this.#entries.get(key);
  }

  /** @param {string} folder */
  list(folder) {
    return [...this.#entries.keys()].filter((key) => key.startsWith(`${folder}/`)).sort();
  }

  /** @param {string} key @param {Bytes} bytes @param {number} ticket */
  write(key, bytes, ticket) {
    this.#remember(key, bytes);
    this.#change([key], ticket, (entries) => void entries.put(bytes, key));
  }

  /** @param {string} key @param {import("./clew.js").Change} change @param {number} ticket */
  async update(key, change, ticket) {
    const expected = change.apply(this.read(key));
    if (typeof expected !== "string") this.#remember(key, expected);
    await this.#change([key], ticket, async (entries) => {
      const bytes = change.apply(await answerTo(entries.get(key)));
      if (typeof bytes === "string") return bytes;
      entries.put(bytes, key);
    });
    change.delete();
  }

  /** @param {string} key */
  remove(key) {
    this.#entries.delete(key);
    this.#change([key], 0, (entries) => void entries.delete(key));
  }

  /** @param {string} from @param {string} to */
  move(from, to) {
    const bytes = this.read(from);
    this.#remember(to, bytes);
    this.#entries.delete(from);
    this.#change([from, to], 0, (entries) => {
      entries.put(bytes, to);
      entries.delete(from);
    });
  }

  takeReports() {
    return this.#reports.splice(0);
  }

  async #connect() {
    const database = await openDatabase();
    database.onclose = database.onversionchange = () => {
      database.close();
      this.#database = undefined;
    };
    return (this.#database = database);
  }

  /** @param {string} key @param {unknown} value */
  #remember(key, value) {
    if (value === undefined) this.#entries.delete(key);
    // Anything but bytes reads as an empty entry, which the program sets aside as damaged.
    else this.#entries.set(key, value instanceof Uint8Array ? /** @type {Bytes} */ (value) : new Uint8Array());
  }

  /** @param {string[]} keys */
  async #readAgain(keys) {
    const entries = (this.#database ?? (await this.#connect())).transaction(table).objectStore(table);
    for (const key of keys) {
      const value = await answerTo(entries.get(key));
      if (!this.#changing.includes(key)) this.#remember(key, value);
    }
  }

  /**
   * @param {string[]} keys
   * @param {number} ticket
   * @param {(entries: IDBObjectStore) => void | Promise<string | undefined>} work Gives a problem of its own, if any.
   */
  async #change(keys, ticket, work) {
    this.#changing.push(...keys);
    let problem;
    try {
      const transaction = (this.#database ?? (await this.#connect())).transaction(table, "readwrite");
      const ended = new Promise((resolve) => {
        transaction.oncomplete = () => resolve(undefined);
        transaction.onabort = () => resolve(problemOf(transaction.error));
      });
      const working = work(transaction.objectStore(table));
      problem = working ? await working : undefined;
      // Without this it would wait for the page's next task, which a tab that is closing does not have.
      transaction.commit();
      problem ??= await ended;
      this.#news.postMessage(keys);
    } catch (error) {
      problem = problemOf(error);
    }
    for (const key of keys) this.#changing.splice(this.#changing.indexOf(key), 1);
    // What was not stored must not seem to be.
    if (problem) await this.#readAgain(keys).catch(() => keys.forEach((key) => this.#entries.delete(key)));
    this.#reports.push({ ticket, problem: problem ?? undefined });
  }
}
