// Finds the positions of the course and the puzzles in real deals. docs/practice.md says how to run it.
import { readFileSync, writeFileSync } from "node:fs";
import { TIP_NUMBERS } from "../dist/coach/explain/reasons.js";
import { HABITS } from "../dist/coach/method/habits.js";
import { COURSE, lessonOnTip } from "../dist/coach/practice/course.js";
import { PUZZLES } from "../dist/coach/practice/puzzles.js";
import { checked } from "./positions/check.js";
import { candidatesIn, dealFor } from "./positions/search.js";
import { candidatesForTips } from "./positions/tips.js";

/** The one that is shown, and five to solve. */
const LESSONS_ON_A_HABIT = 6;
const MOST_PUZZLES_ON_A_HABIT = 45;

const print = (found) => found && console.log(JSON.stringify(found));
const read = (files) =>
  files.flatMap((file) => readFileSync(file, "utf8").split("\n").filter(Boolean)).map((line) => JSON.parse(line));

function search(first, last, ...only) {
  const wantedOf = (all, prefix = "") => all.filter((each) => only.length === 0 || only.includes(prefix + each));
  const wanted = { habits: wantedOf(HABITS), decoys: wantedOf(HABITS, "not-") };
  const tips = wantedOf(TIP_NUMBERS, "tip-");
  for (let deal = Number(first); deal <= Number(last); deal++)
    for (const candidate of [...candidatesIn(deal, wanted), ...candidatesForTips(deal, tips)])
      print(checked(candidate));
}

/** The game's present positions, or those in the files, that still hold. */
function recheck(...files) {
  const asCandidate = ({ habit, deal, moves, tempting }, subject) => ({
    ...(habit ? { habit } : subject),
    deal,
    moves: moves.join(" "),
    tempting: tempting.join(" "),
  });
  const present = [
    ...COURSE.flatMap(({ habit, lessons }) => lessons.map((spot) => asCandidate(spot, { decoy: habit }))),
    ...TIP_NUMBERS.map((tip) => asCandidate(lessonOnTip(tip), { tip })),
    ...PUZZLES.map((spot) => asCandidate(spot)),
  ];
  for (const candidate of files.length > 0 ? read(files) : present) print(checked(candidate));
}

const by = (score) => (a, b) => score(a) - score(b);
const clicks = ({ answer, tempting }) => `${answer} ${tempting}`.split(" ").length;
/** Lower is plainer: few moves to see, few clicks to make, and much at stake. */
const subtlety = (found) => found.length + 0.1 * clicks(found) - 4 * Math.min(found.cost, 0.4);

/** Lower is better. A lesson should need no later habit, show a loss that can be seen, and leave a phone room for words. */
function flawsAsLesson(found, habit) {
  const { rung, decisive, cause, tempting, longestRun } = found;
  const isLater = (other) => HABITS.indexOf(other) > HABITS.indexOf(habit);
  const flaws = [
    rung > HABITS.indexOf(habit) + 1,
    found.habit === habit && rung <= HABITS.indexOf(habit),
    decisive.some(isLater),
    !cause,
    tempting.endsWith("D") && found.decoy !== "look-first",
    longestRun > 7,
  ];
  return 3 * flaws.filter(Boolean).length + subtlety(found) / 2;
}

/** Takes the chapter's positions out of `unused`. Each is as unlike those before it as can be. */
function lessonsOn(habit, unused) {
  const lessons = [];
  const trickOf = ({ reasons, cause, length }) => `${reasons[0]} ${cause} ${length}`;
  const likeness = (found) => 2.5 * lessons.filter((each) => trickOf(each) === trickOf(found)).length;
  while (lessons.length < LESSONS_ON_A_HABIT) {
    const own = [...unused.values()].filter(
      (found) => found.habit === habit && found.isOwnReason && !found.tempting.endsWith("D"),
    );
    const [best] = own.sort(by((found) => flawsAsLesson(found, habit) + likeness(found)));
    if (!best) throw new Error(`Too few positions for ${habit}: search more deals.`);
    unused.delete(best.deal);
    lessons.push(best);
  }
  return lessons.sort(by(subtlety));
}

/** Its place varies, so that it cannot be expected. */
function addDecoy(habit, lessons, all, unused) {
  const [found] = all.filter(({ decoy }) => decoy === habit).sort(by((each) => flawsAsLesson(each, habit)));
  if (!found) throw new Error(`No position where ${habit} tempts in vain: search more deals.`);
  unused.delete(found.deal);
  lessons.splice(3 + (found.deal % 4), 0, found);
}

const lineOf = ({ habit, tip, level, deal, moves, answer, tempting }) =>
  JSON.stringify([habit ?? tip ?? "decoy", level, deal, moves.trim(), answer, tempting].join("|"));
const listOf = (all, indent) => `[\n${all.map((each) => `${indent}  ${lineOf(each)},\n`).join("")}${indent}]`;

function save(name, text) {
  const head = "// Written by scripts/find-positions.js. spot.ts reads each line.\n";
  writeFileSync(new URL(`../src/coach/practice/${name}.ts`, import.meta.url), head + text);
}

function write(...files) {
  const all = read(files);
  // One position to a deal, and of the rarest habit.
  const timesFound = ({ habit }) => all.filter((found) => found.habit === habit).length;
  const onHabits = all.filter(({ habit }) => habit).sort(by((found) => -timesFound(found)));
  const unused = new Map(onHabits.map((found) => [found.deal, found]));
  const chapters = HABITS.map((habit) => lessonsOn(habit, unused));
  for (const [index, habit] of HABITS.entries()) addDecoy(habit, chapters[index], all, unused);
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
({ search, recheck, write })[command](...rest);
