import type { View } from "../../game/view.ts";
import { CURVES } from "./calibration-curves.ts";

/** Keeps a sample that was all wins or all losses from passing for certainty. */
const MARGIN = 0.005;

/** What the curve is fitted to. The more cards are face down, the more choices are left in which the coach can outdo a playout. */
export function termsOf(share: number, faceDown: number): number[] {
  const logOdds = Math.log((share + MARGIN) / (1 - share + MARGIN));
  return [1, logOdds, faceDown / 21, (logOdds * faceDown) / 21];
}

export const logistic = (terms: readonly number[], curve: readonly number[]): number =>
  1 / (1 + Math.exp(-terms.reduce((sum, term, index) => sum + term * (curve[index] as number), 0)));

/** How often the coach wins from a view in which this share of playouts win. It is never quite 0 or 1. */
export function calibrated(share: number, { draw, columns }: View): number {
  const faceDown = columns.reduce((sum, column) => sum + column.down.length, 0);
  return logistic(termsOf(share, faceDown), CURVES[draw]);
}
