import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { solve } from "../../../test/engine.js";
import { anyEndgame } from "../../../test/exhaustive.js";
import { knownPositions, shortestLines } from "../../../test/known.js";
import { board } from "../../../test/support.js";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/moves.ts";
import { isWon } from "../../rules/position.ts";

function checkedLine(position, budget = {}) {
  const { moves } = solve(position, { ...budget, line: "short" });
  expect(isWon(replay(position, moves))).toBe(true);
  return moves;
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number);

test.each([
  [3, 1.02],
  [1, 1.05],
])("short lines in draw %i are within a factor of %f of the minimal ones", (draw, factor) => {
  const known = shortestLines(draw).slice(0, 2);
  const found = known.map(({ position }) => checkedLine(position).length);
  expect(total(found)).toBeLessThanOrEqual(factor * total(known.map(({ moves }) => moves)));
});

test("from the middle of a game a short line wins, and is never longer than the quick one", () => {
  const positions = [
    ...knownPositions()
      .slice(0, 120)
      .map(({ position }) => position),
    ...fc.sample(anyEndgame, 60),
  ];
  let saved = 0;
  for (const position of [board("take-a-card-back"), board("looks-safe-but-loses"), ...positions]) {
    const quick = solve(position, { nodes: 3000 });
    if (quick.verdict !== "winnable") continue;
    const { length } = checkedLine(position, { nodes: 3000 });
    expect(length).toBeLessThanOrEqual(quick.moves.length);
    saved += quick.moves.length - length;
  }
  expect(saved).toBeGreaterThan(200);
});

test("a won game needs no moves, and a late one little work", () => {
  const { moves } = solve(deal(2));
  expect(solve(replay(deal(2), moves), { line: "short" })).toMatchObject({ verdict: "winnable", moves: [] });
  expect(solve(replay(deal(2), moves.slice(0, -45)), { line: "short" }).nodes).toBeLessThan(2000);
});

test("more nodes never give a longer line, and the same nodes give the same one", () => {
  const lines = [400, 3000, 30_000].map((nodes) => checkedLine(deal(12), { nodes }));
  const lengths = lines.map(({ length }) => length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
  expect(lengths.at(-1)).toBeLessThan(lengths[0]);
  solve(deal(7, 1), { line: "short", nodes: 5000 });
  expect(checkedLine(deal(12), { nodes: 3000 })).toEqual(lines[1]);
});

test("when time runs out, the best line so far is given", () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  let movesSaved = 0;
  for (const opening of [deal(2), deal(3), deal(12)]) {
    const { nodes, moves } = solve(opening, { line: "short", milliseconds: 80 });
    expect(nodes).toBeLessThan(40_000);
    expect(isWon(replay(opening, moves))).toBe(true);
    movesSaved += solve(opening).moves.length - moves.length;
  }
  expect(movesSaved).toBeGreaterThan(0);
});
