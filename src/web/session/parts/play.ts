import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { cardsToName } from "../../../game/along.ts";
import {
  canUndo,
  currentPosition,
  type Game,
  isFull,
  isOpen,
  play,
  redo,
  restart,
  resumeEarlier,
  statusOf,
  stepAt,
  undo,
} from "../../../game/game.ts";
import { type View, viewHiding } from "../../../game/view.ts";
import type { Messages } from "../../../messages/index.ts";
import { type Card, SUITS } from "../../../rules/cards.ts";
import { type Move, movedCard, obstacleTo, runFrom, safeMoves } from "../../../rules/moves.ts";
import { MAX_MOVES } from "../../../rules/notation.ts";
import { foundationCards, talonOf } from "../../../rules/position.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Settings } from "../../storage/formats.ts";
import type { SavedGame } from "../../storage/saved-game.ts";
import type { Lifetime } from "../lifetime.ts";
import { paceOf } from "./pace.ts";

/** All that a mode is given. */
export interface ModeContext {
  readonly lifetime: Lifetime;
  readonly engine: Engine;
  readonly settings: ReadonlySignal<Settings>;
  /** False while the page is hidden or a sheet covers the table. Nothing moves by itself then. */
  readonly isWatched: ReadonlySignal<boolean>;
  /** Opens a game beside the others. */
  openGame(saved: SavedGame): void;
  /** Says that the player is looking into this game's cards. If that is help for a kept game, `table` tells them. */
  notePeek(game: Game, table: Play): void;
}

/** Where a game lives. One without `change` is only to be looked at. */
export interface GameSource {
  readonly game: ReadonlySignal<Game>;
  /** For a game that lies on another table: the cards that are only stand-ins. */
  readonly unknown?: ReadonlySignal<readonly Card[]>;
  change?(change: (game: Game) => Game): void;
  noteHelp?(): void;
}

/** A game that is never stored. */
export function scratchGame(first: Game): Required<Pick<GameSource, "game" | "change">> {
  const game = signal(first);
  return {
    game,
    change(change) {
      game.value = change(game.peek());
    },
  };
}

/** A sentence that is chosen when it is shown, so that it follows a change of language. */
export type Wording = (messages: Messages) => string;

export interface Notice {
  readonly wording: Wording;
  readonly action?: { readonly label: Wording; readonly run: () => void };
  /** It stays until the next move. */
  readonly isLasting?: boolean;
  /** For a refusal, the cards that could not move. */
  readonly refused?: readonly Card[];
}

const NO_CARDS: readonly Card[] = [];
const NOTICE_MS = { plain: 4000, withAction: 10_000 };

