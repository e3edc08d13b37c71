import { signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Draft } from "../../../game/draft.ts";
import { DraftsSchema, VERSION } from "../../storage/formats.ts";
import { type Storage, StoredValue } from "../../storage/stored-value.ts";

interface Boards {
  /** A new board. */
  readonly draft: Draft | null;
  /** Corrections to a game that is played along with. `of` is its link, so they lapse once it has moved on. */
  readonly revision: { readonly of: string; readonly draft: Draft } | null;
}

/** The boards that are being entered. They outlast the editor. */
export class Drafts {
  /** The screenshot or photo that the player is copying from. It is never stored. */
  readonly picture = signal<Blob | null>(null);
  #boards: Boards = { draft: null, revision: null };
  readonly #stored: StoredValue<Boards>;

  constructor(storage: Storage) {
    this.#stored = new StoredValue(storage, "drafts", v.parser(DraftsSchema));
  }

  read(): Boards {
    this.#boards = this.#stored.readIfChanged() ?? this.#boards;
    return this.#boards;
  }

  change(change: Partial<Boards>): void {
    this.#boards = { ...this.read(), ...change };
    this.#stored.write({ version: VERSION, ...this.#boards });
  }

  catchUp(): void {
    if (this.#stored.isUnsaved) this.change({});
  }
}
