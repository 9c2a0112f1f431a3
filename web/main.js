// Starts Clew: fetches the program, gives it the page's devices and storage, and runs its frames.
import load from "./clew.js";
import { Clipboard } from "./clipboard.js";
import { Field } from "./field.js";
import { Files } from "./files.js";
import { Gamepads } from "./gamepads.js";
import { TabHistory } from "./history.js";
import { Inputs } from "./inputs.js";
import { Keyboard } from "./keyboard.js";
import { askForLastingStorage } from "./lasting.js";
import { keepAlso, keepForOffline } from "./offline.js";
import { download, packAddress, Packs } from "./packs.js";
import { canvas, causeOf, raiseCurtain, showMessage, showProgress } from "./page.js";
import { Pointer } from "./pointer.js";
import { Reader } from "./reader.js";
import { hasWebGl2, Screen } from "./screen.js";
import { Socket } from "./socket.js";
import { Sound } from "./sound.js";
import { Store } from "./storage.js";
import { askedLanguage, firstWords, pageWordsOf, say, useLanguage } from "./words.js";

/** In milliseconds. */
const longestRest = 1000;
const feedSoundEvery = 10;

/** scripts/site fills these in, and `clew serve` adds the last. */
const { games = "", firstBytes = "", served } = document.body.dataset;

class Session {
  #host;
  #gamepads;
  #history;
  #program;
  /** Its name in the trace. */
  #screen = "";
  #askedToLast = false;
  #restsUntil = 0;
  #stopped = false;

