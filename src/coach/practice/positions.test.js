import { describe, expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { CAUSES, FAULTS, goalOfLine, plainSearchReaches, takesThePlace } from "../../../test/reasons.js";
import { viewOf } from "../../game/view.ts";
import { describeFlaw } from "../../messages/advice.ts";
import { describeFailure } from "../../messages/answers.ts";
import { en } from "../../messages/en/index.ts";
import { deal } from "../../rules/deal.ts";
import { cardMovesIn, movedCard, replay } from "../../rules/moves.ts";
import { Decision } from "../choose/decision.ts";
import { faultBy } from "../explain/fault.ts";
import { TIP_NUMBERS } from "../explain/reasons.ts";
import { oddsBetween } from "../judge/worth.ts";
import { methodAdvice, methodLines } from "../method/advice.ts";
import { firstHabits, HABITS, habitsWithout } from "../method/habits.ts";
import { methodPlayer, playThrough } from "../method/play.ts";
import { assess } from "../review/retry.ts";
import { COURSE, lessonOnTip } from "./course.ts";
import { nameOfPuzzle, PUZZLES } from "./puzzles.ts";
import { solutionAt } from "./solution.ts";
import { stepAtSpot } from "./spot.ts";

const PUZZLES_CHECKED = Number(process.env.PUZZLES ?? 8);

const TIPS = [
  "before drawing, make the useful moves on the table",
  "an Ace or a 2 from the waste may not be safe to send up",
  "a column's card is sent up once it is safe",
  "sending a card up costs mobility",
  "a move between columns is better than one from the waste",
  "turning a card up may not be worth an unsafe move to a foundation",
  "dig in the column with the most face-down cards",
  "choose between a red and a black King by what each lets you play",
  "empty a column when a King is ready for it",
];

/** How the try of a player with these habits is judged. */
function tryBy(habits, step) {
  const [line] = methodLines(viewOf(step), habits);
  return assess(workspace, step, step.unseen > 0 && line[0] === "D" ? ["D"] : line).kind;
}

function expectReasonToBeTrue(start, { better, worse, contrast, cause }) {
  const line = contrast?.line;
  const facts = { ...cause, start, now: replay(start, worse.moves), line, better: better.moves, worse: worse.moves };
  if (cause && cause.code !== "too-soon") expect((CAUSES[cause.code] ?? takesThePlace)(facts), cause.code).toBe(true);
  if (!contrast) return;
  expect(goalOfLine(start, line)).toBe(contrast.goal);
  expect(plainSearchReaches(start, worse.moves, contrast.goal)).not.toBe(true);
}

/** Checks all that a lesson or a puzzle promises, and gives its answer beside the tempting choice. */
function checked(spot) {
  const step = stepAtSpot(spot);
  const decision = new Decision(workspace, viewOf(step));
  const { comparison, reasons } = solutionAt(workspace, step, spot);
  expect([comparison.odds.isClear, assess(workspace, step, spot.answer).kind]).toEqual([true, "sound"]);
  expectReasonToBeTrue(step.position, comparison);
  const fault = faultBy(spot.habit, comparison);
  if (fault) expect(FAULTS[fault.code]({ start: step.position, ...comparison, ...fault }), fault.code).toBe(true);

  const ofTheLine = cardMovesIn([...spot.answer, ...comparison.better.followUp]).map(movedCard);
  for (const { card, moves } of decision.options) {
    const isWorse = oddsBetween(decision.worth(spot.answer), decision.worth(moves)).isClear;
    if (!isWorse)
      expect([ofTheLine.includes(card), assess(workspace, step, moves).kind], `${moves}`).toEqual([true, "sound"]);
  }

  if (spot.habit) {
    expect(reasons).not.toEqual([]);
    expect([tryBy(HABITS, step), tryBy(habitsWithout(spot.habit), step)]).toEqual(["sound", "mistake"]);
  }

  const failure = assess(workspace, step, spot.tempting).comparison;
  const [said] = describeFailure(en, failure, spot.habit);
  const unnamed = (sentence) => sentence.replace(/\{\w\w\}|(one|another) card/g, "…");
  expect(unnamed(said)).toBe(unnamed(describeFlaw(en, comparison, spot.habit)[0]));
  const [answer, tried] = [spot.answer, spot.tempting].map((moves) => cardMovesIn(moves).map(movedCard));
  expect(answer.filter((card) => !tried.includes(card) && said.includes(card))).toEqual([]);
  return comparison;
}

describe("the answer is clearly best, for the reason given, and every move as good is accepted", () => {
  const lessons = COURSE.flatMap(({ habit, lessons }) => lessons.map((spot, number) => [number, habit, spot]));
  test.each(lessons)("in lesson %i on %s", (_, __, spot) => void checked(spot));

  test.each(TIP_NUMBERS.map((tip) => [TIPS[tip - 1], tip]))("in the lesson on the tip: %s", (_, tip) => {
    expect(checked(lessonOnTip(tip)).cause.tip).toBe(tip);
  });

  const puzzles = PUZZLES.slice(0, PUZZLES_CHECKED).map((spot) => [nameOfPuzzle(spot), spot]);
  test.each(puzzles)("in puzzle %s", (_, spot) => void checked(spot));
});

describe.each(COURSE.map((chapter, index) => [chapter.habit, chapter, index]))(
  "the chapter on %s",
  (habit, chapter, index) => {
    test("shows the habit, asks for it five times, and once asks where it does not apply", () => {
      const decides = chapter.lessons.map((spot) => methodAdvice(viewOf(stepAtSpot(spot))).decisive.includes(habit));
      expect(decides).toEqual(chapter.lessons.map((spot) => spot.habit === habit));
      expect([decides[0], decides.length, decides.filter(Boolean).length]).toEqual([true, 7, 6]);
    });

    test("ends with a deal that the habits so far win, and the earlier ones alone lose", () => {
      const wins = (count) => playThrough(deal(chapter.deal), methodPlayer(firstHabits(count), 3)).won;
      expect([wins(index), wins(index + 1)]).toEqual([false, true]);
    });

    test("has puzzles, and none is a lesson's position", () => {
      expect(PUZZLES.filter((spot) => spot.habit === habit).length).toBeGreaterThanOrEqual(5);
      expect(chapter.lessons.filter((spot) => PUZZLES.some((each) => each.deal === spot.deal))).toEqual([]);
    });
  },
);
