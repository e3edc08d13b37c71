import { type Card, DECK, fitsOn } from "./cards.ts";
import { InputError } from "./errors.ts";
import {
  allCards,
  COLUMN_COUNT,
  type Column,
  type DrawCount,
  NO_FOUNDATIONS,
  type Position,
  TALON_SIZE,
  talonOf,
} from "./position.ts";

export interface TypedCard {
  card: Card;
  faceDown: boolean;
}

interface TypedColumn {
  line: number;
  cards: TypedCard[];
}

/** A board as it was read, which may yet be one that no game could hold. */
export interface TypedBoard {
  draw?: DrawCount;
  stock?: Card[];
  waste?: Card[];
  foundations?: Position["foundations"];
  columns: TypedColumn[];
}

function checkColumn({ line, cards }: TypedColumn, index: number): void {
  if (cards.filter(({ faceDown }) => faceDown).length > index) {
    throw new InputError({ code: "too-many-face-down", column: index + 1, line });
  }
  cards.forEach(({ card, faceDown }, row) => {
    const under = cards[row - 1];
    const parent = under && !under.faceDown ? under.card : null;
    if (faceDown && (parent || row === cards.length - 1))
      throw new InputError({ code: "face-down-on-top", card, line });
    if (parent && !fitsOn(card, parent)) throw new InputError({ code: "broken-run", card, parent, line });
  });
}

function checkDeck(position: Position): void {
  const missing = new Set(DECK);
  for (const card of allCards(position)) {
    if (!missing.delete(card)) throw new InputError({ code: "card-twice", card });
  }
  const [card] = missing;
  if (card) throw new InputError({ code: "card-missing", card });
}

const toColumn = ({ cards }: TypedColumn): Column => ({
  down: cards.filter(({ faceDown }) => faceDown).map(({ card }) => card),
  up: cards.filter(({ faceDown }) => !faceDown).map(({ card }) => card),
});

/** The one step from a parsed board to a legal position. */
export function checkBoard(board: TypedBoard, draw: DrawCount): Position {
  const { stock = [], waste = [], foundations = NO_FOUNDATIONS, columns } = board;
  if (columns.length !== COLUMN_COUNT) throw new InputError({ code: "column-count", count: columns.length });
  const position = { draw, stock, waste, foundations, columns: columns.map(toColumn) };
  checkDeck(position);
  columns.forEach(checkColumn);
  const count = talonOf(position).length;
  if (count > TALON_SIZE) throw new InputError({ code: "talon-too-long", count, limit: TALON_SIZE });
  return position;
}
