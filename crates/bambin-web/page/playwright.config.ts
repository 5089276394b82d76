import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const ADDRESS = `127.0.0.1:${process.env.PORT ?? 8741}`;

/** `CHROMIUM`, or else the one on the PATH, or else Playwright's own. */
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    // Not at the root, where a school's server would seldom put it.
    baseURL: `http://${ADDRESS}/dist/`,
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: {
    command: `npx esbuild --servedir=. --serve=${ADDRESS}`,
    url: `http://${ADDRESS}/dist/`,
    stderr: "ignore",
  },
});
