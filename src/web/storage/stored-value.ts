import { signal } from "@preact/signals-core";
import type { Stores } from "./stores.ts";

export const KEY_PREFIX = "jielong.";

/** Null where the call throws. */
export function attempt<Result>(call: () => Result): Result | null {
  try {
    return call();
  } catch {
    return null;
  }
}

/** What has gone wrong with the stores, for the page to tell. */
export class StorageHealth {
  /** The keys whose latest value is not stored. */
  readonly unsaved = signal<readonly string[]>([]);
  readonly hasSetAside = signal(false);

  report(key: string, isSaved: boolean): void {
    const unsaved = this.unsaved.peek();
    if (unsaved.includes(key) !== isSaved) return;
    this.unsaved.value = isSaved ? unsaved.filter((other) => other !== key) : [...unsaved, key];
  }
}

export interface Storage extends Stores {
  readonly health: StorageHealth;
}

/** One value that all tabs share. It is never written over text that this tab has not read, or has not set aside. */
export class StoredValue<Value> {
  readonly #storage: Storage;
  readonly #key: string;
  readonly #decode: (data: unknown) => Value;
  /** The text that this tab last read or wrote. */
  #known: string | null = null;

  /** `decode` throws on data that it cannot read. */
  constructor(storage: Storage, name: string, decode: (data: unknown) => Value) {
    this.#storage = storage;
    this.#key = KEY_PREFIX + name;
    this.#decode = decode;
  }

  get isUnsaved(): boolean {
    return this.#storage.health.unsaved.peek().includes(this.#key);
  }

  /** Whether there was none when this tab last looked. */
  get isMissing(): boolean {
    return this.#known === null;
  }

  /** The stored value, if it is news to this tab. */
  readIfChanged(): Value | null {
    try {
      const text = this.#storage.local.get(this.#key);
      const news = text === null || text === this.#known ? null : this.#decodeOrSetAside(text);
      this.#known = text;
      return news;
    } catch {
      return null;
    }
  }

  /** Null removes the value. */
  write(data: object | null): void {
    const { local, health } = this.#storage;
    const text = data && JSON.stringify(data);
    try {
      const stored = local.get(this.#key);
      if (stored !== null && stored !== this.#known) throw new Error("There is news to read first.");
      if (text === null) local.remove(this.#key);
      else local.set(this.#key, text);
      this.#known = text;
      health.report(this.#key, true);
    } catch {
      health.report(this.#key, false);
    }
  }

  #decodeOrSetAside(text: string): Value | null {
    try {
      return this.#decode(JSON.parse(text));
    } catch {
      const { local, health } = this.#storage;
      local.set(`unreadable.${Date.now()}.${this.#key}`, text);
      local.remove(this.#key);
      health.hasSetAside.value = true;
      return null;
    }
  }
}
