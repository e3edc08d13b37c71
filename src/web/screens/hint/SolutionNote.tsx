import { Pause, Play, StepForward } from "lucide-preact";
import { describeMoves } from "../../../messages/advice.ts";
import type { GameMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";

/** A winning line as it is played out. While it is paused, it says each step before making it. */
export function SolutionNote({ mode: { playback, play } }: { mode: GameMode }) {
  const text = useText();
  const { solver } = text;
  const [line, step] = [playback.line.value, playback.nextStep.value];
  if (!line || line.game !== play.game.value || line.moves.length === 0) return null;
  const { isPaused, moves } = line;
  const actions = (
    <>
      <Button
        look={isPaused ? "primary" : undefined}
        icon={StepForward}
        action="step"
        onClick={() => playback.step(step.length || 1, true)}
      >
        {solver.step}
      </Button>
      <Button icon={isPaused ? Play : Pause} onClick={() => playback.start("solution", moves, !isPaused)}>
        {isPaused ? solver.resume : solver.pause}
      </Button>
      {!play.isAlong && <Button onClick={playback.stop}>{solver.takeOver}</Button>}
    </>
  );
  const title = isPaused && <Sentence>{describeMoves(text, play.position.value, step)}</Sentence>;
  return (
    <CoachNote name="solution" title={title} actions={actions} onClose={playback.stop}>
      <p aria-live="off">{solver.movesLeft(moves.length)}</p>
    </CoachNote>
  );
}
