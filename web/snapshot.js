// Starts the app for `tools/site/snapshot.js`, in the place of `app.js`. It is never published.
import init from "katakut:wasm";
import { loadFirstCatalogue } from "./catalogues.js";

/**
 * The markup of the game page, as a newcomer first sees it.
 * @param {BufferSource} wasm
 * @param {string} catalogue
 */
export async function snapshot(wasm, catalogue) {
  const response = Promise.resolve(new Response(catalogue));
  window.katakutCatalogues = { [document.documentElement.lang]: response };
  await loadFirstCatalogue();
  await init({ module_or_path: await WebAssembly.compile(wasm) });
  for (const input of document.querySelectorAll("input")) input.defaultChecked = input.checked;
  // Leptos marks places with empty comments.
  return document.querySelector("main")?.innerHTML.replaceAll("<!---->", "");
}
