import { readFileSync, writeFileSync } from "node:fs";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { board, boardText, readTestFile, WINNING_LINE } from "../support.js";
import { dealLink, expect, Table, test } from "./table.js";

const BACKUP = readTestFile("fixtures/backup-v1.json");
const storedKeys = (page) => page.evaluate(() => ({ ...localStorage }));

/** Stores data on the site's origin before the game has ever run there. */
async function plant(page, local, shelves) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto("./blank");
  await page.evaluate(
    async ([entries, games]) => {
      Object.assign(localStorage, entries);
      const request = indexedDB.open("jielong");
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("games");
        for (const [key, records] of games) store.add(records, key);
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
    },
    [local, shelves],
  );
}

async function importText(table, text) {
  const path = test.info().outputPath("backup.json");
  writeFileSync(path, text);
  await table.page.locator("input[type=file]").setInputFiles(path);
}

async function expectStatistics(table, text) {
  await table.fromMenu("statistics");
  await expect(table.dialog).toContainText(text);
}

async function expectFixture(table) {
  await table.expectPosition(replay(deal(2), WINNING_LINE.slice(0, 3)));
  await expect(table.button("redo")).toBeEnabled();
  await expect(table.page.locator("html")).toHaveAttribute("data-felt", "blue");
  await expectStatistics(table, /Games2Wins1.*Best time4:12.*Repeated deal/);
}

test("data stored in format 1 opens whole", async ({ table, page }) => {
  const stored = JSON.parse(readTestFile("fixtures/stored-v1.json"));
  const local = Object.entries(stored.localStorage).map(([key, value]) => [key, JSON.stringify(value)]);
  await plant(page, Object.fromEntries(local), stored.indexedDB);
  await table.open();
  await expectFixture(table);
});

test("data stored in format 2, and its backup, open whole", async ({ table, page }) => {
  const stored = JSON.parse(readTestFile("fixtures/stored-v2.json"));
  const local = Object.entries(stored.localStorage).map(([key, value]) => [key, JSON.stringify(value)]);
  await plant(page, Object.fromEntries(local), stored.indexedDB);
  await table.open();
  await expect(page.locator(".asking")).toBeVisible();
  await table.press("close");
  await table.fromMenu("enter-board");
  await expect(table.named("Column 1: King of spades")).toBeVisible();
  await table.keys("Escape");
  await table.expectPosition(replay(deal(2), ["8C-4", "D", "D"]));
  await table.fromMenu("earlier");
  await table.expectPosition(replay(deal(2), WINNING_LINE.slice(0, 4)));
  await table.fromMenu("settings");
  await importText(table, readTestFile("fixtures/backup-v2.json"));
  await expect(table.dialog).toContainText("Imported 0 games; 1 already here.");
  await table.keys("Escape");
  await expectStatistics(table, "Games1");
  await table.keys("Escape");
  await table.fromMenu("learn");
  await table.press("tips");
  await expect(table.button("tip-7")).toContainText("(done)");
});

test("a backup in format 1 opens whole, exports again, and importing twice adds nothing", async ({ table, page }) => {
  await table.open();
  await table.fromMenu("settings");
  await importText(table, `\ufeff${BACKUP}`);
  await expect(table.dialog).toContainText("Imported 2 games.It brought 1 unfinished game");
  await table.press("take-settings");
  const [download] = await Promise.all([page.waitForEvent("download"), table.press("export")]);
  const exported = readFileSync(await download.path(), "utf8");
  expect(JSON.parse(exported).games).toMatchObject(JSON.parse(BACKUP).games.map(({ id, moves }) => ({ id, moves })));
  await importText(table, exported);
  await expect(table.dialog).toContainText("Imported 0 games; 2 already here.");
  await table.keys("Escape");
  await expectFixture(table);
});

test("an unfinished game in a backup joins the one here", async ({ table }) => {
  await table.open(dealLink(5));
  await table.play(["D"]);
  await table.fromMenu("settings");
  await importText(table, BACKUP);
  await expect(table.dialog).toContainText("It brought 1 unfinished game");
  await table.keys("Escape");
  await table.expectPosition(replay(deal(5), ["D"]));
  await table.fromMenu("resume");
  await table.expectPosition(replay(deal(2), WINNING_LINE.slice(0, 3)));
  await expectStatistics(table, "Games2");
});

