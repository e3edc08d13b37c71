import type { ComponentChildren } from "preact";
import { Panel } from "../ui/Modal.tsx";
import { HintBubble } from "./HintBubble.tsx";
import { closeSidePanel } from "./side-panel.ts";

/** The table is small while a panel is open, so a hint shows in the panel and not over the cards. */
export function SidePanelFrame({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Panel title={title} onClose={closeSidePanel}>
      <div class="panel-hint" aria-live="polite">
        <HintBubble />
      </div>
      {children}
    </Panel>
  );
}
