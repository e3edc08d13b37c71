import { batch, computed, type Signal, signal } from "@preact/signals-core";
import { type Game, isOpen } from "../../../game/game.ts";
import type { Facts } from "../../storage/formats.ts";
import type { History } from "../../storage/history.ts";
import { mergeCopies } from "../../storage/merge.ts";
import { encodeGame, isWorthKeeping, recordOf, type SavedGame } from "../../storage/saved-game.ts";
import type { StoredValue } from "../../storage/stored-value.ts";
import type { Clock } from "../lifetime.ts";

type Cards = Pick<SavedGame, "game" | "unknown">;

/** What a kept game needs of its shelf. */
export interface Keeper {
  readonly history: History;
  readonly clock: Clock;
  /** A time later than any game's `touchedAt`. */
  nextTouch(): number;
  /** Whether this game was finished, and has since left the shelf. */
  isClosed(id: string): boolean;
}

const cardsAsStored = (saved: SavedGame) => JSON.stringify({ ...encodeGame(saved), facts: null });

/** A game that is timed, stored with every change and shared by all tabs, so that none can lose it or count it twice. */
export class KeptGame {
  readonly id: string;
  readonly saved: Signal<SavedGame>;
  readonly game = computed(() => this.saved.value.game);
  /** Another tab has finished it and cleared it away while this one was not listening. */
  readonly isGone = signal(false);
  readonly isUnderWay = computed(() => isWorthKeeping(this.saved.value) && !this.isGone.value);
  /** By the clock's ticks, or null while the game's time stands still. */
  readonly runningSince = signal<number | null>(null);
  readonly #stored: StoredValue<SavedGame>;
  readonly #keeper: Keeper;
  #isWatched = false;

  constructor(stored: StoredValue<SavedGame>, first: SavedGame, keeper: Keeper) {
    this.id = first.facts.id;
    this.saved = signal(first);
    this.#stored = stored;
    this.#keeper = keeper;
  }

  elapsedMs(): number {
    const since = this.runningSince.peek();
    return this.saved.peek().facts.elapsedMs + (since === null ? 0 : Math.round(this.#keeper.clock.ticks() - since));
  }

  /** With its time up to this moment. */
  get now(): SavedGame {
    const saved = this.saved.peek();
    return { ...saved, facts: { ...saved.facts, elapsedMs: this.elapsedMs() } };
  }

  /** The game's time runs only while the player can see the table. */
  setWatched(isWatched: boolean): void {
    if (isWatched === this.#isWatched) return;
    this.catchUp();
    this.#isWatched = isWatched;
    if (this.runningSince.peek() === null) this.#adopt(this.saved.peek());
    else this.#note({});
  }

  /** Brings it to the front of the shelf. */
  touch(): void {
    this.catchUp();
    this.#note({ touchedAt: this.#keeper.nextTouch() });
  }

  change(change: (game: Game) => Game): void {
    this.changeCards(({ game, unknown }) => ({ game: change(game), unknown }));
  }

  /** A change is dropped if another tab has moved first, since it was meant for a position that has gone. */
  changeCards(change: (cards: Cards) => Cards): void {
    const before = this.game.peek();
    this.catchUp();
    if (this.game.peek() !== before || !isOpen(before) || this.isGone.peek()) return;
    const { game, unknown } = change(this.saved.peek());
    if (game === before) return;
    const [{ facts }, date] = [this.now, this.#keeper.clock.date()];
    const startedAt = facts.startedAt ?? (game.moves === before.moves ? null : date);
    // The device's clock may have been set back meanwhile.
    const endedAt = isOpen(game) ? null : Math.max(date, startedAt ?? 0);
    const next = { game, unknown, facts: { ...facts, startedAt, endedAt, touchedAt: this.#keeper.nextTouch() } };
    const record = recordOf(next);
    if (record) this.#keeper.history.add(record);
    this.#save(next);
  }

  /** Says whether this is what made it assisted. */
  noteHelp(): boolean {
    this.catchUp();
    const isNews = !this.saved.peek().facts.assisted && isOpen(this.game.peek());
    if (isNews) this.#note({ assisted: true });
    return isNews;
  }

  /** Keeps the advice that is being followed. */
  noteAdvice(advice: Partial<Pick<Facts, "line" | "hintAt">>): void {
    this.catchUp();
    const { facts } = this.saved.peek();
    if (JSON.stringify({ ...facts, ...advice }) !== JSON.stringify(facts)) this.#note(advice);
  }

  /** Takes up what another tab has stored, and stores what could not be stored before. */
  catchUp(): void {
    const news = this.#stored.readIfChanged();
    const isFinished = !isOpen(this.game.peek());
    if (this.#stored.isMissing && !isFinished && this.#keeper.isClosed(this.id)) this.isGone.value = true;
    else if (this.#stored.isUnsaved) this.#save((news && mergeCopies(this.now, news)) ?? this.now);
    else if (news && !isFinished) this.#adopt(this.#reusing(news));
  }

  /** Stores it again if another tab has cleared it away for having no move. */
  keepStored(): void {
    if (this.#stored.isMissing && isOpen(this.game.peek())) this.#note({});
  }

  /** Merges with a copy from elsewhere, and says whether that could be done. */
  meet(copy: SavedGame): boolean {
    this.catchUp();
    const merged = mergeCopies(this.now, copy);
    if (merged) this.#save(this.#reusing(merged));
    return merged !== null;
  }

  /** Takes it out of storage, and says whether that could be done. */
  remove(): boolean {
    this.#stored.write(null);
    return !this.#stored.isUnsaved;
  }

  #note(facts: Partial<Facts>): void {
    const { now } = this;
    this.#save({ ...now, facts: { ...now.facts, ...facts } });
  }

  #save(saved: SavedGame): void {
    if (!this.isGone.peek()) this.#stored.write(encodeGame(saved));
    this.#adopt(saved);
  }

  /** News of the clock alone is no new game, and must not disturb a hint or a drag. */
  #reusing(news: SavedGame): SavedGame {
    const mine = this.saved.peek();
    return cardsAsStored(news) === cardsAsStored(mine) ? { ...mine, facts: news.facts } : news;
  }

  #adopt(saved: SavedGame): void {
    const isRunning = this.#isWatched && saved.facts.startedAt !== null && isOpen(saved.game);
    batch(() => {
      this.saved.value = saved;
      this.runningSince.value = isRunning ? this.#keeper.clock.ticks() : null;
    });
  }
}
