// All that is kept of a player's practice is a log of tries. The course, the rating and what is due follow from it.
import type { TipNumber } from "../explain/reasons.ts";
import type { Habit } from "../method/habits.ts";

export interface Try {
  readonly at: number;
  readonly isSolved: boolean;
  /** A puzzle's level at the time, so that a rating outlives the puzzles that made it. */
  readonly level?: number;
}

/** By the name of what was tried, oldest first. */
export type Tries = Readonly<Record<string, readonly Try[]>>;

/** These names are stored. */
export const NAMES = {
  lesson: (habit: Habit, number: number) => `chapter/${habit}/${number}`,
  tip: (tip: TipNumber) => `lesson/${tip}`,
  puzzle: (deal: number, moves: number) => `deal/${deal}/${moves}`,
  mistake: (game: string, move: number) => `own/${game}/${move}`,
  threes: "threes",
};

export const wasSolved = (tries: Tries, name: string): boolean => tries[name]?.some((each) => each.isSolved) ?? false;

const DAY_MS = 24 * 3600 * 1000;
/** The wait after a miss, and after each success in a row. After one more success it is learnt. */
const RETURNS_AFTER_DAYS = [1, 3, 7, 21];

/** Whether one's own mistake is to be tried now. */
export function isDue(log: readonly Try[] | undefined, now: number): boolean {
  const last = log?.at(-1);
  if (!log || !last) return true;
  const inARow = log.length - 1 - log.findLastIndex(({ isSolved }) => !isSolved);
  return now - last.at >= (RETURNS_AFTER_DAYS[inARow] ?? Infinity) * DAY_MS;
}
