import { useEffect } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { useSession, useTask, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

/** Shown once, on a fresh deal, when there are games to lose and the browser has not promised to keep them. */
export function ClearingWarning() {
  const { storage, options } = useText();
  const session = useSession();
  const risk = useTask(async () => {
    const { records } = await session.history.read().catch(() => ({ records: [] }));
    if (records.length === 0) return "none";
    const isKept = await navigator.storage?.persist?.();
    return isKept || matchMedia("(display-mode: standalone)").matches ? "kept" : "may-clear";
  }, []).result.value;
  // Asking the browser can raise a prompt, so that too is done only once.
  const done = () => session.preferences.change({ isWarnedOfClearing: true });
  useEffect(() => (risk && risk !== "none" ? done : undefined), [risk]);
  if (risk !== "may-clear") return null;
  const exportButton = <Button onClick={() => session.go({ name: "settings" })}>{options.export}</Button>;
  return (
    <CoachNote name="clearing" actions={exportButton} onClose={done}>
      <p>{storage.mayClear}</p>
    </CoachNote>
  );
}
