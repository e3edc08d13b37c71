import fc from "fast-check";
import { expect, test } from "vitest";
import { readGames } from "../src/formats/read.ts";
import { parseLink } from "../src/game/link.ts";
import { describeProblem, MESSAGES } from "../src/messages/index.ts";
import { parseBoard } from "../src/rules/board-text.ts";
import { InputError } from "../src/rules/errors.ts";
import { readBackup } from "../src/web/storage/backup.ts";
import { boardText, FORMAT_CASES, readTestFile } from "./support.js";

const scrap = fc.oneof(
  fc.string({ unit: "binary", maxLength: 3 }),
  fc.constantFrom(
    "\n",
    ":",
    "<",
    ">",
    "#",
    "&",
    "%",
    "-",
    ",",
    '"',
    "KS",
    "10",
    "null",
    "1e999",
    "-1",
    "[]",
    "__proto__",
  ),
);

/** The text with a few pieces cut out or replaced. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(4), scrap), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((result, [at, cut, piece]) => result.slice(0, at) + piece + result.slice(at + cut), text),
    );

test.each([
  ["board text", boardText("waste-ace-trap"), parseBoard],
  ["deal link", "#deal=2&draw=3&moves=8C-4,9H-3,D", parseLink],
  ["board link", `#${new URLSearchParams({ board: boardText("nearly-won") })}`, parseLink],
  ...FORMAT_CASES.map(({ name, text }) => [name, text, readGames]),
  [
    "file of several",
    FORMAT_CASES.slice(0, 12)
      .map(({ text }) => text)
      .join(""),
    readGames,
  ],
  ["backup", readTestFile("fixtures/backup-v1.json"), (text) => readBackup(new Blob([text]))],
])("damaged %s gives a result or a clear refusal", async (_, sample, read) => {
  const isHandled = async (text) => {
    try {
      await read(text);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      for (const messages of Object.values(MESSAGES))
        expect(describeProblem(messages, error.problem)).toMatch(/^[^\n]{5,720}$/);
    }
  };
  await fc.assert(fc.asyncProperty(damaged(sample), isHandled), { numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
});
