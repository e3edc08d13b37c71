// What the readers of other programs' deals have in common.
import { lastCardUp, type TypedBoard } from "../rules/board-check.ts";
import { type Card, cardOf, KING, type Suit } from "../rules/cards.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import { COLUMN_COUNT, type DrawCount } from "../rules/position.ts";
import type { Line } from "../rules/typed-board.ts";
import type { Format } from "./names.ts";

/** A way to write a deal out, one pile to a line. */
export interface Layout {
  readonly format: Format;
  /** Whether the lines are meant as this, even if they are damaged. */
  recognises(lines: readonly Line[]): boolean;
  /** Uses every line, or refuses it. */
  read(lines: readonly Line[]): TypedBoard;
  /** What its program plays when the text names no draw count, where that is not three. */
  readonly usualDraw?: DrawCount;
}

/** A way to write a deal out that has a syntax of its own. */
export interface Syntax {
  readonly format: Format;
  /** Finds the whole of one in other text, even if it is damaged. */
  readonly extent: RegExp;
  /** Its remarks are whatever it holds besides the board. */
  read(text: string): TypedBoard & { remarks?: string[] };
}

/** A way to number deals. */
export interface Scheme {
  /** How people write the program's name. */
  readonly name: RegExp;
  deal(number: string): TypedBoard;
}

export const damaged = (where: string | null = null) =>
  new InputError({ code: "damaged-file", where: where && excerpt(where) });

export function numberWithin(text: string, least: bigint, most: bigint, range = `${least}–${most}`): bigint {
  // Longer than any deal number, and BigInt is slow on very long ones.
  const number = /^\d{1,80}$/.test(text) ? BigInt(text) : -1n;
  if (number < least || number > most) throw new InputError({ code: "bad-number", text: excerpt(text), range });
  return number;
}

/** From Ace to King of each of these suits in turn. */
export const deckBySuit = (suits: string): Card[] =>
  [...suits].flatMap((suit) => Array.from({ length: KING }, (_, index) => cardOf(index + 1, suit as Suit)));

export function swap(deck: Card[], first: number, second: number): void {
  [deck[first], deck[second]] = [deck[second] as Card, deck[first] as Card];
}

/** Swaps each card, from the last, with the one that `pick` chooses among so many, and turns the deck over. */
export function shuffledFromTheEnd(deck: Card[], pick: (count: number) => number): Card[] {
  for (let last = deck.length - 1; last > 0; last--) swap(deck, last, pick(last + 1));
  return deck.reverse();
}

/** Deals a card to each of these columns in turn, counted from 0. The rest are the stock. */
export function dealt(deck: readonly Card[], order: readonly number[]): TypedBoard {
  const columns = Array.from({ length: COLUMN_COUNT }, (_, column) => ({
    line: column + 1,
    cards: lastCardUp(deck.filter((_, index) => order[index] === column)),
  }));
  return { stock: deck.slice(order.length), columns };
}

export const columnsFrom = (first: number): number[] =>
  Array.from({ length: COLUMN_COUNT - first }, (_, index) => first + index);

/** As by hand: in rows from left to right, each starting one column later. */
export const dealtInRows = (deck: readonly Card[]): TypedBoard => dealt(deck, columnsFrom(0).flatMap(columnsFrom));
