// Plays what the program mixes, as short buffers laid end to end a little ahead of the clock.

const framesPerBuffer = 1024;
/** In seconds. The lead grows whenever a slow frame lets the sound run dry, and then shrinks back. */
const shortestLead = 0.06;
const longestLead = 0.3;
const leadShrinksBy = 0.0001;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  #rate = 0;
  #lead = shortestLead;
  /** Where the next buffer starts, in frames of the context's clock. */
  #next = 0;
  /** How far the unheard sound has been mixed, in seconds of the page's clock. */
  #skipped = 0;

  constructor() {
    // Or an iPhone takes it for a page's incidental noise, which its silent switch mutes.
    const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
    if (audioSession) audioSession.type = "playback";
    for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) window.addEventListener(gesture, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#context?.suspend() : this.wake()));
  }

  /** False where the browser has no sound. @param {number} rate */
  open(rate) {
    this.#rate = rate;
    return "AudioContext" in globalThis;
  }

  /** A page may make sound only once the player has touched it. */
  wake() {
    if (!this.#rate || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if ("AudioContext" in globalThis) this.#context ??= new AudioContext({ sampleRate: this.#rate });
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** @param {(frames: number) => Float32Array} mix */
  feed(mix) {
    const context = this.#context;
    if (document.hidden || !this.#rate) return;
    if (context?.state !== "running") return this.#skip(mix);
    const now = context.currentTime;
    if (this.#next < now * this.#rate) {
      if (this.#next > 0) this.#lead = Math.min(1.5 * this.#lead, longestLead);
      this.#next = Math.ceil((now + shortestLead / 2) * this.#rate);
    }
    for (; this.#next < (now + this.#lead) * this.#rate; this.#next += framesPerBuffer) {
      const samples = mix(framesPerBuffer);
      const buffer = context.createBuffer(2, framesPerBuffer, this.#rate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < framesPerBuffer; frame++) channel[frame] = samples[2 * frame + side];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#next / this.#rate);
      this.#lead = Math.max(this.#lead - leadShrinksBy, shortestLead);
    }
  }

  /** Or all that was started in silence would be heard at once. @param {(frames: number) => Float32Array} mix */
  #skip(mix) {
    const now = performance.now() / 1000;
    this.#skipped = Math.max(this.#skipped, now - longestLead);
    for (; this.#skipped < now; this.#skipped += framesPerBuffer / this.#rate) mix(framesPerBuffer);
  }
}
