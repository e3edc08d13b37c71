// Finds positions in real deals where one habit makes the difference between a clearly right and a wrong choice.
import { Decision } from "../../dist/coach/choose/decision.js";
import { optionOf } from "../../dist/coach/choose/option.js";
import { turnsCardUp } from "../../dist/coach/explain/goals.js";
import { methodLines } from "../../dist/coach/method/advice.js";
import { firstHabits, HABITS, habitsWithout } from "../../dist/coach/method/habits.js";
import { methodPlayer, playThrough } from "../../dist/coach/method/play.js";
import { Workspace } from "../../dist/coach/workspace.js";
import { firstStep, nextStep } from "../../dist/game/step.js";
import { viewOf } from "../../dist/game/view.js";
import { deal } from "../../dist/rules/deal.js";
import { cardMovesIn, movedCard } from "../../dist/rules/moves.js";
import { faceDownCount } from "../../dist/rules/position.js";
import { drawTimes } from "../../dist/rules/talon.js";
import { roughLead } from "./glance.js";
import { LURES } from "./lures.js";

const LEAST_FACE_DOWN = 4;
/** A little above the least that can be a mistake. At even odds a mistake must cost more than this anyway. */
export const LEAST_COST = 0.12;
/** A rough lead may fall short of the judge's by this much. */
const ROUGH_ERROR = 0.02;
const DRAW = { moves: ["D"], preparation: [] };

export const workspace = new Workspace();
const method = methodPlayer(HABITS, 3);
const without = Object.fromEntries(HABITS.map((habit) => [habit, methodPlayer(habitsWithout(habit), 3)]));

/** What a player with these habits does, up to the first move that cannot be taken back. */
export function choiceBy(decision, habits) {
  const [line = []] = methodLines(decision.view, habits);
  if (decision.unseen > 0 && line[0] === "D") return ["D"];
  return line.slice(0, line.findIndex((move) => move !== "D" && decision.isIrreversible(move)) + 1);
}

/** Each position of a player's game, while it is wanted and enough cards are face down. */
export function* positionsIn(number, player, isWanted = () => true) {
  const moves = [];
  let step = firstStep(deal(number));
  while (faceDownCount(step.position) >= LEAST_FACE_DOWN && isWanted(step)) {
    const view = viewOf(step);
    const next = player(view);
    if (next.length === 0) return;
    yield { step, view, next, moves };
    moves.push(...next);
    step = next.reduce(nextStep, step);
  }
}

/** In a pass that is out of step, nearly every question is whether to take the card that shows. So it is asked at the next pass. */
function drawsToSettle({ position: { waste, stock }, unseen }) {
  return unseen === 0 && waste.length % 3 !== 0 && stock.length > 0 ? drawTimes(Math.ceil(stock.length / 3) + 1) : [];
}

const seemsCostly = (decision, answer, other) => roughLead(decision, answer, other) >= LEAST_COST - ROUGH_ERROR;
const isCostly = (decision, answer, other) =>
  answer.length > 0 &&
  other.length > 0 &&
  seemsCostly(decision, answer, other) &&
  decision.worth(answer).chance - decision.worth(other).chance >= LEAST_COST;

/** The costly choices that these habits suggest, where nothing but the method's line seems to do. */
function luresIn(decision, line, decoys) {
  const [answer, ofTheLine] = [choiceBy(decision, HABITS), cardMovesIn(line).map(movedCard)];
  if (answer.length === 0 || answer.at(-1) === "D") return [];
  const best = optionOf(decision.position, answer);
  const others = decision.options.filter(({ card }) => !ofTheLine.includes(card));
  const lures = decoys.flatMap((decoy) =>
    [DRAW, ...others]
      .filter((option) => LURES[decoy](option, best, decision.position, optionOf(decision.position, line)))
      .map(({ moves }) => ({ decoy, moves })),
  );
  if (lures.length === 0 || !others.every(({ moves }) => seemsCostly(decision, answer, moves))) return [];
  return lures.filter(({ moves }) => isCostly(decision, answer, moves));
}

/** The method is far quicker than the judge, so the judge only sees choices that a habit changes, and each just once. */
export function* candidatesIn(number, { habits, decoys }) {
  const isForLooking = decoys.length === 0 && String(habits) === "look-first";
  if (habits.length + decoys.length === 0) return;
  const judged = new Set();
  for (const { step, moves, ...played } of positionsIn(number, method, ({ unseen }) => !isForLooking || unseen > 0)) {
    const draws = decoys.includes("look-first") ? [] : drawsToSettle(step);
    const view = draws.length > 0 ? viewOf(draws.reduce(nextStep, step)) : played.view;
    const next = draws.length > 0 ? method(view) : played.next;
    const deciding = habits.filter((habit) => {
      const other = step.unseen > 0 === (habit === "look-first") && without[habit](view).at(-1);
      return other && other !== next.at(-1) && !judged.has(habit + other) && judged.add(habit + other);
    });
    if (next.length === 0 || deciding.length + decoys.length === 0) continue;
    const [decision, [line]] = [new Decision(workspace, view), methodLines(view)];
    if (step.unseen === 0 && !turnsCardUp(decision.position, line)) continue;
    const place = { deal: number, moves: [...moves, ...draws].join(" ") };
    for (const habit of deciding)
      if (isCostly(decision, choiceBy(decision, HABITS), choiceBy(decision, habitsWithout(habit))))
        yield { habit, ...place };
    for (const lure of step.unseen === 0 ? luresIn(decision, line, decoys) : [])
      yield { decoy: lure.decoy, ...place, tempting: lure.moves.join(" ") };
  }
}

/** The shortest of some deals that every rung of the ladder wins from this habit up, and none below it. */
export function dealFor(habit, first, count) {
  const rung = HABITS.indexOf(habit) + 1;
  const players = Array.from({ length: HABITS.length + 1 }, (_, each) => methodPlayer(firstHabits(each), 3));
  const found = [];
  for (let number = first; found.length < count; number++) {
    const play = (each) => playThrough(deal(number), players[each]);
    if ([rung, rung - 1, ...players.keys()].every((each) => play(each).won === each >= rung))
      found.push({ number, length: play(rung).moves.length });
  }
  return found.sort((a, b) => a.length - b.length)[0].number;
}
