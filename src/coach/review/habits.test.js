import { expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { trailOf } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { legalMoves } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { createTasks } from "../../web/engine/tasks.ts";
import { Decision } from "../choose/decision.ts";
import { habitBrokenBy } from "../method/advice.ts";
import { firstHabits, HABITS } from "../method/habits.ts";
import { methodPlayer, playThrough } from "../method/play.ts";
import { slipIn } from "./habits.ts";
import { review } from "./review.ts";
import { Reviewer } from "./reviewer.ts";

const trailBy = (number, rung) =>
  trailOf(deal(number), playThrough(deal(number), methodPlayer(firstHabits(rung), 3)).moves);

/** As the page's progress has them. */
function talliesOf(trail) {
  const tasks = createTasks();
  tasks.beginReview(trail);
  for (let step = tasks.continueReview(); ; step = tasks.continueReview()) if (step.done) return step.value.habits;
}

const among = (tallies, kind, first, last) =>
  tallies.flatMap((tally) => tally[kind]).filter((move) => move >= first && move <= last);

test("a move that is overlooked turn after turn is one slip, and so is a whole first pass without looking", () => {
  // From move 36 the 10 of spades could turn a card up, until it does at move 41.
  const trail = trailBy(800_001, 1);
  const [each, once] = [review(workspace, trail).habits, talliesOf(trail)];
  for (const [first, last] of [
    [36, 40],
    [9, 19],
  ]) {
    const slips = among(each, "broken", first, last);
    expect(slips.length).toBeGreaterThan(1);
    expect(among(once, "broken", first, last)).toEqual([Math.min(...slips)]);
  }
  expect([each, once].map((tallies) => among(tallies, "kept", 41, 41).length > 0)).toEqual([true, false]);
});

test("a card that is rightly left waiting is one occasion, and each card that is freed by choice is another", () => {
  const trail = trailBy(800_024, 1);
  const [[each], [once, backwards]] = [review(workspace, trail).habits, talliesOf(trail)];
  expect(among([each], "kept", 38, 49).length).toBeGreaterThan(5);
  expect(among([once], "kept", 38, 49).length).toBeLessThan(2);
  expect(backwards.kept.length).toBeGreaterThan(3);
});

test("a card that is borrowed and built on keeps the habit, though the method had another plan", () => {
  const moves = parseMoves(
    "D D D D D D D 8H-2 D TD-3 9C-3 2S-2 AS-F 2S-F D D D 9S-7 7C-3 D D D D D D D D 6H-3 D D D AH-F D D D D D 2H-F 3H-F KC-2 D D D D D D D D D 3S-F D 7D-1 D D D D D D 6C-1 3S-5 D D D D 2D-5",
  );
  const keptIn = (played) =>
    new Reviewer(workspace, trailOf(deal(800_027), played)).habitsKeptAt(moves.indexOf("3S-5"));
  expect([moves, moves.slice(0, -1)].map((played) => keptIn(played).includes("borrow"))).toEqual([true, false]);
});

test("to leave a safe card waiting is never told as sending up an unsafe one", () => {
  const blamed = [800_001, 800_002, 800_003]
    .flatMap((number) => trailBy(number, HABITS.length).steps)
    .flatMap((step) => {
      const decision = new Decision(workspace, viewOf(step));
      const passingOver = legalMoves(step.position).filter(
        (move) => /-\d/.test(move) && habitBrokenBy(decision.view, move) === "safe-cards",
      );
      return passingOver.map((move) => slipIn(decision, move)?.habit);
    });
  expect([blamed.length > 0, blamed.includes("safe-cards")]).toEqual([true, false]);
});
