import { lazy } from "../ui/lazy.tsx";
import { sidePanel } from "./side-panel.ts";

const ReviewPanel = lazy(async () => (await import("./ReviewPanel.tsx")).ReviewPanel);
const LessonPanel = lazy(async () => (await import("./LessonPanel.tsx")).LessonPanel);
const SolutionPanel = lazy(async () => (await import("./SolutionPanel.tsx")).SolutionPanel);

export function Beside() {
  const panel = sidePanel.value;
  if (!panel) return null;
  return (
    <div class="beside">
      {panel.kind === "review" && <ReviewPanel key={panel} game={panel.game} id={panel.id} />}
      {panel.kind === "lesson" && <LessonPanel key={panel} tip={panel.tip} />}
      {panel.kind === "solution" && <SolutionPanel key={panel} game={panel.game} />}
    </div>
  );
}
