// The frames that screens are shown in.
import type { Task } from "../session/lifetime.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog, type DialogProps, Note, type NoteProps } from "../ui/panels.tsx";
import { useSession, useText } from "./context.ts";

/** It covers the table until it is closed. */
export function Sheet({
  kind = "sheet",
  ...rest
}: Pick<DialogProps, "title" | "children"> & { kind?: DialogProps["kind"] }) {
  return <Dialog kind={kind} closeLabel={useText().dialogs.close} onClose={useSession().closeSheet} {...rest} />;
}

/** It shows in the coach's place. */
export function CoachNote(props: Omit<NoteProps, "closeLabel">) {
  return <Note closeLabel={useText().dialogs.close} {...props} />;
}

/** A note that lasts as long as a mode. Closing it leads to the table. */
export function ModePanel(props: Omit<NoteProps, "closeLabel" | "onClose">) {
  return <CoachNote closeAction="close" onClose={useSession().leave} {...props} />;
}

/** Says that a task is under way, or that it has failed and can be tried again. */
export function Waiting({ task, children }: { task: Task<unknown>; children: string }) {
  const { solver, review } = useText();
  if (!task.hasFailed.value) return <p role="status">{children}</p>;
  return (
    <>
      <p role="alert">{solver.cannotLoad}</p>
      <Button action="try-again" onClick={task.start}>
        {review.again}
      </Button>
    </>
  );
}
