import { isOpen, playedMoves } from "../../../game/game.ts";
import { InputError } from "../../../rules/errors.ts";
import { formatMoves } from "../../../rules/notation.ts";
import { type Backup, type Damaged, formatBackup } from "../../storage/backup.ts";
import type { Settings, StoredRecord } from "../../storage/formats.ts";
import { extendsLine, mergeHistories, mergeRecord, mergeRecords, withMovesOf } from "../../storage/merge.ts";
import { isWorthKeeping, newId, savedOfRecord } from "../../storage/saved-game.ts";
import { attempt } from "../../storage/stored-value.ts";
import type { Session } from "../session.ts";
import type { Shelf } from "../stores/shelf.ts";

/** What an import brought. */
export interface Imported {
  /** Finished games. */
  readonly added: number;
  readonly updated: number;
  readonly known: number;
  /** Games under way that are new here, or have new moves. */
  readonly brought: number;
  /** Games that were under way here, and had been finished there. */
  readonly ended: number;
  readonly damaged: readonly Damaged[];
  /** The backup's settings, where they differ. They are the player's to take or leave. */
  readonly settings: Settings | null;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const byId = (records: readonly StoredRecord[]) => new Map(records.map((record) => [record.id, record]));

function refuse(code: "history-unreadable" | "backup-not-stored") {
  return (): never => {
    throw new InputError({ code });
  };
}

/** It refuses when the games cannot be read, since a backup without them would look just like a good one. */
export async function exportBackup({ history, settings, shelf, practice, catchUp }: Session): Promise<string[]> {
  catchUp();
  const underWay = shelf.underWay.peek().map(({ now }) => now);
  const { records, unreadable } = await history.reread().catch(refuse("history-unreadable"));
  const backup = { settings: settings.peek(), shelf: underWay, games: records, tries: practice.tries.peek() };
  return formatBackup(backup, unreadable);
}

function countRecords(here: readonly StoredRecord[], incoming: readonly StoredRecord[]) {
  const [counts, mine] = [{ added: 0, updated: 0, known: 0 }, byId(here)];
  for (const record of mergeRecords(incoming)) {
    const known = mine.get(record.id);
    if (!known) counts.added++;
    else counts[isSame(mergeRecord(known, record), mergeRecord(known, known)) ? "known" : "updated"]++;
  }
  return counts;
}

/** Ends the games that have a record. One that was given up there, but played further here, goes on as a new game. */
function endFinished(shelf: Shelf, records: ReadonlyMap<string, StoredRecord>): number {
  let ended = 0;
  for (const kept of shelf.games.peek()) {
    const [record, { now }] = [records.get(kept.id), kept];
    const finished = record && isOpen(now.game) && attempt(() => savedOfRecord(record));
    if (!finished) continue;
    if (!record.won && !extendsLine(record.moves, formatMoves(playedMoves(now.game))))
      shelf.add({ ...now, facts: { ...now.facts, id: newId(), assisted: now.facts.assisted || record.assisted } });
    kept.meet({ ...finished, facts: { ...finished.facts, touchedAt: now.facts.touchedAt } });
    ended++;
  }
  return ended;
}

function mergeShelves({ shelf, route, mode }: Session, backup: Backup, records: ReadonlyMap<string, StoredRecord>) {
  shelf.catchUp();
  const before = new Map(shelf.games.peek().map((kept) => [kept, kept.game.peek()]));
  const ended = endFinished(shelf, records);
  for (const copy of backup.shelf) if (isWorthKeeping(copy) && !records.has(copy.facts.id)) shelf.take(copy);
  const brought = shelf.underWay.peek().filter((kept) => before.get(kept) !== kept.game.peek());
  // A table with nothing to lose makes way for the game that the player has come for.
  if (brought[0] && route.screen.peek().name === "table" && !mode.kept?.isUnderWay.peek()) {
    brought[0].touch();
    route.set([{ name: "table", game: brought[0].id }, ...route.places.peek().slice(1)]);
  }
  return { brought: brought.length, ended };
}

export async function importBackup(session: Session, file: Blob): Promise<Imported> {
  const { engine, lifetime, history, shelf, storage, settings } = session;
  const read = await engine.long(lifetime.signal, (tasks) => tasks.readBackup(file));
  if ("problem" in read) throw new InputError(read.problem);
  const { backup, damaged } = read;
  const { records: here } = await history.reread().catch(refuse("backup-not-stored"));

  shelf.catchUp();
  const records = byId(mergeHistories(here, backup.games));
  for (const open of [...backup.shelf, ...shelf.underWay.peek().map(({ now }) => now)].filter(isWorthKeeping)) {
    const record = records.get(open.facts.id);
    if (record) records.set(record.id, withMovesOf(record, open));
  }
  const unchanged = new Set(here);
  await history.merge([...records.values()].filter((each) => !unchanged.has(each))).catch(refuse("backup-not-stored"));

  session.practice.absorb(backup.tries);
  session.withdrawGuide();
  if (damaged.length > 0) attempt(() => storage.local.set("unreadable.backup", JSON.stringify(damaged)));
  const offered = backup.settings && { ...backup.settings, offersGuide: false };
  return {
    ...countRecords(here, backup.games),
    ...mergeShelves(session, backup, records),
    damaged,
    settings: isSame(offered, settings.peek()) ? null : offered,
  };
}
