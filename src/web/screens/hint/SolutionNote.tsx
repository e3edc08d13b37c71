import { Pause, Play, StepForward } from "lucide-preact";
import { describeMoves } from "../../../messages/advice.ts";
import type { GameMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";
import { Steps } from "../Steps.tsx";

/** A winning line as it is played out. Closing it hands the game back to the player. */
export function SolutionNote({ mode: { playback, play } }: { mode: GameMode }) {
  const text = useText();
  const { solver } = text;
  const [line, coming] = [playback.line.value, playback.coming.value];
  const [step = []] = coming;
  if (!line || line.game !== play.game.value || line.moves.length === 0) return null;
  const { isPaused, moves } = line;
  const actions = (
    <>
      <Button
        look={isPaused ? "primary" : undefined}
        icon={StepForward}
        action="step"
        onClick={() => playback.step(step.length, true)}
      >
        {solver.step}
      </Button>
      <Button icon={isPaused ? Play : Pause} onClick={() => playback.start("solution", moves, !isPaused)}>
        {isPaused ? solver.resume : solver.pause}
      </Button>
    </>
  );
  const title = (
    <span aria-live={isPaused ? "polite" : "off"}>
      <Sentence>{describeMoves(text, play.position.value, step)}</Sentence>
    </span>
  );
  return (
    <CoachNote name="solution" title={title} actions={actions} onClose={playback.stop}>
      <small aria-live="off">{solver.movesLeft(moves.length)}</small>
      <Steps position={play.position.value} line={coming.flat()} label={text.coach.stepsLabel} />
    </CoachNote>
  );
}
