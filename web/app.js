// Starts the wasm, and only then all else, which would compete for the network.
import init from "katakut:wasm";
import { loadFirstCatalogue, loadOtherCatalogues } from "./catalogues.js";
import { followEarlyPage } from "./handover.js";
import { crash, loadQrLibrary } from "./page.js";
import { addAppStyles, loadLaterStyles } from "./styles.js";
import { allowUpdate, watchForUpdates } from "./updates.js";

// A trap in the wasm does not pass through Rust's panic hook, and in a release a panic is a trap.
/** @param {unknown} error */
function crashOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) crash(String(error));
}
addEventListener("error", (event) => crashOnTrap(event.error));
addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));

// The wasm runs as soon as it is given, so it is given once its words and the page are here too.
const wasm = window.katakutWasm.then(
  // Some hosts do not know the type of a `.wasm` file, which streaming insists on.
  async (module) => module ?? WebAssembly.compile(await (await fetch(APP_WASM)).arrayBuffer()),
);
const page = new Promise((resolve) =>
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", resolve) : resolve(null),
);

page.then(addAppStyles);
// A later screen needs its styles at once, and a worker has them at hand.
const isPastGamePage = location.hash.length > "#/".length;
const styles =
  isPastGamePage || navigator.serviceWorker?.controller ? page.then(loadLaterStyles) : null;

const needs = Promise.all([wasm, loadFirstCatalogue(), page, styles]);

Promise.all([wasm, needs, page.then(() => followEarlyPage(needs))])
  .then(([module]) => init({ module_or_path: module }))
  .catch((error) => {
    crashOnTrap(error);
    console.error(error);
    window.katakutFailed("failed");
    allowUpdate(true);
  })
  .then(() => void loadLaterStyles())
  .then(loadOtherCatalogues)
  .then(() => loadQrLibrary().catch(() => {}))
  .then(() => (IS_DEV ? reloadWithStyles() : watchForUpdates()));

/** Under `make dev` there is no worker, and esbuild says when a style has changed. */
function reloadWithStyles() {
  new EventSource("styles/esbuild").addEventListener("change", () => location.reload());
}
