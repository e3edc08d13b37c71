import { useLayoutEffect, useRef } from "preact/hooks";
import { currentStep } from "../../game/game.ts";
import { scoreOf } from "../../game/step.ts";
import { openSidePanel } from "../coach/side-panel.ts";
import { openDialog } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { restartGame } from "../play/moving.ts";
import { own } from "../play/own-game.ts";
import { status } from "../play/session.ts";
import { formatDuration } from "../play/stopwatch.ts";
import { settings } from "../settings/settings.ts";
import { Button, Figures } from "../ui/controls.tsx";

/** Follows from the stored game, so neither a reload nor turning the phone can lose it. It leaves the bar usable. */
export function Result() {
  const { dialogs, bar, review } = text.value;
  const { game, facts } = own.value;
  const isWon = status.value === "won";
  const title = isWon ? dialogs.won : dialogs.lost;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.focus(), []);

  const figures: [string, string | number][] = [[bar.moves, game.cursor]];
  if (settings.value.showClock) figures.push([bar.time, formatDuration(facts.elapsedMs / 1000)]);
  if (settings.value.showScore) figures.push([bar.score, scoreOf(currentStep(game))]);
  const newGame = { onClick: () => openDialog({ name: "new-game" }), children: bar.newGame };
  const again = { onClick: restartGame, children: dialogs.playAgain };
  return (
    <dialog ref={element} open class="box result" aria-label={title} tabIndex={-1}>
      <div class="stack">
        <div>
          <h2>{title}</h2>
          <small>
            {"deal" in game.start ? `${bar.deal} #${game.start.deal}` : bar.board}
            {facts.assisted && ` · ${dialogs.assisted}`}
          </small>
        </div>
        {isWon ? <Figures figures={figures} /> : <p>{dialogs.lostText}</p>}
        <div class="buttons">
          <Button look="primary" action="confirm" {...(isWon ? newGame : again)} />
          {!isWon && <Button {...newGame} />}
          {game.cursor > 0 && (
            <Button action="review" onClick={() => openSidePanel({ kind: "review", game, id: facts.id })}>
              {review.title}
            </Button>
          )}
        </div>
      </div>
    </dialog>
  );
}
