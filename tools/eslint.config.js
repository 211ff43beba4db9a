import js from "@eslint/js";
import globals from "globals";

/** @type {Record<string, "readonly">} */
const bundled = {
  APP_SCRIPT: "readonly",
  APP_STYLES: "readonly",
  APP_WASM: "readonly",
  GAME_PAGES: "readonly",
  IS_DEV: "readonly",
  LOADER_WORDS: "readonly",
  CATALOGUES: "readonly",
  PICTURES: "readonly",
  QR_SCRIPT: "readonly",
  RELEASE: "readonly",
};

/** @type {import("eslint").Linter.Config[]} */
export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  { files: ["web/**"], languageOptions: { globals: { ...globals.browser, ...bundled } } },
  {
    files: ["web/loader.js", "web/address.js", "web/saves.js"],
    // esbuild refuses to bundle these unless they are ES5, which has no bare `catch`.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's dependencies from its first parameter, even when there are none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
