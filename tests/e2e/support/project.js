// A copy of the project, for tests that edit it.
import fs from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";

const SOURCES = `src style web tools tests Cargo.toml Cargo.lock Makefile Trunk.toml index.html
  package.json package-lock.json`;

export function copyProject(folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const source of SOURCES.split(/\s+/))
    fs.cpSync(source, `${folder}/${source}`, { recursive: true });
  fs.symlinkSync(path.resolve("node_modules"), `${folder}/node_modules`);
}

export function edit(file, from, to) {
  const text = fs.readFileSync(file, "utf8");
  expect(text).toMatch(from);
  fs.writeFileSync(file, text.replace(from, to));
}
