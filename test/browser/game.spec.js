import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { drawTimes } from "../../src/rules/talon.ts";
import { WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, setHidden, test } from "./table.js";

const OPENING = WINNING_LINE.slice(0, 4);

test("the first visit lands on a dealt table whose face-down cards give nothing away", async ({ table, page }) => {
  await table.open();
  await expect(page.locator("[data-card]")).toHaveCount(7);
  await expect(page.locator("dialog")).toHaveCount(0);
  const hidden = await page
    .locator(".card:not([data-card])")
    .evaluateAll((cards) => cards.map((card) => card.innerHTML + card.getAttributeNames()));
  expect(hidden).toEqual(Array(45).fill('<div class="paper"></div>class,style'));
});

test("a reload keeps the game with its undo history", async ({ table }) => {
  await table.open(dealLink(2));
  await table.play(OPENING);
  await table.press("undo");
  await table.reload();
  await table.expectPosition(replay(deal(2), OPENING.slice(0, 3)));
  await table.press("redo");
  await table.expectPosition(replay(deal(2), OPENING));
});

test("Restart acts at once, and the moves can be had back", async ({ table }) => {
  await table.open(dealLink(2, OPENING));
  await table.press("restart");
  await table.expectPosition(deal(2));
  await table.named("Bring my moves back").click();
  await table.expectPosition(replay(deal(2), OPENING));
});

test("giving up is shown as a loss and offers the same deal again", async ({ table }) => {
  await table.open(dealLink(2, OPENING));
  await table.giveUp();
  await table.expectStatus("lost");
  await table.named("Play it again").click();
  await table.expectStatus("playing");
  await table.expectPosition(deal(2));
});

test("a new game is dealt by number, and a bad number says why", async ({ table, page }) => {
  await table.open();
  await table.press("new");
  await page.getByLabel("Deal number").fill("0");
  await table.press("confirm");
  await expect(page.getByRole("alert")).toContainText("“0” is not a deal number");
  await page.getByLabel("Deal number").fill("12");
  await page.getByLabel("Draw one").check();
  await table.press("confirm");
  await table.play(["D"]);
  await table.expectPosition(replay(deal(12, 1), ["D"]));
});

test("nothing discards a game with moves without asking", async ({ table, page }) => {
  await table.open(dealLink(2, OPENING));
  await table.press("new");
  await expect(table.dialog).toContainText("This gives up your unfinished game, deal #2.");
  await table.keys("Escape");
  await page.goto(dealLink(3));
  await table.expectPosition(deal(3));
  await expect(table.coach).toContainText("Your other game is waiting in the menu.");
  await table.fromMenu("resume");
  await table.expectPosition(replay(deal(2), OPENING));
});

test("the limit of games under way is stated, and nothing is given up for it unasked", async ({ table, page }) => {
  await table.open();
  for (let number = 1; number <= 9; number++) await page.goto(dealLink(number, ["D"]));
  await expect(table.dialog).toContainText(/You can have 8 at once.*Deal #1\./);
  await table.named("Keep playing").click();
  await table.press("menu");
  await expect(page.locator("[data-action=resume]")).toHaveCount(7);
  await page.goto(dealLink(9));
  await table.press("confirm");
  await table.expectPosition(deal(9));
});

test("a bad link says what is wrong, as text, and leaves the game alone", async ({ table, page }) => {
  await table.open(dealLink(2, OPENING));
  await page.goto("#deal=<b>1</b>");
  await expect(page.getByRole("alert")).toContainText("“<b>1</b>” is not a deal number");
  await table.press("confirm");
  await table.expectPosition(replay(deal(2), OPENING));
});

test("the empty stock reads as “turn over”, and looks different once the waste is empty too", async ({
  table,
  page,
}) => {
  await table.open(dealLink(2, drawTimes(8)));
  await expect(table.pile("stock")).toHaveText("Turn over");
  await page.goto(boardLink("nearly-won"));
  await expect(table.pile("stock")).toHaveText("");
});

test("the clock starts on the first move, stops when hidden, and never changes the score", async ({ table, page }) => {
  await page.clock.install({ time: 0 });
  await table.open(dealLink(2), { showScore: true });
  await page.clock.pauseAt(600_000);
  await expect(table.reading("time")).toHaveText("0:00");
  await table.play(["8C-4"]);
  await page.clock.runFor(5000);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(2000);
  await expect(table.reading("time")).toHaveText("0:07");
  await expect(table.reading("score")).toHaveText("5");
});

test("the score is hidden by default, and the clock can be switched off", async ({ table, page }) => {
  await table.open("", { showClock: false });
  await expect(page.locator(".readings dt")).toHaveText(["Deal", "Moves"]);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the mainland gets Simplified Chinese, and the language switches at once", async ({ table, page }) => {
    await table.open();
    await expect(page).toHaveTitle("接龙：一次发3张牌");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await table.fromMenu("language");
    await expect(page).toHaveTitle("Jielong: Klondike Solitaire");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await page.goto("#lang=zh-Hant");
    await expect(table.button("undo")).toHaveText("復原");
  });
});

test("help covers the game, goal, table, rules, controls, nine tips, odds and history", async ({ table }) => {
  await table.open();
  await table.fromMenu("help");
  const headings = [
    "The goal",
    "The table",
    "The rules",
    "Controls",
    "The method: eight habits",
    "Nine tips",
    "The score",
    "The odds",
    "History",
  ];
  await expect(table.dialog.locator("h3")).toHaveText(headings);
  await expect(table.dialog.locator(".tips h4")).toHaveCount(9);
  await expect(table.dialog.locator(".habits h4")).toHaveCount(8);
  await expect(table.dialog).toContainText(/American Patience.*79%.*81\.93%.*81\.945%.*Solitaire Royale/);
  await expect(table.dialog.locator("[data-card]")).toHaveCount(0);
});

for (const lang of ["en", "zh-Hant"]) {
  test(`the tallest column and the whole bar fit at every size (${lang})`, async ({ table, page }) => {
    await table.open(`${boardLink("tallest-column")}&lang=${lang}`, { showScore: true });
    const outside = () =>
      [...document.querySelectorAll("[data-card], .bar button")].filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      }).length;
    for (const size of ["320x568", "390x844", "568x320", "844x390", "820x1180", "1366x768", "1920x1080"]) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(outside), { message: size }).toBe(0);
      expect((await table.button("restart").boundingBox()).y).toBeLessThan(10);
    }
  });
}

test("the stock says how many cards it holds, and the tab's title how many are drawn", async ({ table, page }) => {
  await table.open("#deal=2&draw=1&moves=D&lang=zh-Hant");
  await expect(table.pile("stock")).toHaveText("23");
  await expect(page).toHaveTitle("接龍：一次發1張牌");
});

test("New game forgets its changes after Cancel, and leaves the focus on the table", async ({ table, page }) => {
  await table.open(dealLink(2));
  await table.press("new");
  await page.getByLabel("Draw one").check();
  await table.named("Cancel").click();
  await table.button("new").press("Enter");
  await expect(page.getByLabel("Draw three")).toBeChecked();
  await table.press("confirm");
  await expect(table.pile("stock")).toBeFocused();
});

test("the attempt before a Restart can be had back after other moves", async ({ table }) => {
  await table.open(dealLink(2));
  await table.play(OPENING);
  await table.press("restart");
  await table.play(["D", "D"]);
  await table.reload();
  await table.fromMenu("earlier");
  await table.expectPosition(replay(deal(2), OPENING));
});
