import { test as base } from "@playwright/test";
import { hint, otherMoves } from "../../src/coach/explain/hint.ts";
import { lessonOnTip } from "../../src/coach/practice/course.ts";
import { FIRST_DEALS } from "../../src/game/first-deals.ts";
import { stepsOf } from "../../src/game/step.ts";
import { viewOf } from "../../src/game/view.ts";
import { deal } from "../../src/rules/deal.ts";
import { legalMoves, movedCard, replay, splitIntoSteps } from "../../src/rules/moves.ts";
import { drawTimes, reachableCards } from "../../src/rules/talon.ts";
import { workspace } from "../engine.js";
import { board } from "../support.js";
import { boardLink, dealLink, expect, Table, test } from "./table.js";

test("a hint marks its card and gives its reason, a habit opens in place, and only its own button plays it", async ({
  table,
  page,
}) => {
  await table.open(boardLink("tallest-column"));
  await table.press("hint");
  await expect(table.coach).toContainText("is safe to send up");
  await expect(page.locator(".marked")).toHaveAttribute("data-card", "AS");
  await page.getByRole("button", { name: /^Only safe cards/ }).click();
  await expect(table.coach).toContainText("A safe card is at most 2 above");
  await expect(page.getByRole("img", { name: "Send the Ace of spades up" })).toBeVisible();
  await table.press("hint");
  await table.expectPosition(board("tallest-column"));
  await table.press("play-hint");
  await table.expectPosition(replay(board("tallest-column"), ["AS-F"]));
});

test("a hint that draws counts down as it is followed", async ({ table, page }) => {
  const firstPass = drawTimes(9);
  const adviceOn = (number) => hint(workspace, viewOf(stepsOf(deal(number), firstPass).at(-1))).moves;
  const number = Array.from({ length: 99 }, (_, index) => index + 1).find((each) =>
    adviceOn(each)
      .join()
      .match(/^(D,){4,}[^,]{4}$/),
  );
  const draws = adviceOn(number).length - 1;
  await table.open(dealLink(number, firstPass));
  await table.press("hint");
  await expect(page.locator(".next-step")).toContainText(`Draw ${draws} times`);
  await expect(page.locator("[data-map-card]")).toHaveCount(24);
  await table.play(["D"]);
  await expect(page.locator(".next-step")).toContainText(`Draw ${draws - 1} times`);
});

test("a hint's later steps show on the table without being played, and a tapped card asks why not", async ({
  table,
  page,
}) => {
  const firstPass = drawTimes(9);
  const adviceOn = (number) => hint(workspace, viewOf(stepsOf(deal(number), firstPass).at(-1)));
  const number = Array.from({ length: 99 }, (_, index) => index + 1).find(
    (each) => adviceOn(each).followUp.length > 0 && legalMoves(deal(each)).length > 2,
  );
  const { moves, followUp } = adviceOn(number);
  const [first, second] = splitIntoSteps([...moves, ...followUp]);
  const start = replay(deal(number), firstPass);
  await table.open(dealLink(number, firstPass));
  await table.press("hint");
  await page.locator(".steps button").nth(1).click();
  await table.expectPosition(replay(start, first));
  await expect(page.locator(".previewing")).toHaveText("Preview");
  await expect(page.locator(".arrow")).toHaveAccessibleName(
    await page.locator("[aria-current=step]").getAttribute("aria-label"),
  );

  await table.press("why");
  await page.locator(".others li").first().waitFor();
  const others = otherMoves(workspace, viewOf(stepsOf(deal(number), firstPass).at(-1)));
  const card = movedCard(others.find(({ worse }) => worse.moves[0] !== "D").worse.moves[0]);
  await table.tap(card);
  await expect(page.locator(".others li > p").first()).toBeInViewport();
  await table.expectPosition(start);

  await table.press("back");
  // Whatever would change the game that is out of sight only brings it back.
  const ways = [
    () => table.press("end-preview"),
    () => table.press("undo"),
    () => table.keys("Control+z"),
    () => table.keys("w"),
  ];
  for (const leave of ways) {
    await page.locator(".steps button").nth(1).click();
    await table.expectPosition(replay(start, first));
    await leave();
    await table.expectPosition(start);
    await expect(table.reading("moves")).toHaveText("9");
  }
  await page.locator(".steps button").nth(1).click();
  await table.press("play-hint");
  await expect(table.reading("moves")).toHaveText(String(9 + first.length + second.length));
});

