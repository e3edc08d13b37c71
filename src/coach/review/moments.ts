// What a review finds, and which of it matters most.
import type { Card } from "../../rules/cards.ts";
import type { Fate } from "../../solver/lost-at.ts";
import type { Comparison } from "../explain/comparison.ts";
import type { Reason } from "../explain/reasons.ts";
import type { Habit } from "../method/habits.ts";
import type { Advice, HabitTally } from "./advice.ts";
import type { Swap } from "./luck.ts";

const MOST_SHOWN = { mistake: 4, slip: 1, luck: 2, highlight: 3 };

/** `move` counts from 1. A slip breaks a habit, and is no clear mistake. */
export type Choice = {
  readonly kind: "mistake" | "slip" | "highlight";
  readonly move: number;
  readonly cost: number;
  readonly comparison: Comparison;
  /** The habit that the move broke. */
  readonly habit: Habit | null;
  /** What the hint says for the better choice. */
  readonly reasons: readonly Reason[];
};
export type Luck = {
  readonly kind: "luck";
  readonly move: number;
  readonly cost: number;
  /** The card that the move showed, if any. */
  readonly shown: Card | null;
  readonly swap: Swap | null;
};
export type Moment = Choice | Luck;

export const isFault = (moment: Moment | undefined): moment is Choice =>
  moment?.kind === "mistake" || moment?.kind === "slip";

export interface Review extends Fate {
  /** For the start and after each move, how often the coach would have gone on to win. It grows with the review. */
  readonly chances: readonly number[];
  /** The few that mattered most, in the order of play. */
  readonly moments: readonly Moment[];
  /** Every mistake, shown or not. */
  readonly mistakes: readonly Choice[];
  /** Its move is one of the moments, unless it has a `wayOn`. Null where the play was sound. */
  readonly advice: Advice | null;
  readonly habits: readonly HabitTally[];
  /** The face-down cards that the last position has a use for. */
  readonly waitedFor: readonly Card[];
}

/** Whether, as the hidden cards lay, the game could no longer be won before this moment's move. */
export const isPastHope = ({ lostAt }: Fate, { move }: Moment): boolean => lostAt !== null && move > lostAt;

/** The costliest few of each kind, and always those of these moves. */
export function fewThatMattered(moments: readonly Moment[], always: readonly unknown[]): Moment[] {
  const rank = ({ kind, cost, move }: Moment) =>
    moments.filter((other) => other.kind === kind && (other.cost - cost || move - other.move) > 0).length;
  return moments
    .filter((moment) => always.includes(moment.move) || rank(moment) < MOST_SHOWN[moment.kind])
    .sort((a, b) => a.move - b.move);
}

/** After how many moves a review opens, if it has anything to show. */
export function openingAt(review: Review): number | undefined {
  const key = keyMoment(review);
  return review.advice?.wayOn ? review.advice.move : key && key.move - 1;
}

/** The moment to open on: that of the advice, or else the costliest mistake, the luck that decided the game or the best move. */
export function keyMoment({ moments, lostAt, advice }: Review): Moment | undefined {
  const weight = ({ kind, cost, move }: Moment) =>
    cost + { mistake: 4, slip: 0, luck: 2, highlight: 0 }[kind] + Number(move === lostAt && kind === "luck");
  return moments.find(({ move }) => move === advice?.move) ?? [...moments].sort((a, b) => weight(b) - weight(a))[0];
}
