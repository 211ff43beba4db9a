// `make dev`: Trunk serves a debug build, and rebuilds it at each edit. Behind it, esbuild serves
// the styles, so that a change to one needs no rebuild, and a real server is the relay.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import esbuild from "esbuild";

const FOLDER = "target/dev";
const LOOPBACK = "127.0.0.1";
// Not `make run`'s port, where a service worker may be serving a release.
const PORT = process.env.KATAKUT_DEV_PORT ?? "8081";

/** @type {import("node:child_process").ChildProcess[]} */
const children = [];
process.on("exit", () => children.forEach((child) => child.kill()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

/**
 * Runs a program for as long as this one runs, and no longer.
 * @param {string} program
 * @param {string[]} args
 * @param {"pipe" | "inherit"} output
 */
function run(program, args, output) {
  const child = spawn(program, args, { stdio: ["ignore", output, "inherit"] });
  children.push(child.on("exit", (code) => process.exit(code ?? 1)));
  return child;
}

/** @returns {Promise<string>} its address */
async function startRelay() {
  const server = "--locked --no-default-features --features server --bin katakut-server".split(" ");
  execFileSync("cargo", ["build", ...server], { stdio: "inherit" });
  // It wants a site, though nothing asks it for one.
  fs.mkdirSync(`${FOLDER}/blank`, { recursive: true });
  fs.writeFileSync(`${FOLDER}/blank/index.html`, "");
  const flags = `--listen ${LOOPBACK}:0 --site ${FOLDER}/blank --data ${FOLDER}/data`.split(" ");
  const relay = run("cargo", ["run", "--quiet", ...server, "--", ...flags], "pipe");
  return new Promise((resolve) =>
    relay.stdout?.on("data", (text) => {
      const address = String(text).match(/http:\/\/(\S+)\//)?.[1];
      if (address) resolve(address);
    }),
  );
}

/** @returns {Promise<string>} its address */
async function startStyles() {
  const styles = await esbuild.context({
    entryPoints: ["style/main.css", "style/app.css", "style/later.css"],
    outdir: "style",
    bundle: true,
    loader: { ".svg": "dataurl" },
    write: false,
  });
  // esbuild's own watcher polls, and can take two seconds to notice.
  fs.watch("style", { recursive: true }, () => styles.rebuild().catch(() => {}));
  const { port } = await styles.serve({ host: LOOPBACK, port: 0 });
  return `${LOOPBACK}:${port}`;
}

const [relay, styles] = [await startRelay(), await startStyles()];
const proxies = [
  `backend = "ws://${relay}/ws"\nws = true`,
  `backend = "http://${relay}/healthz"`,
  `backend = "http://${relay}/relay.txt"`,
  `backend = "http://${styles}/"\nrewrite = "/styles/"`,
];
// Trunk takes more than one proxy only from a file, and its paths from that file's folder.
const config = ".trunk-dev.toml";
fs.writeFileSync(
  config,
  [
    fs.readFileSync("Trunk.toml", "utf8"),
    '[watch]\nwatch = ["src", "web", "index.html"]',
    ...proxies.map((proxy) => `[[proxy]]\n${proxy}\nno_system_proxy = true`),
  ].join("\n\n"),
);
process.on("exit", () => fs.rmSync(config, { force: true }));
const flags = `--config ${config} --release=false --dist ${FOLDER}/site --public-url / --port ${PORT}`;
run("trunk", ["serve", "--locked", "--skip-version-check", ...flags.split(" ")], "inherit");
