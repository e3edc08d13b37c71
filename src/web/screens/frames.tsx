// The frames that screens are shown in.

import { useLayoutEffect } from "preact/hooks";
import type { Task } from "../session/lifetime.ts";
import { focusPile } from "../table/focus.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog, type DialogProps, Note, type NoteProps } from "../ui/panels.tsx";
import { useSession, useText } from "./context.ts";

/** It covers the table until it is closed. */
export function Sheet({
  kind = "sheet",
  ...rest
}: Pick<DialogProps, "title" | "tools" | "children"> & { kind?: DialogProps["kind"] }) {
  return <Dialog kind={kind} closeLabel={useText().dialogs.close} onClose={useSession().closeSheet} {...rest} />;
}

/** A note that goes while it has the focus hands it to the table. */
function handFocusBack(): void {
  if (document.activeElement?.closest(".note"))
    queueMicrotask(() => document.activeElement === document.body && focusPile(document, "stock"));
}

/** It shows in the coach's place. */
export function CoachNote(props: Omit<NoteProps, "closeLabel">) {
  useLayoutEffect(() => handFocusBack, []);
  return <Note closeLabel={useText().dialogs.close} {...props} />;
}

/** A note that lasts as long as a mode. Closing it leads to the table. */
export function ModePanel(props: Omit<NoteProps, "closeLabel" | "onClose">) {
  return <CoachNote closeAction="close" onClose={useSession().leave} {...props} />;
}

/** Only a reload fetches a new release, or a module that has failed once. The game is stored, and comes back. */
export function LoadFailed() {
  const { solver } = useText();
  return (
    <>
      <p role="alert">{solver.cannotLoad}</p>
      <Button onClick={() => location.reload()}>{solver.reload}</Button>
    </>
  );
}

/** Says that a task is under way, or that it has failed and can be tried again. */
export function Waiting({ task, children }: { task: Task<unknown>; children: string }) {
  const { review } = useText();
  if (!task.hasFailed.value) return <p role="status">{children}</p>;
  return (
    <>
      <LoadFailed />
      <Button action="try-again" onClick={task.start}>
        {review.again}
      </Button>
    </>
  );
}
