import { computed } from "@preact/signals";
import { HintBubble } from "../coach/HintBubble.tsx";
import { sidePanel } from "../coach/side-panel.ts";
import { text } from "../language.ts";
import { announcement } from "../play/announcer.ts";
import { notice } from "../play/notice.ts";
import { playback } from "../solver/playback.ts";
import { FinishButton, PlaybackBubble, StuckBubble, VerdictBubble } from "../solver/SolverBubbles.tsx";
import { layout } from "../table/shown-layout.ts";
import { Button } from "../ui/controls.tsx";
import { clearance } from "./clearance.ts";
import { StorageBubbles } from "./StorageBubbles.tsx";
import "./dock.css";

// While a line plays itself the dock holds still, so that its buttons can be hit.
const margin = computed(() => {
  if (!layout.value || playback.value) return "0";
  const { left, right } = clearance(layout.value);
  return `0 ${right}px 0 ${left}px`;
});

function Toast() {
  const shown = notice.value;
  if (!shown) return null;
  return (
    <div class="bubble">
      <p>{shown.wording(text.value)}</p>
      {shown.action && <Button onClick={shown.action.run}>{shown.action.label(text.value)}</Button>}
    </div>
  );
}

function Announcement() {
  const latest = announcement.value;
  return (
    <div class="unseen" aria-live="polite">
      {latest && <p key={latest.number}>{latest.wording(text.value)}</p>}
    </div>
  );
}

/** Whatever the game has to say, along the foot of the table. */
export function Dock() {
  return (
    <>
      <Announcement />
      <div class="dock" style={{ margin: margin.value }} aria-live="polite">
        <StorageBubbles />
        <Toast />
        {!sidePanel.value && <HintBubble />}
        <VerdictBubble />
        <StuckBubble />
        <PlaybackBubble />
        <FinishButton />
      </div>
    </>
  );
}
