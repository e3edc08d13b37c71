import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, board, problemOf, WINNING_LINE } from "../../test/support.js";
import { currentPosition } from "../game/game.ts";
import { formatBoard } from "./board-text.ts";
import { DECK, fitsOn } from "./cards.ts";
import { deal, parseDealNumber } from "./deal.ts";
import { after, isLegal, isSafeToSendUp, legalMoves, obstacleTo, replay, safeMoves } from "./moves.ts";
import { allCards, isWon } from "./position.ts";
import { drawTimes, effectOfTaking, mapOf, reachableCards } from "./talon.ts";

test("one deck of 52, whatever is played", () => {
  fc.assert(
    fc.property(anyGame, ({ steps }) => {
      for (const { position } of steps) expect(allCards(position).sort()).toEqual([...DECK].sort());
    }),
  );
});

test("Ace is low, King is high, and ranks do not wrap", () => {
  expect([fitsOn("AH", "2S"), fitsOn("QH", "KS"), fitsOn("KH", "AS")]).toEqual([true, true, false]);
});

test("seven columns get 1 to 7 cards with the last face up, and 24 form the stock", () => {
  const { columns, stock, waste } = deal(4294967295);
  expect(columns.map(({ down, up }) => [down.length, up.length])).toEqual([0, 1, 2, 3, 4, 5, 6].map((n) => [n, 1]));
  expect([stock.length, waste.length]).toEqual([24, 0]);
});

test("deal numbers are Solvitaire's seeds", () => {
  expect(formatBoard(deal(12))).toBe(`Talon: 8C 5S 6C 3H QD QS 7H 9S AD JC 3D TC AH TS 4D AC 9C 7C 2C 4C JS TH 6S 3C
JH
<9H> QC
<JD> <5D> 2S
<9D> <KD> <8D> 3S
<KS> <5H> <2H> <KH> QH
<4H> <6H> <AS> <2D> <8H> 8S
<7S> <TD> <4S> <6D> <5C> <7D> KC
`);
});

test("deal numbers are read as people type them, and nothing else is", () => {
  expect([" 12 ", "#12", "１２", "012", "1,234"].map(parseDealNumber)).toEqual([12, 12, 12, 12, 1234]);
  for (const text of ["0", "-1", "1.5", "4294967296", "1e3", "", "12,3"]) {
    expect(problemOf(() => parseDealNumber(text))).toEqual({ code: "bad-deal", text });
  }
});

test("a foundation takes one suit, Ace first, one rank at a time, from the end of a column", () => {
  const position = board("tallest-column");
  expect(after(position, "AS-F").foundations).toEqual({ C: 0, D: 0, H: 0, S: 1 });
  expect(obstacleTo(position, "2D-F")).toEqual({ code: "foundation-needs", card: "AD" });
  expect(obstacleTo(board("nearly-won"), "KS-F")).toEqual({ code: "covered" });
});

test("a foundation's top card may come back to a column", () => {
  const position = replay(board("take-a-card-back"), ["KS-1"]);
  expect([position.foundations.S, position.columns[0].up]).toEqual([12, ["KS"]]);
  expect(obstacleTo(position, "JS-2")).toEqual({ code: "out-of-reach" });
});

test("a run, or part of one, goes onto a card one rank higher and of the other colour", () => {
  const position = board("tallest-column");
  expect(after(position, "6H-5").columns[4].up).toEqual(["7C", "6H", "5S", "4H", "3S", "2H", "AS"]);
  expect(obstacleTo(position, "2D-2")).toEqual({ code: "column-needs", rank: 2, red: false });
});

test("a face-down card turns up by itself once uncovered", () => {
  expect(after(board("tallest-column"), "JH-4").columns[2]).toEqual({ down: ["AD"], up: ["TS"] });
});

test("only a King, with any cards on it, may go to an empty column", () => {
  const position = board("nearly-won");
  expect(after(position, "KS-5").columns[4].up).toEqual(["KS", "QD"]);
  expect(obstacleTo(position, "QD-5")).toEqual({ code: "needs-king" });
});

test("the stock turns three cards, or the last one or two, and only the top one can be played", () => {
  const start = board("all-face-up-but-lost");
  expect([1, 2, 3].map((count) => replay(start, drawTimes(count)).waste.length)).toEqual([3, 6, 7]);
  expect(obstacleTo(after(start, "D"), "6C-F")).toEqual({ code: "out-of-reach" });
  expect(after(deal(1, 1), "D").waste).toHaveLength(1);
});

test("the empty stock takes the waste back in order, draws nothing, and passes are unlimited", () => {
  expect(replay(deal(1), drawTimes(9 * 50))).toEqual(deal(1));
  expect(obstacleTo(board("nearly-won"), "D")).toEqual({ code: "nothing-to-draw" });
});

test("all 52 cards on the foundations is a win", () => {
  expect(isWon(replay(deal(2), WINNING_LINE.slice(0, -1)))).toBe(false);
  expect(isWon(replay(deal(2), WINNING_LINE))).toBe(true);
});

test("the list of legal moves holds exactly the moves that are allowed", () => {
  const everyMove = ["D", ...DECK.flatMap((card) => [..."F1234567"].map((to) => `${card}-${to}`))];
  fc.assert(
    fc.property(anyGame.map(currentPosition), (position) => {
      expect(legalMoves(position).sort()).toEqual(everyMove.filter((move) => isLegal(position, move)).sort());
    }),
  );
});

test("the proven safe rule refuses the popular shortcut, and never takes from the waste in draw three", () => {
  expect(isSafeToSendUp(board("looks-safe-but-loses"), "QH")).toBe(false);
  expect(safeMoves(board("tallest-column"))).toEqual(["AS-F"]);
  expect(safeMoves(board("waste-ace-trap"))).toEqual([]);
  expect(safeMoves({ ...board("waste-ace-trap"), draw: 1 })).toEqual(["AS-F"]);
});

test("drawing reaches every third card and the last one", () => {
  const reached = reachableCards(board("all-face-up-but-lost")).map(({ card, draws }) => [card, draws]);
  expect(reached).toEqual([
    ["9C", 1],
    ["7C", 2],
    ["8D", 3],
  ]);
});

test("the stock map holds the seen cards in order, and each bright one is on top after that many draws", () => {
  const isTrue = (game) => {
    const position = currentPosition(game);
    const { waste, stock } = mapOf(position, game.hidden);
    const entries = [...waste, ...stock].flat();
    const talon = [...position.waste, ...position.stock];
    expect(entries.map(({ card }) => card)).toEqual(talon.map((card) => (game.hidden.includes(card) ? null : card)));
    const tops = Array.from({ length: talon.length ? 60 : 0 }, (_, draws) =>
      replay(position, drawTimes(draws)).waste.at(-1),
    );
    for (const { card, draws } of entries) expect(draws ?? -1).toBe(card ? tops.indexOf(card) : -1);
  };
  fc.assert(fc.property(anyGame, isTrue), { numRuns: 25 });
});

test("taking a card brings in the one beneath it, and shifts the later ones on the next pass", () => {
  const position = { ...deal(1), stock: "AC 2C 3C 4C 5C 6C 7C 8C".split(" ") };
  expect(effectOfTaking(position, [], "3C")).toEqual({ gained: ["2C", "4C", "7C"], lost: [] });
  expect(effectOfTaking(position, position.stock.slice(-2), "6C")).toEqual({ gained: ["5C"], lost: [] });
  expect(effectOfTaking({ ...position, waste: ["KC"] }, [], "8C").lost).toEqual(["KC", "3C", "6C"]);
});
