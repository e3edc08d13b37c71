// Gathers the parts of a text into games, each with the remarks that bear on it. No part is left out.
import { COLUMN_COUNT } from "../rules/position.ts";
import type { Line } from "../rules/typed-board.ts";
import { hasNumber, numberingsIn } from "./numbers.ts";
import type { Part } from "./parts.ts";
import { type Remark, readRemark, unread } from "./remarks.ts";

type Pile = Extract<Part, { tidied: Line }>;
type Words = Extract<Part, { kind: "words" }>;
type Board = { readonly kind: "board"; readonly piles: Pile[]; readonly words: Words[] };
type Whole = Exclude<Part, Pile | Words> | Board;

export type Entry = (Whole | { readonly kind: "number"; readonly remark: Remark }) & { remarks: Remark[] };

const isPile = (part: Part | undefined): part is Pile => part !== undefined && "tidied" in part;
const isColumn = ({ kind }: Pile) => kind === "cards" || kind === "empty";

/** sigoden's boards leave empty columns out. */
const hasAllColumns = ({ piles }: Board) =>
  piles.filter(isColumn).length >= COLUMN_COUNT || piles.some(({ text }) => /^\s*tableau\d.*\|/i.test(text));

/** Whether a line of words is a deal by itself: `7`, `7 draw 1`, `10..20`, `pysol:24`, `Game: 3`. */
const isBareNumber = ({ rest }: Remark) => /^(?:[a-z][a-z -]{0,40}:)? ?#?(?:ms)?-?\d[\d,.' -]*[ ·,()]*$/i.test(rest);

/** Joins the lines of each board, and keeps the words between them with it. */
function withBoards(parts: readonly Part[]): (Whole | Words)[] {
  const found: (Whole | Words)[] = [];
  let board: Board | null = null;
  let waiting: Words[] = [];
  const hasStock = ({ piles }: Board) => piles.some(({ kind }) => kind === "stock");
  for (const [index, part] of parts.entries()) {
    const ahead = parts.slice(index, index + COLUMN_COUNT);
    if (isPile(part) && board && hasAllColumns(board)) {
      const next = ahead.find(({ kind }) => kind !== "pile");
      if (next?.kind === "stock" && hasStock(board)) board = null;
    }
    // A lone digit is an empty column's number in a board that needs one, and else a deal.
    const needsColumn = board
      ? !hasAllColumns(board) || !/^\s*\d\s*$/.test(part.text)
      : ahead.find(({ kind }) => kind !== "empty")?.kind === "cards";
    // sigoden's boards end with this line.
    if (board && part.kind === "words" && /^drawcount/i.test(part.text)) board.words.push(...waiting.splice(0), part);
    else if (part.kind === "words" || (part.kind === "empty" && !needsColumn)) waiting.push({ ...part, kind: "words" });
    else if (isPile(part) && board) {
      board.words.push(...waiting.splice(0));
      board.piles.push(part);
    } else {
      board = isPile(part) ? { kind: "board", piles: [part], words: [] } : null;
      found.push(...waiting, board ?? (part as Whole));
      waiting = [];
    }
  }
  return [...found, ...waiting];
}

/** Words among the lines of a board that is short of columns may be the missing one, so they are read as cards. */
export const isShort = (board: Board): boolean => !hasAllColumns(board);

const isOneLine = ({ kind }: Entry | Whole) => kind !== "board" && kind !== "document";
const statesSomething = (remark: Remark) =>
  remark.draws.length > 0 || remark.passLimit !== null || numberingsIn(remark.rest).length > 0;

/** A heading holds until another states the same thing. */
function under(headings: readonly Remark[], next: readonly Remark[]): Remark[] {
  const [draws, programs] = [next.some(({ draws }) => draws[0]), next.some(({ rest }) => numberingsIn(rest)[0])];
  const stands = (old: Remark) => !(draws && old.draws[0]) && !(programs && numberingsIn(old.rest)[0]);
  return [...headings.filter((old) => statesSomething(old) && stands(old)), ...next];
}

/**
 * Words above a board are its own. Words above a list of one-line deals are a heading for them all, and a line's own draw
 * count comes before its heading's. Words at the end belong to the last game.
 */
export function entriesOf(parts: readonly Part[]): Entry[] {
  const items = withBoards(parts);
  const isAllWords = items.every(({ kind }) => kind === "words");
  const entries: Entry[] = [];
  let [headings, waiting]: [Remark[], Remark[]] = [[], []];
  const remarkOn = ({ text, line }: { text: string; line: number }) => readRemark(text, line);
  const add = (entry: Entry, own: Remark[]) => {
    headings = isOneLine(entry) ? under(headings, waiting) : waiting;
    const overrules = own.some(({ draws }) => draws[0]) && entries.length > 0;
    entry.remarks.push(...(overrules ? headings.map(withoutDraws) : headings));
    entries.push(entry);
    [headings, waiting] = [isOneLine(entry) ? headings : [], []];
  };
  for (const [index, item] of items.entries()) {
    const [last, previous] = [entries.at(-1), items[index - 1]];
    if (item.kind !== "words") {
      const own =
        "rest" in item
          ? [remarkOn({ ...item, text: item.rest })]
          : item.kind === "board"
            ? item.words.map(remarkOn)
            : [];
      if (item.kind === "link" && last?.kind === "link" && last.text === item.text) last.remarks.push(...own);
      else add({ ...item, remarks: [...own] }, "rest" in item ? own : []);
      continue;
    }
    const remark = remarkOn(item);
    const next = items[index + 1];
    // Beside a game that is written out, a number among words is its title or its story.
    const isTitle = next !== undefined && next.kind !== "words";
    const isListed = last ? last.kind === "number" : isAllWords;
    const isDeal = isBareNumber(remark) || (!isTitle && (isListed || /^(deal|game) #?\d+$/i.test(remark.text)));
    const endsBoard = previous?.kind === "board" && isSetOff(item, previous, next);
    if (hasNumber(remark) && isDeal) add({ kind: "number", remark, remarks: [] }, [remark]);
    else if (last && endsBoard) last.remarks.push(remark);
    else waiting.push(remark);
  }
  const last = entries.at(-1);
  // Under a list, a rule could be meant for the last deal or for all.
  const unclear = last && entries.length > 1 && isOneLine(last) && waiting.find(statesSomething);
  if (unclear) throw unread(unclear);
  last?.remarks.push(...waiting);
  return entries;
}

const withoutDraws = (remark: Remark): Remark => ({ ...remark, draws: [] });

/** Whether the words come right under a board, with a gap before whatever follows. */
function isSetOff({ line }: Words, board: Board, next: Whole | Words | undefined): boolean {
  const nextLine = next?.kind === "board" ? next.piles[0]?.line : next?.line;
  return board.piles.at(-1)?.line === line - 1 && nextLine !== line + 1;
}
