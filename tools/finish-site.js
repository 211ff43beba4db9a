// Trunk's post-build hook. Turns its staged output into the finished site: one page with its
// styles, loader and early page inline, files named by their final content, a service worker that lists
// them, and compressed copies.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import esbuild from "esbuild";
import { recordGamePage } from "./record-game-page.js";
import { shrinkWasm } from "./shrink-wasm.js";

const OLDEST_BROWSERS = ["chrome96", "safari15.1", "firefox89"];

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script. Use `make build`.");

// `make dev`'s build has no service worker and no compressed copies, and links to its styles.
const IS_DEV = process.env.TRUNK_PROFILE === "debug";

/** @param {string} name */
const staged = (name) => path.join(site, name);

/** @param {string | Buffer} content */
const sha256 = (content) => createHash("sha256").update(content).digest();

/** @param {string | Buffer} content */
const shortHash = (content) => sha256(content).toString("hex").slice(0, 12);

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${sha256(content).toString("base64")}`;

/**
 * A build setting that is an address: with a slash at its end, or empty.
 * @param {string} name
 */
function address(name) {
  const text = process.env[name]?.trim() ?? "";
  if (text && !/^https?:\/\/[^/]/.test(text)) {
    throw new Error(`${name} must be an address, such as https://katakut.example, not ${text}`);
  }
  return text && new URL(text.replace(/\/?$/, "/")).href;
}

/**
 * Stores `content` under a name that changes whenever it does.
 * @param {string} extension
 * @param {string | Buffer} content
 */