/** The game on the table, and the one way in which it changes. */
export class Play {
  readonly game: ReadonlySignal<Game>;
  readonly position = computed(() => currentPosition(this.game.value));
  readonly status = computed(() => statusOf(this.game.value));
  readonly unknown = computed(() => this.#source.unknown?.value ?? NO_CARDS);
  /** The stand-ins that have come to light. Play waits until the player has said which cards they are. */
  readonly toName = computed(() =>
    this.unknown.value.length > 0 ? cardsToName({ game: this.game.value, unknown: this.unknown.value }) : NO_CARDS,
  );
  /** The cards of the stock and waste that the player has not seen. */
  readonly unseenCards = computed(() =>
    talonOf(this.position.value).filter((card) => this.#hidden.value.includes(card)),
  );
  readonly isPlayable = computed(
    () => this.#source.change !== undefined && isOpen(this.game.value) && this.toName.value.length === 0,
  );
  readonly canUndo = computed(() => this.#source.change !== undefined && canUndo(this.game.value));
  readonly notice = signal<Notice | null>(null);
  /** The game as the player's own latest move left it. */
  readonly lastPlayed = signal<Game | null>(null);
  /** Of a game that lies on another table, the player has seen whatever has been named. */
  readonly #hidden = computed(() => this.#source.unknown?.value ?? this.game.value.hidden);
  readonly #source: GameSource;
  readonly #lifetime: Lifetime;

  constructor({ lifetime }: ModeContext, source: GameSource) {
    this.game = source.game;
    this.#source = source;
    this.#lifetime = lifetime;
    lifetime.onChange(this.game, () => this.notify(null));
    lifetime.watch((run) => {
      const notice = this.notice.value;
      if (notice && !notice.isLasting)
        run.after(notice.action ? NOTICE_MS.withAction : NOTICE_MS.plain, () => this.notify(null));
    });
  }

  get isAlong(): boolean {
    return this.#source.unknown !== undefined;
  }

  /** All that the coach may know. */
  get view(): View {
    return this.viewAt(this.game.peek().cursor);
  }

  /** An earlier position, with what is known by now. */
  viewAt(cursor: number): View {
    return viewHiding(stepAt(this.game.peek(), cursor).position, this.#hidden.peek());
  }

  change(change: (game: Game) => Game): void {
    if (!this.#lifetime.hasEnded) this.#source.change?.(change);
  }

  noteHelp(): void {
    if (!this.#lifetime.hasEnded) this.#source.noteHelp?.();
  }

  notify(notice: Notice | null): void {
    this.notice.value = notice;
  }

  refuse(card: Card | undefined, wording: Wording): void {
    this.notify({ wording, refused: card ? runFrom(this.position.peek(), card) : [] });
  }

  /** A change that the player chose, after which safe cards may follow by themselves. */
  make(change: (game: Game) => Game): void {
    this.change(change);
    this.lastPlayed.value = this.game.peek();
  }

  /** Makes a move, or says why it cannot be made. */
  attempt(move: Move): void {
    if (!this.isPlayable.peek()) return;
    const obstacle = obstacleTo(this.position.peek(), move);
    if (obstacle) this.refuse(move === "D" ? undefined : movedCard(move), ({ table }) => table.obstacle(obstacle));
    else if (isFull(this.game.peek()))
      this.refuse(undefined, ({ problems }) => problems["too-many-moves"]({ limit: MAX_MOVES }));
    else this.make((game) => play(game, move));
  }

  readonly draw = (): void => this.attempt("D");
  readonly undo = (): void => this.change(undo);
  readonly redo = (): void => this.change(redo);
  readonly resumeEarlier = (): void => this.change(resumeEarlier);

  restart(): void {
    if (this.game.peek().cursor === 0) return;
    this.change(restart);
    this.notify({
      wording: ({ bar }) => bar.restarted,
      action: { label: ({ bar }) => bar.bringBack, run: this.resumeEarlier },
    });
  }
}

const SAFE_MOVE_MS = 220;

/** Sends provably safe cards up after the player's moves, if the player wants that and has nothing in hand. */
export function sendSafeCardsUp(
  { lifetime, settings, isWatched }: ModeContext,
  table: Play,
  isHandFree: ReadonlySignal<boolean>,
): void {
  // Cards that the player took off a foundation, by hand or by undo, go up again only when asked.
  const takenDown = new Set<Card>();
  lifetime.onChange(table.game, (now, before) => {
    const [from, to] = [currentPosition(before), currentPosition(now)];
    if (now.earlier !== before.earlier) takenDown.clear();
    else
      for (const card of SUITS.flatMap((suit) => foundationCards(from, suit).slice(to.foundations[suit])))
        takenDown.add(card);
  });
  lifetime.watch((run) => {
    if (!settings.value.autoSafeMoves || table.lastPlayed.value !== table.game.value) return;
    const move = safeMoves(table.position.value).find((each) => !takenDown.has(movedCard(each)));
    if (move && isHandFree.value && isWatched.value)
      run.after(SAFE_MOVE_MS * paceOf(settings.peek()), () => table.attempt(move));
  });
}
