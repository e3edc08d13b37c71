// The one door for whatever a player brings: a number, a link, a board in any format, a file of several, or a message with one.
import { beginAlong } from "../game/along.ts";
import { linkFields, partsOfLink } from "../game/link.ts";
import { checkBoard, type TypedBoard } from "../rules/board-check.ts";
import { agreedDraw, checkText, isLongerThan } from "../rules/board-text.ts";
import { deal } from "../rules/deal.ts";
import { excerpt, InputError } from "../rules/errors.ts";
import type { DrawCount } from "../rules/position.ts";
import { linesOf, readTypedBoard } from "../rules/typed-board.ts";
import { deckStringOn, readDeckString } from "./deck-string.ts";
import { kpat } from "./kpat.ts";
import { ksolve } from "./ksolve.ts";
import type { Format } from "./names.ts";
import { type DealNumber, readDealNumber, readMention, SCHEMES } from "./numbers.ts";
import { partsOf } from "./parts.ts";
import type { Reading } from "./reading.ts";
import { accountOf, blamingRemarks, checkBeside, type Remark, readRemark, statedDraw } from "./remarks.ts";
import { printout } from "./shootme.ts";
import { sigoden } from "./sigoden.ts";
import { type Entry, entriesOf, isShort } from "./split.ts";

export const MAX_FILE_BYTES = 1024 * 1024;
const MAX_DEALS = 5000;
const LAYOUTS = [sigoden, printout, ksolve];
const LINK_FIELDS = ["deal", "board", "draw", "moves", "known", "lang"];

/** Names the format, or the deal of a file, in any refusal. */
function within<Result>(where: { format?: Format | null; deal?: number }, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.problem.code === "draw-conflict" || !(where.format || where.deal))
      throw error;
    const inner = error.problem.code === "within" ? error.problem : { format: null, problem: error.problem };
    const { format = inner.format, deal: number = null } = where;
    throw new InputError({ code: "within", format, deal: number, problem: inner.problem });
  }
}

/** What is known of a game besides its cards. */
interface Setting {
  readonly remarks: readonly Remark[];
  readonly asked: DrawCount | undefined;
  readonly usualDraw?: DrawCount | undefined;
}

function settled(own: DrawCount | undefined, { remarks, asked, usualDraw }: Setting) {
  const stated = statedDraw(own, remarks);
  const reading = {
    format: null,
    number: null,
    moves: [],
    isKnown: false,
    statesDraw: !!stated,
    ...accountOf(remarks),
  };
  return { reading, draw: agreedDraw(stated, asked ?? stated ?? usualDraw) };
}

const written = (format: Format | null, read: () => TypedBoard & { remarks?: string[] }, setting: Setting): Reading =>
  within({ format }, () => {
    const typed = read();
    const remarks = [...setting.remarks, ...(typed.remarks ?? []).map((text) => readRemark(text, 1))];
    const { reading, draw } = settled(typed.draw, { ...setting, remarks });
    const board = blamingRemarks(remarks, () => checkBoard(typed, draw));
    for (const remark of remarks) checkBeside(board, remark);
    return { ...reading, format, board };
  });

function numbered(number: DealNumber, setting: Setting): Reading {
  if (typeof number !== "number")
    return { ...written(number.numbering, () => SCHEMES[number.numbering].deal(number.number), setting), number };
  const { reading, draw } = settled(undefined, setting);
  return { ...reading, number, board: deal(number, draw) };
}

/** What a deal-number field holds. */
export function readNumber(text: string, draw?: DrawCount): Reading {
  checkText(text);
  const number = deckStringOn(text.normalize("NFKC")) ? null : readDealNumber(text);
  return number ? numbered(number, { remarks: [], asked: draw }) : gameInLink(text, draw);
}

