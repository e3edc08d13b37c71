// Trains the judge's network from nothing, by self-play, and writes its weights. The same seed gives the same weights.
// Usage: node train/network.js [--games N] [--seed S] [--out FILE]. Build first, and then fit train/calibration.js again.
//
// The file's fields: the `seed` and `games` that made it; `won`, the percentage of its last draw-three training games, in
// which it strays on purpose; a hash of the `questions` that it was asked; and the weights as bytes, with their `scale`.
import { parseArgs } from "node:util";
import { deal } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { makeLearner } from "./network/learner.js";
import { makeSelfPlay } from "./network/self-play.js";
import { writeWeights } from "./network/weights-file.js";

const DEALS = { first: 100_001, count: 500_000 };
/** The rate of learning falls in a straight line, by this share of the first. */
const RATE = { first: 0.003, fall: 0.98 };
/** One game in this many is draw one, which has less to learn. */
const DRAW_ONE_EVERY = 8;
const GAMES_PER_REPORT = 20_000;

const { values: options } = parseArgs({
  options: {
    games: { type: "string", default: "350000" },
    seed: { type: "string", default: "1" },
    out: { type: "string", default: "src/coach/judge/network/weights.ts" },
  },
});
const [games, seed] = [Number(options.games), Number(options.seed)];
const next = mersenneTwister(seed);
const random = () => next() / 2 ** 32;
const learner = await makeLearner(random);
const play = makeSelfPlay(learner, random);

let results = [];
for (let game = 1; game <= games; game++) {
  learner.rate = RATE.first * (1 - (RATE.fall * (game - 1)) / games);
  const draw = game % DRAW_ONE_EVERY === 0 ? 1 : 3;
  const isWon = play(deal(DEALS.first + ((game - 1) % DEALS.count), draw));
  if (draw === 3) results.push(isWon);
  if (game % GAMES_PER_REPORT > 0 && game < games) continue;
  const madeBy = {
    seed,
    games: game,
    won: Number(((100 * results.filter(Boolean).length) / results.length).toFixed(1)),
  };
  writeWeights(options.out, learner, madeBy);
  console.log(madeBy);
  results = [];
}
