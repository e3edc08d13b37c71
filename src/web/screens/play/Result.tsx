import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { currentStep } from "../../../game/game.ts";
import { scoreOf } from "../../../game/step.ts";
import { duration } from "../../../messages/numbers.ts";
import type { KeptMode } from "../../session/modes/mode.ts";
import { recordOf } from "../../storage/saved-game.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

export function ReviewButton({ mode }: { mode: KeptMode }) {
  const { moves, earlier } = mode.play.game.value;
  const [session, { review }] = [useSession(), useText()];
  if (moves.length + earlier.length === 0) return null;
  return (
    <Button action="review" onClick={session.reviewTable}>
      {review.title}
    </Button>
  );
}

/** It follows from the stored game, so neither a reload nor turning the phone can lose it. */
export function Result({ mode, children }: { mode: KeptMode; children?: ComponentChildren }) {
  const { result, dialogs, bar, history } = useText();
  const session = useSession();
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const { game, facts } = mode.kept.saved.value;
  const { showClock, showScore } = session.settings.value;
  const isWon = mode.play.status.value === "won";
  const figures = [
    "deal" in game.start ? `${bar.deal} #${game.start.deal}` : bar.board,
    history.moves(recordOf(mode.kept.saved.value)?.moveCount ?? game.cursor),
    showClock && duration(facts.elapsedMs),
    showScore && `${bar.score} ${scoreOf(currentStep(game))}`,
    facts.assisted && dialogs.assisted,
  ];
  const newDeal = { onClick: () => session.dealNew(), children: dialogs.newDeal };
  const actions = (
    <>
      <Button
        look="primary"
        action="confirm"
        {...(isWon ? newDeal : { onClick: session.restart, children: result.again })}
      />
      <ReviewButton mode={mode} />
      {!isWon && <Button action="new-deal" {...newDeal} />}
    </>
  );
  const title = isWon ? result.won : mode.analysis.isStuck.value ? result.stuck : result.stopped;
  return (
    <CoachNote name="result" title={title} actions={actions} onClose={() => setClosed(true)}>
      <p>{figures.filter(Boolean).join(" · ")}</p>
      {children}
    </CoachNote>
  );
}
