import type { Cuts } from "../cuts.ts";
import { Table } from "../table.ts";

/** What is known of an entry. Any number above these is that of the flood that last met it. */
export const UNKNOWN = 0;
export const IS_LOST = 1;
export const IS_NOT_LOST = 2;

/** An entry is the types placed once, those placed twice, what is known of that set, and the next entry for the same key. */
const TWICE = 1;
const KNOWN = 2;
const NEXT = 3;
const ENTRY = 4;
/** Flood numbers must not wrap round, however long the search. */
const MOST_FLOODS = 2 ** 29;
/** Fewer entries would leave a search no room to start. */
const LEAST_BITS = 13;

/**
 * For each key, the sets of placed cards with which it has been met. Fewer placed cards never leave fewer options, so a
 * lost set answers for every set that contains it, and one that is not lost for every set within it.
 */
export class PlacedSets {
  private readonly firstEntries: Table;
  private readonly entries: Int32Array;
  /** All ones, or 0 to let a set answer only for itself. */
  private readonly bySubsets: number;
  /** The number of the latest flood. */
  floods = IS_NOT_LOST;
  private size = ENTRY;
  /** Where the last `find` that knew nothing ended: the key's first entry, and its entry for that very set, or 0. */
  private first = 0;
  private same = 0;

  constructor(cuts: Cuts, tableBits: number) {
    this.firstEntries = new Table(tableBits);
    this.entries = new Int32Array(ENTRY << Math.max(tableBits, LEAST_BITS));
    this.bySubsets = cuts.fewerPlacedIsBetter ? -1 : 0;
  }

  clear(): void {
    this.firstEntries.clear();
    this.size = ENTRY;
    this.floods = IS_NOT_LOST;
  }

  /** Starts afresh if need be, so no flood may be under way. */
  makeRoom(count: number): void {
    if (!this.hasRoomFor(count) || this.floods > MOST_FLOODS) this.clear();
  }

  hasRoomFor(count: number): boolean {
    return this.size + ENTRY * count <= this.entries.length;
  }

  /** IS_LOST, IS_NOT_LOST, `flood` if that flood already holds a set that answers for this one, or UNKNOWN. */
  find(low: number, high: number, once: number, twice: number, flood: number): number {
    const { entries, bySubsets } = this;
    this.first = this.firstEntries.get(low, high);
    this.same = 0;
    for (let at = this.first; at !== 0; at = entries[at + NEXT]!) {
      const otherOnce = entries[at]!;
      const otherTwice = entries[at + TWICE]!;
      const more = (once & ~otherOnce) | (twice & ~otherTwice);
      const fewer = (otherOnce & ~once) | (otherTwice & ~twice);
      const known = entries[at + KNOWN]!;
      if (known === IS_NOT_LOST) {
        if ((more | (fewer & ~bySubsets)) === 0) return known;
      } else if (known === IS_LOST || known === flood) {
        if ((fewer | (more & ~bySubsets)) === 0) return known;
      } else if ((more | fewer) === 0) this.same = at;
    }
    return UNKNOWN;
  }

  /** Gives the flood the set of which `find` has just known nothing, and returns its entry. */
  add(low: number, high: number, once: number, twice: number, flood: number): number {
    const { entries } = this;
    const at = this.same || this.size;
    if (this.same === 0) {
      entries[at] = once;
      entries[at + TWICE] = twice;
      entries[at + NEXT] = this.first;
      this.firstEntries.set(low, high, at);
      this.size += ENTRY;
    }
    entries[at + KNOWN] = flood;
    return at;
  }

  settle(entry: number, known: typeof IS_LOST | typeof IS_NOT_LOST): void {
    this.entries[entry + KNOWN] = known;
  }
}
