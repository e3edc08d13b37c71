import { statusOf } from "../../../game/game.ts";
import { describeFate, describeLuck, describeMoves } from "../../../messages/advice.ts";
import { percent } from "../../../messages/numbers.ts";
import type { ReviewMode } from "../../session/modes/review.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { Futures } from "../Futures.tsx";
import { ModePanel, Waiting } from "../frames.tsx";
import { Sentence, Sentences } from "../Sentence.tsx";
import { Timeline } from "./Timeline.tsx";
import "./review.css";

function Explanation({ mode }: { mode: ReviewMode }) {
  const text = useText();
  const { review } = text;
  const [moment, position] = [mode.moment.value, mode.play.position.value];
  if (mode.showsHidden.value) return <Sentences>{[review.blocked(mode.wanted)]}</Sentences>;
  if (!moment) return null;
  const isPastHope = moment.move >= (mode.task.result.value?.lostAt ?? Infinity);
  if (moment.kind !== "luck")
    return (
      <>
        <Futures comparison={moment.comparison} position={position} labels={review.sides[moment.kind]} />
        {isPastHope && moment.comparison.odds.better > 0.01 && <small>{review.bySeenCards}</small>}
      </>
    );
  return (
    <>
      <p>
        <Sentence>{review.youPlayed(describeMoves(text, position, mode.pointedLine))}</Sentence>
      </p>
      <Sentences>{describeLuck(text, moment)}</Sentences>
    </>
  );
}

function Actions({ mode }: { mode: ReviewMode }) {
  const { review } = useText();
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
  const isRetrying = moment?.kind === "mistake" && !mode.showsHidden.value;
  return (
    <>
      {isRetrying && (
        <Button look="primary" action="retry" onClick={retry}>
          {review.tryAgain}
        </Button>
      )}
      <Button action="hidden-cards" aria-pressed={mode.showsHidden.value} onClick={toggleHidden}>
        {review.showHidden}
      </Button>
      {!isRetrying && lastWinnable !== null && (
        <Button action="winning-line" onClick={() => showWin(Math.min(cursor, lastWinnable))}>
          {review.winningLine}
        </Button>
      )}
      {mode.play.status.value === "playing" && (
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
  const title = complete ? describeFate(text, complete, statusOf(mode.reviewed.game) === "won") : review.working;
  const [before = 0, now = before] = findings?.chances.slice(cursor) ?? [];
  const fall =
    moment?.kind === "luck" && before - now >= 0.05 ? ` · ${percent(before)}\u00a0→\u00a0${percent(now)}` : "";
  return (
    <ModePanel name="review" title={<span role="status">{title}</span>} actions={<Actions mode={mode} />}>
      {mode.task.hasFailed.value && <Waiting task={mode.task}>{review.working}</Waiting>}
      <Timeline mode={mode}>
        {moment ? (
          <strong class={moment.kind}>{`${review.moveNumber(moment.move)} · ${review[moment.kind]}${fall}`}</strong>
        ) : (
          review.point(cursor, findings?.chances[cursor])
        )}
      </Timeline>
      <Explanation mode={mode} />
    </ModePanel>
  );
}
