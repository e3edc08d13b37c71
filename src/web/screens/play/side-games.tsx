import { useState } from "preact/hooks";
import { createGame } from "../../../game/game.ts";
import type { KeptMode, SandboxMode } from "../../session/modes/mode.ts";
import { ReviewMode } from "../../session/modes/review.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { ModePanel } from "../frames.tsx";
import { ReviewButton } from "./Result.tsx";

/** Says that the table shows a linked game, and that the player's own is waiting. */
export function VisitPanel({ mode }: { mode: KeptMode }) {
  const { visit } = useText();
  const session = useSession();
  const [isBrief, setBrief] = useState(false);
  const isOpen = mode.play.status.value === "playing";
  const { cursor, start } = mode.play.game.value;
  if (isOpen && (isBrief || mode.kept.saved.value.facts.startedAt !== null))
    return (
      <ModePanel>
        <small>{visit.playingOn}</small>
      </ModePanel>
    );
  const actions = (
    <>
      <ReviewButton mode={mode} />
      <Button action="confirm" onClick={isOpen ? () => setBrief(true) : () => session.offer(createGame(start))}>
        {isOpen ? visit.playOn : visit.playDeal}
      </Button>
    </>
  );
  return (
    <ModePanel name="visit" title={visit.title} actions={actions}>
      <p>{visit.about(cursor, mode.play.status.value)}</p>
    </ModePanel>
  );
}

export function SandboxPanel({ mode: { reviewed } }: { mode: SandboxMode }) {
  const { share, review } = useText();
  const session = useSession();
  const back = reviewed && (
    <Button action="back" onClick={() => session.enter((context) => new ReviewMode(context, reviewed))}>
      {review.back}
    </Button>
  );
  return (
    <ModePanel actions={back}>
      <small>{share.sandbox}</small>
    </ModePanel>
  );
}
