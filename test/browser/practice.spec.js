import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { GUIDE } from "../../src/web/session/modes/guide.ts";
import { solve } from "../engine.js";
import { dealLink, expect, lessonWithAnswer, storedGame, test } from "./table.js";

const GUIDED_MOVES = GUIDE.steps.map(({ move }) => move);

async function followGuide(table) {
  for (const [index, move] of GUIDED_MOVES.entries()) {
    await expect(table.coach).toContainText(`Step ${index + 1} of 6`);
    await table.play([move]);
  }
  await expect(table.coach).toContainText("That is all there is to it");
  await table.expectPosition(replay(deal(GUIDE.start.deal), GUIDED_MOVES));
}

test("a first visit offers the guided game with no dialog, and at its end the game is the player's", async ({
  table,
}) => {
  await table.open();
  await expect(table.dialog).toHaveCount(0);
  await table.press("guide");
  await followGuide(table);
  await table.reload();
  await table.expectPosition(replay(deal(GUIDE.start.deal), GUIDED_MOVES));
  await expect(table.coach).toHaveText("");
});

test("one tap sends the offer away for good, and the guide later leaves the game under way untouched", async ({
  table,
  page,
}) => {
  await table.open();
  await table.press("dismiss");
  await table.reload();
  await table.play(["D"]);
  await expect(table.coach).toHaveText("");
  const own = await storedGame(page);
  await table.fromMenu("practice");
  await table.press("course");
  await table.press("guide");
  await followGuide(table);
  await table.fromMenu("resume");
  await expect.poll(() => storedGame(page)).toEqual(own);
});

test("a tip opens its lesson, which is kept as done, and the own game comes back", async ({ table, page }) => {
  const { tempting, better } = lessonWithAnswer(5);
  await table.open(dealLink(2, ["D"]));
  await table.fromMenu("help");
  await table.named("Try it").nth(4).click();
  await expect(page.locator(".exercise h2")).toContainText("Tip 5");
  await table.play(tempting);
  await page.locator("[data-outcome=mistake]").waitFor();
  await table.press("try-again");
  await table.keys("h");
  await page.locator(".hint").waitFor();
  await table.keys("Escape");
  await expect(page.locator(".hint")).toHaveCount(0);
  await table.play(better);
  await expect(page.locator(".future")).toHaveCount(2);
  await table.keys("Escape");
  await table.expectPosition(replay(deal(2), ["D"]));
  await table.reload();
  await table.fromMenu("practice");
  await expect(table.button("course")).toHaveText("Course 1/14");
});

test("a mistake is found unasked, shows in the statistics, and comes back as a puzzle", async ({ table, page }) => {
  const { deal: number, moves, tempting, better } = lessonWithAnswer(5);
  await table.openPlayed(number, [...moves, ...tempting]);
  await table.giveUp();
  await table.press("new-deal");
  await table.play(["D"]);
  const own = await storedGame(page);
  await table.fromMenu("statistics");
  await table.dialog.getByRole("button", { name: /^Tip 5.*1 mistake/ }).click({ timeout: 60_000 });
  await expect(page.locator(".exercise h2")).toHaveText(`Your game #${number}, move ${moves.length + 1}`);
  await table.expectPosition(replay(deal(number), moves));
  await table.play(better);
  await page.locator("[data-outcome=sound]").waitFor();
  await table.press("next");
  await expect(page.locator("[data-outcome=pending]")).toBeVisible();
  await table.press("close");
  expect(await storedGame(page)).toEqual(own);
});

test("a daily win shows its record, the streak, the shortest line and the coach, and shares no card", async ({
  table,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date("2026-12-25T12:00"));
  const { moves } = solve(deal(2026122500), { line: "short" });
  await table.openPlayed(2026122500, moves.slice(0, -1));
  await table.play(moves.slice(-1));
  await expect(table.coach).toContainText(
    /your first win.*Streak: 1 day.*Won in (\d+) moves; the shortest line known has \1\. The coach/s,
  );
  await table.named("Copy the result to share").click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Jielong daily deal, 2026-12-25\n.*\n.*\nhttp\S*#deal=2026122500$/);

  await table.press("confirm");
  await table.fromMenu("daily");
  await table.named("December 25, 2026 (Won)").click();
  await table.reload();
  await table.named("Copy the result to share").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);
  await page.goBack();
  await expect(table.dialog).toContainText("See today’s result");
});
