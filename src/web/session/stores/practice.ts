import { signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Tries } from "../../../coach/practice/tries.ts";
import { ProgressSchema, VERSION } from "../../storage/formats.ts";
import { mergeTries } from "../../storage/merge.ts";
import { decodeTries } from "../../storage/migrations.ts";
import { attempt, KEY_PREFIX, type Storage, StoredValue } from "../../storage/stored-value.ts";
import type { Clock } from "../lifetime.ts";

/** Format 2 kept puzzles ready here, which the player had not yet seen. */
const OLD_PUZZLES = `${KEY_PREFIX}puzzles`;

/** What the player has practised. */
export class Practice {
  readonly tries = signal<Tries>({});
  readonly #stored: StoredValue<Tries>;
  readonly #clock: Clock;

  constructor(storage: Storage, clock: Clock) {
    this.#stored = new StoredValue(storage, "progress", (data) => decodeTries(v.parse(ProgressSchema, data).tries));
    this.#clock = clock;
    attempt(() => storage.local.remove(OLD_PUZZLES));
    this.catchUp();
  }

  catchUp(): void {
    const news = this.#stored.readIfChanged();
    if (news) this.tries.value = mergeTries(this.tries.peek(), news);
    if (this.#stored.isUnsaved) this.#stored.write({ version: VERSION, tries: this.tries.peek() });
  }

  absorb(tries: Tries): void {
    this.catchUp();
    this.tries.value = mergeTries(this.tries.peek(), tries);
    this.#stored.write({ version: VERSION, tries: this.tries.peek() });
  }

  /** A try comes after the one before it, even if the clock has been put back. */
  note(name: string, isSolved: boolean, level?: number): void {
    const at = Math.max(this.#clock.date(), (this.tries.peek()[name]?.at(-1)?.at ?? -1) + 1);
    this.absorb({ [name]: [{ at, isSolved, level }] });
  }
}
