import type { Card } from "../../rules/cards.ts";
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import type { Decision } from "../choose/decision.ts";
import { type Odds, oddsBetween } from "../judge/worth.ts";
import { type Difference, differenceOf, type Shift, shiftIn } from "./contrast.ts";
import { type Variation, wholeLine } from "./variation.ts";

/** Two choices in one position, side by side. */
export interface Comparison extends Difference {
  /** Its hidden cards are made up. */
  readonly position: Position;
  readonly unseenStock: number;
  readonly better: Variation;
  readonly worse: Variation;
  readonly odds: Odds;
  /** Where the better choice takes a stock card in order to reach another. */
  readonly shift: Shift | null;
}

export const costOf = ({ odds }: Comparison): number => Math.max(0, odds.better - odds.worse);

/** The better choice's line. Where the contrast goes another way than the coach's own, it is the one that shows the point. */
export function betterLine({ better, contrast }: Pick<Comparison, "better" | "contrast">): readonly Move[] {
  const own = wholeLine(better);
  return contrast?.line.some((move, index) => move !== own[index]) ? contrast.line : own;
}

/** The cards that only the better choice moves. To name or move one would give that choice away. */
export function secretsOf({ better, worse }: Comparison): Card[] {
  const tried = cardMovesIn(worse.moves).map(movedCard);
  return cardMovesIn(better.moves)
    .map(movedCard)
    .filter((card) => !tried.includes(card));
}

/** A thorough comparison looks for a contrast beyond the better choice's own follow-up. */
export function comparisonOf(decision: Decision, better: Variation, worse: Variation, isThorough = false): Comparison {
  const { position, unseen } = decision;
  const difference = differenceOf(decision, better.moves, better.followUp, worse.moves, isThorough);
  const shift = shiftIn(position, betterLine({ better, ...difference }));
  return {
    ...difference,
    position,
    unseenStock: unseen,
    better,
    worse,
    odds: oddsBetween(decision.worth(better.moves), decision.worth(worse.moves)),
    shift: shift && better.moves.at(-1)?.startsWith(shift.taken) ? shift : null,
  };
}
