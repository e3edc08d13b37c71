import fc from "fast-check";
import { expect, test } from "vitest";
import { verdictOf, workspace } from "../../test/engine.js";
import { anyGame, board } from "../../test/support.js";
import { isStuck } from "../compact/stuck.ts";
import { createGame, currentStep } from "../game/game.ts";
import { firstStep, nextStep, stepsOf, trailOf } from "../game/step.ts";
import { viewOf } from "../game/view.ts";
import { describeMoves } from "../messages/advice.ts";
import { MESSAGES } from "../messages/index.ts";
import { deal } from "../rules/deal.ts";
import { after, replay } from "../rules/moves.ts";
import { parseMoves } from "../rules/notation.ts";
import { faceDownCount, isWon } from "../rules/position.ts";
import { autoplay } from "./choose/autoplay.ts";
import { Decision } from "./choose/decision.ts";
import { nextMoves } from "./choose/next-moves.ts";
import { assess } from "./review/retry.ts";
import { review } from "./review/review.ts";

const hintAt = (step) => nextMoves(new Decision(workspace, viewOf(step)));

test("following hints always ends, in a win or stuck, even when only the first move of each is made", () => {
  const ends = (start) => {
    const seen = new Set();
    let step = start;
    for (let [move] = hintAt(step).moves; move; [move] = hintAt(step).moves) {
      expect(seen).not.toContain(JSON.stringify([step.position, step.unseen]));
      seen.add(JSON.stringify([step.position, step.unseen]));
      step = { ...nextStep(step, move), position: replay(step.position, [move]) };
    }
    expect(isWon(step.position) || isStuck(step.position)).toBe(true);
  };
  fc.assert(fc.property(anyGame.map(currentStep), ends), { numRuns: 3 });
  ends(firstStep(board("no-moves-left")));
});

test("a hint says how many draws bring up which card", () => {
  const { position } = currentStep(
    createGame({ board: "Talon: JH QH KH\nFoundations: H-T C-K D-K S-K\n:\n:\n:\n:\n:\n:\n:" }, ["D", "D"]),
  );
  expect(describeMoves(MESSAGES.en, position, ["D", "KH-1"])).toBe("Draw once, then move {KH} to an empty column");
});

test("a review does not blame the coach's own moves: a lost game is bad luck, or never was winnable", () => {
  const fates = [1, 2].map((number) => {
    const { moves } = autoplay(workspace, deal(number));
    const { lostAt, moments } = review(workspace, trailOf(deal(number), moves));
    expect(moments.filter(({ kind }) => kind === "mistake")).toEqual([]);
    if (lostAt > 0) {
      const [before, now] = stepsOf(deal(number), moves).slice(lostAt - 1);
      expect([verdictOf(before.position), verdictOf(now.position)]).toEqual(["winnable", "unwinnable"]);
      expect(moments.map(({ move }) => move)).toContain(lostAt);
    }
    return Math.min(lostAt, 1);
  });
  expect(fates).toEqual(expect.arrayContaining([0, 1]));
});

test("a move that gives nothing up is not judged", () => {
  expect(assess(workspace, firstStep(board("nearly-won")), ["KS-5"]).kind).toBe("pending");
});

test("a draw that loses a game with every card known is a mistake, never luck", () => {
  const moves = parseMoves(
    "QD-3 KH-1 7D-4 8S-7 D D QS-2 D D AD-F 5S-4 4H-4 D D JH-2 D D D D D JS-3 TH-3 AS-F TC-2 9H-2 9D-7 3S-6 8C-7 D D D AH-F D QH-5 D D D D D QC-1 D JD-1 TS-1 2S-F 3S-F 9C-3 6S-2 2H-F 4S-F KS-7 4H-5 5S-F 5C-4 2D-F KC-5 JC-7 TD-7 9S-7 KD-3 8D-5 D 3D-F 4D-F AC-F 7C-5 6D-5 7H-1 2C-F 5D-F 8H-7 D D 6C-1 3C-F",
  );
  const step = stepsOf(deal(96), moves).at(-1);
  const { position, unseen } = step;
  expect([faceDownCount(position) + unseen, verdictOf(after(position, "D"))]).toEqual([0, "unwinnable"]);
  expect(assess(workspace, step, ["D"]).kind).toBe("mistake");
});

test("a draw is not called free when it buries a card that a table move could put to use", () => {
  const moves = parseMoves("3C-5 2H-5 D D D D 2S-1 5S-3 4H-3 JH-5 TS-5 D AH-F 2H-F");
  expect(hintAt(currentStep(createGame({ deal: 410, draw: 3 }, moves))).basis).not.toBe("look-first");
});

test("the coach stops as soon as the game is stuck", () => {
  const steps = stepsOf(deal(6), autoplay(workspace, deal(6), "tips").moves);
  expect(steps.findIndex(({ position }) => isStuck(position))).toBe(steps.length - 1);
});
