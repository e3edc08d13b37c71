import { useState } from "preact/hooks";
import type { KeptMode } from "../../session/modes/mode.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote, ModePanel } from "../frames.tsx";
import { ReviewButton } from "../ReviewButton.tsx";

/** For a game that came with moves, until the player makes one. */
export function LinkedNote({ mode }: { mode: KeptMode }) {
  const { shelf } = useText();
  const [isClosed, setClosed] = useState(false);
  const { cursor } = mode.play.game.value;
  if (isClosed || cursor === 0 || mode.hints.task.value || mode.analysis.verdict.value || mode.analysis.isStuck.value)
    return null;
  return (
    <CoachNote name="linked" actions={<ReviewButton mode={mode} />} onClose={() => setClosed(true)}>
      <p>{shelf.linked(cursor)}</p>
    </CoachNote>
  );
}

export function TrialPanel() {
  const { share, review } = useText();
  const back = (
    <Button action="back" onClick={useSession().back}>
      {review.back}
    </Button>
  );
  return (
    <ModePanel actions={back}>
      <small>{share.sandbox}</small>
    </ModePanel>
  );
}
