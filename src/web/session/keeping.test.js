import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, settle } from "../../../test/device.js";
import { readTestFile, WINNING_LINE } from "../../../test/support.js";
import { play, playedMoves, statusOf } from "../../game/game.ts";
import { statisticsOf } from "../../game/statistics.ts";
import { formatBackup, readBackup } from "../storage/backup.ts";
import { mergeHistories, mergeRecord, mergeRecords } from "../storage/merge.ts";
import { decodeGame, decodeRecord } from "../storage/saved-game.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { followLink } from "./actions/links.ts";

const BACKUP_1 = JSON.parse(readTestFile("fixtures/backup-v1.json"));
const MISTAKE = { move: 1, cost: 0.2, habit: "dig-deep", isPuzzle: false };
const recordsOf = async (session) => (await session.history.read()).records;
const backupOf = async (session) => (await exportBackup(session))[0];
const playAll = (session, moves) => moves.map((move) => session.mode.play.attempt(move));
const begins = (line, beginning) => `${line},`.startsWith(`${beginning},`);

function player() {
  const device = new Device();
  const session = device.open();
  session.dealNew(undefined, 2);
  const take = (text) => device.engine.finish(importBackup(session, new Blob([text])));
  return { device, session, take };
}

const anyRecord = fc
  .record({
    line: fc.array(fc.constantFrom("D", "8C-4"), { minLength: 1, maxLength: 3 }),
    won: fc.boolean(),
    assisted: fc.boolean(),
    elapsedMs: fc.nat(2),
    endedAt: fc.nat(2),
    review: fc.constantFrom(
      null,
      { coach: 9, mistakes: [MISTAKE], habits: {} },
      { coach: 10, mistakes: [], habits: {} },
    ),
  })
  .map(({ line, ...rest }) => ({
    ...decodeRecord(BACKUP_1.games[0]),
    ...rest,
    moves: line.join(),
    moveCount: line.length,
    otherLines: [],
  }));

test("merging is commutative, associative and idempotent, and drops no win, move or newer review", () => {
  const laws = (a, b, c) => {
    const merged = mergeRecord(a, b);
    expect(merged).toEqual(mergeRecord(b, a));
    expect(mergeRecord(merged, c)).toEqual(mergeRecord(a, mergeRecord(b, c)));
    expect([mergeRecord(a, a), mergeRecord(merged, a)]).toEqual([a, merged]);
    expect(merged.won).toBe(a.won || b.won);
    expect([merged.moves, ...merged.otherLines].some((line) => begins(line, a.moves))).toBe(true);
    if (a.review && merged.moves === a.moves && merged.won === a.won && merged.assisted === a.assisted)
      expect(merged.review.coach).toBeGreaterThanOrEqual(a.review.coach);
  };
  fc.assert(fc.property(anyRecord, anyRecord, anyRecord, laws), { numRuns: 3000 });
});

test("no import lowers a best streak or a record, in whatever order two devices' games fall", () => {
  const anyHistory = fc.array(
    fc.tuple(anyRecord, fc.nat(7), fc.nat(30)).map(([record, id, endedAt]) => ({ ...record, id: `g${id}`, endedAt })),
  );
  const holds = (mine, theirs) => {
    const merged = mergeHistories(mine, theirs);
    expect(merged).toEqual(mergeHistories(theirs, mine));
    const [was, is] = [mergeRecords(mine), merged].map(statisticsOf);
    for (const name of ["wins", "bestStreak"]) expect(is.unaided[name]).toBeGreaterThanOrEqual(was.unaided[name]);
    for (const name of ["bestMs", "fewestMoves"])
      expect(is.unaidedWins[name] ?? Infinity).toBeLessThanOrEqual(was.unaidedWins[name] ?? Infinity);
  };
  fc.assert(fc.property(anyHistory, anyHistory, holds), { numRuns: 1000 });
});

test.each([
  ["is still open", () => {}, 1],
  ["has been given up", (session) => session.dealNew(), 0],
])("a game carried to another device and won there is one win, when here it %s", async (_, meanwhile, ended) => {
  const [here, there] = [player(), player()];
  playAll(here.session, WINNING_LINE.slice(0, 15));
  expect(await there.take(await backupOf(here.session))).toMatchObject({ added: 0, brought: 1 });
  playAll(there.session, WINNING_LINE.slice(15));
  meanwhile(here.session);
  expect(await here.take(await backupOf(there.session))).toMatchObject({ ended });
  here.session.dealNew();
  expect(await recordsOf(here.session)).toMatchObject([{ won: true }]);
});

