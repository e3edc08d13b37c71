import type { Card } from "../../rules/cards.ts";
import { suitOf } from "../../rules/cards.ts";
import { type CardMove, destinationOf, type Move, movedCard } from "../../rules/moves.ts";
import { columnPile, foundationPile, movableCards, type Pile } from "../../rules/piles.ts";
import type { Position } from "../../rules/position.ts";

/** What is pointed out on the table. */
export interface Marks {
  /** Each card that is lit, with its label if it has one. */
  readonly cards: ReadonlyMap<Card, string>;
  /** The card, or the empty pile, that the next card goes onto. */
  readonly target?: Card | Pile;
  /** How often to press the stock first. */
  readonly draws?: number;
  /** Cards that really lie face down. */
  readonly uncovered?: readonly Card[];
  /** Stand-ins for cards that nobody has named. They show their backs, or if `blank` an empty face. */
  readonly unknown?: readonly Card[];
  readonly blank?: readonly Card[];
  readonly faulty?: readonly Card[];
}

/** The card, or the empty pile, that a move puts its card on. */
export function landingOf(position: Position, move: CardMove): Card | Pile {
  const to = destinationOf(move);
  const pile = to === "F" ? foundationPile(suitOf(movedCard(move))) : columnPile(to);
  return movableCards(position, pile).at(-1) ?? pile;
}

/** A line of legal moves as marks: its cards numbered in the order in which they first move. */
export function marksFor(position: Position, line: readonly Move[]): Marks {
  const cardMoves = line.filter((move) => move !== "D");
  const cards = [...new Set(cardMoves.map(movedCard))];
  const [first] = cardMoves;
  const labels = new Map(cards.map((card, index) => [card, cards.length > 1 ? String(index + 1) : ""]));
  if (!first) return { cards: labels, draws: line.length };
  return { cards: labels, target: landingOf(position, first), draws: line.indexOf(first) };
}
