// Prices the settings of the race. It plays each contender of many decisions on many layouts, once; then it races them
// again and again on some of those layouts, and scores each winner on the rest.
// Usage: node bench/tune-race.js FILE [A..B]. With a range of tuning deals it records FILE first.
import { readFileSync, writeFileSync } from "node:fs";
import { FIELD, fieldOf } from "../dist/coach/choose/choice.js";
import { adviseWith } from "../dist/coach/explain/hint.js";
import { Decision } from "../dist/coach/judge/decision.js";
import { mean, RACE, race } from "../dist/coach/judge/race.js";
import { Workspace } from "../dist/coach/workspace.js";
import { firstStep, nextStep } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { deal } from "../dist/rules/deal.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { dealsIn } from "./measures.js";

const LAYOUTS = 256;
const SPLITS = 5;
/** Decisions of one game are alike, so only some are recorded. */
const STRIDE = 4;
const TRIED = {
  mostTries: [200, 400, 800],
  headStart: [0.2, 0.5, 1],
  errors: [1.5, 2.5],
  worthwhile: [0.025, 0.06],
  doubt: [0.25, 1],
  likeliest: [3, 6, 10],
};

function record(range) {
  const workspace = new Workspace();
  const decisions = [];
  let count = 0;
  const byPolicy = ({ sampler, options }) => {
    const field = sampler.isAllKnown ? [] : fieldOf(sampler.stretches(options.map(({ candidate }) => candidate)));
    if (field.length > 1 && count++ % STRIDE === 0) {
      const results = sampler.resultsOf(
        field.map(({ line }) => line),
        LAYOUTS,
      );
      decisions.push(
        field.map(({ likelihood, openers }, at) => ({ likelihood, openers: [...openers], results: results[at] })),
      );
    }
    const option = options.find(({ candidate }) => candidate === field[0]?.line[0]) ?? options[0];
    return { option, merit: { code: "long-shot" } };
  };
  for (const number of dealsIn(range)) {
    for (let step = firstStep(deal(number)); ; ) {
      const { moves } = adviseWith(byPolicy, new Decision(workspace, viewOf(step)));
      if (moves.length === 0) break;
      step = moves.reduce(nextStep, step);
    }
  }
  return decisions;
}

/** For a decision: the points won over taking the likeliest line, and the playouts that it took. */
function price(decisions) {
  const random = mersenneTwister(1);
  const gains = [];
  let tries = 0;
  for (let split = 0; split < SPLITS; split++) {
    const order = Array.from({ length: LAYOUTS }, (_, layout) => [random(), layout])
      .sort(([a], [b]) => a - b)
      .map(([, layout]) => layout);
    const [raced, kept] = [order.slice(0, LAYOUTS * 0.75), order.slice(LAYOUTS * 0.75)];
    const sampler = {
      knownResultsOf: () => [],
      wins(results, layout) {
        tries++;
        return results[raced[layout % raced.length]];
      },
    };
    for (const lines of decisions) {
      const field = fieldOf(
        lines.map(({ likelihood, openers, results }) => ({ likelihood, openers: new Map(openers), line: results })),
      );
      const [{ line }] = race(sampler, field);
      gains.push(mean(kept.map((layout) => line[layout] - lines[0].results[layout])));
    }
  }
  return `${(100 * mean(gains)).toFixed(3)} points, ${Math.round(tries / gains.length)} playouts`;
}

const [file, range] = process.argv.slice(2);
if (range) writeFileSync(file, JSON.stringify(record(range)));
const decisions = JSON.parse(readFileSync(file, "utf8"));
console.log(`${decisions.length} decisions. As built: ${price(decisions)}`);
for (const [name, values] of Object.entries(TRIED)) {
  const settings = name in RACE ? RACE : FIELD;
  const built = settings[name];
  for (const value of values) {
    settings[name] = value;
    console.log(`${name} ${value}: ${price(decisions)}`);
  }
  settings[name] = built;
}
