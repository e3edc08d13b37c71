import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Along } from "../../../game/along.ts";
import { isOpen } from "../../../game/game.ts";
import { type Board, placesOf, standInFor } from "../../../rules/board.ts";
import { DECK } from "../../../rules/cards.ts";
import { BroughtSchema, VERSION } from "../../storage/formats.ts";
import { decodeGame, encodeGame, withFreshFacts } from "../../storage/saved-game.ts";
import { type Storage, StoredValue } from "../../storage/stored-value.ts";

interface Work {
  readonly shown: "along" | "draft" | "revision" | null;
  readonly along: Along | null;
  /** A new board that is being entered. */
  readonly draft: Board | null;
  /** The board of `along`, while it is being corrected. */
  readonly revision: Board | null;
}

function decode(data: unknown): Work {
  const { shown, along, draft, revision } = v.parse(BroughtSchema, data);
  const isOneDeck = (board: Board | null) =>
    !board || placesOf(standInFor(board)).sort().join() === [...DECK].sort().join();
  if (![draft, revision].every(isOneDeck)) throw new RangeError("not one deck");
  return { shown, draft, revision, along: along && { game: decodeGame(along.game).game, unknown: along.unknown } };
}

/** A game from another table, and a board that is being entered. They are stored beside the player's own game, and never count. */
export class EnteredBoards {
  readonly current = signal<Work>({ shown: null, along: null, draft: null, revision: null });
  readonly isOpen = computed(() => this.current.value.along !== null && isOpen(this.current.value.along.game));
  readonly #stored: StoredValue<Work>;

  constructor(storage: Storage) {
    this.#stored = new StoredValue(storage, "brought", decode);
    this.catchUp();
  }

  catchUp(): void {
    const [news, mine] = [this.#stored.readIfChanged(), this.current.peek()];
    if (news) this.current.value = { ...news, along: news.along ?? mine.along };
    else if (this.#stored.isUnsaved) this.#save(mine);
  }

  change(change: Partial<Work>): void {
    this.catchUp();
    this.#save({ ...this.current.peek(), ...change });
  }

  /** A change is dropped if another tab has moved first. */
  changeAlong(change: (along: Along) => Along): void {
    const before = this.current.peek();
    this.catchUp();
    if (before.along && this.current.peek() === before) this.#save({ ...before, along: change(before.along) });
  }

  #save(work: Work): void {
    const along = work.along && { ...work.along, game: encodeGame(withFreshFacts(work.along.game)) };
    this.#stored.write({ version: VERSION, ...work, along });
    this.current.value = work;
  }
}
