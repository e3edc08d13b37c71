import { HintBubble } from "../coach/HintBubble.tsx";
import { sidePanel } from "../coach/side-panel.ts";
import { text } from "../language.ts";
import { announcement } from "../play/announcer.ts";
import { notice } from "../play/notice.ts";
import { FinishButton, PlaybackBubble, StuckBubble, VerdictBubble } from "../solver/SolverBubbles.tsx";
import { Button } from "../ui/controls.tsx";
import { StorageBubbles } from "./StorageBubbles.tsx";
import "./dock.css";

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
      <div class="dock" aria-live="polite">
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
