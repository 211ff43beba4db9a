// Bundles scripts and styles for the oldest browsers that can run the wasm.
import esbuild from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { staged } from "./staging.js";

const OLDEST_BROWSERS = ["chrome 96", "safari 15.4", "firefox 98"];

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 */
function bundle(entry, options) {
  const common = { entryPoints: [entry], bundle: true, minify: true };
  const { outputFiles } = esbuild.buildSync({ ...common, ...options, write: false });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants those of `web/globals.d.ts` that it uses
 * @param {esbuild.BuildOptions} [options]
 */
export function bundleScript(entry, constants, options) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return bundle(entry, {
    target: OLDEST_BROWSERS.map((browser) => browser.replace(" ", "")),
    charset: "utf8",
    define: Object.fromEntries(define),
    // wasm-bindgen's module, and the one that `src/platform` imports.
    alias: { "katakut:wasm": staged("katakut.js"), "katakut:page": "./web/page.js" },
    // wasm-bindgen lists a module once for each function imported from it.
    logOverride: { "duplicate-object-key": "silent" },
    ...options,
  });
}

/**
 * esbuild joins the sheets, and Lightning CSS lowers the nesting and `@custom-media`.
 * @param {string} entry
 */
export function bundleStyles(entry) {
  const { code } = transform({
    filename: entry,
    code: Buffer.from(bundle(entry, { minify: false })),
    targets: browserslistToTargets(OLDEST_BROWSERS),
    drafts: { customMedia: true },
    minify: true,
  });
  return code.toString();
}
