import { describe, expect, test } from "vitest";
import { verdictOf, workspace } from "../../../test/engine.js";
import { hintsIn } from "../../../test/players.js";
import { CAUSES, goalOfLine, plainSearchReaches, takesThePlace } from "../../../test/reasons.js";
import { createGame } from "../../game/game.ts";
import { firstStep, nextStep, stepsOf, trailOf } from "../../game/step.ts";
import { hiddenCardsOf, viewOf } from "../../game/view.ts";
import { publicReview } from "../../library/reports.ts";
import { describeDifference, describeHint, inWords } from "../../messages/advice.ts";
import { MESSAGES } from "../../messages/index.ts";
import { rankOf } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import { replay } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { faceDownCount } from "../../rules/position.ts";
import { autoplay } from "../choose/autoplay.ts";
import { swapped } from "../review/luck.ts";
import { assess } from "../review/retry.ts";
import { review } from "../review/review.ts";
import { hint, otherMoves } from "./hint.ts";

const GAMES = Number(process.env.CONTRASTED_GAMES ?? 2);
const FIRST_DEAL = 800_001;

const once = (make) => {
  let made;
  return () => {
    made ??= make();
    return made;
  };
};

const hintedGames = once(() =>
  Array.from({ length: GAMES }, (_, index) => hintsIn(FIRST_DEAL + index, index % 3 === 1 ? 1 : 3)),
);
const allHints = () => hintedGames().flat();

const reviewedGames = once(() =>
  Array.from({ length: 2 * GAMES }, (_, index) => {
    const opening = deal(FIRST_DEAL + 100 + index);
    const moves = autoplay(workspace, opening, "tips").moves.slice(0, 60);
    return { moves, steps: stepsOf(opening, moves), found: review(workspace, trailOf(opening, moves)) };
  }),
);
const allMistakes = () =>
  reviewedGames().flatMap((game) => game.found.mistakes.map((mistake) => ({ ...game, ...mistake })));

/** Every pair of choices that the coach sets side by side, with the real position. */
const comparisons = once(() => [
  ...allHints().flatMap(({ step, given }) => (given.instead ? [[step.position, given.instead]] : [])),
  ...allHints()
    .filter(({ step }, index) => index % 4 === 0 && faceDownCount(step.position) > 0)
    .flatMap(({ step }) => otherMoves(workspace, viewOf(step)).map((other) => [step.position, other])),
  ...allMistakes().map(({ steps, move, comparison }) => [steps[move - 1].position, comparison]),
]);

const stepAfter = (number, line) => createGame({ deal: number, draw: 3 }, parseMoves(line)).steps.at(-1);

describe("over generated games", () => {
  test("no contrast can be refuted by a plain search, and each cause is true", () => {
    let confirmed = 0;
    for (const [start, comparison] of comparisons()) {
      const { contrast, cause, better, worse } = comparison;
      for (const future of [better, worse]) goalOfLine(start, [...future.moves, ...future.followUp]);
      const facts = {
        ...cause,
        start,
        now: replay(start, worse.moves),
        line: contrast?.line,
        better: better.moves,
        worse: worse.moves,
      };
      if (cause) expect((CAUSES[cause.code] ?? takesThePlace)(facts), cause.code).toBe(true);
      for (const messages of Object.values(MESSAGES))
        expect(inWords(messages, describeDifference(messages, comparison).join())).not.toMatch(
          /undefined|null|NaN|[{[]/,
        );
      if (!contrast) continue;
      expect(goalOfLine(start, contrast.line)).toBe(contrast.goal);
      const isRefuted = plainSearchReaches(start, worse.moves, contrast.goal);
      expect(isRefuted).not.toBe(true);
      if (isRefuted === false) confirmed++;
    }
    expect(confirmed).toBeGreaterThan(4);
  });

  test("a move that clearly lowers the chance without showing a card is never luck, and luck's cards did decide the game", () => {
    for (const { steps, found } of reviewedGames()) {
      for (const { move, swap } of found.moments.filter(({ kind }) => kind === "luck")) {
        const [before, now] = steps.slice(move - 1);
        const [hidden, stillHidden] = [before, now].map(({ position, unseen }) => hiddenCardsOf(position, unseen));
        if (hidden.length === stillHidden.length)
          expect(found.chances[move - 1] - found.chances[move]).toBeLessThan(0.08);
        if (swap)
          expect([
            hidden.includes(swap.wanted),
            verdictOf(now.position),
            verdictOf(swapped(now.position, swap)),
          ]).toEqual([true, "unwinnable", "winnable"]);
      }
    }
  });

  test("a card move that the review calls a mistake is never about equal among the other moves", () => {
    const listed = [...allMistakes(), { steps: [stepAfter(3, "D,".repeat(13))], move: 1, moves: ["QS-4"] }].flatMap(
      ({ steps, move, moves: played }) =>
        otherMoves(workspace, viewOf(steps[move - 1])).filter(
          ({ worse }) => played[move - 1] !== "D" && worse.moves.join() === played[move - 1],
        ),
    );
    expect(new Set(listed.map(({ odds }) => odds.isClear))).toEqual(new Set([true]));
  });
});

test("a certain blunder that shows no card is a mistake", () => {
  const line =
    "2S-1,8S-3,AD-1,AD-F,QC-6,JH-6,7H-3,KH-2,2D-F,AS-F,2S-F,D,D,9C-5,D,D,D,TS-2,9D-2,D,QH-6,D,6S-2,JC-6,TD-6,5D-2,KC-5,8H-5,6H-6,5S-6,4D-6,7S-5,2C-1,D,AH-1,AH-F,D,D,D,AC-F,2C-F,D,D,3D-F,4D-F";
  const { lostAt, moments } = publicReview(MESSAGES.en, review(workspace, trailOf(deal(62), parseMoves(line))));
  expect([lostAt, moments.find(({ move }) => move === 43).kind]).toEqual([43, "mistake"]);
});

test("where the better move is a draw, a retry that draws gets its answer", () => {
  expect(assess(workspace, stepAfter(152, "D"), ["D"]).kind).toBe("sound");
});

test("a hint that draws past an Ace says why, and never speaks of a card that has nowhere to go", () => {
  let aces = 0;
  for (let number = 1; number <= 12; number++) {
    for (let step = firstStep(deal(number)); step.unseen > 0; ) {
      const [top, given] = [step.position.waste.at(-1), hint(workspace, viewOf(step))];
      step = given.moves.reduce(nextStep, step);
      if (rankOf(top) !== 1 || given.moves.join() !== "D") continue;
      expect(describeHint(MESSAGES.en, given).join()).toContain(`Leave {${top}}`);
      aces++;
    }
  }
  expect(aces).toBeGreaterThan(0);
  expect(
    describeHint(MESSAGES.en, hint(workspace, viewOf(stepAfter(288, "AS-F,3S-7,8H-4,D,D,D,5D-6")))).join(),
  ).not.toContain("7D");
});
