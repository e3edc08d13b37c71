import { computed, signal } from "@preact/signals-core";
import { betterLine, type Comparison } from "../../../coach/explain/comparison.ts";
import type { LessonTheme, Theme } from "../../../coach/explain/reasons.ts";
import type { Habit } from "../../../coach/method/habits.ts";
import type { Assessment } from "../../../coach/review/retry.ts";
import { gameFrom, playedMoves, stepAt } from "../../../game/game.ts";
import type { Step } from "../../../game/step.ts";
import type { Move } from "../../../rules/moves.ts";
import { Task } from "../lifetime.ts";
import { type ModeContext, scratchGame } from "../parts/play.ts";
import { TableMode } from "./mode.ts";

/** A position with a choice that is clearly best, set beside the tempting one. */
export interface Exercise {
  readonly step: Step;
  /** The answer, or the tempting choice to work it out from. */
  readonly answer: Comparison | { readonly tempting: readonly Move[] };
  /** To break this habit is wrong here, however little it costs. */
  readonly habit?: Habit | null;
  readonly origin:
    | { readonly kind: "retry"; readonly move: number }
    | { readonly kind: "lesson"; readonly theme: LessonTheme }
    | { readonly kind: "puzzle"; readonly own?: { name: string; deal: number; move: number } };
  /** Called once, with whether the first try was right and unaided. */
  readonly onTried?: (isSolved: boolean, theme: Theme | null) => void;
  readonly onSolved?: () => void;
}

/** Its game begins at the exercise's position, so Undo and Restart go back no further. */
export class ExerciseMode extends TableMode {
  readonly kind = "exercise";
  override readonly isBeingPlayed = false;
  readonly exercise: Exercise;
  readonly answer: Task<Comparison>;
  readonly assessment = signal<Task<Assessment> | null>(null);
  readonly isAnswerShown = signal(false);
  readonly outcome = computed(() => (this.assessment.value ? this.assessment.value.result.value?.kind : "pending"));
  readonly isWrong = computed(() => this.outcome.value === "mistake" || this.outcome.value === "slip");
  readonly showsAnswer = computed(() => this.isAnswerShown.value || this.outcome.value === "sound");

  constructor(context: ModeContext, exercise: Exercise) {
    super(context, scratchGame(gameFrom(exercise.step)));
    this.exercise = exercise;
    const { step, answer } = exercise;
    this.answer = new Task(this.lifetime, async (signal) =>
      "tempting" in answer ? context.engine.quick(signal, (tasks) => tasks.answerAt(step, answer.tempting)) : answer,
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
      exercise.onTried?.(!isAided && this.outcome.value === "sound", this.answer.result.peek()?.cause?.theme ?? null);
    });
    this.lifetime.onChange(this.outcome, (outcome) => outcome === "sound" && exercise.onSolved?.());
  }

  override get pointedLine(): readonly Move[] {
    const isAtStart = this.play.game.value.cursor === 0;
    const answer = this.isAnswerShown.value && isAtStart && !this.hints.hint.value && this.answer.result.value;
    return answer ? betterLine(answer) : super.pointedLine;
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
