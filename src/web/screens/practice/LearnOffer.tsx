import { GraduationCap } from "lucide-preact";
import { COURSE } from "../../../coach/practice/course.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { Button } from "../../ui/controls.tsx";
import { useSession, useText } from "../context.ts";

/** The way to the home of practice, after a loss or a chapter's deal. */
export function LearnOffer({ record }: { record: StoredRecord }) {
  const { practice } = useText();
  const session = useSession();
  const endsChapter = record.draw === 3 && COURSE.some(({ deal }) => deal === record.deal);
  if (record.won && !endsChapter) return null;
  return (
    <Button look="row" icon={GraduationCap} action="get-better" onClick={() => session.go({ name: "learn" })}>
      {endsChapter ? practice.goOn : practice.offer}
    </Button>
  );
}
