import type { Card } from "../rules/cards.ts";
import { after, destinationOf, type Move, movedCard, sourceOf } from "../rules/moves.ts";
import { faceDownCount, type Position } from "../rules/position.ts";

/** A position, with all that the moves leading to it decide. Undo brings back everything in here. */
export interface Step {
  readonly position: Position;
  /** May be negative: if it stopped at 0, a loop of moves could gain points. */
  readonly points: number;
  readonly turnovers: number;
  /** The cards that the player has not seen. A card that was turned up or drawn stays seen when it is face down again. */
  readonly hidden: readonly Card[];
  /** How many of those are in the stock. They are its last ones, as drawing keeps the order. */
  readonly unseen: number;
}

const POINTS = { wasteToColumn: 5, toFoundation: 10, turnUp: 5, fromFoundation: -15 };
const TURNOVER = { 1: { free: 0, points: -100 }, 3: { free: 2, points: -20 } };

export const firstStep = (position: Position): Step => ({
  position,
  points: 0,
  turnovers: 0,
  hidden: [...position.columns.flatMap(({ down }) => down), ...position.stock],
  unseen: position.stock.length,
});

/** The same list when it has none of these cards. */
export const except = (list: readonly Card[], cards: readonly Card[]): readonly Card[] =>
  cards.some((card) => list.includes(card)) ? list.filter((card) => !cards.includes(card)) : list;

/** The step as a player has it who has seen these cards too. */
export function having(step: Step, seen: readonly Card[]): Step {
  const hidden = except(step.hidden, seen);
  if (hidden === step.hidden) return step;
  return { ...step, hidden, unseen: step.position.stock.filter((card) => hidden.includes(card)).length };
}

function pointsFor({ position, turnovers }: Step, move: Move): number {
  if (move === "D") {
    const { free, points } = TURNOVER[position.draw];
    return position.stock.length === 0 && turnovers >= free ? points : 0;
  }
  if (destinationOf(move) === "F") return POINTS.toFoundation;
  const from = sourceOf(position, movedCard(move));
  if (from === "F") return POINTS.fromFoundation;
  return from === "waste" ? POINTS.wasteToColumn : 0;
}

/** The step after a legal move. */
export function nextStep(step: Step, move: Move): Step {
  const position = after(step.position, move);
  const turnedUp = faceDownCount(step.position) - faceDownCount(position);
  const showing =
    move === "D" ? position.waste.slice(-position.draw) : position.columns.flatMap(({ up }) => up.slice(0, 1));
  return {
    position,
    hidden: except(step.hidden, showing),
    points: step.points + pointsFor(step, move) + turnedUp * POINTS.turnUp,
    turnovers: step.turnovers + (move === "D" && step.position.stock.length === 0 ? 1 : 0),
    unseen: Math.min(step.unseen, position.stock.length),
  };
}

/** Cards that the player knew after `at` moves only from moves that had been undone, or from an earlier attempt. */
export interface Recall {
  readonly at: number;
  readonly cards: readonly Card[];
}

/** The given step and the one after each legal move. */
export function stepsFrom(first: Step, moves: readonly Move[], recalls: readonly Recall[] = []): Step[] {
  const recalledAt = (index: number) => recalls.flatMap(({ at, cards }) => (at === index ? cards : []));
  const steps = [having(first, recalledAt(0))];
  for (const move of moves) steps.push(having(nextStep(steps.at(-1) as Step, move), recalledAt(steps.length)));
  return steps;
}

export const stepsOf = (opening: Position, moves: readonly Move[]): Step[] => stepsFrom(firstStep(opening), moves);

/** A game so far: one more step than there are moves. Each step holds all that had been seen when the next move was made. */
export interface Trail {
  readonly steps: readonly Step[];
  readonly moves: readonly Move[];
}

/** For legal moves that were played straight through, with no Undo or Restart. */
export const trailOf = (opening: Position, moves: readonly Move[]): Trail => ({
  steps: stepsOf(opening, moves),
  moves,
});

export const scoreOf = (step: Step): number => Math.max(0, step.points);
