// The compiled program, as src/web/main.cpp offers it, and what it asks of the page. The build supplies clew.js.

import type { Clipboard } from "./clipboard.js";
import type { Field } from "./field.js";
import type { Files } from "./files.js";
import type { Inputs } from "./inputs.js";
import type { Keyboard } from "./keyboard.js";
import type { Packs } from "./packs.js";
import type { Pointer } from "./pointer.js";
import type { Reader } from "./reader.js";
import type { Screen } from "./screen.js";
import type { Socket } from "./socket.js";
import type { Sound } from "./sound.js";
import type { Store } from "./storage.js";

export type Bytes = Uint8Array<ArrayBuffer>;

/** As the events of src/platform/events.hpp. A control has its name there. */
export type Input =
  | { type: "moved"; control: string; value: number; pad: number }
  | { type: "pointer"; x: number; y: number; byX: number; byY: number }
  | { type: "touch"; finger: number; phase: "down" | "moved" | "up"; x: number; y: number }
  | { type: "scrolled"; by: number }
  | { type: "typed"; text: string }
  | { type: "file"; name: string; bytes: Bytes; problem: string }
  | { type: "focus"; has: boolean }
  | { type: "copied" }
  | { type: "padFound"; pad: number; model: string }
  | { type: "padLost"; pad: number };

/** A text or a control, as in src/ui/transcript.hpp. */
export interface Item {
  role: "heading" | "text" | "button" | "toggle" | "slider" | "field";
  name: string;
  value: string;
  on: boolean;
  available: boolean;
  /** Empty for text. */
  id: string;
  /** It can have the arcade's focus. Any other control is worked by a click in its middle. */
  isHotspot: boolean;
  /** In the canvas's pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Makes an entry's new bytes from its old ones. Whoever is handed one deletes it. */
export interface Change {
  /** A string is the reason why it could not. */
  apply(old: Bytes | undefined): Bytes | string;
  delete(): void;
}

export interface Host {
  address: string;
  /** Whether the page comes from `clew serve`, which has rooms and boards. */
  served: boolean;
  /** What the link asks for, or nothing. */
  askedLanguage: string;
  /** The browser's, the most wanted first. */
  locales: readonly string[];
  /** Puts the page's own words in that language. */
  useLanguage(code: string): void;
  connect(url: string): Socket;
  clipboard: Clipboard;
  field: Field;
  files: Files;
  inputs: Inputs;
  keyboard: Keyboard;
  packs: Packs;
  pointer: Pointer;
  reader: Reader;
  screen: Screen;
  sound: Sound;
  store: Store;
  log(line: string): void;
  trace: ((json: string) => void) | undefined;
}

export interface Program {
  /** True if the next can wait for input. */
  frame(): boolean;
  /** Its name in the trace; empty while the context is lost. */
  screen(): string;
  /** To the hotspot of that `Item.id`. */
  giveFocus(id: string): void;
  /** Interleaved stereo, valid until the program is next called. */
  mix(frames: number): Float32Array;
  forgetArt(game: string): void;
  openLink(link: string): void;
  /** The id of the run that is open, if it could be resumed; otherwise empty. */
  openRun(): string;
  resume(run: string): void;
  complain(line: string): void;
  exportData(): void;
  loseContext(): void;
  restoreContext(): void;
}

export interface Clew {
  Program: new (host: Host) => Program;
  mount(pack: Bytes): void;
  /** Plays a replay again, and gives the line of `clew verify --json`. */
  verify(replay: Bytes): string;
}

export default function load(options: { wasmBinary: Bytes }): Promise<Clew>;

declare global {
  /** If it is there when the page starts, it is given each line that `clew --trace` would write. */
  var clewTrace: ((json: string) => void) | undefined;
}
