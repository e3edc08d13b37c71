import fc from "fast-check";
import { expect, test } from "vitest";
import { solve, verdictOf, workspace } from "../../../test/engine.js";
import { anyGame, board, WINNING_LINE } from "../../../test/support.js";
import { currentStep } from "../../game/game.ts";
import { firstStep, nextStep, stepsOf } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { destinationOf, legalMoves, movedCard } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { autoplay } from "../choose/autoplay.ts";
import { Workspace } from "../workspace.ts";
import { chanceOf } from "./chance.ts";
import { Decision } from "./decision.ts";
import { lead, pricesOf } from "./prices.ts";
import { mean } from "./race.ts";
import { DRAW, STAY } from "./sampler.ts";

const chanceAt = (step) => chanceOf(workspace, viewOf(step));
const allSeen = (position) => ({ ...firstStep(position), unseen: 0 });

test("reversible moves, and draws that show and forfeit nothing, leave the chance as it is", () => {
  const checked = { draws: 0, cardMoves: 0 };
  const isSteady = (step) => {
    const { sampler, drawForfeits } = new Decision(workspace, viewOf(step));
    const changesNothing = (move) =>
      move === "D"
        ? !drawForfeits && nextStep(step, move).unseen === step.unseen
        : sampler.candidateFor(movedCard(move), destinationOf(move) === "F") === null;
    const chance = chanceAt(step);
    for (const move of legalMoves(step.position).filter(changesNothing)) {
      expect(chanceAt(nextStep(step, move)), move).toBe(chance);
      checked[move === "D" ? "draws" : "cardMoves"]++;
    }
  };
  fc.assert(fc.property(anyGame.map(currentStep), isSteady), { numRuns: 15 });
  expect(Math.min(checked.draws, checked.cardMoves)).toBeGreaterThan(2);
});

test("the chance does not depend on what was asked before", () => {
  const steps = stepsOf(deal(2), WINNING_LINE).slice(20, 23);
  expect(steps.map(chanceAt)).toEqual(steps.map((step) => chanceOf(new Workspace(), viewOf(step))));
});

test("the chance is 1 when won, 0 when stuck, and between them while it is in doubt", () => {
  expect(chanceAt(stepsOf(deal(2), WINNING_LINE).at(-1))).toBe(1);
  const stuck = stepsOf(deal(6), autoplay(workspace, deal(6), "tips").moves).at(-1);
  expect([faceDownCount(stuck.position) > 1, chanceAt(stuck)]).toEqual([true, 0]);
  const unseen = chanceAt(firstStep(board("no-moves-left")));
  expect(unseen > 0 && unseen < 1).toBe(true);
});

test("with every card known, the chance and the prices are exact", () => {
  const found = new Set();
  for (let number = 1; number <= 30; number++) {
    for (const step of stepsOf(deal(number), solve(deal(number)).moves)) {
      if (faceDownCount(step.position) + step.unseen > 0 || step.position.stock.length === 0) continue;
      const drawn = nextStep(step, "D");
      const truth = Number(verdictOf(drawn.position) === "winnable");
      const prices = pricesOf(new Decision(workspace, viewOf(step)), [STAY, DRAW]);
      expect([chanceAt(drawn), ...prices.map(({ chance }) => chance)]).toEqual([truth, 1, truth]);
      found.add(truth);
    }
  }
  expect(found).toEqual(new Set([0, 1]));
});

test.each([
  [3, 0.48, 0.64],
  [1, 0.72, 0.88],
])("in draw %i, the mean chance of a new deal is near the coach's win rate", (draw, least, most) => {
  const usual = mean(Array.from({ length: 12 }, (_, index) => chanceAt(firstStep(deal(index + 1, draw)))));
  expect(usual).toBeGreaterThan(least);
  expect(usual).toBeLessThan(most);
});

test("prices tell a clearly worse move from the better one, and find nothing in a free draw", () => {
  const [good, tempting] = ["JH-2", "JD-2"];
  const decision = new Decision(workspace, viewOf(allSeen(board("waste-blocks-column"))));
  const candidateFor = (move) => decision.sampler.candidateFor(movedCard(move), destinationOf(move) === "F");
  const { by, error } = lead(decision, ...pricesOf(decision, [good, tempting].map(candidateFor)));
  expect(by).toBeGreaterThan(3 * error);

  const opening = new Decision(workspace, viewOf(allSeen(deal(2))));
  expect(lead(opening, ...pricesOf(opening, [STAY, DRAW], 32)).by).toBe(0);
});
