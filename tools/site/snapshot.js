// Runs the built app with no browser, and keeps the markup of its game page in each language.
import fs from "node:fs";
import { Window } from "happy-dom";
import { bundleScript } from "./bundle.js";
import { staged } from "./staging.js";

/** @param {{ APP_WASM: string, CATALOGUES: Record<string, { file: string }> }} constants */
export async function snapshots(constants) {
  // The wasm is handed over, so its module never asks where it is.
  const options = { globalName: "app", logLevel: /** @type {const} */ ("error") };
  const script = bundleScript("web/snapshot.js", constants, options);
  const wasm = fs.readFileSync(staged(constants.APP_WASM));
  /** @type {Record<string, string>} */
  const pages = {};
  for (const [code, { file }] of Object.entries(constants.CATALOGUES)) {
    const window = new Window({ url: "https://katakut.example/", console });
    // web-sys asks if `window instanceof Window`, which is false inside Happy DOM's sandbox.
    window.eval("Window = { [Symbol.hasInstance]: (object) => object === window }");
    window.document.documentElement.lang = code;
    const catalogue = fs.readFileSync(staged(file), "utf8");
    pages[code] = await window.eval(`${script}; app.snapshot`)(wasm, catalogue);
    await window.happyDOM.close();
  }
  return pages;
}
