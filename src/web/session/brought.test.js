import { expect, test } from "vitest";
import { Device } from "../../../test/device.js";
import { board, FORMAT_CASES, WINNING_LINE } from "../../../test/support.js";
import { beginAlong, currentBoard } from "../../game/along.ts";
import { formatAlongLink } from "../../game/link.ts";
import { firstStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { hiding } from "../../rules/board.ts";
import { formatBoard } from "../../rules/board-text.ts";
import { deal } from "../../rules/deal.ts";
import { safeMoves } from "../../rules/moves.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { followLink, openAlong } from "./actions/links.ts";
import { editorFor } from "./editor.ts";

const BLANKED = viewOf(firstStep(deal(2)));
const DRAWN = deal(2).stock.slice(0, 3);

function playingAlong(tasks) {
  const device = new Device(tasks);
  const session = device.open();
  session.mode.play.draw();
  openAlong(session, beginAlong(BLANKED));
  return { device, session, mode: session.mode };
}

test("play waits for each new card to be named, and a slip or the move can be taken back", () => {
  const { mode } = playingAlong();
  mode.play.draw();
  mode.play.draw();
  expect([mode.play.game.value.cursor, mode.play.toName.value.length]).toEqual([1, 3]);
  mode.name(DRAWN[2]);
  mode.takeBack();
  for (const card of DRAWN) mode.name(card);
  expect([currentBoard(mode.along).waste, mode.play.isPlayable.value]).toEqual([DRAWN, true]);
  mode.play.draw();
  mode.takeBack();
  expect([mode.play.game.value.cursor, currentBoard(mode.along).waste]).toEqual([1, DRAWN]);
});

test("the solver is never asked while a card is unknown, whatever the settings", async () => {
  const { device, session, mode } = playingAlong();
  session.preferences.change({ showVerdict: true, autoSafeMoves: true });
  mode.analysis.ask("solution");
  device.clock.run(5000);
  expect([mode.analysis.verdict.value, device.engine.waiting]).toEqual([null, []]);
});

test("it survives a reload in the middle of a question, and as a link, and leaves the other game alone", async () => {
  const { device, session, mode } = playingAlong();
  mode.play.draw();
  mode.name(DRAWN[0]);
  const elsewhere = new Device().open();
  await followLink(elsewhere, formatAlongLink(mode.along));
  for (const other of [device.open(), elsewhere])
    expect([currentBoard(other.mode.along), other.mode.play.toName.value.length]).toEqual([
      currentBoard(mode.along),
      2,
    ]);
  session.putAside();
  expect([device.open().mode.kind, session.mode.play.game.value.cursor, device.buckets.size]).toEqual(["game", 1, 0]);
});

test("it travels in a backup, and a copy in which other cards were named is kept beside it", async () => {
  const [{ session, mode }, device] = [playingAlong(), new Device()];
  const there = device.open();
  const carry = async () => device.engine.finish(importBackup(there, new Blob(await exportBackup(session))));
  const drawn = () =>
    there.shelf.underWay.value.filter(({ saved }) => saved.value.unknown).map(({ game }) => game.value.cursor);
  await carry();
  mode.play.draw();
  for (const card of DRAWN) mode.name(card);
  await carry();
  expect([drawn(), currentBoard(there.mode.along)]).toEqual([[1], currentBoard(mode.along)]);
  mode.play.attempt("8C-4");
  mode.name(mode.play.unknown.value[0]);
  there.mode.play.draw();
  for (const _ of [1, 2]) await carry();
  expect(drawn()).toEqual([2, 2]);
});

test("a board half entered comes back after a reload, where entry stopped", () => {
  const device = new Device();
  const editor = editorFor(device.open());
  editor.put("KS");
  editor.next();
  editor.put("7H");
  editor.next();
  expect(editorFor(device.open()).entry.value).toEqual(editor.entry.value);
});

test("corrections outlast the editor, leave a half-entered board alone, and keep the moves", () => {
  const { session, mode } = playingAlong();
  editorFor(session).put("KS");
  mode.play.draw();
  for (const card of DRAWN) mode.name(card);
  const [card] = mode.play.unknown.value;
  const begun = editorFor(session, mode.kept.id);
  begun.select({ pile: "waste", index: 0, isGap: false });
  begun.put(card);
  const resumed = editorFor(session, mode.kept.id);
  resumed.done();
  resumed.agree();
  const { along } = session.mode;
  expect([currentBoard(along).waste, along.game.moves]).toEqual([DRAWN.with(0, card), ["D"]]);
  expect(editorFor(session).entry.value.draft.columns[0].up).toEqual(["KS"]);
});

test("a slip can no longer be taken back once another tab has played on", () => {
  const { device, session, mode } = playingAlong();
  mode.play.draw();
  for (const card of DRAWN) mode.name(card);
  device.open().mode.play.draw();
  session.catchUp();
  expect([mode.named.value, mode.play.game.value.cursor]).toEqual([[], 2]);
});

test("no card moves by itself, whatever the settings", () => {
  const device = new Device();
  const session = device.open();
  session.preferences.change({ autoSafeMoves: true });
  openAlong(session, beginAlong(board("nearly-won")));
  const { play, analysis } = session.mode;
  play.attempt(safeMoves(play.position.value)[0]);
  device.clock.run(5000);
  expect([play.game.value.cursor, safeMoves(play.position.value).length > 0, analysis.finish.value]).toEqual([
    1,
    true,
    null,
  ]);
});

test("a line stays the same through steps, moves by hand, Undo and a reload", async () => {
  const device = new Device({ solve: () => ({ verdict: "winnable", moves: WINNING_LINE }) });
  const session = device.open();
  openAlong(session, beginAlong(deal(2)));
  const { following, play } = session.mode;
  session.mode.ask("solution");
  for (const _ of ["quick", "long"]) await device.engine.answer();
  following.step();
  play.attempt(following.bearing.value.rest[0]);
  // The line's next draw can be made early, and the one after it cannot.
  play.draw();
  const { rest } = following.bearing.value;
  expect(rest).toHaveLength(WINNING_LINE.length - play.game.value.cursor);
  play.draw();
  device.clock.run(5000);
  const reloaded = device.open().mode;
  expect(reloaded.following.bearing.value).toEqual({ strayed: 1, rest });
  reloaded.following.rejoin();
  expect(reloaded.pointedLine[0]).toBe(rest[0]);
  for (const _ of [1, 2, 3]) reloaded.play.undo();
  expect(reloaded.following.bearing.value).toEqual({ strayed: 0, rest: WINNING_LINE });
  reloaded.following.stop();
  expect(device.open().mode.following.bearing.value).toBeNull();
});

test("a hint that is half followed is there after a reload", async () => {
  const first = { moves: ["D", "D", "D"], followUp: [] };
  const device = new Device({ hint: ({ waste }) => (waste.length === 0 ? first : { moves: ["D"], followUp: [] }) });
  const session = device.open();
  openAlong(session, beginAlong(hiding(deal(2), deal(2).columns[6].down)));
  session.mode.hints.press();
  await device.engine.answer();
  session.mode.play.draw();
  const { hints } = device.open().mode;
  await device.engine.answer();
  expect(hints.line.value).toEqual(["D", "D"]);
});

test("a link to another program's deal opens it, and says what was read", async () => {
  const [{ text, written }] = FORMAT_CASES;
  const session = new Device().open();
  await followLink(session, `#deal=${text}`);
  expect([
    formatBoard(session.mode.play.game.value.steps[0].position),
    session.mode.play.notice.value.isLasting,
  ]).toEqual([written, true]);
});
