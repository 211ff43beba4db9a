// Publishes the catalogues that `src/text/build.rs` has checked and compiled.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { IS_DEV } from "./settings.js";
import { writeHashed } from "./staging.js";

/** The build is fresh, so this only asks Cargo where that script wrote. */
function findFolder() {
  const profile = IS_DEV ? "dev" : "wasm";
  const flags = `build --target wasm32-unknown-unknown --profile ${profile} --message-format json`;
  const output = execFileSync("cargo", flags.split(" "), { stdio: "pipe", maxBuffer: Infinity });
  const events = String(output).trim().split("\n");
  return events
    .map((line) => JSON.parse(line).out_dir)
    .find((folder) => folder && fs.existsSync(path.join(folder, "codes.txt")));
}

export function publishCatalogues() {
  const folder = findFolder();
  /** @param {string} name */
  const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");
  /** @type {Record<string, { file: string, length: number }>} */
  const CATALOGUES = {};
  /** @type {Record<string, Record<string, string>>} */
  const LOADER_WORDS = {};
  for (const code of read("codes.txt").split("\n")) {
    const text = read(`${code}.catalogue`);
    CATALOGUES[code] = { file: writeHashed(`${code}.txt`, text), length: text.length };
    const lines = read(`${code}.loader`).split("\n");
    LOADER_WORDS[code] = Object.fromEntries(lines.map((line) => line.split("\t")));
  }
  return { CATALOGUES, LOADER_WORDS };
}
