import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowser } from "./find-browser.js";

if (!findBrowser({ prefersShell: true })) {
  const canUseDebian = existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release") && process.getuid() === 0;
  const install = canUseDebian
    ? "apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell fonts-noto-cjk"
    : "playwright install chromium";
  console.log(`No Chromium or Chrome was found on the PATH or in JIELONG_BROWSER. Installing one:\n  ${install}`);
  execSync(install, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

const browser = findBrowser({ prefersShell: true });
if (!browser)
  throw new Error("There is still no browser. Install Chromium or Chrome, or set JIELONG_BROWSER to its path.");
console.log(`Browser tests use ${browser}`);
