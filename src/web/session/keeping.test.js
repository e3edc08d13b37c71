import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, settle } from "../../../test/device.js";
import { readTestFile, WINNING_LINE } from "../../../test/support.js";
import { attemptsOf, play, playedMoves, statusOf } from "../../game/game.ts";
import { legalMoves } from "../../rules/moves.ts";
import { mergeRecord } from "../storage/merge.ts";
import { decodeGame, decodeRecord, withReview } from "../storage/saved-game.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";

const BACKUP_1 = JSON.parse(readTestFile("fixtures/backup-v1.json"));
const MISTAKE = { move: 1, cost: 0.2, theme: 7, isPuzzle: false };
const recordsOf = async (session) => (await session.history.read()).records;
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
    review: fc.constantFrom(null, { coach: 9, mistakes: [MISTAKE] }, { coach: 10, mistakes: [] }),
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
    if (a.review && merged.moves === a.moves && merged.won === a.won)
      expect(merged.review.coach).toBeGreaterThanOrEqual(a.review.coach);
  };
  fc.assert(fc.property(anyRecord, anyRecord, anyRecord, laws), { numRuns: 3000 });
});

const DOINGS = {
  playOn: ({ session }, pick) =>
    playAll(session, WINNING_LINE.slice(session.own.game.value.cursor).slice(0, 1 + (pick % 9))),
  stray({ session }, pick) {
    const moves = legalMoves(session.mode.play.position.value);
    playAll(session, [moves[pick % moves.length]]);
  },
  win({ session }) {
    session.restart();
    playAll(session, WINNING_LINE);
  },
  giveUp: ({ session }) => session.giveUp(),
  newGame: ({ session }) => session.dealNew(undefined, 2),
  async review({ session }, pick) {
    const records = await recordsOf(session);
    if (records.length > 0)
      session.history.add(withReview(records[pick % records.length], [{ ...MISTAKE, theme: 1 + (pick % 9) }]));
  },
  async export(one) {
    one.backup = await exportBackup(one.session);
  },
  async import({ session, take }, pick, other) {
    if (other.backup) await take(other.backup);
    session.own.choose(pick % 2 ? "mine" : "rival");
  },
};

test("two devices that play and swap backups in any order end with one history: every win once, and no move lost", async () => {
  let shared = 0;
  const anyDoing = fc.tuple(
    fc.constantFrom(...Object.keys(DOINGS), "playOn", "export", "import"),
    fc.nat(1),
    fc.noBias(fc.nat()),
  );
  const converges = async (doings) => {
    const players = [player(), player()];
    const [wins, lines] = [new Set(), []];
    const look = async () => {
      for (const { session } of players) {
        for (const { id, won, moves } of await recordsOf(session)) {
          lines.push([id, moves]);
          if (won) wins.add(id);
        }
      }
    };
    for (const [name, who, pick] of doings) {
      const { own } = players[who].session;
      const before = own.saved.value;
      await DOINGS[name](players[who], pick, players[1 - who]);
      await look();
      if (name !== "import") continue;
      // An import may end or replace the open game, but its moves are then in the game or in the history.
      const recorded = (await recordsOf(players[who].session)).flatMap(({ moves, otherLines }) => [
        moves,
        ...otherLines,
      ]);
      const kept = [
        ...recorded,
        ...attemptsOf(own.game.value).map(({ moves }) => moves.join()),
        own.game.value.moves.join(),
      ];
      const isKept = ({ moves }) => moves.length === 0 || kept.some((line) => begins(line, moves.join()));
      expect(attemptsOf(before.game).some(isKept)).toBe(true);
      if (own.id.value === players[1 - who].session.own.id.value) shared++;
    }
    for (const who of [0, 1, 0]) {
      await players[who].take(await exportBackup(players[1 - who].session));
      players[who].session.own.choose("mine");
    }
    const [mine, theirs] = await Promise.all(players.map(({ session }) => recordsOf(session)));
    expect(mine).toEqual(theirs);
    expect(
      mine
        .filter(({ won }) => won)
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...wins].sort());
    for (const [id, moves] of lines) {
      const record = mine.find((each) => each.id === id);
      expect([record.moves, ...record.otherLines].some((line) => begins(line, moves))).toBe(true);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(anyDoing, { minLength: 10, maxLength: 30 }), converges));
  expect(shared).toBeGreaterThan(20);
});

test.each([
  ["is still open", () => {}, "ended"],
  ["has been given up", (session) => session.dealNew(), null],
])("a game carried to another device and won there is one win, when here it %s", async (_, meanwhile, openGame) => {
  const [here, there] = [player(), player()];
  playAll(here.session, WINNING_LINE.slice(0, 15));
  expect(await there.take(await exportBackup(here.session))).toMatchObject({ added: 0, openGame: "brought" });
  playAll(there.session, WINNING_LINE.slice(15));
  meanwhile(here.session);
  expect(await here.take(await exportBackup(there.session))).toMatchObject({ openGame });
  here.session.dealNew();
  expect(await recordsOf(here.session)).toMatchObject([{ won: true }]);
});

test("a longer line beats its own beginning whatever the clocks say, and lines that have parted wait for the player", async () => {
  const [here, there] = [player(), player()];
  playAll(here.session, WINNING_LINE.slice(0, 5));
  await there.take(await exportBackup(here.session));
  there.device.clock.run(1e6);
  playAll(here.session, WINNING_LINE.slice(5, 60));
  expect(await here.take(await exportBackup(there.session))).toMatchObject({ openGame: null });
  expect(here.session.own.game.value.cursor).toBe(60);

  playAll(there.session, Array(7).fill("D"));
  expect(await here.take(await exportBackup(there.session))).toMatchObject({ openGame: "parted" });
  here.session.own.choose("rival");
  expect(here.session.own.game.value).toMatchObject({ cursor: 12, earlier: [{ moves: { length: 60 } }] });
});

test("an older backup cannot wash the help out of a game that was given up on another line", async () => {
  const { session, take } = player();
  playAll(session, ["D", "D"]);
  const older = await exportBackup(session);
  session.own.change((game) => ({ ...game, cursor: 0 }));
  playAll(session, WINNING_LINE.slice(0, 5));
  session.own.noteHelp();
  session.giveUp();
  expect(await take(older)).toMatchObject({ openGame: "brought" });
  expect(session.own.saved.value.facts.assisted).toBe(true);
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
        (text) => backups.push(JSON.parse(text)),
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
        JSON.parse(device.local.get("jielong.game")).moves === "D" && [...device.buckets.values()].flat().length === 3;
      if (!isStored) expect(session.storage.health.unsaved.value).not.toEqual([]);

      device.fails = () => false;
      session.mode.play.draw();
      await settle();
      expect(session.storage.health.unsaved.value, `call ${first}`).toEqual([]);
      const later = device.open();
      const game = later.own.game.value;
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

test("a stored game that could not be read at first is not written over, and the player chooses", async () => {
  const { device, session } = player();
  playAll(session, WINNING_LINE.slice(0, 9));
  device.fails = (name) => name === "get";
  const blind = device.open();
  blind.mode.play.draw();
  device.fails = () => false;
  blind.catchUp();
  expect([blind.own.rival.value.game.cursor, device.open().own.game.value.cursor]).toEqual([9, 9]);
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
