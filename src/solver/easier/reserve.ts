import {
  ALL_TYPES,
  bitAmong,
  bitOf,
  codeAt,
  countKings,
  heightOf,
  KINGS,
  lowestBit,
  ON_FOUNDATION,
} from "../../compact/bits.ts";
import { State } from "../../compact/state.ts";
import type { Cuts } from "../cuts.ts";

/** Whether every loose card has a place, or why not. They are bits, so that the reasons of several moves can be gathered. */
export const FITS = 0;
const NO_PARENT = 1;
export const NO_COLUMN = 2;
export type Fit = typeof FITS | typeof NO_PARENT | typeof NO_COLUMN;

/**
 * Talon cards that can be had in any order. One is placed only when a loose card needs it as a parent, which never leaves
 * fewer options than placing it sooner. Twins serve alike, so only the number placed of each type is kept: `once` has the
 * types with at least one, and `twice` those with two.
 */
export class Reserve {
  cardsA = 0;
  cardsB = 0;
  /** What is placed after the last `support` that fitted. */
  once = 0;
  twice = 0;
  private readonly waitsBelow: boolean;

  constructor(cuts: Cuts) {
    this.waitsBelow = cuts.reserveUpOnlyOnTheWay;
  }

  /** Takes the cards that are in these slots of the root's talon. */
  fill(root: State, slots: number): void {
    const held = new State(root.setup);
    for (let rest = root.talon & slots; rest; rest &= rest - 1) held.flipTalon(root.setup.talonCards[lowestBit(rest)]!);
    this.cardsA = held.talonA;
    this.cardsB = held.talonB;
  }

  has(code: number): boolean {
    return bitAmong(code, this.cardsA, this.cardsB) !== 0;
  }

  /** Whether the card goes up only on the way to another. */
  waits(code: number): boolean {
    return this.waitsBelow && this.has(code);
  }

  /** The heights once the waiting cards at the top of this foundation are back in the reserve. Types in `stayUp` stay. */
  takeBack(heights: number, suit: number, stayUp: number): number {
    let lower = heights;
    for (let rank = heightOf(heights, suit) - 1; rank >= 0; rank--) {
      const code = codeAt(suit, rank);
      if (!this.waits(code) || stayUp & bitOf(code)) break;
      lower -= 1 << (4 * suit);
    }
    return lower;
  }

  takeAllBack(heights: number, stayUp: number): number {
    let lower = heights;
    for (let suit = 0; suit < 4; suit++) lower = this.takeBack(lower, suit, stayUp);
    return lower;
  }

  /** Kings, and the types with a parent in the columns or the reserve. A quick test, as no other card can be placed. */
  typesWithParent(state: State, heights: number): number {
    const inPlayA = (state.openA | this.cardsA) & ~ON_FOUNDATION[heights & 255]!;
    const inPlayB = (state.openB | this.cardsB) & ~ON_FOUNDATION[heights >> 8]!;
    return ((inPlayA | inPlayB) >> 2) | KINGS;
  }

  /** Adds to the placed cards the fewest that give every loose card a parent. */
  support(state: State, heights: number, placedOnce: number, placedTwice: number): Fit {
    const notUpA = ~ON_FOUNDATION[heights & 255]!;
    const notUpB = ~ON_FOUNDATION[heights >> 8]!;
    const spareA = this.cardsA & notUpA;
    const spareB = this.cardsB & notUpB;
    const otherA = state.openA & ~this.cardsA & notUpA;
    const otherB = state.openB & ~this.cardsB & notUpB;
    const looseA = otherA & ~state.lockedA;
    const looseB = otherB & ~state.lockedB;
    let once = placedOnce;
    let twice = placedTwice;
    for (;;) {
      const looseOnce = looseA | looseB | once;
      const looseTwice = (looseA & looseB) | ((looseA | looseB) & once) | twice;
      const visibleTwice = (otherA & otherB) | ((otherA | otherB) & once) | twice;
      const needed = (((looseOnce << 2) & ~(otherA | otherB | once)) | ((looseTwice << 2) & ~visibleTwice)) & ALL_TYPES;
      if (needed === 0) {
        this.once = once;
        this.twice = twice;
        return countKings(looseOnce, looseTwice) <= state.freeColumns ? FITS : NO_COLUMN;
      }
      if (needed & ~(((spareA | spareB) & ~once) | (spareA & spareB & ~twice))) return NO_PARENT;
      twice |= once & needed;
      once |= needed;
    }
  }

  /** The same for a locked card that moves to another column. It needs its parent before the card below it turns up. */
  supportMoved(state: State, code: number, heights: number, placedOnce: number, placedTwice: number): Fit {
    state.flipLocked(code);
    const fit = this.support(state, heights, placedOnce, placedTwice);
    state.flipLocked(code);
    return fit;
  }
}
