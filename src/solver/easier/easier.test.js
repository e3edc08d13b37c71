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
import { FirstCardsInOrderGame } from "./first-cards-in-order.ts";
import { PlacedCardsStayGame } from "./placed-cards-stay.ts";
import { Proofs } from "./proofs.ts";

const TABLE_BITS = 17;
const NO_EASIER_GAMES = { ...ALL_CUTS, askPlacedCardsStay: false, askFirstCardsInOrder: false };

/** The games, easiest first. The last keeps the whole talon in order, and so is nearly the real one. */
const gamesFor = (setup, cuts = ALL_CUTS) => [
  new PlacedCardsStayGame(setup, new Meter(), cuts, TABLE_BITS),
  ...[8, 24].map((cards) => new FirstCardsInOrderGame(setup, new Meter(), cuts, TABLE_BITS, (1 << cards) - 1)),
];

test("no easier game calls a state on a winning line lost", () => {
  const search = new Search(new Meter(), NO_EASIER_GAMES, TABLE_BITS);
  const games = gamesFor(search.setup);
  const tableau = new Tableau(search.setup);
  let notLost = 0;
  for (const { name, position } of [...knownDeals(3), ...knownPositions()]) {
    search.root.load(position);
    search.reset();
    if (search.run(1500) !== WON) continue;
    for (const game of games) game.reset(search.root);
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
  "emptyOnlyForKing",
  "keepSafeCardsUp",
  "fewerPlacedIsBetter",
  "forceSafeCardWhenEasier",
  "reserveUpOnlyOnTheWay",
])("the easier games give the same answers without %s", (cut) => {
  const root = new State(new Setup());
  const [usual, without] = [ALL_CUTS, { ...ALL_CUTS, [cut]: false }].map((cuts) =>
    gamesFor(root.setup, cuts).slice(0, 2),
  );
  let losses = 0;
  for (const { name, position } of [...knownDeals(3).slice(0, 100), ...knownPositions()]) {
    root.load(position);
    usual.forEach((game, index) => {
      const answers = [game, without[index]].map((each) => {
        each.reset(root);
        return each.ask(root, 3000);
      });
      if (!answers.includes(GAVE_UP)) expect(answers[0], name).toBe(answers[1]);
      if (answers[1] === LOST) losses++;
    });
  }
  expect(losses).toBeGreaterThan(50);
});

test("a game that runs out of nodes says so, and stores nothing that changes its later answer", () => {
  const root = new State(new Setup());
  const [[patient], [hurried]] = [gamesFor(root.setup), gamesFor(root.setup)];
  const afterGivingUp = new Set();
  for (let number = 1; number <= 60; number++) {
    root.load(deal(number));
    patient.reset(root);
    hurried.reset(root);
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
