import type { Commit, Setup, State } from "../../compact/state.ts";
import { MoveFeatures } from "./playout-features.ts";
import { PLAYOUT_WEIGHTS } from "./playout-weights.ts";

/** The network's hidden units. Even ones speak for a move, and odd ones against it. */
export const UNITS = 16;
/** A score higher by this much makes a move e times as likely while the weights are being fitted. */
export const SCORE_SCALE = 64;
/** A weight is a whole number, written as the character this far from `ZERO_CHARACTER`. */
export const ZERO_CHARACTER = 83;
export const LARGEST_WEIGHT = 43;

/** Two units share a 32-bit word, which halves the additions. */
const WORDS = UNITS / 2;

function netVote(word: number): number {
  const inFavour = (word << 16) >> 16;
  const against = (word - inFavour) >> 16;
  // These are max(0, unit), without a branch that the processor could not predict.
  return (inFavour & ~(inFavour >> 31)) - (against & ~(against >> 31));
}

export const decodeWeights = (text: string): number[] =>
  Array.from(text, (character) => character.charCodeAt(0) - ZERO_CHARACTER);

/** Scores moves with a network of one hidden layer, from the face-up cards and the talon alone. */
export class Policy {
  readonly features: MoveFeatures;
  private words = new Int32Array(0);

  /** Every state that it is given must have this setup. */
  constructor(setup: Setup) {
    this.features = new MoveFeatures(setup);
    this.setWeights(decodeWeights(PLAYOUT_WEIGHTS));
  }

  /** `UNITS` whole numbers for each feature. */
  setWeights(weights: ArrayLike<number>): void {
    this.words = new Int32Array(weights.length / 2).map(
      (_, word) => weights[2 * word]! + (weights[2 * word + 1]! << 16),
    );
  }

  /** Call once for each state, with its loose cards up, before its moves are scored. */
  prepare(state: State, reach: number): void {
    this.features.prepare(state, reach);
  }

  /** Higher is better. Only differences between the moves of one state mean anything. */
  score(commit: Commit): number {
    const { features, words } = this;
    features.describe(commit);
    const { active, length } = features;
    // The sums are separate variables so that they stay in registers.
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    for (let index = 0; index < length; index++) {
      const at = (active[index]! * WORDS) & 0xffff;
      sum0 = (sum0 + words[at]!) | 0;
      sum1 = (sum1 + words[at + 1]!) | 0;
      sum2 = (sum2 + words[at + 2]!) | 0;
      sum3 = (sum3 + words[at + 3]!) | 0;
      sum4 = (sum4 + words[at + 4]!) | 0;
      sum5 = (sum5 + words[at + 5]!) | 0;
      sum6 = (sum6 + words[at + 6]!) | 0;
      sum7 = (sum7 + words[at + 7]!) | 0;
    }
    return (
      netVote(sum0) +
      netVote(sum1) +
      netVote(sum2) +
      netVote(sum3) +
      netVote(sum4) +
      netVote(sum5) +
      netVote(sum6) +
      netVote(sum7)
    );
  }
}
