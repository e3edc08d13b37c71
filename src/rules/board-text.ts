import { type Board, completed, type MaybeCard } from "./board.ts";
import { checkBoard } from "./board-check.ts";
import { RANKS } from "./cards.ts";
import { InputError } from "./errors.ts";
import { type DrawCount, foundationTotal, type Position } from "./position.ts";
import { linesOf, readTypedBoard } from "./typed-board.ts";

const MAX_BOARD_BYTES = 64 * 1024;

export const isLongerThan = (text: string, bytes: number): boolean =>
  text.length > bytes || new TextEncoder().encode(text).length > bytes;

/** What holds for the text of one deal, in any format. */
export function checkText(text: string): void {
  if (isLongerThan(text, MAX_BOARD_BYTES))
    throw new InputError({ code: "board-too-long", limitKiB: MAX_BOARD_BYTES / 1024 });
  if (text.includes("\0")) throw new InputError({ code: "not-utf-8" });
}

const written = (card: MaybeCard) => card ?? "??";

/** Writes pysol_cards' Klondike layout, with lines for the draw count, waste and foundations where they are needed. */
export function formatBoard(board: Board): string {
  const { draw, stock, waste, foundations, columns } = board;
  const tops = (["H", "C", "D", "S"] as const).map((suit) => `${suit}-${RANKS[foundations[suit] - 1] ?? 0}`);
  const lines: (readonly string[])[] = [
    draw === 1 ? ["Draw: 1"] : [],
    ["Talon:", ...stock.map(written)],
    waste.length > 0 ? ["Waste:", ...waste.map(written)] : [],
    foundationTotal(board) > 0 ? ["Foundations:", ...tops] : [],
    ...columns.map(({ down, up }) =>
      up.length > 0 ? [...down.map((card) => `<${written(card)}>`), ...up.map(written)] : [":"],
    ),
  ];
  return lines.map((words) => (words.length > 0 ? `${words.join(" ")}\n` : "")).join("");
}

/** Reads board text as people type it, with no words around it. `draw` applies when the text names no draw count, and must agree when it does. */
export function readBoard(text: string, draw?: DrawCount): Board {
  checkText(text);
  const typed = readTypedBoard(linesOf(text));
  return checkBoard(typed, agreedDraw(typed.draw, draw));
}

/** The same, for a board that must name every card. */
export const parseBoard = (text: string, draw?: DrawCount): Position => completed(readBoard(text, draw));

export function agreedDraw(own: DrawCount | undefined, asked: DrawCount | undefined): DrawCount {
  if (own && asked && own !== asked) throw new InputError({ code: "draw-conflict", own, asked });
  return own ?? asked ?? 3;
}
