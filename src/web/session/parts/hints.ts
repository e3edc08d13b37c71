import { computed, signal } from "@preact/signals-core";
import type { Comparison } from "../../../coach/explain/comparison.ts";
import type { Hint } from "../../../coach/explain/hint.ts";
import { wholeLine } from "../../../coach/explain/variation.ts";
import { beginsWith, type Game, goTo, playAsOne, stepAt } from "../../../game/game.ts";
import type { Card } from "../../../rules/cards.ts";
import { cardMovesIn, type Move, movedCard, splitIntoSteps } from "../../../rules/moves.ts";
import { Task } from "../lifetime.ts";
import type { ModeContext, Play } from "./play.ts";

/** The coach's advice, once it has been asked for. It stays for as long as the player follows its line. */
export class Hints {
  readonly task = signal<Task<Hint> | null>(null);
  readonly others = signal<Task<Comparison[]> | null>(null);
  /** The other move that the player is asking about. */
  readonly other = signal<Comparison | null>(null);
  readonly #askedAt = signal<Game | null>(null);
  readonly #wantsOthers = signal(false);
  readonly #play: Play;
  /** Someone who plays along with another table gets the next hint unasked, until they close one. */
  readonly #isStanding = signal(false);
  /** While hints stand, the number of moves after which the present one was, or will be, asked for. */
  readonly standingAt = computed(() =>
    this.#isStanding.value ? (this.#askedAt.value ?? this.#play.game.value).cursor : null,
  );

  readonly hint = computed(() => this.task.value?.result.value ?? null);
  /** How many of the line's moves have been played. */
  readonly followed = computed(() => this.#play.game.value.cursor - (this.#askedAt.value?.cursor ?? 0));
  /** What is left of the hint's line. */
  readonly line = computed(() => (this.hint.value ? wholeLine(this.hint.value).slice(this.followed.value) : []));
  readonly nextStep = computed(() => splitIntoSteps(this.line.value)[0] ?? []);
  /** The moves to point out on the table. */
  readonly pointed = computed(() => this.other.value?.worse.moves ?? this.line.value);
  readonly speaksOfStock = computed(() => {
    const hint = this.hint.value;
    const isAboutReach =
      hint?.edge?.code === "keeps-playable" ||
      hint?.reasons.some((reason) => "reached" in reason || "spoiler" in reason);
    const cause = (this.other.value ?? hint?.instead)?.cause;
    const draws = hint !== null && [...wholeLine(hint), ...this.pointed.value].includes("D");
    return Boolean(draws || isAboutReach || (cause && "lost" in cause));
  });

  constructor({ lifetime, engine }: ModeContext, table: Play) {
    this.#play = table;
    lifetime.onChange(table.game, (game) => (this.#isFollowedBy(game) ? this.showOthers(false) : this.#moveOn()));
    // A hint that is had again after a reload may be another, if the coach has been updated meanwhile.
    lifetime.onChange(this.hint, (hint) => {
      if (hint && this.followed.peek() > 0 && !this.#isFollowedBy(table.game.peek())) this.#moveOn();
    });
    lifetime.watch((run) => {
      const game = this.#askedAt.value;
      const advise =
        ({ cursor }: Game) =>
        async (signal: AbortSignal) => {
          const hint = await engine.quick(signal, (tasks) => tasks.hint(table.viewAt(cursor)));
          table.noteHelp();
          return hint;
        };
      this.task.value = game && new Task(run, advise(game));
    });
    lifetime.watch((run) => {
      const rank = (signal: AbortSignal) => engine.quick(signal, (tasks) => tasks.otherMoves(table.view));
      this.others.value = this.#wantsOthers.value ? new Task(run, rank) : null;
    });
  }

  readonly dismiss = (): void => {
    this.#isStanding.value = false;
    this.#moveOn();
  };

  /** Takes up standing hints where they were left. The same view gets the same hint. */
  resume(cursor: number): void {
    const game = this.#play.game.peek();
    this.#isStanding.value = true;
    if (this.#play.isPlayable.peek()) this.#askedAt.value = goTo(game, Math.min(cursor, game.cursor));
  }

  #moveOn(): void {
    this.#askedAt.value = this.#isStanding.peek() && this.#play.isPlayable.peek() ? this.#play.game.peek() : null;
    this.showOthers(false);
  }

  showOthers(isShown: boolean): void {
    this.#wantsOthers.value = isShown;
    this.other.value = null;
  }

  askAbout(other: Comparison | null): void {
    this.#play.notify(null);
    this.other.value = other;
  }

  /** While the other moves show, a tap on a card asks why not that one. Says whether it was taken as such a question. */
  askAboutCard(card: Card): boolean {
    const moves = (line: readonly Move[]) => cardMovesIn(line).some((move) => movedCard(move) === card);
    if (!this.others.peek()) return false;
    const other = this.others
      .peek()
      ?.result.peek()
      ?.find(({ worse }) => moves(worse.moves));
    this.askAbout(other ?? null);
    if (other || moves(this.nextStep.peek()) || this.others.peek()?.isPending) return true;
    const isLater = moves(this.line.peek());
    this.#play.refuse(card, ({ coach }) => (isLater ? coach.notYet : coach.noUse));
    return true;
  }

  /** Shows the advice, and never moves a card. */
  readonly press = (): void => {
    this.#play.notify(null);
    const task = this.task.peek();
    if (task?.hasFailed.peek()) task.start();
    else if (task) this.showOthers(false);
    else if (this.#play.isPlayable.peek()) {
      this.#isStanding.value = this.#play.isAlong;
      this.#askedAt.value = this.#play.game.peek();
    }
  };

  /** Plays the step that begins this many moves along the line, and all before it. One Undo takes it back. */
  playStep(from = 0): void {
    const line = this.line.peek();
    const moves = [...line.slice(0, from), ...(splitIntoSteps(line.slice(from))[0] ?? [])];
    if (moves.length > 0 && !this.other.peek()) this.#play.make((game) => playAsOne(game, moves));
  }

  #isFollowedBy(game: Game): boolean {
    const [asked, hint] = [this.#askedAt.peek(), this.hint.peek()];
    if (!asked || !hint || game.gaveUp || game.cursor < asked.cursor) return false;
    const played = game.moves.slice(asked.cursor, game.cursor);
    return (
      stepAt(game, asked.cursor).position === stepAt(asked, asked.cursor).position &&
      played.length < wholeLine(hint).length &&
      beginsWith(wholeLine(hint), played)
    );
  }
}
