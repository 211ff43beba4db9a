import { defineConfig } from "@playwright/test";
import { leanLaunchOptions, phone } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../target/e2e",

  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine's cores, which then stay busy while a test waits for a retry.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    // `make test` runs this one, and `make test-slow` the rest.
    { name: "chromium", grepInvert: /@slow/, testIgnore: ["second-build/*", "dev.spec.js"] },
    { name: "other-programs", grep: /@slow/ },
    // These need a second, real release of the site.
    { name: "build", testMatch: "second-build/build.js" },
    { name: "second-build", testMatch: "second-build/*.spec.js", dependencies: ["build"] },
    // Last and alone, since it compiles on every core.
    { name: "dev", testMatch: "dev.spec.js", dependencies: ["second-build"] },
  ],
  use: {
    ...phone,
    launchOptions: leanLaunchOptions,
    // Drawing animations in software is costly, so only tests of motion and touch ask for them.
    reducedMotion: "reduce",
    actionTimeout: 20_000,
  },
});
