import { describe, expect, test } from "vitest";
import { verdictOf, workspace } from "../../../test/engine.js";
import { CAUSES, canReach, goalOfLine, moves, plainSearchReaches, takesThePlace } from "../../../test/reasons.js";
import { createGame } from "../../game/game.ts";
import { firstStep, nextStep, stepsOf, trailOf } from "../../game/step.ts";
import { hiddenCardsOf, viewOf } from "../../game/view.ts";
import { publicHint, publicReview } from "../../library/reports.ts";
import { describeDifference, describeHint, inWords } from "../../messages/advice.ts";
import { MESSAGES } from "../../messages/index.ts";
import { fitsOn, rankOf } from "../../rules/cards.ts";
import { deal } from "../../rules/deal.ts";
import { after, isSafeToSendUp, legalMoves, replay, sourceOf } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { faceDownCount } from "../../rules/position.ts";
import { autoplay } from "../choose/autoplay.ts";
import { Decision } from "../choose/decision.ts";
import { swapped } from "../review/luck.ts";
import { assess } from "../review/retry.ts";
import { review } from "../review/review.ts";
import { hint, otherMoves } from "./hint.ts";

const GAMES = Number(process.env.WHY_GAMES ?? 3);
const FIRST_DEAL = 800_001;

const once = (make) => {
  let made;
  return () => {
    made ??= make();
    return made;
  };
};

/** Games played by hints, with each hint and the step that it was given at. Every third is draw one. */
const hintedGames = once(() =>
  Array.from({ length: GAMES }, (_, index) => {
    const opening = deal(FIRST_DEAL + index, index % 3 === 2 ? 1 : 3);
    const hints = [];
    for (let step = firstStep(opening); ; ) {
      const given = hint(workspace, viewOf(step));
      if (given.moves.length === 0) return { opening, hints, moves: hints.flatMap((each) => each.given.moves) };
      hints.push({ step, given });
      step = given.moves.reduce(nextStep, step);
    }
  }),
);
const allHints = () => hintedGames().flatMap(({ hints }) => hints);

const reviewedGames = once(() =>
  Array.from({ length: 4 * GAMES }, (_, index) => {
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
    .filter(({ step }, index) => index % 4 === 0 && faceDownCount(step.position) > 8)
    .flatMap(({ step }) => otherMoves(workspace, viewOf(step)).map((other) => [step.position, other])),
  ...allMistakes().map(({ steps, move, comparison }) => [steps[move - 1].position, comparison]),
]);

const stepAfter = (number, line) => createGame({ deal: number, draw: 3 }, parseMoves(line)).steps.at(-1);

/** Plays a follow-up with the hint's own card left where it was. Gives the card at which that fails, or else the end. */
function stumblesWithout({ before, followUp }) {
  let position = before;
  for (const move of followUp.filter((each) => each !== "D")) {
    const isLike = (each) => each.startsWith(move.slice(0, 2)) && each.endsWith("F") === move.endsWith("F");
    for (let draws = 0; draws < 50 && !legalMoves(position).some(isLike); draws++) position = after(position, "D");
    const ways = legalMoves(position).filter(isLike);
    if (ways.length === 0) return move.slice(0, 2);
    position = after(position, ways.includes(move) ? move : ways[0]);
  }
  return position;
}

/** For each reason, its claim as a check of the real position before the hint, before its last move and after it. */
const REASONS = {
  "table-first": ({ before, now }) => faceDownCount(now) < faceDownCount(before),
  "turns-up": ({ before, now }) => faceDownCount(now) < faceDownCount(before),
  "low-card": ({ before, card }) => rankOf(card) <= 2 && sourceOf(before, card) !== "waste",
  "low-card-from-waste": ({ before, card }) => rankOf(card) <= 2 && sourceOf(before, card) === "waste",
  safe: ({ before, card }) => isSafeToSendUp(before, card),
  "keeps-parent": ({ parent, child }) => fitsOn(child, parent),
  "column-before-waste": ({ start, card, rival }) => canReach(start, rival) && rankOf(rival) === rankOf(card),
  "frees-card": ({ followUp, freed }) => followUp.length === 0 || moves(followUp, freed),
  "starts-chain": ({ now, link, freed }) => canReach(now, link) && fitsOn(freed, link),
  deepest: ({ before, card, faceDown }) => before.columns[sourceOf(before, card) - 1].down.length === faceDown,
  "better-king": ({ card, follower }) => fitsOn(follower, card),
  "room-for-king": ({ now }) => now.columns.some(({ up }) => up.length === 0),
  "look-first": ({ step, unseen }) => unseen === step.unseen && unseen > 0,
  shift: ({ start, now, reached, followUp }) =>
    !canReach(start, reached) && canReach(now, reached) && moves(followUp, reached),
  beneath: ({ start, now, reached }) => !canReach(start, reached) && now.waste.at(-1) === reached,
  "keeps-reach": (facts) => stumblesWithout(facts) === facts.reached,
  "makes-way": (facts) => stumblesWithout(facts) === facts.follower,
  "while-in-reach": (facts) => !canReach(stumblesWithout(facts), facts.card) && moves(facts.followUp, facts.spoiler),
  spare: (facts) => canReach(stumblesWithout(facts), facts.card),
  "keeps-win": ({ now }) => verdictOf(now) === "winnable",
  plain: ({ followUp, instead }) => followUp.length > 0 || instead !== null,
  "only-move": ({ step, card }) =>
    new Decision(workspace, viewOf(step)).options.every(
      (option) => option.card === card || step.unseen > 0 || option.preparation.length > 0,
    ),
  "long-shot": ({ chance }) => chance < 0.15,
};

describe("over generated games", () => {
  test("every hint's line is legal and does what its sentences say", () => {
    const codes = new Set();
    for (const { step, given } of allHints()) {
      const { reason, followUp } = given;
      const [start, before, now] = [[], given.moves.slice(0, -1), given.moves].map((line) =>
        replay(step.position, line),
      );
      const facts = { ...given, ...reason, step, start, before, now, card: given.moves.at(-1).slice(0, 2) };
      expect(REASONS[reason.code](facts), reason.code).toBe(true);
      if (followUp.length > 0) expect(goalOfLine(start, [...given.moves, ...followUp])).toMatch(/^column/);
      for (const messages of Object.values(MESSAGES)) {
        expect(describeHint(messages, given).length).toBeGreaterThan(1);
        expect(publicHint(messages, given).reason).not.toMatch(/undefined|null|NaN|[{[]/);
      }
      codes.add(reason.code);
    }
    expect(codes.size).toBeGreaterThan(8);
  });

  test("a follow-up is what the next hints will be", () => {
    for (const { hints } of hintedGames()) {
      hints.forEach(({ given: { followUp } }, index) => {
        expect(
          hints
            .slice(index + 1)
            .flatMap(({ given }) => given.moves)
            .slice(0, followUp.length),
        ).toEqual(followUp);
      });
    }
  });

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
