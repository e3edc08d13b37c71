import { signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Theme } from "../../../coach/explain/reasons.ts";
import type { Spot } from "../../../coach/practice/spot.ts";
import { COACH_VERSION } from "../../../coach/version.ts";
import { deal, randomDealNumber } from "../../../rules/deal.ts";
import { replay } from "../../../rules/moves.ts";
import { formatMoves, parseMoves } from "../../../rules/notation.ts";
import type { Engine } from "../../engine/engine.ts";
import { ProgressSchema, PuzzlesSchema, type StoredRecord, type Tries, VERSION } from "../../storage/formats.ts";
import { mergeTries } from "../../storage/merge.ts";
import { mistakesOf } from "../../storage/saved-game.ts";
import { type Storage, StoredValue } from "../../storage/stored-value.ts";

const RETURNS_AFTER_MS = 3 * 24 * 3600 * 1000;
/** One is enough for a player who has never practised. */
const KEPT_READY = { atFirst: 1, later: 3 };
/** How often a fresh puzzle is looked for under a theme that the player has missed. */
const LEANING = 0.6;

/** What a player's own mistake is called among the tries. */
export const mistakeName = (id: string, move: number): string => `own/${id}/${move}`;

function decodePuzzles(data: unknown): Spot[] {
  const { coach, ready } = v.parse(PuzzlesSchema, data);
  // What another version of the coach found, this one may not find clear.
  return (coach === COACH_VERSION ? ready : []).map((stored) => {
    const spot = { ...stored, moves: parseMoves(stored.moves), tempting: parseMoves(stored.tempting) };
    replay(deal(spot.deal, spot.draw), [...spot.moves, ...spot.tempting]);
    return spot;
  });
}

/** What the player has practised, and what is to come next. */
export class Practice {
  readonly tries = signal<Tries>({});
  readonly #storedTries: StoredValue<Tries>;
  readonly #storedPuzzles: StoredValue<Spot[]>;
  readonly #engine: Engine;
  #ready: Spot[] = [];

  constructor(storage: Storage, engine: Engine) {
    this.#storedTries = new StoredValue(storage, "progress", (data) => v.parse(ProgressSchema, data).tries);
    this.#storedPuzzles = new StoredValue(storage, "puzzles", decodePuzzles);
    this.#engine = engine;
    this.catchUp();
  }

  catchUp(): void {
    const news = this.#storedTries.readIfChanged();
    if (news) this.tries.value = mergeTries(this.tries.peek(), news);
    if (this.#storedTries.isUnsaved) this.#storedTries.write({ version: VERSION, tries: this.tries.peek() });
    if (this.#storedPuzzles.isUnsaved) this.#keep(this.#readyNow());
  }

  absorb(tries: Tries): void {
    this.catchUp();
    this.tries.value = mergeTries(this.tries.peek(), tries);
    this.#storedTries.write({ version: VERSION, tries: this.tries.peek() });
  }

  /** The player's own mistakes that are unsolved and have not been tried of late: the latest game's costliest first. */
  dueMistakes(records: readonly StoredRecord[], now: number) {
    const tries = this.tries.peek();
    const puzzlesOf = (record: StoredRecord) =>
      (mistakesOf(record) ?? [])
        .filter(({ isPuzzle }) => isPuzzle)
        .sort((a, b) => b.cost - a.cost)
        .map((mistake) => ({ ...mistake, record, name: mistakeName(record.id, mistake.move) }));
    const isDue = ({ name }: { name: string }) => {
      const tried = tries[name];
      return !tried || (!tried.isSolved && now - tried.at >= RETURNS_AFTER_MS);
    };
    return [...records].reverse().flatMap(puzzlesOf).filter(isDue);
  }

  takeReady(): Spot | undefined {
    const [first, ...rest] = this.#readyNow();
    if (first) this.#keep(rest);
    return first;
  }

  get needsPuzzle(): boolean {
    return this.#readyNow().length < KEPT_READY[Object.keys(this.tries.peek()).length > 0 ? "later" : "atFirst"];
  }

  async prepare(records: readonly StoredRecord[], signal: AbortSignal): Promise<void> {
    const spot = await this.find(records, signal);
    this.#keep([...this.#readyNow(), spot]);
  }

  /** Each miss, in a game or a puzzle, makes its theme likelier. */
  find(records: readonly StoredRecord[], signal: AbortSignal): Promise<Spot> {
    const misses = [
      ...records.flatMap((record) => mistakesOf(record) ?? []),
      ...Object.values(this.tries.peek()).filter(({ isSolved }) => !isSolved),
    ];
    const themes = misses.flatMap(({ theme }): Theme[] => (theme ? [theme] : []));
    const wanted = themes[Math.floor((Math.random() * themes.length) / LEANING)] ?? null;
    return this.#engine.long(signal, (tasks) => tasks.findPuzzle(randomDealNumber(), wanted));
  }

  #readyNow(): Spot[] {
    this.#ready = this.#storedPuzzles.readIfChanged() ?? this.#ready;
    return this.#ready;
  }

  #keep(spots: Spot[]): void {
    this.#ready = spots;
    const ready = spots.map((spot) => ({
      ...spot,
      moves: formatMoves(spot.moves),
      tempting: formatMoves(spot.tempting),
    }));
    this.#storedPuzzles.write({ version: VERSION, coach: COACH_VERSION, ready });
  }
}
