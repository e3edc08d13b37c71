import { expect, test } from "vitest";
import { Device, QUICK_TASKS, Tab } from "../../../test/device.js";
import { WINNING_LINE } from "../../../test/support.js";
import { giveUp, playedMoves, statusOf } from "../../game/game.ts";
import { formatLink } from "../../game/link.ts";
import { en } from "../../messages/en/index.ts";
import { drawTimes } from "../../rules/talon.ts";
import { followLink } from "./actions/links.ts";
import { SHELF_LIMIT } from "./stores/shelf.ts";

const playAll = (session, moves) => moves.map((move) => session.mode.play.attempt(move));
const recordsOf = async (session) => (await session.history.read()).records;

function opened(link, tasks = QUICK_TASKS) {
  const device = new Device(tasks);
  const session = device.open();
  followLink(session, link);
  return { device, session };
}

const dealsUnderWay = (session) => session.shelf.underWay.value.map(({ game }) => game.value.start.deal);

test("the clock and a solution stand still behind a sheet and while the page is hidden", async () => {
  const { device, session } = opened("#deal=2");
  session.mode.play.draw();
  session.mode.analysis.ask("solution");
  await device.engine.answer();
  await device.engine.answer();
  device.clock.run(1000);
  const progress = () => [session.mode.kept.elapsedMs(), session.mode.play.game.value.cursor];
  expect(progress()).toEqual([1000, 4]);
  session.go({ name: "help" });
  device.clock.run(5000);
  session.isVisible.value = false;
  session.closeSheet();
  device.clock.run(5000);
  expect(progress()).toEqual([1000, 4]);
  session.isVisible.value = true;
  device.clock.run(400);
  expect(progress()).toEqual([1400, 5]);
});

test("a question left open in a second tab never gives up a game that it did not ask about", async () => {
  const { device, session } = opened("#deal=2");
  const other = device.open();
  other.go({ name: "new-game" });
  session.mode.play.draw();
  other.dealNew(undefined, 3);
  expect([dealsUnderWay(other), await recordsOf(other)]).toEqual([[2], []]);
});

test("a search for a deal ends although another tab changes the settings", async () => {
  const { device, session } = opened("#deal=3");
  session.dealNew({ draw: 3, winnableOnly: true, difficulty: "any" });
  device.open().preferences.change({ winnableOnly: true, difficulty: "hard" });
  session.catchUp();
  await device.engine.answer();
  expect([session.sheet.value, session.mode.play.game.value.start.deal]).toEqual([null, 2]);
});

test("a failed worker is reported where it was awaited, and asking again works", async () => {
  const { device, session } = opened("#deal=2");
  session.dealNew({ draw: 1, winnableOnly: true, difficulty: "easy" });
  const { task } = session.sheet.value;
  await device.engine.answer({ fails: true });
  expect([task.hasFailed.value, session.settings.value.draw]).toEqual([true, 3]);
  task.start();
  await device.engine.answer();
  expect([session.sheet.value, session.mode.play.game.value.start]).toEqual([null, { deal: 2, draw: 1 }]);
});

test("a game given up after Restart is stored with its furthest attempt, and one with no move is not stored", async () => {
  const { session } = opened("#deal=3");
  session.giveUp();
  followLink(session, "#deal=2");
  playAll(session, WINNING_LINE.slice(0, 7));
  session.mode.restart();
  session.mode.play.draw();
  session.giveUp();
  expect(await recordsOf(session)).toMatchObject([{ deal: 2, won: false, moveCount: 7 }]);
});

test("stuck is said only once the whole stock has been seen, and one step goes back past the last real move", () => {
  const { session } = opened("#deal=29&moves=AS-F");
  const { analysis, play } = session.mode;
  expect(analysis.isStuck.value).toBe(false);
  playAll(session, drawTimes(12));
  expect(analysis.isStuck.value).toBe(true);
  analysis.undoLastRealMove();
  expect([analysis.isStuck.value, play.game.value.cursor]).toEqual([false, 0]);
});

