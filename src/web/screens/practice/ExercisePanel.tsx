import { useState } from "preact/hooks";
import { TIP_NUMBERS } from "../../../coach/explain/reasons.ts";
import { HABITS } from "../../../coach/method/habits.ts";
import { chapterOn, partsLeft } from "../../../coach/practice/course.ts";
import { nameOfPuzzle } from "../../../coach/practice/puzzles.ts";
import { ratingOf } from "../../../coach/practice/rating.ts";
import { NAMES } from "../../../coach/practice/tries.ts";
import { playedMoves } from "../../../game/game.ts";
import { describeFlaw } from "../../../messages/advice.ts";
import { describeFailure, describePurpose } from "../../../messages/answers.ts";
import { cardMovesIn, type Move, movedCard } from "../../../rules/moves.ts";
import { openExercise, openMistake, openPart, openPuzzle } from "../../session/actions/exercises.ts";
import type { ExerciseMode } from "../../session/modes/exercise.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Futures } from "../Futures.tsx";
import { ModePanel, Waiting } from "../frames.tsx";
import { Sentences } from "../Sentence.tsx";
import "./practice.css";

interface ModeProps {
  mode: ExerciseMode;
}

const isShowing = ({ exercise: { origin } }: ExerciseMode) => origin.kind === "lesson" && origin.number === 0;
/** The habit that decides the position, or that the review named. */
const habitOf = ({ exercise: { origin, habit = null } }: ExerciseMode) =>
  "spot" in origin ? origin.spot.habit : habit;
/** A habit is first shown by its rule and the arrows alone, and explained once they have been followed. */
const isExplained = (mode: ExerciseMode) =>
  mode.showsAnswer.value && !(isShowing(mode) && mode.outcome.value !== "sound");

function useTitle({ exercise: { origin }, isTried }: ExerciseMode): string {
  const { review, practice, habits, coach } = useText();
  const tries = useSession().practice.tries.value;
  switch (origin.kind) {
    case "retry":
      return review.moveNumber(origin.move);
    case "lesson":
      return practice.lesson(habits[origin.habit].name, origin.number, chapterOn(origin.habit).lessons.length - 1);
    case "tip":
      return coach.citedName(origin.tip);
    case "mistake":
      return practice.ownPuzzle(origin.deal, origin.move);
    case "puzzle": {
      if (origin.only && !isTried.value) return habits[origin.only].name;
      const { rating, change } = ratingOf(tries);
      return practice.rated(rating, isTried.value && tries[nameOfPuzzle(origin.spot)]?.length === 1 ? change : null);
    }
  }
}

/** The way on, once the answer is known. */
function Onward({ mode }: ModeProps) {
  const { review, practice } = useText();
  const session = useSession();
  const { origin } = mode.exercise;
  const look = isExplained(mode) ? "primary" : undefined;
  const button = (onClick: () => void, label = practice.next) => (
    <Button look={look} action={origin.kind === "retry" ? "back" : "next"} onClick={onClick}>
      {label}
    </Button>
  );
  if (origin.kind === "retry") return button(session.back, review.back);
  switch (origin.kind) {
    case "lesson": {
      const { habit, number } = origin;
      const isLast = number === chapterOn(habit).lessons.length - 1;
      const goOn = () => {
        if (number === 0) session.practice.note(NAMES.lesson(habit, number), true);
        // Questions that are already solved are passed over, unless none is left after this one.
        const unsolved = partsLeft(chapterOn(habit), session.practice.tries.peek(), []);
        const next = unsolved.find((part) => part !== "deal" && part > number) ?? number + 1;
        openPart(session, habit, isLast ? "deal" : next);
      };
      return button(goOn, isLast ? practice.toDeal : look ? practice.next : practice.skip);
    }
    case "tip":
      return origin.tip < TIP_NUMBERS.length
        ? button(() => openExercise(session, { name: "tip", number: origin.tip + 1 }))
        : button(() => openPuzzle(session), practice.puzzles);
    case "mistake":
      return button(() => openMistake(session, origin.only));
    case "puzzle":
      return button(() => openPuzzle(session, origin.only));
  }
}

/** The way out of a series. A chapter's deal takes a while, so the next chapter is offered beside it. */
function Elsewhere({ mode }: ModeProps) {
  const { practice } = useText();
  const session = useSession();
  const { origin } = mode.exercise;
  const isLast = origin.kind === "lesson" && origin.number === chapterOn(origin.habit).lessons.length - 1;
  const next = isLast && HABITS[HABITS.indexOf(origin.habit) + 1];
  return next ? (
    <Button action="next-chapter" onClick={() => openPart(session, next, 0)}>
      {practice.nextChapter}
    </Button>
  ) : (
    <Button action="learn" onClick={() => session.go({ name: "learn" })}>
      {practice.overview}
    </Button>
  );
}

