import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { IconButton } from "./controls.tsx";
import "./panels.css";

interface PanelProps {
  title: string;
  children: ComponentChildren;
}

export function CloseButton({ onClick }: { onClick: () => void }) {
  return <IconButton icon={X} label={text.value.dialogs.close} onClick={onClick} />;
}

export function Panel({ title, children, onClose }: PanelProps & { onClose: () => void }) {
  return (
    <div class="panel">
      <div class="panel-head">
        <h2>{title}</h2>
        <CloseButton onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="panel-body" tabIndex={0}>
        {children}
      </div>
    </div>
  );
}

/** A `box` asks a question in the middle of the screen; a `sheet` slides in from the side, or from below on a phone. */
export function Modal({ title, kind, children }: PanelProps & { kind: "box" | "sheet" }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    // Closing before it is removed hands the focus back to where it was.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={kind}
      aria-label={title}
      onCancel={closeDialog}
      onMouseDown={(event) => event.target === element.current && closeDialog()}
    >
      <Panel title={title} onClose={closeDialog}>
        {children}
      </Panel>
    </dialog>
  );
}
