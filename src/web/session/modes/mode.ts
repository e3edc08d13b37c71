// What the table is being used for. A mode holds all of its own state, and all that it starts ends with its lifetime.

import { computed, signal, untracked } from "@preact/signals-core";
import { createGame, type Game, goTo, isOpen } from "../../../game/game.ts";
import type { Card } from "../../../rules/cards.ts";
import type { Move } from "../../../rules/moves.ts";
import type { Position } from "../../../rules/position.ts";
import { freshGame, standingAttempt } from "../../storage/saved-game.ts";
import type { Lifetime, Task } from "../lifetime.ts";
import type { Screen } from "../navigation/places.ts";
import { Analysis } from "../parts/analysis.ts";
import { Hand } from "../parts/hand.ts";
import { Hints } from "../parts/hints.ts";
import { type GameSource, type ModeContext, Play, sendSafeCardsUp } from "../parts/play.ts";
import { Playback } from "../parts/playback.ts";
import { Preview } from "../parts/preview.ts";
import type { KeptGame } from "../stores/kept-game.ts";

const CASCADE_SHARE = 2 / 3;

/** What every mode has: a game on the table, and the means to move its cards and ask for a hint. */
export abstract class TableMode {
  readonly lifetime: Lifetime;
  readonly play: Play;
  readonly hand: Hand;
  readonly hints: Hints;
  readonly preview: Preview;
  /** What is playing over a game that has just been won. */
  readonly celebration = signal<"cascade" | "dragon" | null>(null);
  /** The game from the shelf, if that is what is on the table. */
  readonly kept: KeptGame | null = null;
  /** Whether the next move is likely to come soon, so that background work waits longer. */
  readonly isBeingPlayed: boolean = true;
  /** The stock map shows if the player wants it, and while the coach speaks of the stock unless the player has hidden it. */
  readonly showsMap = computed(
    () => this.#settings.value.stockMap || (this.speaksOfStock && !this.isMapDeclined.value),
  );
  readonly isMapDeclined = signal(false);
  readonly #alsoAwaited = signal<Task<unknown> | null>(null);
  readonly #settings: ModeContext["settings"];

  constructor(context: ModeContext, source: GameSource) {
    this.lifetime = context.lifetime;
    this.play = new Play(context, source);
    this.hand = new Hand(context, this.play);
    this.hints = new Hints(context, this.play);
    this.preview = new Preview(context, this.play);
    this.#settings = context.settings;
    this.lifetime.onChange(this.hints.task, () => {
      this.preview.stop();
      this.isMapDeclined.value = false;
    });
    this.lifetime.onChange(this.hints.others, this.preview.stop);
  }

  /** What is on the table, with the cards of its stock and waste that the player has not seen. */
  get shown(): { position: Position; unseen: readonly Card[] } {
    const position = this.preview.position.value ?? this.play.position.value;
    return { position, unseen: this.play.unseenCards.value };
  }

  /** What Share shares: the whole game, wherever in it the player is looking. */
  get wholeGame(): Game {
    return standingAttempt(this.play.game.value);
  }

  /** What the screen's address must hold for a reload to come back to this very point. */
  get bookmark(): Partial<Screen> | null {
    return null;
  }

  /** Whether the player is to say which cards lie on the table, so that it shows no game to speak of. */
  get isAskingForCards(): boolean {
    return this.play.toName.value.length > 0;
  }

  restart(): void {
    if (isOpen(this.play.game.peek())) this.play.restart();
    else this.play.change((game) => goTo(game, 0));
  }

  /** Asks the solver about the table, in the modes that have it at hand. */
  ask(_question: "verdict" | "solution"): void {}

  /** The moves that are being pointed out, from the game's position on. */
  get pointedLine(): readonly Move[] {
    return this.hints.pointed.value;
  }

  /** Whether the player has a card in hand or is waiting for an answer, so that background work must wait. */
  get isBusy(): boolean {
    return !this.hand.isFree.value || this.celebration.value !== null || this.awaited.some((task) => task?.isPending);
  }

  /** Background work gives way to this task too. */
  waitFor(task: Task<unknown>): void {
    this.#alsoAwaited.value = task;
  }

  protected get awaited(): (Task<unknown> | null)[] {
    return [this.hints.task.value, this.hints.others.value, this.#alsoAwaited.value];
  }

  protected get speaksOfStock(): boolean {
    return this.hints.speaksOfStock.value;
  }
}

/** A game that is played to its end, with the solver at hand. */
export abstract class GameMode extends TableMode {
  readonly playback: Playback;
  readonly analysis: Analysis;

  constructor(context: ModeContext, source: GameSource) {
    super(context, source);
    this.playback = new Playback(context, this.play);
    this.analysis = new Analysis(context, this.play, this.playback, (moves) => this.showSolution(moves));
    // On another table nothing moves by itself, so nothing may here.
    if (!this.play.isAlong) sendSafeCardsUp(context, this.play, this.hand.isFree);
    this.lifetime.onChange(this.analysis.question, (question) => question && this.hints.dismiss());
    this.lifetime.onChange(this.hints.task, (task) => task && this.playback.stop());
    this.lifetime.onChange(this.playback.line, (line) => !line?.isPaused && this.preview.stop());
    this.lifetime.onChange(this.preview.shown, (shown) => shown && this.playback.pause());
    this.lifetime.onChange(this.play.status, (status) => {
      const { celebration } = context.settings.peek();
      const chosen = celebration === "either" ? (Math.random() < CASCADE_SHARE ? "cascade" : "dragon") : celebration;
      this.celebration.value = status === "won" && chosen !== "none" && context.isWatched.peek() ? chosen : null;
    });
  }

  override ask(question: "verdict" | "solution"): void {
    this.analysis.ask(question);
  }

  protected showSolution(moves: readonly Move[]): void {
    this.playback.start("solution", moves);
  }

  override get pointedLine(): readonly Move[] {
    return this.playback.line.value ? this.playback.coming.value.flat() : super.pointedLine;
  }

  protected override get awaited() {
    return [...super.awaited, this.analysis.verdict.value];
  }
}

/** A kept game's clock runs while this mode shows it. */
export function timeGame({ lifetime, isWatched }: ModeContext, kept: KeptGame): void {
  lifetime.watch(() => {
    const isShown = isWatched.value;
    untracked(() => kept.setWatched(isShown));
  });
  lifetime.onEnd(() => kept.setWatched(false));
}

/** A game from the shelf, however it got there. */
export class KeptMode extends GameMode {
  readonly kind: "game" | "along" = "game";
  override readonly kept: KeptGame;
  readonly #context: ModeContext;

  constructor(context: ModeContext, kept: KeptGame, unknown?: GameSource["unknown"]) {
    super(context, {
      game: kept.game,
      unknown,
      change: (change) => kept.change(change),
      noteHelp: () => {
        kept.noteHelp();
        context.notePeek(kept.game.peek(), this.play);
      },
    });
    this.kept = kept;
    this.#context = context;
    timeGame(context, kept);
  }

  /** A finished game's result stands, so playing its deal again is a new game. */
  override restart(): void {
    const { game, unknown, facts } = this.kept.saved.peek();
    if (isOpen(game)) this.play.restart();
    else this.#context.openGame(freshGame(createGame(game.start), { daily: facts.daily }, unknown));
  }
}