  /** @param {import("./clew.js").Clew} clew @param {Store} store */
  constructor(clew, store) {
    const inputs = new Inputs();
    const keyboard = new Keyboard(inputs);
    const screen = new Screen();
    /** @param {string} line */
    const complain = (line) => this.#call((program) => program.complain(line));
    const packs = new Packs((name, pack) => {
      clew.mount(pack);
      // Calling the program wakes it, so that it takes up whatever has come.
      this.#call((program) => name.startsWith("game-") && program.forgetArt(name.slice("game-".length)));
      if (!name.startsWith("game-")) keepAlso(packAddress(name));
      if (name.startsWith("language-")) keepAlso(pageWordsOf(name.slice("language-".length)));
    }, complain);
    this.#gamepads = new Gamepads(inputs);
    this.#history = new TabHistory(() => {
      inputs.interrupt();
      inputs.add({ type: "focus", has: true });
    });
    /** @type {import("./clew.js").Host} */
    this.#host = {
      address: location.href.split(/[?#]/)[0],
      served: served !== undefined,
      askedLanguage, locales: navigator.languages, useLanguage,
      connect: (/** @type {string} */ url) => new Socket(url),
      clipboard: new Clipboard(inputs, keyboard, complain),
      field: new Field(inputs),
      files: new Files(inputs, screen, () => this.#call((program) => program.exportData())),
      pointer: new Pointer(inputs),
      reader: new Reader(inputs, (id) => this.#call((program) => program.giveFocus(id))),
      sound: new Sound(),
      inputs, keyboard, packs, screen, store,
      log: (/** @type {string} */ line) => console.info(`clew: ${line}`),
      trace: globalThis.clewTrace,
    };
    screen.fit();
    this.#program = new clew.Program(this.#host);
  }

  /** Ends once every game has come. */
  async run() {
    this.#listen();
    this.#followLink();
    this.#frame();
    if (this.#stopped) return;
    performance.mark("first frame");
    raiseCurtain();
    // An embedded Clew waits to be clicked.
    if (parent === window) canvas.focus();
    setInterval(() => this.#feedSound(), feedSoundEvery);
    requestAnimationFrame(() => this.#animate());
    // The front screen asks for the game that it shows in its second frame.
    await new Promise((resolve) => requestAnimationFrame(resolve));
    await this.#host.packs.fetchAll(games.split(" ").map((game) => `game-${game}`));
  }

  #listen() {
    const { inputs } = this.#host;
    window.addEventListener("blur", () => inputs.interrupt());
    window.addEventListener("focus", () => inputs.add({ type: "focus", has: true }));
    // A hidden page gets no frames and may never come back, so the run is paused and saved in one of our own.
    const leave = () => {
      inputs.interrupt();
      this.#frame();
    };
    window.addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : inputs.add({ type: "focus", has: true })));
    window.addEventListener("hashchange", () => this.#followLink());
    // Safari gives the clipboard, the keyboard and the full screen only to a gesture's own handler, so a menu takes its
    // press at once.
    for (const gesture of ["keydown", "mouseup", "pointerup", "click"]) {
      window.addEventListener(gesture, () => inputs.waiting && !["play", "match"].includes(this.#screen) && this.#frame());
    }

    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      showMessage(say("The browser has taken the graphics away. Your run is saved, and Clew goes on when they are back."));
      this.#call((program) => program.loseContext());
    });
    canvas.addEventListener("webglcontextrestored", () => {
      inputs.interrupt();
      inputs.take();
      this.#call((program) => program.restoreContext());
      if (!this.#stopped) raiseCurtain();
    });
  }

  #followLink() {
    const { run } = this.#history;
    this.#call((program) => (run === undefined ? program.openLink(location.href) : program.resume(run)));
  }

  /** Nothing more is asked of a program that has failed. @param {(program: import("./clew.js").Program) => void} work */
  #call(work) {
    if (this.#stopped) return;
    this.#restsUntil = 0;
    try {
      work(this.#program);
    } catch (error) {
      // Drawing fails as soon as the context is lost, which is before the event that says so.
      if (!canvas.getContext("webgl2")?.isContextLost()) this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#stopped = this.#host.keyboard.sharing = true;
    this.#host.pointer.capture(false);
    console.error(error);
    showMessage(say("Clew has stopped: {cause}. What was stored is safe.", { cause: causeOf(error) }));
  }

  #frame() {
    this.#call((program) => {
      if (program.frame()) this.#restsUntil = performance.now() + longestRest;
      this.#screen = program.screen();
      this.#host.keyboard.sharing = ["front", ""].includes(this.#screen);
      if (this.#screen) this.#history.note(program.openRun(), this.#screen === "play");
    });
    // Some browsers put the question to the player, so it waits until there is something to keep, and play has stopped.
    if (["end", "pause"].includes(this.#screen) && !this.#askedToLast) {
      this.#askedToLast = true;
      askForLastingStorage((line) => this.#call((program) => program.complain(line)));
    }
    this.#host.clipboard.tidy();
  }

  #animate() {
    const { inputs, screen, sound } = this.#host;
    if (this.#stopped) return;
    requestAnimationFrame(() => this.#animate());
    this.#gamepads.poll();
    // A gamepad's press is a gesture too, but has no event.
    if (inputs.waiting && navigator.userActivation?.isActive) sound.wake();
    if (screen.fit() || inputs.waiting || performance.now() >= this.#restsUntil) this.#frame();
    this.#feedSound();
  }

  #feedSound() {
    if (!this.#stopped) this.#host.sound.feed((frames) => this.#program.mix(frames));
  }
}

async function start() {
  if (!hasWebGl2()) {
    await firstWords;
    return showMessage(say("Clew needs WebGL 2, which this browser lacks or has switched off. Turn on its graphics acceleration, or try another browser."));
  }
  let fetched = 0;
  /** @param {number} bytes */
  const count = (bytes) => showProgress((fetched += bytes) / Number(firstBytes));
  const [clew, first, store] = await Promise.all([
    download("program", count).then((wasmBinary) => load({ wasmBinary })),
    Promise.all([download("engine", count), download("menus", count)]),
    Store.open(),
  ]);
  for (const pack of first) clew.mount(pack);
  await new Session(clew, store).run();
  await keepForOffline();
}

start().catch(async (error) => {
  await firstWords;
  showMessage(say("Clew could not start: {cause}", { cause: causeOf(error) }));
});
