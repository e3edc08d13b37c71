import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals-core";
import type { Theme } from "../../coach/explain/reasons.ts";
import type { Along } from "../../game/along.ts";
import { dayOf, msUntilTomorrow } from "../../game/calendar.ts";
import { blankDeal } from "../../game/draft.ts";
import { createGame, furthestAttempt, type Game, giveUp, isOpen } from "../../game/game.ts";
import { formatAlongLink } from "../../game/link.ts";
import type { Mistake } from "../../game/progress.ts";
import { startKey } from "../../game/start.ts";
import type { Board } from "../../rules/board.ts";
import { randomDealNumber } from "../../rules/deal.ts";
import type { Problem } from "../../rules/errors.ts";
import type { Engine } from "../engine/engine.ts";
import type { Settings, StoredRecord } from "../storage/formats.ts";
import { History } from "../storage/history.ts";
import { decodeGame, recordOf, type SavedGame, withFreshFacts, withReview } from "../storage/saved-game.ts";
import { type Storage, StorageHealth, StoredValue } from "../storage/stored-value.ts";
import type { Stores } from "../storage/stores.ts";
import { type Clock, Lifetime, Task } from "./lifetime.ts";
import { AlongMode } from "./modes/along.ts";
import { EditorMode } from "./modes/editor.ts";
import type { ExerciseMode } from "./modes/exercise.ts";
import type { GuideMode } from "./modes/guide.ts";
import { KeptMode, type SandboxMode } from "./modes/mode.ts";
import { ReviewMode } from "./modes/review.ts";
import type { ModeContext } from "./parts/play.ts";
import { EnteredBoards } from "./stores/brought.ts";
import { Dealer, type DealOptions } from "./stores/dealer.ts";
import { KeptGame } from "./stores/kept-game.ts";
import { Practice } from "./stores/practice.ts";
import { Preferences } from "./stores/preferences.ts";

export type Mode = KeptMode | SandboxMode | ReviewMode | ExerciseMode | AlongMode | EditorMode | GuideMode;

export type PlainSheet =
  "menu" | "new-game" | "give-up" | "help" | "keys" | "settings" | "daily" | "statistics" | "course";

/** What covers the table, if anything does. */
export type Sheet =
  | { readonly name: PlainSheet }
  | { readonly name: "share"; readonly game: Game; readonly unknown?: Along["unknown"] }
  | { readonly name: "open"; readonly given?: string | Blob }
  | { readonly name: "replace-along"; readonly accept: () => void }
  | { readonly name: "replace"; readonly next: SavedGame }
  | { readonly name: "finding"; readonly what: "deal" | "puzzle"; readonly task: Task<unknown> }
  | { readonly name: "bad-link"; readonly problem: Problem | null };

/** These ask about the game that was current when they opened, and close when another tab replaces it. */
const QUESTIONS: readonly Sheet["name"][] = ["give-up", "replace", "finding"];

/** All the state of one open page. It is built once, from the device's stores, engine and clock, and handed down. */
export class Session {
  readonly lifetime: Lifetime;
  readonly engine: Engine;
  readonly storage: Storage;
  readonly preferences: Preferences;
  readonly settings: ReadonlySignal<Settings>;
  readonly history: History;
  readonly dealer: Dealer;
  readonly own: KeptGame;
  readonly brought: EnteredBoards;
  readonly practice: Practice;
  readonly sheet = signal<Sheet | null>(null);
  readonly isVisible = signal(true);
  readonly today = signal("");
  readonly #mode: Signal<Mode>;
  readonly #isWatched = computed(() => this.isVisible.value && this.sheet.value === null);
  readonly #storedVisit: StoredValue<SavedGame>;
  /** A linked game beside the player's own. While there is one, other modes lead back to it. */
  #visit: KeptGame | null = null;

