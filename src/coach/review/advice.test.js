import { expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { beginner, coach, playedOn, trailBy } from "../../../test/players.js";
import { FAULTS } from "../../../test/reasons.js";
import { createGame, trailOfGame } from "../../game/game.ts";
import { trailOf } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { publicReview } from "../../library/reports.ts";
import { MESSAGES } from "../../messages/index.ts";
import { deal } from "../../rules/deal.ts";
import { parseMoves } from "../../rules/notation.ts";
import { faultBy } from "../explain/fault.ts";
import { habitBrokenBy } from "../method/advice.ts";
import { firstHabits, HABITS, habitsWithout } from "../method/habits.ts";
import { methodPlayer, playThrough } from "../method/play.ts";
import { keyMoment } from "./moments.ts";
import { assess } from "./retry.ts";
import { review } from "./review.ts";
import { Reviewer } from "./reviewer.ts";

const DEALS = [800_001, 800_002, 800_003];
const brokenIn = ({ habits }) => habits.filter(({ broken }) => broken.length > 0).map(({ habit }) => habit);
const reviewOfHabits = (number, habits) =>
  review(workspace, trailOf(deal(number), playThrough(deal(number), methodPlayer(habits, 3)).moves));

test.each(DEALS)("a beginner's review of deal %i opens on advice that the retry agrees with", (number) => {
  const trail = trailOfGame(playedOn(createGame({ deal: number, draw: 3 }), beginner));
  const found = review(workspace, trail);
  const { habit, move } = found.advice;
  const [start, { comparison, ...moment }] = [trail.steps[move - 1], keyMoment(found)];
  expect([moment.move, found.habits.find((each) => each.habit === habit).broken.includes(move)]).toEqual([move, true]);
  expect(assess(workspace, start, [trail.moves[move - 1]], habit).kind).toBe(moment.kind);
  expect(assess(workspace, start, comparison.better.moves, habit).kind).toBe("sound");
  if (found.lostAt) expect(found.moments.map((each) => each.move)).toContain(found.lostAt);
  for (const messages of Object.values(MESSAGES))
    expect(publicReview(messages, found).advice.reason).not.toMatch(/undefined|null|NaN|[{[]/);
});

test.each(DEALS)("neither the method nor the coach is told of a habit in deal %i", (number) => {
  const found = reviewOfHabits(number, HABITS);
  expect([brokenIn(found), found.advice?.habit ?? null]).toEqual([[], null]);
  expect(found.habits.find(({ habit }) => habit === "look-first").kept.length).toBeGreaterThan(0);
  const byHints = review(workspace, trailBy(coach, number));
  expect([brokenIn(byHints), byHints.advice]).toEqual([[], null]);
});

test("a player who never looks first is told so", () => {
  expect(reviewOfHabits(800_001, habitsWithout("look-first")).advice.habit).toBe("look-first");
});

test("small slips are advised on, and the turning point is marked, where there is no clear mistake", () => {
  const moves = parseMoves("7D-1,3H-6,4H-2,JH-5,4S-4,TS-5,D,3S-2,2S-4,QH-7,D,D,D,JC-7,TD-7,D,D,D,D,D,D,D,D,AH-F");
  const { advice, lostAt, moments } = review(workspace, trailOf(deal(2_026_122_900), moves));
  expect([advice.habit, lostAt, moments.some(({ move }) => move === 10)]).toEqual(["look-first", 10, true]);
});

test("a player who stops where only a split goes on is told so, with the cards", () => {
  const found = reviewOfHabits(800_013, habitsWithout("split-runs"));
  expect(publicReview(MESSAGES.en, found).advice).toMatchObject({
    habit: "split-runs",
    reason: expect.stringMatching(/not stuck where you stopped\. Move the .* aside so that the .* can go up/),
  });
});

test("drawing past a card that fits keeps the habit of looking first, even while a move waits on the table", () => {
  const { habits } = review(workspace, trailOf(deal(12), parseMoves("JH-2 KC-1 D D D D D D D D")));
  expect(habits.find(({ habit }) => habit === "look-first").kept.length).toBeGreaterThan(0);
});

test("what a slip is told in its habit's terms is true under the plain rules", () => {
  const told = DEALS.flatMap((number) => {
    const trail = trailOf(deal(number), playThrough(deal(number), methodPlayer(firstHabits(3), 3)).moves);
    const reviewer = new Reviewer(workspace, trail);
    return trail.moves.flatMap((_, index) => {
      const slip = reviewer.slipAt(index);
      const { comparison } = slip ? reviewer.momentOf({ ...slip, move: index + 1 }) : {};
      const fault = slip && faultBy(slip.habit, comparison);
      return fault ? [{ start: trail.steps[index].position, ...comparison, ...fault }] : [];
    });
  });
  for (const fault of told) expect.soft(FAULTS[fault.code](fault), fault.code).toBe(true);
  expect(told.length).toBeGreaterThan(2);
});

test("a plan's moves in another order that works are no slip", () => {
  const { moves } = playThrough(deal(820_031), methodPlayer(firstHabits(5), 3));
  const reviewer = new Reviewer(workspace, trailOf(deal(820_031), moves));
  const at = moves.indexOf("2S-F");
  expect([habitBrokenBy(viewOf(reviewer.steps[at]), "2S-F"), reviewer.slipAt(at)]).toEqual(["keep-two", null]);
});
