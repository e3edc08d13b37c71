// What the table is being used for. A mode holds all of its own state, and all that it starts ends with its lifetime.

import { computed, signal } from "@preact/signals-core";
import type { Theme } from "../../../coach/explain/reasons.ts";
import type { Review } from "../../../coach/review/moments.ts";
import type { Game } from "../../../game/game.ts";
import type { Mistake } from "../../../game/progress.ts";
import type { Card } from "../../../rules/cards.ts";
import type { Move } from "../../../rules/moves.ts";
import type { Position } from "../../../rules/position.ts";
import type { Lifetime, Task } from "../lifetime.ts";
import { Analysis } from "../parts/analysis.ts";
import { Hand } from "../parts/hand.ts";
import { Hints } from "../parts/hints.ts";
import { type GameSource, type ModeContext, Play, scratchGame, sendSafeCardsUp } from "../parts/play.ts";
import { Playback } from "../parts/playback.ts";
import { Preview } from "../parts/preview.ts";
import type { KeptGame } from "../stores/kept-game.ts";

/** A game to look back on. `cursor` and `findings` are kept while the player tries something from it. */
export interface Reviewed {
  readonly game: Game;
  readonly cursor?: number;
  readonly findings?: Review;
  /** Stores the mistakes with the game's record. */
  readonly keep?: (mistakes: Mistake<Theme>[]) => void;
}

/** What every mode has: a game on the table, and the means to move its cards and ask for a hint. */
export abstract class TableMode {
  readonly lifetime: Lifetime;
  readonly play: Play;
  readonly hand: Hand;
  readonly hints: Hints;
  readonly preview: Preview;
  /** The stock map shows if the player wants it, and while the coach speaks of the stock unless the player has hidden it. */
  readonly showsMap = computed(
    () => this.#settings.value.stockMap || (this.speaksOfStock && !this.isMapDeclined.value),
  );
  readonly isMapDeclined = signal(false);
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
  }

  /** What is on the table, with the cards of its stock and waste that the player has not seen. */
  get shown(): { position: Position; unseen: readonly Card[] } {
    const position = this.preview.shown.value?.position ?? this.play.position.value;
    return { position, unseen: this.play.unseenCards.value };
  }

  /** The moves that are being pointed out, from the game's position on. */
  get pointedLine(): readonly Move[] {
    return this.hints.line.value;
  }

  /** Whether the player has a card in hand or is waiting for an answer, so that background work must wait. */
  get isBusy(): boolean {
    return !this.hand.isFree.value || this.awaited.some((task) => task?.isPending);
  }

  protected get awaited(): (Task<unknown> | null)[] {
    return [this.hints.task.value, this.hints.others.value];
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
    this.analysis = new Analysis(context, this.play, this.playback);
    sendSafeCardsUp(context, this.play, this.hand.isFree);
    this.lifetime.onChange(this.analysis.question, (question) => question && this.hints.dismiss());
    this.lifetime.onChange(this.hints.task, (task) => task && this.playback.stop());
  }

  override get pointedLine(): readonly Move[] {
    return this.playback.line.value ? this.playback.nextStep.value : super.pointedLine;
  }

  protected override get awaited() {
    return [...super.awaited, this.analysis.verdict.value];
  }
}

/** The player's own game, or a linked one that is visiting beside it. Both are stored, and both can count. */
export class KeptMode extends GameMode {
  readonly kind: "own" | "visit";
  readonly kept: KeptGame;
  /** The game that it was entered for. Another game needs a new mode. */
  readonly gameId: string;

  constructor(context: ModeContext, kind: KeptMode["kind"], kept: KeptGame) {
    super(context, kept);
    this.kind = kind;
    this.kept = kept;
    this.gameId = kept.id.peek();
    this.lifetime.watch(() => kept.setWatched(context.isWatched.value));
    this.lifetime.onEnd(() => kept.setWatched(false));
  }
}

/** A game that is never stored: a past or guided game that is played on. */
export class SandboxMode extends GameMode {
  readonly kind = "sandbox";

  /** The review that it came from. */
  readonly reviewed: Reviewed | undefined;

  constructor(context: ModeContext, game: Game, reviewed?: Reviewed) {
    super(context, scratchGame(game));
    this.reviewed = reviewed;
  }
}
