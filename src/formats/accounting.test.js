// The rule: whatever is added to a text is used, changes nothing, or is refused by name.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardText, FORMAT_CASES, problemOf, readTestFile } from "../../test/support.js";
import { describeProblem, MESSAGES } from "../messages/index.ts";
import { formatBoard } from "../rules/board-text.ts";
import { readGames } from "./read.ts";

const brought = (name) => readTestFile(`data/brought/${name}`);
const READABLE = [
  "deck-string-in-command",
  "greenfelt-address-draw-one",
  "pysol-grouped-number",
  "shootme-default-printout",
  "zero-for-ten",
];

test.each(READABLE)("%s is read as its board", (name) => {
  expect(readGames(brought(`${name}.in`)).map(({ board }) => formatBoard(board))).toEqual([brought(`${name}.board`)]);
});

const refusalOf = (text) => {
  const problem = problemOf(() => readGames(text));
  return problem && describeProblem(MESSAGES.en, problem);
};

test.each([
  ["minimalklondike-printout", "MinimalKlondike printout"],
  ["solvitaire-printout", "Solvitaire printout"],
  ["ksolve-ran-seed", "KSolve Ran"],
])("%s is refused in its own name", (name, words) => {
  expect(refusalOf(brought(`${name}.in`))).toContain(words);
});

const SAMPLES = [
  ...FORMAT_CASES.map(({ name, text }) => [name, text]),
  ...READABLE.map((name) => [name, brought(`${name}.in`)]),
  ["board text", boardText("waste-ace-trap")],
  ["face-up cards alone", "JH QC 2S 3S QH 8S KC"],
  ["number", "4711"],
  ["message", "Try deal 4711, it is hard"],
  ["link", "Look at this\nhttp://example.org/#deal=2&moves=8C-4,D"],
  ["list", "4711\npysol:24\n4713"],
];

const cardsOf = (readings) => readings.map(({ board, moves }) => `${formatBoard({ ...board, draw: 3 })}${moves}`);
const drawsOf = (readings) => readings.map(({ board }) => board.draw);
const digitsOf = ({ number }) => String(number?.number ?? number);

/** Each says whether the games that were read from the new text do justice to the addition. */
const ADDITIONS = {
  "a strange word": fc.stringMatching(/^[b-z][aeiou][lmnr][vwz][aeiou]{2}$/).map((text) => ({
    text,
    // Our numbers have nothing else to vouch for them.
    isKept: (before, after) =>
      String(cardsOf(after)) === String(cardsOf(before)) &&
      after.some(({ passedOver, number, moves }) => passedOver.length > 0 && (typeof number !== "number" || moves[0])),
  })),
  digits: fc.integer({ min: 20, max: 99_999 }).map((number) => ({
    text: String(number),
    isKept: (before, after) =>
      after.some((reading) => digitsOf(reading).includes(number)) ||
      (String(cardsOf(after)) === String(cardsOf(before)) &&
        after.some(({ passedOver, number: own, moves }) => passedOver.length > 0 && (!own || moves[0]))),
  })),
  "a draw count": fc.constantFrom("draw 1", "Draw: 1", "draw one", "一次翻一張").map((text) => ({
    text,
    isKept: (before, after) => String(cardsOf(after)) === String(cardsOf(before)) && drawsOf(after).includes(1),
  })),
  "a limit on passes": fc.constantFrom("Passes: 3", "single pass", "no redeals").map((text) => ({
    text,
    isKept: (before, after) =>
      String(cardsOf(after)) === String(cardsOf(before)) && after.some(({ passLimit }) => passLimit === text),
  })),
};

/** Puts the addition on a line of its own, or at the beginning or end of a line. */
function added(sample, addition, place, manner) {
  const lines = sample.trimEnd().split("\n");
  const at = place % (lines.length + (manner === "line" ? 1 : 0));
  if (manner === "line") return lines.toSpliced(at, 0, addition).join("\n");
  return lines.with(at, manner === "before" ? `${addition} ${lines[at]}` : `${lines[at]} ${addition}`).join("\n");
}

describe.each(SAMPLES)("%s", (_, sample) => {
  test.each(Object.keys(ADDITIONS))("with %s added: it is used, told of, or refused by name", (kind) => {
    const before = readGames(sample);
    const isAccountedFor = ({ text: addition, isKept }, place, manner) => {
      const text = added(sample, addition, place, manner);
      const refusal = refusalOf(text)?.toLowerCase();
      const quoted = refusal?.match(/“[^”]*”/g)?.join() ?? "";
      const words = addition.toLowerCase().split(/[ :]+/);
      const isNamed = () => words.some((word) => quoted.includes(word)) || refusal.includes("says both draw 1");
      expect(refusal ? isNamed() : isKept(before, readGames(text)), `${refusal}\n${text.slice(0, 600)}`).toBe(true);
    };
    const manners = fc.constantFrom("line", "before", "after");
    fc.assert(fc.property(ADDITIONS[kind], fc.nat(), manners, isAccountedFor), {
      numRuns: Number(process.env.FUZZ_RUNS ?? 100),
    });
  });
});

test.each(["Anna: stuck on https://greenfelt.net/klondike3?game=1234567", "Try pysol 24, Anna"])(
  "the deal that was read from “%s” is not among what was passed over",
  (text) => expect(readGames(text)[0].passedOver).toEqual(["Anna"]),
);
