// Nodes stand in for time, as they are the same on every machine. Each limit is about a tenth above what is needed.
import { expect, test } from "vitest";
import { solve } from "../../test/engine.js";
import { knownDeals, knownPositions } from "../../test/known.js";
import { deal } from "../rules/deal.ts";

const nodesFor = (games) => games.map(({ position }) => solve(position, { line: "none" }).nodes);

test.each([
  { name: "draw-three deals", games: knownDeals(3), median: 80, total: 450_000 },
  { name: "draw-one deals", games: knownDeals(1), median: 57, total: 80_000 },
  { name: "mid-game positions", games: knownPositions(), median: 3, total: 30_000 },
])("$name take at most $total nodes, and half of them at most $median each", ({ games, median, total }) => {
  const nodes = nodesFor(games).sort((a, b) => a - b);
  expect(nodes[nodes.length >> 1]).toBeLessThanOrEqual(median);
  expect(nodes.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(total);
});

test.each([
  [587_136, 620_000],
  [962_511, 1_080_000],
])("deal %i, one of the hardest without the ladder of easier games, is proved lost in %i nodes", (number, nodes) => {
  expect(solve(deal(number), { nodes }).verdict).toBe("unwinnable");
});
