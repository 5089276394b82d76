// Playwright is only the test runner here: it cannot drive the browsers that a distribution ships.

import { defineConfig } from "@playwright/test";
import common from "../../playwright.config";

export default defineConfig({
  ...common,
  testDir: ".",
  testMatch: "jobs.ts",
  // One test does every job, in a browser that it has to start.
  timeout: 300_000,
  outputDir: "../../test-results/webdriver",
  webServer: [common.webServer ?? []].flat().map((server) => ({ ...server, cwd: "../.." })),
});
