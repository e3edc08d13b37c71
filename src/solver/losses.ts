import { highestBit } from "../compact/bits.ts";
import type { State } from "../compact/state.ts";
import { EVERY_SLOT } from "../compact/talon.ts";
import type { Cuts } from "./cuts.ts";
import { highKeyWith, lowKeyWith, Table } from "./table.ts";

const COST_SHIFT = 25;

/**
 * What the exact search has proved. The waste's length is not part of a key. It only decides which talon card can be taken
 * next, so an entry holds the slots that are known to lose as the next card taken, and a second visit tries only the others.
 */
export class Losses {
  private readonly table: Table;
  /** 0 while states share an entry whatever their waste. Otherwise it lets the waste into the key. */
  private readonly cutMask: number;

  constructor(cuts: Cuts, tableBits: number) {
    this.table = new Table(tableBits);
    this.cutMask = cuts.shareAcrossWastes ? 0 : -1;
  }

  clear(): void {
    this.table.clear();
  }

  slotsOf({ columns, heights, talon, cut }: State): number {
    const waste = cut & this.cutMask;
    return this.table.get(lowKeyWith(columns, heights, waste), highKeyWith(heights, talon, waste)) & EVERY_SLOT;
  }

  /** The bits above the slots say how many visits the proof took, so that a full table keeps the dearest. */
  add({ columns, heights, talon, cut }: State, slots: number, visits: number): void {
    const waste = cut & this.cutMask;
    const value = (highestBit(visits) << COST_SHIFT) | slots;
    this.table.set(lowKeyWith(columns, heights, waste), highKeyWith(heights, talon, waste), value);
  }
}
