import { type Card, SUITS, type Suit } from "./cards.ts";
import {
  type CardMove,
  COLUMN_NUMBERS,
  type ColumnNumber,
  columnAt,
  type Destination,
  isLegal,
  moveOf,
} from "./moves.ts";
import { foundationCards, type Position } from "./position.ts";

export type Pile = "stock" | "waste" | `foundation-${Suit}` | `column-${ColumnNumber}`;

export const FAN_SIZE = 3;

export const foundationPile = (suit: Suit): Pile => `foundation-${suit}`;
export const columnPile = (number: ColumnNumber): Pile => `column-${number}`;

/** Colours alternate along the row. */
export const FOUNDATION_ORDER: readonly Suit[] = ["S", "H", "C", "D"];
export const PILES: readonly Pile[] = [
  "stock",
  "waste",
  ...FOUNDATION_ORDER.map(foundationPile),
  ...COLUMN_NUMBERS.map(columnPile),
];

export const suitOfPile = (pile: Pile): Suit | undefined => SUITS.find((suit) => foundationPile(suit) === pile);
export const numberOfPile = (pile: Pile): ColumnNumber | undefined =>
  COLUMN_NUMBERS.find((number) => columnPile(number) === pile);

/** Where a card put on this pile goes. Every foundation slot stands for the card's own. */
export const destinationFor = (pile: Pile): Destination | undefined => (suitOfPile(pile) ? "F" : numberOfPile(pile));

/** The card's move to the first of these piles that takes it. If none does, its illegal move to the first. */
export function moveOnto(position: Position, card: Card, piles: readonly Pile[]): CardMove | undefined {
  const moves = piles.map(destinationFor).map((to) => to && moveOf(card, to));
  return moves.find((move) => move && isLegal(position, move)) ?? moves[0];
}

/** The cards that can be picked up from a pile, the most deeply buried first. */
export function movableCards(position: Position, pile: Pile): readonly Card[] {
  const suit = suitOfPile(pile);
  const number = numberOfPile(pile);
  if (suit) return foundationCards(position, suit).slice(-1);
  if (number) return columnAt(position, number).up;
  return pile === "waste" ? position.waste.slice(-1) : [];
}
