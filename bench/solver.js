// Solves a range of deals on one thread, and reports processor time.
// Usage: npm run bench -- [A..B] [--draw 1] [--line quick] [--baseline DIST]
// DIST is another build. It solves each deal too, and the two take turns to go first, so that both meet the same conditions.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { deal, parseDrawCount } from "../dist/rules/deal.js";
import { Solver } from "../dist/solver/solve.js";
import { cpuTimed, dealsIn, lineKindIn, percentiles, share } from "./measures.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    draw: { type: "string", default: "3" },
    line: { type: "string", default: "none" },
    baseline: { type: "string" },
  },
});

/** @returns {Promise<Solver>} */
async function solverIn(dist) {
  const built = await import(pathToFileURL(resolve(dist, "solver/solve.js")).href);
  return new built.Solver();
}

const draw = parseDrawCount(values.draw);
const line = lineKindIn(values.line);
const solver = new Solver();
const baseline = values.baseline ? await solverIn(values.baseline) : undefined;
const numbers = dealsIn(positionals[0] ?? "1..10000");
const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
const times = [];
const baselineTimes = [];
let nodes = 0;

for (const number of numbers) {
  const opening = deal(number, draw);
  const timedBy = (build) => cpuTimed(() => build.solve(opening, { line }));
  const early = baseline && number % 2 === 0 ? timedBy(baseline) : undefined;
  const { result, ms } = timedBy(solver);
  verdicts[result.verdict]++;
  nodes += result.nodes;
  times.push(ms);
  if (!baseline) continue;
  const before = early ?? timedBy(baseline);
  if (before.result.verdict !== result.verdict) throw new Error(`The builds disagree on deal ${number}.`);
  baselineTimes.push(before.ms);
}

const summary = (each) => ({
  totalSeconds: Math.round(each.reduce((sum, time) => sum + time) / 100) / 10,
  milliseconds: percentiles(each),
  slowestDeal: numbers[each.indexOf(each.reduce((most, time) => Math.max(most, time)))],
});

console.log({
  ...verdicts,
  winnableShare: share(verdicts.winnable, times.length),
  nodes,
  ...summary(times),
  ...(baseline
    ? { baseline: summary(baselineTimes) }
    : { peakMemoryMB: Math.round(process.resourceUsage().maxRSS / 1024) }),
});
