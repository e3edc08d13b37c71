import { batch, computed, type Signal, signal } from "@preact/signals-core";
import { type Game, giveUp, isOpen, isUnderWay } from "../../../game/game.ts";
import type { Facts, StoredRecord } from "../../storage/formats.ts";
import type { History } from "../../storage/history.ts";
import { absorb, mergeOpenGames, settledBy } from "../../storage/merge.ts";
import { encodeGame, recordOf, type SavedGame } from "../../storage/saved-game.ts";
import type { StoredValue } from "../../storage/stored-value.ts";
import type { Clock } from "../lifetime.ts";

const movesAsStored = (saved: SavedGame) => JSON.stringify({ ...encodeGame(saved), facts: saved.facts.id });

/** A game that is timed, stored with every change and shared by all tabs, so that none can lose it or count it twice. */
export class KeptGame {
  readonly saved: Signal<SavedGame>;
  readonly game = computed(() => this.saved.value.game);
  readonly id = computed(() => this.saved.value.facts.id);
  readonly isUnderWay = computed(() => isUnderWay(this.game.value));
  /** Another open game, from a backup or another tab, that cannot be merged with this one. The player chooses. */
  readonly rival = signal<SavedGame | null>(null);
  /** By the clock's ticks, or null while the game's time stands still. */
  readonly runningSince = signal<number | null>(null);
  readonly #stored: StoredValue<SavedGame>;
  readonly #history: History;
  readonly #clock: Clock;
  #isWatched = false;

  constructor(stored: StoredValue<SavedGame>, first: SavedGame, history: History, clock: Clock) {
    this.#stored = stored;
    this.#history = history;
    this.#clock = clock;
    this.saved = signal(first);
    this.#save(first);
  }

  elapsedMs(): number {
    const since = this.runningSince.peek();
    return this.saved.peek().facts.elapsedMs + (since === null ? 0 : Math.round(this.#clock.ticks() - since));
  }

  /** The game's time runs only while the player can see the table. */
  setWatched(isWatched: boolean): void {
    if (isWatched === this.#isWatched) return;
    this.catchUp();
    this.#isWatched = isWatched;
    if (this.runningSince.peek() === null) this.#show(this.saved.peek());
    else this.#advance(this.game.peek());
  }

  /** A change is dropped if another tab has moved first, since it was meant for a position that has gone. */
  change(change: (game: Game) => Game): void {
    const before = this.game.peek();
    this.catchUp();
    const next = this.game.peek() === before ? change(before) : before;
    if (next !== before) this.#advance(next);
  }

  noteHelp(): void {
    const helped = this.id.peek();
    this.catchUp();
    const { id, assisted, endedAt } = this.saved.peek().facts;
    if (id === helped && !assisted && endedAt === null) this.#advance(this.game.peek(), { assisted: true });
  }

  /** Gives up the game if it is under way. */
  replace(next: SavedGame): void {
    batch(() => {
      if (this.isUnderWay.peek()) this.#advance(giveUp(this.game.peek()));
      this.#save(next);
    });
  }

  /** Takes up what another tab has stored, and stores what could not be stored before. */
  catchUp(): void {
    const news = this.#stored.readIfChanged();
    if (news && !this.#stored.isUnsaved) this.#show(news);
    else if (news) this.meet(news);
    else if (this.#stored.isUnsaved) this.#advance(this.game.peek());
  }

  /** Merges with a copy from elsewhere, given the finished games that may have overtaken either. */
  meet(other: SavedGame, records: readonly StoredRecord[] = []): void {
    const settled = (saved: SavedGame) =>
      settledBy(
        saved,
        records.find(({ id }) => id === saved.facts.id),
      );
    const mine = settled(this.#withTime(this.game.peek()));
    const merged = mergeOpenGames(mine, settled(other));
    if (merged) this.#save(merged);
    else this.rival.value = other;
  }

  /** The other of two lines of one game stays as an earlier attempt. Taking another game gives this one up; a rival that is left is still open where it came from. */
  choose(which: "mine" | "rival"): void {
    const [mine, rival] = [this.#withTime(this.game.peek()), this.rival.peek()];
    if (!rival) return;
    this.rival.value = null;
    if (rival.facts.id === mine.facts.id) this.#save(which === "mine" ? absorb(mine, rival) : absorb(rival, mine));
    else if (which === "rival") this.replace(rival);
    else this.#save(mine);
  }

  #withTime(game: Game, change: Partial<Facts> = {}): SavedGame {
    const { game: before, facts } = this.saved.peek();
    const now = this.#clock.date();
    const startedAt = facts.startedAt ?? (game.moves === before.moves ? null : now);
    const endedAt = facts.endedAt ?? (isOpen(game) ? null : now);
    return { game, facts: { ...facts, elapsedMs: this.elapsedMs(), startedAt, endedAt, ...change } };
  }

  #advance(game: Game, change?: Partial<Facts>): void {
    const next = this.#withTime(game, change);
    const record = this.saved.peek().facts.endedAt === null && recordOf(next);
    if (record) this.#history.add(record);
    this.#save(next);
  }

  #save(saved: SavedGame): void {
    // Until the player has chosen, the stored game may be the only copy of the rival.
    if (!this.rival.peek()) this.#stored.write(encodeGame(saved));
    this.#adopt(saved);
  }

  /** News of the clock alone is no new game, and must not disturb a hint or a drag. */
  #show(saved: SavedGame): void {
    const mine = this.saved.peek();
    this.#adopt(movesAsStored(saved) === movesAsStored(mine) ? { ...saved, game: mine.game } : saved);
  }

  #adopt(saved: SavedGame): void {
    const { startedAt, endedAt } = saved.facts;
    batch(() => {
      this.saved.value = saved;
      this.runningSince.value = this.#isWatched && startedAt !== null && endedAt === null ? this.#clock.ticks() : null;
    });
  }
}
