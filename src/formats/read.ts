// The one door for whatever a player brings: a number, a link, a board in any format, a file of several, or a message with one.
import { beginAlong } from "../game/along.ts";
import { partsOfLink } from "../game/link.ts";
import { checkBoard, type TypedBoard } from "../rules/board-check.ts";
import { agreedDraw, checkText, isLongerThan } from "../rules/board-text.ts";
import { deal } from "../rules/deal.ts";
import { InputError } from "../rules/errors.ts";
import { tidy } from "../rules/notation.ts";
import type { DrawCount } from "../rules/position.ts";
import { drawIn, labelOf, linesOf, readTypedBoard } from "../rules/typed-board.ts";
import { tally } from "../rules/typed-cards.ts";
import { deckString } from "./deck-string.ts";
import { kpat } from "./kpat.ts";
import { ksolve } from "./ksolve.ts";
import type { Format } from "./names.ts";
import { type DealNumber, numberInMessage, numberOnLine, readDealNumber, SCHEMES } from "./numbers.ts";
import type { Reading } from "./reading.ts";
import { printout } from "./shootme.ts";
import { sigoden } from "./sigoden.ts";
import { solvitaire } from "./solvitaire.ts";
import { type Piece, splitDeals } from "./split.ts";

export const MAX_FILE_BYTES = 1024 * 1024;
const MAX_DEALS = 5000;
export const fileTooLong = () => new InputError({ code: "file-too-long", limitKiB: MAX_FILE_BYTES / 1024 });

/** These hold one deal, and have no lines to cut at. */
const DOCUMENTS = [solvitaire, kpat];
const LAYOUTS = [...DOCUMENTS, deckString, sigoden, printout, ksolve];

/** Names the format, or the deal of a file, in any refusal. */
function within<Result>(where: { format?: Format; deal?: number; linesBefore?: number }, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.problem.code === "draw-conflict") throw error;
    const inner = error.problem.code === "within" ? error.problem : { format: null, problem: error.problem };
    const { format = inner.format, deal: number = null, linesBefore = 0 } = where;
    const problem =
      "line" in inner.problem ? { ...inner.problem, line: inner.problem.line + linesBefore } : inner.problem;
    throw new InputError({ code: "within", format, deal: number, problem });
  }
}

const PLAIN = { format: null, number: null, statesDraw: false, moves: [], isKnown: false };

function checked(typed: TypedBoard, draw: DrawCount | undefined, usualDraw?: DrawCount): Reading {
  const board = checkBoard(typed, agreedDraw(typed.draw, draw ?? (typed.draw ? undefined : usualDraw)));
  return { ...PLAIN, board, statesDraw: typed.draw !== undefined };
}

function numbered(number: DealNumber, draw: DrawCount | undefined): Reading {
  if (typeof number === "number") return { ...PLAIN, number, board: deal(number, draw) };
  const format = number.numbering;
  return { ...within({ format }, () => checked(SCHEMES[format].deal(number.number), draw)), format, number };
}

/** What a deal-number field holds. */
export function readNumber(text: string, draw?: DrawCount): Reading {
  checkText(text);
  return deckString.recognises(text) ? readDeal(text, draw) : numbered(readDealNumber(text), draw);
}

export function readLink(link: string, askedDraw?: DrawCount): Reading {
  const { field, text, draw, moves, isKnown } = partsOfLink(link, askedDraw);
  const reading = field === "deal" ? readNumber(text, draw) : readDeal(text, draw);
  beginAlong(reading.board, moves);
  return { ...reading, moves, isKnown, statesDraw: reading.statesDraw || partsOfLink(link).draw !== undefined };
}

const LINK = /#(?:[\w-]{1,20}=[^\s&#]{0,40}&)*(?:deal|board)=[!-~]*/g;

function holdsBoard(text: string): boolean {
  const isPile = ({ text: line }: { text: string }) => {
    const { cards, others } = tally(line.replace(":", " "));
    return labelOf(line)?.label === "stock" || cards > others;
  };
  return linesOf(text).some(isPile);
}

function readDeal(text: string, draw: DrawCount | undefined): Reading {
  checkText(text);
  const layout = LAYOUTS.find((each) => each.recognises(text));
  if (layout) {
    const { format, read, usualDraw } = layout;
    return { ...within({ format }, () => checked(read(text), draw, usualDraw)), format };
  }
  if (holdsBoard(text) || (linesOf(text).length === 0 && !/#\d|^\s*#\s*\d+\s*$/.test(text.normalize("NFKC"))))
    return checked(readTypedBoard(linesOf(text)), draw);
  const stated = drawIn(tidy(text.replace(/^[ \t]*#\D.*/gm, "")));
  const onLine = text
    .split(/[\r\n]/)
    .map(numberOnLine)
    .find(Boolean);
  const number = onLine ? readDealNumber(onLine) : numberInMessage(text);
  const reading = numbered(number, agreedDraw(stated, draw));
  return { ...reading, format: reading.format ?? (onLine ? null : "message"), statesDraw: stated !== undefined };
}

function linksIn(text: string): string[] {
  if (holdsBoard(text) && !/^\s*[^\s#]*#(deal|board)=/.test(text)) return [];
  // A link that stands alone may have spaces in its board or moves.
  if (/^[^\s#]*#[^\s#]{0,99}(board=[^#]*\s[^#]*\n[^#]*|moves=[\w,-]+( +(D|\w\w-\w),?)+)$/i.test(text.trim()))
    return [text];
  return [...new Set(text.match(LINK)?.map((link) => link.replace(/[.,;!?)\]>"'*`]+$/, "")))];
}

/** Every game in the text. `draw` applies to those that name no draw count, and must agree with those that do. */
export function readGames(file: string, draw?: DrawCount): Reading[] {
  if (isLongerThan(file, MAX_FILE_BYTES)) throw fileTooLong();
  if (file.includes("\0")) throw new InputError({ code: "not-utf-8" });
  // A line is part of one deal at most, and a few patterns would be slow on a longer one.
  checkText(file.split(/[\r\n]/).reduce((longest, line) => (line.length > longest.length ? line : longest)));
  const text = file.replace(/^\s*```\w*[ \t]*(?=[\r\n])|```\s*$/g, "");
  // JSON inside a message.
  const start = text.includes('"tableau piles"') ? text.indexOf("{") : -1;
  if (start > 0 && text.slice(0, start).trim())
    return [readDeal(text.slice(start, text.lastIndexOf("}") + 1 || undefined), draw)];
  if (DOCUMENTS.some((each) => each.recognises(text))) return [readDeal(text, draw)];
  const links = linksIn(text);
  const pieces: Piece[] = links.length > 0 ? links.map((link) => ({ text: link, linesBefore: 0 })) : splitDeals(text);
  if (pieces.length > MAX_DEALS) throw new InputError({ code: "too-many-deals", limit: MAX_DEALS });
  const read = links.length > 0 ? readLink : readDeal;
  return pieces.map(({ text: piece, linesBefore }, index) =>
    pieces.length > 1 ? within({ deal: index + 1, linesBefore }, () => read(piece, draw)) : read(piece, draw),
  );
}

export function onlyGame(readings: readonly Reading[]): Reading {
  if (readings.length > 1) throw new InputError({ code: "several-games", count: readings.length });
  return readings[0] as Reading;
}
