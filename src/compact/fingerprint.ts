import { lowestBit } from "./bits.ts";
import type { State } from "./state.ts";
import { reachOf } from "./talon.ts";

/**
 * A 52-bit hash of all that bears on play in a state, except which cards are face down. Unlike a state's own fields, it
 * does not depend on where the search began, so it can key what is remembered from one position to the next.
 */
export function fingerprintOf(state: State): number {
  const { dealt, talonCards, draw } = state.setup;
  const reach = reachOf(state.talon, state.cut, draw);
  low = high = draw;
  stir(state.columns);
  stir(state.heights);
  stir(state.openA);
  stir(state.openB);
  for (let column = 0; column < 7; column++) {
    const height = (state.columns >> (3 * column)) & 7;
    const head = dealt[8 * column + height]!;
    stir(height > 0 && state.isLocked(head) ? head : -1);
  }
  for (let rest = state.talon; rest; rest &= rest - 1) {
    const slot = lowestBit(rest);
    stir(2 * talonCards[slot]! + ((reach >> slot) & 1));
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

let low = 0;
let high = 0;

function stir(value: number): void {
  low = Math.imul(low ^ value, 0x21f0aaad);
  low ^= low >>> 15;
  high = Math.imul(high + value, 0x735a2d97);
  high ^= high >>> 13;
}
