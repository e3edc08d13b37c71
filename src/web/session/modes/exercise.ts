import { computed, signal } from "@preact/signals-core";
import { betterLine, type Comparison, secretsOf } from "../../../coach/explain/comparison.ts";
import type { TipNumber } from "../../../coach/explain/reasons.ts";
import type { Habit } from "../../../coach/method/habits.ts";
import type { Solution } from "../../../coach/practice/solution.ts";
import type { Spot } from "../../../coach/practice/spot.ts";
import type { Assessment } from "../../../coach/review/retry.ts";
import { beginsWith, gameFrom, playedMoves, stepAt } from "../../../game/game.ts";
import type { Step } from "../../../game/step.ts";
import type { Card } from "../../../rules/cards.ts";
import { cardMovesIn, type Move, movedCard } from "../../../rules/moves.ts";
import { drawTimes, reachableCards } from "../../../rules/talon.ts";
import { Task } from "../lifetime.ts";
import { type ModeContext, scratchGame } from "../parts/play.ts";
import { TableMode } from "./mode.ts";

/** A position with a choice that is clearly best, set beside the tempting one. */
export interface Exercise {
  readonly step: Step;
  /** The answer, or the choices to work it out from. */
  readonly answer: Comparison | { readonly tempting: readonly Move[]; readonly answer?: readonly Move[] };
  /** To break this habit is wrong here, however little it costs. */
  readonly habit?: Habit | null;
  readonly origin:
    | { readonly kind: "retry"; readonly move: number }
    | { readonly kind: "lesson"; readonly habit: Habit; readonly number: number; readonly spot: Spot }
    | { readonly kind: "tip"; readonly tip: TipNumber }
    | { readonly kind: "puzzle"; readonly spot: Spot; readonly only?: Habit }
    | { readonly kind: "mistake"; readonly deal: number; readonly move: number; readonly only?: Habit };
  /** Called once, with whether the first try was right and unaided. */
  readonly onTried?: (isSolved: boolean) => void;
  readonly onSolved?: () => void;
}

/** Its game begins at the exercise's position, so Undo and Restart go back no further. */
export class ExerciseMode extends TableMode {
  readonly kind = "exercise";
  override readonly isBeingPlayed = false;
  readonly exercise: Exercise;
  readonly answer: Task<Solution>;
  readonly assessment = signal<Task<Assessment> | null>(null);
  readonly isAnswerShown = signal(false);
  /** Whether the first try is over, or help has been taken. */
  readonly isTried = signal(false);
  /** What is wrong with the try that is on the table. */
  readonly failure = computed(() => {
    const assessment = this.assessment.value?.result.value;
    return assessment?.kind === "mistake" ? assessment.comparison : null;
  });
  readonly #lastFailure = signal<Comparison | null>(null);
  /** The answer beside the player's last wrong try from the start, so that its reason stays the same, or else beside the tempting one. */
  readonly comparison = computed(() => {
    const [own, usual] = [this.#lastFailure.value, this.answer.result.value?.comparison ?? null];
    return own?.unseenStock === this.exercise.step.unseen ? own : usual;
  });
  readonly outcome = computed(() => (this.assessment.value ? this.assessment.value.result.value?.kind : "pending"));
  readonly isWrong = computed(() => this.outcome.value === "mistake" || this.outcome.value === "slip");
  readonly showsAnswer = computed(() => this.isAnswerShown.value || this.outcome.value === "sound");

  constructor(context: ModeContext, exercise: Exercise) {
    super(context, scratchGame(gameFrom(exercise.step)));
    this.exercise = exercise;
    const { step, answer, origin } = exercise;
    this.isAnswerShown.value = origin.kind === "lesson" && origin.number === 0;
    this.answer = new Task(this.lifetime, async (signal) =>
      "tempting" in answer
        ? context.engine.quick(signal, (tasks) => tasks.solutionAt(step, answer))
        : { comparison: answer, reasons: [] },
    );
    let decidedBy = "";
    this.lifetime.watch((run) => {
      const moves = playedMoves(this.play.game.value);
      // Playing on after the deciding move changes nothing.
      if (decidedBy && `${moves},`.startsWith(decidedBy)) return;
      decidedBy = "";
      const assess = async (signal: AbortSignal) => {
        const assessment = await context.engine.quick(signal, (tasks) => tasks.assess(step, moves, exercise.habit));
        if (assessment.kind !== "pending") decidedBy = `${moves},`;
        return assessment;
      };
      this.assessment.value = moves.length > 0 ? new Task(run, assess) : null;
    });

    const tried = this.lifetime.child();
    tried.watch(() => {
      const isAided = this.isAnswerShown.value || this.hints.hint.value !== null;
      if (!isAided && this.outcome.value !== "sound" && !this.isWrong.value) return;
      tried.end();
      this.isTried.value = true;
      exercise.onTried?.(!isAided && this.outcome.value === "sound");
    });
    this.lifetime.onChange(this.outcome, (outcome) => outcome === "sound" && exercise.onSolved?.());
    this.lifetime.onChange(this.failure, (failure) => failure && this.#showFailing(failure));
  }

  /**
   * Plays on from a wrong try: to the next card turned up, or else through the stock, where the card it lost does not come.
   * A sequel that would move one of the answer's cards is not shown.
   */
  #showFailing(failure: Comparison): void {
    this.#lastFailure.value = failure;
    const { worse, cause, unseenStock } = failure;
    const position = this.play.position.peek();
    if (unseenStock > 0 || String(playedMoves(this.play.game.peek())) !== String(worse.moves)) return;
    const pass = cause && "lost" in cause ? drawTimes(reachableCards(position).at(-1)?.draws ?? 0) : [];
    const sequel = worse.followUp.length > 0 ? worse.followUp : pass;
    const secrets = secretsOf(failure);
    const givesAnswer = cardMovesIn(sequel).some((move) => secrets.includes(movedCard(move)));
    if (sequel.length > 0 && !givesAnswer) this.preview.watch(position, sequel);
  }

  /** The card that a wrong try moved, and the one that it leaves stuck unless that is the answer. */
  get cardsAtFault(): Card[] {
    const failure = this.failure.value;
    if (!failure) return [];
    const cardsOf = (line: readonly Move[] = []) => cardMovesIn(line).map(movedCard);
    const stuck = cardsOf(failure.contrast?.line.slice(-1)).filter(
      (card) => !cardsOf(failure.better.moves).includes(card),
    );
    return [...cardsOf(failure.worse.moves.slice(-1)), ...stuck];
  }

  override get pointedLine(): readonly Move[] {
    if (!this.showsAnswer.value || this.hints.hint.value) return super.pointedLine;
    // A stored answer has its arrow before the engine has worked out the rest.
    const [comparison, { answer }] = [this.comparison.value, this.exercise];
    const line = comparison ? betterLine(comparison) : "tempting" in answer && answer.answer;
    const played = playedMoves(this.play.game.value);
    return line && beginsWith(line, played) ? line.slice(played.length) : super.pointedLine;
  }

  /** The player has not been through this stock, so the map stands in for that. */
  protected override get speaksOfStock(): boolean {
    return true;
  }

  protected override get awaited() {
    return [...super.awaited, this.assessment.value];
  }

  readonly tryAgain = (): void => this.play.change((game) => gameFrom(stepAt(game, 0), game.start));

  readonly showAnswer = (): void => {
    this.tryAgain();
    this.isAnswerShown.value = true;
  };
}
