// A whole device in memory, for the session's tests: a clock, stores and an engine that do only what they are told.
import { LoadFailure } from "../src/web/engine/loading.ts";
import { createTasks } from "../src/web/engine/tasks.ts";
import { Session } from "../src/web/session/session.ts";

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

class FakeClock {
  timers = new Set();
  #ticks = 0;

  date = () => new Date("2026-12-25T10:00").getTime() + this.#ticks;
  ticks = () => this.#ticks;

  after(milliseconds, call) {
    const timer = { at: this.#ticks + milliseconds, call };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  run(milliseconds) {
    const end = this.#ticks + milliseconds;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.#ticks = next?.at ?? end;
      if (!next) return;
      this.timers.delete(next);
      next.call();
    }
  }
}

class FakeEngine {
  waiting = [];
  #tasks;

  constructor(tasks) {
    const remote = Object.entries(tasks).map(([name, task]) => [name, async (...facts) => task(...facts)]);
    this.#tasks = Object.fromEntries(remote);
  }

  quick = (signal, job) => new Promise((resolve, reject) => this.waiting.push({ signal, job, resolve, reject }));
  long = this.quick;

  /** Starts, or fails, the jobs that are waiting now. A cancelled one never settles. */
  async answer({ fails = false } = {}) {
    for (const { signal, job, resolve, reject } of this.waiting.splice(0)) {
      if (signal.aborted) continue;
      if (fails) reject(new LoadFailure());
      else job(this.#tasks).then((result) => signal.aborted || resolve(result), reject);
    }
    await settle();
  }

  /** Answers until the promise has settled. */
  async finish(promise) {
    let isPending = true;
    const done = () => {
      isPending = false;
    };
    promise.then(done, done);
    while (isPending) await this.answer();
    return promise;
  }
}

const TASKS = createTasks();

export class Device {
  clock = new FakeClock();
  local = new Map();
  buckets = new Map();
  /** Given the name of each storage call, says whether it fails. */
  fails = () => false;
  /** A write to the database waits for this. */
  delay = () => undefined;

  /** `tasks` stand in for the engine's own, where those would be slow. */
  constructor(tasks = {}) {
    this.engine = new FakeEngine({ ...TASKS, ...tasks });
  }

  #call(name, call) {
    return (...given) => {
      if (this.fails(name)) throw new Error(`${name} failed`);
      return call(...given);
    };
  }

  /** Opens a tab. */
  open() {
    const { local, buckets } = this;
    const change = (numbers, rewrite) => {
      for (const bucket of numbers) buckets.set(bucket, structuredClone(rewrite(buckets.get(bucket) ?? [], bucket)));
    };
    const stores = {
      local: {
        get: this.#call("get", (key) => local.get(key) ?? null),
        set: this.#call("set", (key, text) => void local.set(key, text)),
        remove: this.#call("remove", (key) => void local.delete(key)),
        keys: this.#call("keys", () => [...local.keys()]),
      },
      buckets: {
        readAll: async () => this.#call("readAll", () => structuredClone([...buckets.values()].flat()))(),
        change: async (...given) => {
          await this.delay();
          this.#call("change", change)(...given);
        },
      },
    };
    return new Session(stores, this.engine, this.clock);
  }
}
