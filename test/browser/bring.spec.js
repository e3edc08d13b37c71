import { except, stepsOf } from "../../src/game/step.ts";
import { formatBoard, parseBoard } from "../../src/rules/board-text.ts";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { parseMoves } from "../../src/rules/notation.ts";
import { FORMAT_CASES } from "../support.js";
import { boardLink, dealLink, expect, storedGame, test } from "./table.js";

const REAL = deal(338);
const VISIBLE = REAL.columns.flatMap(({ up }) => up);
const caseOf = (wanted) => FORMAT_CASES.find(({ name }) => name === wanted);

/** Follows this many hints, naming each new card from the real deal. */
async function playAlong(table, hints, { name, press }) {
  const { page } = table;
  const movesPlayed = async () => parseMoves((await storedGame(page)).moves);
  await press("hint");
  for (let hint = 0; hint < hints; hint++) {
    const before = await movesPlayed();
    await page.locator("[data-action=play-hint]").waitFor();
    await press("play-hint");
    await expect(table.reading("moves")).not.toHaveText(String(before.length));
    const [from, to] = [before, await movesPlayed()].map((moves) => stepsOf(REAL, moves).at(-1));
    for (const card of except(from.hidden, to.hidden)) {
      await page.locator(".keypad").waitFor();
      await name(card);
    }
    await table.expectPosition(to.position);
  }
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a fresh deal is entered in 16 taps, and played along with across a reload", async ({ table, page }) => {
    await table.open(dealLink(2, ["D"]));
    const own = await storedGame(page);
    let taps = 0;
    const tap = (selector) =>
      page
        .locator(selector)
        .last()
        .tap()
        .then(() => taps++);
    const press = (action) => table.button(action).dispatchEvent("click");
    const name = async (card) => {
      for (const half of card) await tap(`[data-key="${half}"]`);
    };
    await tap("[data-action=menu]");
    await tap("[data-action=enter-board]");
    for (const card of VISIBLE) await name(card);
    await table.expectPosition(REAL);
    expect(taps).toBe(16);
    await table.press("confirm");
    await playAlong(table, 3, { name, press });
    await table.reload();
    await playAlong(table, 2, { name, press });
    await table.press("close");
    expect(await storedGame(page)).toEqual(own);
    await table.fromMenu("statistics");
    await expect(table.dialog).toContainText("No finished games yet");
  });

  test("a mid-game board is entered, and what is wrong shows at its place", async ({ table, page }) => {
    const enter = (cards) => table.keys(...cards.replaceAll(" ", "").toLowerCase());
    await table.open(dealLink(2));
    await table.fromMenu("enter-board");
    await page.locator(".keypad").waitFor();
    await table.press("remove-card");
    await table.press("confirm");
    await enter("KS 4D 5D 6D 7D 8D");
    await expect(page.locator("[data-key=S]")).toHaveAttribute("aria-disabled", "false");
    await table.pile("column-2").press("Enter");
    await enter("QS");
    await expect(page.locator(".faulty")).toHaveAttribute("data-card", "QS");
    await table.keys("Backspace");
    await enter("QH");
    await table.pile("foundation-C").press("Enter");
    await enter("2");
    await table.pile("waste").press("Enter");
    await enter("? 9C");
    await table.press("confirm");
    await expect(table.coach).toContainText("42 cards unknown");
    expect(await table.shownCards()).toEqual(
      [
        "2C@foundation-C",
        "9C@waste",
        "KS@column-2",
        "QH@column-2",
        ...[4, 5, 6, 7, 8].map((rank) => `${rank}D@column-${rank - 1}`),
      ].sort(),
    );
  });
});

test("all of that can be done by keys alone", async ({ table, page }) => {
  const press = async (action) => {
    if (action === "hint") return table.keys("h");
    await table.button(action).waitFor();
    const isFocused = () => page.evaluate((name) => document.activeElement.dataset.action === name, action);
    while (!(await isFocused())) await table.keys("Tab");
    await table.keys("Enter");
  };
  const name = (card) => table.keys(...card.toLowerCase().replace("t", "10"));
  await table.open(dealLink(2));
  for (const action of ["menu", "enter-board"]) await press(action);
  await page.locator(".keypad").waitFor();
  for (const card of VISIBLE) await name(card);
  await press("confirm");
  await playAlong(table, 3, { name, press });
});

test("with every card known, the solver leads to a win step by step", async ({ table }) => {
  await table.open(`${boardLink("nearly-won")}&known=1`);
  await table.press("verdict");
  await table.press("solution");
  await table.button("step").waitFor();
  while ((await table.status.getAttribute("data-status")) !== "won") await table.button("step").dispatchEvent("click");
  await expect(table.coach).toContainText("You won!");
});

test("a file of several deals is a choice, and says its format and the draw that is assumed", async ({
  table,
  page,
}) => {
  const [first, second] = ["deck-1", "ksolve-1"].map(caseOf);
  await table.open(dealLink(2));
  await table.fromMenu("open");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "deals.txt", mimeType: "text/plain", buffer: Buffer.from(first.text + second.text) });
  await expect(table.dialog).toContainText("Read as: Deck string. Draw three is assumed.");
  await page.getByLabel("Which of the 2 games?").selectOption({ index: 1 });
  await page.getByLabel("Draw one").check();
  await table.press("confirm");
  await table.play(["D"]);
  await table.expectPosition(replay(parseBoard(second.written, 1), ["D"]));
});

test("a file dropped on the table is opened, and one that is cut short is refused by name", async ({ table, page }) => {
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "game.xml"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  const { text, written } = caseOf("kpat-2");
  await table.open(dealLink(2));
  await drop(text.slice(0, 900));
  await expect(table.dialog).toContainText("KPatience saved game: It is damaged, or has been cut short.");
  await drop(text);
  await table.press("confirm");
  await table.expectPosition(parseBoard(written));
});

test("the deal-number field and links take other programs' numbers, and a bare number is ours", async ({
  table,
  page,
}) => {
  const { text, written } = caseOf("greenfelt-1");
  await table.open(`#deal=${caseOf("pysol-3").text.trim()}`);
  await table.expectPosition(parseBoard(caseOf("pysol-3").written));
  await expect(table.coach).toContainText("PySolFC number 73920418856203917465. Draw three is assumed.");
  const number = text.trim().split(":")[1];
  for (const [numbering, position] of [
    ["Jielong number", deal(Number(number))],
    ["Green Felt number", parseBoard(written)],
  ]) {
    await table.press("new");
    await page.getByLabel("Deal number").fill(number);
    await page.getByLabel("Whose number is it?").selectOption(numbering);
    await table.press("confirm");
    await table.expectPosition(position);
  }
});

test("a board with unknown cards opens from a link, shows no stand-in, and offers no verdict", async ({
  table,
  page,
}) => {
  const board = formatBoard(REAL)
    .replace(/<..>/g, "<??>")
    .replace(/(Talon:)(.*)/, (_, label) => label + " ??".repeat(24));
  await table.open(`#${new URLSearchParams({ board, moves: "D" })}`);
  await expect(page.locator(".asking")).toContainText("1 of 3");
  await table.expectPosition(REAL);
  await expect(table.pile("waste")).toHaveAccessibleName("Waste: unknown card, unknown card, unknown card");
  await table.press("menu");
  await expect(table.button("verdict")).toHaveCount(0);
});
