import { ACE, type Card, cardOf, isRed, isRedSuit, KING, rankOf, SUITS, suitOf } from "./cards.ts";
import { InputError, type Obstacle } from "./errors.ts";
import type { Column, Position } from "./position.ts";

export const COLUMN_NUMBERS = [1, 2, 3, 4, 5, 6, 7] as const;
export type ColumnNumber = (typeof COLUMN_NUMBERS)[number];
export type Destination = ColumnNumber | "F";
export type Source = Destination | "waste";

export type CardMove = `${Card}-${Destination}`;
/** `D` draws or turns the waste over, `7H-3` goes to column 3, and `AS-F` goes to its foundation. */
export type Move = "D" | CardMove;

const DESTINATIONS: readonly Destination[] = ["F", ...COLUMN_NUMBERS];

export const moveOf = (card: Card, to: Destination): CardMove => `${card}-${to}`;
export const movedCard = (move: CardMove): Card => move.slice(0, 2) as Card;
export const destinationOf = (move: CardMove): Destination =>
  move[3] === "F" ? "F" : (Number(move[3]) as ColumnNumber);

export const cardMovesIn = (line: readonly Move[]): CardMove[] => line.filter((move) => move !== "D");

export const columnAt = (position: Position, number: ColumnNumber): Column => position.columns[number - 1] as Column;

/** Where a card can be picked up from, or null when it is face down or buried. */
export function sourceOf(position: Position, card: Card): Source | null {
  if (position.waste.at(-1) === card) return "waste";
  if (position.foundations[suitOf(card)] === rankOf(card)) return "F";
  return COLUMN_NUMBERS.find((number) => columnAt(position, number).up.includes(card)) ?? null;
}

/** The card and those that lie on it, which move with it. */
export function runFrom(position: Position, card: Card): readonly Card[] {
  const up = position.columns.find((column) => column.up.includes(card))?.up;
  return up ? up.slice(up.indexOf(card)) : [card];
}

function foundationObstacle(position: Position, card: Card): Obstacle | null {
  const wanted = position.foundations[suitOf(card)] + 1;
  if (rankOf(card) !== wanted) return { code: "foundation-needs", card: cardOf(wanted, suitOf(card)) };
  return runFrom(position, card).length > 1 ? { code: "covered" } : null;
}

function columnObstacle(column: Column, card: Card): Obstacle | null {
  const parent = column.up.at(-1);
  if (!parent) return rankOf(card) === KING ? null : { code: "needs-king" };
  if (rankOf(parent) === ACE) return { code: "ace-takes-nothing" };
  const rank = rankOf(parent) - 1;
  const red = !isRed(parent);
  return rankOf(card) === rank && isRed(card) === red ? null : { code: "column-needs", rank, red };
}

function obstacleBetween(position: Position, card: Card, from: Source, to: Destination): Obstacle | null {
  if (from === to) return { code: "already-there" };
  return to === "F" ? foundationObstacle(position, card) : columnObstacle(columnAt(position, to), card);
}

/** What forbids the move, or null when it is legal. */
export function obstacleTo(position: Position, move: Move): Obstacle | null {
  if (move === "D") return position.stock.length + position.waste.length > 0 ? null : { code: "nothing-to-draw" };
  const card = movedCard(move);
  const from = sourceOf(position, card);
  return from === null ? { code: "out-of-reach" } : obstacleBetween(position, card, from, destinationOf(move));
}

export const isLegal = (position: Position, move: Move): boolean => obstacleTo(position, move) === null;

/** The legal moves of one card: to its foundation first, then to the columns from left to right. */
export function movesOf(position: Position, card: Card): CardMove[] {
  const from = sourceOf(position, card);
  if (from === null) return [];
  return DESTINATIONS.filter((to) => !obstacleBetween(position, card, from, to)).map((to) => moveOf(card, to));
}

export function legalMoves(position: Position): Move[] {
  const { columns, waste, foundations } = position;
  const foundationTops = SUITS.filter((suit) => foundations[suit] > 0).map((suit) => cardOf(foundations[suit], suit));
  const cards = [...columns.flatMap((column) => column.up), ...waste.slice(-1), ...foundationTops];
  const moves: Move[] = cards.flatMap((card) => movesOf(position, card));
  return isLegal(position, "D") ? [...moves, "D"] : moves;
}

function afterDraw(position: Position): Position {
  const { stock, waste, draw } = position;
  if (stock.length === 0) return { ...position, stock: waste, waste: [] };
  return { ...position, stock: stock.slice(draw), waste: [...waste, ...stock.slice(0, draw)] };
}

function withoutLast({ down, up }: Column, count: number): Column {
  return count < up.length ? { down, up: up.slice(0, -count) } : { down: down.slice(0, -1), up: down.slice(-1) };
}

/** The position after a move that is known to be legal. */
export function after(position: Position, move: Move): Position {
  if (move === "D") return afterDraw(position);
  const card = movedCard(move);
  const from = sourceOf(position, card);
  const to = destinationOf(move);
  const run = runFrom(position, card);
  const columns = position.columns.map((column, index) => {
    if (index + 1 === to) return { down: column.down, up: [...column.up, ...run] };
    return index + 1 === from ? withoutLast(column, run.length) : column;
  });
  const foundations =
    from === "F" || to === "F"
      ? { ...position.foundations, [suitOf(card)]: rankOf(card) - (from === "F" ? 1 : 0) }
      : position.foundations;
  const waste = from === "waste" ? position.waste.slice(0, -1) : position.waste;
  return { draw: position.draw, stock: position.stock, waste, foundations, columns };
}

/** The position after the moves. The first illegal one is refused with its number and cause. */
export function replay(start: Position, moves: readonly Move[]): Position {
  return moves.reduce((position, move, index) => {
    const obstacle = obstacleTo(position, move);
    if (obstacle) throw new InputError({ code: "illegal-move", text: move, number: index + 1, obstacle });
    return after(position, move);
  }, start);
}

/** A line as a player counts it: each step is one card's move, with any draws that lead to it. */
export function splitIntoSteps(line: readonly Move[]): Move[][] {
  const steps: Move[][] = [];
  for (const move of line) {
    const last = steps.at(-1);
    if (last?.at(-1) === "D") last.push(move);
    else steps.push([move]);
  }
  return steps;
}

/** The proven rule: sending this card up from a column can never cost the game, even though cards may come back. */
export function isSafeToSendUp({ foundations }: Position, card: Card): boolean {
  return SUITS.every((suit) => rankOf(card) <= foundations[suit] + (isRedSuit(suit) === isRed(card) ? 3 : 2));
}

/** The moves that may be made unasked. In draw three, taking a waste card regroups the stock, so it is never one. */
export function safeMoves(position: Position): CardMove[] {
  const ends = position.columns.flatMap((column) => column.up.slice(-1));
  const cards = position.draw === 1 ? [...ends, ...position.waste.slice(-1)] : ends;
  return cards
    .filter((card) => !foundationObstacle(position, card) && isSafeToSendUp(position, card))
    .map((card) => moveOf(card, "F"));
}
