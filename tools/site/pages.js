// Fills in the app's page and `404.html`. Each needs no other file to be shown.
import fs from "node:fs";
import { bundleScript, bundleStyles } from "./bundle.js";
import { spriteFor } from "./pictures.js";
import { IS_DEV, SITE_ADDRESS } from "./settings.js";
import { staged } from "./staging.js";

// Inline, or browsers would ask the service worker for it at each change of screen.
const favicon = encodeURIComponent(fs.readFileSync("style/favicon.svg", "utf8"));
const icon = `<link rel="icon" href="data:image/svg+xml,${favicon}">`;

const grain = '<svg class="art ground" aria-hidden="true"><use href="#picture-grain"/></svg>';
const plank = `<div class="plank waiting">${'<span class="square"></span>'.repeat(9)}${grain}</div>`;

/**
 * Drops a page's comments, and fills each of its `<meta name="finish-…">`.
 * @param {string} file
 * @param {Record<string, string>} parts
 */
function fill(file, parts) {
  return fs
    .readFileSync(file, "utf8")
    .replace(/<!--.*?-->/gs, "")
    .replace(/<meta name="finish-(\w+)" ?\/?>/g, (_, name) => parts[name]);
}

/** @param {Record<string, string>} gamePages */
export const spriteOfPage = (gamePages) => spriteFor(plank + Object.values(gamePages).join(""));

/** @param {{ GAME_PAGES: Record<string, string> } & Record<string, unknown>} constants */
export const appPage = (constants) =>
  fill(staged("index.html"), {
    preview: `<meta property="og:image" content="${SITE_ADDRESS}preview.jpg">`,
    script: `<script>${bundleScript("web/loader.js", constants, { target: "es5" })}</script>`,
    head: `${icon}<style>${bundleStyles("style/main.css")}</style>`,
    sprite: spriteOfPage(constants.GAME_PAGES),
    early: IS_DEV ? "" : `<script>${bundleScript("web/early.js", constants)}</script>`,
    plank,
  });

/** @param {Record<string, Record<string, string>>} loaderWords */
export function notFoundPage(loaderWords) {
  const words = Object.entries(loaderWords).map(
    ([code, { not_found, way_home }]) =>
      `<div lang="${code}"><p>${not_found}</p><a class="button primary" href="/">${way_home}</a></div>`,
  );
  return fill("web/not-found.html", {
    head: `${icon}<style>${bundleStyles("style/not-found.css")}</style>`,
    plank: spriteFor(plank) + plank.replace(" waiting", ""),
    body: `${words.join("")}<script>${bundleScript("web/not-found.js", {})}</script>`,
  });
}
