import { computed, signal } from "@preact/signals-core";
import * as v from "valibot";
import { currentAttempt, type Game, isOpen, playedMoves } from "../../../game/game.ts";
import { startKey } from "../../../game/start.ts";
import { ClosedSchema, VERSION } from "../../storage/formats.ts";
import type { History } from "../../storage/history.ts";
import { holdsAllOf } from "../../storage/merge.ts";
import { countingAttempts, decodeGame, newId, type SavedGame } from "../../storage/saved-game.ts";
import { attempt, KEY_PREFIX, type Storage, StoredValue } from "../../storage/stored-value.ts";
import type { Clock } from "../lifetime.ts";
import { type Keeper, KeptGame } from "./kept-game.ts";

/** The player is asked before more games than this are under way. */
export const SHELF_LIMIT = 8;
/** Games that are finished, or have no move yet, stay for a while, since a tab may be showing them. */
const SPARE_GAMES = 4;
const CLOSED_IDS = 1000;
const GAME = "game.";

const touchedAt = ({ saved }: KeptGame) => saved.value.facts.touchedAt;
const haveSameStart = (a: SavedGame, b: SavedGame) =>
  startKey(a.game.start) === startKey(b.game.start) && a.unknown?.join() === b.unknown?.join();

/** Every kept game. Each is stored under a key of its own, so that tabs which show different games never collide. */
export class Shelf implements Keeper {
  readonly history: History;
  readonly clock: Clock;
  readonly #kept = signal<readonly KeptGame[]>([]);
  /** The latest first. */
  readonly games = computed(() =>
    this.#kept.value.filter(({ isGone }) => !isGone.value).sort((a, b) => touchedAt(b) - touchedAt(a)),
  );
  readonly underWay = computed(() => this.games.value.filter(({ isUnderWay }) => isUnderWay.value));
  readonly #storage: Storage;
  readonly #storedClosed: StoredValue<{ ids: string[] }>;
  #closed: readonly string[] = [];

  constructor(storage: Storage, history: History, clock: Clock) {
    this.history = history;
    this.clock = clock;
    this.#storage = storage;
    this.#storedClosed = new StoredValue(storage, "closed", v.parser(ClosedSchema));
    this.catchUp();
  }

  get(id: string): KeptGame | undefined {
    return this.games.peek().find((kept) => kept.id === id);
  }

  /** The open game that opening this one would repeat: it came by the same link, or is the player's go at the same deal. */
  resuming(opened: SavedGame): KeptGame | undefined {
    const moves = playedMoves(opened.game).join();
    const isRepeated = (saved: SavedGame) => {
      if (opened.facts.link && opened.facts.link === saved.facts.link) return true;
      if (!haveSameStart(saved, opened)) return false;
      return moves ? playedMoves(saved.game).join() === moves : currentAttempt(saved.game).given === 0;
    };
    const open = [...this.underWay.peek(), ...this.games.peek()].filter(({ game }) => isOpen(game.peek()));
    return isOpen(opened.game) ? open.find(({ saved }) => isRepeated(saved.peek())) : undefined;
  }

  /** A game that is not put on the shelf. It is for looking at a finished one. */
  hold(saved: SavedGame): KeptGame {
    return new KeptGame(this.#storedAs(saved.facts.id), saved, this);
  }

  add(saved: SavedGame): KeptGame {
    const kept = this.hold(saved);
    this.#kept.value = [...this.#kept.peek(), kept];
    kept.meet(saved);
    return kept;
  }

  /** Takes in a copy of a game from elsewhere, unless that game has been finished and cleared away here. */
  take(copy: SavedGame): KeptGame | null {
    if (this.isClosed(copy.facts.id)) return null;
    const kept = this.get(copy.facts.id);
    if (!kept) return this.add(copy);
    if (kept.meet(copy)) return kept;
    const holdsIt = ({ saved, game }: KeptGame) =>
      haveSameStart(saved.peek(), copy) && holdsAllOf(game.peek(), copy.game);
    return this.games.peek().find(holdsIt) ?? this.add({ ...copy, facts: { ...copy.facts, id: newId() } });
  }

  /** Looking into a deal is help for every open game of it that can count. It returns those that were unaided until now. */
  notePeek({ opening }: Game): KeptGame[] {
    this.catchUp();
    const cards = JSON.stringify(opening.position);
    const isRevealed = (game: Game) =>
      "deal" in game.start &&
      (game.given === 0 || countingAttempts(game).length > 0) &&
      game.steps.some(({ position }) => JSON.stringify(position) === cards);
    return this.games.peek().filter((kept) => isRevealed(kept.game.peek()) && kept.noteHelp());
  }

  /** Clears away the older of the games that have nothing to lose. */
  tidy(): void {
    this.catchUp();
    const spare = this.games.peek().filter(({ isUnderWay }) => !isUnderWay.peek());
    const old = spare.slice(SPARE_GAMES);
    const finished = old.filter(({ game }) => !isOpen(game.peek())).map(({ id }) => id);
    if (finished.length > 0) this.#close(finished);
    if (this.#storedClosed.isUnsaved) return;
    const removed = old.filter((kept) => kept.remove());
    this.#kept.value = this.games.peek().filter((kept) => !removed.includes(kept));
  }

  /** Takes up the games that other tabs have stored, and stores what could not be stored before. */
  catchUp(): void {
    if (this.#storedClosed.isUnsaved) this.#close([]);
    for (const kept of this.#kept.peek()) kept.catchUp();
    const keys = attempt(() => this.#storage.local.keys()) ?? [];
    for (const key of keys.filter((each) => each.startsWith(KEY_PREFIX + GAME))) {
      const id = key.slice((KEY_PREFIX + GAME).length);
      const stored = this.#storedAs(id);
      const saved = this.get(id) ? null : stored.readIfChanged();
      if (saved) this.#kept.value = [...this.#kept.peek(), new KeptGame(stored, saved, this)];
    }
  }

  nextTouch(): number {
    const [latest] = this.games.peek();
    return Math.max(this.clock.date(), latest ? latest.saved.peek().facts.touchedAt + 1 : 0);
  }

  isClosed(id: string): boolean {
    return this.#readClosed().includes(id);
  }

  #readClosed(): readonly string[] {
    this.#closed = this.#storedClosed.readIfChanged()?.ids ?? this.#closed;
    return this.#closed;
  }

  #close(ids: readonly string[]): void {
    this.#closed = [...new Set([...this.#readClosed(), ...ids])].slice(-CLOSED_IDS);
    this.#storedClosed.write({ version: VERSION, ids: this.#closed });
  }

  #storedAs(id: string): StoredValue<SavedGame> {
    return new StoredValue(this.#storage, GAME + id, (data) => {
      const saved = decodeGame(data);
      if (saved.facts.id !== id) throw new RangeError("stored under another game's key");
      return saved;
    });
  }
}
