import {
  bitOf,
  countBits,
  countKings,
  highestBit,
  KINGS,
  lowestBit,
  rankOfCode,
  suitOfCode,
  TWIN_B,
} from "../compact/bits.ts";
import type { Outlook } from "../compact/outlook.ts";
import type { State } from "../compact/state.ts";
import { drawsToReach, reachOf, reachOfFullPass } from "../compact/talon.ts";
import type { Weights } from "./weights.ts";

const MIDDLE_SCORE = 128;

/** Scores moves from the face-up cards and the talon alone, so that it gains nothing from the face-down ones. */
export class MoveOrder {
  weights: Weights;
  /** The most that chance adds to a score. */
  noise = 0;
  /** What each click on the stock takes from a score. */
  drawCost = 0;
  private random = 1;
  /** Talon slots whose card has a place, and those of them that can go up or would take a locked card. */
  private playable = 0;
  private useful = 0;

  constructor(weights: Weights) {
    this.weights = weights;
  }

  seed(seed: number): void {
    this.random = seed;
  }

  /** Call once for each state, before its moves are scored. */
  prepare(state: State, { nextA, nextB, placeable }: Outlook): void {
    const takesLocked = placeable & (((state.lockedA | state.lockedB) & ~placeable) << 2);
    this.useful = slotsOf(state, nextA | takesLocked, nextB | takesLocked);
    this.playable = slotsOf(state, nextA | placeable, nextB | placeable);
  }

  /** From 0 to 255; higher is tried first. */
  score(state: State, outlook: Outlook, code: number, goesUp: boolean, heights: number): number {
    let score = MIDDLE_SCORE;
    if (state.isInTalon(code)) {
      score +=
        this.talonScore(state, code, goesUp) +
        (goesUp ? this.stockUpScore(state, outlook, code) : this.stockDownScore(state, outlook, code));
    } else score += this.lockedScore(state, outlook, code, goesUp);
    if (goesUp) score += this.riskScore(state, outlook, code, heights);
    if (heights !== state.heights) score += this.weights.needsReversibleMoves;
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
      const score = weights.dig + depth * weights.digPerCard + rankOfCode(code) * weights.digPerRank;
      if (goesUp) return score + weights.digUp;
      const twinWaits = state.lockedA & state.lockedB & bitOf(code) ? weights.digWithTwinLocked : 0;
      const oneParent = outlook.visibleA & outlook.visibleB & (bitOf(code) << 2) ? 0 : weights.digWithOneParent;
      return score + twinWaits + oneParent + (bitOf(code) & KINGS ? weights.digKing : 0);
    }
    const score = weights.empty + (goesUp ? weights.emptyUp : 0);
    if (outlook.placeable & KINGS) return score + weights.emptyWhileKingFits;
    if (countKings(state.lockedA, state.lockedB) > 0) return score + weights.emptyForLockedKing;
    return score + ((state.talonA | state.talonB) & KINGS ? weights.emptyForStockKing : 0);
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
    } else if ((state.talonA | state.talonB) & (bit >> 2) & ~outlook.placeable) {
      score += waiting & (bit >> 4) ? weights.stockLeadsToLocked : weights.stockTakesStock;
    }
    if ((state.lockedA | state.lockedB) & bit) score += weights.stockBlocksLocked;
    else if ((state.openA | state.openB) & bit) score += weights.stockTwinVisible;
    else if ((state.talonA & state.talonB & bit) === 0) score += weights.stockTwinHidden;
    return score;
  }

  /** What taking the card does to the order of the talon. */
  private talonScore(state: State, code: number, goesUp: boolean): number {
    const { weights, useful } = this;
    const { home, draw } = state.setup;
    const slot = home[code]!;
    const talon = state.talon ^ (1 << slot);
    const reach = reachOf(talon, slot, draw);
    const waste = talon & ((1 << slot) - 1);
    let score = countBits(talon >> slot) * weights.perCardAfter;
    score +=
      countBits(reach & useful) * weights.perUsefulReachable +
      countBits(reach & this.playable) * weights.perPlayableReachable;
    score += countBits(reachOfFullPass(talon, draw) & useful) * weights.usefulNextPass;
    if (waste && useful & (1 << highestBit(waste))) score += weights.uncoversUseful;
    if (countBits(waste) % 3 !== 2) score += weights.offBeat;
    if (goesUp) {
      if (reach & slotIfInTalon(state, (code + 2) ^ 1)) score += weights.stockUpNextReachable;
    } else if (
      rankOfCode(code) > 0 &&
      reach & (slotIfInTalon(state, code - 2) | slotIfInTalon(state, (code - 2) ^ TWIN_B))
    ) {
      score += weights.childReachable;
    }
    return this.drawCost === 0 ? score : score - this.drawCost * drawsToReach(state.talon, state.cut, slot, draw);
  }
}

const slotIfInTalon = (state: State, code: number) => (state.isInTalon(code) ? 1 << state.setup.home[code]! : 0);

function slotsOf(state: State, typesA: number, typesB: number): number {
  const { home } = state.setup;
  let slots = 0;
  for (let rest = typesA & state.talonA; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest)]!;
  for (let rest = typesB & state.talonB; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest) + TWIN_B]!;
  return slots;
}
