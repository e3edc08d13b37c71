import { signal } from "@preact/signals-core";
import * as v from "valibot";
import { type Settings, SettingsSchema, VERSION } from "../../storage/formats.ts";
import { type Storage, StoredValue } from "../../storage/stored-value.ts";

/** The settings, shared by all tabs. */
export class Preferences {
  readonly current = signal<Settings>(v.parse(SettingsSchema, { version: VERSION }));
  readonly #stored: StoredValue<Settings>;
  #unsaved: Partial<Settings> | null = null;

  constructor(storage: Storage) {
    this.#stored = new StoredValue(storage, "settings", (data) => v.parse(SettingsSchema, data));
    this.catchUp();
  }

  change(change: Partial<Settings>): void {
    this.#unsaved = { ...this.#unsaved, ...change };
    this.catchUp();
  }

  /** Takes up what another tab has stored, and stores what has been changed here. */
  catchUp(): void {
    const news = this.#stored.readIfChanged();
    if (news || this.#unsaved) this.current.value = { ...(news ?? this.current.peek()), ...this.#unsaved };
    if (this.#unsaved) this.#stored.write(this.current.peek());
    if (!this.#stored.isUnsaved) this.#unsaved = null;
  }
}
