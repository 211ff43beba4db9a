// Files for whatever serves the site. They are no part of the release that the worker holds.
import fs from "node:fs";
import zlib from "node:zlib";
import { RELAY_ADDRESS } from "./settings.js";
import { integrity, staged, stagedFiles } from "./staging.js";

export function compress() {
  for (const name of stagedFiles().filter((name) => !/\.(png|jpg)$/.test(name))) {
    const content = fs.readFileSync(staged(name));
    fs.writeFileSync(staged(`${name}.br`), zlib.brotliCompressSync(content));
    fs.writeFileSync(staged(`${name}.gz`), zlib.gzipSync(content, { level: 9 }));
  }
}

/**
 * For the server's Content-Security-Policy.
 * @param {string} html
 */
export function writeInlineHashes(html) {
  const inline = [...html.matchAll(/<(script|style)>(.*?)<\/\1>/gs)];
  const lines = inline.map(([, , text]) => `${integrity(text)}\n`);
  fs.writeFileSync(staged("inline-hashes.txt"), lines.join(""));
}

export const writeRelay = () => fs.writeFileSync(staged("relay.txt"), RELAY_ADDRESS);
