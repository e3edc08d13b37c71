import { isUnmarkedDeal, lastCardUp, type TypedBoard } from "../rules/board-check.ts";
import { InputError } from "../rules/errors.ts";
import type { Line } from "../rules/typed-board.ts";
import { readCards, readPile, tally } from "../rules/typed-cards.ts";
import { damaged, type Layout } from "./format.ts";

/** "Talon" spelt backwards, in two ways, says that each column begins with its face-up card. */
export const REVERSED = /^(NALOT|NOLAT)\b/;

const cardsOn = ({ text }: Line) => text.replace(/^(TALON|NALOT|NOLAT)\b|[<>:-]/g, " ");

function asTyped([talon, ...columns]: readonly Line[]): TypedBoard {
  return {
    stock: talon && readPile(cardsOn(talon), talon.number),
    columns: columns.map((line) => ({ line: line.number, cards: readCards(cardsOn(line), line.number) })),
  };
}

/** KSolve's hand-typed deals: the stock and seven columns, with no mark on a face-down card. */
export const ksolve: Layout = {
  format: "ksolve",
  recognises(lines) {
    if (lines.some((line) => REVERSED.test(line.text))) return true;
    const isBare = (line: Line) => !/[<[\]()]/.test(line.text) && tally(cardsOn(line)).others === 0;
    return /^TALON\b/.test(lines[0]?.text ?? "") && lines.every(isBare) && isUnmarkedDeal(asTyped(lines));
  },
  read(lines) {
    const start = lines.findIndex((line) => REVERSED.test(line.text));
    if (start > 0) throw damaged(lines[0]?.text);
    const { stock, columns } = asTyped(lines);
    const marked = columns.map(({ line, cards }, index) => {
      const typed = cards.map(({ card }) => card);
      if (typed.length !== index + 1) throw new InputError({ code: "column-length", column: index + 1, line });
      return { line, cards: lastCardUp(start < 0 ? typed : typed.reverse()) };
    });
    return { stock, columns: marked };
  },
};