test("a longer line beats its own beginning whatever the clocks say, and of lines that have parted both are kept", async () => {
  const [here, there] = [player(), player()];
  playAll(here.session, WINNING_LINE.slice(0, 5));
  await there.take(await backupOf(here.session));
  there.device.clock.run(1e6);
  playAll(here.session, WINNING_LINE.slice(5, 60));
  expect(await here.take(await backupOf(there.session))).toMatchObject({ brought: 0 });
  expect(here.session.mode.play.game.value.cursor).toBe(60);

  playAll(there.session, Array(7).fill("D"));
  expect(await here.take(await backupOf(there.session))).toMatchObject({ brought: 1 });
  expect(here.session.mode.play.game.value).toMatchObject({ cursor: 60, earlier: [{ moves: { length: 12 } }] });
});

test("an older backup puts no finished game back on the table, whether it counted or not", async () => {
  const { session, take } = player();
  playAll(session, ["D", "D"]);
  const counted = session.mode.kept;
  await followLink(session, "#deal=3&moves=D");
  const older = await backupOf(session);
  session.giveUp();
  session.showGame(counted);
  session.mode.restart();
  playAll(session, WINNING_LINE);
  for (let number = 10; number < 20; number++) session.dealNew(undefined, number);
  expect(await take(older)).toMatchObject({ brought: 0 });
  expect(await recordsOf(session)).toMatchObject([{ won: true, otherLines: ["D,D"] }]);
});

test("the result of a game that was given up here and won there is the win", async () => {
  const [here, there] = [player(), player()];
  playAll(here.session, WINNING_LINE.slice(0, 1));
  await there.take(await backupOf(here.session));
  playAll(there.session, WINNING_LINE.slice(1));
  here.session.giveUp();
  await here.take(await backupOf(there.session));
  here.session.go({ name: "result", game: here.session.mode.kept.id });
  await here.session.arrived;
  expect(here.session.mode.play.status.value).toBe("won");
});

test("a game given up there, and played further here, goes on as another", async () => {
  const [here, there] = [player(), player()];
  playAll(here.session, ["D"]);
  await there.take(await backupOf(here.session));
  there.session.giveUp();
  playAll(here.session, ["D", "D"]);
  await here.take(await backupOf(there.session));
  const { play } = here.session.mode;
  expect([play.status.value, play.game.value.cursor, (await recordsOf(here.session)).length]).toEqual([
    "playing",
    3,
    1,
  ]);
});

test("damaged parts of a backup are named and set aside, and the rest comes in", async () => {
  const { device, session, take } = player();
  const [lost, won] = BACKUP_1.games;
  const games = [{ ...lost, moves: "KS-F" }, won, null];
  const { added, damaged } = await take(
    JSON.stringify({ ...BACKUP_1, games, settings: 7, current: { start: { deal: 9 } } }),
  );
  expect(damaged.map(({ where, deal }) => `${where} ${deal}`)).toEqual([
    "settings null",
    "current 9",
    "games.0 2",
    "games.2 null",
  ]);
  expect([added, (await recordsOf(session)).map(({ id }) => id)]).toEqual([1, [won.id]]);
  expect(device.local.get("unreadable.backup")).toContain("KS-F");
});

test("an import offers the backup's settings, and does not take them", async () => {
  const { session, take } = player();
  expect((await take(JSON.stringify(BACKUP_1))).settings.felt).toBe("blue");
  expect(session.settings.value.felt).toBe("green");
});

test("a game of version 1 keeps the attempt before its Restart, and its linked moves still do not count", () => {
  const { current } = BACKUP_1;
  const { game } = decodeGame({ ...current, cursor: 0, restartedFrom: 3, facts: { ...current.facts, counts: false } });
  expect(game).toMatchObject({ cursor: 0, given: 4, earlier: [{ moves: WINNING_LINE.slice(0, 3), given: 3 }] });
});

test("a history too long for one file is exported as several, and import takes each", async () => {
  const games = ["a", "b", "c"].map((id) => ({ ...decodeRecord(BACKUP_1.games[0]), id }));
  // Three bytes a character, so that a count of characters would fall short.
  const unreadable = ["一", "二", "三"].map((character) => character.repeat(6_000_000));
  const texts = formatBackup({ settings: player().session.settings.value, shelf: [], tries: {}, games }, unreadable);
  const parts = await Promise.all(texts.map((text) => readBackup(new Blob([text]))));
  expect(parts.map(({ problem }) => problem)).toEqual([undefined, undefined]);
  expect(parts.flatMap(({ backup }) => backup.games)).toEqual(games);
  expect(parts.flatMap(({ damaged }) => damaged.map(({ text }) => text[1]))).toEqual(["一", "二", "三"]);
});

