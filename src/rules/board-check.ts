import { type Board, type MaybeCard, placesOf, unknownCards, withLastCard } from "./board.ts";
import { type Card, DECK, fitsOn } from "./cards.ts";
import { InputError, type Problem, refuseFor } from "./errors.ts";
import { COLUMN_COUNT, type DrawCount, NO_FOUNDATIONS, type Position, TALON_SIZE } from "./position.ts";

export interface TypedCard {
  card: MaybeCard;
  faceDown: boolean;
}

export interface TypedColumn {
  line: number;
  cards: TypedCard[];
}

/** A board as it was read, which may yet be one that no game could hold. */
export interface TypedBoard {
  draw?: DrawCount;
  stock?: MaybeCard[];
  waste?: MaybeCard[];
  foundations?: Position["foundations"];
  columns: TypedColumn[];
}

const cardsOf = ({ cards }: TypedColumn, isDown: boolean) =>
  cards.filter(({ faceDown }) => faceDown === isDown).map(({ card }) => card);

/** The first card of a face-up run that does not fit on the one before it. */
export function breakIn(up: readonly MaybeCard[]): { card: Card; parent: Card } | null {
  for (const [row, card] of up.entries()) {
    const parent = up[row - 1];
    if (card && parent && !fitsOn(card, parent)) return { card, parent };
  }
  return null;
}

function* columnFaults({ line, cards }: TypedColumn, index: number, up: readonly MaybeCard[]): Generator<Problem> {
  if (cards.length - up.length > index) yield { code: "too-many-face-down", column: index + 1, line };
  const exposed = cards.find(({ faceDown }, row) => faceDown && row >= cards.length - Math.max(1, up.length));
  const broken = breakIn(up);
  if (exposed) yield { code: "face-down-on-top", card: exposed.card ?? "??", line };
  else if (up.includes(null)) yield { code: "unknown-face-up", line };
  else if (broken) yield { code: "broken-run", ...broken, line };
}

function* deckFaults(board: Board): Generator<Problem> {
  const places = placesOf(board);
  const twice = DECK.filter((card) => places.indexOf(card) < places.lastIndexOf(card));
  if (twice[0]) yield { code: "card-twice", card: twice[0], cards: twice };
  const missing = unknownCards(board);
  if (!places.includes(null)) {
    if (missing[0]) yield { code: "card-missing", card: missing[0], cards: missing };
  } else if (places.length !== DECK.length) yield { code: "card-count", count: places.length };
}

/** The one step from what was read to a board that a game could hold. */
export function checkBoard(typed: TypedBoard, draw: DrawCount): Board {
  const { stock = [], waste = [], foundations = NO_FOUNDATIONS } = typed;
  if (typed.columns.length !== COLUMN_COUNT)
    throw new InputError({ code: "column-count", count: typed.columns.length });
  const columns = typed.columns.map((column) => ({ down: cardsOf(column, true), up: cardsOf(column, false) }));
  const asTyped = { draw, stock, waste, foundations, columns };
  const faults = [...deckFaults(asTyped)];
  const board = faults.length > 0 ? asTyped : withLastCard(asTyped);
  for (const [index, column] of typed.columns.entries())
    faults.push(...columnFaults(column, index, board.columns[index]?.up ?? []));
  if (board.waste.at(-1) === null) faults.push({ code: "unknown-on-waste" });
  const count = stock.length + waste.length;
  if (count > TALON_SIZE) faults.push({ code: "talon-too-long", count, limit: TALON_SIZE });
  refuseFor(faults);
  return board;
}

export const lastCardUp = (cards: readonly MaybeCard[]): TypedCard[] =>
  cards.map((card, row) => ({ card, faceDown: row < cards.length - 1 }));

/** Whether the board has the shape of a new deal, and its runs show that its face-down cards were left unmarked. */
export function isUnmarkedDeal({ columns, stock = [], waste = [] }: TypedBoard): boolean {
  const ups = columns.map((column) => cardsOf(column, false));
  return (
    stock.length + waste.length === TALON_SIZE &&
    columns.length === COLUMN_COUNT &&
    columns.every(
      ({ cards }, index) => cards.length === index + 1 && !cards.some(({ card, faceDown }) => card && faceDown),
    ) &&
    ups.some((up) => up.includes(null) || breakIn(up))
  );
}

export function withDealMarked(board: TypedBoard): TypedBoard {
  if (!isUnmarkedDeal(board)) return board;
  return {
    ...board,
    columns: board.columns.map((column) => ({ ...column, cards: lastCardUp(column.cards.map(({ card }) => card)) })),
  };
}
