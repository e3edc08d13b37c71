import { computed, signal } from "@preact/signals-core";
import type { Comparison } from "../../../coach/explain/comparison.ts";
import type { Hint } from "../../../coach/explain/hint.ts";
import { IDEAS } from "../../../coach/explain/reasons.ts";
import { beginsWith, type Game, play, stepAt } from "../../../game/game.ts";
import type { Move } from "../../../rules/moves.ts";
import { Task } from "../lifetime.ts";
import type { ModeContext, Play } from "./play.ts";

const lineOf = ({ moves, followUp }: Hint): Move[] => [...moves, ...followUp];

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
  #isStanding = false;

  readonly hint = computed(() => this.task.value?.result.value ?? null);
  /** How many of the line's moves have been played. */
  readonly followed = computed(() => this.#play.game.value.cursor - (this.#askedAt.value?.cursor ?? 0));
  /** The moves to point out on the table. */
  readonly line = computed(() => {
    const hint = this.hint.value;
    return this.other.value?.worse.moves ?? (hint ? lineOf(hint).slice(this.followed.value) : []);
  });
  /** What is left of the hint's own moves, or else the follow-up's next card with its draws. */
  readonly nextStep = computed(() => {
    const hint = this.hint.value;
    const rest = hint ? lineOf(hint).slice(this.followed.value) : [];
    const own = (hint?.moves.length ?? 0) - this.followed.value;
    return rest.slice(0, own > 0 ? own : rest.findIndex((move) => move !== "D") + 1);
  });
  readonly speaksOfStock = computed(() => {
    const hint = this.hint.value;
    const themes = [hint?.reason.theme, (this.other.value ?? hint?.instead)?.cause?.theme];
    return (
      hint !== null &&
      (lineOf(hint).includes("D") || this.line.value.includes("D") || IDEAS.some((idea) => themes.includes(idea)))
    );
  });

  constructor({ lifetime, engine }: ModeContext, table: Play) {
    this.#play = table;
    lifetime.onChange(table.game, (game) => (this.#isFollowedBy(game) ? this.showOthers(false) : this.#moveOn()));
    lifetime.watch((run) => {
      const game = this.#askedAt.value;
      const advise = async (signal: AbortSignal) => {
        const hint = await engine.quick(signal, (tasks) => tasks.hint(table.view));
        table.noteHelp();
        return hint;
      };
      this.task.value = game && new Task(run, advise);
    });
    lifetime.watch((run) => {
      const rank = (signal: AbortSignal) => engine.quick(signal, (tasks) => tasks.otherMoves(table.view));
      this.others.value = this.#wantsOthers.value ? new Task(run, rank) : null;
    });
  }

  readonly dismiss = (): void => {
    this.#isStanding = false;
    this.#moveOn();
  };

  #moveOn(): void {
    this.#askedAt.value = this.#isStanding && this.#play.isPlayable.peek() ? this.#play.game.peek() : null;
    this.showOthers(false);
  }

  showOthers(isShown: boolean): void {
    this.#wantsOthers.value = isShown;
    this.other.value = null;
  }

  /** The first press shows the advice, and each later one plays its next step. */
  readonly press = (): void => {
    this.#play.notify(null);
    const [task, moves] = [this.task.peek(), this.nextStep.peek()];
    if (task?.hasFailed.peek()) task.start();
    else if (task) this.#play.make((game) => moves.reduce(play, game));
    else if (this.#play.isPlayable.peek()) {
      this.#isStanding = this.#play.isAlong;
      this.#askedAt.value = this.#play.game.peek();
    }
  };

  #isFollowedBy(game: Game): boolean {
    const [asked, hint] = [this.#askedAt.peek(), this.hint.peek()];
    if (!asked || !hint || game.gaveUp || game.cursor < asked.cursor) return false;
    const played = game.moves.slice(asked.cursor, game.cursor);
    return (
      stepAt(game, asked.cursor).position === stepAt(asked, asked.cursor).position &&
      played.length < lineOf(hint).length &&
      beginsWith(lineOf(hint), played)
    );
  }
}
