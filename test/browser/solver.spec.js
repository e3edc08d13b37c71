import { deal } from "../../src/rules/deal.ts";
import { drawTimes } from "../../src/rules/talon.ts";
import { verdictOf } from "../engine.js";
import { board, WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, test } from "./table.js";

test("Finish is offered only when a winning line is in hand", async ({ table, page }) => {
  await table.open(boardLink("all-face-up-but-lost"));
  await table.fromMenu("verdict");
  await expect(table.coach).toContainText("never winnable");
  await expect(table.button("finish")).toHaveCount(0);
  await page.goto(boardLink("take-a-card-back"));
  await table.press("finish");
  await table.expectStatus("won");
});

test("a resize or reload during Finish leaves the right position, and the win recorded once", async ({
  table,
  page,
}) => {
  await table.openPlayed(2, WINNING_LINE.slice(0, -30));
  await table.press("finish");
  await page.setViewportSize({ width: 390, height: 844 });
  await table.reload();
  await table.press("finish");
  await page.setViewportSize({ width: 844, height: 390 });
  await table.expectStatus("won");
  await table.reload();
  await expect(table.coach).toContainText("You won!");
  await table.fromMenu("statistics");
  await expect(table.dialog).toContainText("Games1Wins1");
});

test("an unwinnable game goes back to its last winnable position, offers a solution, and is then assisted", async ({
  table,
  page,
}) => {
  await table.open(`${boardLink("waste-ace-trap")}&moves=AS-F,D,D`);
  await table.fromMenu("verdict");
  await expect(table.coach).toContainText("No longer winnableThe solver looks at the face-down cards.");
  await table.named("Go back to the last winnable position").click();
  await table.expectPosition(board("waste-ace-trap"));
  await table.named("Watch a solution").click();
  await page.locator(".solution").waitFor();
  await table.giveUp();
  await expect(table.coach).toContainText("Assisted");
});

test("an answer for a position that has gone is cancelled, never shown", async ({ table, page }) => {
  await table.open(dealLink(8846), { showVerdict: true });
  await expect(table.coach).toContainText("Checking");
  await page.goto(dealLink(2));
  await expect(table.coach).toHaveText("Still winnable");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(table.coach).toHaveText("Still winnable");
});

test("a solution can be watched, paused, stepped and taken over", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.watchSolution();
  await table.named("Pause").click();
  const moves = Number(await table.reading("moves").textContent());
  await table.named("Step").click();
  const stepped = await table.reading("moves").textContent();
  expect(Number(stepped)).toBeGreaterThan(moves);
  await table.press("dismiss");
  await page.waitForTimeout(900);
  await expect(table.reading("moves")).toHaveText(stepped);
});

test("a stuck game gets a quiet notice, and a live one does not", async ({ table, page }) => {
  await table.open(boardLink("no-moves-left"));
  await expect(table.coach).toHaveText("");
  await table.play(drawTimes(9));
  await expect(table.coach.locator(".button")).toHaveText(["Review", "Go back", "New deal"]);
  await table.expectStatus("playing");
  await table.press("review");
  await table.press("close");
  await expect(table.coach).toContainText("This one got stuck");
  await page.goto(boardLink("take-a-card-back"));
  await expect(table.coach).toHaveText("Finish");
});

test("“Winnable deals only” is off by default, remembered, and deals winnable games", async ({ table, page }) => {
  await table.open(dealLink(1));
  await table.press("new");
  await expect(page.getByLabel("Winnable deals only")).not.toBeChecked();
  await page.getByLabel("Winnable deals only").check();
  await table.press("confirm");
  await expect(table.dialog).toHaveCount(0);
  await table.reload();
  const before = await table.reading("deal").textContent();
  await table.press("new");
  await page.getByLabel("Easy").check();
  await table.press("confirm");
  await expect(table.reading("deal")).not.toHaveText(before);
  expect(verdictOf(deal(Number((await table.reading("deal").textContent()).slice(1))))).toBe("winnable");
});
