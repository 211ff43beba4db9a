import fs from "node:fs";

/** What a first visit downloads before the app is playable, compressed as "br" or "gz". */
export function firstVisitBytes(compression) {
  const page = fs.readFileSync("dist/index.html", "utf8");
  const files = new Set(["index.html", ...page.match(/app-\w+\.\w+/g)]);
  return [...files].reduce((sum, file) => sum + fs.statSync(`dist/${file}.${compression}`).size, 0);
}