/** A link holds one game, and that is no link. */
function gameInLink(text: string, draw: DrawCount | undefined): Reading {
  checkText(text);
  if (/#(?:[^\s#]{0,200}&)?(?:deal|board)=/.test(text.replace(/#\s.*/g, "")))
    throw new InputError({ code: "link-with-two-games" });
  return onlyGame(readGames(text, draw));
}

function linked(link: string, { remarks: around, asked }: Setting): Reading {
  const fields = [...linkFields(link.trim())];
  const unused = fields.filter(
    ([name], index) => !LINK_FIELDS.includes(name) || fields.findIndex(([first]) => first === name) < index,
  );
  const remarks = [...around, ...unused.map((field) => readRemark(field.join("="), 1))];
  const stated = statedDraw(partsOfLink(link).draw, remarks);
  const { field, text, moves, isKnown } = partsOfLink(link);
  const reading = (field === "deal" ? readNumber : gameInLink)(text, stated ? agreedDraw(stated, asked) : asked);
  beginAlong(reading.board, moves);
  const { passLimit, passedOver } = accountOf(remarks);
  return {
    ...reading,
    moves,
    isKnown,
    statesDraw: reading.statesDraw || stated !== undefined,
    passLimit: reading.passLimit ?? passLimit,
    passedOver: [...reading.passedOver, ...passedOver],
  };
}

export const readLink = (link: string, asked?: DrawCount): Reading => linked(link, { remarks: [], asked });

function checkCount(count: number): void {
  if (count > MAX_DEALS) throw new InputError({ code: "too-many-deals", limit: MAX_DEALS });
}

function mentioned(line: Remark, { remarks: context, asked }: Setting): Reading[] {
  const { numbers, remarks, usualDraw, isWorded } = readMention(line, context);
  const [first, last = first] = numbers as [DealNumber, DealNumber?];
  const read = (number: DealNumber) => numbered(number, { remarks, asked, usualDraw });
  if (typeof first !== "number" || typeof last !== "number") return [read(first)];
  if (first > last) throw new InputError({ code: "which-number", text: excerpt(line.text) });
  checkCount(last - first + 1);
  const format = isWorded || context.length > 0 ? "message" : null;
  return Array.from({ length: last - first + 1 }, (_, index) => ({ ...read(first + index), format }));
}

function readEntry(entry: Entry, asked: DrawCount | undefined): Reading[] {
  const setting = { remarks: entry.remarks, asked };
  switch (entry.kind) {
    case "number":
      return mentioned(entry.remark, setting);
    case "link":
      return [linked(entry.text, setting)];
    case "deck":
      return [written("deck-string", () => readDeckString(entry.text), setting)];
    case "document":
      // A saved game holds its whole history.
      if (entry.syntax !== kpat) checkText(entry.text);
      return [written(entry.syntax.format, () => entry.syntax.read(entry.text), setting)];
    case "board": {
      const doubtful = isShort(entry) ? entry.words.flatMap(({ text, line }) => linesOf(text, line)) : [];
      const lines = [...entry.piles.map(({ tidied }) => tidied), ...doubtful].sort((a, b) => a.number - b.number);
      const layout = LAYOUTS.find((each) => each.recognises(lines));
      const read = () => (layout?.read ?? readTypedBoard)(lines);
      return [written(layout?.format ?? null, read, { ...setting, usualDraw: layout?.usualDraw })];
    }
  }
}

/** Refuses a file that can hold no game. Its first `MAX_FILE_BYTES` and one more are enough to tell. */
export function checkFile(file: string): void {
  if (/^(?:.PNG|\ufffd{2,4}.{0,4}(?:JFIF|Exif)|\ufffd{3,4}\0|GIF8|RIFF.{1,4}WEBP|.{4}ftyp|%PDF)/s.test(file))
    throw new InputError({ code: "picture" });
  if (/^\s*\{[^{[]{0,200}"jielong/i.test(file)) throw new InputError({ code: "backup" });
  if (isLongerThan(file, MAX_FILE_BYTES))
    throw new InputError({ code: "file-too-long", limitKiB: MAX_FILE_BYTES / 1024 });
  if (file.includes("\0")) throw new InputError({ code: "not-utf-8" });
  if (!file.trim()) throw new InputError({ code: "board-empty" });
}

/** A link that stands alone may have spaces in its board or moves. */
const SPACED_LINK = /^[^\s#]*#[^\s#]{0,99}(board=[^#&\n]* [^#]*\n[^#]*|moves=[\w,-]+( +(D|\w\w-\w),?)+)$/i;

/** Every game in the text. `draw` applies to those that name no draw count, and must agree with those that do. */
export function readGames(file: string, draw?: DrawCount): Reading[] {
  checkFile(file);
  if (SPACED_LINK.test(file.trim())) return [readLink(file, draw)];
  let entries = entriesOf(partsOf(file));
  // `#12` is a comment beside other games, and a deal where there is none.
  if (entries.length === 0) entries = entriesOf(partsOf(file.replace(/^\s*[#＃] ?(?=[\d０-９])/gm, "deal ")));
  if (entries.length === 0)
    throw new InputError(
      linesOf(file).length > 0 ? { code: "no-game-found", text: excerpt(file.trim()) } : { code: "board-empty" },
    );
  checkCount(entries.length);
  if (entries.length === 1 && entries[0]?.kind === "board") checkText(file);
  const readings: Reading[] = [];
  for (const entry of entries) {
    readings.push(...within(entries.length > 1 ? { deal: readings.length + 1 } : {}, () => readEntry(entry, draw)));
    checkCount(readings.length);
  }
  return readings;
}

export function onlyGame(readings: readonly Reading[]): Reading {
  if (readings.length > 1) throw new InputError({ code: "several-games", count: readings.length });
  return readings[0] as Reading;
}
