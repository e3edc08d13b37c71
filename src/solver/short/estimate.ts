import { codeAt, countBits, heightOf, lowestBit, rankOfCode, suitOfCode, totalOf } from "../../compact/bits.ts";
import type { Setup, State } from "../../compact/state.ts";
import { KING } from "../../rules/cards.ts";
import { ESTIMATE_WEIGHTS, type EstimateWeights } from "./estimate-weights.ts";

/** How many more draws and moves to columns a state needs: at the least, and at a guess. */
export class Estimate {
  /** By cards in a draw. */
  weights: Record<number, EstimateWeights> = ESTIMATE_WEIGHTS;
  private current: EstimateWeights = ESTIMATE_WEIGHTS[3];
  private readonly setup: Setup;
  /** At 8 × column + n, with n dealt cards left there: how many lie on a lower card of their suit, and the column's guess. */
  private readonly blockers = new Int8Array(64);
  private readonly columnGuess = new Float64Array(64);
  /** By slot, the slots that hold a lower card of the same suit. */
  private readonly lowerOfSuit = new Int32Array(32);

  constructor(setup: Setup) {
    this.setup = setup;
  }

  /** Call it whenever the setup has changed. */
  prepare(root: State): void {
    const { dealt, talonCards, draw } = this.setup;
    const weights = this.weights[draw]!;
    this.current = weights;
    for (let column = 0; column < 7; column++) {
      const count = (root.columns >> (3 * column)) & 7;
      for (let at = 8 * column + 1; at <= 8 * column + count; at++) {
        const code = dealt[at]!;
        const lower = dealt.subarray(8 * column + 1, at).filter((under) => rankOfCode(under) < rankOfCode(code));
        const blocks = lower.some((under) => suitOfCode(under) === suitOfCode(code)) ? 1 : 0;
        const gap = lower.reduce((most, under) => Math.max(most, rankOfCode(code) - rankOfCode(under)), 0);
        this.blockers[at] = this.blockers[at - 1]! + blocks;
        this.columnGuess[at] =
          this.columnGuess[at - 1]! +
          (at === 8 * column + 1 ? weights.lastDealtCard : weights.dealtCard) +
          blocks * weights.blocker +
          lower.length * weights.perLowerCardUnder +
          gap * weights.perRankOverLowest +
          rankOfCode(code) * weights.perDealtRank;
      }
    }
    talonCards.forEach((code, slot) => {
      const isLower = (other: number) => suitOfCode(other) === suitOfCode(code) && rankOfCode(other) < rankOfCode(code);
      this.lowerOfSuit[slot] = talonCards.reduce((slots, other, at) => (isLower(other) ? slots | (1 << at) : slots), 0);
    });
  }

  /** The whole stock must be drawn, and a card that lies on a lower one of its suit must move to a column. */
  least({ columns, talon, cut }: State): number {
    let moves = Math.ceil(countBits(talon >> cut) / this.setup.draw);
    for (let column = 0; column < 7; column++) moves += this.blockers[8 * column + ((columns >> (3 * column)) & 7)]!;
    return moves;
  }

  /** Only for comparing states that have made equally many irreversible moves. */
  guess(state: State): number {
    const { columns, heights } = state;
    const weights = this.current;
    let moves = totalOf(heights) * weights.perCardUp + this.talonGuess(state);
    for (let column = 0; column < 7; column++) moves += this.columnGuess[8 * column + ((columns >> (3 * column)) & 7)]!;
    let lowest = KING;
    for (let suit = 0; suit < 4; suit++) {
      let rank = heightOf(heights, suit);
      while (rank < KING && state.isOpen(codeAt(suit, rank))) rank++;
      moves += rank * weights.perCardInSight;
      lowest = Math.min(lowest, rank);
    }
    return moves + lowest * weights.perRankInSight;
  }

  private talonGuess({ talon, cut }: State): number {
    const { talonCards, draw } = this.setup;
    const weights = this.current;
    const waste = talon & ((1 << cut) - 1);
    let moves = Math.ceil(countBits(talon ^ waste) / draw) * weights.stockDraw;
    for (let rest = talon; rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const rank = rankOfCode(talonCards[slot]!);
      const lower = this.lowerOfSuit[slot]!;
      if (slot < cut) {
        moves += weights.wasteCard + rank * weights.perWasteRank;
        if (lower & waste & ((1 << slot) - 1)) moves += weights.wasteBlocker;
      } else {
        moves += rank * weights.perStockRank;
        if (lower & (waste | (rest ^ (1 << slot)))) moves += weights.stockBeforeLower;
      }
    }
    return moves;
  }
}
