import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, board } from "../../../test/support.js";
import { currentPosition } from "../../game/game.ts";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/moves.ts";
import { FACES } from "../cards/faces.ts";
import { layOut } from "./layout.ts";

const PLAIN = { stockOnRight: false, largePrint: false };
const DESKTOP = { width: 1366, height: 716 };
const anyViewport = fc.record({
  width: fc.integer({ min: 280, max: 2600 }),
  height: fc.integer({ min: 240, max: 1500 }),
});
const anyOptions = fc.record({ stockOnRight: fc.boolean(), largePrint: fc.boolean() });
const anyPosition = fc.oneof(fc.constant(board("tallest-column")), anyGame.map(currentPosition));

test("U1 to U4: stock top left, waste beside it, four foundations top right, seven columns below", () => {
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

test("U2: the top three waste cards show, so an older one slides in when one is played", () => {
  const shown = (position) => {
    const { places } = layOut(position, DESKTOP, PLAIN);
    return position.waste.filter((card) => places.get(card).showing !== "buried");
  };
  expect(shown(board("waste-ace-trap"))).toEqual(["TH", "3D", "AS"]);
  expect(shown(replay(board("waste-ace-trap"), ["AS-F"]))).toEqual(["3H", "TH", "3D"]);
});

test("U5: at every size each card is on the table, and each face-up one shows its rank and suit", () => {
  const fits = (position, viewport, options) => {
    const { places, card, look } = layOut(position, viewport, options);
    for (const { x, y } of places.values()) {
      expect(Math.min(x, y, viewport.width - x - card.width, viewport.height - y - card.height)).toBeGreaterThanOrEqual(
        0,
      );
    }
    for (const { up } of position.columns) {
      const steps = up.slice(1).map((each, row) => places.get(each).y - places.get(up[row]).y);
      expect(Math.min(...steps)).toBeGreaterThan((FACES[look].topStrip / 100) * card.width - 1.5);
    }
  };
  fc.assert(fc.property(anyPosition, anyViewport, anyOptions, fits), { numRuns: 300 });
});
