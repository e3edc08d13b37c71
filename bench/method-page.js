// The parts of docs/method.md that come from the figures and from the help's own sentences.
import { HABITS } from "../dist/coach/method/habits.js";
import { LEAST_WORTH, ladderOf } from "../dist/coach/method/ladder.js";
import { method } from "../dist/messages/en/method.js";
import { percent } from "../dist/messages/numbers.js";
import { AGAINST_TIP } from "./method-tips.js";

/** @param {string[][]} rows the headings first */
function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const [headings, ...body] = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  const rule = widths.map((width) => "-".repeat(width));
  return [headings, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** @param {import("../dist/coach/method/ladder.js").Figures} figures */
function partsFrom(figures) {
  const { rates, rungs, tip } = ladderOf(figures);
  const [first, last] = [0, figures.deals - 1].map((offset) => (figures.firstDeal + offset).toLocaleString("en"));
  const habitRows = rungs.map(({ habit, rate, worth }, index) => {
    const { name, sentence } = method.habits[habit];
    return [`${index + 1}. **${name}.** ${sentence}`, percent(rate, 1), worth.toFixed(1)];
  });
  const tipRows = AGAINST_TIP.map(({ number, does }) => {
    const { habit, worth } = tip(number);
    return [`${number}`, `${HABITS.indexOf(habit) + 1}`, worth?.toFixed(1) ?? `Under ${LEAST_WORTH}`, does];
  });
  return {
    rate: `They win **${percent(rates.method, 1)}** of deals ${first} to ${last} in draw three, with no peeking and no undo.`,
    habits: table([
      ["Habit", "Wins so far", "Percentage points lost without it"],
      ["None: take whatever fits.", percent(rates.noHabit, 1), ""],
      ...habitRows,
    ]),
    "draw-one": method.drawOne(rates.drawOne),
    tips: table([["Tip", "In habit", "Points lost", "By a player who has the habits, but…"], ...tipRows]),
  };
}

/**
 * The page with each part between `<!-- name -->` and `<!-- end -->` written afresh.
 * @param {string} page
 * @param {import("../dist/coach/method/ladder.js").Figures} figures
 */
export function withFigures(page, figures) {
  const parts = partsFrom(figures);
  return page.replace(
    /<!-- ([\w-]+) -->.*?<!-- end -->/gs,
    (_, name) => `<!-- ${name} -->\n\n${parts[name]}\n\n<!-- end -->`,
  );
}