/** A visit that changes a setting, loses a game, wins one and leaves one open. It returns each backup that was made. */
async function busyVisit(device) {
  const session = device.open();
  const backups = [];
  const steps = [
    () => session.preferences.change({ largePrint: true }),
    () => session.dealNew(undefined, 5),
    () => session.mode.play.draw(),
    () => session.dealNew(undefined, 2),
    () => session.mode.play.make((game) => WINNING_LINE.reduce(play, game)),
    () =>
      exportBackup(session).then(
        ([text]) => backups.push(JSON.parse(text)),
        (error) => expect(error.problem.code).toBe("history-unreadable"),
      ),
    () => session.dealNew(undefined, 6),
    () => session.mode.play.draw(),
  ];
  for (const step of steps) {
    await step();
    await settle();
  }
  return { session, backups };
}

const FAULTS = {
  "one call throws": (first) => (_, call) => call === first,
  "it is full for a while": (first) => (name, call) => call >= first && ["set", "change"].includes(name),
  "it is blocked for a while": (first) => (_, call) => call >= first,
};

test.each(Object.keys(FAULTS))(
  "nothing is lost or misreported when %s, starting at each call to storage in turn",
  async (fault) => {
    for (let first = 0, calls = 1; first < calls; first++) {
      const device = new Device();
      const earlier = device.open();
      earlier.preferences.change({ felt: "wine" });
      earlier.dealNew(undefined, 4);
      earlier.mode.play.draw();
      earlier.giveUp();
      await settle();
      earlier.lifetime.end();

      calls = 0;
      device.fails = (name) => FAULTS[fault](first)(name, calls++);
      const { session, backups } = await busyVisit(device);
      for (const { games } of backups) expect(games.map(({ deal }) => deal).sort()).toEqual([2, 4, 5]);
      const isStored =
        device.stored.some(({ start, moves }) => start.deal === 6 && moves === "D") &&
        [...device.buckets.values()].flat().length === 3;
      if (!isStored) expect(session.storage.health.unsaved.value).not.toEqual([]);

      device.fails = () => false;
      session.mode.play.draw();
      await settle();
      expect(session.storage.health.unsaved.value, `call ${first}`).toEqual([]);
      const later = device.open();
      const game = later.mode.play.game.value;
      expect([game.start.deal, playedMoves(game), statusOf(game)], `call ${first}`).toEqual([6, ["D", "D"], "playing"]);
      expect((await recordsOf(later)).map(({ deal, won }) => `${deal} ${won}`).sort()).toEqual([
        "2 true",
        "4 false",
        "5 false",
      ]);
      expect(later.settings.value).toMatchObject({ felt: "wine", largePrint: true });
    }
  },
);

test("a stored game that could not be read at first is not written over", async () => {
  const { device, session } = player();
  playAll(session, WINNING_LINE.slice(0, 9));
  device.fails = (name) => name === "get";
  const blind = device.open();
  blind.mode.play.draw();
  device.fails = () => false;
  blind.catchUp();
  expect(
    device
      .open()
      .shelf.underWay.value.map(({ game }) => game.value.cursor)
      .sort(),
  ).toEqual([1, 9]);
});

test("tabs that hear of each other's writes fall quiet, however slow the database is, with the win stored once", async () => {
  const fallsQuiet = async (tabCount, picks) => {
    const { device, session } = player();
    const tabs = [session, ...Array.from({ length: tabCount - 1 }, () => device.open())];
    const writes = [];
    device.delay = () => new Promise((resolve) => writes.push(resolve));
    playAll(session, WINNING_LINE);
    let heard = "";
    for (let step = 0; writes.length > 0; step++) {
      expect(step).toBeLessThan(40);
      const stored = JSON.stringify([...device.local]);
      if (stored !== heard) for (const tab of tabs) tab.catchUp();
      heard = stored;
      writes.splice((picks[step] ?? 0) % writes.length, 1)[0]();
      await settle();
    }
    expect([...device.buckets.values()].flat()).toMatchObject([{ won: true }]);
    expect([...device.local.keys()].filter((key) => key.includes("ended"))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 2, max: 4 }), fc.array(fc.nat()), fallsQuiet), { numRuns: 20 });
});