function writeHashed(extension, content) {
  const name = `app-${shortHash(content)}.${extension}`;
  fs.writeFileSync(staged(name), content);
  return name;
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {esbuild.BuildOptions} [options]
 */
function bundle(entry, constants, options) {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [entry],
    target: OLDEST_BROWSERS,
    bundle: true,
    minify: true,
    charset: "utf8",
    define,
    // wasm-bindgen lists a module once for each function imported from it.
    logOverride: { "duplicate-object-key": "silent" },
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @param {string} entry */
const styles = (entry) => bundle(entry, {}, { loader: { ".svg": "dataurl" } });

/** Publishes the catalogues that `src/text/build.rs` has checked and compiled. */
function finishLanguages() {
  // The build is fresh, so this only asks Cargo where that script wrote.
  const profile = IS_DEV ? "wasm-dev" : "wasm";
  const flags = `build --target wasm32-unknown-unknown --profile ${profile} --message-format json`;
  const events = execFileSync("cargo", flags.split(" "), {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  })
    .trim()
    .split("\n");
  const own = events
    .map((line) => JSON.parse(line))
    .find((event) => event.out_dir && fs.existsSync(path.join(event.out_dir, "codes.txt")));
  const read = (/** @type {string} */ name) =>
    fs.readFileSync(path.join(own.out_dir, name), "utf8");
  /**
   * @template T
   * @param {(code: string) => T} value
   */
  const byCode = (value) =>
    Object.fromEntries(
      read("codes.txt")
        .split("\n")
        .map((code) => [code, value(code)]),
    );
  return {
    CATALOGUES: byCode((code) => {
      const text = read(`${code}.catalogue`);
      return { file: writeHashed(`${code}.txt`, text), length: text.length };
    }),
    LOADER_WORDS: byCode((code) =>
      Object.fromEntries(
        read(`${code}.loader`)
          .split("\n")
          .map((line) => line.split("\t")),
      ),
    ),
  };
}

const languages = finishLanguages();

// Under `make dev`, esbuild serves each sheet, so that an edit needs no build.
const appStyles = IS_DEV ? '@import "styles/app.css";' : styles("style/app.css");

async function finishApp() {
  if (!IS_DEV) shrinkWasm(staged("katakut_bg.wasm"), staged("katakut.js"));
  const wasm = writeHashed("wasm", fs.readFileSync(staged("katakut_bg.wasm")));
  const constants = {
    IS_DEV,
    APP_WASM: wasm,
    APP_STYLES: appStyles,
    LATER_STYLES: IS_DEV ? "styles/later.css" : writeHashed("css", styles("style/later.css")),
    QR_SCRIPT: writeHashed("js", bundle("web/qr.js", {}, { format: "esm" })),
    ...languages,
  };
  const alias = { "katakut:wasm": staged("katakut.js"), "katakut:page": "./web/page.js" };
  const script = writeHashed("js", bundle("web/app.js", constants, { alias, format: "esm" }));
  const early = IS_DEV
    ? ""
    : await earlyPage(wasm, bundle("web/record.js", constants, { alias, globalName: "recording" }));
  for (const used of ["katakut_bg.wasm", "katakut.js", "snippets"]) {
    fs.rmSync(staged(used), { recursive: true, force: true });
  }
  return { wasm, script, early };
}

/**
 * The script that shows the game page before the wasm is here, as that wasm draws it.
 * @param {string} wasm
 * @param {string} script
 */
async function earlyPage(wasm, script) {
  const catalogues = Object.entries(languages.CATALOGUES).map(([code, { file }]) => [
    code,
    fs.readFileSync(staged(file), "utf8"),
  ]);
  const GAME_PAGE = await recordGamePage({
    script,
    wasm: fs.readFileSync(staged(wasm)),
    catalogues: Object.fromEntries(catalogues),
  });
  return `<script>${bundle("web/early.js", { GAME_PAGE })}</script>`;
}

/**
 * Drops a page's comments and indentation, and fills each of its `<meta name="finish-…">`.
 * @param {string} file
 * @param {Record<string, string>} parts
 */
function fillPage(file, parts) {
  return fs
    .readFileSync(file, "utf8")
    .replace(/<!--.*?-->|\n\s*(?=<)/gs, "")
    .replace(/<meta name="finish-(\w+)" ?\/?>/g, (_, name) => parts[name]);
}

// Inline, or browsers would ask the service worker for it at each change of screen.
const favicon = encodeURIComponent(fs.readFileSync("style/art/favicon.svg", "utf8"));
const icon = `<link rel="icon" href="data:image/svg+xml,${favicon}">`;

const plank = `<div class="plank">${'<span class="square"></span>'.repeat(9)}</div>`;

/** @param {{ wasm: string, script: string, early: string }} app */
function finishPage({ wasm, script, early }) {
  const constants = { IS_DEV, APP_SCRIPT: script, APP_WASM: wasm, ...languages };
  const style = IS_DEV
    ? '<link rel="stylesheet" href="styles/main.css">'
    : `<style>${styles("style/main.css")}</style>`;
  return fillPage(staged("index.html"), {
    script: `<script>${bundle("web/loader.js", constants, { target: "es5" })}</script>`,
    head: icon + style,
    plank,
    early,
    preview: `<meta property="og:image" content="${address("KATAKUT_ADDRESS")}preview.jpg">`,
  });
}

function notFoundPage() {
  const words = Object.entries(languages.LOADER_WORDS).map(
    ([code, { not_found, way_home }]) =>
      `<div lang="${code}"><p>${not_found}</p><a class="button primary" href="/">${way_home}</a></div>`,
  );
  return fillPage("web/not-found.html", {
    head: `${icon}<style>${styles("style/not-found.css")}</style>`,
    plank,
    body: `${words.join("")}<script>${bundle("web/not-found.js", {})}</script>`,
  });
}

/** @param {string} page */
function writeRelease(page) {
  // The system fetches the icons and screenshots itself when it installs the app.
  const needed = fs.readdirSync(staged(".")).filter((name) => !/\.(html|png|jpg)$/.test(name));
  const files = Object.fromEntries(
    needed.map((name) => [name, integrity(fs.readFileSync(staged(name)))]),
  );
  const id = shortHash(page + JSON.stringify(files) + fs.readFileSync("web/worker.js"));
  fs.writeFileSync(
    staged("index.html"),
    page.replace("</title>", `$&<meta name="release" content="${id}">`),
  );
  fs.writeFileSync(staged("worker.js"), bundle("web/worker.js", { RELEASE: { id, files } }));
}

/**
 * Files for hosts rather than for the release, so the service worker leaves them alone.
 * @param {string} page
 */
function writeHostFiles(page) {
  const notFound = notFoundPage();
  fs.writeFileSync(staged("404.html"), notFound);
  /** @param {string} tag */
  const inside = (tag) =>
    [...(page + notFound).matchAll(RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(([, text]) => text);
  // The server reads them in pairs: a script, then a style.
  const sheets = [...inside("style"), appStyles];
  const inline = inside("script").flatMap((script, index) => [script, sheets[index]]);
  fs.writeFileSync(staged("inline-hashes.txt"), `${inline.map(integrity).join("\n")}\n`);
  fs.writeFileSync(staged("relay.txt"), address("KATAKUT_RELAY"));
}

function compress() {
  for (const name of fs.readdirSync(staged(".")).filter((name) => !/\.(png|jpg)$/.test(name))) {
    const content = fs.readFileSync(staged(name));
    fs.writeFileSync(staged(`${name}.br`), zlib.brotliCompressSync(content));
    fs.writeFileSync(staged(`${name}.gz`), zlib.gzipSync(content, { level: 9 }));
  }
}

const page = finishPage(await finishApp());
if (IS_DEV) {
  fs.writeFileSync(staged("index.html"), page);
} else {
  writeRelease(page);
  compress();
  writeHostFiles(page);
}
