import { expect, test } from "vitest";
import { Device } from "../../../test/device.js";
import { FORMAT_CASES } from "../../../test/support.js";
import { beginAlong, currentBoard } from "../../game/along.ts";
import { formatAlongLink } from "../../game/link.ts";
import { firstStep } from "../../game/step.ts";
import { viewOf } from "../../game/view.ts";
import { formatBoard } from "../../rules/board-text.ts";
import { deal } from "../../rules/deal.ts";
import { followLink } from "./actions/links.ts";

const BLANKED = viewOf(firstStep(deal(2)));
const DRAWN = deal(2).stock.slice(0, 3);

function playingAlong(tasks) {
  const device = new Device(tasks);
  const session = device.open();
  session.mode.play.draw();
  session.playAlong(beginAlong(BLANKED));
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

test("it survives a reload in the middle of a question, and as a link, and leaves the own game alone", async () => {
  const { device, session, mode } = playingAlong();
  const own = device.local.get("jielong.game");
  mode.play.draw();
  mode.name(DRAWN[0]);
  const elsewhere = new Device().open();
  await followLink(elsewhere, formatAlongLink(mode.along));
  for (const other of [device.open(), elsewhere])
    expect([currentBoard(other.mode.along), other.mode.play.toName.value.length]).toEqual([
      currentBoard(mode.along),
      2,
    ]);
  expect([device.local.get("jielong.game"), device.buckets.size]).toEqual([own, 0]);
  session.leave();
  expect([device.open().mode.kind, session.brought.isOpen.value]).toEqual(["own", true]);
});

test("a link never silently replaces a board that is being played along with", async () => {
  const { session, mode } = playingAlong();
  await followLink(session, formatAlongLink(beginAlong(viewOf(firstStep(deal(3))))));
  expect([session.sheet.value.name, currentBoard(mode.along)]).toEqual(["replace-along", BLANKED]);
});

test("a board half entered comes back after a reload, and after leaving the editor", () => {
  const device = new Device();
  const session = device.open();
  session.edit();
  for (const card of ["KS", "7H"]) session.mode.enter(card);
  const entry = session.mode.entry.value;
  expect([entry.slot.pile, device.open().mode.entry.value]).toEqual(["column-3", entry]);
  session.leave();
  session.edit();
  expect(session.mode.entry.value).toEqual(entry);
});

test("correcting the board in play leaves a half-entered one alone, and Restart clears even a faulty draft", () => {
  const { session, mode } = playingAlong();
  session.edit();
  for (const card of ["KS", "7H"]) session.mode.enter(card);
  const { board } = session.mode.entry.value;
  session.edit(currentBoard(mode.along));
  session.mode.select({ pile: "column-1", index: 1 });
  session.mode.enter(session.mode.standIns.value.at(-1));
  session.restart();
  expect(session.mode.standIns.value).toHaveLength(52);
  session.leave();
  expect([session.mode.kind, session.brought.current.value.draft]).toEqual(["along", board]);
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
  expect([formatBoard(session.own.game.value.steps[0].position), session.mode.play.notice.value.isLasting]).toEqual([
    written,
    true,
  ]);
});
