// A link to the server that served this page, as src/platform/link.hpp describes one.

export class Socket {
  #socket;
  /** @type {string[]} */
  #unsent = [];
  /** @type {string[]} */
  #received = [];
  /** @type {string | undefined} */
  #cause;

  /** @param {string} url */
  constructor(url) {
    let opened = false;
    this.#socket = new WebSocket(url);
    this.#socket.addEventListener("open", () => {
      opened = true;
      for (const text of this.#unsent.splice(0)) this.#socket.send(text);
    });
    this.#socket.addEventListener("message", ({ data }) => this.#received.push(String(data)));
    this.#socket.addEventListener("close", () => (this.#cause = opened ? "the link was cut" : "no Clew server answers there"));
  }

  get closed() {
    return this.#received.length === 0 ? this.#cause : undefined;
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#unsent.push(text);
    else if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  receive() {
    return this.#received.splice(0);
  }

  close() {
    this.#socket.close();
  }
}
