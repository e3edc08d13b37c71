import type { State } from "../../compact/state.ts";

/** The columns that hold dealt cards, as their numbers from 1 in three bits each. The lowest bits name the tallest. */
export function tallestFirst(columns: number): number {
  let order = 0;
  let counts = 0;
  for (let column = 0; column < 7; column++) {
    const count = (columns >> (3 * column)) & 7;
    if (count === 0) continue;
    let at = 0;
    while (((counts >> at) & 7) > count) at += 3;
    const before = (1 << at) - 1;
    order = (order & before) | ((column + 1) << at) | ((order & ~before) << 3);
    counts = (counts & before) | (count << at) | ((counts & ~before) << 3);
  }
  return order;
}

export const lockedCardOf = (state: State, column: number): number =>
  state.setup.dealt[8 * column + ((state.columns >> (3 * column)) & 7)]!;
