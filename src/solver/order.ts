import {
  any,
  bitAmong,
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
import { drawsToReach, reachOfFullPass, restOfPass } from "../compact/talon.ts";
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
    const freesLocked = any(bitAmong(nextOfSuit(code), state.lockedA, state.lockedB));
    const freesLoose = any(bitAmong(nextOfSuit(code), outlook.visibleA, outlook.visibleB)) - freesLocked;
    return (
      weights.stockUp +
      any(outlook.safe & bitOf(code)) * weights.stockUpSafe +
      freesLocked * weights.stockUpFreesLocked +
      freesLoose * weights.stockUpFreesLoose
    );
  }

  private stockDownScore(state: State, outlook: Outlook, code: number): number {
    const { weights } = this;
    const bit = bitOf(code);
    const locked = state.lockedA | state.lockedB;
    const open = state.openA | state.openB;
    const waiting = locked & ~outlook.placeable;
    let score = weights.stockDown + rankOfCode(code) * weights.stockDownPerRank + any(bit & KINGS) * weights.stockKing;
    if (waiting & (bit >> 2)) {
      const child = (code & 31) - 2 + (state.lockedA & (bit >> 2) ? 0 : TWIN_B);
      score += weights.stockTakesLocked + state.depthUnder(child) * weights.stockTakesLockedPerCard;
    } else {
      const takesStock = ((state.talonA | state.talonB) & ~outlook.placeable) << 2;
      score += any(bit & takesStock & (waiting << 4)) * weights.stockLeadsToLocked;
      score += any(bit & takesStock & ~(waiting << 4)) * weights.stockTakesStock;
    }
    return (
      score +
      any(bit & locked) * weights.stockBlocksLocked +
      any(bit & open & ~locked) * weights.stockTwinVisible +
      any(bit & ~open & ~(state.talonA & state.talonB)) * weights.stockTwinHidden
    );
  }

  /** What taking the card does to the order of the talon. */
  private talonScore(state: State, code: number, goesUp: boolean): number {
    const { weights, useful } = this;
    const { home, draw } = state.setup;
    const slot = home[code]!;
    const talon = state.talon ^ (1 << slot);
    const waste = talon & ((1 << slot) - 1);
    const nextPass = reachOfFullPass(talon, draw);
    const reach = nextPass | restOfPass(talon, slot);
    let score = countBits(talon >> slot) * weights.perCardAfter;
    score +=
      countBits(reach & useful) * weights.perUsefulReachable +
      countBits(reach & this.playable) * weights.perPlayableReachable;
    score += countBits(nextPass & useful) * weights.usefulNextPass;
    score += any(useful & waste & (1 << highestBit(waste))) * weights.uncoversUseful;
    score += any((countBits(waste) + 1) % 3) * weights.offBeat;
    if (goesUp) score += any(reach & slotOf(state, nextOfSuit(code))) * weights.stockUpNextReachable;
    else if (rankOfCode(code) > 0) {
      score += any(reach & (slotOf(state, code - 2) | slotOf(state, (code - 2) ^ TWIN_B))) * weights.childReachable;
    }
    return this.drawCost === 0 ? score : score - this.drawCost * drawsToReach(state.talon, state.cut, slot, draw);
  }
}

const nextOfSuit = (code: number) => (code + 2) ^ 1;

/** The card's slot as a bit, or 0 if it is not in the talon. */
const slotOf = (state: State, code: number) =>
  any(bitAmong(code, state.talonA, state.talonB)) << state.setup.home[code]!;

function slotsOf(state: State, typesA: number, typesB: number): number {
  const { home } = state.setup;
  let slots = 0;
  for (let rest = typesA & state.talonA; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest)]!;
  for (let rest = typesB & state.talonB; rest; rest &= rest - 1) slots |= 1 << home[lowestBit(rest) + TWIN_B]!;
  return slots;
}
