import fs from "node:fs";

/** What a first visit downloads before the app is playable, compressed as "br" or "gz". */
export function firstVisitBytes(compression, language) {
  const page = fs.readFileSync("dist/index.html", "utf8");
  const needed = new RegExp(`app-\\w+\\.(js|wasm|${language}\\.txt)`, "g");
  const files = new Set(["index.html", ...page.match(needed)]);
  return [...files].reduce((sum, file) => sum + fs.statSync(`dist/${file}.${compression}`).size, 0);
}
