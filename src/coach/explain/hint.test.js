// Every sentence of a hint is true under the plain rules. Set HINTED_GAMES for a longer run.
import { expect, test } from "vitest";
import { workspace } from "../../../test/engine.js";
import { beginner, hintsIn, playedOn } from "../../../test/players.js";
import { canReach, goalOfLine, moves as isMovedIn } from "../../../test/reasons.js";
import { createGame } from "../../game/game.ts";
import { viewOf } from "../../game/view.ts";
import { publicHint } from "../../library/reports.ts";
import { describeAtLength, describeReasons } from "../../messages/advice.ts";
import { MESSAGES } from "../../messages/index.ts";
import { fitsOn, rankOf } from "../../rules/cards.ts";
import {
  after,
  cardMovesIn,
  isLegal,
  isSafeToSendUp,
  legalMoves,
  movesOf,
  replay,
  sourceOf,
} from "../../rules/moves.ts";
import { faceDownCount, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import { habitBrokenBy } from "../method/advice.ts";
import { coreOf } from "./core.ts";
import { hint as hintAt } from "./hint.ts";

const GAMES = Number(process.env.HINTED_GAMES ?? 5);
/** In this deal the first choice is to send a card up and take it straight back. */
const WITH_DETOUR = 800_021;
const games = [
  ...Array.from({ length: GAMES }, (_, index) => hintsIn(800_001 + index, index % 4 === 3 ? 1 : 3)),
  hintsIn(WITH_DETOUR),
];

const hints = games.flat().map(({ step, given }) => {
  const line = [...given.moves, ...given.followUp];
  const [start, before, now, end] = [[], given.moves.slice(0, -1), given.moves, line].map((some) =>
    replay(step.position, some),
  );
  const core = faceDownCount(end) < faceDownCount(start) ? coreOf(start, line) : line;
  return { ...given, step, line, core, start, before, now, end, name: line.join() };
});

/** Plays card moves with whatever draws and columns they take. Gives the card at which that fails, or else the end. */
function stumbles(start, line, closed) {
  let position = start;
  for (const move of cardMovesIn(line)) {
    const isLike = (each) =>
      each.startsWith(move.slice(0, 2)) && each.endsWith("F") === move.endsWith("F") && each.at(-1) !== String(closed);
    for (let draws = 0; draws < 50 && !legalMoves(position).some(isLike); draws++) position = after(position, "D");
    const ways = legalMoves(position).filter(isLike);
    if (ways.length === 0) return move.slice(0, 2);
    position = after(position, ways.includes(move) ? move : ways[0]);
  }
  return position;
}

const columnOf = (position, card) => position.columns[sourceOf(position, card) - 1];
const beforeMoving = ({ start, line }, card) =>
  replay(
    start,
    line.slice(
      0,
      line.findIndex((move) => move.startsWith(card)),
    ),
  );
/** Whether the line puts the child straight on the parent at some point. */
const lands = ({ start, line }, child, parent) =>
  line.some((_, at) =>
    replay(start, line.slice(0, at + 1)).columns.some(({ up }) => `${up}`.includes(`${parent},${child}`)),
  );
const frees = ({ start, line, target }) =>
  line.at(-1).startsWith(target) && goalOfLine(start, line).startsWith("column");
const failsWithoutAt = ({ before, followUp }, card) => stumbles(before, followUp) === card;
const isPlayableInReach = (position, card) =>
  reachableCards(position).some((each) => each.card === card && movesOf(each.position, card).length > 0);
const stockCardsOf = ({ start, line }) => cardMovesIn(line).filter((move) => talonOf(start).includes(move.slice(0, 2)));

/** For each reason, its claim as a check of the real position. */
const CLAIMS = {
  safe: ({ before, card, moves }) => moves.at(-1) === `${card}-F` && isSafeToSendUp(before, card),
  look: ({ step, unseen }) => unseen === step.unseen && unseen > 0,
  "comes-round": ({ start, now, card }) => start.waste.at(-1) === card && canReach(now, card),
  "may-be-needed": ({ start, card }) => isLegal(start, `${card}-F`) && !isSafeToSendUp(start, card),
  "place-may-be-needed": ({ start, card }) => movesOf(start, card).length > 0,
  "can-wait": ({ now, card }) => movesOf(now, card).length > 0,
  "turns-up": (facts) => frees(facts) && cardMovesIn(facts.line).length === 1,
  "free-with": (facts) => frees(facts) && lands(facts, facts.target, facts.parent),
  "free-up": (facts) => frees(facts) && facts.line.at(-1).endsWith("F"),
  "free-king": (facts) => frees(facts) && facts.end.columns.some(({ down, up }) => !down[0] && up[0] === facts.target),
  split: (facts) => fitsOn(facts.card, facts.under) && facts.line.includes(`${facts.under}-F`),
  borrow: (facts) =>
    sourceOf(beforeMoving(facts, facts.card), facts.card) !== null && lands(facts, facts.child, facts.card),
  "gives-place": ({ card, follower, ...facts }) =>
    isMovedIn(facts.line, follower)
      ? failsWithoutAt({ ...facts, card }, follower) && lands(facts, follower, card)
      : isPlayableInReach(facts.now, follower) && !isPlayableInReach(facts.start, follower),
  "goes-up-first": (facts) => facts.card[1] === facts.follower[1] && rankOf(facts.card) < rankOf(facts.follower),
  "makes-room": (facts) => failsWithoutAt(facts, facts.follower),
  "brings-into-reach": (facts) =>
    !canReach(facts.start, facts.reached) &&
    (canReach(facts.now, facts.reached) || failsWithoutAt(facts, facts.reached)),
  uncovers: ({ before, card, reached }) => `${before.waste.slice(-2)}` === `${reached},${card}`,
  "keeps-in-reach": (facts) => canReach(facts.start, facts.reached) && failsWithoutAt(facts, facts.reached),
  "while-in-reach": ({ start, core, card, spoiler }) =>
    !isMovedIn(core.slice(0, -1), card) && !canReach(replay(start, core), card) && isMovedIn(core, spoiler),
  parks: ({ followUp, card }) => isMovedIn(followUp, card),
  extra: ({ start, core, card }) => talonOf(start).includes(card) && !isMovedIn(core, card),
  "on-long-way": ({ core, card }) => cardMovesIn(core).length > 4 && !isMovedIn(core, card),
  "last-chance": ({ start, card }) => !canReach(after(start, "D"), card),
  "leaves-next": ({ now, next }) => isPlayableInReach(now, next),
  "thins-stock": ({ before, card }) => sourceOf(before, card) === "waste",
  "empties-column": ({ before, now, card }) => now.columns[sourceOf(before, card) - 1].up.length === 0,
  "aside-thins-stock": (facts) =>
    facts.cards.every((card) => talonOf(facts.now).includes(card) && !isMovedIn(facts.core, card)),
  "aside-empties-column": (facts) => isMovedIn(facts.followUp, facts.card),
  "aside-safe": ({ followUp, core }) => followUp.some((move) => move.endsWith("F") && !core.includes(move)),
  "keeps-playable": ({ now, end, cards }) =>
    [now, end].some((at) => cards.every((card) => isPlayableInReach({ ...at, waste: [], stock: talonOf(at) }, card))),
  deeper: ({ start, card, rival, faceDown }) =>
    columnOf(start, card).down.length === faceDown && columnOf(start, rival).down.length < faceDown,
  "further-back": ({ start, card, rival }) => talonOf(start).indexOf(card) > talonOf(start).indexOf(rival),
  "spares-stock": (facts) => stockCardsOf(facts).length === 0,
  "before-looking": (facts) => facts.step.unseen > 0 && stockCardsOf(facts).length === 0,
  "all-face-up": ({ start }) => faceDownCount(start) === 0,
  "no-plan": ({ start, end }) => faceDownCount(end) === faceDownCount(start) && faceDownCount(start) > 0,
  "only-move": ({ moves }) => moves.length > 0,
  "long-shot": ({ chance }) => chance < 0.01,
};

const LINKS = /^(gives|goes|makes|brings|uncovers|keeps-in)/;

/** A link is about the moves that the aim needs, where its card is one of them, and may be about a later one. */
function linkAt({ start, core }, { card }) {
  const at = core.slice(0, -1).findIndex((move) => move.startsWith(card));
  if (at < 0) return {};
  const [before, now] = [at, at + 1].map((count) => replay(start, core.slice(0, count)));
  return { before, now, line: core, followUp: core.slice(at + 1) };
}

test("the moves that an aim is said to need are some of its line's, and reach it", () => {
  const shortened = hints.filter(({ core, line }) => String(core) !== String(line));
  for (const { start, core, line } of shortened) {
    expect(goalOfLine(start, core)).toBe(goalOfLine(start, line));
    expect(cardMovesIn(core).filter((move) => !isMovedIn(line, move.slice(0, 2)))).toEqual([]);
  }
  expect(shortened.length).toBeGreaterThan(GAMES);
});

test("every sentence is true of its position", () => {
  for (const hint of hints)
    for (const reason of [...hint.reasons, hint.edge, hint.aside].filter(Boolean))
      expect
        .soft(
          CLAIMS[reason.code]({ ...hint, ...(LINKS.test(reason.code) && linkAt(hint, reason)), ...reason }),
          `${reason.code} in ${hint.name}`,
        )
        .toBe(true);
  expect(new Set(hints.flatMap(({ reasons }) => reasons.map(({ code }) => code))).size).toBeGreaterThan(15);
});

test("a reason is whole in every language, and has at most 30 words with a card as one", () => {
  for (const hint of hints) {
    expect.soft(describeReasons(MESSAGES.en, hint).join(" ").split(" ").length, hint.name).toBeLessThanOrEqual(30);
    for (const messages of Object.values(MESSAGES))
      expect(publicHint(messages, hint).reason).toMatch(/^(?!.*(undefined|null|NaN|[{[])).+$/);
  }
});

test("a hint that names a habit breaks none", () => {
  const named = hints.filter(({ habit, moves }) => habit && cardMovesIn(moves).length === 1 && habit !== "safe-cards");
  const breaking = named.filter(({ step, moves }) => habitBrokenBy(viewOf(step), moves[0]));
  expect(breaking.map(({ name }) => name)).toEqual([]);
  expect(named.length).toBeGreaterThan(GAMES);
});

test("a follow-up is what the next hints will be, and only its last move turns a card up", () => {
  for (const game of games)
    for (const [at, { step, given }] of game.entries()) {
      const later = game.slice(at + 1).flatMap((each) => each.given.moves);
      expect(later.slice(0, given.followUp.length)).toEqual(given.followUp);
      if (given.followUp.length > 0)
        expect(goalOfLine(step.position, [...given.moves, ...given.followUp])).toMatch(/^column/);
    }
});

test("no line ends in a move that could have been played first with the rest still following", () => {
  const lines = hints.filter(
    ({ start, end, line }) => faceDownCount(end) < faceDownCount(start) && cardMovesIn(line)[1],
  );
  const roundabout = lines.filter(({ start, line }) => {
    const last = line.at(-1);
    const closed = sourceOf(start, last.slice(0, 2));
    return isLegal(start, last) && typeof stumbles(after(start, last), line.slice(0, -1), closed) !== "string";
  });
  expect(roundabout.map(({ name }) => name)).toEqual([]);
  expect(lines.length).toBeGreaterThan(GAMES);
});

test("no line sends a card up to take it straight back", () => {
  const isUpAndBack = (move, at, all) => move.endsWith("F") && all[at + 1]?.startsWith(move.slice(0, 2));
  expect(hints.filter(({ line }) => cardMovesIn(line).some(isUpAndBack)).map(({ name }) => name)).toEqual([]);
});

test("no hint names an unseen card, in the first pass of a player who takes cards from it", () => {
  // In these deals the hint is an exception while some of the stock is unseen.
  const steps = [800_013, 800_046]
    .flatMap((deal) => playedOn(createGame({ deal, draw: 3 }), beginner, 25).steps)
    .filter(({ unseen }) => unseen > 0);
  const named = steps.flatMap((step) => {
    const said = describeAtLength(MESSAGES.en, hintAt(workspace, viewOf(step))).join();
    return step.hidden.filter((card) => said.includes(`{${card}}`));
  });
  expect([steps.length > 0, named]).toEqual([true, []]);
});
