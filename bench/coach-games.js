// Plays deals by hints alone and appends one JSON line a deal to a file. Deals already in the file are skipped, so a run
// can be stopped and taken up again. bench/coach-summary.js and bench/tune-chance.js read the file.
// Usage: node bench/coach-games.js FILE A..B [--draw 1] [--chance] [--autoplay MODULE]
//   --chance    also records the chance at some of the hints
//   --autoplay  plays by another build's `autoplay(opening)`, to compare with
import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { nextMoves } from "../dist/coach/choose/next-moves.js";
import { evidenceOf } from "../dist/coach/judge/chance.js";
import { Decision } from "../dist/coach/judge/decision.js";
import { Workspace } from "../dist/coach/workspace.js";
import { firstStep, nextStep } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { deal, parseDrawCount } from "../dist/rules/deal.js";
import { faceDownCount, isWon } from "../dist/rules/position.js";
import { gamesIn } from "./coach-records.js";
import { dealsIn } from "./measures.js";

/** A fixed stride. A fixed number from each game would favour positions from short games, which are the lost ones. */
const HINTS_PER_CHANCE = 16;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { draw: { type: "string", default: "3" }, chance: { type: "boolean" }, autoplay: { type: "string" } },
});
const [file, range] = positionals;
const other = options.autoplay && (await import(pathToFileURL(options.autoplay).href));
const workspace = new Workspace();

function withCpuMs(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.round((user + system) / 100) / 10];
}

/** Chances that are certain are left out, since they would flatter the rest. */
function chancesAt(steps) {
  return steps.flatMap((step) => {
    const [{ share }, ms] = withCpuMs(() => evidenceOf(workspace, viewOf(step)));
    return share === undefined ? [] : [{ share, faceDown: faceDownCount(step.position), ms }];
  });
}

function play(opening, number) {
  const [steps, moves] = [[], []];
  let step = firstStep(opening);
  for (;;) {
    const advice = nextMoves(new Decision(workspace, viewOf(step)));
    steps.push(step);
    if (advice.moves.length === 0) break;
    moves.push(...advice.moves);
    step = advice.moves.reduce(nextStep, step);
  }
  const sampled = steps.filter((_, index) => options.chance && (index + number) % HINTS_PER_CHANCE === 0);
  return { won: isWon(step.position), moves, sampled };
}

const done = new Set(gamesIn(file).map((game) => game.deal));
for (const number of dealsIn(range).filter((each) => !done.has(each))) {
  const opening = deal(number, parseDrawCount(options.draw));
  const [{ won, moves, sampled = [] }, ms] = withCpuMs(() => (other ? other.autoplay(opening) : play(opening, number)));
  const draws = moves.filter((move) => move === "D").length;
  const game = { deal: number, draw: opening.draw, won, moves: moves.length, draws, ms };
  appendFileSync(file, `${JSON.stringify({ ...game, chances: chancesAt(sampled) })}\n`);
}
