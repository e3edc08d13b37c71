// Checks the judge by play. For moves that it blames in the tips player's games, the whole coach plays on from the blamed
// move and from the better one, on the same shuffles of the hidden cards. Run it after a refit.
// Usage: node bench/judge.js [--blamed N] [--shuffles N] [--from DEAL]
import { parseArgs } from "node:util";
import { autoplay } from "../dist/coach/choose/autoplay.js";
import { Decision } from "../dist/coach/choose/decision.js";
import { nextMoves } from "../dist/coach/choose/next-moves.js";
import { mistakesIn } from "../dist/coach/review/review.js";
import { Workspace } from "../dist/coach/workspace.js";
import { nextStep, trailOf } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { mapPlaces, unknownCards } from "../dist/rules/board.js";
import { deal } from "../dist/rules/deal.js";
import { isWon } from "../dist/rules/position.js";
import { mersenneTwister } from "../dist/rules/random.js";
import { mean } from "./games-file.js";

/** @import { Step } from "../dist/game/step.js" */
/** @import { Move } from "../dist/rules/moves.js" */

/** Shuffles come in rounds, which stop once one side is this many standard errors ahead. */
const SETTLED = { round: 12, errors: 2.5 };

const { values: options } = parseArgs({
  options: {
    blamed: { type: "string", default: "100" },
    shuffles: { type: "string", default: "240" },
    from: { type: "string", default: "1" },
  },
});
const workspace = new Workspace();
const random = mersenneTwister(1);

/** @param {Step} step @returns {Step} */
function shuffled(step) {
  const view = viewOf(step);
  const hidden = unknownCards(view);
  return { ...step, position: mapPlaces(view, (card) => card ?? hidden.splice(random() % hidden.length, 1)[0]) };
}

/** @param {Step} step @param {readonly Move[]} moves @returns {number} */
function coachWinsAfter(step, moves) {
  const now = moves.reduce(nextStep, step);
  const next = nextMoves(new Decision(workspace, viewOf(now))).moves;
  return next.length > 0 ? coachWinsAfter(now, next) : Number(isWon(now.position));
}

/** On each shuffle, how many more games the better move won: 1, 0 or −1. */
function leadsOf(step, { better, worse }) {
  const leads = [];
  const isSettled = () => Math.abs(mean(leads)) * leads.length > SETTLED.errors * Math.hypot(...leads);
  do {
    const layout = shuffled(step);
    leads.push(coachWinsAfter(layout, better.moves) - coachWinsAfter(layout, worse.moves));
  } while (leads.length < Number(options.shuffles) && (leads.length % SETTLED.round > 0 || !isSettled()));
  return leads;
}

const checks = [];
for (let number = Number(options.from); checks.length < Number(options.blamed); number++) {
  const trail = trailOf(deal(number), autoplay(workspace, deal(number), "tips").moves);
  for (const { move, cost, comparison } of mistakesIn(workspace, trail).slice(
    0,
    Number(options.blamed) - checks.length,
  )) {
    const leads = leadsOf(trail.steps[move - 1], comparison);
    checks.push({ said: cost, found: mean(leads) });
    console.log(
      `deal ${number}, move ${move}: said ${cost.toFixed(2)}, found ${mean(leads).toFixed(2)} on ${leads.length}`,
    );
  }
}
console.log({
  blamedDidWorse: `${checks.filter(({ found }) => found > 0).length} of ${checks.length}`,
  meanCost: { said: mean(checks.map(({ said }) => said)), found: mean(checks.map(({ found }) => found)) },
});
