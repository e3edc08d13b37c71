import {
  countKings,
  FOUNDATION_NEXT,
  FOUNDATION_TOP,
  heightStep,
  KINGS,
  lowestBit,
  ON_FOUNDATION,
  safeTypes,
  TWIN_B,
} from "./bits.ts";
import type { State } from "./state.ts";

/** What can be done in a state at given foundation heights. One object is reused, to keep the search free of garbage. */
export class Outlook {
  /** Cards in the columns that are face up. */
  visibleA = 0;
  visibleB = 0;
  /** Types that have a free parent, or for Kings a free column. */
  placeable = 0;
  safe = 0;
  /** The cards that the foundations want next. */
  nextA = 0;
  nextB = 0;
  /** Those of them that are in a column and free of other cards. */
  upA = 0;
  upB = 0;
  /** Foundation tops that have a place in a column. */
  downA = 0;
  downB = 0;

  look(state: State, heights: number): void {
    const low = heights & 255;
    const high = heights >> 8;
    const visibleA = state.openA & ~ON_FOUNDATION[low]!;
    const visibleB = state.openB & ~ON_FOUNDATION[high]!;
    const looseA = visibleA & ~state.lockedA;
    const looseB = visibleB & ~state.lockedB;
    // A type has a free card when more of it are face up than there are loose cards needing it as a parent.
    const free =
      ((visibleA | visibleB) & ~((looseA | looseB) << 2)) | (visibleA & visibleB & ~((looseA & looseB) << 2));
    const placeable = (free >> 2) | (countKings(looseA, looseB) < state.freeColumns ? KINGS : 0);
    this.visibleA = visibleA;
    this.visibleB = visibleB;
    this.placeable = placeable;
    this.safe = safeTypes(heights);
    this.nextA = FOUNDATION_NEXT[low]!;
    this.nextB = FOUNDATION_NEXT[high]!;
    this.upA = this.nextA & visibleA & free;
    this.upB = this.nextB & visibleB & free;
    this.downA = FOUNDATION_TOP[low]! & placeable;
    this.downB = FOUNDATION_TOP[high]! & placeable;
  }

  /** Sends loose cards up until none can go, and looks at the result. They can all come back, so nothing is lost. */
  settle(state: State): void {
    for (;;) {
      this.look(state, state.heights);
      const looseA = this.upA & ~state.lockedA;
      const looseB = this.upB & ~state.lockedB;
      if (looseA) state.heights += heightStep(lowestBit(looseA));
      else if (looseB) state.heights += heightStep(lowestBit(looseB) + TWIN_B);
      else return;
    }
  }
}
