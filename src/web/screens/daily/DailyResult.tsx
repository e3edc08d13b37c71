import { Share2 } from "lucide-preact";
import { dailyStreak, dateOf } from "../../../game/calendar.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useLanguage, useSession, useTask, useText } from "../context.ts";

interface DailyProps {
  record: StoredRecord;
  day: string;
}

function BesideOthers({ record, day, streak }: DailyProps & { streak: number }) {
  const { daily, share } = useText();
  const { dealer } = useSession();
  const par = useTask((signal) => dealer.parFor(record.deal, signal), [record.deal]).result.value;
  if (!par) return null;
  const moves = record.won ? record.moveCount : null;
  const summary = daily.summary(moves, Math.min(par.moves, moves ?? par.moves), par);
  const link = new URL(`#deal=${record.deal}`, location.href).href;
  const lines = [daily.shareTitle(day, record.assisted), summary, streak > 0 && daily.streak(streak), link];
  return (
    <>
      <p>{summary}</p>
      <CopyButton look="row" icon={Share2} label={daily.share} words={share} value={lines.filter(Boolean).join("\n")} />
    </>
  );
}

/** How a day's deal went, beside the solver, the method and the coach. It says nothing of a deal that only has a day's number. */
export function DailyResult({ record, day }: DailyProps) {
  const { daily } = useText();
  const { dealer, history, today } = useSession();
  const now = today.value;
  const date = dateOf(day).toLocaleDateString(useLanguage(), { month: "short", day: "numeric" });
  const streak = useTask(
    async (signal) => {
      if (!record.daily && (day > now || (await dealer.daily(day, signal)) !== record.deal)) return null;
      const { records } = await history.read().catch(() => ({ records: [record] }));
      return dailyStreak(await dealer.wonDays(records, signal), now);
    },
    [record.id, now],
  ).result.value;
  if (streak === null) return null;
  return (
    <div class="daily-result">
      <p class="won">{[daily.title, date, streak > 0 && daily.streak(streak)].filter(Boolean).join(" · ")}</p>
      <BesideOthers record={record} day={day} streak={streak} />
    </div>
  );
}
