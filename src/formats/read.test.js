import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verdictOf } from "../../test/engine.js";
import { anyGame, boardText, FORMAT_CASES, problemOf, readTestFile } from "../../test/support.js";
import { currentPosition } from "../game/game.ts";
import { formatBoard } from "../rules/board-text.ts";
import { SUITS } from "../rules/cards.ts";
import { deal } from "../rules/deal.ts";
import { foundationCards } from "../rules/position.ts";
import { onlyGame, readGames } from "./read.ts";

const read = (text, draw) => onlyGame(readGames(text, draw));
const boardOf = (text) => formatBoard(read(text).board);
const textOf = (wanted) => FORMAT_CASES.find(({ name }) => name === wanted).text;
const problemIn = (text, draw) => problemOf(() => read(text, draw));

describe.each(FORMAT_CASES)("$name", ({ text, written, draw, verdict }) => {
  test("reads as its board, however it was saved, and has its verdict", () => {
    const saved = [text, `\ufeff${text.replaceAll("\n", "\r\n")}`, `\n\n${text.trim()}`, `\`\`\`\n${text}\`\`\`\n`];
    expect(saved.map(boardOf)).toEqual(saved.map(() => written));
    expect(verdictOf(read(text, draw).board)).toBe(verdict);
    expect(
      read(`#${new URLSearchParams({ [text.includes(":") && text.length < 99 ? "deal" : "board"]: text })}`).board,
    ).toEqual(read(text).board);
  });

  // A number that is cut short is another number.
  test.skipIf(text.length < 99)("cut short anywhere, is refused in its own name or still the same cards", () => {
    const { format, board } = read(text);
    for (let length = 20; length < text.length; length += 1 + Math.floor(text.length / 400)) {
      const start = text.slice(0, length);
      const problem = problemIn(start);
      if (!problem) expect({ ...read(start).board, draw: 0 }, start).toEqual({ ...board, draw: 0 });
      // Without its columns, a deal that begins with "Talon:" is our own board text.
      else if (!/^(Talon|Foundations):/.test(text)) expect(problem.format, start).toBe(format);
    }
  });

  test("keeps the limit for one deal", () => {
    expect(problemIn(text + " ".repeat(65_537)).code).toBe("board-too-long");
  });
});

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const withSymbols = (cards) => cards.map((card) => card[0] + SYMBOLS[card[1]]).join("");
const withTens = (card) => card.replace("T", "10");

const WRITERS = {
  solvitaire: (position) =>
    JSON.stringify({
      "tableau piles": position.columns.map(({ down, up }) =>
        [...down.map((card) => card.toLowerCase()), ...up].map((card) => withTens(card.replace("t", "T"))),
      ),
      stock: position.stock.map(withTens).reverse(),
      waste: position.waste.map(withTens),
      foundation: SUITS.map((suit) => foundationCards(position, suit).map(withTens)),
    }),
  sigoden: (position) =>
    [
      `Stock: ${withSymbols(position.stock.toReversed())}`,
      `Waste: ${withSymbols(position.waste)}`,
      ...SUITS.map(
        (suit, index) => `Foundation${4 - index}: ${withSymbols(foundationCards(position, suit).slice(-1))}`,
      ),
      ...position.columns.map(
        ({ down, up }, index) => `Tableau${index + 1}: ${withSymbols(down)}${up.length ? "|" : ""}${withSymbols(up)}`,
      ),
      `DrawCount: ${position.draw}`,
    ]
      .filter((line) => !line.endsWith(" "))
      .join("\n"),
  printout: (position) =>
    [
      `Foundations: ${SUITS.map((suit) => `${suit}-${foundationCards(position, suit).at(-1)?.[0] ?? 0}`).join(" ")}`,
      `Talon: ${position.waste.toReversed().join(" ")} ==> ${position.stock.join(" ")} <==`,
      ...position.columns.map(({ down, up }) => `: ${[...down.map((card) => `<${card}>`), ...up].join(" ")}`),
    ].join("\n"),
};

test.each(Object.keys(WRITERS))("any position written as %s is read as that, and as no other format", (format) => {
  const readsBack = (game) => {
    const position = currentPosition(game);
    expect(read(WRITERS[format](position), position.draw)).toMatchObject({ format, board: position });
  };
  fc.assert(fc.property(anyGame, readsBack));
});

