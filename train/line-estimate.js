// Fits the weights by which a beam guesses the moves that a state still needs, to give the shortest lines from a narrow beam.
// Usage: node train/line-estimate.js DRAW [rounds], then paste the result into src/solver/short/estimate-weights.ts.

import { ALL_UP } from "../dist/compact/bits.js";
import { cheapestRoute } from "../dist/compact/route.js";
import { deal, parseDrawCount } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { ALL_CUTS } from "../dist/solver/cuts.js";
import { Meter } from "../dist/solver/meter.js";
import { Search, WON } from "../dist/solver/search.js";
import { Beam } from "../dist/solver/short/beam.js";
import { ESTIMATE_WEIGHTS } from "../dist/solver/short/estimate-weights.js";
import { Tableau } from "../dist/solver/short/tableau.js";

const FIRST_TUNING_DEAL = 2_100_001;
const WIDTH = 24;
const PAIRS_PER_DEAL = 2;
/** One lucky beam must not outweigh many small gains. */
const MOST_GAIN = 5;
const RATE = 0.012;

const draw = parseDrawCount(process.argv[2] ?? "3");
const rounds = Number(process.argv[3] ?? 2000);
const meter = new Meter();
const search = new Search(meter, ALL_CUTS, 20);
const beam = new Beam(search, meter);
const random = mersenneTwister(1);
const names = Object.keys(ESTIMATE_WEIGHTS[draw]);
/** Weights that multiply a rank or a count move in smaller steps. */
const stepOf = (name) => (/^per.*Rank(?!InSight)/.test(name) ? 0.015 : name.startsWith("per") ? 0.06 : 0.14);
const shifted = (weights, direction, by) =>
  Object.fromEntries(names.map((name, index) => [name, weights[name] + direction[index] * by * stepOf(name)]));

function costWith(weights, opening, known) {
  beam.estimate.weights = { ...ESTIMATE_WEIGHTS, [draw]: weights };
  beam.load(opening);
  const tableau = new Tableau(search.setup);
  tableau.load(search.root, opening);
  for (const { code, goesUp } of beam.improve(known, WIDTH).route ?? known) tableau.move(code, goesUp);
  return tableau.cost;
}

/** @type {Record<string, number>} */
let weights = ESTIMATE_WEIGHTS[draw];
let recentCosts = [];
for (let round = 0; round < rounds; round++) {
  const opening = deal(FIRST_TUNING_DEAL + round, draw);
  meter.start({});
  search.root.load(opening);
  search.reset();
  if (search.runWithProofs(2000) !== WON) continue;
  const known = cheapestRoute(search.root, search.winningPath(), (heights) => heights === ALL_UP);
  for (let pair = 0; pair < PAIRS_PER_DEAL; pair++) {
    const direction = names.map(() => (random() & 1 ? -1 : 1));
    const [less, more] = [-1, 1].map((by) => costWith(shifted(weights, direction, by), opening, known));
    const gain = Math.max(-MOST_GAIN, Math.min(MOST_GAIN, less - more));
    weights = shifted(weights, direction, gain * RATE * (1.1 - round / rounds));
    recentCosts.push(less, more);
  }
  if (recentCosts.length < 1000) continue;
  console.error(
    `round ${round}: ${(52 + recentCosts.reduce((sum, cost) => sum + cost) / recentCosts.length).toFixed(1)} moves`,
  );
  recentCosts = [];
}
console.log(Object.fromEntries(names.map((name) => [name, Number(weights[name].toFixed(3))])));
