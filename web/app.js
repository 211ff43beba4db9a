// Starts the wasm, and only then all else, which would compete for the network.
import init from "katakut:wasm";
import { loadQrCodes } from "./invite.js";
import { crash } from "./page.js";
import { allowUpdate, watchForUpdates } from "./updates.js";

// A trap in the wasm, such as running out of memory, does not pass through Rust's panic hook.
/** @param {unknown} error */
function crashOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) crash(String(error));
}
addEventListener("error", (event) => crashOnTrap(event.error));
addEventListener("unhandledrejection", (event) => crashOnTrap(event.reason));

init({ module_or_path: APP_WASM })
  .catch((error) => {
    console.error(error);
    window.katakutFailed("failed");
    allowUpdate(true);
  })
  .then(loadQrCodes)
  .then(watchForUpdates);
