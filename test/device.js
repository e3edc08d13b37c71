// A whole device in memory, for the session's tests: a clock, stores and an engine that do only what they are told.
import { drawTimes } from "../src/rules/talon.ts";
import { LoadFailure } from "../src/web/engine/loading.ts";
import { createTasks } from "../src/web/engine/tasks.ts";
import { AddressBar } from "../src/web/session/navigation/address-bar.ts";
import { Session } from "../src/web/session/session.ts";

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

class FakeClock {
  timers = new Set();
  #ticks = 0;

  /** How far the player has set the date forward. */
  offset = 0;

  date = () => new Date("2026-12-25T10:00").getTime() + this.#ticks + this.offset;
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

/** Answers that take no time, for tests in which what the engine says does not matter. */
export const QUICK_TASKS = {
  findDeal: () => 2,
  dailyDeal: () => 2,
  beginReview: () => {},
  continueReview: () => ({ done: true, value: { chances: [], moments: [], mistakes: [], habits: [] } }),
  solutionAt: () => null,
  assess: () => ({ kind: "sound" }),
  hint: () => ({ moves: ["D"], followUp: ["D", "D"] }),
  solve: () => ({ verdict: "winnable", moves: drawTimes(30) }),
};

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

  /** The games on the shelf, as they are stored. */
  get stored() {
    return [...this.local].filter(([key]) => key.startsWith("jielong.game.")).map(([, text]) => JSON.parse(text));
  }

  /** Opens a page that has no address bar. */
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

/** A browser tab with its history. Like a browser's, it goes back a moment after it is told to. */
export class Tab {
  entries = [{ state: null, fragment: "" }];
  index = 0;
  #moves = [];
  #addressBar;

  constructor(device) {
    this.device = device;
  }

  get state() {
    return this.entries[this.index].state;
  }

  get fragment() {
    return this.entries[this.index].fragment;
  }

  push(state, fragment) {
    this.entries.splice(++this.index, Infinity, { state, fragment });
  }

  replace(state, fragment) {
    this.entries[this.index] = { state, fragment };
  }

  go(by) {
    this.#moves.push(by);
  }

  /** Makes the moves through the history that the page has asked for, and waits for its screen. */
  async settle() {
    await settle();
    while (this.#moves.length > 0) {
      const to = this.index + this.#moves.shift();
      if (!this.entries[to]) continue;
      this.index = to;
      await this.#addressBar.read();
    }
    await this.session.arrived;
    await settle();
    if (this.#moves.length > 0) await this.settle();
  }

  /** Loads the page, or reloads it. */
  async load() {
    if (this.session) this.session.isVisible.value = false;
    this.session?.lifetime.end();
    this.#moves = [];
    this.session = this.device.open();
    this.#addressBar = new AddressBar(this.session, this);
    await this.#addressBar.read();
    await this.settle();
    return this;
  }

  async visit(fragment) {
    this.push(null, fragment);
    await this.#addressBar.read();
    await this.settle();
  }

  async travel(by) {
    this.go(by);
    await this.settle();
  }
}
