// The same few actions in three engines. Playwright cannot drive Debian's WebKit, so Selenium does.
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";
import { Builder } from "selenium-webdriver";
import which from "which";
import { launchOptions } from "../../scripts/find-browser.js";

const WEBKIT_PORT = 5255;

async function withPlaywright(engine, options) {
  const browser = await engine.launch(options);
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, argument) => page.evaluate(script, argument),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function withWebKit() {
  const server = spawn(which.sync("WebKitWebDriver"), [`--port=${WEBKIT_PORT}`], { stdio: "ignore" });
  process.on("exit", () => server.kill());
  await sleep(1500);
  const driver = await new Builder()
    .usingServer(`http://127.0.0.1:${WEBKIT_PORT}`)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    open: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    run: (script, argument) => driver.executeScript(script, argument),
    drag: (from, to) =>
      driver
        .actions()
        .move({ ...from, duration: 0 })
        .press()
        .move({ ...to, duration: 0 })
        .release()
        .perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => server.kill()),
  };
}

export const ENGINES = {
  chromium: () => withPlaywright(chromium, launchOptions()),
  firefox() {
    const executablePath = which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
    return withPlaywright(firefox, { channel: "moz-firefox", executablePath });
  },
  webkit: withWebKit,
};
