import { existsSync, readFileSync } from "node:fs";
import { logistic, termsOf } from "../dist/coach/judge/calibration.js";
import { CURVES } from "../dist/coach/judge/calibration-curves.js";

/** The games that bench/coach-games.js has written to a file so far. */
export function gamesIn(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

/** Each sampled position, with whether its game was then won. The chance is by the built curve, so a refit needs no new games. */
export const forecastsIn = (games) =>
  games.flatMap(({ deal, draw, won, chances }) =>
    chances.map((sample) => {
      const chance = logistic(termsOf(sample.share, sample.faceDown), CURVES[draw]);
      return { ...sample, chance, deal, won: Number(won) };
    }),
  );
