import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { currentStep } from "../../../game/game.ts";
import { formatLink } from "../../../game/link.ts";
import { scoreOf } from "../../../game/step.ts";
import { duration } from "../../../messages/numbers.ts";
import { FOUNDATION_ORDER } from "../../../rules/piles.ts";
import type { KeptMode } from "../../session/modes/mode.ts";
import { standingAttempt } from "../../storage/saved-game.ts";
import { SampleCard } from "../../table/Face.tsx";
import { Button, classes, Figures } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";
import { ReviewButton } from "../ReviewButton.tsx";
import "./result.css";

function FanOfAces() {
  const { deck } = useSession().settings.value;
  return (
    <span class="fan-of-aces">
      {FOUNDATION_ORDER.map((suit, index) => (
        <span style={{ "--turn": `${15 * (index - 1.5)}deg` }}>
          <SampleCard card={`A${suit}`} deck={deck} />
        </span>
      ))}
    </span>
  );
}

/** It follows from the stored game, so a reload cannot lose it, and it stays for as long as that game is on the table. */
export function Result({ mode, children }: { mode: KeptMode; children?: ComponentChildren }) {
  const { result, dialogs, bar } = useText();
  const session = useSession();
  const heading = useRef<HTMLSpanElement>(null);
  // The heading, as a player who is still pressing Space must not press a button by it.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const { facts } = mode.kept.saved.value;
  const game = standingAttempt(mode.play.game.value);
  const isShared = facts.startedAt === null && game.given > 0 && facts.link === formatLink(game);
  const isLookingBack = session.route.screen.value.name === "result";
  const { showClock, showScore } = session.settings.value;
  const isWon = mode.play.status.value === "won";
  const figures: [string, string | number][] = [[bar.moves, game.cursor]];
  if (showClock && !isShared) figures.push([bar.time, duration(facts.elapsedMs)]);
  if (showScore) figures.push([bar.score, scoreOf(currentStep(game))]);
  const about = [
    "deal" in game.start ? `${bar.deal} #${game.start.deal}` : bar.board,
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
  const title = (
    <span ref={heading} tabIndex={-1}>
      {isWon && <FanOfAces />}
      {isShared ? result.shared(isWon) : ownTitle}
    </span>
  );
  return (
    <CoachNote
      name={classes("result", isWon && "victory")}
      title={title}
      actions={actions}
      onClose={isLookingBack ? session.leave : undefined}
    >
      <small>{about.filter(Boolean).join(" · ")}</small>
      <Figures figures={figures} />
      {children}
    </CoachNote>
  );
}
