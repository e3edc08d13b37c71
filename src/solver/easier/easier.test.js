import { expect, test } from "vitest";
import { solve } from "../../../test/engine.js";
import { knownDeals, knownPositions } from "../../../test/known.js";
import { ALL_UP } from "../../compact/bits.ts";
import { cheapestRoute } from "../../compact/route.ts";
import { Setup, State } from "../../compact/state.ts";
import { reachOf } from "../../compact/talon.ts";
import { deal } from "../../rules/deal.ts";
import { ALL_CUTS } from "../cuts.ts";
import { Meter } from "../meter.ts";
import { Search, WON } from "../search.ts";
import { Tableau } from "../short/tableau.ts";
import { GAVE_UP, LOST, NOT_LOST } from "./answer.ts";
import { EasierGame } from "./game.ts";
import { PlacedSets } from "./placed-sets.ts";
import { Proofs } from "./proofs.ts";

const TABLE_BITS = 17;
const NO_EASIER_GAMES = { ...ALL_CUTS, askPlacedCardsStay: false, askFirstCardsInOrder: false };

/** The games, easiest first. The last keeps all but one card in order, and so is nearly the real one. */
function gamesFor(setup, cuts = ALL_CUTS) {
  const shared = { setup, cuts, meter: new Meter(), sets: new PlacedSets(cuts, TABLE_BITS) };
  const games = [];
  for (const cards of [0, 4, 8, 23]) games.push(new EasierGame(shared, cards, games.at(-1)));
  return {
    games,
    reset(root) {
      shared.sets.clear();
      for (const game of games) game.reset(root);
    },
  };
}

test("no easier game calls a state on a winning line lost", () => {
  const search = new Search(new Meter(), NO_EASIER_GAMES, TABLE_BITS);
  const { games, reset } = gamesFor(search.setup);
  const tableau = new Tableau(search.setup);
  let notLost = 0;
  for (const { name, position } of [...knownDeals(3), ...knownPositions()]) {
    search.root.load(position);
    search.reset();
    if (search.run(1500) !== WON) continue;
    reset(search.root);
    tableau.load(search.root, position);
    for (const { code, goesUp } of cheapestRoute(search.root, search.winningPath(), (heights) => heights === ALL_UP)) {
      const answers = games.map((game) => game.ask(tableau.state, 100));
      if (answers.includes(LOST)) expect.fail(`${name} is lost in game ${answers.indexOf(LOST)}`);
      notLost += answers.filter((answer) => answer === NOT_LOST).length;
      tableau.move(code, goesUp);
    }
  }
  expect(notLost).toBeGreaterThan(10_000);
});

test.each([
  "askEasierGameFirst",
  "emptyOnlyForKing",
  "keepSafeCardsUp",
  "fewerPlacedIsBetter",
  "forceSafeCardWhenEasier",
  "reserveUpOnlyOnTheWay",
])("the easier games give the same answers without %s", (cut) => {
  const root = new State(new Setup());
  const ladders = [ALL_CUTS, { ...ALL_CUTS, [cut]: false }].map((cuts) => gamesFor(root.setup, cuts));
  let losses = 0;
  for (const { name, position } of [...knownDeals(3).slice(0, 100), ...knownPositions()]) {
    root.load(position);
    for (const index of [0, 2]) {
      const answers = ladders.map(({ games, reset }) => {
        reset(root);
        return games[index].ask(root, 3000);
      });
      if (!answers.includes(GAVE_UP)) expect(answers[0], name).toBe(answers[1]);
      if (answers[1] === LOST) losses++;
    }
  }
  expect(losses).toBeGreaterThan(50);
});

test("a game that runs out of nodes says so, and stores nothing that changes its later answer", () => {
  const root = new State(new Setup());
  const ladders = [gamesFor(root.setup), gamesFor(root.setup)];
  const [patient, hurried] = ladders.map(({ games }) => games[2]);
  const afterGivingUp = new Set();
  for (let number = 1; number <= 60; number++) {
    root.load(deal(number));
    for (const { reset } of ladders) reset(root);
    if ([2, 5, 12].some((nodes) => hurried.ask(root, nodes) !== GAVE_UP)) continue;
    const answer = patient.ask(root, Infinity);
    expect(hurried.ask(root, Infinity)).toBe(answer);
    afterGivingUp.add(answer);
  }
  expect(afterGivingUp).toEqual(new Set([LOST, NOT_LOST]));
});

test("a proof that depends on the waste says nothing of the same cards under another waste", () => {
  const setup = new Setup();
  const proofs = new Proofs(setup, new Meter(), ALL_CUTS, TABLE_BITS);
  let rescued = 0;
  for (let number = 1; number <= 150; number++) {
    const opening = deal(number);
    const root = new State(setup).load(opening);
    proofs.reset(root);
    const losing = proofs.losingSlots(root, 2000);
    for (const cut of losing ? [1, 2] : []) {
      const shifted = { ...opening, waste: opening.stock.slice(0, cut), stock: opening.stock.slice(cut) };
      if (solve(shifted, { nodes: 5000, line: "none" }).verdict !== "winnable") continue;
      expect(reachOf(root.talon, cut, 3) & ~losing, `deal ${number}`).not.toBe(0);
      rescued++;
    }
  }
  expect(rescued).toBeGreaterThan(0);
});
