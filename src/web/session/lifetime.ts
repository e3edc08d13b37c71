import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { LoadFailure } from "../engine/loading.ts";

export interface Clock {
  /** Milliseconds since 1970, by a clock that the player may change. */
  date(): number;
  /** Milliseconds by a clock that only goes forward. */
  ticks(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

/** A span of time that owns timers, watchers and engine jobs. When it ends, so do they all. */
export class Lifetime {
  readonly clock: Clock;
  #controller: AbortController | null = null;
  #hasEnded = false;
  readonly #endings = new Set<() => void>();

  constructor(clock: Clock) {
    this.clock = clock;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  /** Made when asked for: every move ends several lifetimes, and aborting is slow. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#hasEnded) this.#controller.abort();
    return this.#controller.signal;
  }

  end(): void {
    this.#hasEnded = true;
    this.#controller?.abort();
    for (const call of this.#endings) {
      this.#endings.delete(call);
      call();
    }
  }

  /** Returns a function that takes the call back. */
  onEnd(call: () => void): () => void {
    if (this.#hasEnded) call();
    else this.#endings.add(call);
    return () => this.#endings.delete(call);
  }

  /** A lifetime that ends with this one at the latest. */
  child(): Lifetime {
    const child = new Lifetime(this.clock);
    child.onEnd(this.onEnd(() => child.end()));
    return child;
  }

  after(milliseconds: number, call: () => void): void {
    const wait = this.child();
    const fire = () => {
      wait.end();
      call();
    };
    wait.onEnd(this.clock.after(milliseconds, fire));
  }

  /** Runs `start` now, and again whenever a signal that it read changes. Each run's work ends before the next. */
  watch(start: (run: Lifetime) => void): void {
    if (this.#hasEnded) return;
    const dispose = effect(() => {
      const run = this.child();
      start(run);
      return () => run.end();
    });
    this.onEnd(dispose);
  }

  /** Resolves once the signal has a value, which may be now. It never does after the end. */
  until(source: ReadonlySignal<unknown>): Promise<void> {
    const wait = this.child();
    return new Promise<void>((resolve) => wait.watch(() => source.value && resolve())).then(() => wait.end());
  }

  onChange<Value>(source: ReadonlySignal<Value>, call: (now: Value, before: Value) => void): void {
    let last = source.peek();
    this.watch(() => {
      const [before, now] = [last, source.value];
      last = now;
      if (now !== before) untracked(() => call(now, before));
    });
  }
}

/** Work that the player may wait for. It either has a result, or has failed and can be tried again, or is under way. */
export class Task<Result> {
  readonly result = signal<Result | null>(null);
  readonly hasFailed = signal(false);
  readonly #lifetime: Lifetime;
  readonly #work: (signal: AbortSignal) => Promise<Result>;

  constructor(lifetime: Lifetime, work: (signal: AbortSignal) => Promise<Result>) {
    this.#lifetime = lifetime;
    this.#work = work;
    untracked(this.start);
  }

  get isPending(): boolean {
    return this.result.value === null && !this.hasFailed.value;
  }

  readonly start = async (): Promise<void> => {
    const { signal } = this.#lifetime;
    if (signal.aborted) return;
    this.hasFailed.value = false;
    try {
      const result = await this.#work(signal);
      if (!signal.aborted) this.result.value = result;
    } catch (error) {
      if (!signal.aborted) this.hasFailed.value = true;
      if (!(error instanceof LoadFailure)) throw error;
    }
  };
}
