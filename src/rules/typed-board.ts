// Board text as people lay it out: which line is which pile.

import { breakIn, lastCardUp, type TypedBoard, type TypedColumn, withDealMarked } from "./board-check.ts";
import { DECK } from "./cards.ts";
import { parseDrawCount } from "./deal.ts";
import { excerpt, InputError, readEach } from "./errors.ts";
import { tidy, wordsOf } from "./notation.ts";
import { COLUMN_COUNT, foundationTotal, NO_FOUNDATIONS } from "./position.ts";
import { readColumn, readFoundations, readPile, tally } from "./typed-cards.ts";

const LABELS = {
  stock: /^(TALON|STOCK ?PILE|STOCK|DECK|DRAW PILE|牌堆|牌[庫库])/,
  waste: /^(WASTE ?PILE|WASTE|DISCARDS?|[棄弃]牌[區区堆]?)/,
  foundations: /^(FOUNDATIONS?|FOUNDS|目[標标](?:放置)?[區区])/,
  draw: /^DRAW/,
};
type Label = keyof typeof LABELS;

const WORD = /[A-Z]{3}|\p{sc=Han}/u;
const NUMERALS = "一二三四五六七八九";
const COLUMN_NAME =
  /^(?:(?:COLUMN|COL\.?|PILE|TABLEAU|[欄栏列]|牌[疊叠]|第) ?([\d一二三四五六七八九])(?: ?[欄栏列疊叠])? ?[.:)]?|[CT]?(\d) ?[.:)]|(\d)(?= |$)(?! (?:[CDHS]\b|HIDDEN|FACE|DOWN|[張张蓋盖])))/;

/** A line with something on it, and without its comment or Markdown. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export const linesOf = (text: string, firstNumber = 1): Line[] =>
  tidy(text)
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      number: firstNumber + index,
      text: line
        .replace(/#.*|^\s*(```|~~~)\w*\s*$|^\s*[-=_]{3,}\s*$|`|\*\*/g, "")
        .replace(/\s+/g, " ")
        .replace(/^(?: ?>)* ?(?:[-*•] (?=\S))?/, "")
        .trim(),
    }))
    .filter((line) => wordsOf(line.text).length > 0);

