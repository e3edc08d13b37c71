// Fits the curve from the judge's estimate to the coach's share of wins, by logistic regression, for each draw count.
// Usage: node train/calibration.js FILE [--out FILE], where `bench/coach-games.js FILE A..B --chance` has played tuning deals.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gamesIn } from "../bench/games-file.js";
import { logistic, termsOf } from "../dist/coach/judge/calibration.js";

const ROUNDS = 2000;
/** The curve that changes nothing. Each weight is drawn towards it as if by this many games, which steadies a small sample. */
const PRIOR = { curve: [0, 1, 0, 0, 0], strength: 30 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string", default: "src/coach/judge/calibration-fit.ts" } },
});
const games = gamesIn(positionals[0]);
if (games.some(({ deal }) => deal < 100_001 || deal > 700_000)) throw new Error("Fit only on deals 100001..700000.");

/** Newton's method, one weight at a time. @param {number} draw */
function curveFor(draw) {
  const cases = games
    .filter((game) => game.draw === draw)
    .flatMap(({ won, estimates }) => estimates.map((estimate) => ({ terms: termsOf(estimate), won: Number(won) })));
  const curve = [...PRIOR.curve];
  for (let round = 0; round < ROUNDS; round++) {
    const index = round % curve.length;
    let [slope, bend] = [PRIOR.strength * (PRIOR.curve[index] - curve[index]), PRIOR.strength];
    for (const { terms, won } of cases) {
      const said = logistic(terms, curve);
      slope += (won - said) * terms[index];
      bend += said * (1 - said) * terms[index] ** 2;
    }
    curve[index] += slope / bend;
  }
  return `curve: [${curve.map((weight) => Number(weight.toFixed(3))).join(", ")}]`;
}

const rows = [1, 3].map(
  (draw) => `  ${draw}: { games: ${games.filter((game) => game.draw === draw).length}, ${curveFor(draw)} },\n`,
);
const text = `// Written by train/calibration.js.\nexport const FITTED = {\n${rows.join("")}};\n`;
writeFileSync(options.out, text);
console.log(text);