test("a game counts by what was played: linked moves never do, and a win from the start does", async () => {
  const { session } = opened(`#deal=2&moves=${WINNING_LINE.slice(0, 100)}`);
  playAll(session, WINNING_LINE.slice(100));
  followLink(session, "#deal=2&moves=D");
  session.mode.restart();
  session.mode.play.redo();
  session.giveUp();
  expect(await recordsOf(session)).toEqual([]);
  followLink(session, `#deal=2&moves=${WINNING_LINE.slice(0, 3)}`);
  session.mode.restart();
  playAll(session, WINNING_LINE);
  expect(await recordsOf(session)).toMatchObject([{ won: true }]);
});

test("the link to a deal resumes the player's own go at it, and never a game that came with moves", () => {
  const { session } = opened("#deal=12&moves=D");
  followLink(session, "#deal=12");
  expect(session.mode.play.game.value.cursor).toBe(0);
  playAll(session, ["D", "D"]);
  const cursorAfter = (link) => [followLink(session, link), session.mode.play.game.value.cursor][1];
  expect(["#deal=12&moves=D", "#deal=12", "#deal=12&draw=1"].map(cursorAfter)).toEqual([1, 2, 0]);
  expect(dealsUnderWay(session)).toEqual([12, 12]);
});

test("a link, a daily deal and a friend's game open beside one's own, end nothing and ask nothing", async () => {
  const { device, session } = opened("#deal=3");
  session.mode.play.draw();
  session.playDaily("2026-12-25");
  await device.engine.answer();
  session.mode.play.draw();
  for (const link of [`#deal=2&moves=${WINNING_LINE}`, "#deal=4&moves=D", "#deal=5"]) {
    followLink(session, link);
    expect(session.sheet.value).toBeNull();
  }
  expect([dealsUnderWay(device.open()), await recordsOf(session)]).toEqual([[4, 2, 3], []]);
});

test("one game more than the limit is asked about, and only the oldest is given up for it", async () => {
  const { session } = opened("#deal=1");
  for (let number = 2; number <= SHELF_LIMIT + 1; number++) {
    session.mode.play.draw();
    followLink(session, `#deal=${number}`);
  }
  const { oldest, proceed } = session.sheet.value;
  expect([dealsUnderWay(session).length, await recordsOf(session)]).toEqual([SHELF_LIMIT, []]);
  oldest.change(giveUp);
  proceed();
  expect([session.mode.play.game.value.start.deal, await recordsOf(session)]).toMatchObject([9, [{ deal: 1 }]]);
});

test("a link that is waiting for room is asked about again after a reload or Forward", async () => {
  const tab = await new Tab(new Device()).load();
  const shown = () => [tab.session.mode.play.game.value.start.deal, tab.session.sheet.value?.name, tab.fragment];
  for (let number = 1; number <= SHELF_LIMIT; number++) {
    await tab.visit(`#deal=${number}`);
    tab.session.mode.play.draw();
  }
  await tab.visit("#deal=99");
  await tab.load();
  expect(shown()).toEqual([SHELF_LIMIT, "shelf-full", "#deal=99"]);
  await tab.travel(-1);
  expect(shown()).toEqual([SHELF_LIMIT, undefined, `#deal=${SHELF_LIMIT}`]);
  await tab.travel(1);
  const { oldest, proceed } = tab.session.sheet.value;
  oldest.change(giveUp);
  proceed();
  await tab.settle();
  await tab.load();
  expect(shown()).toEqual([99, undefined, "#deal=99"]);
});

test("a game that a sleeping tab still shows stays finished, also once it has left the shelf", async () => {
  const { device, session } = opened("#deal=3");
  session.mode.play.draw();
  const sleeper = device.open();
  for (let number = 10; number < 20; number++) session.dealNew(undefined, number);
  sleeper.mode.play.draw();
  await sleeper.arrived;
  expect([device.stored.length, sleeper.mode.play.status.value, dealsUnderWay(sleeper)]).toEqual([4, "lost", []]);
});

test("a link shows its own deal after Back or a reload, also when the game is no longer stored", async () => {
  const tab = await new Tab(new Device()).load();
  const shownDeal = () => tab.session.mode.play.game.value.start.deal;
  for (let number = 1; number <= 9; number++) await tab.visit(`#deal=${number}`);
  await tab.travel(-8);
  expect(shownDeal()).toBe(1);

  tab.session.go({ name: "help" });
  tab.device.local.clear();
  await tab.load();
  expect([shownDeal(), tab.session.sheet.value, tab.state.depth]).toEqual([1, { name: "help" }, 1]);
  await tab.travel(-1);
  expect([shownDeal(), tab.session.sheet.value]).toEqual([1, null]);
});

