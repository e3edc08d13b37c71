import { computed } from "@preact/signals";
import { Lightbulb, Menu, Plus, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import { canRedo, canUndo, currentStep } from "../../game/game.ts";
import { scoreOf } from "../../game/step.ts";
import { pressHint } from "../coach/hinting.ts";
import { openDialog } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { redoMove, restartGame, undoMove } from "../play/moving.ts";
import { stopwatch } from "../play/own-game.ts";
import { game, isPlayable, sideGame } from "../play/session.ts";
import { formatDuration } from "../play/stopwatch.ts";
import { settings } from "../settings/settings.ts";
import { Button } from "../ui/controls.tsx";
import "./bar.css";

// Computed, so that the buttons are drawn again only when one of these changes, not with every move.
const mayUndo = computed(() => isPlayable.value && canUndo(game.value));
const mayRedo = computed(() => isPlayable.value && canRedo(game.value));

function Reading({ name, label, value }: { name: string; label: string; value: string | number }) {
  return (
    <div class={`reading-${name}`}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Clock() {
  return <Reading name="time" label={text.value.bar.time} value={formatDuration(stopwatch.seconds.value)} />;
}

function Readings() {
  const { bar } = text.value;
  const { start, cursor } = game.value;
  return (
    <dl class="readings">
      {"deal" in start && <Reading name="deal" label={bar.deal} value={`#${start.deal}`} />}
      <Reading name="moves" label={bar.moves} value={cursor} />
      {settings.value.showScore && <Reading name="score" label={bar.score} value={scoreOf(currentStep(game.value))} />}
      {settings.value.showClock && !sideGame.value && <Clock />}
    </dl>
  );
}

export function Bar() {
  const { bar } = text.value;
  return (
    // A click leaves the focus where it was, so that Space still draws afterwards.
    // biome-ignore lint/a11y/noStaticElementInteractions: this adds no interaction
    <header class="bar" onMouseDown={(event) => event.preventDefault()}>
      <h1>{bar.brand}</h1>
      <div class="play-buttons">
        <Button look="plain" icon={Plus} action="new" onClick={() => openDialog({ name: "new-game" })}>
          {bar.newGame}
        </Button>
        <Button look="plain" icon={Undo2} action="undo" disabled={!mayUndo.value} onClick={undoMove}>
          {bar.undo}
        </Button>
        <Button look="plain" icon={Redo2} action="redo" disabled={!mayRedo.value} onClick={redoMove}>
          {bar.redo}
        </Button>
        <Button look="primary" icon={Lightbulb} action="hint" disabled={!isPlayable.value} onClick={pressHint}>
          {bar.hint}
        </Button>
      </div>
      <Readings />
      <Button look="plain" icon={RotateCcw} action="restart" onClick={restartGame}>
        <span class="long-label">{bar.restart}</span>
        <span class="short-label">{bar.restartShort}</span>
      </Button>
      <Button look="plain" icon={Menu} action="menu" onClick={() => openDialog({ name: "menu" })}>
        {bar.menu}
      </Button>
    </header>
  );
}
