import { type Card, suitOf } from "../../rules/cards.ts";
import {
  type CardMove,
  cardMovesIn,
  destinationOf,
  type Move,
  movedCard,
  runFrom,
  splitIntoSteps,
} from "../../rules/moves.ts";
import { columnPile, foundationPile, movableCards, type Pile } from "../../rules/piles.ts";
import type { Position } from "../../rules/position.ts";

/** What is pointed out on the table. */
export interface Marks {
  readonly lit?: readonly Card[];
  /** The card, or the empty pile, that the next card goes onto. */
  readonly target?: Card | Pile;
  /** What the arrow shows: any draws, and then at most one card's move. */
  readonly step?: readonly Move[];
  /** The first card that the line lifts off a face-down one. */
  readonly goal?: Card;
  /** Cards that show why a try failed. */
  readonly faulty?: readonly Card[];
  /** Cards that really lie face down. */
  readonly uncovered?: readonly Card[];
  /** Stand-ins for cards that nobody has named. They show their backs, or if `blank` an empty face. */
  readonly unknown?: readonly Card[];
  readonly blank?: readonly Card[];
}

/** The card, or the empty pile, that a move puts its card on. */
export function landingOf(position: Position, move: CardMove): Card | Pile {
  const to = destinationOf(move);
  const pile = to === "F" ? foundationPile(suitOf(movedCard(move))) : columnPile(to);
  return movableCards(position, pile).at(-1) ?? pile;
}

/** A line of legal moves as marks: its next step, and its goal. */
export function marksFor(position: Position, line: readonly Move[]): Marks {
  const [[step], cards] = [splitIntoSteps(line), cardMovesIn(line).map(movedCard)];
  const [first] = cards;
  const goal = cards.find((card) => position.columns.some(({ down, up }) => down.length > 0 && up[0] === card));
  return {
    step,
    lit: first && [first, ...runFrom(position, first)],
    goal: goal === first ? undefined : goal,
  };
}
