import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, settle, Tab } from "../../../test/device.js";
import { workspace } from "../../../test/engine.js";
import { gradeOf } from "../../coach/choose/difficulty.ts";
import { TIP_NUMBERS } from "../../coach/explain/reasons.ts";
import { HABITS } from "../../coach/method/habits.ts";
import { COURSE, chapterOn, lessonOnTip } from "../../coach/practice/course.ts";
import { nameOfPuzzle, PUZZLES } from "../../coach/practice/puzzles.ts";
import { ratingOf } from "../../coach/practice/rating.ts";
import { NAMES, wasSolved } from "../../coach/practice/tries.ts";
import { COACH_VERSION } from "../../coach/version.ts";
import { trailOfGame } from "../../game/game.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { cardMovesIn, movesOf, runFrom } from "../../rules/moves.ts";
import { mergeTries } from "../storage/merge.ts";
import { gameOfRecord } from "../storage/saved-game.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { openMistake, openPart, openPuzzle } from "./actions/exercises.ts";
import { workWhenIdle } from "./actions/idle.ts";
import { nextThing, progressOf } from "./actions/practice-plan.ts";
import { GUIDE } from "./modes/guide.ts";

const DAY = 24 * 3600 * 1000;
/** Its game is long enough to count towards progress. */
const SPOT = chapterOn("keep-two").lessons.find(
  ({ habit, moves, tempting }) => habit && moves.length > 20 && cardMovesIn(tempting).length === 1,
);
const playAll = (session, moves) => moves.map((move) => session.mode.play.attempt(move));
const runningJobs = ({ engine }) => engine.waiting.filter(({ signal }) => !signal.aborted).length;

/** A device on which a game has been given up just after a lesson's tempting move. */
async function afterMistake() {
  const device = new Device();
  const session = device.open();
  workWhenIdle(session);
  session.dealNew(undefined, SPOT.deal);
  playAll(session, [...SPOT.moves, ...SPOT.tempting]);
  session.giveUp();
  const answerAll = async () => {
    for (await settle(); runningJobs(device) > 0; ) await device.engine.answer();
  };
  const rest = async () => {
    for (let turn = 0; turn < 2; turn++) {
      device.clock.run(6000);
      await answerAll();
    }
  };
  return { device, session, rest, answerAll };
}

test("a mistake is found while idle, is practised under its habit and no other, and returns after days", async () => {
  const { device, session, rest, answerAll } = await afterMistake();
  await rest();
  const { records } = await session.history.read();
  const move = SPOT.moves.length + SPOT.tempting.length;
  expect(records[0].review.mistakes.at(-1)).toMatchObject({ move, habit: "keep-two", isPuzzle: true });
  expect(progressOf(records).all.kept).toBeGreaterThan(0);
  const own = session.mode.kept.saved.value;
  const offered = async (habit) => {
    await openMistake(session, habit);
    await session.arrived;
    await answerAll();
    const { kind, spot } = session.mode.exercise.origin;
    return spot?.habit ?? kind;
  };

  expect([await offered("borrow"), await offered("keep-two")]).toEqual(["borrow", "mistake"]);
  playAll(session, session.mode.answer.result.value.comparison.better.moves);
  await answerAll();
  device.clock.run(2 * DAY);
  expect(await offered("keep-two")).toBe("keep-two");
  device.clock.run(2 * DAY);
  expect([await offered("keep-two"), session.shelf.get(own.facts.id).saved.value]).toEqual(["mistake", own]);
});

test("a first visit's puzzle needs no search, and its first try alone moves the rating", async () => {
  const device = new Device();
  const session = device.open();
  openPuzzle(session);
  await session.arrived;
  const { mode } = session;
  const { spot } = mode.exercise.origin;
  expect(PUZZLES).toContain(spot);
  for (const moves of [spot.tempting, spot.answer]) {
    mode.tryAgain();
    playAll(session, moves);
    for (await settle(); runningJobs(device) > 0; ) await device.engine.answer();
    expect(mode.outcome.value).toBe(moves === spot.answer ? "sound" : "mistake");
  }
  const tries = device.open().practice.tries.value;
  expect(tries).toEqual({ [nameOfPuzzle(spot)]: [{ at: device.clock.date(), isSolved: false, level: spot.level }] });
  expect(ratingOf(tries).change).toBeLessThan(0);
});

