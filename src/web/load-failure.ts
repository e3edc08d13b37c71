import { notify } from "./play/notice.ts";

/** A worker or a panel could not be fetched. Whoever was waiting tidies up and lets this pass on. */
export class LoadFailure extends Error {}

export function reportLoadFailures(): void {
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof LoadFailure)) return;
    event.preventDefault();
    notify(({ solver }) => solver.cannotLoad);
  });
}
