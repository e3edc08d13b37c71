import { expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { Setup, State } from "../../compact/state.ts";
import { firstStep, nextStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { hint } from "../explain/hint.ts";
import { Decision } from "../judge/decision.ts";
import { turnsCardUp } from "../judge/playout.ts";
import { UNITS } from "../judge/playout-policy.ts";
import { PLAYOUT_WEIGHTS } from "../judge/playout-weights.ts";
import { mean, race } from "../judge/race.ts";
import { Workspace } from "../workspace.ts";
import { fieldOf } from "./choice.ts";

const { playout } = workspace;
const deals = (length, draw) => Array.from({ length }, (_, index) => deal(index + 1, draw));
const seenOpening = (number) => viewOf({ ...firstStep(deal(number)), unseen: 0 });

function playoutWins(opening) {
  const state = new State(new Setup()).load(opening);
  playout.useLayout(state.setup);
  return playout.wins(state);
}

// Each bar is about three standard errors below what is usual, so a refit passes and a broken feature does not.
test.each([
  [3, 0.44],
  [1, 0.705],
])("in draw %i, a playout alone wins over %f of deals", (draw, least) => {
  expect(deals(1200, draw).filter(playoutWins).length / 1200).toBeGreaterThan(least);
  expect(PLAYOUT_WEIGHTS.length).toBe(playout.policy.features.total * UNITS);
});

test("where the coach overrules its policy, fresh layouts bear it out", () => {
  const gains = [];
  for (let number = 1; number <= 30; number++) {
    const decision = new Decision(workspace, seenOpening(number));
    const { sampler } = decision;
    const field = fieldOf(sampler.stretches());
    if (field.length < 2) continue;
    const [{ line }] = race(sampler, field);
    if (line === field[0].line) continue;
    const [chosen, habitual] = sampler.resultsOf([line, field[0].line], 100);
    gains.push(mean(chosen) - mean(habitual));
  }
  expect(gains.length).toBeGreaterThan(3);
  expect(mean(gains)).toBeGreaterThan(0);
});

test("until a card turns up, a playout plays alike on every layout", () => {
  for (let number = 1; number <= 100; number++) {
    const { sampler } = new Decision(workspace, seenOpening(number));
    const [one, other] = [0, 1].map((layout) => {
      sampler.wins([], layout);
      const line = [...playout.line.slice(0, playout.length)];
      return line.slice(0, 1 + line.findIndex((commit, depth) => turnsCardUp(playout.states[depth], commit)));
    });
    expect(one).toEqual(other);
  }
});

test("each hidden card lies in each hidden place about equally often", () => {
  const { layouts } = new Decision(workspace, viewOf(firstStep(deal(1)))).sampler;
  const { places, cards } = layouts;
  const expected = 100;
  const counts = new Map();
  for (let layout = 0; layout < expected * cards.length; layout++) {
    const { dealt, talonCards } = layouts.deal(layout).setup;
    for (const place of places) {
      const key = 64 * place + (place < 0 ? talonCards[~place] : dealt[place]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(45 ** 2);
  expect(chiSquared / counts.size).toBeLessThan(1.1);
});

test("results kept from earlier hints change no later one", () => {
  let step = { ...firstStep(deal(1)), unseen: 0 };
  for (let hints = 0; hints < 5; hints++) {
    const { moves } = hint(workspace, viewOf(step));
    expect(moves).toEqual(hint(new Workspace(), viewOf(step)).moves);
    step = moves.reduce(nextStep, step);
  }
});

test("in a race, results overturn the policy's favourite, and a foregone result takes few playouts", () => {
  const run = (wins) => {
    const [winner] = race({ knownResultsOf: () => [], wins }, [
      { line: "likely", likelihood: 0.8 },
      { line: "unlikely", likelihood: 0.2 },
    ]);
    return [winner.line, winner.results.length];
  };
  expect(run((line, layout) => layout % (line === "likely" ? 4 : 2) === 0)[0]).toBe("unlikely");
  const [line, layouts] = run(() => true);
  expect([line, layouts <= 32]).toEqual(["likely", true]);
});
