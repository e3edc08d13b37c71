import { expect, test } from "vitest";
import { WINNING_LINE } from "../../../../test/support.js";
import { deal } from "../../../rules/deal.ts";
import { after, movedCard } from "../../../rules/moves.ts";
import { boxOf, layOut } from "../layout.ts";
import { landingOf } from "../marks.ts";
import { pointOn, route, setsOutBeneath } from "./route.ts";
import { runBox, terrainOf } from "./terrain.ts";

const OPTIONS = { stockOnRight: false, deck: "classic", largePrint: false, coachHeight: 180, speech: "notes" };
const isIn = (box, { x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

test.each([
  [390, 738],
  [667, 276],
  [1366, 716],
])("at %i×%i, a game's arrows join their cards, stay on the stage, and mostly go round the print", (width, height) => {
  let position = deal(2);
  const crossings = [];
  for (const move of WINNING_LINE) {
    if (move !== "D") {
      const layout = layOut(position, { width, height }, OPTIONS);
      const [from, to] = [runBox(layout, movedCard(move)), boxOf(layout, landingOf(position, move))];
      const terrain = terrainOf(layout, []);
      const curve = route(from, to, terrain);
      const points = Array.from({ length: 101 }, (_, stop) => pointOn(curve, stop / 100));
      expect([isIn(from, points[0]), isIn(to, points[100])], move).toEqual([true, true]);
      expect(
        points.filter((point) => !isIn({ x: 0, y: 0, width, height }, point)),
        move,
      ).toEqual([]);
      crossings.push(points.some((point) => terrain.print.some((box) => isIn(box, point))));
    }
    position = after(position, move);
  }
  expect(crossings.filter(Boolean).length / crossings.length).toBeLessThan(0.06);
});

test("an arrow from a map card that is hemmed in is known to set out beneath its neighbours", () => {
  const layout = layOut(deal(2), { width: 390, height: 738 }, OPTIONS);
  const at = (across, down) => ({ x: 150 + 30 * across, y: 500 + 44 * down, width: 30, height: 44 });
  const around = (rows) =>
    rows.flatMap((down) => [-2, -1, 0, 1, 2].flatMap((across) => (across || down ? at(across, down) : [])));
  const isHidden = (boxes) =>
    setsOutBeneath(route(at(0, 0), boxOf(layout, "column-4"), terrainOf(layout, boxes)), boxes);
  expect([isHidden(around([0, 1])), isHidden(around([-1, 0, 1]))]).toEqual([false, true]);
});
