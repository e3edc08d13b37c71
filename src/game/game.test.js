import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, boardText, problemOf, WINNING_LINE } from "../../test/support.js";
import { placesOf } from "../rules/board.ts";
import { DECK } from "../rules/cards.ts";
import { legalMoves } from "../rules/moves.ts";
import { drawTimes } from "../rules/talon.ts";
import {
  canUndo,
  createGame,
  currentPosition,
  currentStep,
  furthestAttempt,
  giveUp,
  play,
  playAsOne,
  playedMoves,
  redo,
  restart,
  resumeEarlier,
  statusOf,
  trailOfGame,
  undo,
} from "./game.ts";
import { formatLink, parseLink } from "./link.ts";
import { scoreOf } from "./step.ts";
import { currentView, viewOf } from "./view.ts";

const onBoard = (name, moves) => createGame({ board: boardText(name) }, moves);
const pointsOf = (game) => currentStep(game).points;

test("an illegal move changes nothing", () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...DECK), fc.constantFrom(..."F1234567"), (game, card, to) => {
      fc.pre(!legalMoves(currentPosition(game)).includes(`${card}-${to}`));
      expect(play(game, `${card}-${to}`)).toBe(game);
    }),
  );
});

test("any moves, then as many undos, restore every card and the score; redo retraces them", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const undone = game.moves.reduce(undo, game);
      expect(currentStep(undone)).toMatchObject({ position: game.opening.position, points: 0, turnovers: 0 });
      expect(game.moves.reduce(redo, undone)).toEqual(game);
    }),
  );
});

test("a new move after an undo drops what could be redone", () => {
  const game = play(undo(undo(createGame({ deal: 2, draw: 3 }, ["8C-4", "9H-3"]))), "D");
  expect(game.moves).toEqual(["D"]);
});

test("choosing to stop is a loss, and the program never ends a game for the player", () => {
  const stuck = onBoard("no-moves-left", drawTimes(40));
  expect(statusOf(stuck)).toBe("playing");
  expect(statusOf(play(giveUp(stuck), "D"))).toBe("lost");
  expect(statusOf(giveUp(createGame({ deal: 2, draw: 3 }, WINNING_LINE)))).toBe("won");
});

test("Restart returns to the start of the same deal, and one undo brings the moves back", () => {
  const game = createGame({ deal: 2, draw: 3 }, WINNING_LINE.slice(0, 30));
  expect(currentPosition(restart(game))).toEqual(game.opening.position);
  expect(undo(restart(game))).toEqual(game);
});

test("whatever is played after Restart, the attempt before it can be had back, and so can the later one", () => {
  fc.assert(
    fc.property(anyGame, fc.array(fc.nat(), { minLength: 1 }), (game, picks) => {
      fc.pre(game.cursor > 0);
      const later = picks.reduce((each, pick) => {
        const moves = legalMoves(currentPosition(each));
        return play(each, moves[pick % moves.length]);
      }, restart(game));
      expect(playedMoves(resumeEarlier(later))).toEqual(game.moves);
      expect(playedMoves(resumeEarlier(resumeEarlier(later)))).toEqual(playedMoves(later));
    }),
  );
});

test("the furthest attempt is the one that did most, not the latest or the longest", () => {
  const far = createGame({ deal: 2, draw: 3 }, WINNING_LINE.slice(0, 5));
  expect(furthestAttempt(drawTimes(20).reduce(play, restart(far))).moves).toEqual(far.moves);
});

test("moves made as one are undone and redone as one", () => {
  const game = playAsOne(createGame({ deal: 2, draw: 3 }, ["D"]), drawTimes(4));
  expect([game, undo(game), redo(undo(game)), undo(play(undo(game), "D"))].map(({ cursor }) => cursor)).toEqual([
    5, 1, 5, 1,
  ]);
});

test("scoring: +5 from the waste, +10 up, +5 turned up, −15 back down", () => {
  expect(pointsOf(onBoard("take-a-card-back", ["KS-1"]))).toBe(-15);
  expect(pointsOf(onBoard("take-a-card-back", ["KS-1", "D", "QH-1"]))).toBe(-10);
  expect(pointsOf(onBoard("tallest-column", ["AS-F"]))).toBe(10);
  expect(pointsOf(onBoard("tallest-column", ["JH-4"]))).toBe(5);
});

test("turning the waste over costs 20 from the third time on, and 100 each time in draw one", () => {
  const afterDraws = (draw, count) => createGame({ deal: 1, draw }, drawTimes(count));
  expect([18, 27, 36].map((count) => pointsOf(afterDraws(3, count)))).toEqual([0, -20, -40]);
  expect([24, 25, 50].map((count) => pointsOf(afterDraws(1, count)))).toEqual([0, -100, -200]);
  expect(scoreOf(currentStep(afterDraws(1, 50)))).toBe(0);
});

