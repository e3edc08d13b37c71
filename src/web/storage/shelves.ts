// Finished games in IndexedDB. Reading costs far more by the entry than by the byte, so records share 256 shelves.
import { createStore, promisifyRequest, values } from "idb-keyval";

const SHELVES = 256;

const store = createStore("jielong", "games");

/** Part of the stored format: a game's id alone decides its shelf, so that no game can be there twice. */
export const shelfOf = (id: string): number =>
  [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % SHELVES, 0);

/** Rewrites the shelves that hold these ids, all or none. `change` must keep whatever it cannot read. */
export function changeShelves(
  ids: readonly string[],
  change: (contents: unknown[], shelf: number) => unknown[],
): Promise<void> {
  return store("readwrite", async (games) => {
    const changeOne = async (shelf: number) => {
      const contents = (await promisifyRequest(games.get(shelf))) ?? [];
      games.put(change([contents].flat(), shelf), shelf);
    };
    await Promise.all([...[...new Set(ids.map(shelfOf))].map(changeOne), promisifyRequest(games.transaction)]);
  });
}

export const readShelves = async (): Promise<unknown[]> => (await values(store)).flat();
