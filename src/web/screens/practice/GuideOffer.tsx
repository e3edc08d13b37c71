import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";
import { CoachNote } from "../frames.tsx";

export function GuideOffer() {
  const { guide } = useText();
  const session = useSession();
  const start = (
    <Button action="guide" onClick={session.startGuide}>
      {guide.start}
    </Button>
  );
  return (
    <CoachNote name="guide-offer" actions={start} onClose={session.withdrawGuide}>
      <p>{guide.offer}</p>
    </CoachNote>
  );
}
