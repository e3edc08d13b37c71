import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../../test/engine.js";
import { anyGame, problemOf } from "../../test/support.js";
import { hint } from "../coach/explain/hint.ts";
import { hiding, isComplete, mapPlaces, placesOf, standInFor, unknownCards, withLastCard } from "../rules/board.ts";
import { formatBoard, readBoard } from "../rules/board-text.ts";
import { DECK } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { legalMoves, replay } from "../rules/moves.ts";
import { PILES } from "../rules/piles.ts";
import { allCards, isWon } from "../rules/position.ts";
import { beginAlong, boardAfter, cardsToName, currentBoard, nameCard, revised, viewOfBoard } from "./along.ts";
import { blankDeal, cardsIn, columnOf, faultsIn, freeFor, withCard, withFaceDown, without } from "./draft.ts";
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

test("a corrected board keeps the moves that still lead to it, and otherwise begins afresh", () => {
  const along = beginAlong(deal(2), ["8C-4", "D"]);
  const swap = (a, b) => mapPlaces(currentBoard(along), (card) => (card === a ? b : card === b ? a : card));
  const [slip, other] = [swap("8C", "8S"), { ...currentBoard(along), draw: 1 }];
  expect(
    [slip, other].map((board) => revised(along, board)).map((each) => [currentBoard(each), each.game.moves]),
  ).toEqual([
    [slip, ["8S-4", "D"]],
    [other, []],
  ]);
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

test("whatever is done in the editor, the draft holds one deck, and one with no fault is a board that can be read", () => {
  let sound = 0;
  const edit = (board, [kind, pile, pick]) => {
    const { length } = cardsIn(board, pile);
    const slot = { pile, index: pile === "stock" ? pick % Math.max(1, length) : pick % (length + 1) };
    const free = freeFor(board, slot);
    if (kind === "remove") return without(board, slot);
    if (kind === "down" && columnOf(board, pile)) return withFaceDown(board, pile, pick % Number(pile.at(-1)));
    return withCard(board, slot, kind === "blank" ? null : (free[pick % free.length] ?? null));
  };
  const holds = (game, edits) => {
    let board = game ? currentView(game) : blankDeal(3);
    for (const each of edits) {
      board = edit(board, each) ?? board;
      expect(placesOf(standInFor(board)).sort()).toEqual([...DECK].sort());
      if (faultsIn(board).length > 0) continue;
      expect(unknownCards(readBoard(formatBoard(board)))).toEqual(unknownCards(withLastCard(board)));
      sound++;
    }
  };
  const anyEdit = fc.tuple(
    fc.constantFrom("card", "card", "blank", "remove", "down"),
    fc.constantFrom(...PILES),
    fc.noBias(fc.nat(999)),
  );
  fc.assert(fc.property(fc.option(anyGame), fc.array(anyEdit, { maxLength: 25, size: "max" }), holds));
  expect(sound).toBeGreaterThan(50);
});
