// Trunk's post-build hook. It turns the wasm and the page that Trunk has staged into the site.
import fs from "node:fs";
import { bundleScript, bundleStyles } from "./bundle.js";
import { publishCatalogues } from "./catalogues.js";
import { compress, writeInlineHashes, writeRelay } from "./hosts.js";
import { appPage, notFoundPage, spriteOfPage } from "./pages.js";
import { PICTURES } from "./pictures.js";
import { IS_DEV } from "./settings.js";
import { staged, writeHashed } from "./staging.js";
import { writeWorker } from "./worker.js";

const languages = publishCatalogues();
const styles = bundleStyles("style/app.css");
const wasm = writeHashed("wasm", fs.readFileSync(staged("katakut_bg.wasm")));
const constants = {
  IS_DEV,
  APP_WASM: wasm,
  APP_STYLES: styles,
  PICTURES,
  QR_SCRIPT: writeHashed("js", bundleScript("web/qr.js", {}, { format: "esm" })),
  ...languages,
};
// Happy DOM takes a second to load, and a debug build has no use for it.
const gamePages = IS_DEV ? {} : await (await import("./snapshot.js")).snapshots(constants);
// The script leaves out the pictures that the page already has.
const sprite = spriteOfPage(gamePages);
const others = Object.entries(PICTURES).filter(([, symbol]) => !sprite.includes(symbol));
const appConstants = { ...constants, PICTURES: Object.fromEntries(others) };
const script = writeHashed("js", bundleScript("web/app.js", appConstants, { format: "esm" }));
const page = appPage({ ...constants, APP_SCRIPT: script, GAME_PAGES: gamePages });
for (const used of ["katakut_bg.wasm", "katakut.js"]) fs.rmSync(staged(used));

if (IS_DEV) {
  fs.writeFileSync(staged("index.html"), page);
} else {
  writeWorker(page);
  compress();
  const notFound = notFoundPage(languages.LOADER_WORDS);
  fs.writeFileSync(staged("404.html"), notFound);
  writeInlineHashes(`${page}${notFound}<style>${styles}</style>`);
}
writeRelay();
