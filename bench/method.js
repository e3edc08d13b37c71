// Measures the method: as each habit is added, with each left out, against each of the nine tips, and in draw one.
// Usage: node bench/method.js [A..B] [--write]
// --write puts the figures in src/coach/method/figures.ts and docs/method.md. Run `npm run format` afterwards.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { firstHabits, HABITS, habitsWithout } from "../dist/coach/method/habits.js";
import { methodPlayer, playThrough } from "../dist/coach/method/play.js";
import { deal } from "../dist/rules/deal.js";
import { dealsIn, share } from "./measures.js";
import { withFigures } from "./method-page.js";
import { AGAINST_TIP } from "./method-tips.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
const numbers = dealsIn(positionals[0] ?? "1..10000");

/** Wins by list of habits, since some lists are asked for twice. */
const measured = new Map();

/**
 * @param {string} label
 * @param {import("../dist/coach/method/habits.js").Habit[] | ReturnType<typeof methodPlayer>} player
 * @param {1 | 3} draw
 * @returns {number}
 */
function winsOf(label, player, draw = 3) {
  const key = Array.isArray(player) ? `${draw} ${player}` : label;
  const play = Array.isArray(player) ? methodPlayer(player, draw) : player;
  if (!measured.has(key)) measured.set(key, numbers.filter((each) => playThrough(deal(each, draw), play).won).length);
  console.log(label.padEnd(24), share(measured.get(key), numbers.length));
  return measured.get(key);
}

const byHabit = (wins) => Object.fromEntries(HABITS.map((habit, index) => [habit, wins(habit, index)]));

const figures = /** @type {import("../dist/coach/method/ladder.js").Figures} */ ({
  firstDeal: numbers[0],
  deals: numbers.length,
  noHabit: winsOf("no habit", []),
  upTo: byHabit((habit, index) => winsOf(`up to ${habit}`, firstHabits(index + 1))),
  method: winsOf("the method", [...HABITS]),
  without: byHabit((habit) => winsOf(`without ${habit}`, habitsWithout(habit))),
  againstTip: Object.fromEntries(
    AGAINST_TIP.map(({ number, player }) => [number, winsOf(`against tip ${number}`, player)]),
  ),
  drawOne: winsOf("draw one", [...HABITS], 1),
});

if (values.write) {
  writeFileSync(
    new URL("../src/coach/method/figures.ts", import.meta.url),
    `// Written by \`node bench/method.js --write\`.
import type { Figures } from "./ladder.ts";

export const FIGURES: Figures = ${JSON.stringify(figures, null, 2)};
`,
  );
  const page = new URL("../docs/method.md", import.meta.url);
  writeFileSync(page, withFigures(readFileSync(page, "utf8"), figures));
}
