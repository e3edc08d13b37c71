import { execSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { BACKS, FELTS } from "../../src/web/storage/formats.ts";
import { testFile, WINNING_LINE } from "../support.js";
import { expect, Table, test as tableTest } from "./table.js";

/** Builds the site of an earlier commit. */
function buildSite(commit, cwd) {
  mkdirSync(cwd, { recursive: true });
  execSync("tar -x", { cwd, input: execSync(`git archive ${commit}`, { maxBuffer: 1e8 }) });
  symlinkSync(testFile("../node_modules"), `${cwd}/node_modules`, "junction");
  execSync("node node_modules/vite/bin/vite.js build", { cwd, stdio: "ignore" });
  return `${cwd}/dist/site`;
}

/** A copy of the built site on a plain static host, under a sub-path. */
const test = tableTest.extend({
  release: [null, { option: true }],
  site: async ({ table, release }, use, testInfo) => {
    const folder = testInfo.outputPath("host/games/jielong");
    cpSync(release ? buildSite(release, testInfo.outputPath("release")) : testFile("../dist/site"), folder, {
      recursive: true,
    });
    const server = createServer(sirv(testInfo.outputPath("host"), { dev: true })).listen(0, "127.0.0.1");
    await once(server, "listening");
    const address = `http://127.0.0.1:${server.address().port}/games/jielong/`;
    const stop = () => server.close().closeAllConnections();
    await table.page.goto(`${address}#deal=2`);
    await expect
      .poll(() => table.page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
      .toBe("activated");
    await use({ folder, address, stop });
    stop();
  },
});

test.use({ serviceWorkers: "allow" });

test("after one visit every feature works offline, and nothing is asked of any other host", async ({
  table,
  page,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  site.stop();
  await table.reload();
  await table.play(["D"]);
  await table.press("hint");
  await expect(table.button("play-hint")).toBeVisible();
  for (const sheet of ["help", "daily", "statistics", "share", "open", "settings"]) {
    await table.fromMenu(sheet);
    await expect(table.dialog.locator(".panel-body > *").first()).toBeVisible();
    await expect(table.dialog).not.toHaveAccessibleName("Menu");
    await table.keys("Escape");
  }
  for (const [action, panel] of [
    ["practice", ".exercise"],
    ["enter-board", ".keypad"],
  ]) {
    await table.fromMenu(action);
    await page.locator(panel).waitFor();
    await table.keys("Escape");
  }
  await table.giveUp();
  await table.press("review");
  await expect(page.locator(".review [role=status]")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(site.address))).toEqual([]);
  await expect(page.locator("meta[http-equiv=Content-Security-Policy]")).toHaveAttribute(
    "content",
    /^default-src 'none'(?!.*unsafe)/,
  );
});

test("the service worker leaves the host's other pages alone", async ({ page, site }) => {
  writeFileSync(`${site.folder}/rules.html`, "<link rel=icon href=icon.svg><h1>House rules</h1>");
  await page.goto(`${site.address}rules.html`);
  await expect(page.locator("h1")).toHaveText("House rules");
  site.stop();
  await page.goto(`${site.address}?from=a-friend`);
  await expect(page.locator("[data-card]")).toHaveCount(7);
});

test.describe("from the first release", () => {
  test.use({ release: "214ebe5" });

  test("an update never interrupts a game, which is whole at the next visit", async ({
    table,
    page,
    context,
    site,
  }) => {
    const moves = WINNING_LINE.slice(0, 4);
    await table.play(["D"]);
    await table.giveUp();
    await table.press("confirm");
    await table.play(moves.slice(0, 2));
    rmSync(site.folder, { recursive: true });
    cpSync(testFile("../dist/site"), site.folder, { recursive: true });
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    await table.play(moves.slice(2));
    await table.press("restart");
    await expect(table.coach).toHaveCount(0);
    await page.close();

    let next = null;
    await expect(async () => {
      await next?.page.close();
      next = new Table(await context.newPage());
      await next.page.goto(site.address);
      await next.pile("stock").waitFor();
      expect(await next.coach.count()).toBe(1);
    }).toPass();
    await next.press("undo");
    await next.expectPosition(replay(deal(2), moves));
    await next.fromMenu("statistics");
    await expect(next.dialog).toContainText("Games1");
  });
});

tableTest("a browser below the floor gets a sentence in both languages", async ({ page }) => {
  await page.addInitScript(() => delete window.HTMLDialogElement);
  await page.goto("./");
  await expect(page.locator("#too-old")).toContainText(/Safari 15\.4.*太舊/s);
  await expect(page.locator("#too-old")).toBeVisible();
});

test("every look works offline", async ({ table, page, site }) => {
  const fetched = new Map();
  page.on("response", (response) => fetched.set(response.url(), response.ok()));
  site.stop();
  await table.reload();
  await table.fromMenu("settings");
  const art = (name) => [...fetched].some(([url, isFound]) => isFound && new RegExp(`/${name}-[^/]*\\.svg$`).test(url));
  await expect.poll(() => [...BACKS, ...FELTS].filter((name) => !art(name))).toEqual([]);
});
