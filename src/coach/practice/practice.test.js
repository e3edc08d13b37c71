import fc from "fast-check";
import { expect, test } from "vitest";
import { after } from "../../rules/moves.ts";
import { HABITS } from "../method/habits.ts";
import { progressIn } from "./progress.ts";
import { nameOfPuzzle, nextPuzzle, PUZZLES } from "./puzzles.ts";
import { ratingOf } from "./rating.ts";
import { questionAt, sizeAt, stageAfter } from "./threes.ts";
import { isDue } from "./tries.ts";

const DAY = 24 * 3600 * 1000;
const logOf = (...results) => results.map((isSolved) => ({ at: 0, isSolved }));

/** The puzzles that are offered to someone who solves those that `solves` says, and the tries after them. */
function doPuzzles(count, solves, habit) {
  const [tries, offered] = [{}, []];
  for (let at = 0; at < count; at++) {
    const spot = nextPuzzle(tries, habit);
    const name = nameOfPuzzle(spot);
    tries[name] = [...(tries[name] ?? []), { at, isSolved: solves(spot), level: spot.level }];
    offered.push(spot);
  }
  return { tries, offered };
}

test("a rating settles near the hardest level that is solved, and leads to puzzles of that level", () => {
  for (const limit of [1000, 1200, 1400]) {
    const { tries, offered } = doPuzzles(40, ({ level }) => level <= limit);
    const latest = offered.slice(-14).map(({ level }) => level);
    expect(Math.abs(ratingOf(tries).rating - limit)).toBeLessThan(150);
    expect(Math.abs(latest.reduce((a, b) => a + b) / latest.length - limit)).toBeLessThan(150);
  }
});

test("only the first try at a puzzle is rated", () => {
  const missed = { at: 1, isSolved: false, level: 1000 };
  expect(ratingOf({ a: [missed] }).change).toBeLessThan(0);
  expect(ratingOf({ a: [missed, { ...missed, at: 2, isSolved: true }], lesson: logOf(true) })).toEqual(
    ratingOf({ a: [missed] }),
  );
});

test.each(HABITS)(
  "practice on %s offers that habit alone, each puzzle once before any twice, and never runs out",
  (habit) => {
    const own = PUZZLES.filter((spot) => spot.habit === habit);
    const { offered } = doPuzzles(own.length + 2, () => true, habit);
    expect(new Set(offered.slice(0, own.length))).toEqual(new Set(own));
    expect(offered.slice(own.length)).toEqual(offered.slice(0, 2));
  },
);

test("a mistake returns at growing intervals, and a miss starts them again", () => {
  const waitOf = (log) => Array.from({ length: 99 }, (_, days) => days).find((days) => isDue(log, days * DAY));
  const logs = [[], [false], [true], [false, true, true], [true, true, true], [true, true, false], Array(4).fill(true)];
  expect(logs.map((results) => waitOf(logOf(...results)))).toEqual([0, 1, 3, 7, 21, 1, undefined]);
});

test("progress is of the last ten games, and has a trend only where both spells have enough occasions", () => {
  const game = (kept, broken, borrow) => ({ habits: { "dig-deep": { kept, broken }, borrow } });
  const games = [game(0, 99), ...Array(10).fill(game(1, 1)), ...Array(10).fill(game(3, 1, { kept: 0, broken: 1 }))];
  const { all, habits } = progressIn(games);
  expect(all).toEqual({ kept: 30, occasions: 50, trend: 10 });
  expect(habits.filter(({ occasions }) => occasions > 0)).toEqual([
    { habit: "borrow", kept: 0, occasions: 10, trend: null },
    { habit: "dig-deep", kept: 30, occasions: 40, trend: 25 },
  ]);
});

/** By drawing: the cards that a pass shows once this one has been taken. Null if no pass shows it. */
function shownAfterTaking(start, card) {
  let position = start;
  const drawPass = (isDone = () => false) => {
    const tops = [];
    while (position.stock.length > 0 && !isDone()) {
      position = after(position, "D");
      tops.push(position.waste.at(-1));
    }
    return tops;
  };
  if (drawPass(() => position.waste.at(-1) === card).at(-1) !== card) return null;
  position = { ...position, waste: position.waste.slice(0, -1) };
  const uncovered = position.waste.at(-1);
  drawPass();
  position = after(position, "D");
  return { uncovered, pass: drawPass() };
}

test("the drill's answers are what drawing shows, and of its three choices only one reaches the card", () => {
  const holds = (stage, number) => {
    const { kind, card, position, choices, answer } = questionAt(stage, number);
    expect(position.stock).toHaveLength(sizeAt(stage));
    if (kind === "next-pass") return expect(answer).toEqual(shownAfterTaking(position, card).pass);
    const reaches = (choice) =>
      Object.values(shownAfterTaking(position, choice) ?? {})
        .flat()
        .includes(card);
    expect([shownAfterTaking(position, card), choices.length, choices.filter(reaches)]).toEqual([null, 3, answer]);
  };
  fc.assert(
    fc.property(fc.nat(11), fc.integer({ min: 1, max: 1e9 }), (...facts) => void holds(...facts)),
    { numRuns: 300 },
  );
});

test("the drill grows from nine cards to 24, and shrinks after a miss", () => {
  const sizeAfter = (...results) => sizeAt(stageAfter(logOf(...results)));
  const right = (times) => Array(times).fill(true);
  expect([0, 2, 10, 12, 31].map((times) => sizeAfter(...right(times)))).toEqual([9, 12, 24, 24, 24]);
  expect([sizeAfter(false), sizeAfter(true, true, false)]).toEqual([9, 9]);
});

test("two puzzles running are seldom on one habit", () => {
  const { offered } = doPuzzles(20, ({ level }) => level <= 1100);
  expect(offered.filter(({ habit }, at) => habit === offered[at - 1]?.habit).length).toBeLessThan(3);
});
