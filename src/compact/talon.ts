// The stock and waste as one 24-bit mask: bit i is set while the card that began in slot i is still there.
import { countBits, highestBit } from "./bits.ts";

/** Stands in for the slots that can be reached once the talon is empty. */
export const NO_TALON = 1 << 24;
export const EVERY_SLOT = 2 * NO_TALON - 1;

const HALF = 12;
const HALF_MASK = (1 << HALF) - 1;

/** For each 12-bit mask and each number of set bits to skip first (0 to 2), every third set bit. */
const EVERY_THIRD = Uint16Array.from({ length: 3 << HALF }, (_, index) => {
  let picked = 0;
  for (let rest = index & HALF_MASK, skip = index >> HALF; rest; rest &= rest - 1, skip = (skip + 2) % 3) {
    if (skip === 0) picked |= rest & -rest;
  }
  return picked;
});

function everyThird(slots: number, skip: number): number {
  const low = slots & HALF_MASK;
  const skipInHigh = (skip + HALF - countBits(low)) % 3;
  return EVERY_THIRD[(skip << HALF) | low]! | (EVERY_THIRD[(skipInHigh << HALF) | (slots >> HALF)]! << HALF);
}

/** The cards that a whole pass brings to the top of the waste. */
export function reachOfFullPass(talon: number, draw: number): number {
  return draw === 1 || talon === 0 ? talon : everyThird(talon, 2) | (1 << highestBit(talon));
}

/** The top of the waste and every third card after it, when the waste is all the slots below `cut`. None if it is empty. */
export function restOfPass(talon: number, cut: number): number {
  const waste = talon & ((1 << cut) - 1);
  return waste === 0 ? 0 : everyThird(talon & (-1 << highestBit(waste)), 0);
}

/** The cards that drawing can bring to the top of the waste. */
export const reachOf = (talon: number, cut: number, draw: number): number =>
  reachOfFullPass(talon, draw) | restOfPass(talon, cut);

/** How many clicks on the stock bring a reachable card to the top of the waste. */
export function drawsToReach(talon: number, cut: number, slot: number, draw: number): number {
  const size = countBits(talon);
  const waste = countBits(talon & ((1 << cut) - 1));
  const place = countBits(talon & ((2 << slot) - 1));
  const isInThisPass = place >= waste && ((place - waste) % draw === 0 || place === size);
  if (isInThisPass) return Math.ceil((place - waste) / draw);
  return Math.ceil((size - waste) / draw) + 1 + Math.ceil(place / draw);
}

/** 0 when the rest of this pass offers nothing that a whole pass does not; otherwise a number for the waste's length. */
export function offBeatOf(talon: number, cut: number): number {
  const waste = countBits(talon & ((1 << cut) - 1));
  return waste % 3 === 0 || talon >> cut === 0 ? 0 : waste - Math.floor(waste / 3);
}
