import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/find-browser.js";

const PORT = Number(process.env.PORT ?? 5253);

export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    launchOptions: launchOptions({ prefersShell: true }),
    viewport: { width: 1100, height: 720 },
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
  webServer: { command: `node dist/cli/main.js serve --port ${PORT}`, port: PORT },
});