test("a file of several deals gives each in turn, and a refusal names the deal and the line", () => {
  const cases = FORMAT_CASES.filter(({ name }) => !/^(json|kpat)/.test(name));
  const parts = cases.map(({ text }) => text.replace(/^shootme:/, "Game: "));
  for (const gap of ["", "\n# next\n"]) {
    const file = [...parts, formatBoard(deal(5, 1)), boardText("waste-ace-trap")].join(gap);
    expect(readGames(`# deals\n${file}`).map(({ board }) => formatBoard(board))).toEqual([
      ...cases.map(({ written }) => written),
      formatBoard(deal(5, 1)),
      boardText("waste-ace-trap"),
    ]);
  }
  expect(problemOf(() => readGames(formatBoard(deal(1)) + formatBoard(deal(2)).replace("<", "<1")))).toMatchObject({
    deal: 2,
    problem: { code: "bad-card", line: 11 },
  });
  expect(problemIn("1\n2\n")).toEqual({ code: "several-games", count: 2 });
  expect(problemIn("1\n".repeat(5001))).toEqual({ code: "too-many-deals", limit: 5000 });
  expect(problemIn("#\n".repeat(600_000))).toEqual({ code: "file-too-long", limitKiB: 1024 });
});

test.each([
  ["1\n7 draw 1\n3", "1/3 7/1 3/3"],
  ["Draw: 1\n1\n7 draw 3\n3", "1/1 7/3 3/1"],
  ["1\n10..12\ndeal 7\n# 8\n9 # hard", "1/3 10/3 11/3 12/3 7/3 9/3"],
  ["#deal=1\n7\nhttp://example.org/#deal=2&draw=1", "1/3 7/3 2/1"],
  ["Green Felt\n5\nPySolFC, draw one\n6", "greenfelt:5/3 pysol:6/1"],
])("every line of the list %j counts", (text, deals) => {
  const nameOf = ({ number, board }) =>
    `${number.numbering ? `${number.numbering}:${number.number}` : number}/${board.draw}`;
  expect(readGames(text).map(nameOf).join(" ")).toBe(deals);
});

test("a KPatience save may be longer than any board", () => {
  const long = textOf("kpat-2").replace("<state", `${"<state/>\n".repeat(10_000)}<state`);
  expect(boardOf(long)).toBe(boardOf(textOf("kpat-2")));
});

const GREEN_FELT = { numbering: "greenfelt", number: "123" };

test.each([
  ["12", 12, 3],
  ["#12", 12, 3],
  ["＃１２", 12, 3],
  ["Won #12\nDec 26, 2026 · 45 moves · 3:10", 12, 3],
  ["Try deal 1,234, draw 1!", 1234, 1],
  ["這局超難：牌局 #12，一次抽 1 張", 12, 1],
  ["Try this one! http://example.org/jielong/#deal=12&draw=1.", 12, 1],
  ["試試這局 http://example.org/#lang=en&deal=12，很難", 12, 3],
  ["[this](https://example.org/#deal=12) took me 3 tries", 12, 3],
  ["http://example.org/#deal=12 is the one", 12, 3],
  ["Try this one: 12", 12, 3],
  ["Game #123 456 789, 一次翻一張", 123_456_789, 1],
  ["Green Felt 第 123 局，一次抽 1 張", GREEN_FELT, 1],
  ["GreenFelt: 123", GREEN_FELT, 3],
  ["stuck on Green Felt game 123", GREEN_FELT, 3],
  ["https://greenfelt.net/klondike?game=123", GREEN_FELT, 1],
  ["greenfelt.net/klondike3?game=123", GREEN_FELT, 3],
  ["greenfelt:283.409.412", { numbering: "greenfelt", number: "283409412" }, 3],
  ["pysol:12345-67890-12345-67890", { numbering: "pysol", number: "12345678901234567890" }, 3],
  ["PySolFC Klondike by Threes #24", { numbering: "pysol", number: "24" }, 3],
  ["Solvitaire seed 12", 12, 3],
  ["这局太难了：12，一次翻一张", 12, 1],
  ["pysol:#00000000000000000024", { numbering: "pysol", number: "00000000000000000024" }, 3],
])("%j names a deal", (text, number, draw) => {
  expect(read(text)).toMatchObject({ number, board: { draw } });
});

test("a link in a message keeps its moves, and one in a board's comment is only a comment", () => {
  expect(read("Look: http://example.org/#deal=2&moves=8C-4,D, what now?").moves).toEqual(["8C-4", "D"]);
  expect(read("#deal=2&moves=8C-4 D").moves).toEqual(["8C-4", "D"]);
  expect(boardOf(`# from http://example.org/#deal=12\n${boardText("nearly-won")}`)).toBe(boardText("nearly-won"));
});

