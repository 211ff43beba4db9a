import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../target/e2e",
  globalSetup: "./support/next-release.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...phone, launchOptions, actionTimeout: 20_000 },
});
