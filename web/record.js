// Starts the app for `tools/record-game-page.js`, in the place of `app.js`. It is never published.
import init from "katakut:wasm";
import { loadFirstCatalogue } from "./catalogues.js";

/**
 * @param {BufferSource} wasm
 * @param {string} catalogue
 */
export async function start(wasm, catalogue) {
  const response = Promise.resolve(new Response(catalogue));
  window.katakutCatalogues = { [document.documentElement.lang]: response };
  window.katakutFailed = () => document.documentElement.removeAttribute("data-ready");
  await loadFirstCatalogue();
  await init({ module_or_path: await WebAssembly.compile(wasm) });
}
