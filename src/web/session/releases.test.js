// What each release stored, and the backup that it exported, as its own page wrote them.
import { expect, test } from "vitest";
import { Device } from "../../../test/device.js";
import { readTestFile } from "../../../test/support.js";
import { currentBoard } from "../../game/along.ts";
import { attemptsOf } from "../../game/game.ts";
import { decodeRecord } from "../storage/saved-game.ts";
import { importBackup } from "./actions/backups.ts";

const fixtureOf = (release) => JSON.parse(readTestFile(`fixtures/release-${release}.json`));

function deviceAfter(release) {
  const { localStorage, indexedDB } = fixtureOf(release);
  const device = new Device();
  for (const [key, value] of Object.entries(localStorage)) device.local.set(key, JSON.stringify(value));
  for (const [bucket, records] of indexedDB) device.buckets.set(bucket, records);
  return device;
}

/** Each game under way, the latest first, as its deal and the length of each attempt. */
const shelfOf = ({ shelf }) =>
  shelf.underWay.value.map(
    ({ game: { value } }) => `${value.start.deal ?? "board"}: ${attemptsOf(value).map(({ moves }) => moves.length)}`,
  );

const SHELVES = { "1.0.0": ["2: 3,3"], "1.1.0": ["12: 4,2", "2: 1,3", "board: 1"] };

test.each(Object.keys(SHELVES))("what %s stored opens whole, and its old keys go", async (release) => {
  const device = deviceAfter(release);
  for (const session of [device.open(), device.open()]) {
    expect(shelfOf(session)).toEqual(SHELVES[release]);
    expect(session.mode.kept).toBe(session.shelf.underWay.value[0]);
    expect((await session.history.read()).records).toMatchObject([{ deal: 5, moves: "D,D", won: false }]);
  }
  expect([...device.local.keys()].filter((key) => /^unreadable|\.(game|visit|brought)$/.test(key))).toEqual([]);
});

test.each(Object.keys(SHELVES))("the backup of %s restores", async (release) => {
  const device = new Device();
  const session = device.open();
  const file = new Blob([JSON.stringify(fixtureOf(release).backup)]);
  expect(await device.engine.finish(importBackup(session, file))).toMatchObject({ added: 1, brought: 1, damaged: [] });
  expect(shelfOf(session)).toEqual(SHELVES[release].filter((game) => game.startsWith("2:")));
});

test("a game that was played along with keeps the cards that were named, and no others", () => {
  const session = deviceAfter("1.1.0").open();
  session.showGame(session.shelf.underWay.value.at(-1));
  const { waste, stock } = currentBoard(session.mode.along);
  expect([waste, stock]).toEqual([["AH", "2H", "3H"], Array(21).fill(null)]);
});

test("the old keys stay for as long as their games cannot be stored anew", () => {
  const device = deviceAfter("1.1.0");
  device.fails = (name) => name === "set";
  expect(shelfOf(device.open())).toEqual(SHELVES["1.1.0"]);
  device.fails = () => false;
  expect(shelfOf(device.open())).toEqual(SHELVES["1.1.0"]);
});

test("lessons and mistakes on the old ideas about the stock pass to the habits that replaced them", () => {
  const device = new Device();
  const names = ["lesson/7", "lesson/keep-threes", "lesson/shift", "own/a/3", "deal/5/6"];
  const tries = Object.fromEntries(names.map((name, at) => [name, { at, isSolved: at < 3, theme: "shift" }]));
  device.local.set("jielong.progress", JSON.stringify({ version: 2, tries }));
  device.local.set("jielong.puzzles", JSON.stringify({ version: 2, ready: [] }));
  expect(device.open().practice.tries.value).toEqual({
    "lesson/7": [{ at: 0, isSolved: true }],
    "chapter/from-the-back/1": [{ at: 1, isSolved: true }],
    "chapter/keep-two/2": [{ at: 2, isSolved: true }],
    "own/a/3": [{ at: 3, isSolved: false }],
    "deal/5/6": [{ at: 4, isSolved: false }],
  });
  expect(device.local.has("jielong.puzzles")).toBe(false);

  const review = [7, "beneath", null].map((theme) => ({ move: 1, cost: 0.5, theme, isPuzzle: true }));
  const { mistakes } = decodeRecord({ ...fixtureOf("1.1.0").backup.games[0], review }).review;
  expect(mistakes.map(({ habit }) => habit)).toEqual(["dig-deep", "keep-two", null]);
});
