// What a review finds, and which of it matters most.
import type { Card } from "../../rules/cards.ts";
import type { Fate } from "../../solver/lost-at.ts";
import type { Comparison } from "../explain/comparison.ts";
import type { Swap } from "./luck.ts";

const MOST_SHOWN = { mistake: 4, luck: 2, highlight: 3 };

/** `move` counts from 1. */
export type Choice = {
  readonly kind: "mistake" | "highlight";
  readonly move: number;
  readonly cost: number;
  readonly comparison: Comparison;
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

export interface Review extends Fate {
  /** For the start and after each move, how often the coach would have gone on to win. It grows with the review. */
  readonly chances: readonly number[];
  /** The few that mattered most, in the order of play. */
  readonly moments: readonly Moment[];
  /** Every mistake, shown or not. */
  readonly mistakes: readonly Choice[];
}

/** The costliest few of each kind, and always the move that lost the game. */
export function fewThatMattered(moments: readonly Moment[], lostAt: number | null): Moment[] {
  const rank = ({ kind, cost, move }: Moment) =>
    moments.filter((other) => other.kind === kind && (other.cost - cost || move - other.move) > 0).length;
  return moments
    .filter((moment) => moment.move === lostAt || rank(moment) < MOST_SHOWN[moment.kind])
    .sort((a, b) => a.move - b.move);
}

/** The moment that mattered most: the costliest mistake, or else the luck that decided the game, or else the best move. */
export function keyMoment({ moments, lostAt }: Review): Moment | undefined {
  const weight = ({ kind, cost, move }: Moment) =>
    cost + { mistake: 4, luck: 2, highlight: 0 }[kind] + Number(move === lostAt && kind === "luck");
  return [...moments].sort((a, b) => weight(b) - weight(a))[0];
}
