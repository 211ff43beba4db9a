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
    { name: "chromium", testIgnore: "second-build/*" },
    // These need a second, real release of the site.
    { name: "build", testMatch: "second-build/build.js" },
    { name: "second-build", testMatch: "second-build/*.spec.js", dependencies: ["build"] },
  ],
  use: { ...phone, launchOptions, actionTimeout: 20_000 },
});
