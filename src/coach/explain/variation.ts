import type { Move } from "../../rules/moves.ts";

/** A choice, and what the coach would make of it. */
export interface Variation {
  readonly moves: readonly Move[];
  /** The coach's way on from there. Only its last move turns a card up. */
  readonly followUp: readonly Move[];
}

export const wholeLine = ({ moves, followUp }: Variation): Move[] => [...moves, ...followUp];
