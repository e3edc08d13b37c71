import type { State } from "../../compact/state.ts";

const BITS = 10;
const FIELDS = 8;
const LAST_ERA = 2 ** 30;

/** A small cache of one number for each state, which is emptied in no time. A clash drops the older entry. */
export class Memo {
  private readonly entries = new Int32Array(FIELDS << BITS);
  private era = 1;

  clear(): void {
    if (++this.era < LAST_ERA) return;
    this.entries.fill(0);
    this.era = 1;
  }

  /** 0 for a state that it does not hold. */
  get(state: State): number {
    const { entries } = this;
    const at = placeOf(state);
    const isHeld =
      entries[at] === this.era &&
      entries[at + 1] === state.columns &&
      entries[at + 2] === state.heights &&
      entries[at + 3] === state.talon;
    return isHeld ? entries[at + 4]! : 0;
  }

  set(state: State, value: number): void {
    const { entries } = this;
    const at = placeOf(state);
    entries[at] = this.era;
    entries[at + 1] = state.columns;
    entries[at + 2] = state.heights;
    entries[at + 3] = state.talon;
    entries[at + 4] = value;
  }
}

const placeOf = ({ columns, heights, talon }: State): number =>
  FIELDS *
  ((Math.imul(columns, 0x9e3779b1) ^ Math.imul(heights, 0x85ebca6b) ^ Math.imul(talon, 0xc2b2ae35)) >>> (32 - BITS));
