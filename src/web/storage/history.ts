import { signal } from "@preact/signals";
import * as v from "valibot";
import { RecordSchema, type StoredRecord } from "./formats.ts";
import { hasSetAside, reportWrite } from "./health.ts";
import { changeShelves, readShelves, shelfOf } from "./shelves.ts";
import { KEY_PREFIX, Slot } from "./slot.ts";

const PENDING = "ended.";

const isRecord = (data: unknown): data is StoredRecord => v.is(RecordSchema, data);

/** Goes up whenever the history changes, so that whatever shows it can read it again. */
export const historyRevision = signal(0);

/** Storing a game again adds nothing. Resolves to how many were new. */
export async function addRecords(records: readonly StoredRecord[]): Promise<number> {
  const byShelf = new Map<number, Map<string, StoredRecord>>();
  for (const record of records)
    byShelf.set(shelfOf(record.id), (byShelf.get(shelfOf(record.id)) ?? new Map()).set(record.id, record));
  let added = 0;
  await changeShelves(
    records.map(({ id }) => id),
    (contents, shelf) => {
      const fresh = new Map(byShelf.get(shelf));
      for (const { id } of contents.filter(isRecord)) fresh.delete(id);
      added += fresh.size;
      return [...contents, ...fresh.values()];
    },
  );
  historyRevision.value++;
  return added;
}

/** Notes what a review found, if the game is in the history. The result itself never changes. */
export function noteMistakes(id: string, mistakes: number[]): void {
  const note = (data: unknown) => (isRecord(data) && data.id === id ? { ...data, mistakes } : data);
  changeShelves([id], (contents) => contents.map(note)).catch(() => reportWrite("history", false));
}

const pendingSlot = (id: string) => new Slot(PENDING + id, (data) => v.parse(RecordSchema, data));

async function moveToDatabase(record: StoredRecord): Promise<void> {
  try {
    await addRecords([record]);
    pendingSlot(record.id).remove();
    reportWrite("history", true);
  } catch {
    reportWrite("history", false);
  }
}

/** The database is too slow for a tab that closes on the winning move, so the record waits in local storage meanwhile. */
export function archive(record: StoredRecord): void {
  pendingSlot(record.id).write(record);
  moveToDatabase(record);
  navigator.storage?.persist?.();
}

function pendingRecords(): StoredRecord[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX + PENDING));
    return keys.flatMap((key) => pendingSlot(key.slice((KEY_PREFIX + PENDING).length)).read() ?? []);
  } catch {
    return [];
  }
}

export function archivePending(): void {
  pendingRecords().forEach(moveToDatabase);
}

/** Every finished game, oldest first. An unreadable record is passed over and left where it is. */
export async function readHistory(): Promise<StoredRecord[]> {
  const pending = pendingRecords();
  const stored = await readShelves().catch((): unknown[] => {
    reportWrite("history", false);
    return [];
  });
  const readable = stored.filter(isRecord);
  if (readable.length < stored.length) hasSetAside.value = true;
  const unstored = pending.filter(({ id }) => !readable.some((record) => record.id === id));
  return [...readable, ...unstored].sort((a, b) => a.endedAt - b.endedAt);
}