/** How the try stands, or before it, what is asked. */
function Status({ mode }: ModeProps) {
  const { exercise, practice, solver, habits, coach } = useText();
  const { origin } = mode.exercise;
  const [task, outcome] = [mode.assessment.value, mode.outcome.value];
  const say = (words: string) => (
    <p role="status" data-outcome={outcome}>
      {words}
    </p>
  );
  if (origin.kind === "lesson" && isShowing(mode) && (outcome ?? "pending") === "pending" && !task?.hasFailed.value) {
    const { sentence, why } = habits[origin.habit];
    return (
      <>
        {say(sentence + coach.space + practice.followArrows)}
        <small>{why}</small>
      </>
    );
  }
  if (task && !outcome) return <Waiting task={task}>{solver.checking}</Waiting>;
  if (outcome === "sound") {
    const cardsOf = (moves: readonly Move[]) => cardMovesIn(moves).map(movedCard);
    const played = cardsOf(playedMoves(mode.play.game.value));
    const isBest = cardsOf(mode.comparison.value?.better.moves.slice(-1) ?? []).every((card) => played.includes(card));
    return say(isShowing(mode) ? practice.shown : isBest ? practice.right : practice.alsoRight);
  }
  const { habit } = mode.exercise;
  if (outcome === "slip" && habit) return say(exercise.slip(habits[habit].name));
  if (outcome !== "pending") return say(exercise.mistake);
  if (mode.showsAnswer.value) return null;
  return say(task ? exercise.goOn : origin.kind === "lesson" ? practice.question : exercise.pending);
}

/** What the answer is for and what is wrong with the other choice, and then both side by side. */
function Answer({ mode }: ModeProps) {
  const text = useText();
  const { exercise, practice, solver, coach } = text;
  const { origin, step } = mode.exercise;
  const [solution, comparison] = [mode.answer.result.value, mode.comparison.value];
  if (mode.answer.hasFailed.value) return <Waiting task={mode.answer}>{solver.checking}</Waiting>;
  if (!solution || !comparison) return null;
  const habit = habitOf(mode);
  const words = [
    origin.kind === "lesson" && !habit && practice.decoy,
    describePurpose(text, solution),
    ...describeFlaw(text, comparison, habit),
    origin.kind === "puzzle" && `[${habit}]`,
  ];
  const isOwn = origin.kind === "retry" || origin.kind === "mistake" || comparison !== solution.comparison;
  const labels = isOwn ? exercise.ownSides : exercise.sides;
  return (
    <>
      <Sentences>{[words.filter(Boolean).join(coach.space)]}</Sentences>
      <div class="both-lines">
        <Futures comparison={comparison} position={step.position} labels={labels} fault={[]} />
      </div>
    </>
  );
}

/** A reminder of what is being taught, and the answer, each for the asking. */
function Aids({ mode }: ModeProps) {
  const { exercise, practice, tips, habits, coach } = useText();
  const [isReminded, setReminded] = useState(false);
  const { origin } = mode.exercise;
  const habit = origin.kind === "lesson" && habits[origin.habit];
  return (
    <>
      {origin.kind === "tip" && <small>{tips[origin.tip].text}</small>}
      {habit && isReminded && <small>{habit.sentence + coach.space + habit.why}</small>}
      <p class="aids">
        {habit && (
          <button type="button" class="text-link" aria-expanded={isReminded} onClick={() => setReminded(!isReminded)}>
            {practice.remind}
          </button>
        )}
        <button type="button" class="text-link" data-action="show-answer" onClick={mode.showAnswer}>
          {exercise.show}
        </button>
      </p>
    </>
  );
}

export function ExercisePanel({ mode }: ModeProps) {
  const text = useText();
  const { review, exercise, practice } = text;
  const { origin } = mode.exercise;
  const title = useTitle(mode);
  const [wantsLines, setWantsLines] = useState(false);
  // The question keeps its place in sight beside a hint.
  if (mode.hints.task.value) return <ModePanel name="exercise brief" title={title} />;
  const [showsAnswer, failure] = [mode.showsAnswer.value, mode.failure.value];
  // Until there is a try, the panel keeps small, so that a phone has room for the stock map.
  const isAsking = origin.kind !== "retry" && !showsAnswer && !mode.isWrong.value;
  const canCompare = isExplained(mode) && !mode.isWrong.value;
  const actions = !isAsking && (
    <>
      {mode.isWrong.value && (
        <Button look="primary" action="try-again" onClick={mode.tryAgain}>
          {review.again}
        </Button>
      )}
      {!showsAnswer && (
        <Button action="show-answer" onClick={mode.showAnswer}>
          {exercise.show}
        </Button>
      )}
      {(origin.kind === "retry" || !mode.isWrong.value) && <Onward mode={mode} />}
      {canCompare && (
        <Button action="compare" aria-pressed={wantsLines} onClick={() => setWantsLines(!wantsLines)}>
          {practice.compare}
        </Button>
      )}
      {origin.kind !== "retry" && !mode.isWrong.value && <Elsewhere mode={mode} />}
    </>
  );
  return (
    <ModePanel name={classes("exercise", canCompare && wantsLines && "comparing")} title={title} actions={actions}>
      <Status mode={mode} />
      {isAsking && <Aids mode={mode} />}
      {failure && !isExplained(mode) && <Sentences>{describeFailure(text, failure, habitOf(mode))}</Sentences>}
      {isExplained(mode) && <Answer mode={mode} />}
    </ModePanel>
  );
}
