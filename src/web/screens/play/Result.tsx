import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { currentStep } from "../../../game/game.ts";
import { formatLink } from "../../../game/link.ts";
import { scoreOf } from "../../../game/step.ts";
import { duration } from "../../../messages/numbers.ts";
import type { KeptMode } from "../../session/modes/mode.ts";
import { standingAttempt } from "../../storage/saved-game.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

export function ReviewButton({ mode }: { mode: KeptMode }) {
  const { moves, earlier } = mode.play.game.value;
  const [session, { review }] = [useSession(), useText()];
  if (moves.length + earlier.length === 0 || mode.play.isAlong) return null;
  return (
    <Button action="review" onClick={() => session.go({ name: "review", game: mode.kept.id })}>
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
  const { facts } = mode.kept.saved.value;
  const game = standingAttempt(mode.play.game.value);
  const isShared = facts.startedAt === null && game.given > 0 && facts.link === formatLink(game);
  const isLookingBack = session.route.screen.value.name === "result";
  const { showClock, showScore } = session.settings.value;
  const isWon = mode.play.status.value === "won";
  const figures = [
    "deal" in game.start ? `${bar.deal} #${game.start.deal}` : bar.board,
    history.moves(game.cursor),
    showClock && !isShared && duration(facts.elapsedMs),
    showScore && `${bar.score} ${scoreOf(currentStep(game))}`,
    facts.assisted && dialogs.assisted,
  ];
  const newDeal = { onClick: () => session.dealNew(), children: dialogs.newDeal };
  const offersAgain = !isWon || isShared || isLookingBack;
  const actions = (
    <>
      <Button
        look="primary"
        action="confirm"
        {...(offersAgain
          ? { onClick: () => mode.restart(), children: isShared ? result.tryDeal : result.again }
          : newDeal)}
      />
      <ReviewButton mode={mode} />
      {offersAgain && <Button action="new-deal" {...newDeal} />}
    </>
  );
  const ownTitle = isWon ? result.won : mode.analysis.isStuck.value ? result.stuck : result.stopped;
  const title = isShared ? result.shared(isWon) : ownTitle;
  return (
    <CoachNote
      name="result"
      title={title}
      actions={actions}
      onClose={isLookingBack ? session.leave : () => setClosed(true)}
    >
      <p>{figures.filter(Boolean).join(" · ")}</p>
      {children}
    </CoachNote>
  );
}
