// Measures the coach's reasons and reviews, in CPU time. Usage: npm run bench:coach -- [hints mistakes review] [A..B]

import { autoplay } from "../dist/coach/choose/autoplay.js";
import { turnsCardUp } from "../dist/coach/explain/goals.js";
import { hint } from "../dist/coach/explain/hint.js";
import { mistakesIn, reviewing } from "../dist/coach/review/review.js";
import { Workspace } from "../dist/coach/workspace.js";
import { firstStep, nextStep, trailOf } from "../dist/game/step.js";
import { viewOf } from "../dist/game/view.js";
import { deal } from "../dist/rules/deal.js";
import { faceDownCount } from "../dist/rules/position.js";
import { mean } from "./games-file.js";
import { dealsIn, percentiles, share } from "./measures.js";

const workspace = new Workspace();
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const shareOf = (flags) => share(flags.filter(Boolean).length, flags.length);

const MEASURES = {
  /** Every hint of the coach's games. The share is of those that move a card, have no tip and turn nothing up. */
  hints(deals) {
    const times = [];
    const haveLines = [];
    for (const number of deals) {
      for (let step = firstStep(deal(number)); ; ) {
        const started = cpuMs();
        const { moves, followUp, reason } = hint(workspace, viewOf(step));
        times.push(cpuMs() - started);
        if (moves.length === 0) break;
        const { position } = step;
        const isQuiet = moves.at(-1) !== "D" && typeof reason.theme !== "number" && !turnsCardUp(position, moves);
        if (isQuiet && faceDownCount(position) > 0) haveLines.push(followUp.length > 0);
        step = moves.reduce(nextStep, step);
      }
    }
    return { hints: times.length, milliseconds: percentiles(times), withFollowUp: shareOf(haveLines) };
  },

  /** The mistakes in the games that the tips player loses. */
  mistakes(deals) {
    const found = deals.flatMap((number) => {
      const { won, moves } = autoplay(workspace, deal(number), "tips");
      return won ? [] : mistakesIn(workspace, trailOf(deal(number), moves)).map(({ comparison }) => comparison);
    });
    return {
      withContrast: shareOf(found.map(({ contrast }) => contrast)),
      withContrastOrCause: shareOf(found.map(({ contrast, cause }) => contrast ?? cause)),
    };
  },

  /** The tips player's whole games. Each review has a fresh workspace, as it does in the page. */
  review(deals) {
    const first = [];
    const whole = [];
    for (const number of deals) {
      const trail = trailOf(deal(number), autoplay(workspace, deal(number), "tips").moves);
      const started = cpuMs();
      const times = [];
      for (const { moments } of reviewing(new Workspace(), trail))
        if (moments.length > 0) times.push(cpuMs() - started);
      first.push(...times.slice(0, 1));
      whole.push(cpuMs() - started);
    }
    return { firstMomentMs: percentiles(first), wholeMs: { mean: Math.round(mean(whole)), ...percentiles(whole) } };
  },
};

const given = process.argv.slice(2);
const names = given.filter((name) => name in MEASURES);
const deals = dealsIn(given.find((name) => !(name in MEASURES)) ?? "1..60");
for (const name of names.length > 0 ? names : Object.keys(MEASURES))
  console.log(name, JSON.stringify(MEASURES[name](deals)));
