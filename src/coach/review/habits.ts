// Which habits a move keeps or breaks. A habit is only held against a player where the coach would have kept it too.
import type { Step, Trail } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import {
  after,
  type CardMove,
  cardMovesIn,
  isLegal,
  type Move,
  movedCard,
  movesOf,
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
import type { HabitTally } from "./advice.ts";
import { bestMoves } from "./mistakes.ts";

/** As many as a plan of the method has. */
const MOVES_TO_USE = 4;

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
function isOfPlan({ position }: Decision, move: CardMove, plan: readonly Move[]): boolean {
  const moves = cardMovesIn(plan);
  const rest = moves.filter((each) => each !== move);
  return rest.length < moves.length && !turnsCardUp(position, [move]) && !rehearse(after(position, move), rest).stumble;
}

/** No habit speaks of a draw that buries a card, so that can be a mistake but is never a slip. */
export function slipIn(given: Decision, move: Move): Slip | null {
  if (move === "D") return null;
  const decision = withSafeCardsUp(given, move);
  const broken = habitBrokenBy(decision.view, move);
  const [plan = []] = broken ? methodLines(decision.view) : [];
  const leavesSafeCard = broken === "safe-cards" && !move.endsWith("F");
  if (!broken || leavesSafeCard || isOfPlan(decision, move, plan)) return null;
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

/**
 * The habits that decide the method's choice, if the move is that choice. To free a card where another move could have been made
 * is to work backwards, as passing it over would be a slip. A draw keeps a habit only by passing a card that fits, to look.
 */
export function habitsKeptBy(decision: Decision, move: Move): readonly Habit[] {
  const { view, position } = decision;
  if (move === "D") {
    const top = view.waste.at(-1);
    return top && decision.canLookFreely && movesOf(position, top).length > 0 ? ["look-first"] : [];
  }
  const advice = habitBrokenBy(view, move) ? null : methodAdvice(view);
  const freesCard = (advice?.aim === "turn-up" || advice?.aim === "free") && decision.options.length > 1;
  return HABITS.filter((habit) => advice?.decisive.includes(habit) || (freesCard && habit === "work-backwards"));
}

/** The habit that the first of some played moves keeps by splitting a run or borrowing a card, to good use in the next few. */
export function preparationKeptBy({ position }: Step, played: readonly Move[]): Habit | null {
  const [first] = played;
  const end = played.findIndex((_, at) => cardMovesIn(played.slice(0, at)).length === MOVES_TO_USE);
  const preparation = first && first !== "D" && preparationIn(position, end < 0 ? played : played.slice(0, end));
  if (!preparation || !("card" in preparation) || preparation.card !== movedCard(first)) return null;
  return preparation.code === "split" ? "split-runs" : "borrow";
}

/**
 * A move that is overlooked stands for many turns, and so does one that tempts. Each is one occasion, counted at its first turn,
 * and so is the whole first pass. To find a move after overlooking it earns nothing.
 */
export function countedOnce({ steps }: Trail, tallies: readonly HabitTally[]): HabitTally[] {
  const cardAt = (move: number, habits: readonly Habit[] = HABITS) => {
    const [line = []] = methodLines(viewOf(steps[move - 1] as Step), habits);
    return cardMovesIn(line).map(movedCard)[0];
  };
  const wantedAt = (habit: Habit, move: number) => (habit === "look-first" ? habit : cardAt(move));
  const firstOfEach = (moves: readonly number[], keyOf: (move: number) => unknown) =>
    [...new Map([...moves].sort((a, b) => b - a).map((move) => [keyOf(move), move])).values()].sort((a, b) => a - b);
  const missed = new Map(tallies.flatMap(({ habit, broken }) => broken.map((move) => [move, wantedAt(habit, move)])));
  const slips = firstOfEach([...missed.keys()], (move) => missed.get(move));
  return tallies.map(({ habit, kept, broken }) => ({
    habit,
    kept: firstOfEach(
      kept.filter((move) => ![...missed.values()].includes(wantedAt(habit, move))),
      (move) => habit === "look-first" || cardAt(move, habitsWithout(habit)),
    ),
    broken: broken.filter((move) => slips.includes(move)),
  }));
}
