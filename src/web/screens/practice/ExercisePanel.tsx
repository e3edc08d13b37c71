import { COURSE } from "../../../coach/explain/reasons.ts";
import { describeDifference, describeVariation } from "../../../messages/advice.ts";
import { isLessonDone, openLesson, openPuzzle } from "../../session/actions/exercises.ts";
import type { ExerciseMode } from "../../session/modes/exercise.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Futures } from "../Futures.tsx";
import { ModePanel, Waiting } from "../frames.tsx";
import { Sentences } from "../Sentence.tsx";

interface ModeProps {
  mode: ExerciseMode;
}

/** The ways on from here. */
function Onward({ mode }: ModeProps) {
  const { review, practice } = useText();
  const session = useSession();
  const { origin } = mode.exercise;
  const look = mode.outcome.value === "sound" ? "primary" : undefined;
  if (origin.kind === "retry")
    return (
      <Button look={look} action="back" onClick={session.back}>
        {review.back}
      </Button>
    );
  if (mode.isWrong.value) return null;
  const lesson = origin.kind === "lesson" && COURSE[COURSE.indexOf(origin.theme) + 1];
  const done = COURSE.filter((theme) => isLessonDone(session.practice.tries.value, theme)).length;
  return (
    <>
      <Button look={look} action="next" onClick={() => (lesson ? openLesson(session, lesson) : openPuzzle(session))}>
        {lesson || origin.kind === "puzzle" ? practice.next : practice.toPuzzles}
      </Button>
      <Button action="course" onClick={() => session.go({ name: "course" })}>
        {`${practice.course} ${done}/${COURSE.length}`}
      </Button>
    </>
  );
}

export function ExercisePanel({ mode }: ModeProps) {
  const text = useText();
  const { review, exercise, solver, coach, themes, practice } = text;
  const { origin, step } = mode.exercise;
  const [task, outcome, showsAnswer] = [mode.assessment.value, mode.outcome.value, mode.showsAnswer.value];
  const answer = mode.answer.result.value;
  const title =
    origin.kind === "retry"
      ? review.moveNumber(origin.move)
      : origin.kind === "lesson"
        ? coach.themeName(origin.theme)
        : origin.own
          ? practice.ownPuzzle(origin.own.deal, origin.own.move)
          : practice.puzzle;
  const isOwn = origin.kind === "retry" || (origin.kind === "puzzle" && origin.own);
  const actions = (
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
      <Onward mode={mode} />
    </>
  );
  // The question keeps its place in sight beside a hint.
  if (mode.hints.task.value) return <ModePanel name="exercise brief" title={title} />;
  const mistake = task?.result.value?.kind === "mistake" && task.result.value.comparison;
  return (
    <ModePanel name="exercise" title={title} actions={actions}>
      {origin.kind === "lesson" && !showsAnswer && !mistake && <p>{themes[origin.theme].text}</p>}
      {task && !outcome ? (
        <Waiting task={task}>{solver.checking}</Waiting>
      ) : (
        !(showsAnswer && outcome === "pending") && (
          <p role="status" data-outcome={outcome}>
            {outcome === "pending" && task ? exercise.goOn : exercise[outcome ?? "pending"]}
          </p>
        )
      )}
      {mistake && !showsAnswer && (
        <Sentences>
          {origin.kind === "retry"
            ? describeVariation(text, mistake, mistake.worse)
            : describeDifference(text, mistake)}
        </Sentences>
      )}
      {showsAnswer && answer && (
        <Futures comparison={answer} position={step.position} labels={isOwn ? exercise.ownSides : exercise.sides} />
      )}
      {showsAnswer && mode.answer.hasFailed.value && <Waiting task={mode.answer}>{solver.checking}</Waiting>}
    </ModePanel>
  );
}
