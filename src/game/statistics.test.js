import { expect, test } from "vitest";
import { workspace } from "../../test/engine.js";
import { dailyDeal } from "../solver/daily.ts";
import { dailyStreak, daysOfMonth } from "./calendar.ts";
import { wilsonInterval } from "./interval.ts";
import { recordsBroken, repeatsIn, statisticsOf, winRateTrend } from "./statistics.ts";

/** W is a win and L a loss, and A and X are the same with help. Later games are quicker. */
const games = (results) =>
  [...results].map((result, index) => ({
    deal: index,
    draw: 3,
    won: "WA".includes(result),
    assisted: "AX".includes(result),
    elapsedMs: 900 - index,
    moveCount: 200 - index,
    streak: 0,
    quickerMs: null,
  }));

test("games with help, won or lost, are counted apart, set no record and break no streak", () => {
  expect(statisticsOf(games("WWWLWAXWAX"))).toEqual({
    unaided: { games: 6, wins: 5, winRate: 5 / 6, streak: 2, bestStreak: 3 },
    unaidedWins: { bestMs: 893, meanMs: 897.2, fewestMoves: 193, meanMoves: 197.2 },
    assisted: { games: 4, wins: 2 },
    all: { games: 10, playedMs: 8955 },
  });
  expect(statisticsOf([])).toMatchObject({ unaided: { winRate: null }, unaidedWins: { bestMs: null, meanMs: null } });
});

test("the trend follows the win rate from the first games to the last", () => {
  expect(winRateTrend(games("LLWW"))).toEqual({ window: 2, means: [0, 0.5, 1] });
  expect(winRateTrend([]).means).toEqual([]);
});

test("a deal played again with the same draw count is marked", () => {
  const [first, again, drawOne] = [3, 3, 1].map((draw) => ({ deal: 5, draw }));
  expect([...repeatsIn([first, again, drawOne])].map((game) => game === again)).toEqual([true]);
});

test("a win breaks the records that it beats, and one with help breaks none", () => {
  expect(["LW", "WLW", "WW", "WA", "WL"].map((results) => recordsBroken(games(results)))).toEqual([
    ["firstWin"],
    ["bestTime", "fewestMoves"],
    ["bestTime", "fewestMoves", "bestStreak"],
    [],
    [],
  ]);
});

test("the daily streak runs across months, and waits for today", () => {
  const won = new Set(["2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(["2028-03-01", "2028-03-02", "2028-03-03"].map((today) => dailyStreak(won, today))).toEqual([3, 3, 0]);
  expect(daysOfMonth("2028-03-31", -1).at(-1)).toBe("2028-02-29");
});

test("the daily deal is the first winnable one from the date times 100", () => {
  expect(["2026-12-25", "2026-12-03"].map((day) => dailyDeal(workspace.solver, day))).toEqual([2026122500, 2026120301]);
});

test("the 95% interval is Wilson's", () => {
  expect(wilsonInterval(81, 263).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
});
