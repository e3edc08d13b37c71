import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** It has no window of its own to build for each page, which saves a third of a short test. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

/** The Chromium or Chrome to drive: the JIELONG_BROWSER setting, else one on the PATH, else Playwright's own. */
export function findBrowser({ prefersShell = false } = {}) {
  if (process.env.JIELONG_BROWSER) return which.sync(process.env.JIELONG_BROWSER);
  const names = prefersShell ? [...SHELLS, ...NAMES] : NAMES;
  const onPath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return onPath ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export const launchOptions = (wishes = {}) => ({ executablePath: findBrowser(wishes), args: ["--disable-quic"] });
