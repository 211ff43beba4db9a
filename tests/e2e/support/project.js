// A copy of the project, for tests that edit it. It builds into the project's own `target`. It has
// no `.cargo`, since Cargo would add that to the one in any folder above.
import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";

const SOURCES = `src relay server style web tools tests Cargo.toml Cargo.lock Makefile Trunk.toml
  index.html package.json package-lock.json node_modules`;

/** Only what is `copied` may be edited. The rest is linked, so Cargo finds it already built. */
export function copyProject(folder, copied) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  for (const source of SOURCES.split(/\s+/)) {
    if (copied.includes(source)) fs.cpSync(source, `${folder}/${source}`, { recursive: true });
    else fs.symlinkSync(path.resolve(source), `${folder}/${source}`);
  }
  return { cwd: folder, env: { ...process.env, CARGO_TARGET_DIR: path.resolve("target") } };
}

export function edit(file, from, to) {
  const text = fs.readFileSync(file, "utf8");
  expect(text).toMatch(from);
  fs.writeFileSync(file, text.replace(from, to));
}
