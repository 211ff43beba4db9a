import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../target/e2e",

  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: ["second-build/*", "dev.spec.js"] },
    // These need a second, real release of the site.
    { name: "build", testMatch: "second-build/build.js" },
    { name: "second-build", testMatch: "second-build/*.spec.js", dependencies: ["build"] },
    // Last and alone, since it compiles on every core.
    { name: "dev", testMatch: "dev.spec.js", dependencies: ["second-build"] },
  ],
  use: { ...phone, launchOptions, actionTimeout: 20_000 },
});
