import { expect, test } from "vitest";
import { Device } from "../../../test/device.js";
import { FORMAT_CASES } from "../../../test/support.js";
import { beginAlong, currentBoard } from "../../game/along.ts";
import { formatAlongLink } from "../../game/link.ts";
import { firstStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { formatBoard } from "../../rules/board-text.ts";
import { deal } from "../../rules/deal.ts";
import { exportBackup, importBackup } from "./actions/backups.ts";
import { followLink, openAlong } from "./actions/links.ts";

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
  const carry = async () => device.engine.finish(importBackup(there, new Blob([await exportBackup(session)])));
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

async function editing(session, game) {
  session.go({ name: "editor", game });
  await session.arrived;
  return session.mode;
}

test("a board half entered comes back after a reload, and after leaving the editor", async () => {
  const device = new Device();
  const session = device.open();
  const { enter, entry } = await editing(session);
  for (const card of ["KS", "7H"]) enter(card);
  expect([entry.value.slot.pile, (await editing(device.open())).entry.value]).toEqual(["column-3", entry.value]);
  session.leave();
  expect((await editing(session)).entry.value).toEqual(entry.value);
});

test("correcting the board in play leaves a half-entered one alone, and Restart clears even a faulty draft", async () => {
  const { session, mode } = playingAlong();
  const { enter, entry } = await editing(session);
  for (const card of ["KS", "7H"]) enter(card);
  const correction = await editing(session, mode.kept.id);
  correction.select({ pile: "column-1", index: 1 });
  correction.enter(correction.standIns.value.at(-1));
  correction.restart();
  expect(correction.standIns.value).toHaveLength(52);
  session.leave();
  expect([session.mode.kind, session.drafts.read().draft]).toEqual(["along", entry.value.board]);
});

test("a slip can no longer be taken back once another tab has played on", () => {
  const { device, session, mode } = playingAlong();
  mode.play.draw();
  for (const card of DRAWN) mode.name(card);
  device.open().mode.play.draw();
  session.catchUp();
  expect([mode.named.value, mode.play.game.value.cursor]).toEqual([[], 2]);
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
