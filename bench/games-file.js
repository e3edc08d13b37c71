import { existsSync, readFileSync } from "node:fs";

/**
 * @typedef {import("../dist/coach/judge/calibration.js").Estimate} Estimate
 * @typedef {{ deal: number, draw: 1 | 3, won: boolean, moves: number, ms: number, estimates: Estimate[] }} Game
 */

/**
 * The games that bench/coach-games.js has written to a file so far, one JSON line each.
 * @param {string} file
 * @returns {Game[]}
 */
export function gamesIn(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
