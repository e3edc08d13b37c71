import { type Card, rankOf, suitOf } from "../../rules/cards.ts";
import {
  type CardMove,
  columnAt,
  type Destination,
  destinationOf,
  type Move,
  movedCard,
  replay,
  type Source,
  sourceOf,
} from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";

/** A card move with the draws and reversible moves that lead up to it, and the facts about it that the tips go by. */
export interface Option {
  readonly moves: readonly Move[];
  /** Card moves before the last one. */
  readonly preparation: readonly CardMove[];
  /** Cards that those moves take back from the foundations. */
  readonly takenBack: readonly Card[];
  readonly card: Card;
  readonly from: Source;
  readonly to: Destination;
  /** The position just before the last move. */
  readonly before: Position;
  /** If the move turns a card up, how many lie face down in that column; otherwise 0. */
  readonly digs: number;
  readonly emptiesColumn: boolean;
}

/** `moves` must end with a card move. */
export function optionOf(position: Position, moves: readonly Move[]): Option {
  const last = moves.at(-1) as CardMove;
  const leadUp = moves.slice(0, -1);
  const preparation = leadUp.filter((move) => move !== "D");
  const before = replay(position, leadUp);
  const card = movedCard(last);
  const from = sourceOf(before, card) as Source;
  const column = typeof from === "number" ? columnAt(before, from) : null;
  const faceDown = column?.up[0] === card ? column.down.length : null;
  return {
    moves,
    preparation,
    takenBack: preparation.map(movedCard).filter((moved) => rankOf(moved) <= position.foundations[suitOf(moved)]),
    card,
    from,
    to: destinationOf(last),
    before,
    digs: faceDown ?? 0,
    emptiesColumn: faceDown === 0,
  };
}

/** The card that an option lands on, unless it goes up or to an empty column. */
export const parentFor = ({ to, before }: Option): Card | undefined =>
  to === "F" ? undefined : columnAt(before, to).up.at(-1);
