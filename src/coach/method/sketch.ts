// The table as a player pictures it while thinking ahead: only the cards seen, with moves made and taken back in place.
// The search makes thousands of moves a game, which the immutable rules would make many times slower.
import { highestBit } from "../../compact/bits.ts";
import { drawsToReach, reachOf, reachOfFullPass } from "../../compact/talon.ts";
import type { View } from "../../game/view.ts";
import { ACE, type Card, DECK, isRed, isRedSuit, KING, rankOf, SUITS, suitOf } from "../../rules/cards.ts";
import type { DrawCount } from "../../rules/position.ts";

/** A card with its rank and suit worked out. */
export interface SeenCard {
  readonly name: Card;
  readonly rank: number;
  /** Its index in SUITS. */
  readonly suit: number;
  /** One bit for its rank and colour, which its twin shares. */
  readonly kind: number;
  /** The kind of card that may be put on it. An Ace is never put on a column, so a 2 takes none. */
  readonly takes: number;
}

const kindOf = (rank: number, red: boolean) => 1 << (2 * rank + Number(red));
const KINGS = kindOf(KING, true) | kindOf(KING, false);
const IS_RED = SUITS.map(isRedSuit);

const SEEN_DECK = DECK.map((name): SeenCard => {
  const rank = rankOf(name);
  const takes = rank - 1 > ACE ? kindOf(rank - 1, !isRed(name)) : 0;
  return { name, rank, suit: SUITS.indexOf(suitOf(name)), kind: kindOf(rank, isRed(name)), takes };
});
const BY_NAME = new Map(SEEN_DECK.map((card) => [card.name, card]));
const seen = (name: Card) => BY_NAME.get(name) as SeenCard;

export interface SketchColumn {
  /** From 1. */
  readonly number: number;
  readonly faceDown: number;
  /** The face-up cards, the most deeply buried first. A move that turns a card up leaves none. */
  readonly run: SeenCard[];
}

/** A card move. The stock and waste are one source, in which a card keeps its `slot` when others are taken. */
export interface SketchMove {
  readonly card: SeenCard;
  readonly from: SketchColumn | "stock" | "foundation";
  readonly to: SketchColumn | "foundation";
  /** -1 unless it is from the stock. */
  readonly slot: number;
}

export class Sketch {
  readonly draw: DrawCount;
  readonly columns: readonly SketchColumn[];
  readonly hasUnseenStock: boolean;
  /** The waste and then the stock, by slot. */
  private readonly stock: readonly (SeenCard | null)[];
  private readonly heights: number[];
  /** One bit for each slot whose card has not been taken. */
  private slotsLeft: number;
  /** The slots below the last of these are the waste. Each card taken from the stock adds one. */
  private readonly cuts: number[];

  constructor({ draw, columns, foundations, waste, stock }: View) {
    this.draw = draw;
    this.columns = columns.map(({ down, up }, index) => ({
      number: index + 1,
      faceDown: down.length,
      run: (up as Card[]).map(seen),
    }));
    this.stock = waste.concat(stock).map((name) => name && seen(name));
    this.hasUnseenStock = this.stock.includes(null);
    this.heights = SUITS.map((suit) => foundations[suit]);
    this.slotsLeft = (1 << this.stock.length) - 1;
    this.cuts = [waste.length];
  }

  private get cut(): number {
    return this.cuts[this.cuts.length - 1] as number;
  }

  canGoUp({ rank, suit }: SeenCard): boolean {
    return this.heights[suit] === rank - 1;
  }

  /** The proven rule of `isSafeToSendUp`. */
  isSafe({ rank, suit }: SeenCard): boolean {
    return this.heights.every((height, other) => rank <= height + (IS_RED[other] === IS_RED[suit] ? 3 : 2));
  }

  foundationTop(suit: number): SeenCard | undefined {
    const height = this.heights[suit] as number;
    return height > 0 ? SEEN_DECK[KING * suit + height - 1] : undefined;
  }

  /** The kinds of card that have a place on some column. */
  kindsTaken(): number {
    let kinds = 0;
    for (const column of this.columns) kinds |= kindsTakenBy(column);
    return kinds;
  }

  /** The seen cards among these slots that can go up or onto a column, latest first. */
  private playable(slots: number): StockCard[] {
    const kinds = this.kindsTaken();
    const found: StockCard[] = [];
    for (let rest = slots; rest; rest ^= 1 << highestBit(rest)) {
      const slot = highestBit(rest);
      const card = this.stock[slot];
      if (card && (card.kind & kinds || this.canGoUp(card))) found.push({ card, slot });
    }
    return found;
  }

  /** The playable cards that drawing alone brings to the top of the waste, in this pass or the next. */
  playableInReach(): StockCard[] {
    return this.playable(reachOf(this.slotsLeft, this.cut, this.draw));
  }

  /** The playable cards that a whole new pass brings to the top of the waste. */
  playableNextPass(): StockCard[] {
    return this.playable(reachOfFullPass(this.slotsLeft, this.draw));
  }

  /** The clicks on the stock that must come before the move. */
  drawsBefore({ from, slot }: SketchMove): number {
    return from === "stock" ? drawsToReach(this.slotsLeft, this.cut, slot, this.draw) : 0;
  }

  play({ card, from, to, slot }: SketchMove): void {
    if (from === "stock") {
      this.slotsLeft ^= 1 << slot;
      this.cuts.push(slot);
    }
    this.carry(card, from, to);
  }

  /** Takes back the move that was played last. */
  undo({ card, from, to, slot }: SketchMove): void {
    if (from === "stock") {
      this.slotsLeft ^= 1 << slot;
      this.cuts.pop();
    }
    this.carry(card, to, from);
  }

  /** Moves the card, with any that lie on it. */
  private carry(card: SeenCard, from: SketchMove["from"], to: SketchMove["from"]): void {
    if (from === "foundation") this.heights[card.suit] = card.rank - 1;
    if (to === "foundation") this.heights[card.suit] = card.rank;
    if (typeof from === "string") {
      if (typeof to !== "string") to.run.push(card);
      return;
    }
    const { run } = from;
    const start = run.lastIndexOf(card);
    if (typeof to !== "string")
      for (let index = start; index < run.length; index++) to.run.push(run[index] as SeenCard);
    while (run.length > start) run.pop();
  }
}

export interface StockCard {
  readonly card: SeenCard;
  readonly slot: number;
}

/** The kinds of card that may be put on the column. Nothing is planned onto a card that has yet to turn up. */
export function kindsTakenBy({ faceDown, run }: SketchColumn): number {
  if (run.length > 0) return (run[run.length - 1] as SeenCard).takes;
  return faceDown === 0 ? KINGS : 0;
}
