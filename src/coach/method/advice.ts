// What the method plays and why, and which habit another move breaks.
// A habit is held to account for a choice by asking what the same player would do without it.
import { type View, viewAfter } from "../../game/view.ts";
import { type Card, KING } from "../../rules/cards.ts";
import { type CardMove, destinationOf, type Move, movedCard } from "../../rules/moves.ts";
import { HABITS, type Habit, habitsWithout } from "./habits.ts";
import { type Choice, choose, type Plan } from "./plans.ts";
import { cardMoveOf, movesFor, withDraws } from "./play.ts";
import { type Aim, routineOf } from "./routine.ts";
import { Sketch, type SketchMove } from "./sketch.ts";

export interface MethodAdvice {
  /** Up to and including the next card move, or one draw while that may show something new. */
  readonly moves: readonly Move[];
  /** All the moves in mind, draws included. Only the last can turn a card up. Empty for a look at the stock. */
  readonly line: readonly Move[];
  readonly aim: Aim;
  /** The card that the line is for, which its last move plays: one that covers a face-down card, goes up or leaves the stock. */
  readonly card: Card | null;
  /** The habits without any one of which the next card move would be one that the method rates lower. */
  readonly decisive: readonly Habit[];
  /** The one to name: the last of those and the aim's own. Null if this player would do the same with no habit. */
  readonly habit: Habit | null;
}

/** The habit that says when to pursue each aim. */
const HABIT_OF_AIM: Record<Aim, Habit> = {
  "send-up": "safe-cards",
  "turn-up": "work-backwards",
  free: "work-backwards",
  look: "look-first",
  empty: "work-backwards",
  take: "work-backwards",
  "last-resort": "safe-cards",
};

/** Where several habits stand against a move, those that name a kind of move are easier to see than those that rank plans. */
const plainestFirst = (move: Move): Habit[] => [
  ...(move.endsWith("F") ? (["safe-cards"] as const) : []),
  "split-runs",
  "borrow",
  ...[...HABITS].reverse(),
];

const choiceIn = (view: View, habits: readonly Habit[]) => choose(new Sketch(view), routineOf(habits, view.draw));
const inOrder = (habits: readonly Habit[]) => HABITS.filter((habit) => habits.includes(habit));
const textOf = ({ moves }: Plan) => moves.map(cardMoveOf).join();

/** One empty column is as good as another. */
function isSameMove(planned: SketchMove | undefined, move: CardMove): boolean {
  if (planned?.card.name !== movedCard(move)) return false;
  const isKingToColumn = planned.card.rank === KING && planned.to !== "foundation" && destinationOf(move) !== "F";
  return isKingToColumn || cardMoveOf(planned) === move;
}

const canStartWith = ({ plans }: Choice, move: CardMove) => plans.some(({ moves }) => isSameMove(moves[0], move));

/** Whether the other choice leads to a next card move, or a look, that this one rates best. */
function agrees(choice: Choice, other: Choice | null): boolean {
  const move = other?.plans[0]?.moves[0];
  return move ? canStartWith(choice, cardMoveOf(move)) : other?.aim === choice.aim;
}

/** This tries the plan on the sketch, since each card's draws depend on the cards taken before it. */
function lineOf(sketch: Sketch, [move, ...rest]: readonly SketchMove[] = []): Move[] {
  if (!move) return [];
  const line = withDraws(sketch, move);
  sketch.play(move);
  line.push(...lineOf(sketch, rest));
  sketch.undo(move);
  return line;
}

/** The line of each plan that these habits rate best, with the one to play first. A look at the stock is one draw. */
export function methodLines(view: View, habits: readonly Habit[] = HABITS): Move[][] {
  const sketch = new Sketch(view);
  const choice = choose(sketch, routineOf(habits, view.draw));
  return choice?.aim === "look" ? [["D"]] : (choice?.plans ?? []).map(({ moves }) => lineOf(sketch, moves));
}

/** What a player with these habits does next. Null when the game is won, or that player is stuck. */
export function methodAdvice(view: View, habits: readonly Habit[] = HABITS): MethodAdvice | null {
  const sketch = new Sketch(view);
  const choice = choose(sketch, routineOf(habits, view.draw));
  if (!choice) return null;
  const { aim } = choice;
  const [plan] = choice.plans;
  const decisive = inOrder(habits).filter((habit) => !agrees(choice, choiceIn(view, habitsWithout(habit, habits))));
  return {
    moves: movesFor(sketch, choice),
    line: lineOf(sketch, plan?.moves),
    aim,
    card: plan?.moves.at(-1)?.card.name ?? null,
    decisive,
    habit: inOrder(habits).findLast((habit) => decisive.includes(habit) || habit === HABIT_OF_AIM[aim]) ?? null,
  };
}

/** Whether the habits rate the move as high as any. Passes are unlimited, so a draw is fine while a best plan survives it. */
function isRatedBest(view: View, move: Move, habits: readonly Habit[]): boolean {
  const choice = choiceIn(view, habits);
  if (!choice) return move === "D";
  if (move !== "D") return canStartWith(choice, move);
  if (choice.aim === "look") return true;
  const best = choice.plans.map(textOf);
  return choiceIn(viewAfter(view, [move]), habits)?.plans.some((plan) => best.includes(textOf(plan))) ?? false;
}

/**
 * The habit that a legal move breaks, or null if the habits rate it as high as any, or have no move to offer.
 * It is the one that alone stands against the move, or else the first from which on the ladder never allows it.
 */
export function habitBrokenBy(view: View, move: Move, habits: readonly Habit[] = HABITS): Habit | null {
  const choice = choiceIn(view, habits);
  if (!choice || isRatedBest(view, move, habits)) return null;
  const held = inOrder(habits);
  return (
    plainestFirst(move).find((habit) => held.includes(habit) && isRatedBest(view, move, habitsWithout(habit, held))) ??
    held.findLast((_, rung) => isRatedBest(view, move, held.slice(0, rung))) ??
    held.find((habit) => habit === HABIT_OF_AIM[choice.aim]) ??
    null
  );
}
