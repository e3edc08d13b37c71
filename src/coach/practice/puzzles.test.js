import { describe, expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { CAUSES, canReach, goalOfLine, plainSearchReaches, takesThePlace } from "../../../test/reasons.js";
import { viewOf } from "../../game/view.ts";
import { replay } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { betterLine } from "../explain/comparison.ts";
import { hint } from "../explain/hint.ts";
import { COURSE } from "../explain/reasons.ts";
import { assess } from "../review/retry.ts";
import { FIRST_PUZZLE, lessonOn } from "./lessons.ts";
import { answerAt, findPuzzle, themesOf } from "./puzzles.ts";
import { stepAtSpot } from "./spot.ts";

const PUZZLES = Number(process.env.PUZZLES ?? 2);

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

/** Checks all that a lesson or a puzzle promises, and gives its answer. */
function soundAnswerAt(spot) {
  const step = stepAtSpot(spot);
  const { position: start } = step;
  const answer = answerAt(workspace, step, spot.tempting);
  const { better, worse, contrast, cause, shift } = answer;
  expect([step.unseen, faceDownCount(start) >= 5]).toEqual([0, true]);

  expect(answer.odds.isClear).toBe(true);

  const line = contrast?.line;
  const facts = { ...cause, start, now: replay(start, worse.moves), line, better: better.moves, worse: worse.moves };
  expect((CAUSES[cause.code] ?? takesThePlace)(facts), cause.code).toBe(true);
  if (contrast) {
    expect(goalOfLine(start, line)).toBe(contrast.goal);
    expect(plainSearchReaches(start, worse.moves, contrast.goal)).not.toBe(true);
  }
  if (shift) {
    const reaches = [start, replay(start, better.moves)].map((position) => canReach(position, shift.reached));
    expect([...reaches, betterLine(answer).some((move) => move.startsWith(shift.reached))]).toEqual([
      false,
      true,
      true,
    ]);
  }

  const tries = [better.moves, hint(workspace, viewOf(step)).moves, spot.tempting];
  expect(tries.map((moves) => assess(workspace, step, moves).kind)).toEqual(["sound", "sound", "mistake"]);
  return answer;
}

describe("one choice is clearly best from the view alone, for the reason given, and the hint's move is accepted", () => {
  test.each(COURSE.map((theme) => [TIPS[theme - 1] ?? theme, theme]))("in the lesson on %s", (_, theme) => {
    expect(themesOf(soundAnswerAt(lessonOn(theme)))).toContain(theme);
  });

  test("in the first puzzle", () => expect(soundAnswerAt(FIRST_PUZZLE).contrast).not.toBe(null));

  test.each(Array.from({ length: PUZZLES }, (_, index) => 900_001 + 1000 * index))(
    "in the puzzle from deal %i on",
    (from) => {
      const { contrast, cause } = soundAnswerAt(findPuzzle(workspace, from));
      expect(contrast.goal).not.toBe(cause.code === "takes-place" && cause.blocked);
    },
  );
});

test("a puzzle is of the wanted theme where one is near", () => {
  const [any, wanted] = [null, "from-the-back"].map((theme) =>
    themesOf(findPuzzle(workspace, 5_001_000, theme).answer),
  );
  expect([any.includes("from-the-back"), wanted.includes("from-the-back")]).toEqual([false, true]);
});
