import { bitOf, countBits, KINGS, lowestBit, TWIN_B } from "../../compact/bits.ts";
import { Outlook } from "../../compact/outlook.ts";
import type { State } from "../../compact/state.ts";

/** A set of cards, as the two masks that solver/bits.ts describes. */
export class CardSet {
  a = 0;
  b = 0;

  set(a: number, b: number): void {
    this.a = a;
    this.b = b;
  }

  has(code: number): boolean {
    return ((code < TWIN_B ? this.a : this.b) & bitOf(code)) !== 0;
  }

  count(a: number, b: number): number {
    return countBits(this.a & a) + countBits(this.b & b);
  }

  countShared(other: CardSet): number {
    return this.count(other.a, other.b);
  }

  /** Becomes the cards in these talon slots, together with those of `besides`. */
  setToSlots({ setup: { talonCards } }: State, slots: number, besides: CardSet): void {
    let { a, b } = besides;
    for (let rest = slots; rest; rest &= rest - 1) {
      const code = talonCards[lowestBit(rest)]!;
      const inB = -(code >> 5);
      a |= bitOf(code) & ~inB;
      b |= bitOf(code) & inB;
    }
    this.set(a, b);
  }
}

export const NO_CARDS = new CardSet();

/** The next card of the same suit. */
export const successorOf = (code: number): number => (code + 2) ^ 1;

/** The types that come just before these in their suits. */
const predecessorsOf = (types: number): number => ((types & 0x1555554) >> 1) | ((types & 0x2aaaaa8) >> 3);

/** The cards from which a suit runs unbroken, through `links`, up to one of the `goals`. */
function leadingUpTo(goals: number, links: number): number {
  let all = 0;
  for (let step = predecessorsOf(goals) & links; step; step = predecessorsOf(step) & links) all |= step;
  return all;
}

/** What could be played in a state, and which talon cards would help to turn a card up. It uses no face-down card. */
export class Prospects {
  readonly outlook = new Outlook();
  /** Types that have a place in a column, perhaps after a reversible move. */
  placeable = 0;
  /** Locked cards that can move now, and would turn a card up. */
  readonly digs = new CardSet();
  /** Talon cards that have somewhere to go. */
  readonly playable = new CardSet();
  /** Those of them that free a locked card at once. */
  readonly keys = new CardSet();
  /** Those that begin a longer chain of talon cards to one. */
  readonly links = new CardSet();
  /** Talon cards in any such chain, playable or not. */
  readonly needed = new CardSet();

  /** Sends the state's loose cards up. `covering` holds the locked cards that lie on a face-down one. */
  survey(state: State, covering: CardSet): void {
    const { outlook } = this;
    const { talonA, talonB, lockedA, lockedB } = state;
    outlook.look(state, state.heights);
    let placeable = outlook.placeable;
    if ((outlook.upA & ~lockedA) | (outlook.upB & ~lockedB)) outlook.settle(state);
    placeable |= outlook.placeable | (((outlook.downA | outlook.downB) & ~outlook.safe) >> 2);
    const { nextA, nextB, upA, upB } = outlook;
    this.placeable = placeable;
    this.digs.set(covering.a & lockedA & (placeable | upA), covering.b & lockedB & (placeable | upB));
    this.playable.set(talonA & (placeable | nextA), talonB & (placeable | nextB));

    // A card that covers nothing is worth freeing only to make room for a King.
    const kingWaits = (lockedA | lockedB | talonA | talonB) & KINGS & ~placeable ? -1 : 0;
    const goalsA = lockedA & (covering.a | kingWaits) & ~(placeable | upA);
    const goalsB = lockedB & (covering.b | kingWaits) & ~(placeable | upB);
    const parents = (goalsA | goalsB) << 2;
    let chain = 0;
    for (let step = parents & (talonA | talonB); step; step = ((step & ~placeable) << 2) & (talonA | talonB)) {
      chain |= step;
    }
    const suitsA = leadingUpTo(goalsA, talonA | (outlook.visibleA & ~lockedA));
    const suitsB = leadingUpTo(goalsB, talonB | (outlook.visibleB & ~lockedB));
    const keysA = talonA & ((parents & placeable) | (nextA & predecessorsOf(goalsA)));
    const keysB = talonB & ((parents & placeable) | (nextB & predecessorsOf(goalsB)));
    this.keys.set(keysA, keysB);
    this.links.set(
      talonA & ((chain & placeable) | (suitsA & nextA)) & ~keysA,
      talonB & ((chain & placeable) | (suitsB & nextB)) & ~keysB,
    );
    this.needed.set(talonA & (chain | suitsA), talonB & (chain | suitsB));
  }
}
