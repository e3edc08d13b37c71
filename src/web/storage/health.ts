import { signal } from "@preact/signals";

/** The names of the stores whose last write failed. */
export const failingStores = signal<readonly string[]>([]);
export const hasSetAside = signal(false);

export function reportWrite(store: string, succeeded: boolean): void {
  const failing = failingStores.peek();
  if (failing.includes(store) !== succeeded) return;
  failingStores.value = succeeded ? failing.filter((name) => name !== store) : [...failing, store];
}
