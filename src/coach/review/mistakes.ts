// Whether, from what was in view, a move was clearly worse than the coach's.

import { type Move, movedCard } from "../../rules/moves.ts";
import type { Decision } from "../choose/decision.ts";
import { followUpOf, nextMoves } from "../choose/next-moves.ts";
import { betterLine, type Comparison, comparisonOf } from "../explain/comparison.ts";
import { factShowing } from "../explain/edge.ts";
import { turnsCardUp } from "../explain/goals.ts";
import { reasonsToLook } from "../explain/hint.ts";
import { obviousMoves } from "../explain/obvious.ts";
import { purposeOf } from "../explain/purpose.ts";
import type { Cause, Reason } from "../explain/reasons.ts";
import { wholeLine } from "../explain/variation.ts";
import { oddsBetween } from "../judge/worth.ts";
import type { Habit } from "../method/habits.ts";

/** The coach's moves up to its first real choice. Safe cards that go up on the way show nothing and decide nothing. */
export function bestMoves(decision: Decision): Move[] {
  const line: Move[] = [];
  for (let next = nextMoves(decision); ; next = nextMoves(decision.after(line))) {
    line.push(...next.moves);
    if (next.basis !== "safe" || turnsCardUp(decision.position, line)) return line;
    if (decision.after(line).view.waste.at(-1) === null) return line;
  }
}

/** A reason that would only repeat a cause. */
const SAID_BY: Partial<Record<Cause["code"], Reason["code"]>> = { "too-soon": "look", shallower: "deeper" };

/** What the better line is for, in three sentences at most. Where a habit was broken, the last shows it being kept. */
export function reasonsOver(decision: Decision, comparison: Comparison, habit: Habit | null): readonly Reason[] {
  const { position, better, worse, cause } = comparison;
  const line = betterLine(comparison);
  const followUp = turnsCardUp(position, line) ? line.slice(better.moves.length) : [];
  const isLook = better.moves.at(-1) === "D";
  const purpose = isLook
    ? reasonsToLook(decision.after(better.moves.slice(0, -1)))
    : purposeOf(decision, { moves: better.moves, followUp });
  const fact = habit ? factShowing(habit, position, line, wholeLine(worse)) : undefined;
  const own = purpose.filter(({ code }) => code !== "no-plan" && code !== "can-wait" && code !== fact?.code);
  const reasons = fact ? [...own.slice(0, 2), fact] : own.slice(0, 3);
  return reasons.filter(({ code }) => !cause || code !== SAID_BY[cause.code]);
}

/** Two choices, each with the coach's way on from it. */
export function sideBySide(decision: Decision, better: readonly Move[], worse: readonly Move[]): Comparison {
  const variationOf = (moves: readonly Move[]) => ({ moves, followUp: followUpOf(decision, moves) });
  return comparisonOf(decision, variationOf(better), variationOf(worse), true);
}

const isClearlyBetter = (decision: Decision, better: readonly Move[], worse: readonly Move[]): boolean =>
  oddsBetween(decision.worth(better), decision.worth(worse)).isClear;

/**
 * Whether the moves clearly lower the chance, the coach's do clearly better, and the solver agrees that a win can be lost
 * by them. Only the last may show a card.
 */
function isMistake(decision: Decision, moves: readonly Move[]): boolean {
  if (!isClearlyBetter(decision, [], moves)) return false;
  const best = bestMoves(decision);
  return isClearlyBetter(decision, best, moves) && decision.workspace.judge.canThrowAwayWin(decision.view, best, moves);
}

/** The coach's choice beside the given one, if that is a mistake. */
export const mistakeIn = (decision: Decision, moves: readonly Move[]): Comparison | null =>
  isMistake(decision, moves) ? sideBySide(decision, bestMoves(decision), moves) : null;

/** The next card move of `played` beside an obvious one that was passed over, if that would have been clearly worse. */
export function highlightIn(decision: Decision, played: readonly Move[]): Comparison | null {
  const moves = played.slice(0, played.findIndex((move) => move !== "D") + 1);
  const last = moves.at(-1);
  if (!last || last === "D" || decision.unseen > 0) return null;
  const [obvious] = obviousMoves(decision);
  const isOption = decision.options.some((option) => option.moves.join() === moves.join());
  const isGood =
    obvious && isOption && movedCard(last) !== obvious.card && isClearlyBetter(decision, moves, obvious.moves);
  return isGood && !isMistake(decision, moves) ? sideBySide(decision, moves, obvious.moves) : null;
}
