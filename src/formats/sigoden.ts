import type { TypedBoard, TypedColumn } from "../rules/board-check.ts";
import type { Card } from "../rules/cards.ts";
import { InputError } from "../rules/errors.ts";
import { COLUMN_COUNT } from "../rules/position.ts";
import { heightsOf, readPile } from "../rules/typed-cards.ts";
import { columnsFrom, damaged, type Layout } from "./format.ts";

const LABELLED = /^(STOCK|WASTE|FOUNDATION[1-4]|TABLEAU[1-7]) ?:(.*)/;

function columnOn(text: string, line: number): TypedColumn {
  const bar = text.indexOf("|");
  const side = (cards: string, faceDown: boolean) => readPile(cards, line).map((card) => ({ card, faceDown }));
  return { line, cards: [...side(text.slice(0, Math.max(0, bar)), true), ...side(text.slice(bar + 1), false)] };
}

/** The boards of sigoden/klondike. Its stock is written backwards, and an empty pile has no line. */
export const sigoden: Layout = {
  format: "sigoden",
  usualDraw: 1,
  recognises(all) {
    const lines = all.map((line) => line.text);
    const isOurs = lines.some((line) => /^TALON\b|^TABLEAU.*[<[(]/.test(line));
    // A file that is cut short before its columns still has a stock with no spaces.
    const isCutShort =
      lines.length < COLUMN_COUNT &&
      /^STOCK: ?(\w[CDHS]){2}/.test(lines[0] ?? "") &&
      lines.every((line) => /^(STOCK|WAS|FOU|TAB)/.test(line));
    return !isOurs && (isCutShort || lines.some((line) => /^TABLEAU[1-7] ?:.*\|/.test(line)));
  },
  read(lines) {
    const board: TypedBoard = { columns: columnsFrom(0).map(() => ({ line: 0, cards: [] })) };
    const [tops, seen] = [[] as Card[], new Set<string>()];
    for (const { text: content, number: line } of lines) {
      const [, label, rest = ""] = LABELLED.exec(content) ?? [];
      if (!label) throw damaged(content);
      if (seen.has(label)) throw new InputError({ code: "repeated-label", text: label, line });
      seen.add(label);
      if (label === "STOCK") board.stock = readPile(rest, line).reverse();
      else if (label === "WASTE") board.waste = readPile(rest.replaceAll("|", " "), line);
      else if (label.startsWith("TABLEAU")) board.columns[Number(label.at(-1)) - 1] = columnOn(rest, line);
      else tops.push(...readPile(rest, line).filter((card) => card !== null));
    }
    const foundations = heightsOf(tops);
    if ("stray" in foundations) throw damaged(foundations.stray);
    return { ...board, foundations };
  },
};
