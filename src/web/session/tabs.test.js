// Two devices with two tabs each, on which anything can happen in any order.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, QUICK_TASKS, Tab } from "../../../test/device.js";
import { boardText, WINNING_LINE } from "../../../test/support.js";
import { beginAlong } from "../../game/along.ts";
import { canUndo, createGame, currentStep, giveUp, isOpen, play, statusOf, undo } from "../../game/game.ts";
import { formatAlongLink } from "../../game/link.ts";
import { statisticsOf } from "../../game/statistics.ts";
import { firstStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { legalMoves } from "../../rules/moves.ts";
import { extendsLine, mergeRecords } from "../storage/merge.ts";
import { decodeGame, encodeGame, standingAttempt } from "../storage/saved-game.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { openMistake, openPart } from "./actions/exercises.ts";
import { formatPlace } from "./navigation/places.ts";

const LINKS = [
  ...[2, 2, 2, 3].map((number) => `#deal=${number}`),
  ...[5, 999].map((moves) => `#deal=2&moves=${WINNING_LINE.slice(0, moves)}`),
  "#deal=2&moves=D&lost=1",
  `#${new URLSearchParams({ board: boardText("nearly-won") })}`,
  formatAlongLink(beginAlong(viewOf(firstStep(deal(3))))),
  "#screen=statistics",
  "#screen=review&game=elsewhere",
  "#deal=nonsense",
];
const SHEETS = ["menu", "help", "keys", "statistics", "settings", "share"];
const oneOf = (items, pick) => items[pick % items.length];
const recordsOn = (device) => mergeRecords([...device.buckets.values()].flat());

/** What a player does at the table, which takes an uncovered one. `pick` is any whole number. */
const AT_TABLE = {
  move({ mode: { play } }, pick) {
    const moves = legalMoves(play.position.value);
    if (moves.length > 0) play.attempt(oneOf(moves, pick));
  },
  /** In deal 2, by a line whose length varies: nine draws bring its stock round. */
  win({ mode }, pick) {
    if (!mode.play.isPlayable.value) return;
    mode.restart();
    const line = [...Array(9 * (pick % 3)).fill("D"), ...WINNING_LINE];
    if (mode.play.game.value.start.deal === 2) mode.play.make((game) => line.reduce(play, game));
  },
  undo: ({ mode }) => mode.play.undo(),
  restart: ({ mode }) => mode.restart(),
  hint: ({ mode }) => mode.hints.press(),
  solution: ({ mode }) => mode.ask("solution"),
  name: ({ mode }) => (mode.name ?? mode.enter)?.(mode.play.unknown.value[0] ?? null),
  step: ({ mode }, pick) => mode.kind === "review" && mode.select(pick % 9),
};

const ANYWHERE = {
  sheet: ({ session }, pick) => session.go({ name: oneOf(SHEETS, pick) }),
  closeSheet: ({ session }) => session.closeSheet(),
  giveUp({ session, agreed }) {
    agreed.add(session.mode.kept?.id);
    session.giveUp();
  },
  newGame({ session, agreed }, pick) {
    agreed.add(session.replaced?.id);
    session.dealNew(
      { draw: 3, winnableOnly: pick % 2 === 0, difficulty: "any" },
      oneOf([undefined, undefined, 2], pick),
    );
  },
  makeRoom({ session, agreed }) {
    const { oldest, proceed } = session.sheet.value ?? {};
    agreed.add(oldest?.id);
    oldest?.change(giveUp);
    proceed?.();
  },
  daily: ({ session }) => session.playDaily("2026-12-25"),
  link: ({ tab }, pick) => tab.visit(oneOf(LINKS, pick)),
  async manyLinks({ tab }, pick) {
    for (let number = 0; number < 5; number++) await tab.visit(`#deal=${20 + (pick % 20) + number}&moves=D`);
  },
  resume({ session }, pick) {
    const games = session.shelf.underWay.value;
    if (games.length > 0) session.showGame(oneOf(games, pick));
  },
  join({ session, tabs }, pick) {
    const kept = session.shelf.get(oneOf(tabs, pick).session.mode.kept?.id);
    if (kept) session.showGame(kept);
  },
  lookBack({ session, tab }, pick) {
    const ids = [...recordsOn(tab.device), ...session.shelf.games.value].map(({ id }) => id);
    const name = oneOf(["review", "review", "result", "trial", "retry"], pick);
    session.go({ name, game: oneOf(ids, pick), ...(["trial", "retry"].includes(name) && { at: 0 }) });
  },
  lesson: ({ session }) => openPart(session, "borrow", 1),
  puzzle: ({ session }) => openMistake(session),
  guide: ({ session }) => session.startGuide(),
  edit: ({ session }) => session.go({ name: "editor" }),
  leave: ({ session }) => session.leave(),
  setting: ({ session }, pick) =>
    session.preferences.change({ winnableOnly: true, difficulty: oneOf(["easy", "hard"], pick), autoSafeMoves: true }),
  hearOtherTab: ({ session }) => session.catchUp(),
  time: ({ tab }, pick) => tab.device.clock.run(pick % 3000),
  setClockBack({ tab }) {
    tab.device.clock.offset -= 3_600_000;
  },
  async answer({ tab, tabs }) {
    await tab.device.engine.answer();
    for (const { session, device } of tabs)
      if (device === tab.device) expect(session.sheet.value?.task?.isPending, "a search ends").not.toBe(true);
  },
  failWorker: ({ tab }) => tab.device.engine.answer({ fails: true }),
  async back({ tab, session }) {
    const before = addressesOf(session);
    expect(tab.state.depth, "Back leaves the site only from the table").toBe(before.length - 1);
    await tab.travel(-1);
    // What lay beneath may have been cleared away meanwhile, and the route then goes back further.
    if (before.length > 1) expect(addressesOf(session).length).toBeLessThan(before.length);
  },
  forward: ({ tab }) => tab.travel(1),
  async reload({ tab, session }) {
    session.catchUp();
    tab.device.clock.run(400);
    await tab.settle();
    const [before, { game }] = [addressesOf(session), session.mode.play];
    const isStillThere = session.route.places.value.every(({ game: id }) => !id || session.shelf.get(id));
    const [kind, moves] = [session.mode.kind, game.value.cursor];
    // A link that waits for room is followed again, and another tab may have made room by now.
    const isLinkWaiting = Boolean(session.sheet.value?.link);
    await tab.load();
    if (!isStillThere || isLinkWaiting) return;
    expect([tab.session.mode.kind, addressesOf(tab.session)]).toEqual([kind, before.filter(Boolean)]);
    if (session.mode.kept) expect(tab.session.mode.play.game.value.cursor).toBe(moves);
  },
  async export({ session, backups }) {
    backups.unshift(...(await exportBackup(session)));
  },
  import: ({ backups, ...here }, pick) => backups.length > 0 && bringIn(here, oneOf(backups, pick)),
  async carryOver({ tabs, ...here }) {
    await bringIn(here, ...(await exportBackup(tabs.find(({ device }) => device !== here.tab.device).session)));
  },
};

const addressesOf = (session) => session.route.places.value.map(formatPlace);
const linesOf = ({ moves, earlier = [], otherLines = [] }) => [
  moves,
  ...earlier.map((each) => each.moves),
  ...otherLines,
];

/** Whether the device still has these moves of a game, on its shelf or in its history. */
function keeps(device, stored) {
  const homes = [
    ...device.stored.filter(({ facts, unknown }) => facts.id === stored.facts.id || (unknown && stored.unknown)),
    ...recordsOn(device).filter(({ id }) => id === stored.facts.id),
  ];
  return linesOf(stored).every((line) => !line || homes.flatMap(linesOf).some((home) => extendsLine(home, line)));
}

async function bringIn({ session, tab: { device }, finished }, text) {
  const before = recordsOn(device);
  const { damaged } = await device.engine.finish(importBackup(session, new Blob([text])));
  const now = recordsOn(device);
  expect(damaged, "what Export writes, Import takes").toEqual([]);
  for (const stored of JSON.parse(text).shelf)
    expect(keeps(device, stored) || finished.has(stored.facts.id), "no move is lost on the way").toBe(true);

  const [was, is] = [before, now].map(statisticsOf);
  const heights = ({ unaided, unaidedWins: { bestMs, fewestMoves }, assisted }) => [
    unaided.wins,
    unaided.wins + assisted.wins,
    unaided.bestStreak,
    -(bestMs ?? Infinity),
    -(fewestMoves ?? Infinity),
  ];
  for (const [index, height] of heights(is).entries()) expect(height).toBeGreaterThanOrEqual(heights(was)[index]);
  // Only a loss that is newer than the streak's last win ends it, as it would have on one device.
  const unaided = now.filter(({ assisted }) => !assisted);
  const last = before.findLast(({ assisted }) => !assisted);
  const isEnded = unaided.slice(unaided.findIndex(({ id }) => id === last?.id)).some(({ won }) => !won);
  if (!isEnded) expect(is.unaided.streak).toBeGreaterThanOrEqual(was.unaided.streak);
}

function checkUndoEnds(game) {
  const { length } = [game, ...game.earlier].flatMap(({ moves }) => moves);
  expect(
    canUndo(
      Array(length + 2)
        .fill()
        .reduce(undo, game),
    ),
    "Undo ends",
  ).toBe(false);
}

const isImport = (name) => name === "import" || name === "carryOver";
const hasEnded = ({ facts }) => facts.endedAt !== null;

/** What must be true of a device after every action. `before` is what it had stored until then. */
function checkDevice(device, before, { name, agreed, finished, playedIn }) {
  const [stored, records] = [device.stored, recordsOn(device)];
  const lost = [
    ...stored.filter(({ gaveUp, facts }) => gaveUp && !facts.link?.endsWith("lost=1")).map(({ facts }) => facts),
    ...records.filter(({ won }) => !won),
  ];
  for (const { id } of lost) expect(agreed.has(id), "a loss was agreed to").toBe(true);

  for (const game of stored) if (hasEnded(game)) finished.add(game.facts.id);
  for (const { id } of records) finished.add(id);
  for (const game of stored) expect(!hasEnded(game) && finished.has(game.facts.id), "a game reopened").toBe(false);

  for (const game of before.stored.filter((each) => !hasEnded(each) && !playedIn.includes(each.facts.id)))
    expect(keeps(device, game) || (finished.has(game.facts.id) && !isImport(name)), "no move is lost").toBe(true);
  for (const { id, moves } of before.records) expect(keeps(device, { facts: { id }, moves })).toBe(true);

  const added = records.filter(({ id }) => !before.records.some((record) => record.id === id));
  if (isImport(name)) return;
  const unaidedOf = (games) => [statisticsOf(games).unaided, statisticsOf(games).unaidedWins];
  if (added.every(({ assisted }) => assisted)) expect(unaidedOf(records)).toEqual(unaidedOf(before.records));
  for (const record of added) {
    const shown = standingAttempt(decodeGame(stored.find(({ facts }) => facts.id === record.id)).game);
    const replayed = createGame(shown.start, record.moves.split(","));
    expect([shown.cursor, currentStep(shown).points, statusOf(shown) === "won"], "a result is of one attempt").toEqual([
      record.moveCount,
      currentStep(replayed).points,
      record.won,
    ]);
    expect(record.endedAt).toBeGreaterThanOrEqual(record.startedAt);
  }
}

const OFTEN = [
  "move",
  "move",
  "move",
  "move",
  "win",
  "win",
  "link",
  "link",
  "restart",
  "giveUp",
  "newGame",
  "answer",
  "leave",
  "leave",
  "time",
  "back",
  "carryOver",
  "resume",
];
const anyAction = fc.noBias(
  fc.tuple(
    fc.constantFrom(...Object.keys({ ...AT_TABLE, ...ANYWHERE }), ...OFTEN),
    fc.constantFrom(0, 0, 0, 1, 2, 2, 3),
    fc.nat(),
  ),
);

/** Runs of actions that chance alone would seldom put together. Each is `name:tab`, with `:pick` where that matters. */
const STORIES = [
  "link:0:0 move:0 carryOver:2 join:2:0 hint:2 answer:2 win:0 win:2 carryOver:0 carryOver:2",
  "link:0:0 move:0 carryOver:2 join:2:0 move:2 move:0 giveUp:0 carryOver:2 win:2 carryOver:0",
  "link:0:0 move:0 carryOver:2 join:2:0 move:2 move:0 carryOver:2 carryOver:0",
  "newGame:1:1 manyLinks:0 link:0:0 link:0:3 link:0:4 link:0:5 link:0:7 reload:1",
  "link:0:3 move:0 export:0 giveUp:0 carryOver:2 import:2:0 import:1:0",
  "newGame:0:0 setting:1 hearOtherTab:0 answer:0",
  "move:0 restart:0 move:0 undo:0 restart:0 undo:0",
];
const anyStory = fc.noBias(fc.tuple(fc.constantFrom(...STORIES), fc.infiniteStream(fc.nat()))).map(([story, picks]) =>
  story.split(" ").map((action) => {
    const [name, who, pick = picks.next().value] = action.split(":");
    return [name, Number(who), Number(pick)];
  }),
);
const anyActions = fc
  .array(fc.oneof({ arbitrary: anyAction.map((action) => [action]), weight: 24 }, anyStory), {
    minLength: 30,
    maxLength: 60,
  })
  .map((runs) => runs.flat());

test("whatever happens in two tabs on two devices, no game is lost unasked, no move goes missing, and every figure keeps its rule", async () => {
  const seen = { wins: 0, losses: 0, sharedGames: 0, fullShelves: 0, modes: new Set() };
  const holds = async (actions) => {
    const devices = [new Device(QUICK_TASKS), new Device(QUICK_TASKS)];
    const tabs = [];
    for (const device of [0, 0, 1, 1]) tabs.push(await new Tab(devices[device]).load());
    for (const tab of tabs) await tab.visit("#deal=2");
    const [agreed, backups, left] = [new Set(), [], []];
    const finishedOn = new Map(devices.map((device) => [device, new Set()]));
    const stateOf = ({ play, hints, playback }) => [play.notice.value, hints.hint.value, playback?.line.value];

    for (const [name, who, pick] of actions) {
      const tab = tabs[who];
      const { session, device } = tab;
      const [modes, finished] = [tabs.map((each) => each.session.mode), finishedOn.get(device)];
      const before = { stored: device.stored, records: recordsOn(device) };
      const { kept } = session.mode;
      const game = kept?.game.value;
      if (name in AT_TABLE) session.closeSheet();
      if (name in AT_TABLE) AT_TABLE[name](session, pick);
      else await ANYWHERE[name]({ session, tab, tabs, agreed, backups, finished }, pick);
      for (const each of tabs) await each.settle();
      expect(
        tabs.some((each) => each.session.isArriving.value),
        "no page stays busy",
      ).toBe(false);

      // A move made after an Undo drops what could be redone, whether the player makes it or a solution does.
      const playedIn =
        name in AT_TABLE ? [kept?.id] : ["time", "reload"].includes(name) ? modes.map((mode) => mode.kept?.id) : [];
      checkDevice(device, before, { name, agreed, finished, playedIn });
      checkUndoEnds(tab.session.mode.play.game.value);
      if (name in AT_TABLE && kept && kept.game.value !== game && isOpen(kept.game.value))
        expect(device.stored, "every move is stored").toContainEqual(encodeGame(kept.saved.value));
      for (const mode of modes) if (!tabs.some((each) => each.session.mode === mode)) left.push([mode, stateOf(mode)]);
      for (const [mode, state] of left) expect([mode.lifetime.hasEnded, stateOf(mode)]).toEqual([true, state]);
      seen.modes.add(session.mode.kind);
      seen.fullShelves += Number(session.sheet.value?.name === "shelf-full");
    }

    for (const who of [0, 2, 0])
      await ANYWHERE.carryOver({ ...tabs[who], tab: tabs[who], tabs, finished: finishedOn.get(tabs[who].device) });
    const [mine, theirs] = devices.map(recordsOn);
    expect(mine, "devices that swap backups have one history").toEqual(theirs);
    for (const { session } of tabs) session.lifetime.end();
    for (const { clock, engine } of devices)
      expect([clock.timers.size, engine.waiting.filter(({ signal }) => !signal.aborted)]).toEqual([0, []]);
    for (const { won, otherLines } of mine) {
      seen[won ? "wins" : "losses"]++;
      seen.sharedGames += Number(otherLines.length > 0);
    }
  };
  await fc.assert(fc.asyncProperty(anyActions, holds), {
    numRuns: Number(process.env.SESSION_RUNS ?? 50),
    endOnFailure: true,
  });
  const { modes, ...counts } = seen;
  expect(modes.size).toBe(6);
  expect(Math.min(...Object.values(counts)), JSON.stringify(counts)).toBeGreaterThan(4);
}, 600_000);
