import { DECK } from "../rules/cards.ts";
import { dealtInRows, deckBySuit, numberWithin, type Scheme, shuffledFromTheEnd } from "./format.ts";

const ORDERS = DECK.reduce((product, _, index) => product * BigInt(index + 1), 1n);

/** Microsoft Solitaire Collection, whose seed counts through all the orders of a deck. */
export const microsoft: Scheme = {
  name: /(?:microsoft|windows)(?: solitaire)?(?: collection)?|\bms solitaire|\bmsc\b|微[軟软](?:接[龍龙]|[紙纸]牌)?/i,
  deal(text) {
    let rest = numberWithin(text, 0n, ORDERS - 1n, "0–(52! − 1)");
    const pick = (count: number) => {
      const digit = rest % BigInt(count);
      rest /= BigInt(count);
      return Number(digit);
    };
    return dealtInRows(shuffledFromTheEnd(deckBySuit("SHCD"), pick));
  },
};
