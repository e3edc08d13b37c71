import { wrap } from "comlink";
import { LoadFailure } from "../load-failure.ts";
import type { Mind } from "./worker.ts";

type RemoteMind = {
  [Name in keyof Mind]: (...facts: Parameters<Mind[Name]>) => Promise<Awaited<ReturnType<Mind[Name]>>>;
};
type Job<Result> = (mind: RemoteMind) => Promise<Result>;

class Thinker {
  readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #mind = wrap<Mind>(this.worker) as RemoteMind;

  /** A cancelled job never settles, so an answer about a position that has gone cannot be shown by mistake. */
  run<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      const fail = () => reject(new LoadFailure());
      this.worker.addEventListener("error", fail);
      job(this.#mind)
        .then((result) => signal?.aborted || resolve(result), reject)
        .finally(() => this.worker.removeEventListener("error", fail));
    });
  }
}

let quick: Thinker | null = null;

/** For work that takes a moment, such as a hint. It has a worker to itself, so longer work never delays it. */
export function thinkQuickly<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  quick ??= new Thinker();
  return quick.run(job, signal).catch((error) => {
    if (error instanceof LoadFailure) quick = null;
    throw error;
  });
}

/** For work of any length. Its worker ends with it, or when it is cancelled, and takes the search's memory along. */
export function thinkApart<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  const thinker = new Thinker();
  const end = () => thinker.worker.terminate();
  signal?.addEventListener("abort", end);
  return thinker.run(job, signal).finally(end);
}
