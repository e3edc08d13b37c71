import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, board } from "../../../test/support.js";
import { currentPosition } from "../../game/game.ts";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/moves.ts";
import { PRINTS } from "./faces.ts";
import { pilesUnder } from "./hit-test.ts";
import { layOut } from "./layout.ts";

const PLAIN = { stockOnRight: false, deck: "classic", largePrint: false, coachHeight: 0, speech: "notes" };
const DESKTOP = { width: 1366, height: 716 };
/** The screens from 320×480 and 667×320 to 2560×1440, less their bars. */
const anyViewport = fc.oneof(
  fc.constantFrom(
    { width: 320, height: 374 },
    { width: 667, height: 276 },
    { width: 568, height: 276 },
    { width: 2560, height: 1380 },
  ),
  fc.record({ width: fc.integer({ min: 320, max: 1200 }), height: fc.integer({ min: 374, max: 1400 }) }),
  fc.record({ width: fc.integer({ min: 568, max: 2560 }), height: fc.integer({ min: 276, max: 1400 }) }),
);
const anyOptions = fc.record({
  stockOnRight: fc.boolean(),
  deck: fc.constantFrom("classic", "bold", "modern"),
  largePrint: fc.boolean(),
  coachHeight: fc.oneof(fc.constant(0), fc.nat(1500)),
  speech: fc.constantFrom("notes", "panel", "keypad"),
});
const anyPosition = fc.oneof(fc.constant(board("tallest-column")), anyGame.map(currentPosition));

test("stock top left, waste beside it, four foundations top right, seven columns below", () => {
  const { piles } = layOut(deal(1), DESKTOP, PLAIN);
  const above = (column) =>
    [...piles].find(([pile, { x }]) => !pile.startsWith("column") && x === piles.get(`column-${column}`).x)?.[0];
  expect([1, 2, 3, 4, 5, 6, 7].map(above)).toEqual([
    "stock",
    "waste",
    undefined,
    "foundation-S",
    "foundation-H",
    "foundation-C",
    "foundation-D",
  ]);
  expect(piles.get("column-1").y).toBeGreaterThan(piles.get("stock").y + piles.get("stock").height);
});

test("the top three waste cards show, so an older one slides in when one is played", () => {
  const shown = (position) => {
    const { places } = layOut(position, DESKTOP, PLAIN);
    return position.waste.filter((card) => places.get(card).showing !== "buried");
  };
  expect(shown(board("waste-ace-trap"))).toEqual(["TH", "3D", "AS"]);
  expect(shown(replay(board("waste-ace-trap"), ["AS-F"]))).toEqual(["3H", "TH", "3D"]);
});

test("at every size each card is on the table, and each face-up one shows its rank and suit", () => {
  const fits = (position, viewport, options) => {
    const { places, card, print } = layOut(position, viewport, options);
    for (const { x, y } of places.values()) {
      expect(Math.min(x, y, viewport.width - x - card.width, viewport.height - y - card.height)).toBeGreaterThanOrEqual(
        0,
      );
    }
    for (const { up } of position.columns) {
      const steps = up.slice(1).map((each, row) => places.get(each).y - places.get(up[row]).y);
      expect(Math.min(...steps)).toBeGreaterThan((PRINTS[print].topStrip / 100) * card.width - 1.5);
    }
  };
  fc.assert(fc.property(anyPosition, anyViewport, anyOptions, fits), { numRuns: 300 });
});

test("no card ever lies in the coach's place, and the coach always has room to speak", () => {
  const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const isClear = (position, stage, options) => {
    const { places, card, coach, spare, coachLimit } = layOut(position, stage, options);
    const covered = [...places].filter(([, place]) =>
      [coach, spare].some((box) => box && overlaps(box, { ...place, ...card })),
    );
    expect(covered).toEqual([]);
    expect(coach.height).toBeGreaterThanOrEqual(Math.min(options.coachHeight, coachLimit, 104));
    expect(coach.width).toBeGreaterThanOrEqual(176);
    expect(card.width).toBeGreaterThanOrEqual(22);
  };
  fc.assert(fc.property(anyPosition, anyViewport, anyOptions, isClear), { numRuns: 600 });
});

test.each([
  [390, 738],
  [375, 447],
  [844, 296],
  [1366, 716],
])("at %i×%i no card moves when the coach speaks", (width, height) => {
  const placesWith = (coachHeight) => layOut(deal(1), { width, height }, { ...PLAIN, coachHeight }).places;
  expect(placesWith(170)).toEqual(placesWith(0));
});

test.each([
  [390, 738],
  [375, 561],
])("at %i×%i the cards keep 95% of their width, whatever the coach says", (width, height) => {
  const keepsSize = (position, options) => {
    fc.pre(options.speech !== "keypad" && position.columns.every(({ down, up }) => down.length + up.length <= 13));
    const widthWith = (coachHeight) => layOut(position, { width, height }, { ...options, coachHeight }).card.width;
    expect(widthWith(options.coachHeight)).toBeGreaterThanOrEqual(0.95 * widthWith(0));
  };
  fc.assert(fc.property(anyPosition, anyOptions, keepsSize), { numRuns: 100 });
});

test("an upright phone spreads its columns over the height, and even the longest is easy to tap", () => {
  const phone = { width: 390, height: 738 };
  const last = layOut(deal(1), phone, PLAIN).piles.get("column-7");
  expect(last.y + last.height).toBeGreaterThan(0.43 * phone.height);

  const position = board("tallest-column");
  const { places } = layOut(position, phone, PLAIN);
  const { up } = position.columns.find((column) => column.up.length > 10);
  expect(places.get(up[1]).y - places.get(up[0]).y).toBeGreaterThanOrEqual(35);
});

test("a dragged card goes nowhere while it overlaps its own pile most", () => {
  const staysHome = (position, stage, options, x, y) => {
    const layout = layOut(position, stage, options);
    const offset = { x: (x * layout.card.width) / 100, y: (y * layout.card.width) / 100 };
    for (const card of position.columns.flatMap(({ up }) => up)) expect(pilesUnder(layout, card, offset)).toEqual([]);
  };
  fc.assert(
    fc.property(
      anyPosition,
      anyViewport,
      anyOptions,
      fc.integer({ min: -50, max: 50 }),
      fc.integer({ min: -50, max: 200 }),
      staysHome,
    ),
  );
  const layout = layOut(deal(1), DESKTOP, PLAIN);
  expect(pilesUnder(layout, deal(1).columns[0].up[0], { x: 0.8 * layout.card.width, y: 0 })).toEqual(["column-2"]);
});
