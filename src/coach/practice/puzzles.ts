// The puzzles that come with the game, and which one is next.
import type { Habit } from "../method/habits.ts";
import { PUZZLES as LINES } from "./found-puzzles.ts";
import { ratingOf } from "./rating.ts";
import { readSpot, type Spot } from "./spot.ts";
import { NAMES, type Tries } from "./tries.ts";

/** Puzzles of one level tend to be on one habit, so the level that is aimed at swings about the rating. */
const SWINGS = [-100, 100, -250, 0, 200, -150, 50];
/** A puzzle on the habit of the last one counts as this much further from the aim. */
const SAME_HABIT = 300;

export const PUZZLES: readonly Spot[] = LINES.map(readSpot);

export const nameOfPuzzle = ({ deal, moves }: Spot): string => NAMES.puzzle(deal, moves.length);

/** A new puzzle near the player's rating, or once none is new, the one tried longest ago. */
export function nextPuzzle(tries: Tries, habit?: Habit): Spot {
  const { rating, puzzles } = ratingOf(tries);
  const aim = rating + (SWINGS[puzzles % SWINGS.length] as number);
  const triedAt = (spot: Spot) => tries[nameOfPuzzle(spot)]?.at(-1)?.at ?? -1;
  const last = PUZZLES.reduce((a, b) => (triedAt(b) > triedAt(a) ? b : a));
  const distance = (spot: Spot) =>
    Math.abs(spot.level - aim) + (puzzles > 0 && spot.habit === last.habit ? SAME_HABIT : 0);
  const offered = PUZZLES.filter((spot) => !habit || spot.habit === habit);
  return offered.sort((a, b) => triedAt(a) - triedAt(b) || distance(a) - distance(b))[0] as Spot;
}
