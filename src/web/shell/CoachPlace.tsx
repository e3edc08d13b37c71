import { useSession } from "../screens/context.ts";
import { GameNotes } from "../screens/play/GameNotes.tsx";
import { Result } from "../screens/play/Result.tsx";
import { SandboxPanel, VisitPanel } from "../screens/play/side-games.tsx";
import { NoticeNote, Warnings } from "../screens/play/warnings.tsx";
import { GuideOffer } from "../screens/practice/GuideOffer.tsx";
import { ClearingWarning } from "../screens/settings/ClearingWarning.tsx";
import { GameMode, type KeptMode } from "../session/modes/mode.ts";
import type { Mode } from "../session/session.ts";
import { dayClaimedBy, recordOf } from "../storage/saved-game.ts";
import { memo } from "../ui/hooks.tsx";
import { lazy } from "./lazy.tsx";

const HintNote = lazy("panel", async () => (await import("../screens/hint/HintNote.tsx")).HintNote);
const ReviewPanel = lazy("panel", async () => (await import("../screens/review/ReviewPanel.tsx")).ReviewPanel);
const ExercisePanel = lazy("panel", async () => (await import("../screens/practice/ExercisePanel.tsx")).ExercisePanel);
const GuidePanel = lazy("panel", async () => (await import("../screens/practice/GuidePanel.tsx")).GuidePanel);
const EditorPanel = lazy("panel", async () => (await import("../screens/bring/EditorPanel.tsx")).EditorPanel);
const AlongPanel = lazy("panel", async () => (await import("../screens/bring/AlongPanel.tsx")).AlongPanel);
const SolutionNote = lazy("panel", async () => (await import("../screens/hint/SolutionNote.tsx")).SolutionNote);
const RecordsBroken = lazy("extra", async () => (await import("../screens/history/RecordsBroken.tsx")).RecordsBroken);
const DailyResult = lazy("extra", async () => (await import("../screens/daily/DailyResult.tsx")).DailyResult);

function OwnResult({ mode }: { mode: KeptMode }) {
  const record = recordOf(mode.kept.saved.value);
  const day = record && dayClaimedBy(record);
  return (
    <Result mode={mode}>
      {record?.won && <RecordsBroken record={record} />}
      {record && day && <DailyResult record={record} day={day} />}
    </Result>
  );
}

function PanelOf({ mode }: { mode: Mode }) {
  const { settings } = useSession();
  switch (mode.kind) {
    case "own":
      if (mode.play.status.value !== "playing") return <OwnResult mode={mode} />;
      if (settings.value.offersGuide) return <GuideOffer />;
      return !settings.value.isWarnedOfClearing && !mode.kept.isUnderWay.value ? <ClearingWarning /> : null;
    case "visit":
      return <VisitPanel mode={mode} />;
    case "sandbox":
      return <SandboxPanel mode={mode} />;
    case "review":
      return <ReviewPanel mode={mode} />;
    case "exercise":
      return <ExercisePanel mode={mode} />;
    case "guide":
      return <GuidePanel mode={mode} />;
    case "editor":
      return <EditorPanel mode={mode} />;
    case "along":
      return <AlongPanel mode={mode} />;
  }
}

/** Whatever the game has to say. It is keyed by the mode, so that nothing said in one outlives it. */
export const CoachPlace = memo(() => {
  const { mode } = useSession();
  const hintTask = mode.hints.task.value;
  const isStuck = mode instanceof GameMode && mode.analysis.isStuck.value;
  return (
    <>
      <div class="notes" aria-live="polite">
        <Warnings />
        <NoticeNote />
        {hintTask && !isStuck && <HintNote mode={mode} task={hintTask} />}
        {mode instanceof GameMode && mode.playback.line.value?.kind === "solution" && <SolutionNote mode={mode} />}
        {mode instanceof GameMode && <GameNotes key={mode} mode={mode} />}
      </div>
      <div class="notes" aria-live={mode.kind === "review" ? "off" : "polite"}>
        <PanelOf key={mode} mode={mode} />
      </div>
    </>
  );
});
