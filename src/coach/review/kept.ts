// Which habits a move keeps, and how the occasions of a game are counted.
import type { Step, Trail } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { cardMovesIn, type Move, movedCard, movesOf } from "../../rules/moves.ts";
import type { Decision } from "../choose/decision.ts";
import { preparationIn } from "../explain/purpose.ts";
import { habitBrokenBy, methodAdvice, methodLines } from "../method/advice.ts";
import { HABITS, type Habit, habitsWithout } from "../method/habits.ts";
import { MOVES_IN_MIND } from "../method/routine.ts";
import type { HabitTally } from "./advice.ts";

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
  const end = played.findIndex((_, at) => cardMovesIn(played.slice(0, at)).length === MOVES_IN_MIND);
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
  const overlooked = new Set(missed.values());
  const slips = firstOfEach([...missed.keys()], (move) => missed.get(move));
  return tallies.map(({ habit, kept, broken }) => ({
    habit,
    kept: firstOfEach(
      kept.filter((move) => !overlooked.has(wantedAt(habit, move))),
      (move) => habit === "look-first" || cardAt(move, habitsWithout(habit)),
    ),
    broken: broken.filter((move) => slips.includes(move)),
  }));
}
