import { excerpt, InputError } from "./errors.ts";
import type { Move } from "./moves.ts";

export const MAX_MOVES = 20_000;

const SUIT_LETTERS: Record<string, string> = {
  "♣": "C",
  "♧": "C",
  "♦": "D",
  "♢": "D",
  "♥": "H",
  "♡": "H",
  "♠": "S",
  "♤": "S",
  梅花: "C",
  方塊: "D",
  方块: "D",
  紅心: "H",
  红心: "H",
  紅桃: "H",
  红桃: "H",
  黑桃: "S",
};

/** Folds the ways in which people type cards (case, width, `10`, suit symbols and Chinese names, long dashes) into the written form. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\p{Dash}/gu, "-")
    .replace(/[♠-♧]|梅花|方[塊块]|[紅红][心桃]|黑桃/g, (symbol) => SUIT_LETTERS[symbol] as string)
    .toUpperCase()
    .replace(/\d+/g, (digits) => (digits === "10" ? "T" : digits));
}

export const wordsOf = (text: string): string[] => text.split(/[\s,;、]+/).filter(Boolean);

const isMove = (text: string): text is Move => /^(D|[A2-9TJQK][CDHS]-[1-7F])$/.test(text);

/** Reads moves that are separated by spaces or commas. It does not check that they can be played. */
export function parseMoves(text: string): Move[] {
  const words = wordsOf(tidy(text));
  if (words.length > MAX_MOVES) throw new InputError({ code: "too-many-moves", limit: MAX_MOVES });
  return words.map((word, index) => {
    if (!isMove(word)) throw new InputError({ code: "bad-move", text: excerpt(word), number: index + 1 });
    return word;
  });
}

export const formatMoves = (moves: readonly Move[]): string => moves.join(",");
