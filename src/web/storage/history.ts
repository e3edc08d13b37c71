import { signal } from "@preact/signals-core";
import type { StoredRecord } from "./formats.ts";
import { mergeRecords } from "./merge.ts";
import { decodeRecord } from "./saved-game.ts";
import { attempt, KEY_PREFIX, type Storage } from "./stored-value.ts";

const BUCKETS = 256;
const WAITING = `${KEY_PREFIX}ended.`;
/** Other tabs hear of a change to local storage, but not of one to the database. */
const CHANGED = `${KEY_PREFIX}history-changed`;

/** Part of the stored format: a game's id alone decides its bucket, so that no game can be there twice. */
const bucketOf = (id: string): number =>
  [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % BUCKETS, 0);

export interface Contents {
  /** Oldest first. */
  readonly records: StoredRecord[];
  readonly unreadable: unknown[];
}

function sortOut(entries: readonly unknown[]): Contents {
  const contents: Contents = { records: [], unreadable: [] };
  for (const entry of entries) {
    const record = attempt(() => decodeRecord(entry));
    if (record) contents.records.push(record);
    else contents.unreadable.push(entry);
  }
  return contents;
}

/** The finished games. A result that cannot be stored yet waits, counts meanwhile, and is tried again. */
export class History {
  /** Changes whenever the history may have, so that whatever shows it can read it again. */
  readonly revision = signal(0);
  readonly #storage: Storage;
  #waiting: StoredRecord[] = [];
  #lastChange: string | null = null;
  /** The database as last read, with what this tab has written since. It is read again only after another tab has written. */
  #known: Promise<Contents> | null = null;

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Rejects when the games cannot be read, which is not the same as there being none. */
  async read(): Promise<Contents> {
    const waiting = [...this.#waiting, ...this.#leftWaiting()];
    this.#known ??= this.#storage.buckets.readAll().then(sortOut);
    const { records, unreadable } = await this.#known.catch((error) => {
      this.#known = null;
      throw error;
    });
    if (unreadable.length > 0) this.#storage.health.hasSetAside.value = true;
    return { records: mergeRecords([...records, ...waiting]), unreadable };
  }

  /** For a backup, which must not rely on having heard of every other tab's write. */
  reread(): Promise<Contents> {
    this.#known = null;
    return this.read();
  }

  /** Merges records into the database, all or none. */
  async merge(records: readonly StoredRecord[]): Promise<void> {
    const byBucket = Array.from({ length: BUCKETS }, (): StoredRecord[] => []);
    for (const record of records) byBucket[bucketOf(record.id)]?.push(record);
    let hasChanged = false;
    await this.#storage.buckets.change([...new Set(records.map(({ id }) => bucketOf(id)))], (contents, bucket) => {
      const stored = sortOut(contents);
      const merged = mergeRecords([...stored.records, ...(byBucket[bucket] ?? [])]);
      hasChanged ||= JSON.stringify(merged) !== JSON.stringify(stored.records);
      return [...stored.unreadable, ...merged];
    });
    this.#hearOtherTabs();
    const known = this.#known?.then((was) => ({ ...was, records: mergeRecords([...was.records, ...records]) }));
    // A read that fails is reported to whoever asks next.
    known?.catch(() => {});
    this.#known = known ?? null;
    // A tab that hears of a write may write too, so telling of one that changed nothing could go on for ever.
    if (hasChanged) attempt(() => this.#tellOtherTabs());
    this.revision.value++;
  }

  /** The database is too slow for a tab that closes on the winning move, so the record waits in local storage too. */
  add(record: StoredRecord): void {
    this.#waiting = mergeRecords([...this.#waiting, ...this.#leftWaiting(), record]);
    for (const each of this.#waiting) attempt(() => this.#storage.local.set(WAITING + each.id, JSON.stringify(each)));
    this.revision.value++;
    this.#storeWaiting();
  }

  /** Stores what waits here or was left by another tab, and notices what other tabs have stored. */
  catchUp(): void {
    this.#hearOtherTabs();
    this.#waiting = mergeRecords([...this.#waiting, ...this.#leftWaiting()]);
    this.#storeWaiting();
  }

  #hearOtherTabs(): void {
    const lastChange = attempt(() => this.#storage.local.get(CHANGED));
    if (lastChange === this.#lastChange) return;
    this.#lastChange = lastChange;
    this.#known = null;
    this.revision.value++;
  }

  #tellOtherTabs(): void {
    const change = String(Math.random());
    this.#storage.local.set(CHANGED, change);
    this.#lastChange = change;
  }

  #storeWaiting(): void {
    const records = this.#waiting;
    const { local, health } = this.#storage;
    const onStored = () => {
      this.#waiting = this.#waiting.filter((record) => !records.includes(record));
      const isStored = ({ id }: StoredRecord) => !this.#waiting.some((record) => record.id === id);
      for (const { id } of records.filter(isStored)) attempt(() => local.remove(WAITING + id));
      health.report(WAITING, true);
    };
    if (records.length > 0) this.merge(records).then(onStored, () => health.report(WAITING, false));
  }

  #leftWaiting(): StoredRecord[] {
    const { local } = this.#storage;
    const keys = attempt(() => local.keys())?.filter((key) => key.startsWith(WAITING)) ?? [];
    return sortOut(keys.map((key) => attempt(() => JSON.parse(local.get(key) ?? "")))).records;
  }
}