test("no loop of moves gains points", () => {
  fc.assert(
    fc.property(anyGame, ({ steps }) => {
      const earlier = new Map();
      for (const { position, points } of steps) {
        expect(points).toBeLessThanOrEqual(earlier.get(JSON.stringify(position)) ?? points);
        earlier.set(JSON.stringify(position), points);
      }
    }),
  );
});

test("a stock card counts as seen once it has been drawn", () => {
  const { steps } = createGame({ deal: 1, draw: 3 }, drawTimes(10));
  expect(steps.map(({ unseen }) => unseen)).toEqual([24, 21, 18, 15, 12, 9, 6, 3, 0, 0, 0]);
});

test("undo and restart do not make the player forget the stock", () => {
  const game = play(restart(createGame({ deal: 2, draw: 3 }, drawTimes(3))), "8C-4");
  expect(currentView(game).stock.map(Boolean)).toEqual([...Array(9).fill(true), ...Array(15).fill(false)]);
});

test("after a Restart, the trail knows that the stock had been seen", () => {
  const game = play(restart(createGame({ deal: 59, draw: 3 }, drawTimes(8))), "D");
  expect(trailOfGame(game).steps.map((step) => viewOf(step).stock.includes(null))).toEqual([false, false]);
});

const DOINGS = { undo, redo, restart, resumeEarlier };
/** A name in `DOINGS`, or a number that picks a legal move. */
const anyDoings = fc.array(
  fc.oneof({ arbitrary: fc.noBias(fc.nat()), weight: 3 }, fc.constantFrom("undo", "undo", ...Object.keys(DOINGS))),
  { maxLength: 80, size: "max" },
);

function after(game, doing) {
  const moves = legalMoves(currentPosition(game));
  return DOINGS[doing]?.(game) ?? play(game, moves[doing % moves.length]);
}

test("the player's view has every card that ever showed and no other, and the trail has each view that a move was made in", () => {
  let recalledFaceDown = 0;
  const remembers = (deal, doings) => {
    let game = createGame({ deal, draw: 3 });
    const [shown, madeIn] = [new Set(), new Map()];
    for (const doing of [...doings, "redo"]) {
      const { waste, columns } = currentPosition(game);
      for (const card of [...waste, ...columns.flatMap(({ up }) => up)]) shown.add(card);
      expect(placesOf(currentView(game)).filter(Boolean).sort()).toEqual([...shown].sort());
      const next = after(game, doing);
      const line = playedMoves(next).join();
      if (!DOINGS[doing]) madeIn.set(line, [...(madeIn.get(line) ?? []), currentView(game)]);
      game = next;
      const { steps, moves } = trailOfGame(game);
      if (!DOINGS[doing]) expect(viewOf(steps.at(-2))).toEqual(madeIn.get(line).at(-1));
      if (doing === "resumeEarlier" && moves.length > 0) {
        const views = steps.slice(0, -1).map(viewOf);
        const named = (view) => placesOf(view).filter(Boolean);
        expect(named(views.at(-1))).toEqual(expect.arrayContaining(named(madeIn.get(line)[0])));
      }
    }
    if (currentView(game).columns.some(({ down }) => down.some(Boolean))) recalledFaceDown++;
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 999 }), anyDoings, remembers));
  expect(recalledFaceDown).toBeGreaterThan(5);
});

test("links survive a round trip", () => {
  fc.assert(
    fc.property(anyGame, (game) => void expect(parseLink(formatLink(game))).toEqual({ ...game, given: game.cursor })),
  );
  const onABoard = onBoard("nearly-won", ["QD-F"]);
  expect(parseLink(`https://example.org/play/${formatLink(onABoard)}`)).toEqual({ ...onABoard, given: 1 });
  expect(formatLink(createGame({ deal: 12, draw: 1 }, ["D", "D"]))).toBe("#deal=12&draw=1&moves=D,D");
});

test.each([
  ["#deal=0", "bad-deal"],
  ["#deal=1&draw=2", "bad-draw"],
  ["#deal=1&moves=X", "bad-move"],
  ["#deal=1&moves=KS-F", "illegal-move"],
  ["#moves=D", "link-without-game"],
  ["#deal=1&board=x", "link-with-two-games"],
])("the link %s is refused as %s", (link, code) => {
  expect(problemOf(() => parseLink(link)).code).toBe(code);
});

test("Undo always ends, at the deal, and loses no attempt on the way", () => {
  const linesOf = (game) => [game, ...game.earlier].map(({ moves }) => moves.join());
  const ends = (doings) => {
    const first = doings.reduce(after, createGame({ deal: 1588, draw: 3 }));
    const last = Array.from({ length: first.moves.length + 1 }).reduce(undo, first);
    expect([canUndo(last), last.cursor]).toEqual([false, 0]);
    for (const line of linesOf(first)) expect(linesOf(last).some((kept) => kept.startsWith(line))).toBe(true);
  };
  fc.assert(fc.property(anyDoings, ends));
});

test("taking a Restart back keeps what could be redone", () => {
  const game = undo(createGame({ deal: 2, draw: 3 }, WINNING_LINE.slice(0, 5)));
  expect(undo(restart(game))).toEqual(game);
});
