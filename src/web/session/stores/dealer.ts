import { deal, randomDealNumber } from "../../../rules/deal.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Settings, StoredRecord } from "../../storage/formats.ts";
import { dayClaimedBy } from "../../storage/saved-game.ts";
import type { Lifetime } from "../lifetime.ts";

/** What kind of deal the player would like. */
export type DealOptions = Pick<Settings, "draw" | "winnableOnly" | "difficulty">;

/** The length of a short winning line, and whether the method and the coach win. */
type Par = { moves: number; methodWins: boolean; coachWins: boolean };

/** Finds the deals that take a search: winnable ones, of which it keeps one ready, and daily ones. */
export class Dealer {
  readonly #lifetime: Lifetime;
  readonly #engine: Engine;
  readonly #dailies = new Map<string, number>();
  readonly #pars = new Map<number, Par>();
  #next: { key: string; search: Lifetime; deal: Promise<number> } | null = null;

  constructor(lifetime: Lifetime, engine: Engine) {
    this.#lifetime = lifetime;
    this.#engine = engine;
  }

  /** Starts the search for a winnable deal, unless one of this kind is ready or on its way. */
  prepare({ draw, difficulty }: DealOptions): Promise<number> {
    const key = `${draw}/${difficulty}`;
    if (this.#next?.key === key) return this.#next.deal;
    this.#next?.search.end();
    const search = this.#lifetime.child();
    const deal = this.#engine.long(search.signal, (tasks) => tasks.findDeal(randomDealNumber(), draw, difficulty));
    const next = { key, search, deal };
    // A search that has failed is forgotten, so that asking again starts another.
    deal.catch(() => this.#forget(next));
    this.#next = next;
    return deal;
  }

  /** The search becomes the caller's own, so that a change of the settings cannot end it while it is waited for. */
  async takeWinnable(options: DealOptions, signal: AbortSignal): Promise<number> {
    const [found, taken] = [this.prepare(options), this.#next];
    this.#next = null;
    signal.addEventListener("abort", () => this.#forget(taken));
    const deal = await found;
    this.prepare(options);
    return deal;
  }

  async daily(day: string, signal: AbortSignal): Promise<number> {
    const deal = this.#dailies.get(day) ?? (await this.#engine.long(signal, (tasks) => tasks.dailyDeal(day)));
    this.#dailies.set(day, deal);
    return deal;
  }

  /** For a winnable draw-three deal. */
  async parFor(number: number, signal: AbortSignal): Promise<Par> {
    const par =
      this.#pars.get(number) ??
      (await this.#engine.long(signal, async (tasks) => ({
        moves: (await tasks.solve(deal(number), { line: "short" })).moves.length,
        methodWins: (await tasks.methodPlays(deal(number))).won,
        coachWins: (await tasks.coachPlays(deal(number))).won,
      })));
    this.#pars.set(number, par);
    return par;
  }

  /** The days whose deal has been won, however it was opened, each with its first win. */
  async wonDays(records: readonly StoredRecord[], signal: AbortSignal): Promise<Map<string, StoredRecord>> {
    const days = new Map<string, StoredRecord>();
    for (const record of records) {
      const { won, deal, daily } = record;
      const day = won && dayClaimedBy(record);
      if (!day || days.has(day)) continue;
      // A day's first number is its deal whenever it can be won, and this one has been.
      if (daily || deal % 100 === 0 || deal === (await this.daily(day, signal))) days.set(day, record);
    }
    return days;
  }

  #forget(next: { search: Lifetime } | null): void {
    next?.search.end();
    if (this.#next === next) this.#next = null;
  }
}
