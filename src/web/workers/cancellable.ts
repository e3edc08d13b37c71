import { effect } from "@preact/signals";

/** An effect that starts work. The work is cancelled when any signal that the effect read changes. */
export function cancellableEffect(start: (signal: AbortSignal) => unknown): () => void {
  return effect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  });
}
