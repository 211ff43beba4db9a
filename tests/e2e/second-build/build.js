import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "@playwright/test";
import { copyProject, edit } from "../support/project.js";
import { freePort } from "../support/servers.js";
import { NEXT_COLOUR, NEXT_COPY, NEXT_SITE } from "./release.js";

test("trunk build --release gives a whole site", async () => {
  test.setTimeout(20 * 60_000);
  const { cwd, env } = copyProject(NEXT_COPY, ["style", "index.html", "Trunk.toml"]);
  edit(`${NEXT_COPY}/style/tokens.css`, /--page: #\w+/, `--page: ${NEXT_COLOUR}`);
  // The same Rust gives another wasm, with nothing to compile.
  edit(`${NEXT_COPY}/index.html`, 'data-wasm-opt="z"', 'data-wasm-opt="0"');
  env.KATAKUT_RELAY = `http://127.0.0.1:${await freePort()}`;
  env.KATAKUT_ADDRESS = "https://katakut.example/games";
  execFileSync("trunk", ["build", "--release"], { cwd, env, stdio: "pipe" });

  expect(fs.readFileSync(`${NEXT_SITE}/index.html`, "utf8")).toContain(
    '<meta property="og:image" content="https://katakut.example/games/preview.jpg">',
  );
  const files = (site) => fs.readdirSync(site).map((name) => name.replace(/^app-\w+/, "app"));
  expect(files(NEXT_SITE).sort()).toEqual(files("dist").sort());
  const wasm = (site) => fs.readdirSync(site).find((name) => name.endsWith(".wasm"));
  expect(wasm(NEXT_SITE)).not.toBe(wasm("dist"));
});
