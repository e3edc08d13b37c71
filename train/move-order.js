// Fits the weights of the solver's move order, so that a brief search wins as often and as soon as it can.
// Each step nudges all the weights at random, both ways, and moves them towards the side that did better on one deal.
// Usage: node train/move-order.js [deals], then paste the result into src/solver/weights.ts.

import { deal } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { ALL_CUTS } from "../dist/solver/cuts.js";
import { Meter } from "../dist/solver/meter.js";
import { Search, WON } from "../dist/solver/search.js";
import { WEIGHTS } from "../dist/solver/weights.js";

const FIRST_TUNING_DEAL = 100_001;
const VISITS = 90;
const COST_OF_NO_WIN = 1.5 * VISITS;
const RATE = 0.00002;
/** Where the fit starts, with the rest at 0. From all zeros it ends in a worse order that favours the talon's last cards. */
const FIRST_GUESS = {
  dig: 40,
  digPerCard: 8,
  empty: -10,
  emptyForLockedKing: 50,
  emptyForStockKing: 20,
  emptyUp: 20,
  stockUpFreesLocked: 20,
  stockDown: -40,
  stockTakesLocked: 30,
  stockTakesLockedPerCard: 8,
  stockLeadsToLocked: 30,
  usefulNextPass: 10,
  childReachable: 10,
  needsReversibleMoves: -10,
};

const deals = Number(process.argv[2] ?? 400_000);
const meter = new Meter();
const search = new Search(meter, ALL_CUTS, 12);
/** The solver uses the order in both ways: after the obvious moves, and for every move. */
const RUNS = [() => search.runGreedily(VISITS), () => search.run(VISITS)];
const random = mersenneTwister(1);
const names = Object.keys(WEIGHTS);
/** Weights that multiply a rank or a count move in smaller steps. */
const steps = names.map((name) => (/per(Rank|Card)/i.test(name) ? 1.2 : /^per|NextPass/.test(name) ? 3.2 : 8));
const weights = names.map((name) => FIRST_GUESS[name] ?? 0);

function costOf(run, nudge, by) {
  names.forEach((name, index) => {
    search.order.weights[name] = weights[index] + by * nudge[index];
  });
  meter.start({});
  search.reset();
  return run() === WON ? meter.nodes : COST_OF_NO_WIN;
}

for (let done = 0; done < deals; done++) {
  search.root.load(deal(FIRST_TUNING_DEAL + done));
  for (const run of RUNS) {
    const nudge = steps.map((step) => (random() & 1 ? step : -step));
    const [less, more] = [costOf(run, nudge, -1), costOf(run, nudge, 1)];
    // A deal that neither side wins teaches nothing.
    if (Math.min(less, more) === COST_OF_NO_WIN) break;
    const gain = (less - more) * RATE * (1 - done / deals);
    for (let index = 0; index < names.length; index++) weights[index] += gain * nudge[index];
  }
}
console.log(Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(1))])));
