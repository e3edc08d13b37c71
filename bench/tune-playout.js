// Fits the playout's network by policy gradient, and writes src/coach/playout-weights.ts.
// Usage: node bench/tune-playout.js STEPS RATE [--fresh]. Without --fresh it goes on from the built weights.
import { writeFileSync } from "node:fs";
import { Playout, reachIn } from "../dist/coach/judge/playout.js";
import {
  decodeWeights,
  LARGEST_WEIGHT,
  Policy,
  SCORE_SCALE,
  UNITS,
  ZERO_CHARACTER,
} from "../dist/coach/judge/playout-policy.js";
import { PLAYOUT_WEIGHTS } from "../dist/coach/judge/playout-weights.js";
import { Setup, State } from "../dist/compact/state.js";
import { deal } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";

const FITTING = { first: 100_001, count: 500_000 };
const CHECKING = { first: 600_001, count: 20_000 };
const DEALS_PER_STEP = 100;
/** Plays of one deal are judged against each other, which takes the deal's luck out of the gradient. */
const PLAYS = { first: 3, ifTheyDiffer: 8 };
const DRAW_ONE_EVERY = 10;
const ADAM = { momentum: 0.9, memory: 0.999, decay: 0.0005 };
/** Without a reward for doubt, the policy soon stops trying other moves, and then stops learning. */
const ENTROPY_BONUS = 0.01;
const SMALLEST_PUSH = 0.05;

const [steps, rate] = process.argv.slice(2, 4).map(Number);
const next = mersenneTwister(steps);
const random = () => next() / 2 ** 32;
const GUMBEL = Int32Array.from({ length: 4096 }, (_, at) =>
  Math.round(-SCORE_SCALE * Math.log(-Math.log((at + 0.5) / 4096))),
);

/** Gumbel noise makes the best score a draw from the softmax. It is hashed, so that a play can be gone over again. */
class ExploringPolicy extends Policy {
  seed = 0;
  salt = 0;

  prepare(state, reach) {
    super.prepare(state, reach);
    this.salt = Math.imul(this.seed ^ state.talon, 0x9e3779b1) ^ Math.imul(state.columns, 0x85ebca6b);
  }

  noiseFor(commit) {
    const mixed = Math.imul(this.salt ^ (this.salt >>> 15) ^ commit, 0x2c1b3c6d);
    return this.seed === 0 ? 0 : GUMBEL[Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 20];
  }

  score(commit) {
    return super.score(commit) + this.noiseFor(commit);
  }
}

const playout = new Playout(ExploringPolicy);
const { policy, commits } = playout;
const opening = new State(new Setup());
const [state, following] = [new State(playout.setup), new State(playout.setup)];

function play(seed) {
  policy.seed = seed;
  playout.useLayout(opening.setup);
  return { seed, won: playout.wins(opening), line: playout.line.slice(0, playout.length) };
}

function movesOf(from) {
  commits.outlook.settle(from);
  return playout.movesIn(from);
}

function freshWeights() {
  playout.useLayout(opening.load(deal(FITTING.first)).setup);
  state.copy(opening);
  const [move] = movesOf(state);
  policy.prepare(state, reachIn(state));
  policy.features.describe(move);
  return Array.from({ length: policy.features.total * UNITS }, () => 16 * (random() - 0.5));
}

const weights = Float64Array.from(process.argv.includes("--fresh") ? freshWeights() : decodeWeights(PLAYOUT_WEIGHTS));
const rounded = Int32Array.from(weights, Math.round);
const [gradient, momentum, meanSquare] = [0, 1, 2].map(() => new Float64Array(weights.length));

/** Since the last update: how many moves were learned from, and how many of them had each feature. */
let pushes = 0;
const uses = new Float64Array(weights.length / UNITS);
const unitGradient = new Float64Array(UNITS);

/** Adds `amount` times the gradient of the move's score. */
function push(commit, amount) {
  policy.features.describe(commit);
  const { active, length } = policy.features;
  pushes++;
  for (let index = 0; index < length; index++) uses[active[index]]++;
  for (let unit = 0; unit < UNITS; unit++) {
    let sum = 0;
    for (let index = 0; index < length; index++) sum += rounded[active[index] * UNITS + unit];
    if (sum <= 0) continue;
    const signed = unit % 2 === 0 ? amount : -amount;
    unitGradient[unit] += signed;
    for (let index = 0; index < length; index++) gradient[active[index] * UNITS + unit] += signed;
  }
}

