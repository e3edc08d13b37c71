// The method's choices as moves of the game.
import { firstStep, nextStep } from "../../game/step.ts";
import { type View, viewOf } from "../../game/view.ts";
import { type CardMove, type ColumnNumber, type Move, moveOf } from "../../rules/moves.ts";
import { type DrawCount, isWon, type Position } from "../../rules/position.ts";
import { drawTimes } from "../../rules/talon.ts";
import type { Habit } from "./habits.ts";
import { type Choice, choose } from "./plans.ts";
import { type Routine, routineOf } from "./routine.ts";
import { Sketch, type SketchMove } from "./sketch.ts";

export const cardMoveOf = ({ card, to }: SketchMove): CardMove =>
  moveOf(card.name, to === "foundation" ? "F" : (to.number as ColumnNumber));

/** A card move with the draws that lead to it. */
export const withDraws = (sketch: Sketch, move: SketchMove): Move[] => [
  ...drawTimes(sketch.drawsBefore(move)),
  cardMoveOf(move),
];

/** The moves up to the next card move. While a draw may show something new, it is made alone and the choice made again. */
export function movesFor(sketch: Sketch, { plans }: Choice): Move[] {
  const first = plans[0]?.moves[0];
  return !first || (sketch.hasUnseenStock && sketch.drawsBefore(first) > 0) ? ["D"] : withDraws(sketch, first);
}

/** Empty when the game is won, or this player is stuck. */
export function nextMovesBy(routine: Routine, view: View): Move[] {
  const sketch = new Sketch(view);
  const choice = choose(sketch, routine);
  return choice ? movesFor(sketch, choice) : [];
}

/** A player with these habits, for games of this draw count. */
export function methodPlayer(habits: readonly Habit[], draw: DrawCount): (view: View) => Move[] {
  const routine = routineOf(habits, draw);
  return (view) => nextMovesBy(routine, view);
}

export interface Playthrough {
  readonly won: boolean;
  readonly moves: Move[];
}

/** Plays one game with no peeking and no undo, until the player has no move to give. */
export function playThrough(opening: Position, player: (view: View) => readonly Move[]): Playthrough {
  const moves: Move[] = [];
  let step = firstStep(opening);
  for (let next = player(viewOf(step)); next.length > 0; next = player(viewOf(step))) {
    moves.push(...next);
    step = next.reduce(nextStep, step);
  }
  return { won: isWon(step.position), moves };
}
