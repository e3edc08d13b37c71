import { hasSetAside, reportWrite } from "./health.ts";

export const KEY_PREFIX = "jielong.";

/** One value in local storage, which is written at once and so survives a tab closed straight after a move. */
export class Slot<Value> {
  readonly #key: string;
  readonly #decode: (data: unknown) => Value;
  /** The text that this tab last read or wrote. */
  #known: string | null = null;
  /** Text that could not be read, and may not be overwritten until a copy is safe. */
  #unreadable: string | null = null;

  /** `decode` throws on data that it cannot read. */
  constructor(name: string, decode: (data: unknown) => Value) {
    this.#key = KEY_PREFIX + name;
    this.#decode = decode;
  }

  /** The stored value, unless there is none or this tab already knows it. */
  read(): Value | null {
    const stored = this.#storedText();
    if (stored === null || stored === this.#known) return null;
    this.#known = stored;
    try {
      return this.#decode(JSON.parse(stored));
    } catch {
      this.#unreadable = stored;
      hasSetAside.value = true;
      this.#store(null);
      return null;
    }
  }

  write(data: unknown): boolean {
    return this.#store(JSON.stringify(data));
  }

  remove(): void {
    if (this.#storedText() !== null) this.#store(null);
    else reportWrite(this.#key, true);
  }

  /** Calls back with what another tab stores. A frozen tab hears no events, so it also looks when it is shown again. */
  watch(onChange: (value: Value) => void): void {
    const look = () => {
      const value = this.read();
      if (value) onChange(value);
    };
    addEventListener("storage", look);
    document.addEventListener("visibilitychange", look);
  }

  #storedText(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #store(text: string | null): boolean {
    let succeeded = true;
    try {
      if (this.#unreadable !== null) localStorage.setItem(`unreadable.${Date.now()}.${this.#key}`, this.#unreadable);
      this.#unreadable = null;
      if (text === null) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.#known = text;
    } catch {
      succeeded = false;
    }
    reportWrite(this.#key, succeeded);
    return succeeded;
  }
}
