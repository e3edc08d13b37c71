import { useComputed } from "@preact/signals";
import { Layers, LayoutGrid, Lightbulb, Menu, Plus, Redo2, RotateCcw, Undo2, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { canRedo, currentStep } from "../../game/game.ts";
import { scoreOf } from "../../game/step.ts";
import { duration } from "../../messages/numbers.ts";
import { useSession, useText } from "../screens/context.ts";
import type { KeptGame } from "../session/stores/kept-game.ts";
import { Button, classes } from "../ui/controls.tsx";
import "./bar.css";

function Reading({ name, label, value }: { name: string; label: string; value: string | number }) {
  return (
    <div class={`reading-${name}`}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Clock({ kept }: { kept: KeptGame }) {
  const [, setTicks] = useState(0);
  const isRunning = useComputed(() => kept.runningSince.value !== null).value;
  const elapsed = isRunning ? kept.elapsedMs() : kept.saved.value.facts.elapsedMs;
  useLayoutEffect(() => {
    const timer = isRunning ? setTimeout(() => setTicks((ticks) => ticks + 1), 1000 - (kept.elapsedMs() % 1000)) : 0;
    return () => clearTimeout(timer);
  });
  return <Reading name="time" label={useText().bar.time} value={duration(elapsed)} />;
}

function Readings() {
  const { bar } = useText();
  const { mode, settings } = useSession();
  const game = mode.play.game.value;
  if (mode.preview.isAhead.value)
    return (
      <div class="readings previewing">
        <Button look="plain" icon={X} action="end-preview" onClick={mode.preview.stop}>
          {bar.preview}
        </Button>
      </div>
    );
  return (
    <dl class="readings">
      {"deal" in game.start && <Reading name="deal" label={bar.deal} value={`#${game.start.deal}`} />}
      <Reading name="moves" label={bar.moves} value={game.cursor} />
      {settings.value.showScore && <Reading name="score" label={bar.score} value={scoreOf(currentStep(game))} />}
      {settings.value.showClock && mode.kept && !mode.play.isAlong && <Clock kept={mode.kept} />}
    </dl>
  );
}

export function Bar() {
  const { bar, stockMap } = useText();
  const session = useSession();
  const { play, hints, preview } = session.mode;
  const { showScore, showClock } = session.settings.value;
  const isPlayable = play.isPlayable.value;
  // Computed, so that the buttons are drawn again only when one of these changes, not with every move.
  const mayUndo = play.canUndo.value || preview.isAhead.value;
  const mayRedo = useComputed(() => canRedo(session.mode.play.game.value)).value;
  return (
    // A click leaves the focus where it was, so that Space still draws afterwards.
    // biome-ignore lint/a11y/noStaticElementInteractions: this adds no interaction
    <header class={classes("bar", showScore && showClock && "crowded")} onMouseDown={(event) => event.preventDefault()}>
      <h1>{bar.brand}</h1>
      <div class="play-buttons">
        <Button look="plain" icon={Plus} action="new" onClick={() => session.go({ name: "new-game" })}>
          <span class="long-label">{bar.newGame}</span>
          <span class="short-label">{bar.newShort}</span>
        </Button>
        <Button look="plain" icon={Undo2} action="undo" disabled={!mayUndo} onClick={preview.guard(play.undo)}>
          {bar.undo}
        </Button>
        <Button
          look="plain"
          icon={Redo2}
          action="redo"
          disabled={!isPlayable || !mayRedo}
          onClick={preview.guard(play.redo)}
        >
          {bar.redo}
        </Button>
        <Button
          look="plain"
          icon={LayoutGrid}
          action="stock-map"
          aria-pressed={session.mode.showsMap.value}
          onClick={session.toggleMap}
        >
          {stockMap.button}
        </Button>
        <Button look="primary" icon={Lightbulb} action="hint" disabled={!isPlayable} onClick={hints.press}>
          {bar.hint}
        </Button>
        <Button icon={Layers} action="draw" disabled={!isPlayable} onClick={preview.guard(play.draw)}>
          {bar.draw}
        </Button>
      </div>
      <Readings />
      <Button look="plain" icon={RotateCcw} action="restart" onClick={() => session.mode.restart()}>
        <span class="long-label">{bar.restart}</span>
        <span class="short-label">{bar.restartShort}</span>
      </Button>
      <Button look="plain" icon={Menu} action="menu" onClick={() => session.go({ name: "menu" })}>
        {bar.menu}
      </Button>
    </header>
  );
}
