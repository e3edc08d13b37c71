import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { verdictOf, workspace } from "../../../test/engine.js";
import { anyGame, board, boardText, WINNING_LINE } from "../../../test/support.js";
import { Setup, State } from "../../compact/state.ts";
import { currentPosition, currentStep } from "../../game/game.ts";
import { firstStep, having, nextStep, stepsOf } from "../../game/step.ts";
import { viewHiding, viewOf } from "../../game/view.ts";
import { hintOnBoard } from "../../index.ts";
import { deal } from "../../rules/deal.ts";
import { legalMoves } from "../../rules/moves.ts";
import { faceDownCount } from "../../rules/position.ts";
import { autoplay } from "../choose/autoplay.ts";
import { Decision } from "../choose/decision.ts";
import { Workspace } from "../workspace.ts";
import { Features, QUESTIONS } from "./network/features.ts";
import { bytesOf, MIXERS, Network, UNITS } from "./network/network.ts";
import { WEIGHTS } from "./network/weights.ts";
import { oddsBetween } from "./worth.ts";

const worthAt = (step, moves) => workspace.judge.worthOf(viewOf(step), moves);
const chanceAt = (step) => worthAt(step).chance;

test("reversible moves, and draws that show and forfeit nothing, leave the chance as it is", () => {
  const checked = { draws: 0, cardMoves: 0 };
  const isSteady = (step) => {
    const decision = new Decision(workspace, viewOf(step));
    const changesNothing = (move) => !decision.isIrreversible(move) && nextStep(step, move).unseen === step.unseen;
    for (const move of legalMoves(step.position).filter(changesNothing)) {
      expect(chanceAt(nextStep(step, move)), move).toBe(chanceAt(step));
      checked[move === "D" ? "draws" : "cardMoves"]++;
    }
  };
  fc.assert(fc.property(anyGame.map(currentStep), isSteady), { numRuns: 30 });
  expect(Math.min(checked.draws, checked.cardMoves)).toBeGreaterThan(2);
});

test("the chance does not depend on what was asked before", () => {
  const steps = stepsOf(deal(2), WINNING_LINE).filter((_, at) => at < 60 && at % 3 === 0);
  expect(steps.map(chanceAt)).toEqual(steps.map((step) => new Workspace().judge.worthOf(viewOf(step)).chance));
});

test("the chance is 1 when won, 0 when stuck, and between them while it is in doubt", () => {
  expect(chanceAt(stepsOf(deal(2), WINNING_LINE).at(-1))).toBe(1);
  const stuck = stepsOf(deal(6), autoplay(workspace, deal(6), "tips").moves).at(-1);
  expect([faceDownCount(stuck.position) > 1, chanceAt(stuck)]).toEqual([true, 0]);
  const unseen = chanceAt(firstStep(deal(2)));
  expect(unseen > 0 && unseen < 1).toBe(true);
});

test.each([
  [1, 0],
  [2, 1],
  [8846, 0],
])("with every card of deal %i known, the chance is exactly %i", (number, chance) => {
  expect(Number(verdictOf(deal(number)) === "winnable")).toBe(chance);
  expect(workspace.judge.worthOf(viewHiding(deal(number), []))).toMatchObject({ chance, error: 0 });
});

test("a column that can never move leaves no chance", () => {
  const { chance, reason } = hintOnBoard(boardText("dead-column"), { known: true });
  expect([chance, reason]).toEqual([0, expect.stringMatching(/cannot be won: the 7 of hearts.* 3 of hearts/)]);
});

test("a stock card that takes the only place of a column's card is clearly worse", () => {
  const opening = firstStep(board("waste-blocks-column"));
  const step = having(opening, opening.position.stock);
  expect(oddsBetween(worthAt(step, ["JH-2"]), worthAt(step, ["JD-2"])).isClear).toBe(true);
});

test("the weights were trained on these questions", () => {
  expect(createHash("sha256").update(JSON.stringify(QUESTIONS)).digest("hex").slice(0, 16)).toBe(WEIGHTS.questions);
});

test("the packed network gives what the plain sums give", () => {
  const [network, features] = [new Network(), new Features()];
  const [rows, mixers] = [WEIGHTS.rows, WEIGHTS.mixers].map(bytesOf);
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const layer = (length, valueAt) => Array.from({ length }, (_, index) => Math.max(0, valueAt(index)));
  const agrees = (position) => {
    const state = new State(new Setup()).load(position);
    features.describe(state);
    const active = [...features.active.slice(0, features.length)];
    const units = layer(UNITS, (unit) => sum(active.map((feature) => rows[feature * UNITS + unit])));
    const mixed = layer(MIXERS, (mixer) => sum(units.map((value, unit) => value * mixers[unit * MIXERS + mixer])));
    expect(network.scoreOf(state)).toBe(WEIGHTS.scale * sum(mixed.map((value, mixer) => (mixer % 2 ? -value : value))));
  };
  fc.assert(fc.property(anyGame.map(currentPosition), agrees));
});
