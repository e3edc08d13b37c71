// A routine is how someone plays who has some of the habits. Each habit is one change to it.
import type { DrawCount } from "../../rules/position.ts";
import { DRAW_THREE_HABITS, HABITS, type Habit } from "./habits.ts";
import {
  borrowings,
  type GoesUpAtOnce,
  type MoveFinder,
  movesUp,
  only,
  runMoves,
  splits,
  stockMoves,
} from "./moves.ts";
import type { Plan } from "./plans.ts";

/** What a player may set out to do. */
export type Aim =
  /** Send up a card that need not wait. */
  | "send-up"
  /** Turn a card up with one move on the table. */
  | "turn-up"
  /** Turn a card up with as many moves as can be held in mind. */
  | "free"
  /** Draw, to see more of the stock. */
  | "look"
  /** Move a whole column onto another, only because it fits. */
  | "empty"
  /** Play a card of the stock, which regroups the rest. */
  | "take"
  /** Send up any card, for want of anything else. */
  | "last-resort";

/** Rates a plan for an aim: the higher, the better. */
export type Preference = (plan: Plan) => number;

export const MOVES_IN_MIND = 4;
export const CARDS_TO_KEEP = 2;

export interface Routine {
  /** The first aim that can be reached is the one pursued. */
  readonly aims: readonly Aim[];
  readonly goesUpAtOnce: GoesUpAtOnce;
  /** Where cards go up at once from. */
  readonly sendsUpFrom: readonly MoveFinder[];
  /** The most card moves in a plan. */
  readonly movesInMind: number;
  /** The moves on the table that may prepare an aim. */
  readonly tableMoves: readonly MoveFinder[];
  /** The moves that take a card from the stock. */
  readonly stockMoves: MoveFinder;
  /** A longer plan is worth taking to leave more playable cards for the next pass, up to this many. */
  readonly cardsToKeep: number;
  /** Of equally short plans, the first of these that tells them apart decides. */
  readonly preferences: readonly Preference[];
}

const TAKE_WHATEVER_FITS: Routine = {
  aims: ["send-up", "turn-up", "empty", "take", "look", "last-resort"],
  goesUpAtOnce: () => true,
  sendsUpFrom: [movesUp],
  movesInMind: 1,
  tableMoves: [movesUp, runMoves],
  stockMoves,
  cardsToKeep: 0,
  preferences: [],
};

type Change = (routine: Routine, draw: DrawCount) => Partial<Routine>;

/** The aims, with `aim` moved or added just before `next`. */
export function withAimBefore(aims: readonly Aim[], aim: Aim, next: Aim): Aim[] {
  return aims.filter((each) => each !== aim).flatMap((each) => (each === next ? [aim, next] : [each]));
}

/** Send a card up at once only if it is safe. In draw one, a safe card of the stock goes up too. */
const safeCards: Change = (_, draw) => ({
  goesUpAtOnce: (sketch, card) => sketch.isSafe(card),
  sendsUpFrom: draw === 1 ? [movesUp, only(stockMoves, ({ to }) => to === "foundation")] : [movesUp],
});

/** Turn up the card that the fewest moves will free, four at most, and move nothing else while there is one. */
const workBackwards: Change = ({ aims }) => ({
  aims: aims.map((aim) => (aim === "empty" ? "free" : aim)),
  movesInMind: MOVES_IN_MIND,
});

/** See the whole stock before taking a card from it. */
const lookFirst: Change = ({ aims }) => ({
  aims: withAimBefore(aims, "look", aims.includes("free") ? "free" : "take"),
});

/** Move part of a run aside when the card under it is wanted on its foundation. */
const splitRuns: Change = ({ tableMoves }) => ({ tableMoves: [...tableMoves, splits] });

/** Take a card back from a foundation when another needs it to lie on. */
const borrow: Change = ({ tableMoves, goesUpAtOnce }) => ({ tableMoves: [...tableMoves, borrowings(goesUpAtOnce)] });

/** Leave two playable cards for the next pass, or else at least one, even if that takes a longer plan. */
const keepTwo: Change = () => ({ cardsToKeep: CARDS_TO_KEEP });

/** Turn a card up in the column with the most face-down cards. */
const digDeep: Change = ({ preferences }) => ({ preferences: [...preferences, ({ depth }) => depth] });

/** Start with the card nearest the back of the stock. Taking none is better still. */
const fromTheBack: Change = ({ preferences }) => ({
  preferences: [...preferences, ({ moves }) => moves.find(({ from }) => from === "stock")?.slot ?? Infinity],
});

const CHANGES: Record<Habit, Change> = {
  "safe-cards": safeCards,
  "work-backwards": workBackwards,
  "look-first": lookFirst,
  "split-runs": splitRuns,
  borrow,
  "keep-two": keepTwo,
  "dig-deep": digDeep,
  "from-the-back": fromTheBack,
};

/** The habits keep the method's order, whatever order they are given in. */
export function routineOf(habits: readonly Habit[], draw: DrawCount): Routine {
  const held = HABITS.filter((habit) => habits.includes(habit) && (draw === 3 || !DRAW_THREE_HABITS.includes(habit)));
  const adopt = (routine: Routine, habit: Habit): Routine => ({ ...routine, ...CHANGES[habit](routine, draw) });
  return held.reduce(adopt, TAKE_WHATEVER_FITS);
}
