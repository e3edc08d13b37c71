import type { Card } from "./cards.ts";
import { after, type Move } from "./moves.ts";
import type { Position } from "./position.ts";

export interface Reachable {
  card: Card;
  /** Clicks on the stock until the card is playable, turning the waste over included. */
  draws: number;
  position: Position;
}

/** Every card that drawing alone brings to the top of the waste, soonest first. */
export function reachableCards(start: Position): Reachable[] {
  const reachable: Reachable[] = [];
  if (start.stock.length + start.waste.length === 0) return reachable;
  // The rest of this pass and one whole pass: every later pass repeats that one.
  for (let position = start, draws = 0, passEnds = 0; passEnds < 2; draws++) {
    const card = position.waste.at(-1);
    if (card && !reachable.some((known) => known.card === card)) reachable.push({ card, draws, position });
    if (position.stock.length === 0) passEnds++;
    position = after(position, "D");
  }
  return reachable;
}

export const drawTimes = (count: number): Move[] => Array.from({ length: count }, () => "D");
