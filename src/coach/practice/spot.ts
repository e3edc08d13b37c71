import { type Step, stepsOf } from "../../game/step.ts";
import { deal } from "../../rules/deal.ts";
import type { Move } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { HABITS, type Habit } from "../method/habits.ts";

/** A lesson or a puzzle: a draw-three deal after some moves, with its answer and the choice that tempts there. */
export interface Spot {
  /** The habit without which the method goes wrong here. Null in a lesson on a tip, and where a habit misleads. */
  readonly habit: Habit | null;
  /** How hard it is, on the scale of a player's rating. */
  readonly level: number;
  readonly deal: number;
  readonly moves: readonly Move[];
  readonly answer: readonly Move[];
  readonly tempting: readonly Move[];
}

/** From `habit|level|deal|moves|answer|tempting`. A tip's number, or `decoy`, stands in place of a habit. */
export function readSpot(line: string): Spot {
  const [subject, level, number, moves = "", answer = "", tempting = ""] = line.split("|");
  return {
    habit: HABITS.find((habit) => habit === subject) ?? null,
    level: Number(level),
    deal: Number(number),
    moves: parseMoves(moves),
    answer: parseMoves(answer),
    tempting: parseMoves(tempting),
  };
}

export const stepAtSpot = (spot: Spot): Step => stepsOf(deal(spot.deal), spot.moves).at(-1) as Step;
