// Finds a position for each lesson in real deals, and prints the best so far whenever it improves.
// Usage: node scripts/find-lessons.js FIRST LAST [theme…], then paste each theme's last line into src/coach/practice/lessons.ts.

import { costOf } from "../dist/coach/explain/comparison.js";
import { obviousMoves } from "../dist/coach/explain/obvious.js";
import { COURSE } from "../dist/coach/explain/reasons.js";
import { isPlainDig, TIPS } from "../dist/coach/explain/tips.js";
import { choicesIn, puzzleAt, themesOf } from "../dist/coach/practice/puzzles.js";
import { assess } from "../dist/coach/review/retry.js";
import { Workspace } from "../dist/coach/workspace.js";

/** A lesson with this score is not looked for any further. */
const GOOD_ENOUGH = 0.15;

const [first, last, ...only] = process.argv.slice(2);
const workspace = new Workspace();
const best = new Map(
  COURSE.filter((theme) => only.length === 0 || only.includes(String(theme))).map((theme) => [theme, -Infinity]),
);
const cardMoves = (line) => line.filter((move) => move !== "D").length;

/** The choices that could go against a theme that is still wanted. */
function temptations(decision) {
  const wanted = [...best].filter(([, score]) => score < GOOD_ENOUGH).map(([theme]) => theme);
  const options = [...obviousMoves(decision).slice(0, 1), ...decision.options];
  const goesAgainst = (option, theme) => {
    if (typeof theme !== "number") return option === options[0];
    if (theme === 1)
      return (
        option.moves.length === 1 &&
        option.from === "waste" &&
        options.some((each) => isPlainDig(each) && each.moves.length === 1)
      );
    if (theme === 3 && (option.from === "waste" || option.digs > 0)) return false;
    return TIPS[theme].against(option, decision.situationOf(option));
  };
  return options
    .filter((option) => option.preparation.length === 0 && wanted.some((theme) => goesAgainst(option, theme)))
    .map(({ moves }) => moves);
}

/** Whether the best move is the very one that the theme asks for, and no tip draws the eye from an idea. */
function isPlainCase({ better, cause }, theme) {
  const card = cause.deeper ?? cause.king ?? (theme === 5 && cause.blocked);
  if (card) return better.moves.length === 1 && better.moves[0].startsWith(card);
  return typeof theme === "number" || typeof cause.theme !== "number";
}

/** A good lesson has much at stake, and few moves to see. */
function scoreOf(answer, theme) {
  const { better, worse } = answer;
  const clicks = better.moves.length + worse.moves.length;
  return (
    Math.min(costOf(answer), 0.4) -
    (isPlainCase(answer, theme) ? 0 : 0.4) -
    0.03 * cardMoves([...better.moves, ...better.followUp]) -
    0.01 * clicks
  );
}

for (let deal = Number(first); deal <= Number(last); deal++) {
  for (const { decision, step, moves } of choicesIn(workspace, deal)) {
    for (const tempting of temptations(decision)) {
      const answer = puzzleAt(decision, tempting);
      const theme = answer && themesOf(answer).findLast((each) => best.has(each));
      if (!theme || (!answer.contrast && theme !== 1)) continue;
      const score = scoreOf(answer, theme);
      if (score <= best.get(theme) || assess(workspace, step, tempting).kind !== "mistake") continue;
      best.set(theme, score);
      console.log(
        `"${theme}": { deal: ${deal}, moves: "${moves.join(" ")}", tempting: "${tempting.join(" ")}" }, // ${score.toFixed(2)}`,
      );
    }
  }
}
