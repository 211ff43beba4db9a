// `make dev`: `trunk serve`, with a real server as its relay.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";

const FOLDER = "target/dev";

/**
 * Runs a command for as long as this program runs, and no longer.
 * @param {string} command
 * @param {import("node:child_process").SpawnOptions} options
 */
function run(command, options) {
  const [program, ...args] = command.split(" ");
  const child = spawn(program, args, options).on("exit", (code) => process.exit(code ?? 1));
  process.on("exit", () => child.kill());
  return child;
}
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

// The server wants a site, though nothing asks it for one.
fs.mkdirSync(`${FOLDER}/blank`, { recursive: true });
fs.writeFileSync(`${FOLDER}/blank/index.html`, "");
const server = "cargo run --locked -p katakut-server";
const flags = `--listen 127.0.0.1:0 --site ${FOLDER}/blank --data ${FOLDER}/data`;
const { stdout } = run(`${server} -- ${flags}`, { stdio: ["ignore", "pipe", "inherit"] });
const greeting = await once(/** @type {import("node:stream").Readable} */ (stdout), "data");

const { KATAKUT_DEV_PORT: port } = process.env;
const env = { ...process.env, KATAKUT_RELAY: String(greeting).match(/http:\S+\//)?.[0] };
// Not into `dist`, which `make run` may be serving.
const trunk = `trunk serve --dist ${FOLDER}/site`;
run(port ? `${trunk} --port ${port}` : trunk, { stdio: "inherit", env });
