import { bitOf, countBits, countKings, KINGS, rankOfCode, suitOfCode, TWIN_B } from "./bits.ts";
import type { Outlook } from "./outlook.ts";
import type { State } from "./state.ts";
import { drawsToReach } from "./talon.ts";

/** What each feature of a move adds to its score. They order the search and never decide a verdict. */
export const WEIGHTS = {
  dig: 40,
  digPerCard: 4,
  digUp: 0,
  digKing: 0,
  digWithTwinLocked: 0,
  empty: -20,
  emptyForLockedKing: 50,
  emptyForStockKing: 20,
  emptyUp: 10,
  riskPerRank: -5,
  upLeavesChild: -3,
  stockUp: 10,
  stockUpSafe: 10,
  stockUpFreesLocked: 15,
  stockUpFreesLoose: 3,
  stockDown: -10,
  stockDownPerRank: 0,
  stockKing: 0,
  stockTakesLocked: 30,
  stockTakesLockedPerCard: 2,
  stockLeadsToLocked: 15,
  stockTakesStock: 3,
  stockBlocksLocked: -10,
  stockTwinVisible: -5,
  stockTwinHidden: 0,
  perCardAfter: -0.3,
  perDraw: 0,
  offBeat: 0,
  onTop: 0,
  perCardDown: -2,
};
export type Weights = typeof WEIGHTS;

const MIDDLE_SCORE = 128;

/** Scores moves from the face-up cards and the talon alone, so that it gains nothing from the face-down ones. */
export class MoveOrder {
  weights: Weights = WEIGHTS;
  /** The most that chance adds to a score. */
  noise = 0;
  private random = 1;

  seed(seed: number): void {
    this.random = seed;
  }

  /** From 0 to 255; higher is tried first. */
  score(state: State, outlook: Outlook, code: number, goesUp: boolean, heights: number): number {
    let score = MIDDLE_SCORE;
    if (state.isInStock(code)) {
      score += this.talonScore(state, code) + (goesUp ? this.stockUpScore(state, outlook, code) : this.stockDownScore(state, outlook, code));
    } else score += this.lockedScore(state, outlook, code, goesUp);
    if (goesUp) score += this.riskScore(state, outlook, code, heights);
    if (heights !== state.heights) score += this.weights.perCardDown;
    if (this.noise > 0) {
      this.random = (Math.imul(this.random, 1664525) + 1013904223) & 0x3fffffff;
      score += ((this.random >> 14) * this.noise) >> 16;
    }
    return Math.max(0, Math.min(255, score | 0));
  }

  private lockedScore(state: State, outlook: Outlook, code: number, goesUp: boolean): number {
    const { weights } = this;
    const depth = state.depthUnder(code);
    if (depth > 0) {
      const score = weights.dig + depth * weights.digPerCard;
      if (goesUp) return score + weights.digUp;
      const twinWaits = state.lockedA & state.lockedB & bitOf(code) ? weights.digWithTwinLocked : 0;
      return score + twinWaits + (bitOf(code) & KINGS ? weights.digKing : 0);
    }
    const score = weights.empty + (goesUp ? weights.emptyUp : 0);
    if (outlook.placeable & KINGS) return score;
    if (countKings(state.lockedA, state.lockedB) > 0) return score + weights.emptyForLockedKing;
    return score + ((state.stockA | state.stockB) & KINGS ? weights.emptyForStockKing : 0);
  }

  private riskScore(state: State, outlook: Outlook, code: number, heights: number): number {
    if (outlook.safe & bitOf(code)) return 0;
    const otherColour = heights >> (suitOfCode(code) & 1 ? 0 : 4);
    const ahead = rankOfCode(code) - Math.min(otherColour & 15, (otherColour >> 8) & 15);
    const childWaits = (state.lockedA | state.lockedB | ~(state.openA & state.openB)) & (bitOf(code) >> 2);
    return ahead * this.weights.riskPerRank + (childWaits ? this.weights.upLeavesChild : 0);
  }

  private stockUpScore(state: State, outlook: Outlook, code: number): number {
    const { weights } = this;
    const nextOfSuit = bitOf((code + 2) ^ 1);
    const score = weights.stockUp + (outlook.safe & bitOf(code) ? weights.stockUpSafe : 0);
    if ((code < TWIN_B ? state.lockedA : state.lockedB) & nextOfSuit) return score + weights.stockUpFreesLocked;
    return score + ((code < TWIN_B ? outlook.visibleA : outlook.visibleB) & nextOfSuit ? weights.stockUpFreesLoose : 0);
  }

  private stockDownScore(state: State, outlook: Outlook, code: number): number {
    const { weights } = this;
    const bit = bitOf(code);
    const waiting = (state.lockedA | state.lockedB) & ~outlook.placeable;
    let score = weights.stockDown + rankOfCode(code) * weights.stockDownPerRank + (bit & KINGS ? weights.stockKing : 0);
    if (waiting & (bit >> 2)) {
      const child = (code & 31) - 2 + (state.lockedA & (bit >> 2) ? 0 : TWIN_B);
      score += weights.stockTakesLocked + state.depthUnder(child) * weights.stockTakesLockedPerCard;
    } else if ((state.stockA | state.stockB) & (bit >> 2) & ~outlook.placeable) {
      score += waiting & (bit >> 4) ? weights.stockLeadsToLocked : weights.stockTakesStock;
    }
    if ((state.lockedA | state.lockedB) & bit) score += weights.stockBlocksLocked;
    else if ((state.openA | state.openB) & bit) score += weights.stockTwinVisible;
    else if ((state.stockA & state.stockB & bit) === 0) score += weights.stockTwinHidden;
    return score;
  }

  private talonScore(state: State, code: number): number {
    const { weights } = this;
    const slot = state.setup.home[code]!;
    const draws = drawsToReach(state.talon, state.cut, slot, state.setup.draw);
    const isOffBeat = countBits(state.talon & ((2 << slot) - 1)) % 3 !== 0;
    return (
      countBits(state.talon >> slot) * weights.perCardAfter + draws * weights.perDraw + (draws === 0 ? weights.onTop : 0) + (isOffBeat ? weights.offBeat : 0)
    );
  }
}