test("a review shares its whole game, and a game that was given up opens as one", async () => {
  const { session } = opened("#deal=2");
  playAll(session, WINNING_LINE.slice(0, 4));
  session.giveUp();
  session.go({ name: "review", game: session.mode.kept.id, at: 1 });
  await session.arrived;
  const game = opened(formatLink(session.mode.wholeGame)).session.mode.play.game.value;
  expect([playedMoves(game), statusOf(game)]).toEqual([WINNING_LINE.slice(0, 4), "lost"]);
});

test("a day is ticked when its deal has been won, however it was opened, and by no other deal", async () => {
  const { device, session } = opened("#deal=2", {});
  const wins = [2026122500, 2026120301, 2026122601, 2026133100].map((deal) => ({
    deal,
    draw: 3,
    won: true,
    daily: null,
  }));
  const records = [...wins, { ...wins[0], deal: 2026122400, draw: 1 }, { ...wins[0], deal: 2026122300, won: false }];
  const days = await device.engine.finish(session.dealer.wonDays(records, session.lifetime.signal));
  expect([...days.keys()]).toEqual(["2026-12-25", "2026-12-03"]);
});

test("Restart in an exercise goes back to its own start, and the moves can be had back", async () => {
  const { session } = opened("#deal=2");
  session.go({ name: "tip", number: 5 });
  await session.arrived;
  const { play, exercise } = session.mode;
  play.draw();
  session.mode.restart();
  expect(play.position.value).toEqual(exercise.step.position);
  play.notice.value.action.run();
  expect(playedMoves(play.game.value)).toEqual(["D"]);
});

test("a hint stays and counts down while it is followed, and goes at any other move", async () => {
  const { device, session } = opened("#deal=2");
  const { hints, play } = session.mode;
  hints.press();
  await device.engine.answer();
  const left = () => hints.line.value.length;
  const counts = [play.draw, play.draw, play.undo, () => play.attempt("8C-4")].map((act) => [act(), left()][1]);
  expect(counts).toEqual([2, 1, 2, 0]);
});

test("a line that is shown turns no card up, and leaves the game as it was", () => {
  const { device, session } = opened("#deal=2");
  const { mode } = session;
  const start = mode.play.position.value;
  mode.preview.watch(start, ["8C-4"]);
  device.clock.run(1100);
  expect(mode.shown.position.columns.flatMap(({ up }) => up).sort()).toEqual(
    start.columns.flatMap(({ up }) => up).sort(),
  );
  expect(mode.shown.position).not.toEqual(start);
  device.clock.run(2000);
  expect([mode.shown.position, session.mode.play.game.value.moves]).toEqual([start, []]);
});

test.each([
  ["a hint in", ({ mode }) => mode.hints.press()],
  ["a review of", (session) => session.go({ name: "review", game: session.mode.kept.id })],
])(
  "%s a friend's game of one's own deal is help, even before the first move, and the player is told",
  async (_, look) => {
    const { device, session } = opened("#deal=2");
    const own = session.mode.kept;
    followLink(session, "#deal=2&moves=D");
    expect(own.saved.value.facts.assisted).toBe(false);
    look(session);
    await session.arrived;
    await device.engine.answer();
    expect([own.saved.value.facts.assisted, session.mode.play.notice.value.wording(en)]).toEqual([
      true,
      en.shelf.nowAssisted,
    ]);
  },
);

test("a card that the hint plays later is not called useless, and the answer goes with the next question", async () => {
  const hint = () => ({ moves: ["D", "TH-7"], followUp: ["9S-7"], reasons: [] });
  const { device, session } = opened("#deal=2", { ...QUICK_TASKS, hint, otherMoves: () => [] });
  const { hints, play } = session.mode;
  hints.press();
  await device.engine.answer();
  hints.showOthers(true);
  await device.engine.answer();
  const answerTo = (card) => hints.askAboutCard(card) && play.notice.value?.wording(en);
  expect(["9S", "2C", "TH"].map(answerTo)).toEqual([en.coach.notYet, en.coach.noUse, undefined]);
});
