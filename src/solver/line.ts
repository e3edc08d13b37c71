import type { Card } from "../rules/cards.ts";
import {
  after,
  type CardMove,
  type ColumnNumber,
  columnAt,
  destinationOf,
  type Move,
  moveOf,
  movesOf,
  runFrom,
} from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { cardOfCode, codeOf } from "./bits.ts";
import type { Hop } from "./route.ts";

/** Turns hops into ordinary moves: it adds the draws, picks the columns, and moves a run off a card that must go up. */
export function lineOf(start: Position, hops: readonly Hop[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  const make = (move: Move) => {
    moves.push(move);
    position = after(position, move);
  };

  hops.forEach(({ code, goesUp }, now) => {
    // Of two twins, cover the one that goes up later, so that the run seldom has to move again.
    const goesUpAt = (move: CardMove) => {
      const parent = columnAt(position, destinationOf(move) as ColumnNumber).up.at(-1);
      const parentCode = parent && codeOf(parent);
      const at = hops.findIndex((hop, when) => when >= now && hop.goesUp && hop.code === parentCode);
      return at < 0 ? hops.length : at;
    };
    const toColumn = (card: Card) =>
      movesOf(position, card)
        .filter((move) => destinationOf(move) !== "F")
        .reduce((best, move) => (goesUpAt(move) > goesUpAt(best) ? move : best));

    const card = cardOfCode(code);
    if (position.stock.includes(card) || position.waste.includes(card))
      while (position.waste.at(-1) !== card) make("D");
    const child = goesUp && runFrom(position, card)[1];
    if (child) make(toColumn(child));
    make(goesUp ? moveOf(card, "F") : toColumn(card));
  });
  return moves;
}
