import { InputError } from "../../../rules/errors.ts";
import { formatBackup } from "../../storage/backup.ts";
import type { Settings } from "../../storage/formats.ts";
import { mergeRecord, mergeRecords } from "../../storage/merge.ts";
import type { Session } from "../session.ts";

/** What an import brought. */
export interface Imported {
  readonly added: number;
  readonly updated: number;
  readonly known: number;
  readonly openGame: "brought" | "ended" | "parted" | null;
  /** The backup's settings, where they differ. They are the player's to take or leave. */
  readonly settings: Settings | null;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function refuse(code: "history-unreadable" | "backup-not-stored") {
  return (): never => {
    throw new InputError({ code });
  };
}

/** It refuses when the games cannot be read, since a backup without them would look just like a good one. */
export async function exportBackup({ history, settings, own, practice, catchUp }: Session): Promise<string> {
  catchUp();
  const { records, unreadable } = await history.reread().catch(refuse("history-unreadable"));
  const { game, facts } = own.saved.peek();
  const current = { game, facts: { ...facts, elapsedMs: own.elapsedMs() } };
  return formatBackup({ settings: settings.peek(), current, games: records, tries: practice.tries.peek(), unreadable });
}

export async function importBackup(
  { engine, lifetime, history, own, settings, practice, withdrawGuide }: Session,
  file: Blob,
): Promise<Imported> {
  const checked = await engine.long(lifetime.signal, (tasks) => tasks.checkBackup(file));
  if ("problem" in checked) throw new InputError(checked.problem);
  const { backup } = checked;
  const { records } = await history.reread().catch(refuse("backup-not-stored"));
  await history.merge(backup.games).catch(refuse("backup-not-stored"));
  practice.absorb(backup.tries);
  withdrawGuide();

  const here = new Map(records.map((record) => [record.id, record]));
  const counts = { added: 0, updated: 0, known: 0 };
  for (const record of mergeRecords(backup.games)) {
    const mine = here.get(record.id);
    if (!mine) counts.added++;
    else counts[isSame(mergeRecord(mine, record), mergeRecord(mine, mine)) ? "known" : "updated"]++;
  }

  own.catchUp();
  const before = own.saved.peek();
  own.meet(backup.current, mergeRecords([...records, ...backup.games]));
  const { game, facts } = own.saved.peek();
  const hasChanged = facts.id !== before.facts.id || game.moves.join() !== before.game.moves.join();
  const offered = { ...backup.settings, offersGuide: false };
  const hasEnded = facts.endedAt !== null && before.facts.endedAt === null;
  return {
    ...counts,
    openGame: own.rival.peek() ? "parted" : hasEnded ? "ended" : hasChanged ? "brought" : null,
    settings: isSame(offered, settings.peek()) ? null : offered,
  };
}
