import { useSession } from "../screens/context.ts";
import { GameNotes } from "../screens/play/GameNotes.tsx";
import { NoticeNote, Warnings } from "../screens/play/warnings.tsx";
import { GameMode } from "../session/modes/mode.ts";
import { memo } from "../ui/hooks.tsx";
import { lazy } from "./lazy.tsx";
import { lookOf } from "./looks.tsx";

const HintNote = lazy("panel", async () => (await import("../screens/hint/HintNote.tsx")).HintNote);
const SolutionNote = lazy("panel", async () => (await import("../screens/hint/SolutionNote.tsx")).SolutionNote);

/** Whatever the game has to say. It is keyed by the mode, so that nothing said in one outlives it. */
export const CoachPlace = memo(() => {
  const { mode } = useSession();
  const { Panel, isPanelSpoken, speech } = lookOf(mode);
  const hintTask = mode.hints.task.value;
  const isStuck = mode instanceof GameMode && mode.analysis.isStuck.value;
  // A puzzle's question stays above its hint.
  const isQuestionFirst = hintTask !== null && speech === "panel";
  const panel = (
    <div key="panel" class="notes" aria-live={isPanelSpoken ? "polite" : "off"}>
      <Panel key={mode} mode={mode} />
    </div>
  );
  return (
    <>
      {isQuestionFirst && panel}
      <div class="notes" aria-live="polite">
        <Warnings />
        <NoticeNote />
        {hintTask && !isStuck && <HintNote mode={mode} task={hintTask} />}
        {mode instanceof GameMode && mode.playback.line.value?.kind === "solution" && <SolutionNote mode={mode} />}
        {mode instanceof GameMode && <GameNotes key={mode} mode={mode} />}
      </div>
      {!isQuestionFirst && panel}
    </>
  );
});
