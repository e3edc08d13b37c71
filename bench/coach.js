// Measures the coach's hints and reviews, with times in CPU. Usage: npm run bench:coach -- [hints review advice] [A..B]

import { autoplay } from "../dist/coach/choose/autoplay.js";
import { hint } from "../dist/coach/explain/hint.js";
import { firstHabits, HABITS, habitsWithout } from "../dist/coach/method/habits.js";
import { methodPlayer, playThrough } from "../dist/coach/method/play.js";
import { review, reviewing } from "../dist/coach/review/review.js";
import { Workspace } from "../dist/coach/workspace.js";
import { trailOf } from "../dist/game/step.js";
import { describeReasons } from "../dist/messages/advice.js";
import { MESSAGES } from "../dist/messages/index.js";
import { deal } from "../dist/rules/deal.js";
import { mean } from "./games-file.js";
import { cpuTimed, dealsIn, percentiles, share } from "./measures.js";

const workspace = new Workspace();
const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
const shareOf = (flags) => share(flags.filter(Boolean).length, flags.length);

/** How often each thing is advised, in the games that a player with these habits loses. */
function adviceTo(habits, deals) {
  const counts = new Map();
  for (const number of deals) {
    const { won, moves } = playThrough(deal(number), methodPlayer(habits, 3));
    if (won) continue;
    const { advice } = review(workspace, trailOf(deal(number), moves));
    const told = advice ? (advice.habit ?? "a mistake") : "nothing";
    counts.set(told, (counts.get(told) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]));
}

const MEASURES = {
  /** Every hint of the coach's games. Habits and words are of those that move a card, with a card as one word. */
  hints(deals) {
    const timed = [];
    for (const number of deals)
      playThrough(deal(number), (view) => {
        timed.push(cpuTimed(() => hint(workspace, view)));
        return timed.at(-1).result.moves;
      });
    const moving = timed.map(({ result }) => result).filter(({ moves }) => moves.some((move) => move !== "D"));
    return {
      hints: timed.length,
      milliseconds: percentiles(timed.map(({ ms }) => ms)),
      nameHabit: shareOf(moving.map(({ habit }) => habit)),
      words: percentiles(moving.map((each) => describeReasons(MESSAGES.en, each).join(" ").split(" ").length)),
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

  /** What a player is told who has no habit, all of them, or all but one. */
  advice: (deals) => ({
    none: adviceTo(firstHabits(0), deals),
    all: adviceTo(HABITS, deals),
    ...Object.fromEntries(HABITS.map((habit) => [`all but ${habit}`, adviceTo(habitsWithout(habit), deals)])),
  }),
};

const given = process.argv.slice(2);
const names = given.filter((name) => name in MEASURES);
const deals = dealsIn(given.find((name) => !(name in MEASURES)) ?? "1..60");
for (const name of names.length > 0 ? names : Object.keys(MEASURES))
  console.log(name, JSON.stringify(MEASURES[name](deals)));
