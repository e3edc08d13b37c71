import { wrap } from "comlink";
import { notify } from "../play/notice.ts";
import type { Mind } from "./worker.ts";

type RemoteMind = {
  [Name in keyof Mind]: (...facts: Parameters<Mind[Name]>) => Promise<Awaited<ReturnType<Mind[Name]>>>;
};
type Job<Result> = (mind: RemoteMind) => Promise<Result>;

function spawn(onError?: () => void): { worker: Worker; mind: RemoteMind } {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    notify(({ solver }) => solver.cannotLoad);
    onError?.();
  });
  return { worker, mind: wrap<Mind>(worker) };
}

/** A cancelled job never settles, so an answer about a position that has gone cannot be shown by mistake. */
const unlessCancelled = <Result>(work: Promise<Result>, signal?: AbortSignal) =>
  new Promise<Result>((resolve, reject) => work.then((result) => signal?.aborted || resolve(result), reject));

let quick: RemoteMind | null = null;

/** For work that takes a moment, such as a hint. It has a worker to itself, so longer work never delays it. */
export function thinkQuickly<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  quick ??= spawn(() => {
    quick = null;
  }).mind;
  return unlessCancelled(job(quick), signal);
}

/** For work of any length. Its worker ends with it, or when it is cancelled, and takes the search's memory along. */
export function thinkApart<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  const { worker, mind } = spawn();
  signal?.addEventListener("abort", () => worker.terminate());
  return unlessCancelled(
    job(mind).finally(() => worker.terminate()),
    signal,
  );
}