test("a wrong try is played on, but never with a card of the answer", async () => {
  const device = new Device();
  const session = device.open();
  const watched = [];
  for (const number of TIP_NUMBERS) {
    const { tempting, answer } = lessonOnTip(number);
    session.go({ name: "tip", number });
    await session.arrived;
    playAll(session, tempting);
    for (await settle(); runningJobs(device) > 0; ) await device.engine.answer();
    const { line = [] } = session.mode.preview.shown.value ?? {};
    expect(
      line.filter((move) => move !== "D" && answer.includes(move)),
      `tip ${number}`,
    ).toEqual([]);
    watched.push(...line);
  }
  expect(watched).not.toEqual([]);
});

test("the next thing to do leads through every part of the course in order, and then to puzzles", async () => {
  const session = new Device().open();
  const next = async () => nextThing((await session.history.read()).records, session.practice.tries.value, 0);
  for (const habit of HABITS) {
    for (const part of chapterOn(habit).lessons.keys()) {
      expect(await next()).toEqual({ kind: "chapter", habit, part });
      session.practice.note(NAMES.lesson(habit, part), true);
    }
    expect(await next()).toEqual({ kind: "chapter", habit, part: "deal" });
    openPart(session, habit, "deal");
    session.mode.play.draw();
    session.giveUp();
  }
  expect(await next()).toEqual({ kind: "puzzles" });
  expect((await session.history.read()).records).toHaveLength(COURSE.length);
});

/** Finished games of these deals, oldest first, on a device whose reviews take three instalments, each let through by `step`. */
async function withBacklog(deals) {
  const calls = [];
  let release = () => {};
  const device = new Device({
    beginReview: ({ steps }) => calls.push(deals.find((each) => deal(each).stock[0] === steps[0].position.stock[0])),
    async continueReview() {
      calls.push("more");
      await new Promise((resolve) => {
        release = resolve;
      });
      return { done: calls.length % 4 === 0, value: { mistakes: [], habits: [] } };
    },
  });
  const session = device.open();
  for (const number of deals) {
    session.dealNew(undefined, number);
    session.mode.play.draw();
    session.giveUp();
    device.clock.run(1);
  }
  session.dealNew(undefined, 9);
  workWhenIdle(session);
  const step = async (milliseconds = 0) => {
    release();
    await settle();
    device.clock.run(milliseconds);
    await settle();
    while (runningJobs(device) > 0) await device.engine.answer();
  };
  return { device, session, calls, step };
}

test.each([
  ["a move", (session) => session.mode.play.draw()],
  ["a card in hand", (session) => session.mode.hand.press(true), (session) => session.mode.hand.press(false)],
  ["the page being hidden", ...[false, true].map((value) => (session) => Object.assign(session.isVisible, { value }))],
])("a background review pauses for %s, and goes on from where it was", async (_, interrupt, stop) => {
  const { session, calls, step } = await withBacklog([2]);
  await step(5000);
  interrupt(session);
  await step(3000);
  expect(calls).toEqual([2, "more"]);
  stop?.(session);
  for (const wait of [5000, 0, 0]) await step(wait);
  expect(calls).toEqual([2, "more", "more", "more"]);
  expect((await session.history.read()).records[0].review).toEqual({ coach: COACH_VERSION, mistakes: [], habits: {} });
});

test("reviews go newest first with a rest between, redo an older coach's alone, and read the database no more", async () => {
  const { device, session, calls, step } = await withBacklog([2, 3, 4, 5]);
  const [, older, current] = (await session.history.read()).records;
  await session.history.merge([
    { ...older, review: { coach: COACH_VERSION - 1, mistakes: [], habits: {} } },
    { ...current, review: { coach: COACH_VERSION, mistakes: [], habits: {} } },
  ]);
  device.fails = (name) => name === "readAll";
  for (const wait of [5000, 0, 0, 4000]) await step(wait);
  expect(calls).toHaveLength(4);
  for (let turn = 0; turn < 10; turn++) await step(5000);
  expect(calls.filter(Number)).toEqual([5, 3, 2]);
  session.catchUp();
  expect((await session.history.read()).records.map(({ review }) => review.coach)).toEqual(
    Array(4).fill(COACH_VERSION),
  );
});

