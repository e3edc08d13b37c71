const ENTRY = 3;
const PROBES = 8;
const FIRST_BITS = 9;
const GROWTH_BITS = 2;

/**
 * A hash table from exact 64-bit keys to non-zero numbers. It starts small, so that easy games stay in the processor's
 * cache, and grows to a limit. Once full it evicts, small values first, which can cost time but never changes a verdict.
 */
export class Table {
  private readonly maxBits: number;
  /** One array for each size reached so far, kept so that memory does not grow from game to game. */
  private readonly arrays: Int32Array[] = [];
  private entries: Int32Array = new Int32Array(0);
  private bits = 0;
  private size = 0;

  constructor(maxBits: number) {
    this.maxBits = maxBits;
    this.clear();
  }

  clear(): void {
    if (this.size > 0 || this.bits === 0) this.useEmpty(FIRST_BITS);
  }

  /** The value stored for the key, or 0. */
  get(low: number, high: number): number {
    const { entries } = this;
    let at = this.homeOf(low, high);
    for (const end = at + PROBES * ENTRY; at < end && entries[at + 2] !== 0; at += ENTRY) {
      if (entries[at] === low && entries[at + 1] === high) return entries[at + 2]!;
    }
    return 0;
  }

  set(low: number, high: number, value: number): void {
    const { entries } = this;
    const home = this.homeOf(low, high);
    const end = home + PROBES * ENTRY;
    let at = home;
    while (at < end && entries[at + 2] !== 0 && (entries[at] !== low || entries[at + 1] !== high)) at += ENTRY;
    if (at === end) at = this.victimNear(home);
    else if (entries[at + 2] === 0) this.size++;
    entries[at] = low;
    entries[at + 1] = high;
    entries[at + 2] = value;
    if (this.bits < this.maxBits && this.size > 3 << (this.bits - 3)) this.grow();
  }

  /** The lesser of two entries taken in turn. Always taking the least would let a new entry be thrown out by the next. */
  private victimNear(home: number): number {
    const one = home + (this.size++ % PROBES) * ENTRY;
    const other = home + (this.size % PROBES) * ENTRY;
    return this.entries[one + 2]! < this.entries[other + 2]! ? one : other;
  }

  private homeOf(low: number, high: number): number {
    const mixed = Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca77);
    return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae3d) >>> (32 - this.bits)) * ENTRY;
  }

  private useEmpty(bits: number): void {
    this.entries = this.arrays[bits]?.fill(0) ?? new Int32Array(((1 << bits) + PROBES) * ENTRY);
    this.arrays[bits] = this.entries;
    this.bits = bits;
    this.size = 0;
  }

  private grow(): void {
    const old = this.entries;
    this.useEmpty(Math.min(this.bits + GROWTH_BITS, this.maxBits));
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 2] !== 0) this.set(old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }
}

/** A key holds the columns (21 bits), the foundation heights (16 bits) and 24 bits about the talon. */
const lowKey = (columns: number, heights: number): number => columns | (heights << 21);
const highKey = (heights: number, talon: number): number => (heights >> 11) | (talon << 5);

/** The same with a number up to 31 besides. It takes the last three bits, and two that the first column's one card leaves. */
export const lowKeyWith = (columns: number, heights: number, extra: number): number =>
  lowKey(columns, heights) | ((extra >> 3) << 1);
export const highKeyWith = (heights: number, talon: number, extra: number): number =>
  highKey(heights, talon) | (extra << 29);
