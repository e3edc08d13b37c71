import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { drawTimes } from "../../src/rules/talon.ts";
import { board, WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, test } from "./table.js";

const PAST_A_DOUBLE_TAP_MS = 350;

test("a whole deal is won, by mouse, by keys and by touch in turn", async ({ table, page }) => {
  const [dragged, keyed, touched] = [WINNING_LINE.slice(0, 30), WINNING_LINE.slice(30, -30), WINNING_LINE.slice(-30)];
  await table.open(dealLink(2));
  await table.play(dragged);
  await table.playByKeys(replay(deal(2), dragged), keyed);
  await page.setViewportSize({ width: 390, height: 844 });
  await table.expectPosition(replay(deal(2), [...dragged, ...keyed]));
  await table.play(touched, table.dragFinger);
  await table.expectStatus("won");
  await expect(table.coach).toContainText(`You won!Deal #2Moves${WINNING_LINE.length}`);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("cards are dragged by touch", async ({ table }) => {
    await table.open(dealLink(2));
    await table.play(WINNING_LINE.slice(0, 5), table.dragFinger);
    await table.expectPosition(replay(deal(2), WINNING_LINE.slice(0, 5)));
  });

  test("the button under the thumb draws, however fast it is tapped", async ({ table, page }) => {
    await table.open(dealLink(2));
    const { x, y } = await table.grip("[data-action=draw]");
    for (let tap = 0; tap < 5; tap++) await page.touchscreen.tap(x, y);
    await table.expectPosition(replay(deal(2), drawTimes(5)));
  });

  test("ten fast taps are ten draws", async ({ table, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await table.open(dealLink(2));
    const { x, y } = await table.pileGrip("stock");
    for (let tap = 0; tap < 10; tap++) await page.touchscreen.tap(x, y);
    await table.expectPosition(replay(deal(2), drawTimes(10)));
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test("fast undo and redo strand no card in mid-flight", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(dealLink(2, WINNING_LINE.slice(0, 12)));
  const places = () =>
    page.locator(".card").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().toJSON()));
  const before = await places();
  await table.keys(...Array(12).fill("Control+z"));
  await table.expectPosition(deal(2));
  await table.keys(...Array(12).fill("Control+Shift+z"));
  await expect.poll(places).toEqual(before);
});

test("a double click moves one card", async ({ table, page }) => {
  await table.open(boardLink("nearly-won"));
  const { x, y } = await table.cardGrip("QD");
  await page.mouse.dblclick(x, y);
  await table.expectPosition(replay(board("nearly-won"), ["QD-F"]));
});

test("a later tap on the moved card replaces that move with its next place", async ({ table, page }) => {
  await table.open(boardLink("nearly-won"));
  for (const pile of ["foundation-D", "column-4", "foundation-D"]) {
    await table.tap("QD");
    await table.expectAt("QD", pile);
    await expect(table.reading("moves")).toHaveText("1");
    await page.waitForTimeout(PAST_A_DOUBLE_TAP_MS);
  }
});

test("every move can be made by tapping a card and then its place, however unsteadily", async ({ table }) => {
  await table.open(boardLink("take-a-card-back"), { tapThenPlace: true });
  const grip = await table.cardGrip("KS");
  await table.dragMouse(grip, { x: grip.x + 60, y: grip.y + 30 });
  await table.pile("column-6").click();
  await table.expectPosition(replay(board("take-a-card-back"), ["KS-6"]));
});

test("the legal pile that the card overlaps most takes it, and the grip point holds", async ({ table, page }) => {
  await table.open(boardLink("tallest-column"));
  const [grip, box] = [await table.cardGrip("6H"), await table.card("6H").boundingBox()];
  const [legal, illegal] = [await table.pileGrip("column-5"), await table.pileGrip("column-4")];
  const to = { x: Math.round(illegal.x * 0.6 + legal.x * 0.4), y: grip.y - 40 };
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  const middleOf = ({ x, width }) => x + width / 2;
  await expect
    .poll(async () => middleOf(await table.card("6H").boundingBox()))
    .toBeCloseTo(middleOf(box) + to.x - grip.x, 0);
  await page.mouse.up();
  await table.expectAt("6H", "column-5");
});

test("a card dropped on any foundation goes to its own", async ({ table }) => {
  await table.open(boardLink("tallest-column"));
  await table.dragMouse(await table.cardGrip("AS"), await table.pileGrip("foundation-D"));
  await table.expectAt("AS", "foundation-S");
});

test("an illegal move says why and changes nothing", async ({ table }) => {
  await table.open(boardLink("tallest-column"));
  await table.play(["3D-1"]);
  await expect(table.coach).toHaveText("That column needs a red 9.");
  await table.tap("7C");
  await expect(table.coach).toHaveText("The 7 of clubs has nowhere to go.");
  await table.expectPosition(board("tallest-column"));
});

test("automatic moves never reverse what the player just did, undo included", async ({ table, page }) => {
  await table.open(boardLink("tallest-column"), { autoSafeMoves: true });
  await table.play(["D"]);
  await table.expectAt("AS", "foundation-S");
  await table.press("undo");
  await table.play(["D"]);
  await page.waitForTimeout(600);
  await table.expectAt("AS", "column-7");
  await table.play(["AS-F", "AS-7"]);
  await page.waitForTimeout(600);
  await table.expectAt("AS", "column-7");
});

test("automatic moves work afresh when a deal is played again", async ({ table }) => {
  await table.open(boardLink("nearly-won"), { autoSafeMoves: true });
  for (let round = 0; round < 2; round++) {
    await table.play(["QD-F"]);
    await table.expectStatus("won");
    await table.press("restart");
  }
});

test("shortcuts work under an input method, and never fire inside a text field", async ({ table, page }) => {
  await table.open(dealLink(2));
  await page.dispatchEvent("body", "keydown", { key: "Process", code: "KeyN" });
  await page.getByLabel("Deal number").pressSequentially("1 3");
  await expect(page.getByLabel("Deal number")).toHaveValue("1 3");
  await table.expectPosition(deal(2));
});

test("focus stays on the table, and one short line says what moved and what turned up", async ({ table, page }) => {
  await table.open(boardLink("tallest-column"));
  await table.keys("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Enter");
  await expect(page.locator(".spoken-only[aria-live]")).toHaveText(
    "Jack of hearts to column 4. Turned up the 10 of spades.",
  );
  await expect(table.pile("column-4")).toBeFocused();
  await expect(table.pile("column-4")).toHaveAccessibleName("Column 4: 3 face down, Queen of spades, Jack of hearts");
});

test("a card put back near its place stays, and one dropped on the stock says why it cannot go", async ({ table }) => {
  await table.open(boardLink("tallest-column"));
  const grip = await table.cardGrip("JH");
  await table.dragMouse(grip, { x: grip.x + 40, y: grip.y + 60 });
  await table.dragMouse(await table.cardGrip("7C"), await table.pileGrip("stock"));
  await expect(table.coach).toHaveText("Cards cannot be put on the stock or the waste.");
  await table.expectPosition(board("tallest-column"));
});

test("a double click never presses what appears under it", async ({ table, page }) => {
  await table.open(boardLink("tallest-column"));
  await table.button("menu").dblclick();
  await expect(table.dialog).toBeVisible();
  await table.press("give-up");
  await table.named("Keep playing").dblclick();
  await page.waitForTimeout(PAST_A_DOUBLE_TAP_MS);
  await expect(page.locator("dialog")).toHaveCount(0);
  await table.expectPosition(board("tallest-column"));
});

test("a screen reader's press, which comes as pointer events and a counted click, chooses a pile once", async ({
  table,
}) => {
  const press = (pile) =>
    table.pile(pile).evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, pointerId: 1, pointerType: "mouse" };
      for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
        button.dispatchEvent(new PointerEvent(type, { ...at, detail: type.startsWith("pointer") ? 0 : 1 }));
    });
  await table.open(boardLink("tallest-column"));
  for (const pile of ["column-3", "column-4", "stock"]) await press(pile);
  await table.expectPosition(replay(board("tallest-column"), ["JH-4", "D"]));
});

test("a move touches only the cards that it changes", async ({ table, page }) => {
  await table.open(dealLink(12));
  await page.evaluate(() => {
    window.touched = new Set();
    new MutationObserver((changes) => {
      for (const { target } of changes) window.touched.add(target.closest?.(".card"));
    }).observe(document.querySelector(".table"), { subtree: true, attributes: true, childList: true });
  });
  await table.tap("QH");
  await table.expectAt("QH", "column-7");
  const touched = await page.evaluate(() => [...window.touched].filter(Boolean).map(({ dataset }) => dataset.card));
  expect(touched.sort()).toEqual(["KC", "KH", "QH"]);
});
