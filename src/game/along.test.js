import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../../test/engine.js";
import { anyGame, problemOf } from "../../test/support.js";
import { hint } from "../coach/explain/hint.ts";
import { hiding, isComplete, mapPlaces, withLastCard } from "../rules/board.ts";
import { formatBoard, readBoard } from "../rules/board-text.ts";
import { DECK } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { legalMoves, replay } from "../rules/moves.ts";
import { allCards, isWon } from "../rules/position.ts";
import { beginAlong, boardAfter, cardsToName, currentBoard, nameCard, viewOfBoard } from "./along.ts";
import { corrected } from "./corrections.ts";
import { createGame, currentPosition, play, undo } from "./game.ts";
import { firstStep } from "./step.ts";
import { currentView, viewOf } from "./view.ts";

/** Plays a move, and answers each question from the real position after it. */
function playedAlong(before, move, real) {
  let along = { ...before, game: play(before.game, move) };
  for (let [asked] = cardsToName(along); asked; [asked] = cardsToName(along))
    along = nameCard(along, asked, allCards(real)[allCards(currentPosition(along.game)).indexOf(asked)]);
  return along;
}

const adviceOn = (view) => ({ ...hint(workspace, view), position: null });

test("playing along on a blanked deal gets, at every step, the advice that the same game gets on our own table", () => {
  const agrees = (number, draw, strays) => {
    let own = createGame({ deal: number, draw });
    let along = beginAlong(readBoard(formatBoard(currentView(own))));
    for (;;) {
      const advice = adviceOn(currentView(own));
      // They differ only once a single unknown card has been filled in, and a hint takes too long to ask for twice.
      if (formatBoard(currentBoard(along)) !== formatBoard(currentView(own)))
        expect(adviceOn(currentBoard(along))).toEqual(advice);
      if (advice.moves.length === 0) return;
      const legal = legalMoves(currentPosition(own));
      for (const move of strays.includes(own.cursor) ? [legal[number % legal.length]] : advice.moves) {
        own = play(own, move);
        along = playedAlong(along, move, currentPosition(own));
      }
    }
  };
  const games = fc.property(
    fc.noBias(fc.integer({ min: 1, max: 1e9 })),
    fc.constantFrom(3, 1),
    fc.array(fc.nat(40)),
    agrees,
  );
  fc.assert(games, { numRuns: Number(process.env.ALONG_GAMES ?? 1) });
});

test("after any moves, the board that was played along with is the view of the real game, and Undo forgets no card", () => {
  const follows = ({ start, moves, steps }) => {
    const first = beginAlong(viewOf(firstStep(deal(start.deal, start.draw))));
    const along = moves.reduce((before, move, index) => playedAlong(before, move, steps[index + 1].position), first);
    expect(currentBoard(along)).toEqual(withLastCard(viewOf(steps.at(-1))));
    const back = currentBoard({ ...along, game: moves.reduce(undo, along.game) });
    expect(back).toEqual(hiding(steps[0].position, along.unknown));
  };
  fc.assert(fc.property(anyGame, follows), { numRuns: 25 });
});

test("a move that shows an unknown card is refused by its number, whatever the stand-in would allow", () => {
  const blanked = viewOf(firstStep(deal(2)));
  for (const moves of [["D"], ["D", "D"], ["D", "KS-1"]])
    expect(problemOf(() => boardAfter(blanked, moves))).toEqual({ code: "shows-unknown", number: 1 });
});

test("a correction keeps every move if two cards were mistaken for each other, or nothing was", () => {
  const TWINS = { C: "S", S: "C", D: "H", H: "D" };
  const keeps = ({ start, moves }, pick) => {
    const along = beginAlong(deal(start.deal, start.draw), moves);
    const neverUp = DECK.filter((card) => !moves.some((move) => move.startsWith(card[0]) && move.endsWith("F")));
    const card = neverUp[pick % neverUp.length];
    const twin = card[0] + TWINS[card[1]];
    const slip = mapPlaces(currentBoard(along), (each) => (each === card ? twin : each === twin ? card : each));
    for (const board of [currentBoard(along), slip]) {
      const kept = corrected(along, board);
      expect([currentBoard(kept), kept.game.cursor]).toEqual([board, moves.length]);
    }
  };
  fc.assert(fc.property(anyGame, fc.nat(), keeps), { numRuns: 10 });
});

test("a correction that changes a pile's size keeps the latest moves that still hold", () => {
  const along = playedAlong(beginAlong(viewOf(firstStep(deal(12)))), "JH-2", replay(deal(12), ["JH-2"]));
  const board = currentBoard(along);
  const [first, , , , , , last] = board.columns;
  const fewerDown = { ...board, columns: board.columns.with(6, { ...last, down: last.down.slice(1) }) };
  const recounted = { ...fewerDown, foundations: { ...board.foundations, C: 1 } };
  expect([first.up, corrected(along, recounted).game.moves]).toEqual([[], ["JH-2"]]);
  const drawn = beginAlong(deal(12), ["D", "JH-2"]);
  expect(corrected(drawn, { ...currentBoard(drawn), draw: 1 }).game.moves).toEqual(["JH-2"]);
});

test("named face-down cards are used only when they count as known, and then a whole board's advice is exact", () => {
  expect(viewOfBoard(deal(1), [], false)).toEqual(viewOf(firstStep(deal(1))));
  expect([1, 2].map((number) => hint(workspace, viewOfBoard(deal(number), [], true)).chance)).toEqual([0, 1]);
  const twoUnknown = (number) => hiding(deal(number), deal(number).stock.slice(-2));
  const [lost, seen] = [twoUnknown(1), viewOf(firstStep(deal(1)))].map((view) => hint(workspace, view).chance);
  expect([lost < 0.05, seen > 0.15]).toEqual([true, true]);
});

test("with buried cards of the waste unknown, hints are legal for the real cards and lead to an end", () => {
  let real = replay(deal(12), ["D", "D", "D"]);
  let along = beginAlong(
    hiding(real, [...real.waste.slice(0, -1), ...real.stock, ...real.columns.flatMap(({ down }) => down)]),
  );
  for (
    let { moves } = hint(workspace, currentBoard(along));
    moves.length > 0;
    { moves } = hint(workspace, currentBoard(along))
  ) {
    for (const move of moves) {
      real = replay(real, [move]);
      along = playedAlong(along, move, real);
    }
  }
  expect([currentBoard(along).stock.includes(null), isWon(real)]).toEqual([false, isComplete(currentBoard(along))]);
});
