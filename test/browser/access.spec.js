import axe from "axe-core";
import { readTestFile } from "../support.js";
import { boardLink, dealLink, expect, lessonWithAnswer, test } from "./table.js";

test.describe.configure({ timeout: 240_000 });

/** Goes through every screen, and calls `check` on each. */
async function tour(table, lang, check) {
  const { page } = table;
  const see = async (name, sign) => {
    await page.locator(sign).first().waitFor();
    await check(name);
  };
  const { deal, moves, tempting } = lessonWithAnswer(5);
  await table.open("", { winnableOnly: true, language: lang });
  await see("first visit", ".guide-offer");
  await table.press("guide");
  await see("guide", ".guide");
  await page.goto(dealLink(deal, moves));
  await table.fromMenu("settings");
  await see("settings", "[data-action=export]");
  const backup = {
    ...JSON.parse(readTestFile("fixtures/backup-v1.json")),
    settings: { version: 1, language: lang, winnableOnly: true },
  };
  backup.current.moves = "";
  backup.current.cursor = 0;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "b.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(backup)) });
  await expect(page.getByRole("status")).toContainText("2");
  await table.keys("Escape", "h");
  await see("hint", ".hint");
  await table.press("why");
  await see("other moves", ".others li");
  await table.fromMenu("verdict");
  await see("verdict", "[data-verdict]");
  await table.press("menu");
  await see("menu", "[data-action=help]");
  for (const [keys, sheet, sign] of [
    ["n", "", "form"],
    ["?", "", "kbd"],
    ["", "daily", ".calendar"],
    ["", "statistics", ".figures"],
    ["", "share", ".menu-group"],
    ["", "open", "textarea"],
    ["", "help", ".tips"],
  ]) {
    await table.keys("Escape");
    await (keys ? table.keys(keys) : table.fromMenu(sheet));
    await see(sheet || keys, sign);
  }
  await page.locator(".tips button").first().click();
  await see("lesson", ".exercise");
  await table.press("show-answer");
  await see("answer", ".future");
  await table.press("course");
  await see("course", "[data-action=lesson-1]");
  await table.keys("Escape");
  await table.fromMenu("enter-board");
  await see("editor", ".keypad");
  await table.keys(..."ks2c3c4c5c6c7c");
  await table.press("confirm");
  await see("playing along", ".along");
  await table.pile("stock").press("Enter");
  await see("naming a card", ".asking");
  await table.press("close");
  await table.play(tempting);
  await table.fromMenu("give-up");
  await see("give up", "dialog [data-action=confirm]");
  await table.press("confirm");
  await see("loss", ".result");
  await table.press("review");
  await see("review", "[data-action=retry]");
  await table.press("retry");
  await see("retry", ".exercise");
  await page.goto(boardLink("nearly-won"));
  await table.press("finish");
  await see("win", ".result");
}

async function axeViolations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The map's cards and the links inside sentences are as large as their neighbours allow. */
const smallControls = () =>
  [
    ...document.querySelectorAll(
      "button:not([data-pile], .map-card, .theme-link), select, input, textarea, summary, [role=slider]",
    ),
  ]
    .filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML);

const cutOff = () =>
  [...document.querySelectorAll(".bar, .panel-body, .coach")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().top < 0)
    .map((box) => box.className);

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  for (const lang of ["en", "zh-Hant"]) {
    test(`axe finds nothing on any screen, and controls are at least 44 px (${lang})`, async ({ table, page }) => {
      await page.addInitScript(axe.source);
      await tour(table, lang, async (screen) => {
        expect.soft(await page.evaluate(axeViolations), screen).toEqual([]);
        expect.soft(await page.evaluate(smallControls), screen).toEqual([]);
        expect.soft(await page.evaluate(cutOff), screen).toEqual([]);
      });
    });
  }
});

test.describe("a laptop at 200% zoom, with forced colours", () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2, forcedColors: "active" });

  test("every screen can be used, and the cards keep their colours", async ({ table, page }) => {
    await tour(table, "en", async (screen) => expect.soft(await page.evaluate(cutOff), screen).toEqual([]));
    await expect(table.card("KH").locator("svg").first()).toHaveCSS("color", "rgb(196, 32, 44)");
  });
});

test("keys read the table and the available moves", async ({ table, page }) => {
  await table.open(dealLink(12));
  await table.keys("t");
  await expect(page.locator(".spoken-only[aria-live]")).toContainText(
    /^Stock, 24 cards\. Waste: empty\..*Column 7: 6 face down, King of clubs$/,
  );
  await table.keys("m");
  await expect(page.locator(".spoken-only[aria-live]")).toHaveText(
    "Jack of hearts to column 2. Queen of hearts to column 7. You can draw.",
  );
});
