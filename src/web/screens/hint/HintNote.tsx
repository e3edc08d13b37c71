import { useLayoutEffect, useRef } from "preact/hooks";
import type { Comparison } from "../../../coach/explain/comparison.ts";
import type { Hint } from "../../../coach/explain/hint.ts";
import { isAboutEqual } from "../../../coach/judge/worth.ts";
import { citing, describeAtLength, describeDifference, describeMoves } from "../../../messages/advice.ts";
import { percent } from "../../../messages/numbers.ts";
import { splitIntoSteps } from "../../../rules/moves.ts";
import type { Task } from "../../session/lifetime.ts";
import type { TableMode } from "../../session/modes/mode.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { CoachNote, Waiting } from "../frames.tsx";
import { Sentence, Sentences } from "../Sentence.tsx";
import { Steps } from "../Steps.tsx";
import "./hint.css";

/** Every other choice with its odds. The one that is asked about comes first, with its answer. */
function OtherMoves({ mode: { hints }, task }: { mode: TableMode; task: Task<Comparison[]> }) {
  const text = useText();
  const { coach } = text;
  const [others, asked] = [task.result.value, hints.other.value];
  const chosen = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => chosen.current?.scrollIntoView({ block: "nearest" }), [asked]);
  if (!others) return <Waiting task={task}>{coach.thinking}</Waiting>;
  if (!others[0]) return <small>{coach.noOthers}</small>;
  const answerTo = (other: Comparison) => [
    ...describeDifference(text, other),
    ...((other.contrast || other.cause) && isAboutEqual(other.odds) ? [coach.stillClose] : []),
  ];
  return (
    <>
      <small>{coach.askWhy(others[0].odds.better)}</small>
      <ul class="bare others">
        {others.map((other) => (
          <li ref={other === asked ? chosen : undefined}>
            <Button
              look="row"
              aria-pressed={other === asked}
              onClick={() => hints.askAbout(other === asked ? null : other)}
            >
              <Sentence>{describeMoves(text, other.position, other.worse.moves)}</Sentence>
              <b>{isAboutEqual(other.odds) ? coach.aboutEqual : percent(other.odds.worse)}</b>
            </Button>
            {other === asked && <Sentences>{answerTo(other)}</Sentences>}
          </li>
        ))}
      </ul>
    </>
  );
}

function Advice({ mode, hint }: { mode: TableMode; hint: Hint }) {
  const text = useText();
  const { coach } = text;
  const { hints, play, preview } = mode;
  const [position, line, others] = [play.position.value, hints.line.value, hints.others.value];
  const played = preview.shown.value?.played ?? 0;
  const [step = []] = splitIntoSteps(line.slice(played));
  const [purpose = "", second = "", ...more] = describeAtLength(text, hint);
  // Once the hint's own move is made, only the aim of the line still holds.
  const isOwnMove = hints.followed.value < Math.max(1, hint.moves.length);
  const aside = isOwnMove && citing(second, hint.habit).trim();
  const hasStrip = !others && splitIntoSteps(line).length > 1;
  const actions = step.length > 0 && (
    <>
      {hints.other.value ? (
        <Button look="primary" action="back" onClick={hints.press}>
          {coach.backToHint}
        </Button>
      ) : (
        <Button look="primary" action="play-hint" onClick={() => hints.playStep(played)}>
          {played > 0 ? coach.playToHere : others ? coach.playHint : coach.playStep}
        </Button>
      )}
      <Button action="why" aria-pressed={others !== null} onClick={() => hints.showOthers(!others)}>
        {coach.why}
      </Button>
    </>
  );
  return (
    <CoachNote name="hint" title={<Sentence>{purpose}</Sentence>} actions={actions} onClose={hints.dismiss}>
      {step.length > 0 && (
        <p class={classes("next-step", (hasStrip || others) && "spoken-only")}>
          <Sentence>{describeMoves(text, mode.shown.position, step)}</Sentence>
        </p>
      )}
      <Sentences>{[...(aside ? [aside] : []), ...(others && isOwnMove ? more : [])]}</Sentences>
      {others && <OtherMoves mode={mode} task={others} />}
      {hasStrip && <Steps position={position} line={line} label={coach.stepsLabel} />}
    </CoachNote>
  );
}

export function HintNote({ mode, task }: { mode: TableMode; task: Task<Hint> }) {
  const { coach } = useText();
  const hint = task.result.value;
  if (hint) return <Advice mode={mode} hint={hint} />;
  return (
    <CoachNote name="waiting" onClose={mode.hints.dismiss}>
      <Waiting task={task}>{coach.thinking}</Waiting>
    </CoachNote>
  );
}
