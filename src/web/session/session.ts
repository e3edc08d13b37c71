import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals-core";
import type { Review } from "../../coach/review/moments.ts";
import { dayOf, msUntilTomorrow } from "../../game/calendar.ts";
import { anyFirstDeal } from "../../game/first-deals.ts";
import { createGame, type Game, giveUp, isOpen } from "../../game/game.ts";
import { randomDealNumber } from "../../rules/deal.ts";
import { InputError } from "../../rules/errors.ts";
import type { Engine } from "../engine/engine.ts";
import { LoadFailure, loaded } from "../engine/loading.ts";
import type { Settings } from "../storage/formats.ts";
import { History } from "../storage/history.ts";
import { freshGame, type SavedGame, savedOfRecord } from "../storage/saved-game.ts";
import { attempt, type Storage, StorageHealth } from "../storage/stored-value.ts";
import type { Stores } from "../storage/stores.ts";
import { type Clock, Lifetime, Task } from "./lifetime.ts";
import { AlongMode } from "./modes/along.ts";
import type { ExerciseMode } from "./modes/exercise.ts";
import type { GuideMode } from "./modes/guide.ts";
import { KeptMode } from "./modes/mode.ts";
import type { ReviewMode } from "./modes/review.ts";
import type { TrialMode } from "./modes/trial.ts";
import type { Place, Screen, Sheet } from "./navigation/places.ts";
import { Route } from "./navigation/route.ts";
import type { ModeContext, Play, Wording } from "./parts/play.ts";
import { Dealer, type DealOptions } from "./stores/dealer.ts";
import { Drafts } from "./stores/drafts.ts";
import type { KeptGame } from "./stores/kept-game.ts";
import { emptyOldSlots } from "./stores/old-slots.ts";
import { Practice } from "./stores/practice.ts";
import { Preferences } from "./stores/preferences.ts";
import { SHELF_LIMIT, Shelf } from "./stores/shelf.ts";

export type Mode = KeptMode | AlongMode | TrialMode | ReviewMode | ExerciseMode | GuideMode;

const playing = (kept: KeptGame) => (context: ModeContext) =>
  kept.saved.peek().unknown ? new AlongMode(context, kept) : new KeptMode(context, kept);

/** All the state of one open page. It is built once, from the device's stores, engine and clock, and handed down. */
export class Session {
  readonly lifetime: Lifetime;
  readonly engine: Engine;
  readonly storage: Storage;
  readonly preferences: Preferences;
  readonly settings: ReadonlySignal<Settings>;
  readonly history: History;
  readonly shelf: Shelf;
  readonly dealer: Dealer;
  readonly drafts: Drafts;
  readonly practice: Practice;
  readonly route: Route;
  /** What covers the table, if anything does. */
  readonly sheet: ReadonlySignal<Sheet | null>;
  readonly isVisible = signal(true);
  readonly today = signal("");
  /** Resolves once the route's screen is on the table. A game on the shelf is there at once. */
  arrived: Promise<void> = Promise.resolve();
  /** Until then, the screen that is being left is still on the table. */
  readonly isArriving = signal(false);
  /** The latest review, by its game's link, so that coming back to it takes no time. */
  lastReview: { readonly link: string; readonly findings: Review } | null = null;
  readonly #mode: Signal<Mode>;
  readonly #isWatched = computed(() => this.isVisible.value && this.sheet.value === null);
  /** Lasts for as long as the route stays at one screen. */
  #stay: Lifetime;

