import { createStore, promisifyRequest, values } from "idb-keyval";

/** The device's two stores. Any call may throw, or fail later and work again after that. */
export interface Stores {
  /** Small values, written at once, so that they survive a tab closed straight after a move. */
  readonly local: {
    get(key: string): string | null;
    set(key: string, text: string): void;
    remove(key: string): void;
    keys(): string[];
  };
  /** Finished games. Reading costs far more by the entry than by the byte, so records share numbered buckets. */
  readonly buckets: {
    readAll(): Promise<unknown[]>;
    /** Rewrites these buckets, all or none. */
    change(buckets: readonly number[], change: (contents: unknown[], bucket: number) => unknown[]): Promise<void>;
  };
}

export function browserStores(): Stores {
  let database = createStore("jielong", "games");
  // A connection that has failed stays failed, so the next call opens another.
  const reopenAfter = (error: unknown) => {
    database = createStore("jielong", "games");
    throw error;
  };
  const readAll = async () => (await values(database)).flat();
  const change: Stores["buckets"]["change"] = async (buckets, changeOne) =>
    database("readwrite", async (games) => {
      const rewrite = async (bucket: number) => {
        const contents = (await promisifyRequest(games.get(bucket))) ?? [];
        games.put(changeOne([contents].flat(), bucket), bucket);
      };
      await Promise.all([...buckets.map(rewrite), promisifyRequest(games.transaction)]);
    });
  return {
    local: {
      get: (key) => localStorage.getItem(key),
      set: (key, text) => localStorage.setItem(key, text),
      remove: (key) => localStorage.removeItem(key),
      keys: () => Object.keys(localStorage),
    },
    buckets: {
      readAll: () => readAll().catch(reopenAfter),
      change: (...given) => change(...given).catch(reopenAfter),
    },
  };
}
