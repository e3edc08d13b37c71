// Finds the positions of the course and the puzzles in real deals. docs/practice.md says how to run it.
import { readFileSync, writeFileSync } from "node:fs";
import { TIP_NUMBERS } from "../dist/coach/explain/reasons.js";
import { HABITS } from "../dist/coach/method/habits.js";
import { asDecoy, checked } from "./positions/check.js";
import { candidatesForHabits, candidatesForTips, dealFor } from "./positions/search.js";

/** The one that is shown, and five to solve. */
const LESSONS_ON_A_HABIT = 6;
const MOST_PUZZLES_ON_A_HABIT = 90;

function search(first, last, ...only) {
  const isWanted = (each) => only.length === 0 || only.includes(String(each));
  const [habits, tips] = [HABITS.filter(isWanted), TIP_NUMBERS.filter(isWanted)];
  for (let deal = Number(first); deal <= Number(last); deal++) {
    const found = [...candidatesForHabits(deal, habits), ...(tips.length > 0 ? candidatesForTips(deal, tips) : [])];
    for (const kept of found.flatMap((candidate) => checked(candidate) ?? [])) console.log(JSON.stringify(kept));
  }
}

const by = (score) => (a, b) => score(a) - score(b);
const clicks = ({ answer, tempting }) => `${answer} ${tempting}`.split(" ").length;
/** Lower is plainer: few moves to see, few clicks to make, and much at stake. */
const subtlety = (found) => found.length + 0.1 * clicks(found) - 4 * Math.min(found.cost, 0.4);

/** Lower is better. A lesson should need no later habit, show a loss that can be seen, and be one that a hint names. */
function flawsAsLesson(found, habit) {
  const { rung, named, decisive, cause, tempting } = found;
  const isLater = (other) => HABITS.indexOf(other) > HABITS.indexOf(habit);
  const flaws = [
    rung > HABITS.indexOf(habit) + 1,
    found.habit === habit && rung <= HABITS.indexOf(habit),
    decisive.some(isLater),
    !cause,
    tempting.endsWith("D"),
    named !== found.habit,
  ];
  return 3 * flaws.filter(Boolean).length + subtlety(found) / 2;
}

/** Takes the chapter's positions out of `unused`. The decoy's place varies, so that it cannot be expected. */
function chapterOn(habit, unused) {
  const best = (all) => all.sort(by((found) => flawsAsLesson(found, habit)));
  const lessons = best([...unused.values()].filter((found) => found.habit === habit)).slice(0, LESSONS_ON_A_HABIT);
  if (lessons.length < LESSONS_ON_A_HABIT) throw new Error(`Too few positions for ${habit}: search more deals.`);
  lessons.sort(by(subtlety));
  for (const { deal } of lessons) unused.delete(deal);
  return lessons;
}

function addDecoy(habit, lessons, unused) {
  // It may turn on a habit that is yet to come, so its line must be short.
  const lending = [...unused.values()].sort(by((found) => flawsAsLesson(found, habit) + 2 * found.length));
  const found = lending.find((each) => asDecoy(each, habit));
  if (!found) throw new Error(`No position where ${habit} tempts in vain: search more deals.`);
  unused.delete(found.deal);
  lessons.splice(3 + (found.deal % 4), 0, asDecoy(found, habit));
}

const lineOf = ({ habit, tip, level, deal, moves, answer, tempting }) =>
  JSON.stringify([habit ?? tip, level, deal, moves.trim(), answer, tempting].join("|"));
const listOf = (all, indent) => `[\n${all.map((each) => `${indent}  ${lineOf(each)},\n`).join("")}${indent}]`;

function save(name, text) {
  const head = "// Written by scripts/find-positions.js. spot.ts reads each line.\n";
  writeFileSync(new URL(`../src/coach/practice/${name}.ts`, import.meta.url), head + text);
}

function write(...files) {
  const lines = files.flatMap((file) => readFileSync(file, "utf8").trim().split("\n"));
  const all = lines.filter(Boolean).map((line) => JSON.parse(line));
  // One position to a deal, and of the rarest habit.
  const timesFound = ({ habit }) => all.filter((found) => found.habit === habit).length;
  const onHabits = all.filter(({ habit }) => habit).sort(by((found) => -timesFound(found)));
  const unused = new Map(onHabits.map((found) => [found.deal, found]));
  const chapters = HABITS.map((habit) => chapterOn(habit, unused));
  for (const [index, habit] of HABITS.entries()) addDecoy(habit, chapters[index], unused);
  const tips = TIP_NUMBERS.map((tip) => {
    const [plainest] = all.filter((found) => found.tip === tip).sort(by(subtlety));
    if (!plainest) throw new Error(`No position for tip ${tip}: search more deals.`);
    return plainest;
  });
  const puzzles = HABITS.flatMap((habit) =>
    [...unused.values()]
      .filter((found) => found.habit === habit)
      .sort(by(({ cost }) => -cost))
      .slice(0, MOST_PUZZLES_ON_A_HABIT),
  ).sort(by(({ deal }) => deal % 97));

  const written = HABITS.map(
    (habit, index) =>
      `  {\n    deal: ${dealFor(habit, 800_001, 5)},\n    lessons: ${listOf(chapters[index], "    ")},\n  },\n`,
  );
  save(
    "found-lessons",
    `export const CHAPTERS = [\n${written.join("")}];\n\nexport const TIPS = ${listOf(tips, "")};\n`,
  );
  save("found-puzzles", `export const PUZZLES = ${listOf(puzzles, "")};\n`);
  for (const habit of HABITS) console.log(habit, puzzles.filter((found) => found.habit === habit).length, "puzzles");
}

const [command, ...rest] = process.argv.slice(2);
({ search, write })[command](...rest);
