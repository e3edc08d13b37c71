// Finds positions in real deals where one habit, or one tip, makes the difference between a clearly right and a wrong choice.
import { Decision } from "../../dist/coach/choose/decision.js";
import { forcedMoves } from "../../dist/coach/choose/forced.js";
import { movesByTips } from "../../dist/coach/choose/tips-player.js";
import { isPlainDig, isUnsafeUp, TIPS } from "../../dist/coach/explain/tips.js";
import { oddsBetween } from "../../dist/coach/judge/worth.js";
import { methodLines } from "../../dist/coach/method/advice.js";
import { firstHabits, HABITS, habitsWithout } from "../../dist/coach/method/habits.js";
import { methodPlayer, playThrough } from "../../dist/coach/method/play.js";
import { Workspace } from "../../dist/coach/workspace.js";
import { firstStep, nextStep } from "../../dist/game/step.js";
import { viewOf } from "../../dist/game/view.js";
import { cardOf, fitsOn, rankOf, suitOf } from "../../dist/rules/cards.js";
import { deal } from "../../dist/rules/deal.js";
import { faceDownCount } from "../../dist/rules/position.js";

const LEAST_FACE_DOWN = 4;

export const workspace = new Workspace();
const method = methodPlayer(HABITS, 3);
const without = Object.fromEntries(HABITS.map((habit) => [habit, methodPlayer(habitsWithout(habit), 3)]));

/** What a player with these habits does, up to the first move that cannot be taken back. */
export function choiceBy(decision, habits) {
  const [line = []] = methodLines(decision.view, habits);
  if (decision.unseen > 0 && line[0] === "D") return ["D"];
  return line.slice(0, line.findIndex((move) => move !== "D" && decision.isIrreversible(move)) + 1);
}

/** Each position of a player's game, until few cards are left face down. */
function* positionsIn(number, player) {
  const moves = [];
  for (let step = firstStep(deal(number)); faceDownCount(step.position) >= LEAST_FACE_DOWN; ) {
    const view = viewOf(step);
    const next = player(view);
    if (next.length === 0) return;
    yield { view, unseen: step.unseen, next, moves: moves.join(" ") };
    moves.push(...next);
    step = next.reduce(nextStep, step);
  }
}

/** The method is far quicker than the judge, so the judge only sees choices that a habit changes, and each just once. */
export function* candidatesForHabits(number, habits) {
  const judged = new Set();
  for (const { view, unseen, next, moves } of positionsIn(number, method)) {
    for (const habit of habits.filter((each) => unseen > 0 === (each === "look-first"))) {
      const other = without[habit](view).at(-1);
      if (!other || other === next.at(-1) || judged.has(habit + other)) continue;
      judged.add(habit + other);
      const decision = new Decision(workspace, view);
      const [answer, tempting] = [choiceBy(decision, HABITS), choiceBy(decision, habitsWithout(habit))];
      if (answer.length === 0 || tempting.length === 0 || forcedMoves(decision)) continue;
      if (oddsBetween(decision.worth(answer), decision.worth(tempting)).isClear) yield { habit, deal: number, moves };
    }
  }
}

/** Whether a move goes against a tip, in the plainest way. */
function goesAgainst(tip, option, decision) {
  const { card, from } = option;
  if (tip === 1)
    return from === "waste" && decision.options.some((each) => isPlainDig(each) && each.moves.length === 1);
  if (tip !== 4) return TIPS[tip].against(option, decision.situationOf(option));
  // A card that has a place can be borrowed back. What costs is to cover one that has, with one that has none.
  const canComeDown = (each) => option.before.columns.some(({ up }) => up.length > 0 && fitsOn(each, up.at(-1)));
  return (
    isUnsafeUp(option) && option.digs === 0 && canComeDown(cardOf(rankOf(card) - 1, suitOf(card))) && !canComeDown(card)
  );
}

/** Moves that go against a tip and are clearly wrong, in the game of a player who follows the tips. */
export function* candidatesForTips(number, tips) {
  for (const { view, unseen, moves } of positionsIn(number, (seen) => movesByTips(new Decision(workspace, seen)))) {
    const decision = new Decision(workspace, view);
    if (unseen > 0 || forcedMoves(decision)) continue;
    for (const option of decision.options.filter((each) => each.preparation.length === 0)) {
      const broken = tips.filter((tip) => goesAgainst(tip, option, decision));
      if (broken.length === 0 || !oddsBetween(decision.worth(), decision.worth(option.moves)).isClear) continue;
      // The draws to the card are made for the player, so that the card's move is all that is asked about.
      const drawn = [moves, ...option.moves.slice(0, -1)].join(" ");
      for (const tip of broken) yield { tip, deal: number, moves: drawn, tempting: option.moves.at(-1) };
    }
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
