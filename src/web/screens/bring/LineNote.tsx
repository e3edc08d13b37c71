import { StepForward, Undo2 } from "lucide-preact";
import type { Bearing } from "../../../game/line.ts";
import { describeMoves } from "../../../messages/advice.ts";
import type { AlongMode } from "../../session/modes/along.ts";
import { Button } from "../../ui/controls.tsx";
import { useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { Sentence } from "../Sentence.tsx";
import { Steps } from "../Steps.tsx";

/** The next step of the line that is being followed, or the way back to it. */
export function LineNote({ mode, bearing: { strayed, rest } }: { mode: AlongMode; bearing: Bearing }) {
  const text = useText();
  const { solver, along, coach } = text;
  const { following, analysis, play } = mode;
  if (strayed > 0) {
    const ways = (
      <>
        <Button look="primary" icon={Undo2} action="rejoin" onClick={following.rejoin}>
          {along.rejoin(strayed)}
        </Button>
        <Button action="solution" onClick={() => analysis.ask("solution")}>
          {along.newLine}
        </Button>
      </>
    );
    return <CoachNote name="solution" title={along.strayed} actions={ways} onClose={following.stop} />;
  }
  const [coming, position] = [following.coming.value, play.position.value];
  const step = (
    <Button look="primary" icon={StepForward} action="step" onClick={following.step}>
      {along.stepDone}
    </Button>
  );
  const title = <Sentence>{describeMoves(text, position, coming[0] ?? [])}</Sentence>;
  return (
    <CoachNote name="solution" title={title} actions={step} onClose={following.stop}>
      <small aria-live="off">{solver.movesLeft(rest.length)}</small>
      <Steps position={position} line={coming.flat()} label={coach.stepsLabel} />
    </CoachNote>
  );
}
