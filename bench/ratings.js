// Players from four rungs of the ladder each do 60 puzzles. Do their ratings come out in that order?
// Usage: node bench/ratings.js [RUNS [PUZZLES]]
import { methodLines } from "../dist/coach/method/advice.js";
import { firstHabits } from "../dist/coach/method/habits.js";
import { nameOfPuzzle, nextPuzzle } from "../dist/coach/practice/puzzles.js";
import { ratingOf } from "../dist/coach/practice/rating.js";
import { stepAtSpot } from "../dist/coach/practice/spot.js";
import { assess } from "../dist/coach/review/retry.js";
import { Workspace } from "../dist/coach/workspace.js";
import { viewOf } from "../dist/game/view.js";
import { mersenneTwister } from "../dist/rules/random.js";

const RUNGS = [0, 3, 6, 8];
const [RUNS, PUZZLES_EACH] = [process.argv[2] ?? 10, process.argv[3] ?? 60].map(Number);
/** A player with fixed habits would do the same in every run. So one try in this many is made with no habit at all. */
const LAPSES_ONE_IN = 10;

const workspace = new Workspace();
const verdicts = new Map();

/** Whether the page would accept the try of a player with this many habits. */
function solves(spot, rung) {
  const key = `${nameOfPuzzle(spot)} ${rung}`;
  if (!verdicts.has(key)) {
    const step = stepAtSpot(spot);
    const [line = []] = methodLines(viewOf(step), firstHabits(rung));
    verdicts.set(key, assess(workspace, step, step.unseen > 0 && line[0] === "D" ? ["D"] : line).kind === "sound");
  }
  return verdicts.get(key);
}

function ratingAfterPuzzles(rung, random) {
  const tries = {};
  for (let at = 0; at < PUZZLES_EACH; at++) {
    const spot = nextPuzzle(tries);
    const isSolved = solves(spot, random() % LAPSES_ONE_IN === 0 ? 0 : rung);
    tries[nameOfPuzzle(spot)] = [{ at, isSolved, level: spot.level }];
  }
  return ratingOf(tries).rating;
}

let inOrder = 0;
console.log(`habits\t${RUNGS.join("\t")}`);
for (let run = 1; run <= RUNS; run++) {
  const random = mersenneTwister(run);
  const ratings = RUNGS.map((rung) => ratingAfterPuzzles(rung, random));
  inOrder += Number(ratings.every((rating, index) => index === 0 || rating > ratings[index - 1]));
  console.log(`run ${run}\t${ratings.join("\t")}`);
}
console.log(`In order in ${inOrder} of ${RUNS} runs.`);
