// A plain file host, as free hosting offers: no headers of note and no relay.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export class StaticHost {
  /** The folder served. Change it to publish another release. */
  site = "dist";
  /** Files whose download breaks halfway. */
  broken = /^$/;
  /** Files that are asked for and not answered until `resume`. */
  stalled = /^$/;
  #waiting = [];
  requests = [];

  /** Serves under `base` on a free loopback port. */
  async start(base = "/") {
    this.base = base;
    this.server = http.createServer((request, response) => this.#answer(request, response));
    await new Promise((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${this.server.address().port}${base}`;
    return this;
  }

  resume() {
    this.stalled = /^$/;
    for (const waiting of this.#waiting.splice(0)) this.#answer(...waiting);
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(this.base.length).replace(/^\/+/, "") || "index.html";
    const file = path.join(this.site, name);
    this.requests.push(name);
    // The folder itself is served with or without its slash.
    if (!`${pathname}/`.startsWith(this.base) || !fs.existsSync(file)) {
      const page = fs.readFileSync(path.join(this.site, "404.html"));
      return response.writeHead(404, { "content-type": TYPES[".html"] }).end(page);
    }
    if (this.stalled.test(name)) return this.#waiting.push([request, response]);

    const isPacked =
      request.headers["accept-encoding"]?.includes("br") && fs.existsSync(`${file}.br`);
    const body = fs.readFileSync(isPacked ? `${file}.br` : file);
    response.writeHead(200, {
      "content-type": TYPES[path.extname(name)] ?? "text/plain",
      "content-length": body.length,
      "cache-control": "max-age=600",
      ...(isPacked && { "content-encoding": "br" }),
    });
    if (this.broken.test(name))
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else response.end(body);
  }
}
