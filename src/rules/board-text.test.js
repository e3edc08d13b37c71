import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, boardText, problemOf } from "../../test/support.js";
import { onlyGame, readGames } from "../formats/read.ts";
import { createGame, currentPosition } from "../game/game.ts";
import { currentView } from "../game/view.ts";
import { completed, unknownCards, withLastCard } from "./board.ts";
import { formatBoard } from "./board-text.ts";
import { deal } from "./deal.ts";
import { formatMoves, parseMoves } from "./notation.ts";

const readBoard = (text, draw) => onlyGame(readGames(text, draw)).board;
const parseBoard = (text, draw) => completed(readBoard(text, draw));
const clean = boardText("waste-ace-trap");
const SYMBOLS = { C: "♣", D: "♦\ufe0f", H: "♡", S: "♠" };

test("board text and moves survive a round trip", () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(parseBoard(formatBoard(currentPosition(game)))).toEqual(currentPosition(game));
      expect(parseMoves(formatMoves(game.moves))).toEqual(game.moves);
    }),
  );
});

test.each([
  ["lower case", clean.toLowerCase()],
  ["10 for T", clean.replace(/T(?=[CDHS]\b)/g, "10")],
  ["suit symbols", clean.replace(/(?<=\b[A2-9TJQK])[CDHS]\b/g, (suit) => SYMBOLS[suit])],
  ["commas", clean.replaceAll(" ", ", ")],
  ["tabs and extra spaces", clean.replaceAll(" ", " \t ").replaceAll("<", "< ").replaceAll("-", " - ")],
  ["blank lines and comments", `# my game\n\n${clean.replaceAll("\n", " # note: 1\n\n")}`],
  ["CRLF and a byte order mark", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
  ["full-width characters", clean.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0))],
  ["Stock for Talon", clean.replace("Talon", "Stock")],
  ["a colon before each column", clean.replace(/^(?!.*:)(?=.)/gm, ": ")],
])("a board typed with %s reads like a clean one", (_, typed) => {
  expect(formatBoard(parseBoard(typed))).toBe(clean);
});

const CHINESE = { C: "梅花", D: "方塊", H: "紅心", S: "黑桃" };
const CARD = /\b([A2-9TJQK])([CDHS])\b/g;
const eachColumn = (text, name) => {
  let number = 0;
  return text.replace(/^(?:(?!.*:)(?=.)|:$)/gm, () => name(++number));
};

/** Each holds for any position. */
const HABITS = {
  "numbered columns": (text) => eachColumn(text, (number) => `${number}. `),
  "named columns": (text) => eachColumn(text, (number) => `Column ${number}: `),
  "columns from the last": (text) =>
    eachColumn(text, (number) => `${number}) `)
      .split("\n")
      .reverse()
      .join("\n"),
  "a title": (text) => `My game from Friday: stuck at 7H\n${text}Any ideas?`,
  "a Markdown fence": (text) => `\`\`\`text\n${text}\`\`\``,
  "a quoted list": (text) => text.replace(/^(?=.)/gm, "> - "),
  "a wrapped stock": (text) => text.replace(/^(Talon:(?: \w\w){3})((?: \w\w){4,})/m, "$1\n$2"),
  "square brackets": (text) => text.replaceAll("> <", " ").replaceAll("<", "[").replaceAll(">", "]"),
  "a bar after the face-down cards": (text) => text.replace(/> (?!<)/g, " | ").replace(/[<>]/g, ""),
  "stars on the face-down cards": (text) => text.replaceAll("<", "*").replaceAll(">", ""),
  "slashes between draws": (text) => text.replace(/^Talon:((?: \w\w){3})/m, "Stock (top first):$1 /"),
  "the suit first": (text) => text.replace(CARD, (_, rank, suit) => SYMBOLS[suit] + rank.replace("T", "10")),
  "a space in each card": (text) => text.replace(CARD, (_, rank, suit) => `${rank} ${SYMBOLS[suit]}`),
  "0 for a ten": (text) => text.replace(/\bT(?=[CDHS]\b)/g, "0"),
  "a dash for an empty column": (text) => text.replace(/^:$/gm, "-"),
  "Draw without a colon": (text) => (text.startsWith("Draw") ? text.replace(":", "") : `Draw 3\n${text}`),
  "the draw in the title": (text) => text.replace("Draw: 1", "Klondike, draw one"),
  "other labels": (text) => text.replace("Foundations", "Founds").replace("Talon:", "Stock"),
  "cards on the foundations": (text) =>
    text.replace(/ ([CDHS])-(.)/g, (_, suit, rank) => (rank === "0" ? "" : ` ${rank}${suit}`)).replace("ions", "ion"),
  Chinese: (text) =>
    eachColumn(text, (number) => `第${number}欄：`)
      .replace("Talon:", "牌堆：")
      .replace("Waste:", "棄牌區：")
      .replace("Foundations:", "目標放置區：")
      .replace("Draw: 1", "一次抽 1 張")
      .replace(CARD, (_, rank, suit) => CHINESE[suit] + rank.replace("T", "10")),
};

test.each(Object.keys(HABITS))("any board written with %s reads like a clean one", (habit) => {
  const readsAlike = (position) => void expect(parseBoard(HABITS[habit](formatBoard(position)))).toEqual(position);
  fc.assert(fc.property(anyGame.map(currentPosition), readsAlike), { numRuns: 40 });
  for (const name of ["waste-ace-trap", "nearly-won", "tallest-column"]) readsAlike(parseBoard(boardText(name)));
});

test("a new deal needs no marks on its face-down cards", () => {
  expect(parseBoard(formatBoard(deal(12)).replace(/[<>]/g, ""))).toEqual(deal(12));
});

