import type { DrawCount } from "../../rules/position.ts";
import { FITTED } from "./calibration-fit.ts";

/** What the search made of a view, with what it is known to be biased by. */
export interface Estimate {
  readonly share: number;
  readonly draw: DrawCount;
  readonly faceDown: number;
  readonly isStockSeen: boolean;
}

/** Keeps an estimate from passing for certainty. */
const MARGIN = 0.001;

/** The error that is allowed for in a chance of one half. bench/judge.js checks by play that what passes for clear is so. */
const ERROR_AT_EVENS = 0.04;

/** What the curve is fitted to. The more cards are face down, the more choices are left in which the coach outdoes its estimates. */
export function termsOf({ share, faceDown, isStockSeen }: Estimate): number[] {
  const logOdds = Math.log((share + MARGIN) / (1 - share + MARGIN));
  return [1, logOdds, faceDown / 21, (logOdds * faceDown) / 21, isStockSeen ? 0 : 1];
}

export const logistic = (terms: readonly number[], curve: readonly number[]): number =>
  1 / (1 + Math.exp(-terms.reduce((sum, term, index) => sum + term * (curve[index] as number), 0)));

/** How often the coach wins from views with this estimate, and the error of that. A dead end stays 0, and a won game 1. */
export function calibrated(estimate: Estimate): { chance: number; error: number } {
  const { curve } = FITTED[estimate.draw];
  const isCertain = estimate.share === 0 || estimate.share === 1;
  const chance = isCertain ? estimate.share : logistic(termsOf(estimate), curve);
  return { chance, error: 2 * ERROR_AT_EVENS * Math.sqrt(chance * (1 - chance)) };
}
