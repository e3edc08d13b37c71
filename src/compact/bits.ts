// How the solver writes cards as bits.
//
// Two cards of one rank and colour are twins, and share a *type*: 2 × rank + (colour xor rank parity), counting ranks
// from 0. A card's possible parents then have the type two higher, so one shift finds them for all cards at once.
// A set of cards is two 26-bit masks of types: mask A for clubs and diamonds, and mask B for spades and hearts.
// A single card is its type, plus 32 if it belongs in mask B.
//
// The foundations are `heights`: four bits a suit, in the order of SUIT_ORDER, so the low byte goes with mask A.
import { type Card, cardOf, DECK, isRed, rankOf, type Suit, suitOf } from "../rules/cards.ts";

export const SUIT_ORDER: readonly Suit[] = ["C", "D", "S", "H"];
export const TWIN_B = 32;
export const ALL_TYPES = (1 << 26) - 1;
export const KINGS = 3 << 24;
export const ALL_UP = 0xdddd;

const typeFor = (rank: number, colour: number) => 2 * rank + (colour ^ (rank & 1));

/** A card's two letters as a small number, which is quicker to look up than the string. */
const lettersOf = (card: Card) => (card.charCodeAt(0) << 5) | (card.charCodeAt(1) & 31);
const CODES = new Int8Array(128 << 5);
for (const card of DECK) {
  CODES[lettersOf(card)] =
    typeFor(rankOf(card) - 1, isRed(card) ? 1 : 0) + (SUIT_ORDER.indexOf(suitOf(card)) >> 1) * TWIN_B;
}

export const codeOf = (card: Card): number => CODES[lettersOf(card)]!;

/** The card of the suit (by SUIT_ORDER) that has this rank from 0, and so goes up at this height. */
export const codeAt = (suit: number, rank: number): number => typeFor(rank, suit & 1) + (suit >> 1) * TWIN_B;
export const heightOf = (heights: number, suit: number): number => (heights >> (4 * suit)) & 15;

/** From 0 for an Ace. */
export const rankOfCode = (code: number): number => (code & 31) >> 1;
export const suitOfCode = (code: number): number => ((code >> 4) & 2) | ((code ^ (code >> 1)) & 1);
export const cardOfCode = (code: number): Card => cardOf(rankOfCode(code) + 1, SUIT_ORDER[suitOfCode(code)]!);

/** Shifts count modulo 32, so this is the card's bit in its own mask. */
export const bitOf = (code: number): number => 1 << code;
/** The same for one mask, and 0 for the other's cards. These do not branch, as no processor can guess which twin is next. */
export const bitInA = (code: number): number => (1 ^ (code >> 5)) << code;
export const bitInB = (code: number): number => (code >> 5) << code;
/** The card's bit if it is in the set, or else 0. */
export const bitAmong = (code: number, typesA: number, typesB: number): number =>
  (typesA & bitInA(code)) | (typesB & bitInB(code));
/** What sending the card up adds to `heights`. */
export const heightStep = (code: number): number => 1 << (4 * suitOfCode(code));

/** 1 if the mask has a bit set, or else 0, to count or weigh without a branch. */
export const any = (mask: number): number => (mask | -mask) >>> 31;
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const highestBit = (mask: number): number => 31 - Math.clz32(mask);

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** For each byte holding a black and a red height, the types whose rank (from 0) passes the test. */
function byHeights(includes: (rank: number, own: number, other: number) => boolean): Int32Array {
  return Int32Array.from({ length: 256 }, (_, byte) => {
    let mask = 0;
    for (let rank = 0; rank < 13; rank++) {
      if (includes(rank, byte & 15, byte >> 4)) mask |= 1 << typeFor(rank, 0);
      if (includes(rank, byte >> 4, byte & 15)) mask |= 1 << typeFor(rank, 1);
    }
    return mask;
  });
}

export const ON_FOUNDATION = byHeights((rank, own) => rank < own);
export const FOUNDATION_TOP = byHeights((rank, own) => rank === own - 1);
export const FOUNDATION_NEXT = byHeights((rank, own) => rank === own);
const SAFE = byHeights((rank, own, other) => rank < other + 2 && rank < own + 3);

/** The types that the proven safe rule lets go up. */
export const safeTypes = (heights: number): number => SAFE[heights & 255]! & SAFE[heights >> 8]!;

export const countKings = (maskA: number, maskB: number): number =>
  ((maskA >> 24) & 1) + (maskA >> 25) + ((maskB >> 24) & 1) + (maskB >> 25);

export function codesIn(typesA: number, typesB: number): number[] {
  const codes: number[] = [];
  for (let rest = typesA; rest; rest &= rest - 1) codes.push(lowestBit(rest));
  for (let rest = typesB; rest; rest &= rest - 1) codes.push(lowestBit(rest) + TWIN_B);
  return codes;
}

export const totalOf = (heights: number) =>
  (heights & 15) + ((heights >> 4) & 15) + ((heights >> 8) & 15) + (heights >> 12);
