import type { State } from "../../../compact/state.ts";
import { Features } from "./features.ts";
import { WEIGHTS } from "./weights.ts";

/** Each feature has a row of this many weights. A unit is the sum of one column over the features that hold. */
export const UNITS = 64;
/** Each mixer is a weighted sum of the units. Even ones speak for a win, and odd ones against it. */
export const MIXERS = 16;

/**
 * Four units share a word, which quarters the additions. A word is a whole number in a double, so its sums are exact.
 * A unit has 13 bits of it, which is over twice the range that the trained ones use.
 */
const WORDS = UNITS / 4;
const UNIT_BITS = 13;
const HALF_WORD = 2 ** (2 * UNIT_BITS);

/** Signed bytes, from base 64. */
export function bytesOf(text: string): Int8Array {
  const binary = atob(text);
  return new Int8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

/** Estimates a state at a glance. Units and mixers below zero count as zero. train/network.js makes the weights. */
export class Network {
  private readonly features = new Features();
  private readonly rows: Float64Array;
  /** By unit, its weight in each mixer. */
  private readonly mixers = Int32Array.from(bytesOf(WEIGHTS.mixers));
  private readonly words = new Float64Array(WORDS);
  private readonly mixed = new Int32Array(MIXERS);

  constructor() {
    const bytes = bytesOf(WEIGHTS.rows);
    const pairAt = (at: number) => bytes[at]! + (bytes[at + 1]! << UNIT_BITS);
    this.rows = new Float64Array(bytes.length / 4).map(
      (_, word) => pairAt(4 * word) + HALF_WORD * pairAt(4 * word + 2),
    );
  }

  /** The log of the odds of winning. */
  scoreOf(state: State): number {
    const { words, mixed } = this;
    this.features.describe(state);
    for (let first = 0; first < WORDS; first += 8) this.sumEightWords(first);
    mixed.fill(0);
    for (let word = 0; word < WORDS; word++) {
      const high = Math.floor(words[word]! / HALF_WORD + 0.5);
      this.mixPair(4 * word, (words[word]! - high * HALF_WORD) | 0);
      this.mixPair(4 * word + 2, high | 0);
    }
    let score = 0;
    for (let mixer = 0; mixer < MIXERS; mixer += 2)
      score += Math.max(mixed[mixer]!, 0) - Math.max(mixed[mixer + 1]!, 0);
    return score * WEIGHTS.scale;
  }

  private mixPair(unit: number, pair: number): void {
    const even = (pair << (32 - UNIT_BITS)) >> (32 - UNIT_BITS);
    const odd = (pair - even) >> UNIT_BITS;
    if (even > 0) this.mix(unit, even);
    if (odd > 0) this.mix(unit + 1, odd);
  }

  private mix(unit: number, value: number): void {
    const { mixers, mixed } = this;
    for (let mixer = 0, at = unit * MIXERS; mixer < MIXERS; mixer++, at++) {
      mixed[mixer] = mixed[mixer]! + Math.imul(value, mixers[at]!);
    }
  }

  /** The sums are separate variables so that they stay in registers. */
  private sumEightWords(first: number): void {
    const { rows, words } = this;
    const { active, length } = this.features;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    for (let index = 0; index < length; index++) {
      // The mask changes nothing, and spares the additions below a check for overflow.
      const at = (active[index]! * WORDS + first) & 0xffffff;
      sum0 += rows[at]!;
      sum1 += rows[at + 1]!;
      sum2 += rows[at + 2]!;
      sum3 += rows[at + 3]!;
      sum4 += rows[at + 4]!;
      sum5 += rows[at + 5]!;
      sum6 += rows[at + 6]!;
      sum7 += rows[at + 7]!;
    }
    words[first] = sum0;
    words[first + 1] = sum1;
    words[first + 2] = sum2;
    words[first + 3] = sum3;
    words[first + 4] = sum4;
    words[first + 5] = sum5;
    words[first + 6] = sum6;
    words[first + 7] = sum7;
  }
}
