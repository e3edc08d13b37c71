import type { TypedBoard } from "../rules/board-check.ts";
import { cardOf, DECK, KING, SUITS } from "../rules/cards.ts";
import { InputError } from "../rules/errors.ts";
import { damaged, dealtInRows } from "./format.ts";

export const DECK_DIGITS = 3 * DECK.length;

/** Four sound cards make more digits than any deal number of ours, and 69 digits more than anyone's. */
const BEGINNING = /^(?:(?:(?:0[1-9]|1[0-3])[1-4]){4}|\d{69})\d*$/;

/** The digits of a line that holds nothing else but spaces, quotes and a comment. */
export const digitsOn = (line: string): string | undefined => /^\d+$/.exec(line.replace(/#.*|[\s"'`]/g, ""))?.[0];

/** The deck string on a line, whole or not, and the rest of the line. */
export function deckStringOn(line: string): { digits: string; rest: string } | null {
  const alone = digitsOn(line);
  const [run] = /\d{81,}/.exec(line.replace(/^\s*#.*/, "")) ?? [];
  if (run && (!alone || run.length >= DECK_DIGITS)) return { digits: run, rest: line.replace(run, " ") };
  return alone && BEGINNING.test(alone) ? { digits: alone, rest: "" } : null;
}

/** Three digits a card, as Klondike-Solver and MinimalKlondike take a deal. */
export function readDeckString(digits: string): TypedBoard {
  if (digits.length !== DECK_DIGITS) throw new InputError({ code: "deck-length", digits: digits.length });
  const deck = (digits.match(/.../g) as string[]).map((three) => {
    const [rank, suit] = [Number(three.slice(0, 2)), SUITS[Number(three[2]) - 1]];
    if (!suit || rank < 1 || rank > KING) throw damaged(three);
    return cardOf(rank, suit);
  });
  return dealtInRows(deck);
}