test("a damaged record is named, and the rest of its backup comes in", async ({ table }) => {
  await table.open();
  await table.fromMenu("settings");
  await importText(table, BACKUP.replace('"won": false', '"won": "<b>"'));
  await expect(table.dialog).toContainText(/Imported 1 game\..*Set aside as damaged: deal #2 \(games\.0\)/);
});

test("a backup can be carried by copy and paste, where nothing downloads", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(dealLink(5));
  await table.play(["D"]);
  await table.giveUp();
  await table.fromMenu("settings");
  await table.press("export");
  await table.named("Copy the backup").click();
  await page.getByLabel("paste a copied backup").press("Control+v");
  await expect(table.dialog).toContainText("Imported 0 games; 1 already here.");
  await page.getByLabel("paste a copied backup").fill("{");
  await table.press("import-text");
  await expect(table.dialog).toContainText("not JSON");
});

test("a bad or newer backup is refused with its cause and changes nothing", async ({ table, page }) => {
  await table.open(dealLink(5));
  await table.fromMenu("settings");
  const before = await storedKeys(page);
  for (const [text, cause] of [
    [BACKUP.slice(0, 200), "not JSON"],
    ["[]", "not a Jielong backup"],
    [BACKUP.replace('"version": 1', '"version": 4'), "newer Jielong (format 4)"],
    [BACKUP.replace('"games": [', '"games": 7, "lost": ['), "damaged at “games”"],
    [" ".repeat(50_000_001), "limit of 50 MB"],
  ]) {
    await importText(table, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await storedKeys(page)).toEqual(before);
  await table.keys("Escape");
  await expectStatistics(table, "No finished games yet");
});

test("unreadable stored data is set aside, never overwritten, and the game still opens", async ({ table, page }) => {
  const unreadable = { "jielong.game": '{"version":1,"sta', "jielong.settings": '{"version":99}' };
  await plant(page, unreadable, [[7, [{ id: "damaged" }]]]);
  await table.open();
  await expect(table.coach).toContainText("set aside");
  await table.play(["D"]);
  await expectStatistics(table, "No finished games yet");
  expect(Object.values(await storedKeys(page))).toEqual(expect.arrayContaining(Object.values(unreadable)));
});

const STORAGE_FAULTS = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage ${fault}, play goes on and says that it is not saving`, async ({ table, page }) => {
    await page.addInitScript(cause);
    await table.open(dealLink(2));
    await table.play(["D", "D"]);
    await table.expectPosition(replay(deal(2), ["D", "D"]));
    await expect(table.coach).toContainText("Not saving");
    await table.giveUp();
    await expectStatistics(table, fault === "full" ? "Games1" : "could not be read");
  });
}

test("two tabs follow one game or show two, and count none twice", async ({ table, context }) => {
  await table.open(dealLink(2));
  await table.play(["D"]);
  const other = new Table(await context.newPage());
  await other.open();
  await other.play(["D"]);
  await table.expectPosition(replay(deal(2), ["D", "D"]));
  await other.page.goto(dealLink(3));
  await other.play(["D"]);
  await table.play(["D"]);
  await other.reload();
  await table.reload();
  await other.expectPosition(replay(deal(3), ["D"]));
  await table.expectPosition(replay(deal(2), ["D", "D", "D"]));
  await table.fromMenu("resume");
  await table.giveUp();
  await other.expectStatus("lost");
  await expectStatistics(other, "Games1Wins0");
});

test("only numbered deals played from their start count, and a stored game can be replayed", async ({
  table,
  page,
}) => {
  await table.open(dealLink(2, ["D"]));
  await table.play(["D"]);
  await table.giveUp();
  await table.press("confirm");
  await table.play(["D", "D"]);
  await table.press("new");
  await table.press("confirm");
  await expectStatistics(table, "Games1");
  await table.named("Review").click();
  await page.getByRole("slider").press("Home");
  await table.keys("ArrowUp");
  await table.expectPosition(replay(deal(2), ["D"]));
  await table.keys("ArrowDown");
  await table.expectPosition(deal(2));
  await table.named("Replay").click();
  await table.expectPosition(replay(deal(2), ["D", "D"]));
});

test("a game is shared as a link, and a pasted board is solved or played", async ({ table, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.open(dealLink(2, ["D"]));
  await table.fromMenu("share");
  await table.named("Copy a link to this game, with its moves").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(new URL("#deal=2&moves=D", page.url()).href);
  await table.keys("Escape");
  await table.fromMenu("open");
  await page.getByLabel("Paste a board").fill("Talon: ZZ");
  await expect(page.getByRole("alert")).toContainText("Line 1: “ZZ” is not a card");
  await page.getByLabel("Paste a board").fill(boardText("nearly-won"));
  await table.named("Solve it").click();
  await expect(page.locator(".coach")).toContainText("Still winnable");
  await table.fromMenu("open");
  await page.getByLabel("Paste a board").fill(boardText("nearly-won"));
  await table.named("Play it").click();
  await table.reload();
  await table.expectPosition(board("nearly-won"));
});
