import fc from "fast-check";
import { expect, test } from "vitest";
import { Device, settle } from "../../../test/device.js";
import { boardText, WINNING_LINE } from "../../../test/support.js";
import { beginAlong } from "../../game/along.ts";
import { createGame, currentStep, playedMoves, statusOf } from "../../game/game.ts";
import { firstStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { deal } from "../../rules/deal.ts";
import { legalMoves } from "../../rules/moves.ts";
import { drawTimes } from "../../rules/talon.ts";
import { decodeGame } from "../storage/saved-game.ts";
import { openPuzzle } from "./actions/exercises.ts";
import { followLink } from "./actions/links.ts";
import { ExerciseMode } from "./modes/exercise.ts";
import { GuideMode } from "./modes/guide.ts";
import { SandboxMode } from "./modes/mode.ts";

const QUICK_TASKS = {
  findDeal: () => 2,
  dailyDeal: () => 2,
  beginReview: () => {},
  continueReview: () => ({ done: true, value: { chances: [], moments: [], mistakes: [] } }),
  summarise: () => [],
  answerAt: () => null,
  findPuzzle: () => ({ deal: 2, draw: 3, moves: [], tempting: ["D"] }),
  assess: () => ({ kind: "sound" }),
  hint: () => ({ moves: ["D"], followUp: ["D", "D"] }),
  solve: () => ({ verdict: "winnable", moves: drawTimes(30) }),
};

const playAll = (session, moves) => moves.map((move) => session.mode.play.attempt(move));
const recordsOf = async (session) => (await session.history.read()).records;

function opened(link, tasks = QUICK_TASKS) {
  const device = new Device(tasks);
  const session = device.open();
  followLink(session, link);
  return { device, session };
}

/** Everything that can happen to a tab. `pick` is any whole number. */
const ACTIONS = {
  move({ mode: { play } }, pick) {
    const moves = legalMoves(play.position.value);
    if (moves.length > 0) play.attempt(moves[pick % moves.length]);
  },
  win: ({ mode: { play } }) => WINNING_LINE.slice(play.game.value.cursor).map((move) => play.attempt(move)),
  undo: (session) => session.mode.play.undo(),
  restart: (session) => session.restart(),
  hint: (session) => session.mode.hints.press(),
  showMe: ({ mode }) => mode.preview.show(mode.play.position.value, ["D"]),
  solution: (session) => session.mode.analysis?.ask("solution"),
  safeMoves: (session) => session.preferences.change({ autoSafeMoves: true }),
  askToGiveUp: (session) => session.open({ name: "give-up" }),
  confirm(session) {
    const sheet = session.sheet.value;
    if (sheet?.name === "give-up") session.giveUp();
    if (sheet?.name === "replace") session.begin(sheet.next);
  },
  closeSheet: (session) => session.closeSheet(),
  newGame: (session, pick) => session.dealNew({ draw: 3, winnableOnly: pick % 2 === 0, difficulty: "any" }),
  daily: (session) => session.playDaily("2026-12-25"),
  link: (session, pick) => followLink(session, `#deal=2&moves=${WINNING_LINE.slice(0, [0, 0, 5, 999][pick % 4])}`),
  review: (session) => session.reviewTable(),
  exercise: (session) =>
    session.enter(
      (context) => new ExerciseMode(context, { step: currentStep(session.own.game.value), answer: {}, origin: {} }),
    ),
  sandbox: (session) => session.enter((context) => new SandboxMode(context, createGame({ deal: 3, draw: 3 }))),
  puzzle: (session) => openPuzzle(session),
  guide: (session) => session.enter((context) => new GuideMode(context)),
  edit: (session) => session.edit(),
  along: (session, pick) => session.playAlong(beginAlong(viewOf(firstStep(deal(1 + (pick % 9)))))),
  name: ({ mode }) => (mode.name ?? mode.enter)?.(mode.play.unknown.value[0] ?? null),
  leave: (session) => session.leave(),
  hearOtherTab: (session) => session.catchUp(),
  time: (_, pick, device) => device.clock.run(pick % 3000),
  answer: (_, __, device) => device.engine.answer(),
  failWorker: (_, __, device) => device.engine.answer({ fails: true }),
};
const STARTING_A_GAME = ["confirm", "newGame", "link", "answer"];

const anyAction = fc.tuple(
  fc.constantFrom(...Object.keys(ACTIONS), "move", "move", "move", "confirm", "answer", "time", "reload"),
  fc.constantFrom(0, 0, 0, 1),
  fc.noBias(fc.nat()),
);

test("whatever happens in two tabs, the own game is never lost or hidden, each result counts once, and a mode that was left does nothing more", async () => {
  const totals = { results: 0, left: 0 };
  const holds = async (actions) => {
    const { device, session } = opened("#deal=2");
    const tabs = [session, device.open()];
    const stored = () => decodeGame(JSON.parse(device.local.get("jielong.game")));
    const played = new Map();
    const left = [];
    const stateOf = ({ kind, play, hints, playback, preview }) => [
      play.notice.value,
      hints.task.value?.result.value,
      playback?.line.value,
      preview.shown.value,
      ["own", "visit", "along"].includes(kind) || play.game.value,
    ];

    for (const [name, tab, pick] of actions) {
      const [before, modes] = [stored(), tabs.map(({ mode }) => mode)];
      if (name === "reload") {
        tabs[tab].lifetime.end();
        tabs[tab] = device.open();
      } else await ACTIONS[name](tabs[tab], pick, device);
      await settle();

      const now = stored();
      if (modes.every(({ kind }) => kind !== "own") && !STARTING_A_GAME.includes(name))
        expect(now.game).toEqual(before.game);
      if (now.facts.startedAt !== null && now.game.given === 0 && now.game.cursor > 0)
        played.set(now.facts.id, statusOf(now.game));
      for (const mode of modes) if (!tabs.some((each) => each.mode === mode)) left.push([mode, stateOf(mode)]);
      for (const [mode, state] of left) expect([mode.lifetime.signal.aborted, stateOf(mode)]).toEqual([true, state]);
    }

    const [first] = tabs;
    first.catchUp();
    first.leave();
    first.leave();
    expect([first.mode.kind, first.mode.play.game.value]).toEqual(["own", stored().game]);
    const records = [...device.buckets.values()].flat();
    for (const [id, status] of played) {
      const isStillOpen = id === stored().facts.id && status === "playing" && statusOf(stored().game) === "playing";
      expect(records.filter((record) => record.id === id).map(({ won }) => won)).toEqual(
        isStillOpen ? [] : [status === "won"],
      );
    }
    for (const tab of tabs) tab.lifetime.end();
    expect([device.clock.timers.size, device.engine.waiting.filter(({ signal }) => !signal.aborted)]).toEqual([0, []]);
    totals.results += records.length;
    totals.left += left.length;
  };
  await fc.assert(fc.asyncProperty(fc.array(anyAction, { minLength: 20, maxLength: 60 }), holds), {
    numRuns: Number(process.env.SESSION_RUNS ?? 160),
  });
  expect(Math.min(totals.results, totals.left)).toBeGreaterThan(50);
});

test("the clock and a solution stand still behind a sheet and while the page is hidden", async () => {
  const { device, session } = opened("#deal=2");
  session.mode.play.draw();
  session.mode.analysis.ask("solution");
  await device.engine.answer();
  await device.engine.answer();
  device.clock.run(1000);
  const progress = () => [session.own.elapsedMs(), session.own.game.value.cursor];
  expect(progress()).toEqual([1000, 4]);
  session.open({ name: "help" });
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
  session.mode.play.draw();
  const other = device.open();
  other.open({ name: "give-up" });
  session.dealNew(undefined, 3);
  session.mode.play.draw();
  other.giveUp();
  expect([statusOf(other.own.game.value), other.own.game.value.start.deal, other.sheet.value]).toEqual([
    "playing",
    3,
    null,
  ]);
});

test("a failed worker is reported where it was awaited, and asking again works", async () => {
  const { device, session } = opened("#deal=2");
  session.dealNew({ draw: 1, winnableOnly: true, difficulty: "easy" });
  const { task } = session.sheet.value;
  await device.engine.answer({ fails: true });
  expect([task.hasFailed.value, session.settings.value.draw]).toEqual([true, 3]);
  task.start();
  await device.engine.answer();
  expect([session.sheet.value, session.own.game.value.start]).toEqual([null, { deal: 2, draw: 1 }]);
});

test("a game given up after Restart is stored with its furthest attempt, and one with no move is not stored", async () => {
  const { session } = opened("#deal=3");
  session.giveUp();
  followLink(session, "#deal=2");
  playAll(session, WINNING_LINE.slice(0, 7));
  session.restart();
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
  session.restart();
  session.mode.play.redo();
  session.giveUp();
  expect(await recordsOf(session)).toEqual([]);
  followLink(session, `#deal=2&moves=${WINNING_LINE.slice(0, 3)}`);
  session.restart();
  playAll(session, WINNING_LINE);
  expect(await recordsOf(session)).toMatchObject([{ won: true }]);
});

test("the link to a deal starts it afresh when the game on the table came with moves", () => {
  const { session } = opened("#deal=12&moves=D");
  followLink(session, "#deal=12");
  session.begin(session.sheet.value.next);
  expect(session.own.game.value.cursor).toBe(0);
});

test("a friend's game opens beside one's own, survives a reload, and costs nothing", async () => {
  const { device, session } = opened("#deal=3");
  session.mode.play.draw();
  for (const moves of [WINNING_LINE, ["D", "D"]]) {
    followLink(session, `#deal=2&moves=${moves}`);
    expect([session.mode.kind, playedMoves(device.open().mode.play.game.value)]).toEqual(["visit", moves]);
    session.reviewTable();
    session.leave();
    session.leave();
  }
  expect(await recordsOf(session)).toEqual([]);
  expect(device.open().mode.kept.saved.value).toMatchObject({
    game: { start: { deal: 3 }, gaveUp: false },
    facts: { assisted: false },
  });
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
  expect([...days]).toEqual(["2026-12-25", "2026-12-03"]);
});

test("Restart in an exercise goes back to its own start, and the moves can be had back", () => {
  const { session } = opened(`#${new URLSearchParams({ board: boardText("tallest-column"), moves: "D" })}`);
  const step = currentStep(session.own.game.value);
  const { play } = session.enter((context) => new ExerciseMode(context, { step, answer: { tempting: ["D"] } }));
  play.attempt("AS-F");
  session.restart();
  expect(play.position.value).toEqual(step.position);
  play.notice.value.action.run();
  expect(playedMoves(play.game.value)).toEqual(["AS-F"]);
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
  mode.preview.show(start, ["8C-4"]);
  device.clock.run(500);
  expect(mode.shown.position.columns.flatMap(({ up }) => up).sort()).toEqual(
    start.columns.flatMap(({ up }) => up).sort(),
  );
  expect(mode.shown.position).not.toEqual(start);
  device.clock.run(2000);
  expect([mode.shown.position, session.own.game.value.moves]).toEqual([start, []]);
});

test("help on a visiting copy of the own deal is help, and a visit that was restarted and left counts as a loss", async () => {
  const { device, session } = opened("#deal=2");
  playAll(session, ["D", "D"]);
  followLink(session, "#deal=2&moves=D");
  expect(session.own.saved.value.facts.assisted).toBe(false);
  session.mode.hints.press();
  await device.engine.answer();
  session.restart();
  playAll(session, ["8C-4"]);
  session.leave();
  expect(session.own.saved.value.facts.assisted).toBe(true);
  expect(await recordsOf(session)).toMatchObject([{ moves: "8C-4", won: false }]);
});
