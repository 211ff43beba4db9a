import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { freePort } from "../support/servers.js";
import { NEXT_COPY, NEXT_SITE, NEXT_WORDS } from "./release.js";

test("a second release builds", async () => {
  test.setTimeout(20 * 60_000);
  fs.rmSync(NEXT_COPY, { recursive: true, force: true });
  const sources =
    "src style web tools tests Cargo.toml Cargo.lock Trunk.toml index.html package.json";
  for (const source of sources.split(" "))
    fs.cpSync(source, `${NEXT_COPY}/${source}`, { recursive: true });
  const english = `${NEXT_COPY}/src/text/languages/en.txt`;
  fs.writeFileSync(
    english,
    fs.readFileSync(english, "utf8").replace("= Watch the bots", `= ${NEXT_WORDS}`),
  );
  const table = `${NEXT_COPY}/src/session/table.rs`;
  fs.writeFileSync(
    table,
    fs.readFileSync(table, "utf8").replace(/(BOT_PAUSE_MILLIS: u32 = )\d+/, "$1500"),
  );

  const env = {
    ...process.env,
    KATAKUT_RELAY: `http://127.0.0.1:${await freePort()}`,
    // A target folder of its own, or Cargo would take this build for the real one next time.
    CARGO_TARGET_DIR: path.resolve(`${NEXT_COPY}-target`),
  };
  execFileSync("trunk", ["build", "--skip-version-check"], { cwd: NEXT_COPY, env, stdio: "pipe" });
  const wasm = (site) => fs.readdirSync(site).find((name) => name.endsWith(".wasm"));
  expect(wasm(NEXT_SITE)).not.toBe(wasm("dist"));
});
