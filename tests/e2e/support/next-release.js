// Builds a second, real release with one word changed, for the tests of updating.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const COPY = "target/next-release";
export const NEXT_SITE = `${COPY}/dist`;
export const NEXT_WORDS = "Watch the new bots";

export default function buildNextRelease() {
  const built = fs.statSync(`${NEXT_SITE}/index.html`, { throwIfNoEntry: false });
  if (built?.mtimeMs > fs.statSync("dist/index.html").mtimeMs) return;

  fs.rmSync(COPY, { recursive: true, force: true });
  const sources =
    "src style web tools tests Cargo.toml Cargo.lock Trunk.toml index.html package.json";
  for (const source of sources.split(" "))
    fs.cpSync(source, `${COPY}/${source}`, { recursive: true });
  const english = `${COPY}/src/text/languages/en.txt`;
  fs.writeFileSync(
    english,
    fs.readFileSync(english, "utf8").replace("= Watch the bots", `= ${NEXT_WORDS}`),
  );
  // A target folder of its own, or Cargo would take this build for the real one next time.
  const env = { ...process.env, CARGO_TARGET_DIR: path.resolve("target/next-release-target") };
  execFileSync("trunk", ["build", "--skip-version-check"], { cwd: COPY, env, stdio: "pipe" });
}
