import fc from "fast-check";
import { expect, test } from "vitest";

import { board, boardText } from "./support.js";

const jielong = await import("../src/index.ts");
const POSITION = board("take-a-card-back");

/** A sound call of each public function. */
const CALLS = {
  deal: [12, 1],
  parseBoard: [boardText("take-a-card-back"), 1],
  parseBoards: [boardText("take-a-card-back"), 1],
  hintOnBoard: [boardText("take-a-card-back"), { moves: ["KS-1"], draw: 1, known: true, language: "en" }],
  formatBoard: [POSITION],
  legalMoves: [POSITION],
  isWon: [POSITION],
  play: [POSITION, ["KS-1", "D"]],
  solve: [POSITION, { nodes: 1000, milliseconds: 60_000, line: "none", grade: false }],
  hint: [POSITION, ["KS-1"], "en"],
  autoplay: [POSITION, "method", { habits: 3 }],
  review: [POSITION, ["KS-1"], "en"],
};

const WRONG = [
  null,
  undefined,
  Number.NaN,
  -1,
  1.5,
  14,
  2 ** 40,
  1n,
  true,
  "",
  "1",
  "KS",
  "toString",
  "ks",
  Symbol(),
  () => 1,
  {},
  [],
  [null],
  [[]],
  new Date(0),
  Object.create(null),
];

/** Every path into a value, the empty one included. */
const pathsIn = (value) => [
  [],
  ...(typeof value === "object"
    ? Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))
    : []),
];

function replaced(value, [key, ...path], wrong) {
  if (key === undefined) return wrong;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], path, wrong) });
}

/** What a caller must have meant by a wrong value that is accepted. Any other must be refused. */
function meaningOf(name, path, wrong) {
  const [at, key] = [path.join("."), path.at(-1)];
  const isEmpty = wrong === "" || (Array.isArray(wrong) && wrong.length === 0);
  const isDraw = key === "draw" || (at === "1" && ["deal", "parseBoard", "parseBoards"].includes(name));
  const takesMoves = (["play", "hint", "review"].includes(name) && path[0] === "1") || path[1] === "moves";
  const isObject = wrong?.constructor === Object || wrong instanceof Date || (wrong && !Object.getPrototypeOf(wrong));
  const hasOptions = path[0] === { solve: "1", hintOnBoard: "1", autoplay: "2" }[name];
  if (/Board/.test(name) && name !== "formatBoard" && at === "0" && wrong === "1") return { value: "1" };
  if (isDraw && wrong === "1") return { value: 1 };
  if (at === "0" && name === "deal" && wrong === 14) return { value: 14 };
  if (takesMoves && isEmpty && (key !== "0" || wrong === "")) return { value: wrong };
  if (
    path[0] === "0" &&
    Array.isArray(wrong) &&
    isEmpty &&
    key !== "0" &&
    path.reduce((part, step) => part[step], CALLS[name]).length === 0
  )
    return { value: [] };
  if (hasOptions && (path.length === 1 ? isObject : path.length === 2 && wrong === undefined)) return { value: wrong };
  if (["nodes", "milliseconds"].includes(key) && typeof wrong === "number" && wrong >= 0) return { value: wrong };
  if (["grade", "known"].includes(key) && wrong === true) return { value: true };
  const isOptional = path.length === 1 && at !== "0" && name !== "play" && !(name === "review" && at === "1");
  return wrong === undefined && isOptional ? { value: undefined } : null;
}

test("every public function is tried below", () => {
  expect(Object.keys(jielong).sort()).toEqual([...Object.keys(CALLS), "InputError"].sort());
});

test.each(Object.keys(CALLS))("%s refuses each wrong value in each place, or answers as it was meant", (name) => {
  const outcomeOf = (given) => {
    try {
      return { result: jielong[name](...given) };
    } catch (error) {
      expect(error).toBeInstanceOf(jielong.InputError);
      expect(error.message).toMatch(/^\S.* .*\.$/);
      return null;
    }
  };
  expect(outcomeOf(CALLS[name])).not.toBe(null);
  for (const path of pathsIn(CALLS[name]).slice(1)) {
    for (const [index, wrong] of WRONG.entries()) {
      const outcome = outcomeOf(replaced(CALLS[name], path, wrong));
      const meaning = meaningOf(name, path, wrong);
      const isTimed = path.at(-1) === "milliseconds";
      if (outcome && !isTimed)
        expect(outcome, `${path} = WRONG[${index}]`).toEqual(
          meaning && outcomeOf(replaced(CALLS[name], path, meaning.value)),
        );
    }
  }
});

test.each([
  ["solve", [POSITION, { timeout: 1 }], /options\.timeout .* nodes, milliseconds, line, grade\.$/],
  ["hintOnBoard", ["12", { lang: "en" }], /options\.lang .* moves, draw, known, language\.$/],
  ["hint", [POSITION, [], "klingon"], /language must be one of .*zh-Hant/],
  ["review", [POSITION, [], "fr"], /language must be one of .*zh-Hant/],
])("%s refuses an option or language that it does not know, and names those that it does", (name, given, message) => {
  expect(() => jielong[name](...given)).toThrow(message);
});

test.each([
  ["en-GB", "en"],
  ["zh-TW", "zh-Hant"],
])("the tag %s stands for %s", (tag, language) => {
  expect(jielong.hint(POSITION, [], tag)).toEqual(jielong.hint(POSITION, [], language));
});

test("a position with a card changed or moved is refused, or judged as the same board typed out would be", () => {
  const agrees = (number, from, to) => {
    const position = jielong.deal(number);
    const piles = [position.stock, position.waste, ...position.columns.flatMap(({ down, up }) => [down, up])];
    piles[to].push(piles[from].pop() ?? "AS");
    const typed = [
      `Talon: ${position.stock}`,
      `Waste: ${position.waste}`,
      ...position.columns.map(({ down, up }) => `: ${down.map((card) => `<${card}>`)} ${up}`),
    ].join("\n");
    const verdictOn = (read) => {
      try {
        return jielong.solve(read(), { nodes: 300 }).verdict;
      } catch (error) {
        return error.problem.code;
      }
    };
    expect(verdictOn(() => position)).toBe(verdictOn(() => jielong.parseBoard(typed)));
  };
  fc.assert(fc.property(fc.integer({ min: 1, max: 999 }), fc.nat(15), fc.nat(15), agrees), { numRuns: 200 });
});

test.each(Object.keys(CALLS))("what %s returns can be changed without changing anything else", (name) => {
  const scribble = (value) => {
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      scribble(value[key]);
      value[key] = 7;
    }
  };
  const given = structuredClone(CALLS[name]);
  const first = JSON.stringify(jielong[name](...given));
  scribble(jielong[name](...given));
  expect([given, JSON.stringify(jielong[name](...given))]).toEqual([CALLS[name], first]);
});
