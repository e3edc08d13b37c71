import { except, stepsOf } from "../../src/game/step.ts";
import { hiding } from "../../src/rules/board.ts";
import { formatBoard, parseBoard } from "../../src/rules/board-text.ts";
import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { parseMoves } from "../../src/rules/notation.ts";
import { FORMAT_CASES, WINNING_LINE } from "../support.js";
import { glanceAt, tapsFor } from "../typist.js";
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

  const tapping = (page) => (what, which) => {
    const action = { next: "next-pile", agree: "confirm" }[what] ?? what;
    const selector = { card: `[data-key="${which}"]`, count: `[data-count="${which}"]` }[what];
    return page.locator(selector ?? `[data-action=${action}]`).tap();
  };

  test("a fresh deal is entered, and played along with across a reload", async ({ table, page }) => {
    await table.open(dealLink(2, ["D"]));
    const own = await storedGame(page);
    const tap = tapping(page);
    const press = (action) => table.button(action).dispatchEvent("click");
    const name = (card) => tap("card", card);
    await table.fromMenu("enter-board");
    for (const each of tapsFor(glanceAt(REAL))) await tap(...each);
    await table.expectPosition(REAL);
    await playAlong(table, 3, { name, press });
    await table.reload();
    await playAlong(table, 2, { name, press });
    await table.press("close");
    expect(await storedGame(page)).toEqual(own);
    await table.fromMenu("statistics");
    await expect(table.dialog).toContainText("No finished games yet");
  });

  test("a table half way through a game is copied from a picture that is dropped", async ({ table, page }) => {
    const moves = WINNING_LINE.slice(0, 50);
    const real = replay(deal(2), moves);
    await table.open(dealLink(2, moves));
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "table.png", { type: "image/png" }));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [...(await page.screenshot())],
    );
    const picture = page.getByAltText("Your picture");
    await expect(picture).toHaveJSProperty("naturalHeight", 844);
    const { width } = await picture.boundingBox();
    await table.press("zoom-in");
    expect((await picture.boundingBox()).width).toBeGreaterThan(1.3 * width);
    for (const each of tapsFor(glanceAt(real))) {
      await expect(picture).toBeInViewport();
      await tapping(page)(...each);
    }
    await expect(table.coach).toContainText("cards unknown");
    const { unknown, start } = await storedGame(page);
    expect(hiding(parseBoard(start.board), unknown)).toEqual(glanceAt(real));
  });

  test("a number that cannot be dealt leads to the editor, which keeps the chosen pile in view", async ({
    table,
    page,
  }) => {
    const tap = tapping(page);
    await table.open(dealLink(2));
    await table.fromMenu("open");
    await page.locator("textarea").fill("Microsoft #1234, draw 1");
    await expect(table.dialog).toContainText("Enter the board instead");
    await table.press("enter-instead");
    const picture = { name: "table.png", mimeType: "image/png", buffer: await page.screenshot() };
    await page.locator("input[accept^=image]").setInputFiles(picture);
    for (const card of ["KS", "QH", "JS", "TH", "9S", "8H", "7S"]) await tap("card", card);
    for (let column = 1; column <= 7; column++) await table.button("next-pile").dispatchEvent("click");
    await expect(page.locator(".draft-top small").last()).toBeInViewport({ ratio: 1 });
    await page.goBack();
    await expect(page.locator("textarea")).toBeVisible();
    await page.goForward();
    await expect(page.locator(".draft-columns [aria-pressed=true]")).toBeInViewport({ ratio: 0.99 });
  });
});

test("a refused card says why, and puts no later card out of step", async ({ table, page }) => {
  const column = (number) => page.locator(`[data-draft-pile="${number}"] [data-spot]:not(.gap)`);
  await table.open(dealLink(2));
  await table.fromMenu("enter-board");
  await page.locator(".keypad").waitFor();
  await table.keys(..."jh", "Enter", ..."qc", "Enter", ..."qc");
  await expect(page.locator(".guidance")).toContainText("is in column 2 already");
  await table.keys(..."qh2s");
  await expect(page.locator(".guidance")).toContainText("cannot lie on");
  await table.keys(..."js", "-");
  await column(3).first().click();
  await table.keys(..."dq");
  await expect(column(3)).toHaveCount(2);
  await expect(column(3).first()).toHaveAccessibleName("Column 3: Queen of diamonds");
  await expect(page.locator("[data-count='1']")).toHaveAttribute("aria-pressed", "true");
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
  for (const card of VISIBLE) {
    await name(card);
    await table.keys("Enter");
  }
  await press("done");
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