  constructor(stores: Stores, engine: Engine, clock: Clock) {
    const lifetime = new Lifetime(clock);
    this.lifetime = lifetime;
    this.engine = engine;
    this.storage = { ...stores, health: new StorageHealth() };
    this.preferences = new Preferences(this.storage);
    this.settings = this.preferences.current;
    this.history = new History(this.storage);
    this.shelf = new Shelf(this.storage, this.history, clock);
    this.dealer = new Dealer(lifetime, engine);
    this.drafts = new Drafts(this.storage);
    this.practice = new Practice(this.storage, clock);
    emptyOldSlots(this.storage, this.shelf, this.drafts);
    if (this.shelf.games.peek().length === 0) this.preferences.change({ offersGuide: true });

    const first = this.shelf.games.peek()[0] ?? this.#anyDeal(anyFirstDeal());
    this.route = new Route({ name: "table", game: first.id }, (screen) => this.#reach(screen));
    this.sheet = this.route.sheet;
    this.#stay = lifetime.child();
    this.#mode = signal(playing(first)(this.#newContext()));
    this.#follow(this.#mode.peek());
    this.history.catchUp();

    lifetime.onChange(this.shelf.underWay, (games) => games.length > 0 && this.withdrawGuide());
    lifetime.watch(() => {
      if (this.settings.value.winnableOnly) this.dealer.prepare(this.settings.value);
    });
    lifetime.watch((run) => this.isVisible.value && this.#followCalendar(run));
  }

  get mode(): Mode {
    return this.#mode.value;
  }

  /** Takes up whatever other tabs have stored, and tries again to store what could not be. */
  readonly catchUp = (): void => {
    for (const store of [this.preferences, this.history, this.shelf, this.drafts, this.practice]) store.catchUp();
    this.shelf.get(this.route.table.game)?.keepStored();
  };

  go(place: Place): void {
    this.route.go(place);
  }

  /** To where the player came from. */
  readonly back = (): void => this.route.back();

  readonly closeSheet = (): void => {
    if (this.sheet.peek()) this.back();
  };

  /** Straight to the table, whatever lies between. */
  readonly leave = (): void => this.route.set(this.route.places.peek().slice(0, 1));

  /** Puts a game from the shelf on the table. */
  showGame(kept: KeptGame): void {
    kept.touch();
    this.route.set([{ name: "table", game: kept.id }]);
    this.shelf.tidy();
  }

  /** Goes to the game that was on the table before this one, or else to a new deal. This one stays on the shelf. */
  readonly putAside = (): void => {
    this.shelf.catchUp();
    const others = this.shelf.games.peek().filter((kept) => kept !== this.mode.kept && !kept.saved.peek().unknown);
    this.showGame(others[0] ?? this.#anyDeal());
  };

  /** Opens a game beside the others, or resumes it if it is open already. `then` is called once it is on the table. */
  openGame(saved: SavedGame, then?: () => void): void {
    this.shelf.catchUp();
    const [resumed, left] = [this.shelf.resuming(saved), this.mode.kept];
    const show = () => {
      const kept = resumed ?? this.shelf.add(saved);
      this.showGame(kept);
      if (left && left !== kept && left.isUnderWay.peek())
        this.mode.play.notify({ wording: ({ shelf }) => shelf.leftInMenu });
      then?.();
    };
    if (resumed?.isUnderWay.peek() || !isOpen(saved.game)) show();
    else this.withRoom(show, saved.facts.link ?? undefined);
  }

  /** Goes ahead at once if another game fits on the shelf, and otherwise asks. `link` is what the game came by. */
  withRoom(proceed: () => void, link?: string): void {
    const underWay = this.shelf.underWay.peek();
    if (underWay.length < SHELF_LIMIT) proceed();
    else this.go({ name: "shelf-full", oldest: underWay.at(-1) as KeptGame, proceed, link });
  }

  /** What New game would give up: the game on the table, if it is under way. */
  get replaced(): KeptGame | null {
    const { kept } = this.mode;
    return kept?.isUnderWay.value ? kept : null;
  }

  /** Starts a game in place of the one that the player was told it would give up, and of no other. */
  startInstead(game: Game, replaced: KeptGame | null, then?: () => void): void {
    const start = () => {
      this.showGame(this.shelf.add(freshGame(game)));
      then?.();
    };
    replaced?.change(giveUp);
    this.shelf.catchUp();
    if (replaced && !replaced.isUnderWay.peek()) start();
    else this.withRoom(start);
  }

  /** Deals a new game with no further question. The options become the settings once it is dealt. */
  dealNew(options: DealOptions = this.settings.peek(), typed?: number): void {
    const [{ draw, winnableOnly, difficulty }, { replaced }] = [options, this];
    const start = (deal: number) => {
      this.preferences.change({ draw, winnableOnly, difficulty });
      this.startInstead(createGame({ deal, draw }), replaced);
    };
    if (typed || !winnableOnly) start(typed ?? randomDealNumber());
    else this.whenFound((signal) => this.dealer.takeWinnable(options, signal), start);
  }

  playDaily(daily: string): void {
    this.whenFound(
      (signal) => this.dealer.daily(daily, signal),
      (deal) => this.openGame(freshGame(createGame({ deal, draw: 3 }), { daily })),
    );
  }

  readonly startGuide = (): void => this.withRoom(() => this.go({ name: "guide" }));

  readonly withdrawGuide = (): void => {
    if (this.settings.peek().offersGuide) this.preferences.change({ offersGuide: false });
  };

  /** Hiding a map that the coach brought up leaves the setting as it was: off. */
  readonly toggleMap = (): void => {
    const isShown = this.mode.showsMap.value;
    this.mode.isMapDeclined.value = isShown;
    this.preferences.change({ stockMap: !isShown, isMapOffered: true });
  };

  readonly giveUp = (): void => {
    this.mode.kept?.change(giveUp);
    this.closeSheet();
  };

  /** A game by its id. Once it is finished, its record speaks for it, as that has heard of other devices. */
  async findGame(id: string): Promise<SavedGame | null> {
    const saved = this.shelf.get(id)?.saved.peek() ?? null;
    if (saved && isOpen(saved.game)) return saved;
    const { records } = await this.history.read().catch(() => ({ records: [] }));
    const record = records.find((each) => each.id === id);
    return (record && attempt(() => savedOfRecord(record))) ?? saved;
  }

  /** Shows that a deal is being looked for. Once that sheet is closed, what is found goes unused. */
  whenFound<Found>(find: (signal: AbortSignal) => Promise<Found>, use: (found: Found) => void): void {
    const search = this.lifetime.child();
    const task = new Task(search, find);
    this.go({ name: "finding", task });
    search.onChange(this.sheet, () => search.end());
    search.onChange(task.result, (found) => found !== null && use(found));
  }

  #anyDeal(deal = randomDealNumber()): KeptGame {
    const game = createGame({ deal, draw: this.settings.peek().draw });
    return this.shelf.add(freshGame(game, { touchedAt: this.shelf.nextTouch() }));
  }

  #reach(screen: Screen): void {
    this.#stay.end();
    this.#stay = this.lifetime.child();
    const kept = screen.name === "table" && this.shelf.get(screen.game);
    if (kept) this.#enter(playing(kept));
    else this.isArriving.value = true;
    this.arrived = kept ? Promise.resolve() : this.#fetch(screen, this.#stay);
  }

  async #fetch(screen: Screen, stay: Lifetime): Promise<void> {
    let cause: Wording = ({ shelf }) => shelf.notHere;
    try {
      const { openScreen } = await loaded(import("./navigation/screens.ts"));
      const create = await openScreen(this, screen);
      if (create && !stay.hasEnded) return this.#enter(create);
    } catch (error) {
      if (error instanceof LoadFailure) cause = ({ solver }) => solver.cannotLoad;
      else if (!(error instanceof InputError)) throw error;
    }
    if (stay.hasEnded) return;
    const places = this.route.places.peek();
    if (screen === places[0]) return this.showGame(this.shelf.games.peek()[0] ?? this.#anyDeal());
    this.route.set(places.slice(0, places.indexOf(screen)));
    await this.arrived;
    this.mode.play.notify({ wording: cause, isLasting: true });
  }

  /** Ends the present mode, with all that it started, and begins another. */
  #enter(create: (context: ModeContext) => Mode): void {
    untracked(() =>
      batch(() => {
        this.mode.lifetime.end();
        this.#mode.value = create(this.#newContext());
        this.isArriving.value = false;
        this.#follow(this.mode);
      }),
    );
  }

  /** Keeps the route true to a mode, for as long as the route stays at its screen. */
  #follow(mode: Mode): void {
    this.#stay.watch(() => mode.bookmark && this.route.amend(mode.bookmark));
    if (!mode.kept) return;
    const { game, isGone } = mode.kept;
    this.#stay.onChange(isGone, () => this.#reach(this.route.screen.peek()));
    this.#stay.onChange(game, () => this.storage.health.unsaved.peek().length > 0 && this.catchUp());
  }

  #newContext(): ModeContext {
    return {
      lifetime: this.lifetime.child(),
      engine: this.engine,
      settings: this.settings,
      isWatched: this.#isWatched,
      openGame: (saved) => this.openGame(saved),
      notePeek: (game: Game, table: Play) => {
        if (this.shelf.notePeek(game).length > 0)
          table.notify({ wording: ({ shelf }) => shelf.nowAssisted, isLasting: true });
      },
    };
  }

  #followCalendar(lifetime: Lifetime): void {
    const now = new Date(lifetime.clock.date());
    this.today.value = dayOf(now);
    lifetime.after(msUntilTomorrow(now), () => this.#followCalendar(lifetime));
  }
}
