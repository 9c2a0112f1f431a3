// What the tab's history remembers, so that a reload goes back to the run in progress and Back pauses it.

/**
 * An entry has a state once a run has been played at its address. `run` is the one that is open, if any. An entry that
 * is a `buffer` was added for Back to take away.
 * @typedef {{run: string, buffer?: boolean}} State
 */

/** @returns {State | null} */
const state = () => history.state;

export class TabHistory {
  #run = "";
  #playing = false;
  /** The address of the buffer, while that is the present entry. */
  #buffered = state()?.buffer ? location.href : undefined;

  /** @param {() => void} pause */
  constructor(pause) {
    window.addEventListener("popstate", () => {
      const leftBuffer = this.#buffered === location.href && state() !== null && !state()?.buffer;
      this.#buffered = state()?.buffer ? location.href : undefined;
      if (!leftBuffer) return;
      history.replaceState({ run: this.#run }, "");
      if (this.#playing) pause();
      else history.back();
      this.#playing = false;
    });
  }

  /** Undefined where nothing has been played at this address, so that its link is still to be followed. */
  get run() {
    return state()?.run;
  }

  /** After each frame. @param {string} run @param {boolean} playing */
  note(run, playing) {
    if (run !== this.#run) history.replaceState({ ...state(), run }, "");
    this.#run = run;
    const begins = playing && run !== "" && !this.#playing;
    this.#playing = playing && run !== "";
    // An embedded Clew shares the history of its page, and leaves it alone.
    if (!begins || this.#buffered || parent !== window) return;
    history.pushState({ run, buffer: true }, "");
    this.#buffered = location.href;
  }
}
