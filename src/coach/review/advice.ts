// The one thing to do differently next time.

import { cardMovesIn } from "../../rules/moves.ts";
import { betterLine } from "../explain/comparison.ts";
import { factShowing } from "../explain/edge.ts";
import { faultBy } from "../explain/fault.ts";
import type { Reason } from "../explain/reasons.ts";
import { wholeLine } from "../explain/variation.ts";
import { HABITS, type Habit } from "../method/habits.ts";
import type { NumberedSlip } from "./habits.ts";
import type { Choice } from "./moments.ts";

/** The judge cannot see a small cost, so each slip counts for this much more than it says. */
const UNSEEN_COST = 0.003;
/** Slips that cost less than this in all are no lesson from a won game. */
const WORTH_A_LESSON = 0.03;
/** A habit can be used again, so its slips outweigh one mistake that broke none, up to this many times their cost. */
const HABIT_OUTWEIGHS = 2;
/** An example is looked for among this many of the costliest slips, and its line has at most so many card moves. */
const EXAMPLE = { among: 5, cardMoves: 5 };

export interface Advice {
  /** Null for a mistake that broke no habit. */
  readonly habit: Habit | null;
  /** The move that shows it best, from 1. */
  readonly move: number;
  /** How often the habit was broken. */
  readonly times: number;
  /** Where the slip was to stop after the last move, the way on that was missed. */
  readonly wayOn?: Reason;
}

/** For one habit, the numbers of the moves at which it decided the choice. */
export interface HabitTally {
  readonly habit: Habit;
  readonly kept: readonly number[];
  readonly broken: readonly number[];
}

const costliest = <Each extends { cost: number }>(all: readonly Each[]): Each | undefined =>
  [...all].sort((a, b) => b.cost - a.cost)[0];

/** Whether a moment's point is easily seen: its better line is short, and a fact shows the habit in it. */
function isPlain({ comparison, habit }: Choice): boolean {
  const { position, worse, unseenStock, cause } = comparison;
  const line = betterLine(comparison);
  const isShown = faultBy(habit, comparison) ?? (habit && factShowing(habit, position, line, wholeLine(worse)));
  return Boolean(isShown || (cause && unseenStock > 0)) && cardMovesIn(line).length <= EXAMPLE.cardMoves;
}

/** The habit whose breaking cost most in all, at its costliest plain example, or else the costliest mistake. */
export function adviceFrom(
  slips: readonly NumberedSlip[],
  mistakes: readonly Choice[],
  isWon: boolean,
  momentOf: (slip: NumberedSlip) => Choice,
): Advice | null {
  const totals = HABITS.map((habit) => {
    const own = slips.filter((slip) => slip.habit === habit);
    return { habit, own, cost: own.reduce((sum, { cost }) => sum + cost + UNSEEN_COST, 0) };
  });
  const { habit, own, cost } = costliest(totals) as (typeof totals)[number];
  const examples = [...own].sort((a, b) => b.cost - a.cost).slice(0, EXAMPLE.among);
  const slip =
    examples.find((each) => each.wayOn || isPlain(mistakes.find(({ move }) => move === each.move) ?? momentOf(each))) ??
    examples[0];
  const mistake = costliest(mistakes);
  const isLesson = mistake ? HABIT_OUTWEIGHS * cost >= mistake.cost : !isWon || cost >= WORTH_A_LESSON;
  if (slip && isLesson) return { habit, move: slip.move, times: own.length, wayOn: slip.wayOn };
  return mistake ? { habit: null, move: mistake.move, times: 1 } : null;
}