test("while the other moves show, a card of the stock map asks why not, too", async ({ table, page }) => {
  const firstPass = drawTimes(8);
  const others = otherMoves(workspace, viewOf(stepsOf(deal(700151), firstPass).at(-1)));
  const card = movedCard(others.find(({ worse }) => worse.moves[0] === "D").worse.moves.find((move) => move !== "D"));
  await table.open(dealLink(700151, firstPass));
  await table.press("hint");
  await table.press("why");
  await page.locator(".others li").first().waitFor();
  await page.locator(`[data-map-card="${card}"]`).click();
  await expect(page.locator(".others li > p").first()).toBeInViewport();
});

test("the stock map shows seen cards alone, draws to one in a step that one Undo takes back, and is remembered", async ({
  table,
  page,
}) => {
  const [mapCards, cardsOf] = [page.locator("[data-map-card]"), (cards) => cards.map(({ dataset }) => dataset.mapCard)];
  await table.open(dealLink(2, drawTimes(2)));
  await expect(mapCards).toHaveCount(0);
  await table.press("stock-map");
  await expect(mapCards).toHaveCount(6);
  await table.play(drawTimes(7));
  await table.reload();
  const reachable = reachableCards(deal(2)).map(({ card }) => card);
  await expect.poll(() => page.locator("[data-reachable]").evaluateAll(cardsOf)).toEqual(reachable);
  await page.locator(`[data-map-card="${reachable[3]}"]`).press("Enter");
  await expect(page.locator(".map-caption")).toContainText("Taking");
  await table.press("draw-to");
  await table.expectPosition(replay(deal(2), drawTimes(4)));
  await table.press("undo");
  await table.expectPosition(deal(2));
});

test("hints in a dead game end in “stuck”", async ({ table }) => {
  await table.open(`${boardLink("no-moves-left")}&moves=${drawTimes(9)}`);
  await table.press("hint");
  await expect(table.coach).toContainText("No move makes progress");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("a review hides the better move until asked, then shows two futures, and a retry leaves the result alone", async ({
    table,
    page,
  }) => {
    const { deal: number, moves, tempting, answer: better } = lessonOnTip(5);
    await table.open(dealLink(number, [...moves, ...tempting]));
    await table.giveUp();
    await table.press("review");
    await expect(page.locator(".review [role=status]")).toContainText("Next time, ");
    const place = page.locator(".review .stepper");
    while (!(await place.innerText()).includes(`Move ${moves.length + 1} · Mistake`)) await table.press("next-moment");
    await expect(page.locator(".future")).toHaveCount(0);
    const previous = await table.named("Previous move").boundingBox();
    await table.named("Previous move").click();
    await expect(table.named("Replay")).toBeVisible();
    expect((await table.named("Previous move").boundingBox()).x, "a second tap finds the same button").toBe(previous.x);
    await table.named("Next move").click();
    await table.press("show-answer");
    await table.expectPosition(replay(deal(number), moves));
    await expect(page.locator(".future")).toHaveCount(2);
    await expect(table.button("retry")).toBeInViewport({ ratio: 1 });
    await table.press("watch");
    for (const side of ["worse", "better"]) await page.locator(`.future.${side} [aria-current]`).waitFor();
    await table.press("retry");
    await table.play(tempting);
    await page.locator("[data-outcome=mistake]").waitFor();
    await table.press("try-again");
    await table.play(better);
    await page.locator("[data-outcome=sound]").waitFor();
    await table.press("back");
    await table.press("show-answer");
    await table.press("hidden-cards");
    await expect(page.locator(".uncovered")).toHaveCount(
      replay(deal(number), moves).columns.flatMap(({ down }) => down).length,
    );
    await table.press("close");
    await table.expectStatus("lost");
  });
});

base("a worker that cannot be fetched is reported, and the next hint tries again", async ({ page }) => {
  const table = new Table(page);
  await page.route("**/worker-*.js", (route) => route.abort());
  await table.open(dealLink(12));
  await table.press("hint");
  await expect(table.coach).toContainText("could not be loaded");
  await expect(table.named("Reload")).toBeVisible();
  await page.unrouteAll();
  await table.press("hint");
  await expect(table.coach.getByLabel("Queen of hearts").first()).toBeVisible();
});

test("a first visit is dealt a winnable game, and the map is offered once, after the first pass", async ({
  table,
  page,
}) => {
  await table.open();
  expect(FIRST_DEALS).toContain(Number((await table.reading("deal").textContent()).slice(1)));
  await table.keys(...Array(7).fill("Space"));
  await expect(table.reading("moves")).toHaveText("7");
  await expect(page.locator(".map-offer")).toHaveCount(0);
  await table.keys("Space");
  await expect(page.locator(".map-offer")).toBeVisible();
  await table.reload();
  await table.keys("Space");
  await expect(table.reading("moves")).toHaveText("9");
  await expect(page.locator(".map-offer")).toHaveCount(0);
});
