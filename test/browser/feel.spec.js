import { deal } from "../../src/rules/deal.ts";
import { replay } from "../../src/rules/moves.ts";
import { board, WINNING_LINE } from "../support.js";
import { boardLink, dealLink, expect, test } from "./table.js";

const ALL_UP = { C: 13, D: 13, H: 13, S: 13 };

/** Counts, in `window.calls`, the calls of one of the browser's methods. */
const countCalls = (page, owner, method) =>
  page.addInitScript(
    ([name, key]) => {
      const original = window[name].prototype[key];
      window.calls = { ...window.calls, [key]: 0 };
      window[name].prototype[key] = function (...given) {
        window.calls[key]++;
        return original.apply(this, given);
      };
    },
    [owner, method],
  );

test("the legal places answer a drag, and the one under the card most", async ({ table, page }) => {
  await table.open(boardLink("nearly-won"));
  const [from, to] = [await table.cardGrip("QD"), await table.cardGrip("KC")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(page.locator(".landing")).toHaveCount(2);
  expect(await page.locator(".aimed-at").boundingBox()).toEqual(await table.card("KC").boundingBox());
  await page.mouse.up();
  await expect(page.locator(".landing")).toHaveCount(0);
});

test("a right click, or a long press on the foundations, sends up all that is safe and no more", async ({
  table,
  page,
}) => {
  await table.open(boardLink("looks-safe-but-loses"));
  await table.pile("column-5").click({ button: "right" });
  await expect(table.coach).toContainText("No card is sure to be safe");
  await table.expectPosition(board("looks-safe-but-loses"));

  await page.goto(boardLink("nearly-won"));
  await table.expectPosition(board("nearly-won"));
  const { x, y } = await table.pileGrip("foundation-S");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await table.expectPosition({ waste: [], columns: [], foundations: ALL_UP });
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  for (const [speed, isAnimated] of Object.entries({ normal: true, instant: false })) {
    test(`at the speed “${speed}”, cards are ${isAnimated ? "" : "not "}animated`, async ({ table, page }) => {
      await countCalls(page, "Element", "animate");
      await table.open(dealLink(2), { speed });
      await table.playByKeys(deal(2), ["9H-3", "D"]);
      await table.expectPosition(replay(deal(2), ["9H-3", "D"]));
      expect((await page.evaluate(() => window.calls.animate)) > 0).toBe(isAnimated);
    });
  }

  for (const [celebration, sign, skip] of [
    ["cascade", "canvas", (table) => table.press("skip")],
    ["dragon", ".pearl", (table) => table.keys("Escape")],
  ]) {
    test(`the ${celebration} can be skipped, and leaves the Kings at home`, async ({ table, page }) => {
      await table.open(boardLink("nearly-won"), { celebration });
      await table.press("finish");
      await page.locator(sign).waitFor({ state: "attached" });
      await skip(table);
      await expect(page.locator(sign)).toHaveCount(0);
      await expect(page.locator(".result h2 > span")).toBeFocused();
      const home = await table.pile("foundation-H").boundingBox();
      await expect.poll(async () => (await table.card("KH").boundingBox()).x).toBeCloseTo(home.x);
      await expect(table.card("KH")).toHaveCSS("opacity", "1");
    });
  }
});

for (const isOn of [true, false]) {
  test(`a move is ${isOn ? "" : "not "}heard and felt with those settings ${isOn ? "on" : "off"}`, async ({
    table,
    page,
  }) => {
    await countCalls(page, "Navigator", "vibrate");
    await countCalls(page, "AudioBufferSourceNode", "start");
    await table.open(dealLink(2), { sounds: isOn, haptics: isOn });
    await table.play(["9H-3"]);
    await table.expectAt("9H", "column-3");
    await expect
      .poll(() => page.evaluate(() => [window.calls.vibrate > 0, window.calls.start > 0]))
      .toEqual([isOn, isOn]);
  });
}

test("a win's result has the best move, which opens its review, and the coach's game", async ({ table, page }) => {
  await table.openPlayed(2, WINNING_LINE.slice(0, -1));
  await table.press("finish");
  await expect(page.locator(".result")).toContainText("your first win");
  await expect(page.locator(".result")).toContainText(/Won too|beat the coach/, { timeout: 90_000 });
  await expect(table.button("best-move")).toContainText(/move \d+/, { timeout: 90_000 });
  const [move] = (await table.button("best-move").textContent()).match(/\d+/);
  await table.press("best-move");
  await expect(table.reading("moves")).toHaveText(String(move - 1));
});