test.each([
  ["deals 12 or 13", { code: "which-number" }],
  ["I have been stuck for 20 minutes", { code: "no-game-found" }],
  ["Microsoft Solitaire game #12", { code: "short-seed" }],
  ["KPat deal 702241004", { code: "unknown-numbering" }],
  ["example.com game #123456", { code: "unknown-numbering" }],
  ["I am stuck in Microsoft Solitaire at level 3", { code: "no-game-found" }],
  ["microsoft:12345", { code: "short-seed" }],
  ["微軟接龍 1234", { code: "short-seed" }],
  ["Windows solitaire game 1234", { code: "short-seed" }],
  ["KSolve 12", { code: "unknown-numbering", text: "KSolve" }],
  ["Solitaire Bliss\ngame 1234", { code: "unknown-numbering", text: "Solitaire Bliss" }],
  ["經典接龍 1234", { code: "unknown-numbering", text: "經典接龍" }],
  ["Green Felt Yukon 123", { code: "other-game", text: "Yukon" }],
  ["greenfelt:12-34", { problem: { code: "bad-number", text: "12-34" } }],
  ["deal 12, draw 2", { code: "bad-draw", text: "2" }],
  ["deal 12, draw 1 or draw 3", { code: "two-draws", text: "draw 3" }],
  ["1\n1O3\n3", { deal: 2, problem: { code: "which-number", text: "1O3" } }],
  ["1\n2\nDraw: 1", { code: "unread-words", line: 3 }],
  [`${boardText("nearly-won")}Moves: D, then 7H-3 and so on`, { code: "unread-words", text: "7H-3" }],
  ["\ufffdPNG\r\n\u001a\n\0", { code: "picture" }],
  [readTestFile("fixtures/backup-v2.json"), { code: "backup" }],
  ["", { code: "board-empty" }],
  ["hello", { code: "no-game-found" }],
  ["http://example.org/12", { code: "link-without-game" }],
  ["https://greenfelt.net/freecell?game=1", { code: "other-game", text: "freecell" }],
  ["#deal=redfelt:1", { code: "unknown-numbering", text: "redfelt" }],
  ["greenfelt:4294967296", { format: "greenfelt", problem: { code: "bad-number" } }],
  ["pysol:0", { format: "pysol", problem: { code: "bad-number" } }],
  ["pysol:ms8589934592", { format: "pysol", problem: { code: "bad-number" } }],
  ["shootme:-1", { format: "shootme", problem: { code: "bad-number" } }],
  [`microsoft:${"9".repeat(68)}`, { format: "microsoft", problem: { code: "bad-number" } }],
  [textOf("deck-1").slice(0, 153), { format: "deck-string", problem: { code: "deck-length", digits: 153 } }],
  [textOf("kpat-1").replace('"klondike"', '"spider"'), { problem: { code: "other-game", text: "spider" } }],
  [textOf("json-1").replace('"waste"', '"cells"'), { problem: { code: "other-game", text: "cells" } }],
  [textOf("json-1").replace("10d", "##"), { problem: { code: "masked-cards" } }],
  [`<?xml version="1.0"?>${"<a>".repeat(20_000)}`, { format: "kpat", problem: { code: "damaged-file" } }],
])("a refusal names its cause (%#)", (text, problem) => {
  expect(problemIn(text)).toMatchObject(problem);
});

test("a draw count that the file states must agree, and one that is assumed gives way", () => {
  expect(problemIn(textOf("kpat-2"), 3)).toEqual({ code: "draw-conflict", own: 1, asked: 3 });
  const silent = textOf("sigoden-2").replace(/DrawCount.*/, "");
  expect([read(silent), read(silent, 3)]).toMatchObject([
    { statesDraw: false, board: { draw: 1 } },
    { board: { draw: 3 } },
  ]);
});

test("JSON is found inside a message, and may have a comma too many", () => {
  expect(boardOf(textOf("json-2").replaceAll('"]', '",]'))).toBe(boardOf(textOf("json-2")));
  expect(boardOf(`Stuck here:\n${textOf("json-2")}\nAny ideas?`)).toBe(boardOf(textOf("json-2")));
});

test("KSolve's unknown cards stay unknown", () => {
  const { board } = read(textOf("ksolve-1").replace("ca", "?").replace("s5", "?"));
  expect([board.columns[1].down, board.columns[2].down[0]]).toEqual([[null], null]);
});
