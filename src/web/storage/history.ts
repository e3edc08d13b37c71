import { signal } from "@preact/signals";
import { createStore, promisifyRequest, values } from "idb-keyval";
import * as v from "valibot";
import { RecordSchema, type StoredRecord } from "./formats.ts";
import { hasSetAside, reportWrite } from "./health.ts";
import { KEY_PREFIX, Slot } from "./slot.ts";

const PENDING = "ended.";

const store = createStore("jielong", "games");

/** Goes up whenever the history changes, so that whatever shows it can read it again. */
export const historyRevision = signal(0);

/** Records are keyed by their game's id, so storing one again adds nothing. Resolves to how many were new. */
export async function addRecords(records: readonly StoredRecord[]): Promise<number> {
  const added = await store("readwrite", async (games) => {
    const distinct = [...new Map(records.map((record) => [record.id, record])).values()];
    const storedIds = await Promise.all(distinct.map(({ id }) => promisifyRequest(games.getKey(id))));
    const fresh = distinct.filter((_, index) => storedIds[index] === undefined);
    for (const record of fresh) games.add(record, record.id);
    await promisifyRequest(games.transaction);
    return fresh.length;
  });
  historyRevision.value++;
  return added;
}

/** Notes what a review found, if the game is in the history. The result itself never changes. */
export function noteMistakes(id: string, mistakes: number[]): void {
  store("readwrite", async (games) => {
    const record = await promisifyRequest(games.get(id));
    if (v.is(RecordSchema, record)) games.put({ ...record, mistakes }, id);
  }).catch(() => reportWrite("history", false));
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
  const stored = await values<StoredRecord>(store).catch(() => {
    reportWrite("history", false);
    return [];
  });
  const readable = stored.filter((record) => v.is(RecordSchema, record));
  if (readable.length < stored.length) hasSetAside.value = true;
  const unstored = pending.filter(({ id }) => !readable.some((record) => record.id === id));
  return [...readable, ...unstored].sort((a, b) => a.endedAt - b.endedAt);
}
