import { defineConfig } from "@playwright/test";
import { getLaunchOptions } from "./scripts/browser.js";

export default defineConfig({
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    launchOptions: getLaunchOptions(),
    locale: "en-US",
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
  },
  projects: [
    { name: "app", testDir: "e2e", testIgnore: "conformance/**", fullyParallel: true },
    { name: "conformance", testDir: "e2e/conformance", timeout: 900_000, expect: { timeout: 120_000 }, workers: 1 },
  ],
});
