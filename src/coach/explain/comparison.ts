import type { Move } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Difference } from "./contrast.ts";

/** A choice, and what the coach would make of it. */
export interface Future {
  readonly moves: readonly Move[];
  /** The coach's way on from there. Only its last move turns a card up. */
  readonly followUp: readonly Move[];
}

/** Two choices in one position, side by side. */
export interface Comparison extends Difference {
  /** Its hidden cards are made up. */
  readonly position: Position;
  readonly unseenStock: number;
  readonly better: Future;
  readonly worse: Future;
  readonly odds: Odds | null;
}

export interface Odds {
  readonly better: number;
  readonly worse: number;
  /** The standard error of their difference. */
  readonly error: number;
  /** Whether the difference is too large to be the luck of the sample. */
  readonly isClear: boolean;
}

/** The better choice's line. Where the contrast goes another way than the coach's own, it is the one that shows the point. */
export function betterLine({ better, contrast }: Comparison): readonly Move[] {
  const own = [...better.moves, ...better.followUp];
  return contrast?.line.some((move, index) => move !== own[index]) ? contrast.line : own;
}
