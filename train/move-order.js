// Fits the weights of the solver's move order from nothing, so that a brief search wins as often and as soon as it can.
// Each step nudges all the weights at random, both ways, and moves them towards the side that did better on one deal.
// Usage: node train/move-order.js [deals], then paste the result into src/solver/weights.ts.

import { deal } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { ALL_CUTS } from "../dist/solver/cuts.js";
import { Meter } from "../dist/solver/meter.js";
import { LOST, Search, WON } from "../dist/solver/search.js";
import { WEIGHTS } from "../dist/solver/weights.js";

const FIRST_TUNING_DEAL = 100_001;
const PAIRS_PER_DEAL = 2;
const VISITS = 90;
const COST_OF_NO_WIN = 1.5 * VISITS;
const RATE = 0.00006;

const deals = Number(process.argv[2] ?? 400_000);
const meter = new Meter();
// With no easier game to ask, `runWithProofs` leaves every choice to the order.
const search = new Search(meter, { ...ALL_CUTS, askPlacedCardsStay: false, askFirstCardsInOrder: false }, 12);
const random = mersenneTwister(1);
const names = Object.keys(WEIGHTS);
/** Weights that multiply a rank or a count move in smaller steps. */
const steps = names.map((name) => (/per(Rank|Card)/i.test(name) ? 1.2 : /^per|NextPass/.test(name) ? 3.2 : 8));
const weights = names.map(() => 0);

/** Undefined if the deal cannot be won, and so teaches nothing. */
function costWith(nudge, by) {
  names.forEach((name, index) => {
    search.order.weights[name] = weights[index] + by * nudge[index];
  });
  meter.start({});
  search.reset();
  const result = search.runWithProofs(VISITS);
  if (result !== LOST) return result === WON ? meter.nodes : COST_OF_NO_WIN;
}

for (let done = 0; done < deals; done++) {
  search.root.load(deal(FIRST_TUNING_DEAL + done));
  for (let pair = 0; pair < PAIRS_PER_DEAL; pair++) {
    const nudge = steps.map((step) => (random() & 1 ? step : -step));
    const [less, more] = [costWith(nudge, -1), costWith(nudge, 1)];
    if (less === undefined || more === undefined) break;
    const gain = (less - more) * RATE * (1 - done / deals);
    for (let index = 0; index < names.length; index++) weights[index] += gain * nudge[index];
  }
}
console.log(Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(1))])));
