import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { copyProject, edit } from "../support/project.js";
import { freePort } from "../support/servers.js";
import { NEXT_COPY, NEXT_SITE, NEXT_WORDS } from "./release.js";

test("a second release builds", async () => {
  test.setTimeout(20 * 60_000);
  copyProject(NEXT_COPY);
  edit(`${NEXT_COPY}/src/text/languages/en.txt`, "= Watch the bots", `= ${NEXT_WORDS}`);
  edit(`${NEXT_COPY}/src/model/play/mod.rs`, /(BOT_PAUSE_MILLIS: u32 = )\d+/, "$1500");

  const env = {
    ...process.env,
    KATAKUT_RELAY: `http://127.0.0.1:${await freePort()}`,
    KATAKUT_ADDRESS: "https://katakut.example/games",
    // A target folder of its own, or Cargo would take this build for the real one next time.
    CARGO_TARGET_DIR: path.resolve(`${NEXT_COPY}-target`),
  };
  execFileSync("tools/build-site.sh", { cwd: NEXT_COPY, env, stdio: "pipe" });
  expect(fs.readFileSync(`${NEXT_SITE}/index.html`, "utf8")).toContain(
    '<meta property="og:image" content="https://katakut.example/games/preview.jpg">',
  );
  const wasm = (site) => fs.readdirSync(site).find((name) => name.endsWith(".wasm"));
  expect(wasm(NEXT_SITE)).not.toBe(wasm("dist"));
});
