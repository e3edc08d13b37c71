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

/**
 * Turns hops into ordinary moves: it adds the draws, picks the columns, and moves a run off a card that must go up.
 * With `isWholeGame` every card's time to go up is known, which lets it pick columns that save more of those moves.
 */
export function lineOf(start: Position, hops: readonly Hop[], isWholeGame = false): Move[] {
  const moves: Move[] = [];
  let position = start;
  const make = (move: Move) => {
    moves.push(move);
    position = after(position, move);
  };

  hops.forEach(({ code, goesUp }, now) => {
    const timeUp = (card: Card | undefined) => {
      const cardCode = card && codeOf(card);
      const at = hops.findIndex((hop, when) => when >= now && hop.goesUp && hop.code === cardCode);
      return at < 0 ? hops.length : at;
    };
    const parentTimeUp = (move: CardMove) => timeUp(columnAt(position, destinationOf(move) as ColumnNumber).up.at(-1));
    // Of two twins, cover the one that goes up later, so that the run seldom has to move again. But a card that will be
    // gone before either goes up leaves that one for its own twin.
    const toColumn = (card: Card) => {
      const options = movesOf(position, card).filter((move) => destinationOf(move) !== "F");
      const sign = isWholeGame && options.every((move) => timeUp(card) < parentTimeUp(move)) ? -1 : 1;
      return options.reduce((best, move) => (sign * parentTimeUp(move) > sign * parentTimeUp(best) ? move : best));
    };

    const card = cardOfCode(code);
    if (position.stock.includes(card) || position.waste.includes(card))
      while (position.waste.at(-1) !== card) make("D");
    const child = goesUp && runFrom(position, card)[1];
    if (child) make(toColumn(child));
    make(goesUp ? moveOf(card, "F") : toColumn(card));
  });
  return moves;
}