test("a stock needs no label, above the columns or below them", () => {
  const [stock, ...columns] = formatBoard(deal(12)).replace("Talon: ", "").trim().split("\n");
  for (const lines of [
    [stock, ...columns],
    [...columns, stock],
  ])
    expect(parseBoard(lines.join("\n"))).toEqual(deal(12));
});

const BLANKED = formatBoard(currentView(createGame({ deal: 12, draw: 3 })));
const withStock = (line) => BLANKED.replace(/Talon.*/, line);

test.each([
  withStock(""),
  withStock("Stock: ?"),
  withStock("Stock: 24 cards"),
  withStock("Stock: ?? …"),
  BLANKED.replaceAll("??", "xx"),
  BLANKED.replace(/[<>]/g, ""),
  BLANKED.replace(/(<..> )+/g, (down) => `${down.length / 5} hidden, `),
  "JH QC 2S 3S QH 8S KC",
])("a new deal is read from its face-up cards alone (%#)", (text) => {
  expect(formatBoard(readBoard(text))).toBe(BLANKED);
});

test.each(["翻一張", "一次翻1張", "1 card draw", "Single draw", "Klondike (1 card)"])(
  "the title %s means draw one",
  (title) => {
    expect([`${title}\n`, "Only 1 card left\n"].map((first) => parseBoard(first + clean).draw)).toEqual([1, 3]);
  },
);

test("unknown cards survive a round trip, as ?? or ?, and a single one is filled in", () => {
  const survives = (view) => {
    for (const text of [formatBoard(view), formatBoard(view).replaceAll("??", "?")]) {
      expect(readBoard(text)).toEqual(withLastCard(view));
      expect(problemOf(() => parseBoard(text))).toEqual({ code: "cards-unknown", count: unknownCards(view).length });
    }
  };
  fc.assert(fc.property(anyGame.map(currentView), survives), { numRuns: 40 });
  expect(formatBoard(parseBoard(clean.replace("<7S>", "<??>")))).toBe(clean);
});

test.each([
  [clean.replace("9C", "??").replace("QS", "??"), { code: "unknown-face-up", line: 4 }],
  [clean.replace("9C", "??").replace("AS", "??"), { code: "unknown-on-waste" }],
  [clean.replace("9C", "?? ??"), { code: "card-count", count: 53 }],
  [clean.replace("KD QS", "2. KD QS"), { code: "bad-column-number", column: 2, line: 5 }],
  [clean.replace(/<7S> TS.*/, "seven of spades"), { code: "bad-card", text: "SEVEN", line: 6 }],
  ["Talon: KS\nKH\nKD\nKC\n:\n:\n:\n:\n:", { code: "pile-or-column", line: 2 }],
  [clean.replace("9C ", ""), { code: "card-missing", card: "9C" }],
  [clean.replace("9C", "9C 9C"), { code: "card-twice", card: "9C" }],
  [clean.replace("9C", "1C"), { code: "bad-card", text: "1C", line: 1 }],
  [`${clean}:`, { code: "column-count", count: 8 }],
  [clean.replace("KD QS", "<KD> QS"), { code: "too-many-face-down", column: 1, line: 4 }],
  [clean.replace("KD QS", "QS KD"), { code: "broken-run", card: "KD", parent: "QS", line: 4 }],
  [clean.replace("<7S> TS", "<7S> <TS>"), { code: "face-down-on-top", card: "TS", line: 6 }],
  [clean.replace("H-0", "H-14"), { code: "bad-foundation", text: "H-14", line: 3 }],
  [clean.replace("Waste", "Talon"), { code: "repeated-label", text: "TALON", line: 2 }],
  [clean.replace("Waste", "Cells"), { code: "unknown-label", text: "CELLS", line: 2 }],
  [`Draw: 2\n${clean}`, { code: "bad-draw", text: "2" }],
  [formatBoard(deal(1)).replace(/\n(..)/, " $1\n:"), { code: "talon-too-long", count: 25, limit: 24 }],
  [" \n# nothing", { code: "board-empty" }],
  [`${clean}#${"牌".repeat(30_000)}`, { code: "board-too-long", limitKiB: 64 }],
])("an impossible board is refused with its cause (%#)", (text, problem) => {
  expect(problemOf(() => parseBoard(text))).toMatchObject(problem);
});

test("a board's faults are listed together", () => {
  const twice = clean.replace("9C", "TC").replace("KD QS", "QS KD");
  expect(problemOf(() => parseBoard(twice))).toEqual({
    code: "card-twice",
    card: "TC",
    cards: ["TC"],
    others: [
      { code: "card-missing", card: "9C", cards: ["9C"] },
      { code: "broken-run", card: "KD", parent: "QS", line: 4 },
    ],
  });
  expect(problemOf(() => parseBoard(clean.replace("9C", "1C").replace("KD", "KF")))).toMatchObject({
    text: "1C",
    others: [{ text: "KF", line: 4 }],
  });
});

test("the draw count asked for applies only when the board names none", () => {
  expect(parseBoard(clean, 1).draw).toBe(1);
  expect(problemOf(() => parseBoard(`Draw: 1\n${clean}`, 3))).toEqual({ code: "draw-conflict", own: 1, asked: 3 });
});

test("moves are read as people type them, up to the limit", () => {
  expect(parseMoves("d, 10♥–3\nａｓ-f")).toEqual(["D", "TH-3", "AS-F"]);
  expect(problemOf(() => parseMoves("D 7H-8"))).toEqual({ code: "bad-move", text: "7H-8", number: 2 });
  expect(parseMoves("D ".repeat(20_000))).toHaveLength(20_000);
  expect(problemOf(() => parseMoves("D ".repeat(20_001)))).toEqual({ code: "too-many-moves", limit: 20_000 });
});
