// A player's rating, by Glicko-2. Each puzzle is an opponent, and only the first try at it counts.
import rate from "glicko2-lite";
import type { Tries } from "./tries.ts";

const NEWCOMER = { rating: 1000, rd: 200, vol: 0.06 };
/** A level is worked out from the position, and is known only roughly. */
const LEVEL_DEVIATION = 100;

export interface Rating {
  readonly rating: number;
  /** By how much the latest puzzle moved it. */
  readonly change: number;
  readonly puzzles: number;
}

export function ratingOf(tries: Tries): Rating {
  const rated = Object.values(tries)
    .flatMap(([first]) => (first?.level === undefined ? [] : [{ ...first, level: first.level }]))
    .sort((a, b) => a.at - b.at || a.level - b.level);
  let [before, now] = [NEWCOMER, NEWCOMER];
  for (const { level, isSolved } of rated)
    [before, now] = [now, rate(now.rating, now.rd, now.vol, [[level, LEVEL_DEVIATION, Number(isSolved)]])];
  const rating = Math.round(now.rating);
  return { rating, change: rating - Math.round(before.rating), puzzles: rated.length };
}
