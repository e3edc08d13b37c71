import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, IconButton } from "./controls.tsx";
import "./panels.css";
import "./note.css";

interface Closable {
  closeLabel: string;
  onClose: () => void;
  children?: ComponentChildren;
}

export interface DialogProps extends Closable {
  title: string;
  /** A `box` asks a question in the middle of the screen; a `sheet` slides in from the side, or from below on a phone.
   * A `drawer` is a sheet that leaves the table in plain sight, and a `page` takes the whole screen. */
  kind: "box" | "sheet" | "drawer" | "page";
  /** Buttons beside the title. */
  tools?: ComponentChildren;
}

export function Dialog({ title, kind, tools, closeLabel, onClose, children }: DialogProps) {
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
      class={classes(kind, kind === "drawer" && "sheet")}
      aria-label={title}
      // A file picker that is cancelled sends this event too.
      onCancel={(event) => event.target === element.current && onClose()}
      onMouseDown={(event) => event.target === element.current && onClose()}
    >
      <div class="panel">
        <div class="panel-head">
          <h2>{title}</h2>
          {tools}
          <IconButton icon={X} label={closeLabel} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <div class="panel-body" tabIndex={0}>
          {children}
        </div>
      </div>
    </dialog>
  );
}

export interface NoteProps extends Omit<Closable, "onClose"> {
  onClose?: () => void;
  /** Says what the note is, to the stylesheet. */
  name?: string;
  title?: ComponentChildren;
  /** They stay in sight when the rest has to scroll. */
  actions?: ComponentChildren;
  closeAction?: string;
}

/** Something said in the flow of the page. It covers nothing. */
export function Note({ name, title, actions, closeLabel, closeAction = "dismiss", onClose, children }: NoteProps) {
  return (
    <div class={classes("note", name)}>
      {onClose && <IconButton icon={X} label={closeLabel} action={closeAction} onClick={onClose} />}
      <div class="note-body">
        {title && <h2>{title}</h2>}
        {children}
      </div>
      {actions && <div class="buttons note-actions">{actions}</div>}
    </div>
  );
}
