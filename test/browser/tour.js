import { lessonOnTip } from "../../src/coach/practice/course.ts";
import { readTestFile, WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, test } from "./table.js";

/** Goes through every screen, and calls `check` on each. */
export async function tour(table, check) {
  const { page } = table;
  const see = async (name, sign) => {
    await page.locator(sign).first().waitFor();
    await test.step(name, () => check(name));
  };
  const { deal, moves, tempting } = lessonOnTip(5);
  await table.open("", { winnableOnly: true });
  await see("first visit", ".guide-offer");
  await table.press("guide");
  await see("guide", ".guide");
  await page.goto(dealLink(deal, moves));
  await table.fromMenu("settings");
  await see("settings", "[data-action=export]");
  const backup = {
    ...JSON.parse(readTestFile("fixtures/backup-v1.json")),
    settings: { version: 1, winnableOnly: true },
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
  await see("answer", ".exercise .inline-card");
  // Only an upright screen has this button, and the tour may be on any.
  await page.locator("[data-action=compare]").dispatchEvent("click");
  await see("the answer's two lines", ".future");
  await table.press("learn");
  await see("home of practice", ".rung");
  await table.press("progress");
  await see("progress", "[data-action=practise-borrow]");
  await table.keys("Escape");
  await table.press("threes");
  await see("drill", ".unmarked-stock");
  await page.locator("[data-drill-card]:enabled").first().click();
  await table.press("confirm");
  await see("drill's answer", ".threes .stock-map");
  await table.keys("Escape");
  await page.locator(".rung").first().waitFor();
  await table.keys("Escape");
  await table.fromMenu("enter-board");
  await see("editor", ".keypad");
  await table.enterColumns("KS 2C 3C 4C 5C 6C 7C");
  await table.press("done");
  await see("what is left over", ".agreement");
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
  await page.goto(dealLink(2, WINNING_LINE.slice(0, 40)));
  await table.fromMenu("verdict");
  await table.press("solution");
  await table.press("step");
  await see("solution", ".solution");
  await page.goto(boardLink("nearly-won"));
  await see("finish", ".finish");
  await table.press("finish");
  await see("win", ".afterword");
}
