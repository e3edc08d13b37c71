import { COURSE, lessonOnTip } from "../../src/coach/practice/course.ts";
import { NAMES } from "../../src/coach/practice/tries.ts";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { GUIDE } from "../../src/web/session/modes/guide.ts";
import { solve } from "../engine.js";
import { dealLink, expect, storedGame, test } from "./table.js";

const GUIDED_MOVES = GUIDE.steps.map(({ move }) => move);

async function followGuide(table) {
  for (const [index, move] of GUIDED_MOVES.entries()) {
    await expect(table.coach).toContainText(`Step ${index + 1} of 7`);
    await table.play([move]);
  }
  await expect(table.coach).toContainText("Those are the moves");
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
  await table.fromMenu("learn");
  await table.press("guide");
  await followGuide(table);
  await table.named("Start chapter 1").click();
  await expect(page.locator(".exercise h2")).toHaveText("Only safe cards go straight up");
  await table.fromMenu("resume");
  await expect.poll(() => storedGame(page)).toEqual(own);
});

test("a tip opens its lesson, which is kept as done, and the own game comes back", async ({ table, page }) => {
  const { tempting, answer: better } = lessonOnTip(5);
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
  await table.fromMenu("learn");
  await table.press("tips");
  await expect(table.button("tip-5")).toContainText("(done)");
});

test("on a slow connection the page is busy until a lesson and its question have both come", async ({
  table,
  page,
}) => {
  await table.open(dealLink(2, ["D"]));
  await table.fromMenu("help");
  await table.named("Try it").first().waitFor();
  await page.route(/(screens|ExercisePanel)-.*\.js/, (route) => setTimeout(() => route.continue(), 400));
  await table.named("Try it").nth(4).click();
  await table.arrival();
  expect(await page.locator(".exercise").count()).toBe(1);
  await table.play(lessonOnTip(5).tempting);
  await page.locator("[data-outcome=mistake]").waitFor();
});

test("a chapter passes over the questions that are solved, and its deal can be put off", async ({ table, page }) => {
  const [{ habit, lessons }, second] = COURSE;
  const solved = [1, 2, 4, 5].map((number) => [NAMES.lesson(habit, number), [{ at: 1, isSolved: true }]]);
  const stored = JSON.stringify({ version: 3, tries: Object.fromEntries(solved) });
  await page.addInitScript((text) => localStorage.setItem("jielong.progress", text), stored);
  await table.open(`#screen=lesson&habit=${habit}&number=0`);
  for (const spot of [lessons[0], lessons[3], lessons[6]]) {
    const start = replay(deal(spot.deal), spot.moves);
    await table.expectPosition(start);
    await table.playByKeys(start, spot.answer);
    await page.locator("[data-outcome=sound]").waitFor();
    await table.press(spot === lessons[6] ? "next-chapter" : "next");
  }
  await table.expectPosition(replay(deal(second.lessons[0].deal), second.lessons[0].moves));
});

test("a mistake is found unasked, and after the loss the home brings it back as a puzzle", async ({ table, page }) => {
  const { deal: number, moves, tempting, answer: better } = lessonOnTip(5);
  await table.openPlayed(number, [...moves, ...tempting]);
  await table.giveUp();
  const own = await storedGame(page);
  await table.press("get-better");
  await expect(table.button("progress")).toContainText("of habits kept in your last game", { timeout: 60_000 });
  await table.press("mistakes");
  await expect(page.locator(".exercise h2")).toHaveText(`Your game #${number}, move ${moves.length + 1}`);
  await table.expectPosition(replay(deal(number), moves));
  await table.play(better);
  await page.locator("[data-outcome=sound]").waitFor();
  await table.press("next");
  await expect(page.locator("[data-outcome=pending]")).toBeVisible();
  await table.press("close");
  expect(await storedGame(page)).toEqual(own);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 553 } });
  const expectInSight = async (...locators) => {
    for (const locator of locators) await expect(locator).toBeInViewport({ ratio: 0.99 });
  };

  test("the first chapter is taken to its deal, with each question and main button in sight", async ({
    table,
    page,
  }) => {
    const [{ lessons, deal: number }] = COURSE;
    const status = page.locator(".exercise [role=status]");
    await table.open(dealLink(2, ["D"]));
    await table.fromMenu("learn");
    await expectInSight(table.button("confirm"));
    await table.press("confirm");
    for (const [index, spot] of lessons.entries()) {
      const start = replay(deal(spot.deal), spot.moves);
      await table.expectPosition(start);
      await expectInSight(status);
      if (index === 1) {
        await table.playByKeys(start, spot.tempting);
        await expectInSight(page.locator("[data-outcome=mistake]"), table.button("try-again"));
        await table.press("try-again");
        await table.expectPosition(start);
      }
      await table.playByKeys(start, spot.answer);
      await expectInSight(page.locator("[data-outcome=sound]"), table.button("next"));
      await table.press("next");
    }
    await table.expectPosition(deal(number));
    await table.play(["D"]);
    await table.giveUp();
    await table.press("get-better");
    await expect(table.button("confirm")).toHaveText("Start: Work backwards");
  });

  test("the drill hides the map until the answer is checked, and grows to 24 cards", async ({ table, page }) => {
    const solved = Array.from({ length: 10 }, (_, at) => ({ at, isSolved: true }));
    const stored = JSON.stringify({ version: 3, tries: { threes: solved } });
    await page.addInitScript((text) => localStorage.setItem("jielong.progress", text), stored);
    await table.open("#screen=threes");
    const [status, cards] = [page.locator(".threes [role=status]"), page.locator("[data-drill-card]:enabled")];
    await expect(cards).toHaveCount(23);
    await expect(page.locator(".threes .stock-map")).toHaveCount(0);
    await expectInSight(status, cards.last(), table.button("confirm"));
    for (const place of [3, 6, 9, 12, 15, 18, 21, 23]) await cards.nth(place - 1).click();
    await table.press("confirm");
    await expect(status).toHaveText("Right!");
    await expectInSight(page.locator(".threes .stock-map"), table.button("confirm"));
  });
});

test("a daily win shows its record, the streak, the shortest line, the method and the coach, and shares no card", async ({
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
    /your first win.*Streak: 1 day.*Won in (\d+) moves; the shortest line known has \1\. .*[Tt]he method/s,
    { timeout: 60_000 },
  );
  await table.named("Copy the result to share").click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Jielong daily deal, 2026-12-25\n.*\n.*\nhttp\S*#deal=2026122500$/);

  await table.press("confirm");
  await table.fromMenu("daily");
  await table.named("December 25, 2026 (Won)").click();
  await table.reload();
  await table.named("Copy the result to share").click({ timeout: 60_000 });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(shared);
  await page.goBack();
  await expect(table.dialog).toContainText("See today’s result");
});
