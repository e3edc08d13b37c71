// Fits the curve from the playouts' share of wins to the coach's chance, by logistic regression.
// Usage: node bench/tune-chance.js FILE, where bench/coach-games.js --chance has played tuning deals of one draw count.
// Paste the result into src/coach/calibration-curves.ts.
import { logistic, termsOf } from "../dist/coach/judge/calibration.js";
import { forecastsIn, gamesIn } from "./coach-records.js";

const ROUNDS = 1500;

const games = gamesIn(process.argv[2]);
if (games.some(({ deal }) => deal < 100_001 || deal > 700_000)) throw new Error("Fit only on deals 100001..700000.");
const cases = forecastsIn(games).map(({ share, faceDown, won }) => ({ terms: termsOf(share, faceDown), won }));

// Newton's method, one weight at a time.
const curve = cases[0].terms.map(() => 0);
for (let round = 0; round < ROUNDS; round++) {
  const index = round % curve.length;
  let [slope, bend] = [0, 0];
  for (const { terms, won } of cases) {
    const said = logistic(terms, curve);
    slope += (won - said) * terms[index];
    bend += said * (1 - said) * terms[index] ** 2;
  }
  curve[index] += slope / bend;
}
console.log(`${games[0].draw}: [${curve.map((weight) => weight.toFixed(3)).join(", ")}]`);
