import { computed, signal } from "@preact/signals-core";
import { betterLine } from "../../../coach/explain/comparison.ts";
import { type Summary, summarise } from "../../../coach/practice/progress.ts";
import { isFault, type Moment, openingAt, type Review } from "../../../coach/review/moments.ts";
import { type Game, goTo, stepAt } from "../../../game/game.ts";
import { type Move, splitIntoSteps } from "../../../rules/moves.ts";
import { allFaceUp } from "../../../rules/position.ts";
import { runReview } from "../../engine/run-review.ts";
import { Task } from "../lifetime.ts";
import type { ModeContext } from "../parts/play.ts";
import { TableMode } from "./mode.ts";

/** A game to look back on. `cursor` and `findings` are given when the player comes back to its review. */
export interface Reviewed {
  readonly id: string;
  readonly game: Game;
  readonly cursor?: number;
  readonly findings?: Review;
  /** Stores what it found with the game's record. */
  readonly keep?: (summary: Summary) => void;
}

const REPLAY_MS = 450;

export class ReviewMode extends TableMode {
  readonly kind = "review";
  readonly reviewed: Reviewed;
  readonly cursor;
  /** It has a result once the review is complete. */
  readonly task: Task<Review>;
  readonly findings = signal<Review | null>(null);
  readonly isReplaying = signal(false);
  readonly showsHidden = signal(false);
  /** The moment whose position is on the table. */
  readonly moment = computed((): Moment | undefined =>
    this.isReplaying.value
      ? undefined
      : this.findings.value?.moments.find(({ move }) => move === this.cursor.value + 1),
  );
  /** The move whose better alternative the player has asked to see. */
  readonly answered = signal<number | null>(null);
  /** Whether the moment is a fault that the player may yet mend unaided. */
  readonly hidesAnswer = computed(() => isFault(this.moment.value) && this.answered.value !== this.moment.value.move);
  readonly #uncovered = computed(() => allFaceUp(this.play.position.value));
  /** Until the player steers, the review keeps to the moment that has mattered most so far. */
  #isSteered: boolean;

  constructor(context: ModeContext, reviewed: Reviewed) {
    const { game } = reviewed;
    const cursor = signal(reviewed.cursor ?? game.cursor);
    super(context, {
      game: computed(() => goTo({ ...game, gaveUp: false, hidden: stepAt(game, cursor.value).hidden }, cursor.value)),
    });
    this.reviewed = reviewed;
    this.cursor = cursor;
    this.#isSteered = reviewed.cursor !== undefined;
    this.task = new Task(this.lifetime, async (signal) => {
      const findings =
        reviewed.findings ?? (await runReview(context.engine, signal, game, (soFar) => this.#show(soFar)));
      if (!reviewed.findings) reviewed.keep?.(summarise(findings));
      this.#show(findings);
      return findings;
    });
    this.lifetime.watch((run) => {
      if (!this.isReplaying.value || !context.isWatched.value) return;
      if (cursor.value === game.cursor) this.isReplaying.value = false;
      else run.after(REPLAY_MS, () => this.select(cursor.value + 1));
    });
  }

  /** With the hidden cards turned over, they lie in their columns as if face up. */
  override get shown(): TableMode["shown"] {
    const shown = super.shown;
    if (!this.showsHidden.value || this.preview.shown.value) return shown;
    return { position: this.#uncovered.value, unseen: [] };
  }

  override get pointedLine(): readonly Move[] {
    const moment = this.moment.value;
    if (!moment || this.showsHidden.value) return [];
    if (moment.kind === "luck" || this.hidesAnswer.value)
      return this.reviewed.game.moves.slice(moment.move - 1, moment.move);
    return betterLine(moment.comparison);
  }

  protected override get speaksOfStock(): boolean {
    return splitIntoSteps(this.pointedLine).some((step) => step.length > 1 && step.at(-1) !== "D");
  }

  protected override get awaited() {
    return [...super.awaited, this.task];
  }

  override get wholeGame(): Game {
    return this.reviewed.game;
  }

  override get bookmark() {
    const at = this.cursor.value;
    return this.#isSteered ? { at } : null;
  }

  override restart(): void {
    this.select(0);
  }

  select(cursor: number): void {
    this.#isSteered = true;
    this.cursor.value = Math.max(0, Math.min(cursor, this.reviewed.game.cursor));
  }

  readonly toggleReplay = (): void => {
    this.select(this.cursor.peek() === this.reviewed.game.cursor ? 0 : this.cursor.peek());
    this.isReplaying.value = !this.isReplaying.peek();
  };

  #show(findings: Review): void {
    this.findings.value = findings;
    const opening = openingAt(findings);
    if (opening !== undefined && !this.#isSteered && !this.preview.shown.peek()) this.cursor.value = opening;
  }
}
