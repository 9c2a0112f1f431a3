// Serves the site on loopback, from a sub-folder and with no special headers, and starts Chromium.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { site } from "./built.mjs";

const folder = "/games/clew/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png" };

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

export class FileHost {
  /** The folder that is served. */
  site = site;
  /** Pages of the test's own, by path. */
  pages = {};
  /** The paths for which the host drops the connection. */
  unreachable = () => false;
  served = [];
  #server = createServer((request, response) => this.serve(request, response));

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.port = this.#server.address().port;
    this.origin = `http://127.0.0.1:${this.port}`;
    this.address = this.origin + folder;
    return this;
  }

  close() {
    this.#server.close().closeAllConnections();
  }

  serve(request, response) {
    const path = new URL(request.url, this.origin).pathname;
    if (this.unreachable(path)) return request.socket.destroy();
    if (path in this.pages) return response.setHeader("Content-Type", types[extname(path)] ?? "text/html").end(this.pages[path]);
    const file = join(this.site, path.slice(folder.length) || "index.html");
    if (!path.startsWith(folder) || !existsSync(file)) return response.writeHead(404).end();
    const bytes = readFileSync(file);
    this.served.push({ path: path.slice(folder.length), size: bytes.length });
    response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream").end(bytes);
  }
}
