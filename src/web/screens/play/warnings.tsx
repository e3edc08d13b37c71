import { useState } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

function Warning({ children }: { children: string }) {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <CoachNote name="warning" onClose={() => setClosed(true)}>
      <p>{children}</p>
    </CoachNote>
  );
}

export function Warnings() {
  const { storage } = useText();
  const { health } = useSession().storage;
  return (
    <>
      {health.hasSetAside.value && <Warning>{storage.setAside}</Warning>}
      {health.unsaved.value.length > 0 && <Warning>{storage.notSaving}</Warning>}
    </>
  );
}

export function NoticeNote() {
  const text = useText();
  const { play } = useSession().mode;
  const notice = play.notice.value;
  if (!notice) return null;
  const action = notice.action && <Button onClick={notice.action.run}>{notice.action.label(text)}</Button>;
  if (notice.refused)
    return (
      <CoachNote name="notice refusal">
        <p>{notice.wording(text)}</p>
      </CoachNote>
    );
  return (
    <CoachNote name="notice" actions={action} onClose={() => play.notify(null)}>
      <p>{notice.wording(text)}</p>
    </CoachNote>
  );
}
