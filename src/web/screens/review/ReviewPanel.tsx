import { cardsWaitedFor } from "../../../coach/review/luck.ts";
import { isFault, isPastHope, openingAt } from "../../../coach/review/moments.ts";
import { statusOf } from "../../../game/game.ts";
import {
  describeAdvice,
  describeFate,
  describeFault,
  describeLuck,
  describeMoves,
  describeSoundPlay,
  describeWayOn,
  describeWeight,
} from "../../../messages/advice.ts";
import { percent } from "../../../messages/numbers.ts";
import type { ReviewMode } from "../../session/modes/review.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Futures } from "../Futures.tsx";
import { ModePanel, Waiting } from "../frames.tsx";
import { Sentences } from "../Sentence.tsx";
import { Timeline } from "./Timeline.tsx";
import "./review.css";

function Explanation({ mode }: { mode: ReviewMode }) {
  const text = useText();
  const { review } = text;
  const [moment, position, complete] = [mode.moment.value, mode.play.position.value, mode.task.result.value];
  if (mode.showsHidden.value) return <Sentences>{[review.blocked(cardsWaitedFor(position))]}</Sentences>;
  const soundPlay = complete ? describeSoundPlay(text, complete) : [];
  const wayOn = complete && openingAt(complete) === mode.cursor.value ? describeWayOn(text, complete) : [];
  if (!moment) return <Sentences>{[...wayOn, ...soundPlay]}</Sentences>;
  const played = review.youPlayed(
    describeMoves(text, position, mode.reviewed.game.moves.slice(moment.move - 1, moment.move)),
  );
  const weight = complete ? describeWeight(text, complete, moment) : [];
  if (moment.kind === "luck")
    return (
      <Sentences>{[[played, ...weight, ...describeLuck(text, moment)].join(text.coach.space), ...soundPlay]}</Sentences>
    );
  if (mode.hidesAnswer.value) return <Sentences>{[[played, ...weight].join(text.coach.space)]}</Sentences>;
  const { comparison, kind } = moment;
  return (
    <>
      <Futures
        comparison={comparison}
        position={position}
        labels={review.sides[kind]}
        fault={describeFault(text, moment)}
      />
      {complete && isPastHope(complete, moment) && comparison.odds.better > 0.01 && <small>{review.bySeenCards}</small>}
    </>
  );
}

function Actions({ mode }: { mode: ReviewMode }) {
  const { review, exercise } = useText();
  const session = useSession();
  const moment = mode.moment.value;
  const { verdict, lostAt } = mode.task.result.value ?? {};
  const cursor = mode.cursor.value;
  const isWon = statusOf(mode.reviewed.game) === "won";
  const game = mode.reviewed.id;
  const playFrom = (at: number) => session.go({ name: "trial", game, at });
  const showWin = async (at: number) => {
    playFrom(at);
    await session.arrived;
    session.mode.ask("solution");
  };
  const lastWinnable = lostAt ? lostAt - 1 : verdict === "winnable" && !isWon ? mode.reviewed.game.cursor : null;
  const retry = () => session.go({ name: "retry", game, at: cursor });
  const toggleHidden = () => {
    mode.showsHidden.value = !mode.showsHidden.value;
  };
  const showAnswer = () => {
    mode.answered.value = cursor + 1;
  };
  const isRetrying = isFault(moment) && !mode.showsHidden.value;
  return (
    <>
      {isRetrying && (
        <Button look="primary" action="retry" onClick={retry}>
          {review.tryAgain}
        </Button>
      )}
      {isRetrying && mode.hidesAnswer.value ? (
        <Button action="show-answer" onClick={showAnswer}>
          {exercise.show}
        </Button>
      ) : (
        <Button action="hidden-cards" aria-pressed={mode.showsHidden.value} onClick={toggleHidden}>
          {review.showHidden}
        </Button>
      )}
      {!isRetrying && lastWinnable !== null && (
        <Button action="winning-line" onClick={() => showWin(Math.min(cursor, lastWinnable))}>
          {review.winningLine}
        </Button>
      )}
      {!isRetrying && mode.play.status.value === "playing" && (
        <Button action="play-on" onClick={() => playFrom(cursor)}>
          {review.playOn}
        </Button>
      )}
    </>
  );
}

export function ReviewPanel({ mode }: { mode: ReviewMode }) {
  const text = useText();
  const { review } = text;
  const [complete, moment, findings] = [mode.task.result.value, mode.moment.value, mode.findings.value];
  const cursor = mode.cursor.value;
  const advice = findings && openingAt(findings) === cursor && describeAdvice(text, findings);
  const fate = complete ? describeFate(text, complete, statusOf(mode.reviewed.game) === "won") : review.working;
  const title = advice || fate;
  const label =
    moment &&
    (moment.move === findings?.lostAt && moment.kind !== "mistake" ? review.turningPoint : review[moment.kind]);
  const [before = 0, now = before] = findings?.chances.slice(cursor) ?? [];
  const isComparing = isFault(moment) && !mode.hidesAnswer.value && !mode.showsHidden.value;
  const fall =
    moment?.kind === "luck" && before - now >= 0.05 ? ` · ${percent(before)}\u00a0→\u00a0${percent(now)}` : "";
  return (
    <ModePanel
      name={classes("review", isComparing && "comparing")}
      title={<span role="status">{title}</span>}
      actions={<Actions mode={mode} />}
    >
      {mode.task.hasFailed.value && <Waiting task={mode.task}>{review.working}</Waiting>}
      <div class="explanation">
        <Explanation mode={mode} />
      </div>
      <Timeline mode={mode}>
        {moment ? (
          <strong class={moment.kind}>{`${review.moveNumber(moment.move)} · ${label}${fall}`}</strong>
        ) : (
          review.point(cursor, findings?.chances[cursor])
        )}
      </Timeline>
    </ModePanel>
  );
}
