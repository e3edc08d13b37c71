import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../test/engine.js";
import { anyEndgame, explore } from "../../test/exhaustive.js";
import { knownDeals, knownPositions } from "../../test/known.js";
import { board } from "../../test/support.js";
import { isStuck } from "../compact/stuck.ts";
import { deal } from "../rules/deal.ts";
import { after, legalMoves, replay } from "../rules/moves.ts";
import { faceDownCount, foundationTotal, isWon, talonOf } from "../rules/position.ts";
import { ALL_CUTS } from "./cuts.ts";
import { Meter } from "./meter.ts";
import { Search, WON } from "./search.ts";

function checkedVerdict(position) {
  const { verdict, moves } = solve(position);
  expect(isWon(replay(position, moves))).toBe(verdict === "winnable");
  return verdict;
}

test.each([3, 1])("numbered deals get their known verdicts, and every line wins (draw %i)", (draw) => {
  for (const { name, position, verdict } of knownDeals(draw)) expect(checkedVerdict(position), name).toBe(verdict);
});

test("mid-game positions get their known verdicts", () => {
  for (const { name, position, verdict } of knownPositions()) expect(checkedVerdict(position), name).toBe(verdict);
});

test.each([
  ["take-a-card-back", [], "winnable"],
  ["waste-ace-trap", [], "winnable"],
  ["waste-ace-trap", ["AS-F"], "unwinnable"],
  ["looks-safe-but-loses", [], "winnable"],
  ["looks-safe-but-loses", ["QH-F"], "unwinnable"],
  ["all-face-up-but-lost", [], "unwinnable"],
  ["no-moves-left", [], "unwinnable"],
])("%s after %j is %s", (name, moves, verdict) => {
  expect(checkedVerdict(replay(board(name), moves))).toBe(verdict);
});

test("a plain exhaustive search agrees on small endgames, and so do the easier games", () => {
  const search = new Search(new Meter(), ALL_CUTS, 16);
  let confirmedLosses = 0;
  for (const position of fc.sample(anyEndgame, Number(process.env.ENDGAMES ?? 300))) {
    // A win is checked by replaying its line, so only a loss needs the exhaustive search.
    const isWinnable = checkedVerdict(position) === "winnable";
    const canWin = isWinnable || explore(position, isWon);
    if (canWin !== null) expect(canWin).toBe(isWinnable);
    if (canWin === false) confirmedLosses++;
    search.root.load(position);
    search.reset();
    expect(search.runWithProofs(1e6) === WON).toBe(isWinnable);
  }
  expect(confirmedLosses).toBeGreaterThan(8);
});

test("a budget gives unknown, and the same budget the same answer, whatever was solved before", () => {
  const first = solve(deal(3), { nodes: 5000 });
  expect(solve(deal(8846), { nodes: 5000 })).toEqual({ verdict: "unknown", moves: [], nodes: 5000 });
  expect(solve(deal(3), { nodes: 5000 })).toEqual(first);
  expect(solve(deal(8846), { milliseconds: 0 }).verdict).toBe("unknown");
});

test("a node budget bounds the work in the easier games, and running out there never gives a wrong verdict", () => {
  const seen = new Set();
  for (const { position, verdict } of knownDeals(3).slice(0, 60)) {
    for (const nodes of [130, 200, 500, 3000]) {
      const found = solve(position, { nodes, line: "none" });
      expect([verdict, "unknown"]).toContain(found.verdict);
      if (found.verdict === "unknown") expect(found.nodes).toBe(nodes);
      else expect(found.nodes).toBeLessThanOrEqual(nodes);
      seen.add(found.verdict);
    }
  }
  expect(seen.size).toBe(3);
});

test("lines have no needless draws or to-and-fro: no position comes twice", () => {
  for (let number = 1; number <= 60; number++) {
    const positions = [deal(number)];
    for (const move of solve(deal(number)).moves) positions.push(after(positions.at(-1), move));
    expect(new Set(positions.map((position) => JSON.stringify(position))).size).toBe(positions.length);
  }
});

test("stuck means that no sequence of moves makes progress", () => {
  expect(["no-moves-left", "take-a-card-back", "nearly-won"].map((name) => isStuck(board(name)))).toEqual([
    true,
    false,
    false,
  ]);
  let stuck = 0;
  for (const { name, position } of knownPositions()) {
    let start = position;
    for (let turn = 0; turn < 150; turn++)
      start = after(start, legalMoves(start).at(-1 - (turn % 3)) ?? legalMoves(start)[0]);
    const isProgress = (position) =>
      faceDownCount(position) < faceDownCount(start) ||
      talonOf(position).length < talonOf(start).length ||
      foundationTotal(position) > foundationTotal(start);
    const canProgress = explore(start, isProgress);
    if (canProgress !== null) expect(isStuck(start), name).toBe(!canProgress);
    if (canProgress === false) stuck++;
  }
  expect(stuck).toBeGreaterThan(10);
});
