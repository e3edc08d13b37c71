import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, settle } from "../../../test/device.js";
import { workspace } from "../../../test/engine.js";
import { gradeOf } from "../../coach/choose/difficulty.ts";
import { lessonOn } from "../../coach/practice/lessons.ts";
import { deal } from "../../rules/deal.ts";
import { movesOf } from "../../rules/moves.ts";
import { mergeTries } from "../storage/merge.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { isLessonDone, openLesson, openPuzzle } from "./actions/exercises.ts";
import { workWhenIdle } from "./actions/idle.ts";
import { startGuide } from "./actions/start-guide.ts";
import { GUIDE, GuideMode } from "./modes/guide.ts";

const DAY = 24 * 3600 * 1000;
const SPOT = lessonOn(5);
const playAll = (session, moves) => moves.map((move) => session.mode.play.attempt(move));
const runningJobs = ({ engine }) => engine.waiting.filter(({ signal }) => !signal.aborted).length;

/** A device on which a game has been given up just after a lesson's tempting move. */
async function afterMistake() {
  const device = new Device({ findPuzzle: () => lessonOn(2) });
  const session = device.open();
  workWhenIdle(session);
  session.dealNew(undefined, SPOT.deal);
  playAll(session, [...SPOT.moves, ...SPOT.tempting]);
  session.giveUp();
  const answerAll = async () => {
    for (await settle(); runningJobs(device) > 0; ) await device.engine.answer();
  };
  const rest = async () => {
    device.clock.run(5000);
    await answerAll();
  };
  return { device, session, rest, answerAll };
}

test("a mistake is found while idle, comes first as a puzzle, and returns after days until it is solved", async () => {
  const { device, session, rest, answerAll } = await afterMistake();
  await rest();
  const [{ review }] = (await session.history.read()).records;
  expect(review.at(-1)).toMatchObject({ move: SPOT.moves.length + 1, theme: 5, isPuzzle: true });
  const own = session.own.saved.value;
  const isOffered = async () => {
    await openPuzzle(session, 5);
    await answerAll();
    return session.mode.exercise.origin.kind === "puzzle";
  };

  expect(await isOffered()).toBe(true);
  playAll(session, SPOT.tempting);
  await answerAll();
  device.clock.run(2 * DAY);
  expect(await isOffered()).toBe(false);
  device.clock.run(2 * DAY);
  expect(await isOffered()).toBe(true);
  playAll(session, session.mode.answer.result.value.better.moves);
  await answerAll();
  device.clock.run(30 * DAY);
  expect([await isOffered(), session.own.saved.value]).toEqual([false, own]);
});

test("the next puzzle is ready with no search, also after a reload", async () => {
  const { device, session, rest } = await afterMistake();
  await rest();
  session.lifetime.end();
  expect(device.open().practice.takeReady()).toEqual(lessonOn(2));
});

test.each([
  ["a move", (session) => session.mode.play.draw()],
  ["the page being hidden", (session) => Object.assign(session.isVisible, { value: false })],
  ["a hint", (session) => session.mode.hints.press()],
])("background work is ended by %s", async (_, interrupt) => {
  const { device, session } = await afterMistake();
  session.dealNew(undefined, 2);
  device.clock.run(5000);
  await settle();
  const [job] = device.engine.waiting;
  expect(job.signal.aborted).toBe(false);
  interrupt(session);
  device.clock.run(3000);
  await settle();
  expect([job.signal.aborted, runningJobs(device)]).toEqual([true, session.mode.hints.task.value ? 1 : 0]);
});

test("progress and reviews travel in a backup", async () => {
  const { session, rest, answerAll } = await afterMistake();
  await rest();
  openLesson(session, 7);
  await answerAll();
  playAll(session, session.mode.answer.result.value.better.moves);
  await answerAll();
  const other = new Device();
  const there = other.open();
  await other.engine.finish(importBackup(there, new Blob([await exportBackup(session)])));
  expect([7, 8].map((theme) => isLessonDone(other.open().practice.tries.value, theme))).toEqual([true, false]);
  expect((await there.history.read()).records).toEqual((await session.history.read()).records);
});

test("progress merges in any order, and nothing solved is unsolved again", () => {
  const anyTry = fc.record({ at: fc.nat(2), isSolved: fc.boolean(), theme: fc.constantFrom(null, 5, "shift") });
  const anyTries = fc
    .dictionary(fc.constantFrom("a", "b", "toString"), anyTry)
    .map((tries) => JSON.parse(JSON.stringify(tries)));
  const laws = (a, b, c) => {
    const merged = mergeTries(a, b);
    expect([mergeTries(b, a), mergeTries(merged, a)]).toEqual([merged, merged]);
    expect(mergeTries(merged, c)).toEqual(mergeTries(a, mergeTries(b, c)));
    for (const [name, { isSolved }] of Object.entries(a)) expect(merged[name].isSolved || !isSolved).toBe(true);
  };
  fc.assert(fc.property(anyTries, anyTries, anyTries, laws));
});

test("the guided game is an Easy deal that stays Easy, takes only the move being taught, and a tap makes that", () => {
  const session = new Device().open();
  const { play } = session.enter((context) => new GuideMode(context));
  play.draw();
  expect([play.game.value.cursor, play.notice.value !== null]).toEqual([0, true]);
  for (const { move } of GUIDE.steps) {
    if (move !== "D") expect(movesOf(play.position.value, move.slice(0, 2))[0]).toBe(move);
    play.attempt(move);
  }
  expect(play.game.value.cursor).toBe(GUIDE.steps.length);
  expect([deal(GUIDE.start.deal), play.position.value].map((position) => gradeOf(workspace, position))).toEqual([
    "easy",
    "easy",
  ]);
});

test.each([
  ["own", []],
  ["sandbox", ["D"]],
])("the guide lets go with a last word, into the %s game", (kind, ownMoves) => {
  const session = new Device().open();
  playAll(session, ownMoves);
  startGuide(session);
  for (const { move } of GUIDE.steps) session.mode.play.attempt(move);
  const { notice, game } = session.mode.play;
  expect([session.mode.kind, game.value.cursor, notice.value?.isLasting]).toEqual([kind, GUIDE.steps.length, true]);
  expect(session.own.game.value.cursor).toBe(ownMoves.length || GUIDE.steps.length);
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
