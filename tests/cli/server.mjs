// Starts a server on loopback, and talks to it over a WebSocket that can also misbehave.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { program, scratch } from "./clew.mjs";

/** `through` is a command that runs the rest of its line. Whoever starts a server stops it. */
export async function serve({ data = scratch(), args = [], through = [] } = {}) {
  const [command, ...rest] = [...through, program, "serve", "--port", "0", "--data", data, ...args];
  const child = spawn(command, rest, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  const lines = createInterface(child.stdout);
  const printed = [];
  lines.on("line", (line) => printed.push(line));
  await Promise.race([once(lines, "line"), exit]);
  const [url] = printed[0].match(/http:\S+/);
  const stop = async (signal = "SIGTERM") => {
    child.kill(signal);
    return (await exit)[0];
  };
  return { url, port: Number(new URL(url).port), data, pid: child.pid, printed, stop };
}

/** Runs `clew ARGS` in a home of its own, while the test goes on. */
export async function clewLater(args, home = scratch()) {
  const child = spawn(program, args.map(String), { env: { ...process.env, CLEW_HOME: home } });
  let [out, err] = ["", ""];
  child.stdout.on("data", (text) => (out += text));
  child.stderr.on("data", (text) => (err += text));
  const [status] = await once(child, "close");
  return { status, err, lines: out.split("\n").filter((line) => line.startsWith("{")).map((line) => JSON.parse(line)) };
}

/** A client's frame, with a mask of zeros. */
export function frame(text, opcode = 1) {
  const payload = Buffer.from(text);
  const head = Buffer.alloc(payload.length < 126 ? 6 : 14);
  head[0] = 0x80 | opcode;
  head[1] = 0x80 | Math.min(payload.length, payload.length < 126 ? 125 : 127);
  if (payload.length >= 126) head.writeBigUInt64BE(BigInt(payload.length), 2);
  return Buffer.concat([head, payload]);
}

export class Socket {
  /** Those that `next` has not given. */
  messages = [];
  onMessage = (message) => this.messages.push(message);
  #unread = Buffer.alloc(0);
  #changed = () => {};

  static async open(port) {
    const self = new Socket();
    self.tcp = connect({ port, host: "127.0.0.1", noDelay: true });
    self.tcp.on("error", () => {}).on("close", () => self.#changed());
    self.tcp.write(["GET /play HTTP/1.1", "Host: 127.0.0.1", "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13",
      `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}`, "", ""].join("\r\n"));
    const [answer] = await once(self.tcp, "data");
    self.tcp.on("data", (bytes) => self.#read(bytes));
    self.#read(answer.subarray(answer.indexOf("\r\n\r\n") + 4));
    return self;
  }

  /** Opens one, and waits for the answer to its hello. */
  static async greet(port, name) {
    const socket = await Socket.open(port);
    socket.greeting = await socket.ask({ type: "hello", version: 1, name, token: `the secret of ${name}`, session: "1" });
    return socket;
  }

  #read(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    for (let unread = this.#unread; unread.length >= 2; unread = this.#unread) {
      const start = { 126: 4, 127: 10 }[unread[1]] ?? 2;
      if (unread.length < start) break;
      const size = start === 2 ? unread[1] : start === 4 ? unread.readUInt16BE(2) : Number(unread.readBigUInt64BE(2));
      if (unread.length < start + size) break;
      const payload = unread.subarray(start, start + size);
      this.#unread = unread.subarray(start + size);
      if (unread[0] === 0x89) this.tcp.write(frame(payload, 10));
      if (unread[0] === 0x88) this.tcp.end();
      if (unread[0] === 0x81) for (const line of payload.toString().split("\n")) this.onMessage(JSON.parse(line));
    }
    this.#changed();
  }

  send(message) {
    this.tcp.write(frame(typeof message === "string" ? message : JSON.stringify(message)));
  }

  /** The next message, or the next of that type. Undefined once the link has closed. */
  async next(type) {
    for (;;) {
      const message = this.messages.shift();
      if (message ? !type || message.type === type : this.tcp.destroyed) return message;
      if (!message) await new Promise((resolve) => (this.#changed = resolve));
    }
  }

  ask(message, type) {
    this.send(message);
    return this.next(type);
  }
}