/** A label needs no colon if what follows can only be its pile. */
function labelOf(text: string): { label: Label; name: string; rest: string } | null {
  for (const [label, pattern] of Object.entries(LABELS) as [Label, RegExp][]) {
    const name = pattern.exec(text)?.[0];
    if (!name || (label !== "stock" && /^ ?\((TOP|NEXT)/.test(text.slice(name.length)))) continue;
    const [, colon, rest = ""] = /^ ?(?:\((?:\d+(?: CARDS)?|(?:TOP|NEXT)(?: CARD)? FIRST)\) ?)?([:=]?) ?(.*)/.exec(
      text.slice(name.length),
    ) as RegExpExecArray;
    const isPile = label === "draw" ? /^\d+$/.test(rest) : !WORD.test(rest);
    if (colon || isPile) return { label, name, rest };
  }
  return null;
}

/** The number that a line gives its column, or 0, and the rest of the line. */
function namedColumn(text: string): { number: number; rest: string } {
  const [name = "", ...numerals] = COLUMN_NAME.exec(text) ?? [];
  const numeral = numerals.join("");
  const number = Number(numeral) || (numeral ? NUMERALS.indexOf(numeral) + 1 : 0);
  return { number, rest: number ? text.slice(name.length) : text };
}

/** What a line is meant as, even if it is mistyped: a labelled pile, cards, an empty column, or no part of a board. */
export function roleOf(text: string): Label | "cards" | "empty" | null {
  const label = labelOf(text)?.label;
  if (label) return label;
  const { rest } = namedColumn(text);
  const { cards, others } = tally(rest.replace(/[:-]/g, " "));
  if (cards === 0) return others === 0 && !/^:-?[()]/.test(text) ? "empty" : null;
  const afterLabel = tally(rest.slice(rest.indexOf(":") + 1));
  return cards > others || afterLabel.cards > afterLabel.others || !WORD.test(rest) ? "cards" : null;
}

interface Column extends TypedColumn {
  /** Where the line gives it. */
  number?: number;
  /** The pile that it would continue, if it is no column after all. */
  after: "stock" | "waste" | null;
}

function columnOn({ text, number: line }: Line, after: Column["after"]): Column {
  const { number, rest } = namedColumn(text);
  if (number) return { line, number, cards: readColumn(rest.replace(/^ ?:/, ""), line), after: null };
  const colon = text.indexOf(":");
  if (colon > 0) throw new InputError({ code: "unknown-label", text: excerpt(text.slice(0, colon).trim()), line });
  return { line, cards: readColumn(text.replace(/^:/, ""), line), after: colon === 0 ? null : after };
}

const isMarked = ({ cards }: Column) => cards.some(({ faceDown }) => faceDown);

/** Of eight lines with no label, the first or last is the stock if it can be no column. */
function withoutBareStock(board: TypedBoard, columns: Column[]): Column[] {
  if (board.stock || columns.length !== COLUMN_COUNT + 1) return columns;
  const cardsOf = ({ cards }: Column) => cards.map(({ card }) => card);
  const isStock = (line: Column) =>
    !line.number &&
    !line.after &&
    !isMarked(line) &&
    (breakIn(cardsOf(line)) || cardsOf(line).includes(null)) &&
    (line.cards.length > COLUMN_COUNT || columns.some(isMarked));
  const stock = ([columns[0], columns.at(-1)] as Column[]).find(isStock);
  if (stock) board.stock = cardsOf(stock);
  return columns.filter((line) => line !== stock);
}

/** Lines that run on from the stock or waste are told from the columns by counting back from the last column. */
function joinWrappedLines(board: TypedBoard, lines: Column[]): Column[] {
  const columns = [...lines];
  for (const line of lines) {
    if (columns.length <= COLUMN_COUNT || !line.after || line.cards.length === 0 || isMarked(line)) break;
    const cards = line.cards.map(({ card }) => card);
    const next = columns[1] as Column;
    const couldBeColumn = columns.length === COLUMN_COUNT + 1 && next.after && !cards.includes(null) && !breakIn(cards);
    // One empty column too many looks just the same.
    if (couldBeColumn && columns.some((column) => column.cards.length === 0))
      throw new InputError({ code: "pile-or-column", line: line.line });
    board[line.after]?.push(...cards);
    columns.shift();
  }
  return columns;
}

function inNumberedOrder(columns: Column[]): Column[] {
  if (columns.length !== COLUMN_COUNT) return columns;
  const numbered = columns.map((column, index) => ({ ...column, number: column.number ?? index + 1 }));
  const stray = numbered.find(
    ({ number }, index) => number > COLUMN_COUNT || numbered.findIndex((other) => other.number === number) < index,
  );
  if (stray) throw new InputError({ code: "bad-column-number", column: stray.number, line: stray.line });
  return numbered.sort((a, b) => a.number - b.number);
}

function readLabelled(
  board: TypedBoard,
  { label, name, rest }: { label: Label; name: string; rest: string },
  line: number,
) {
  if (board[label] !== undefined) throw new InputError({ code: "repeated-label", text: name, line });
  if (label === "draw") board.draw = parseDrawCount(wordsOf(rest).join(" "));
  else if (label === "foundations") board.foundations = readFoundations(rest, line);
  else if (label === "waste") board.waste = readPile(rest, line);
  else {
    const count = /^(\d\d?|T)(?: ?(?:CARDS?|[張张]))?$/.exec(rest)?.[1]?.replace("T", "10");
    board.stock = count ? Array(Number(count)).fill(null) : readPile(rest.replace(/\.{3}$/, ""), line);
  }
}

/** Seven cards alone are the face-up ones of a new deal. */
function spreadOut(columns: Column[]): Column[] {
  const [only] = columns;
  if (!only || columns.length > 1 || only.cards.length !== COLUMN_COUNT) return columns;
  return only.cards.map(({ card }, index) => ({ ...only, cards: lastCardUp([...Array(index).fill(null), card]) }));
}

/** A stock that is `?` or trails off, or is left out of a board with unknown cards, is all the cards that have no other place. */
function withRestInStock(board: TypedBoard, trailsOff: boolean): TypedBoard {
  const { stock, waste = [], foundations = NO_FOUNDATIONS } = board;
  const inColumns = board.columns.flatMap(({ cards }) => cards.map(({ card }) => card));
  const isOpen = stock ? trailsOff || (stock.length === 1 && !stock[0]) : inColumns.includes(null);
  const rest = DECK.length - inColumns.length - waste.length - (stock?.length ?? 0) - foundationTotal({ foundations });
  return isOpen && rest > 0 ? { ...board, stock: [...(stock ?? []), ...Array(rest).fill(null)] } : board;
}

/** Every line is a pile or the draw count. `formats/` takes the words around a board away first. */
export function readTypedBoard(lines: readonly Line[]): TypedBoard {
  if (lines.length === 0) throw new InputError({ code: "board-empty" });
  const board: TypedBoard = { columns: [] };
  const found: Column[] = [];
  let pile: Column["after"] = null;
  readEach(lines, (line) => {
    const labelled = labelOf(line.text);
    if (labelled) readLabelled(board, labelled, line.number);
    else found.push(columnOn(line, pile));
    if (!labelled) pile = found.at(-1)?.after ?? null;
    else pile = labelled.label === "stock" || labelled.label === "waste" ? labelled.label : null;
  });
  const columns = inNumberedOrder(spreadOut(withoutBareStock(board, joinWrappedLines(board, found))));
  const trailsOff = lines.some(({ text }) => text.endsWith("...") && labelOf(text)?.label === "stock");
  return withDealMarked(withRestInStock({ ...board, columns }, trailsOff));
}
