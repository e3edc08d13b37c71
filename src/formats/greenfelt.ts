import { dealtInRows, deckBySuit, numberWithin, type Scheme, swap } from "./format.ts";

const PASSES = 7;

export const greenfelt: Scheme = {
  name: /green[ -]?felt(?:\.net)?/i,
  deal(text) {
    const deck = deckBySuit("CDHS");
    let random = Number(numberWithin(text, 0n, 2n ** 32n - 1n));
    for (let step = 0; step < PASSES * deck.length; step++) {
      random = (16807 * random) % 2147483647;
      swap(deck, step % deck.length, random % deck.length);
    }
    return dealtInRows(deck.reverse());
  },
};
