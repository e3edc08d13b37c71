import type { Comparison } from "../../../coach/explain/comparison.ts";
import type { Hint } from "../../../coach/explain/hint.ts";
import { describeDifference, describeFollowUp, describeHint, describeMoves } from "../../../messages/advice.ts";
import { percent } from "../../../messages/numbers.ts";
import type { Task } from "../../session/lifetime.ts";
import type { TableMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { CoachNote, Waiting } from "../frames.tsx";
import { Sentence, Sentences } from "../Sentence.tsx";
import "./hint.css";

interface HintProps {
  mode: TableMode;
  hint: Hint;
}

function OtherMove({ mode: { hints }, other }: { mode: TableMode; other: Comparison }) {
  const text = useText();
  const isChosen = hints.other.value === other;
  const choose = () => {
    hints.other.value = isChosen ? null : other;
  };
  return (
    <li>
      <Button look="row" aria-pressed={isChosen} onClick={choose}>
        <b>{other.odds.isClear ? percent(other.odds.worse) : text.coach.aboutEqual}</b>{" "}
        <Sentence>{describeMoves(text, other.position, other.worse.moves)}</Sentence>
      </Button>
      {isChosen && (
        <Sentences>
          {[
            ...describeDifference(text, other),
            ...((other.contrast || other.cause) && !other.odds.isClear ? [text.coach.stillClose] : []),
          ]}
        </Sentences>
      )}
    </li>
  );
}

function OtherMoves({ mode, task }: { mode: TableMode; task: Task<Comparison[]> }) {
  const text = useText();
  const { coach } = text;
  const others = task.result.value;
  const [first] = others ?? [];
  return (
    <CoachNote name="others" title={coach.otherMoves} onClose={() => mode.hints.showOthers(false)}>
      {!others && <Waiting task={task}>{coach.thinking}</Waiting>}
      {others?.length === 0 && <p>{coach.noOthers}</p>}
      {first && (
        <>
          <p>
            <b>{`${coach.advised} ${percent(first.odds.better)}`}</b>{" "}
            <Sentence>{describeMoves(text, first.position, first.better.moves)}</Sentence>
          </p>
          <ul class="bare">
            {others?.map((other) => (
              <OtherMove mode={mode} other={other} />
            ))}
          </ul>
          <small>{coach.askWhy}</small>
        </>
      )}
    </CoachNote>
  );
}

function Advice({ mode: { hints, play, preview }, hint }: HintProps) {
  const text = useText();
  const { coach } = text;
  const [position, step, line] = [play.position.value, hints.nextStep.value, hints.line.value];
  const [first, ...given] = describeHint(text, hint);
  const title = step.length > 0 ? describeMoves(text, position, step) : first;
  // The reasons were about the hint's own move. Once that is made, only the rest of the line is left to say.
  const rest = describeFollowUp(text, position, step, line.slice(step.length));
  const reasons =
    hints.followed.value < Math.max(1, hint.moves.length) ? given : rest.length > 0 ? rest : [coach.turnsUpAtOnce];
  const actions = step.length > 0 && (
    <>
      <Button look="primary" action="play-hint" onClick={hints.press}>
        {coach.playIt}
      </Button>
      {line.length > 1 && (
        <Button action="show-me" onClick={() => preview.show(position, line)}>
          {coach.showMe}
        </Button>
      )}
      <Button action="other-moves" onClick={() => hints.showOthers(true)}>
        {coach.otherMoves}
      </Button>
    </>
  );
  return (
    <CoachNote name="hint" title={<Sentence>{title}</Sentence>} actions={actions} onClose={hints.dismiss}>
      <Sentences>{reasons}</Sentences>
    </CoachNote>
  );
}

export function HintNote({ mode, task }: { mode: TableMode; task: Task<Hint> }) {
  const { coach } = useText();
  const [hint, others] = [task.result.value, mode.hints.others.value];
  if (others) return <OtherMoves mode={mode} task={others} />;
  if (hint) return <Advice mode={mode} hint={hint} />;
  return (
    <CoachNote name="waiting" onClose={mode.hints.dismiss}>
      <Waiting task={task}>{coach.thinking}</Waiting>
    </CoachNote>
  );
}