  constructor(stores: Stores, engine: Engine, clock: Clock) {
    const lifetime = new Lifetime(clock);
    this.lifetime = lifetime;
    this.engine = engine;
    this.storage = { ...stores, health: new StorageHealth() };
    this.preferences = new Preferences(this.storage);
    this.settings = this.preferences.current;
    this.history = new History(this.storage);
    this.dealer = new Dealer(lifetime, engine);
    this.brought = new EnteredBoards(this.storage);
    this.practice = new Practice(this.storage, engine);

    const storedOwn = new StoredValue(this.storage, "game", decodeGame);
    const stored = storedOwn.readIfChanged();
    if (!stored) this.preferences.change({ offersGuide: true });
    const first = stored ?? withFreshFacts(createGame({ deal: randomDealNumber(), draw: this.settings.peek().draw }));
    this.own = new KeptGame(storedOwn, first, this.history, clock);
    this.#storedVisit = new StoredValue(this.storage, "visit", decodeGame);
    const visiting = this.#storedVisit.readIfChanged();
    this.#visit = visiting && new KeptGame(this.#storedVisit, visiting, this.history, clock);
    this.#mode = signal(this.#firstMode(this.#newContext()));
    this.history.catchUp();

    lifetime.onChange(this.own.id, (id) => {
      if (QUESTIONS.some((name) => name === this.sheet.peek()?.name)) this.closeSheet();
      if (this.mode.kind === "own" && this.mode.gameId !== id) this.#switchTo(this.#homeMode);
    });
    lifetime.onChange(this.own.game, () => {
      this.withdrawGuide();
      if (this.storage.health.unsaved.peek().length > 0) this.#catchUpBesideGame();
    });
    lifetime.onChange(this.#mode, (mode) => {
      const shown = mode.kind === "editor" ? mode.subject : mode.kind === "along" ? mode.kind : null;
      if (shown !== this.brought.current.peek().shown) this.brought.change({ shown });
    });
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
    this.own.catchUp();
    this.#catchUpBesideGame();
  };

  open(sheet: Sheet): void {
    this.sheet.value = sheet;
  }

  readonly closeSheet = (): void => {
    this.sheet.value = null;
  };

  /** Ends the present mode, with all that it started, and begins another. */
  enter<Next extends Mode>(create: (context: ModeContext) => Next): Next {
    return batch(() => {
      this.closeSheet();
      return this.#switchTo(create);
    });
  }

  #switchTo<Next extends Mode>(create: (context: ModeContext) => Next): Next {
    return untracked(() =>
      batch(() => {
        this.mode.lifetime.end();
        const next = create(this.#newContext());
        this.#mode.value = next;
        return next;
      }),
    );
  }

  /** Goes back towards the player's own game. */
  readonly leave = (): void => {
    const { mode } = this;
    if (mode.kind === "visit") this.#endVisit();
    if (mode.kind === "editor" && mode.subject === "revision") this.resumeAlong();
    else this.enter(this.#homeMode);
  };

  /** Starts a game of the player's own. It gives up the one that the player was asked about, and no other. */
  begin(next: SavedGame): void {
    const asked = this.own.saved.peek();
    this.own.catchUp();
    const isUnasked = this.own.id.peek() !== asked.facts.id || asked.facts.startedAt === null;
    if (isUnasked && this.own.game.peek() !== asked.game && this.own.isUnderWay.peek()) {
      this.open({ name: "replace", next });
      return;
    }
    batch(() => {
      this.#endVisit();
      this.own.replace(next);
      this.enter(this.#homeMode);
    });
  }

  /** Starts a game, asking first if that would give one up. The same deal, if it is under way, is resumed instead. */
  offer(game: Game, daily: string | null = null): void {
    this.own.catchUp();
    const own = this.own.game.peek();
    const isSameDeal = startKey(own.start) === startKey(game.start) && game.cursor === 0;
    if (isSameDeal && isOpen(own) && own.given === 0) this.showOwnGame();
    else if (this.own.isUnderWay.peek()) this.open({ name: "replace", next: withFreshFacts(game, daily) });
    else this.begin(withFreshFacts(game, daily));
  }

  showOwnGame(): void {
    this.#endVisit();
    this.enter(this.#homeMode);
  }

  /** Opens a game beside the player's own, which it leaves as it is. */
  visit(game: Game): void {
    this.#endVisit();
    const { clock } = this.lifetime;
    const fresh = withFreshFacts(game);
    const saved = isOpen(game) ? fresh : { game, facts: { ...fresh.facts, endedAt: clock.date() } };
    this.#visit = new KeptGame(this.#storedVisit, saved, this.history, clock);
    this.enter(this.#homeMode);
  }

  /** Plays along with a game from another table, asking first if that would drop an unfinished one. */
  offerAlong(next: Along, then: (mode: AlongMode) => void = () => {}): void {
    this.brought.catchUp();
    const { along } = this.brought.current.peek();
    const accept = () => then(this.playAlong(next));
    if (along && this.brought.isOpen.peek() && formatAlongLink(along) !== formatAlongLink(next))
      this.open({ name: "replace-along", accept });
    else accept();
  }

  playAlong(next: Along): AlongMode {
    if (next.unknown.length === 0) this.notePeek(next.game);
    return batch(() => {
      this.brought.change({ along: next });
      return this.resumeAlong();
    });
  }

  readonly resumeAlong = (): AlongMode => this.enter((context) => new AlongMode(context, this.brought));

  /** Without a board to correct, it goes on with the one that was being entered, or begins a new deal. */
  edit(revision?: Board): void {
    const draft = this.brought.current.peek().draft ?? blankDeal(this.settings.peek().draw);
    this.brought.change(revision ? { revision } : { draft });
    this.enter((context) => new EditorMode(context, this.brought, revision ? "revision" : "draft"));
  }

  /** Deals a new game with no further question. The options become the settings once it is dealt. */
  dealNew(options: DealOptions = this.settings.peek(), typed?: number): void {
    const { draw, winnableOnly, difficulty } = options;
    const start = (deal: number) => {
      this.preferences.change({ draw, winnableOnly, difficulty });
      this.begin(withFreshFacts(createGame({ deal, draw })));
    };
    if (typed || !winnableOnly) start(typed ?? randomDealNumber());
    else this.whenFound("deal", () => this.dealer.takeWinnable(options), start);
  }

  playDaily(day: string): void {
    this.whenFound(
      "deal",
      (signal) => this.dealer.daily(day, signal),
      (deal) => this.offer(createGame({ deal, draw: 3 }), day),
    );
  }

  readonly withdrawGuide = (): void => {
    if (this.settings.peek().offersGuide) this.preferences.change({ offersGuide: false });
  };

  /** Hiding a map that the coach brought up leaves the setting as it was: off. */
  readonly toggleMap = (): void => {
    const isShown = this.mode.showsMap.value;
    this.mode.isMapDeclined.value = isShown;
    this.preferences.change({ stockMap: !isShown });
  };

  readonly giveUp = (): void => {
    this.mode.play.change(giveUp);
    this.closeSheet();
  };

  /** A finished game's result stands, so playing its deal again is a new game. */
  readonly restart = (): void => {
    const { mode } = this;
    const again = () => createGame(mode.play.game.value.start);
    if (mode.kind === "review") mode.select(0);
    else if (mode.kind === "editor") mode.clear();
    else if (isOpen(mode.play.game.value)) mode.play.restart();
    else if (mode.kind === "own") this.begin(withFreshFacts(again(), mode.kept.saved.value.facts.daily));
    else if (mode.kind === "visit") this.visit(again());
    else mode.play.change((game) => ({ ...game, cursor: 0, gaveUp: false }));
  };

  /** Reviews a game. What is found is kept with its record, if it has one. */
  review(game: Game, record: StoredRecord | null): void {
    this.notePeek(game);
    const keep = record ? (mistakes: Mistake<Theme>[]) => this.history.add(withReview(record, mistakes)) : undefined;
    this.enter((context) => new ReviewMode(context, { game, keep }));
  }

  /** Reviews the game on the table, by its furthest attempt. */
  readonly reviewTable = (): void => {
    const { mode } = this;
    const game = mode.play.game.value;
    const reviewed = mode.play.status.value === "won" ? game : furthestAttempt(game);
    const record = mode instanceof KeptMode ? recordOf(mode.kept.saved.value) : null;
    this.review(reviewed, record?.moves === reviewed.moves.slice(0, reviewed.cursor).join() ? record : null);
  };

  /** Looking into the deal that is being played, by whatever way, is help. */
  notePeek({ steps: [first] }: Game): void {
    const cards = JSON.stringify(first?.position);
    const { steps } = this.own.game.peek();
    if (this.own.isUnderWay.peek() && steps.some(({ position }) => JSON.stringify(position) === cards))
      this.own.noteHelp();
  }

  #catchUpBesideGame(): void {
    for (const part of [this.preferences, this.history, this.brought, this.practice]) part.catchUp();
    this.#visit?.catchUp();
  }

  #firstMode(context: ModeContext): Mode {
    const work = this.brought.current.peek();
    if (!work.shown || !work[work.shown]) return this.#homeMode(context);
    return work.shown === "along"
      ? new AlongMode(context, this.brought)
      : new EditorMode(context, this.brought, work.shown);
  }

  readonly #homeMode = (context: ModeContext): Mode => {
    const visit = this.#visit;
    if (!visit) return new KeptMode(context, "own", this.own);
    const isAssisted = computed(() => visit.saved.value.facts.assisted);
    context.lifetime.onChange(isAssisted, () => this.notePeek(visit.game.peek()));
    return new KeptMode(context, "visit", visit);
  };

  #newContext(): ModeContext {
    return {
      lifetime: this.lifetime.child(),
      engine: this.engine,
      settings: this.settings,
      isWatched: this.#isWatched,
    };
  }

  #endVisit(): void {
    if (!this.#visit) return;
    this.mode.lifetime.end();
    // Once it has been restarted and played, it counts like any other game.
    if (this.#visit.isUnderWay.peek()) this.#visit.change(giveUp);
    this.#visit = null;
    this.#storedVisit.readIfChanged();
    this.#storedVisit.write(null);
  }

  /** Shows that something is being looked for. Once that sheet is closed, what is found goes unused. */
  whenFound<Found>(
    what: "deal" | "puzzle",
    find: (signal: AbortSignal) => Promise<Found>,
    use: (found: Found) => void,
  ): void {
    const search = this.lifetime.child();
    const task = new Task(search, find);
    this.open({ name: "finding", what, task });
    search.onChange(this.sheet, () => search.end());
    search.onChange(task.result, (found) => found !== null && use(found));
  }

  #followCalendar(lifetime: Lifetime): void {
    const now = new Date(lifetime.clock.date());
    this.today.value = dayOf(now);
    lifetime.after(msUntilTomorrow(now), () => this.#followCalendar(lifetime));
  }
}
