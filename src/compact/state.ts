import { type Column, type Position, TALON_SIZE } from "../rules/position.ts";
import { ALL_TYPES, bitAmong, bitInA, bitInB, bitOf, codeOf, heightStep, KINGS, SUIT_ORDER } from "./bits.ts";

/**
 * An irreversible move: the card in bits 0 to 5, whether it goes to its foundation in bit 6, and in bits 7 to 22 the
 * foundation heights at which it is made.
 */
export type Commit = number;
export const COMMIT_BITS = 23;

export const commitOf = (code: number, goesUp: boolean, heights: number): Commit =>
  code | (goesUp ? 64 : 0) | (heights << 7);
export const cardIn = (commit: Commit): number => commit & 63;
export const goesUp = (commit: Commit): boolean => (commit & 64) !== 0;
export const heightsIn = (commit: Commit): number => (commit >> 7) & 0xffff;

/** Where the cards lay when the search began. No move changes it. */
export class Setup {
  draw = 3;
  /** At 8 × column + n, the nth card from the bottom of that column. */
  readonly dealt = new Int8Array(64);
  /** By slot, the card in the talon. */
  readonly talonCards = new Int8Array(TALON_SIZE);
  /** By card, its column or its slot in the talon. */
  readonly home = new Int8Array(64);

  copy(other: Setup): void {
    this.draw = other.draw;
    this.dealt.set(other.dealt);
    this.talonCards.set(other.talonCards);
    this.home.set(other.home);
  }
}

/**
 * A position without what cannot matter. A face-up card is *locked* while it lies where it was dealt, and *loose* once it
 * lies on a parent or is a King at the foot of a column. Where each loose card lies is left out: given a free twin of
 * its parent it can move across, and otherwise both twins are covered.
 */
export class State {
  readonly setup: Setup;
  /** Three bits a column: how many face-down and locked cards it holds. */
  columns = 0;
  /** Columns that hold none, and so can hold a King. */
  freeColumns = 0;
  heights = 0;
  talon = 0;
  /** The slots below this one are in the waste. */
  cut = 0;
  /** The cards in the stock and waste, as the two masks that bits.ts describes. */
  talonA = 0;
  talonB = 0;
  /** Face up in a column or on a foundation. */
  openA = 0;
  openB = 0;
  lockedA = 0;
  lockedB = 0;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** Becomes this position, and rewrites the setup to match. */
  load({ draw, stock, waste, foundations, columns }: Position): this {
    this.copy(EMPTY);
    this.setup.draw = draw;
    this.cut = waste.length;
    this.openA = this.openB = ALL_TYPES;
    let slot = 0;
    for (const card of waste) this.loadSlot(slot++, codeOf(card));
    for (const card of stock) this.loadSlot(slot++, codeOf(card));
    for (let suit = 0; suit < 4; suit++) this.heights |= foundations[SUIT_ORDER[suit]!] << (4 * suit);
    for (let column = 0; column < columns.length; column++) this.loadColumn(column, columns[column]!);
    return this;
  }

  private loadSlot(slot: number, code: number): void {
    this.setup.home[code] = slot;
    this.setup.talonCards[slot] = code;
    this.talon |= 1 << slot;
    this.flipTalon(code);
    this.flipOpen(code);
  }

  private loadColumn(column: number, { down, up }: Column): void {
    const head = up[0];
    if (!head || (down.length === 0 && bitOf(codeOf(head)) & KINGS)) {
      this.freeColumns++;
      return;
    }
    for (let row = 0; row <= down.length; row++) {
      const code = codeOf(row < down.length ? down[row]! : head);
      this.setup.dealt[8 * column + row + 1] = code;
      this.setup.home[code] = column;
      if (row < down.length) this.flipOpen(code);
      else this.flipLocked(code);
    }
    this.columns |= (down.length + 1) << (3 * column);
  }

  copy(other: State): void {
    this.columns = other.columns;
    this.freeColumns = other.freeColumns;
    this.heights = other.heights;
    this.talon = other.talon;
    this.cut = other.cut;
    this.talonA = other.talonA;
    this.talonB = other.talonB;
    this.openA = other.openA;
    this.openB = other.openB;
    this.lockedA = other.lockedA;
    this.lockedB = other.lockedB;
  }

  /** Becomes the state that follows `before` by this move. */
  follow(before: State, commit: Commit): void {
    const code = cardIn(commit);
    this.copy(before);
    this.heights = heightsIn(commit) + (goesUp(commit) ? heightStep(code) : 0);
    if (this.isInTalon(code)) this.take(code);
    else this.unlock(code);
  }

  isAllFaceUp(): boolean {
    return (this.columns & 0o6666666) === 0;
  }

  isInTalon(code: number): boolean {
    return bitAmong(code, this.talonA, this.talonB) !== 0;
  }

  isOpen(code: number): boolean {
    return bitAmong(code, this.openA, this.openB) !== 0;
  }

  isLocked(code: number): boolean {
    return bitAmong(code, this.lockedA, this.lockedB) !== 0;
  }

  /** How many face-down cards lie under a locked one. */
  depthUnder(code: number): number {
    return ((this.columns >> (3 * this.setup.home[code]!)) & 7) - 1;
  }

  /** Moves a locked card off its column and turns up the card below. */
  unlock(code: number): void {
    const column = this.setup.home[code]!;
    const left = this.depthUnder(code);
    this.flipLocked(code);
    this.columns -= 1 << (3 * column);
    if (left === 0) {
      this.freeColumns++;
      return;
    }
    const turnedUp = this.setup.dealt[8 * column + left]!;
    this.flipOpen(turnedUp);
    if (left === 1 && bitOf(turnedUp) & KINGS) {
      this.columns -= 1 << (3 * column);
      this.freeColumns++;
    } else this.flipLocked(turnedUp);
  }

  private take(code: number): void {
    this.cut = this.setup.home[code]!;
    this.talon ^= 1 << this.cut;
    this.flipTalon(code);
    this.flipOpen(code);
  }

  flipTalon(code: number): void {
    this.talonA ^= bitInA(code);
    this.talonB ^= bitInB(code);
  }

  private flipOpen(code: number): void {
    this.openA ^= bitInA(code);
    this.openB ^= bitInB(code);
  }

  flipLocked(code: number): void {
    this.lockedA ^= bitInA(code);
    this.lockedB ^= bitInB(code);
  }
}

const EMPTY = new State(new Setup());

/** No game has more irreversible moves than its 28 dealt cards and 24 stock cards. */
export const statesByDepth = (setup: Setup): State[] => Array.from({ length: 54 }, () => new State(setup));
