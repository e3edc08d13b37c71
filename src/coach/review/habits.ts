// Which habit a move breaks. A habit is only held against a player where the coach would have kept it too.
import {
  after,
  type CardMove,
  cardMovesIn,
  isLegal,
  type Move,
  movedCard,
  safeMoves,
  sourceOf,
} from "../../rules/moves.ts";
import type { Decision } from "../choose/decision.ts";
import { nextMoves } from "../choose/next-moves.ts";
import { rehearse } from "../choose/rehearsal.ts";
import { type Comparison, comparisonOf } from "../explain/comparison.ts";
import { turnsCardUp } from "../explain/goals.ts";
import { preparationIn } from "../explain/purpose.ts";
import type { Reason } from "../explain/reasons.ts";
import { habitBrokenBy, methodAdvice, methodLines } from "../method/advice.ts";
import { HABITS, type Habit, habitsWithout } from "../method/habits.ts";
import { bestMoves } from "./mistakes.ts";

export interface Slip {
  readonly habit: Habit;
  /** The chance that it cost, which is often next to none. */
  readonly cost: number;
  /** Where the slip was to stop playing, the way on that was missed. */
  readonly wayOn?: Reason;
}

/** `move` counts from 1. */
export type NumberedSlip = Slip & { readonly move: number };

/** A safe card that is left waiting costs nothing, so a move is judged as if it had gone up. */
function withSafeCardsUp(decision: Decision, move: Move): Decision {
  const { position } = decision;
  const safe = safeMoves(position);
  const canGoFirst = (each: CardMove) =>
    !turnsCardUp(position, [each]) &&
    sourceOf(position, movedCard(each)) !== "waste" &&
    isLegal(after(position, each), move);
  const first = safe.some((each) => each === move) ? undefined : safe.find(canGoFirst);
  return first ? withSafeCardsUp(decision.after([first]), move) : decision;
}

/** A plan's moves may be made in any order that works. */
function isOfPlan({ position, view }: Decision, move: CardMove): boolean {
  const moves = cardMovesIn(methodLines(view)[0] ?? []);
  const rest = moves.filter((each) => each !== move);
  return rest.length < moves.length && !turnsCardUp(position, [move]) && !rehearse(after(position, move), rest).stumble;
}

/** No habit speaks of a draw that buries a card, so that can be a mistake but is never a slip. */
export function slipIn(given: Decision, move: Move): Slip | null {
  if (move === "D") return null;
  const decision = withSafeCardsUp(given, move);
  const broken = habitBrokenBy(decision.view, move);
  const leavesSafeCard = broken === "safe-cards" && !move.endsWith("F");
  if (!broken || leavesSafeCard || isOfPlan(decision, move)) return null;
  const { moves, basis } = nextMoves(decision);
  if ((basis !== "habit" && basis !== "safe") || moves[0] === move) return null;
  // Where the better move is only to look, the lesson is about the stock, or about a card that was not safe.
  const isFromWaste = sourceOf(decision.position, movedCard(move)) === "waste";
  const habit = moves.join() !== "D" || broken === "safe-cards" ? broken : isFromWaste && "look-first";
  if (!habit) return null;
  const cost = Math.max(0, decision.worth(moves).chance - decision.worth([move]).chance);
  return { habit, cost };
}

/** How a player with these habits goes on from some moves to turn a card up. Empty if they have no plan for that. */
function planAfter(decision: Decision, moves: readonly Move[], habits: readonly Habit[]): Move[] {
  if (decision.unseen > 0 || turnsCardUp(decision.position, moves)) return [];
  const next = decision.after(moves);
  const { line = [], aim } = methodAdvice(next.view, habits) ?? {};
  if (turnsCardUp(next.position, line)) return [...line];
  const rest = aim === "send-up" ? planAfter(next, line, habits) : [];
  return rest.length > 0 ? [...line, ...rest] : [];
}

/** A slip beside the coach's choice. Both go on by the method's plans, with and without the habit, as those are short enough to follow. */
export function slipBeside(decision: Decision, move: Move, habit: Habit): Comparison {
  const variationOf = (moves: readonly Move[], habits: readonly Habit[]) => ({
    moves,
    followUp: planAfter(decision, moves, habits),
  });
  return comparisonOf(decision, variationOf(bestMoves(decision), HABITS), variationOf([move], habitsWithout(habit)));
}

/** For a game's last position, where only splitting a run or borrowing a card would have gone on. It cost all that was left. */
export function slipInStopping(decision: Decision): Slip | null {
  const { view, position } = decision;
  const wayOn = preparationIn(position, methodLines(view)[0] ?? []);
  const habit = wayOn?.code === "split" ? "split-runs" : "borrow";
  const isOnlyWay = wayOn && methodLines(view, habitsWithout(habit)).length === 0;
  return isOnlyWay ? { habit, cost: decision.worth().chance, wayOn } : null;
}