test("a record keeps what had been seen before a Restart or an Undo", async () => {
  const device = new Device();
  const session = device.open();
  session.dealNew(undefined, 2);
  playAll(session, ["8C-4", "D", "D"]);
  session.mode.restart();
  const { mode, giveUp } = device.open();
  const { view } = mode.play;
  playAll({ mode }, ["D", "8C-4", "9H-3"]);
  giveUp();
  const [record] = (await device.open().history.read()).records;
  expect(viewOf(trailOfGame(gameOfRecord(record)).steps[0])).toEqual(view);
  expect([view.stock, view.columns.flatMap(({ down }) => down)].map((cards) => cards.filter(Boolean).length)).toEqual([
    6, 1,
  ]);
});

test("progress and reviews travel in a backup", async () => {
  const { session, rest, answerAll } = await afterMistake();
  await rest();
  session.go({ name: "tip", number: 7 });
  await session.arrived;
  await answerAll();
  playAll(session, session.mode.answer.result.value.comparison.better.moves);
  await answerAll();
  const other = new Device();
  const there = other.open();
  await other.engine.finish(importBackup(there, new Blob(await exportBackup(session))));
  expect([7, 8].map((tip) => wasSolved(other.open().practice.tries.value, NAMES.tip(tip)))).toEqual([true, false]);
  expect((await there.history.read()).records).toEqual((await session.history.read()).records);
});

test("progress merges in any order, and no try is lost", () => {
  const anyTry = fc.record({ at: fc.nat(2), isSolved: fc.boolean(), level: fc.constantFrom(undefined, 900) });
  const anyTries = fc
    .dictionary(fc.constantFrom("a", "b", "toString"), fc.array(anyTry, { maxLength: 3 }))
    .map((tries) => mergeTries({}, JSON.parse(JSON.stringify(tries))));
  const laws = (a, b, c) => {
    const merged = mergeTries(a, b);
    expect([mergeTries(b, a), mergeTries(merged, a)]).toEqual([merged, merged]);
    expect(mergeTries(merged, c)).toEqual(mergeTries(a, mergeTries(b, c)));
    for (const [name, log] of Object.entries(a)) expect(merged[name]).toEqual(expect.arrayContaining(log));
  };
  fc.assert(fc.property(anyTries, anyTries, anyTries, laws));
});

test("the guided game is an Easy deal that stays Easy, takes only the move being taught, and a tap makes that", async () => {
  const session = new Device().open();
  session.startGuide();
  await session.arrived;
  const { play } = session.mode;
  play.draw();
  expect([play.game.value.cursor, play.notice.value !== null]).toEqual([0, true]);
  for (const { move } of GUIDE.steps) {
    if (move !== "D") expect(movesOf(play.position.value, move.slice(0, 2))[0]).toBe(move);
    play.attempt(move);
  }
  expect(play.game.value.cursor).toBe(GUIDE.steps.length);
  expect(runFrom(play.position.value, GUIDE.steps.at(-1).move.slice(0, 2))).toHaveLength(3);
  expect([deal(GUIDE.start.deal), play.position.value].map((position) => gradeOf(workspace, position))).toEqual([
    "easy",
    "easy",
  ]);
});

test("the guide goes on after a reload, and lets go of a game that counts, beside the one under way", async () => {
  const device = new Device();
  const moves = GUIDE.steps.map(({ move }) => move);
  const tab = await new Tab(device).load();
  tab.session.mode.play.draw();
  await tab.visit("#screen=guide");
  playAll(tab.session, moves.slice(0, 2));
  const { session } = await tab.load();
  playAll(session, moves.slice(2));
  const { notice, game } = session.mode.play;
  expect([session.mode.kind, game.value.cursor, notice.value?.isLasting]).toEqual(["game", moves.length, true]);
  session.giveUp();
  expect((await session.history.read()).records).toMatchObject([{ deal: GUIDE.start.deal, assisted: true }]);
  expect(session.shelf.underWay.value).toHaveLength(1);
});

test("the guide is offered from a first visit until the first move, and never to a player with a stored game", () => {
  const device = new Device();
  const isOffered = () => device.open().settings.value.offersGuide;
  expect([isOffered(), isOffered()]).toEqual([true, true]);
  device.open().mode.play.draw();
  expect(isOffered()).toBe(false);
  device.local.delete("jielong.settings");
  expect(isOffered()).toBe(false);
});
