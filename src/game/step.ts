import { after, destinationOf, type Move, movedCard, sourceOf } from "../rules/moves.ts";
import { faceDownCount, type Position } from "../rules/position.ts";

/** A position, with all that the moves leading to it decide. Undo brings back everything in here. */
export interface Step {
  readonly position: Position;
  /** May be negative: if it stopped at 0, a loop of moves could gain points. */
  readonly points: number;
  readonly turnovers: number;
  /** How many cards at the end of the stock have never shown in the waste. Drawing keeps their order, so a count is enough. */
  readonly unseen: number;
}

const POINTS = { wasteToColumn: 5, toFoundation: 10, turnUp: 5, fromFoundation: -15 };
const TURNOVER = { 1: { free: 0, points: -100 }, 3: { free: 2, points: -20 } };

export const firstStep = (position: Position): Step => ({
  position,
  points: 0,
  turnovers: 0,
  unseen: position.stock.length,
});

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
  return {
    position,
    points: step.points + pointsFor(step, move) + turnedUp * POINTS.turnUp,
    turnovers: step.turnovers + (move === "D" && step.position.stock.length === 0 ? 1 : 0),
    unseen: Math.min(step.unseen, position.stock.length),
  };
}

/** The given step and the one after each legal move. */
export function stepsFrom(first: Step, moves: readonly Move[]): Step[] {
  const steps = [first];
  for (const move of moves) steps.push(nextStep(steps.at(-1) as Step, move));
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
