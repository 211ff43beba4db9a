// Starts the wasm, and only then all else, which would compete for the network.
import init from "katakut:wasm";
import { loadFirstCatalogue, loadOtherCatalogues } from "./catalogues.js";
import { takeOver } from "./handover.js";
import { followTappedNotices } from "./notices.js";
import { crash, loadQrLibrary } from "./page.js";
import { allowUpdate, watchForUpdates } from "./updates.js";

// A trap in the wasm, unlike a panic, does not pass through Rust's hook.
/** @param {unknown} error */
function crashOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) crash(String(error));
}
addEventListener("error", (event) => crashOnTrap(event.error));
addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));

async function start() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const wasm = window.katakutWasm.then(
    // Some hosts do not know the type of a `.wasm` file, which streaming insists on.
    async (module) => module ?? WebAssembly.compile(await (await fetch(APP_WASM)).arrayBuffer()),
  );
  const downloads = Promise.all([wasm, loadFirstCatalogue()]);
  const mount = async () => {
    const [module] = await downloads;
    // They come inside this script, so the app is never without them.
    const style = document.createElement("style");
    style.textContent = APP_STYLES;
    document.head.append(style);
    await init({ module_or_path: module });
  };
  await (window.katakutEarly ? takeOver(window.katakutEarly, downloads, mount) : mount());

  const root = document.documentElement;
  root.toggleAttribute("data-ready", !root.hasAttribute("data-failed"));
}

start()
  .catch((error) => {
    crashOnTrap(error);
    console.error(error);
    window.katakutFailed("failed");
    allowUpdate(true);
  })
  .then(followTappedNotices)
  .then(loadOtherCatalogues)
  .then(() => loadQrLibrary().catch(() => {}))
  .then(() => (IS_DEV ? undefined : watchForUpdates()));
