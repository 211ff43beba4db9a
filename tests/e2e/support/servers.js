// Real servers of the test's own, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { findProgram } from "./chromium.js";

export async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Program {
  /** Runs `command`, and gives the match once it prints something that matches `ready`. */
  run(command, args, ready, options) {
    this.process = spawn(command, args, options);
    let output = "";
    return new Promise((resolve, reject) => {
      const hear = (text) => {
        output += text;
        if (ready.test(output)) resolve(output.match(ready));
      };
      this.process.stdout.on("data", hear);
      this.process.stderr.on("data", hear);
      this.process.on("error", reject).on("exit", () => reject(new Error(output)));
    });
  }

  async kill(signal = "SIGKILL") {
    if (this.process.exitCode === null && !this.process.signalCode && this.process.kill(signal))
      await once(this.process, "exit");
  }
}

export class Relay extends Program {
  address = "127.0.0.1:0";

  constructor(...flags) {
    super();
    this.flags = flags;
  }

  /** Starts it, on the same port as before if it has run. */
  async start() {
    const flags = ["--site", "dist", "--listen", this.address, ...this.flags];
    [this.url, this.address] = await this.run(
      "target/release/katakut-server",
      flags,
      /http:\/\/(\S+)\//,
    );
    return this;
  }
}

export class Valkey extends Program {
  async start(cwd) {
    fs.mkdirSync(cwd, { recursive: true });
    this.port ??= await freePort();
    this.url = `redis://127.0.0.1:${this.port}`;
    const flags = `--bind 127.0.0.1 --port ${this.port} --appendonly yes --appendfsync always`;
    await this.run(
      findProgram("valkey-server", "redis-server"),
      flags.split(" "),
      /Ready to accept/,
      { cwd },
    );
    return this;
  }
}

/** A TCP hop in front of `addresses`: a plain load balancer, or a network that fails. */
export class Hop {
  /** While true, new connections are accepted and never answered. */
  isHanging = false;
  #sockets = new Set();

  /** Each connection goes to the first of `addresses` that accepts it. */
  async start(...addresses) {
    this.server = net.createServer((near) => this.isHanging || this.#connect(near, addresses));
    this.server.on("connection", (near) => this.#sockets.add(near.on("error", () => {})));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}/`;
    return this;
  }

  #connect(near, [address, ...others]) {
    if (!address) return near.destroy();
    const far = net.connect(Number(address.split(":")[1]), "127.0.0.1");
    far.on("error", () => (far.bytesWritten ? near.destroy() : this.#connect(near, others)));
    far.on("connect", () => this.#sockets.add(near.pipe(far)) && far.pipe(near));
  }

  /** Every open connection stops carrying anything, and neither end is told. */
  goSilent() {
    for (const socket of this.#sockets) socket.unpipe();
  }

  stop() {
    this.server.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

/** Marks a test that needs an `optionalProgram`, and so belongs to `make test-slow`. */
export const SLOW = { tag: "@slow" };

/** The path of a program that not every system can get. Without it a test is skipped, but never in CI. */
export function optionalProgram(test, ...names) {
  if (!test.info().tags.includes(SLOW.tag)) throw new Error(`Mark as SLOW a test of ${names[0]}`);
  const program = findProgram(...names);
  if (!program && process.env.CI) throw new Error(`${names[0]} is not installed`);
  test.skip(!program, `${names[0]} is not installed`);
  return program;
}
