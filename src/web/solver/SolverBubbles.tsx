import { CircleCheck, CircleQuestionMark, CircleX, FastForward, Pause, Play, StepForward } from "lucide-preact";
import { canUndo } from "../../game/game.ts";
import { openDialog } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { restartGame, undoMove } from "../play/moving.ts";
import { game } from "../play/session.ts";
import { Button } from "../ui/controls.tsx";
import { CloseButton } from "../ui/Modal.tsx";
import { playback, playNextMove, setPlayback } from "./playback.ts";
import { finishingLine, isStuck } from "./prospects.ts";
import { answer, canAsk, isVerdictWanted, question, rewind } from "./verdict.ts";

const VERDICT_ICONS = { winnable: CircleCheck, unwinnable: CircleX, unknown: CircleQuestionMark };

const ask = (what: typeof question.value) => () => {
  question.value = what;
};

export function VerdictBubble() {
  const { solver } = text.value;
  if (!isVerdictWanted.value || playback.value) return null;
  const { verdict, lostAt } = answer.value ?? {};
  const Icon = VERDICT_ICONS[verdict ?? "unknown"];
  const isAsked = question.value !== null;
  const headline = lostAt === 0 ? solver.neverWinnable : verdict && solver.verdicts[verdict];
  return (
    // The standing indicator changes with every move, which is too much to have read aloud.
    <div class="bubble" data-verdict={verdict} aria-live={isAsked ? "polite" : "off"}>
      <Icon />
      <p>
        {headline ?? solver.checking}
        {isAsked && <small>{solver.peeked}</small>}
      </p>
      {isAsked && verdict === "winnable" && <Button onClick={ask("solution")}>{solver.watch}</Button>}
      {lostAt ? <Button onClick={() => rewind(lostAt)}>{solver.rewind}</Button> : null}
      {isAsked && <CloseButton onClick={ask(null)} />}
    </div>
  );
}

export function PlaybackBubble() {
  const { solver } = text.value;
  const current = playback.value;
  if (current?.kind !== "solution") return null;
  const { isPaused, moves } = current;
  return (
    <div class="bubble">
      <small aria-live="off">{solver.movesLeft(moves.length)}</small>
      <div class="buttons">
        <Button icon={isPaused ? Play : Pause} onClick={() => setPlayback({ ...current, isPaused: !isPaused })}>
          {isPaused ? solver.resume : solver.pause}
        </Button>
        <Button icon={StepForward} onClick={() => playNextMove(true)}>
          {solver.step}
        </Button>
        <Button onClick={() => setPlayback(null)}>{solver.takeOver}</Button>
      </div>
    </div>
  );
}

export function StuckBubble() {
  const { solver, bar, dialogs } = text.value;
  if (!isStuck.value || !canAsk.value) return null;
  return (
    <div class="bubble">
      <p>{solver.stuck}</p>
      <div class="buttons">
        <Button disabled={!canUndo(game.value)} onClick={undoMove}>
          {bar.undo}
        </Button>
        <Button onClick={restartGame}>{bar.restartShort}</Button>
        <Button onClick={() => openDialog({ name: "give-up" })}>{dialogs.giveUp}</Button>
      </div>
    </div>
  );
}

export function FinishButton() {
  const moves = finishingLine.value;
  if (!moves || playback.value) return null;
  return (
    <Button
      look="primary"
      icon={FastForward}
      action="finish"
      onClick={() => setPlayback({ kind: "finish", moves, isPaused: false })}
    >
      {text.value.bar.finish}
    </Button>
  );
}