function reinforceChoice(moves, chosen, advantage) {
  policy.prepare(state, reachIn(state));
  const noisy = moves.map((move) => policy.score(move));
  const bar = noisy[moves.indexOf(chosen)];
  // Moves that came before the chosen one were dead ends, and so were no rivals.
  const odds = moves.map((move, at) =>
    noisy[at] > bar ? 0 : Math.exp((noisy[at] - policy.noiseFor(move) - bar) / SCORE_SCALE),
  );
  const total = odds.reduce((sum, each) => sum + each);
  const shares = odds.map((each) => each / total);
  const entropy = shares.reduce((sum, share) => sum - (share && share * Math.log(share)), 0);
  shares.forEach((share, at) => {
    const surprise = Number(moves[at] === chosen) - share;
    const amount = share && advantage * surprise - ENTROPY_BONUS * share * (Math.log(share) + entropy);
    // A small push costs as much as a large one, so only some are made, and made larger.
    if (Math.abs(amount) >= SMALLEST_PUSH) push(moves[at], amount);
    else if (random() * SMALLEST_PUSH < Math.abs(amount)) push(moves[at], Math.sign(amount) * SMALLEST_PUSH);
  });
}

function reinforce({ seed, line }, advantage) {
  policy.seed = seed;
  state.copy(opening);
  for (const chosen of line) {
    const moves = movesOf(state);
    if (moves.length > 1) reinforceChoice(moves, chosen, advantage);
    following.follow(state, chosen);
    state.copy(following);
  }
}

function learnFromDeal(draw) {
  opening.load(deal(FITTING.first + (next() % FITTING.count), draw));
  const playSome = (length) => Array.from({ length }, () => play((next() >>> 2) | 1));
  const plays = playSome(PLAYS.first);
  if (plays.every(({ won }) => won === plays[0].won)) return;
  plays.push(...playSome(PLAYS.ifTheyDiffer - PLAYS.first));
  const usual = plays.filter(({ won }) => won).length / plays.length;
  for (const each of plays) reinforce(each, Number(each.won) - usual);
}

/** Keeps each unit's mean input at zero. Left alone, units drift to always on or always off, and the network turns linear. */
function centre() {
  const shares = uses.map((count) => count / pushes);
  const norm = shares.reduce((sum, share) => sum + share ** 2, 0);
  for (let unit = 0; unit < UNITS; unit++) {
    const mean = shares.reduce((sum, share, feature) => sum + share * weights[feature * UNITS + unit], 0);
    shares.forEach((share, feature) => {
      gradient[feature * UNITS + unit] -= share * unitGradient[unit];
      weights[feature * UNITS + unit] -= (0.05 * mean * share) / norm;
    });
  }
  pushes = 0;
  uses.fill(0);
  unitGradient.fill(0);
}

function update(step) {
  centre();
  const size = rate * Math.min(step / 20, 1) * (1 - step / steps);
  for (let at = 0; at < weights.length; at++) {
    momentum[at] += (1 - ADAM.momentum) * (gradient[at] - momentum[at]);
    meanSquare[at] += (1 - ADAM.memory) * (gradient[at] ** 2 - meanSquare[at]);
    const spread = Math.sqrt(meanSquare[at] / (1 - ADAM.memory ** step)) + 0.01;
    const moved = weights[at] + size * (momentum[at] / spread - ADAM.decay * weights[at]);
    weights[at] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, moved));
    rounded[at] = Math.round(weights[at]);
  }
  gradient.fill(0);
  policy.setWeights(rounded);
}

function percentWon(draw, count) {
  let wins = 0;
  for (let index = 0; index < count; index++) {
    opening.load(deal(CHECKING.first + index, draw));
    wins += Number(play(0).won);
  }
  return ((100 * wins) / count).toFixed(2);
}

function save() {
  const text = String.fromCharCode(...rounded.map((weight) => weight + ZERO_CHARACTER));
  const lines = text.match(/.{1,96}/g).map((line) => `  ${JSON.stringify(line)},\n`);
  writeFileSync(
    new URL("../src/coach/judge/playout-weights.ts", import.meta.url),
    `/** Written by bench/tune-playout.js, one character a weight. playout-policy.ts reads it. */
export const PLAYOUT_WEIGHTS: string = [\n${lines.join("")}].join("");\n`,
  );
}

policy.setWeights(rounded);
for (let step = 1; step <= steps; step++) {
  for (let index = 0; index < DEALS_PER_STEP; index++) learnFromDeal(index % DRAW_ONE_EVERY === 0 ? 1 : 3);
  update(step);
  if (step % Math.ceil(steps / 5) !== 0) continue;
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`step ${step}, ${seconds} CPU s: ${percentWon(3, CHECKING.count / 4)}% won`);
  save();
}
save();
console.log(`draw three ${percentWon(3, CHECKING.count)}%, draw one ${percentWon(1, CHECKING.count / 4)}%`);
