import { lessonOnTip } from "../../src/coach/practice/course.ts";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { dealLink, expect, Table, test } from "./table.js";

/** Opens a page before the game, so that leaving the site can be seen. */
async function comeFromElsewhere(page) {
  await page.route("**/elsewhere", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto("./elsewhere");
}

async function expectBackToLeave({ page, dialog }) {
  await expect(dialog).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => history.state.depth)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL(/elsewhere$/);
}

/** The screen is shown, and still is after a reload. */
async function expectToStay(table, sign) {
  await expect(table.page.locator(sign).first()).toBeVisible();
  await table.reload();
  await expect(table.page.locator(sign).first()).toBeVisible();
}

test("every sheet survives a reload, and Back closes it", async ({ table, page }) => {
  await comeFromElsewhere(page);
  await table.open(dealLink(2, ["D"]));
  for (const [way, title] of [
    [["menu"], "Menu"],
    [["new"], "New game"],
    [["menu", "give-up"], "Give up this game?"],
    [["menu", "share"], "Share"],
    [["menu", "daily"], "Daily deal"],
    [["menu", "open"], "Open a game"],
    [["menu", "statistics"], "Statistics"],
    [["menu", "settings"], "Settings"],
  ]) {
    for (const action of way) await table.press(action);
    await expectToStay(table, `dialog[aria-label="${title}"]`);
    await page.goBack();
    await expect(table.dialog).toHaveCount(0);
  }
  await table.expectPosition(replay(deal(2), ["D"]));
  await expectBackToLeave(table);
});

test("Keyboard leads back to Help, and what is closed by hand leaves nothing for Back to undo", async ({
  table,
  page,
}) => {
  await comeFromElsewhere(page);
  await table.open();
  await table.fromMenu("help");
  await table.press("keys");
  await expectToStay(table, "kbd");
  await table.keys("Escape");
  await expectToStay(table, ".tips");
  await table.named("Try it").first().click();
  await table.press("close");
  await expectBackToLeave(table);
});

test("a lesson, a puzzle, the course, the guide and the editor survive a reload, and Back retraces the way", async ({
  table,
  page,
}) => {
  await comeFromElsewhere(page);
  await table.open(dealLink(2, ["D"]));
  await table.fromMenu("practice");
  await page.locator(".exercise").waitFor();
  const puzzle = await table.shownCards();
  await expectToStay(table, ".exercise");
  await table.fromMenu("learn");
  await expectToStay(table, "[data-action=chapter-borrow]");
  await table.press("chapter-borrow");
  await expectToStay(table, ".exercise h2:has-text('Borrow')");
  await table.press("next");
  await expectToStay(table, ".exercise h2:has-text('1/6')");
  await page.goBack();
  await table.press("guide");
  await page.locator(".guide").waitFor();
  await table.play(["AC-F"]);
  await expectToStay(table, ".guide:has-text('Step 2 of 7')");
  await page.goBack();
  await table.button("chapter-borrow").waitFor();
  await page.goBack();
  await expect.poll(() => table.shownCards()).toEqual(puzzle);
  await page.goBack();
  await table.expectPosition(replay(deal(2), ["D"]));

  await table.fromMenu("enter-board");
  await page.locator(".keypad").waitFor();
  await table.enterColumns("KS 2C 3C 4C 5C 6C 7C");
  await expectToStay(table, ".editor");
  await table.press("done");
  await table.press("confirm");
  await expectToStay(table, ".along");
  await table.press("edit-board");
  await expectToStay(table, ".editor");
  await page.goBack();
  await page.locator(".along").waitFor();
  await expectBackToLeave(table);
});

test("a review, its retry and its trial game survive a reload, and Back leads through them to the history", async ({
  table,
  page,
}) => {
  const { deal: number, moves, tempting } = lessonOnTip(5);
  await comeFromElsewhere(page);
  await table.openPlayed(number, [...moves, ...tempting]);
  await table.giveUp();
  await table.press("new-deal");
  await table.fromMenu("statistics");
  await table.press("result");
  await expectToStay(table, ".result");
  await table.press("review");
  await table.button("retry").click({ timeout: 60_000 });
  await expectToStay(table, ".exercise");
  await table.expectPosition(replay(deal(number), moves));
  await page.goBack();
  await page.getByRole("slider").press("Home");
  await table.keys("ArrowRight");
  await expect(page).toHaveURL(/screen=review.*&at=1$/);
  await expectToStay(table, ".review");
  await table.press("play-on");
  await table.button("back").waitFor();
  await table.play(["D"]);
  await expect(page).toHaveURL(/&moves=D$/);
  await table.reload();
  await table.expectPosition(replay(deal(number), [moves[0], "D"]));
  await page.goBack();
  await table.expectPosition(replay(deal(number), moves.slice(0, 1)));
  for (const sign of [".result", ".figures"]) {
    await page.goBack();
    await page.locator(sign).first().waitFor();
  }
  await page.goBack();
  await expectBackToLeave(table);
});

test("a link stays in the address for another browser, and a screen's address opens it", async ({
  table,
  page,
  browser,
}) => {
  await table.open(dealLink(12, ["D"]));
  await table.play(["D"]);
  await table.fromMenu("help");
  const elsewhere = new Table(await browser.newPage());
  await elsewhere.page.goto(page.url());
  await elsewhere.page.locator(".tips").waitFor();
  await elsewhere.expectPosition(replay(deal(12), ["D"]));
  await elsewhere.page.close();

  await page.goto("#screen=tip&number=5");
  await expect(page.locator(".exercise h2")).toContainText("Tip 5");
  await page.goto("#screen=review&game=from-another-device");
  await expect(table.coach).toContainText("not on this device");
  await table.expectPosition(replay(deal(12), ["D", "D"]));
});
