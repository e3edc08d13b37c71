// Tries the card moves of a line from another position, with whatever draws and columns they then take.
import type { Card } from "../../rules/cards.ts";
import { after, type CardMove, type Destination, destinationOf, movedCard, movesOf } from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";

export interface Rehearsal {
  /** The moves that could be made, and the position after each. */
  readonly moves: readonly CardMove[];
  readonly positions: readonly Position[];
  /** The first card that could not be played, and whether that was for being out of reach. */
  readonly stumble: { readonly card: Card; readonly isOutOfReach: boolean } | null;
}

/** The position with this card at hand, after whatever draws that takes. */
export const drawnTo = (position: Position, card: Card): Position | undefined =>
  talonOf(position).includes(card) ? reachableCards(position).find((each) => each.card === card)?.position : position;

/** Nothing goes on the `closed` column, whose top card has not been seen. */
export function rehearse(start: Position, moves: readonly CardMove[], closed?: Destination): Rehearsal {
  const positions: Position[] = [];
  const made: CardMove[] = [];
  for (const move of moves) {
    const card = movedCard(move);
    const atHand = drawnTo(positions.at(-1) ?? start, card);
    const isLike = (each: CardMove) =>
      destinationOf(each) !== closed && (destinationOf(each) === "F") === (destinationOf(move) === "F");
    const ways = atHand ? movesOf(atHand, card).filter(isLike) : [];
    const way = ways.includes(move) ? move : ways[0];
    if (!atHand || !way) return { moves: made, positions, stumble: { card, isOutOfReach: !atHand } };
    made.push(way);
    positions.push(after(atHand, way));
  }
  return { moves: made, positions, stumble: null };
}
