import { useSignal } from "@preact/signals";
import { GraduationCap } from "lucide-preact";
import { statisticsOf, winRateTrend } from "../../../game/statistics.ts";
import { duration, percent } from "../../../messages/numbers.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { AreaChart } from "../../ui/AreaChart.tsx";
import { Button, ErrorText, Figures, RadioGroup } from "../../ui/controls.tsx";
import { useHistory, useSession, useText } from "../context.ts";
import { Sheet } from "../frames.tsx";
import { GameList } from "./GameList.tsx";

interface RecordsProps {
  records: readonly StoredRecord[];
}

const orDash = (value: number | null, format: (value: number) => string | number) =>
  value === null ? "–" : format(value);

/** Each group's heading says which games it counts. */
function Totals({ records }: RecordsProps) {
  const { history } = useText();
  const { unaided, unaidedWins, assisted, all } = statisticsOf(records);
  return (
    <>
      <h3>{history.ofUnaided}</h3>
      <Figures
        figures={[
          [history.games, unaided.games],
          [history.wins, unaided.wins],
          [history.winRate, orDash(unaided.winRate, percent)],
          [history.streak, unaided.streak],
          [history.bestStreak, unaided.bestStreak],
        ]}
      />
      <h3>{history.ofUnaidedWins}</h3>
      <Figures
        figures={[
          [history.bestTime, orDash(unaidedWins.bestMs, duration)],
          [history.meanTime, orDash(unaidedWins.meanMs, duration)],
          [history.fewestMoves, unaidedWins.fewestMoves ?? "–"],
          [history.meanMoves, orDash(unaidedWins.meanMoves, Math.round)],
        ]}
      />
      <h3>{history.ofAll}</h3>
      <Figures
        figures={[
          [history.finished, all.games],
          [history.assistedWins, `${assisted.wins} / ${assisted.games}`],
          [history.timePlayed, duration(all.playedMs)],
        ]}
      />
      <small>{history.assistedNote}</small>
    </>
  );
}

function WinRateTrend({ records }: RecordsProps) {
  const { history } = useText();
  const { means, window } = winRateTrend(records);
  if (means.length <= 2) return null;
  return (
    <figure class="stack tight">
      <h3>{history.trend}</h3>
      <AreaChart shares={means} steps={means.length - 1} />
      <small>{history.trendNote(window, percent(means[0] ?? 0), percent(means.at(-1) ?? 0))}</small>
    </figure>
  );
}

export function StatisticsSheet() {
  const { history, dialogs, progress } = useText();
  const session = useSession();
  const draw = useSignal(session.mode.play.position.peek().draw);
  const all = useHistory();
  const records = all === "unreadable" ? null : all?.filter((record) => record.draw === draw.value);
  return (
    <Sheet title={history.title}>
      <RadioGroup
        label={dialogs.drawCount}
        options={[3, 1] as const}
        nameOf={dialogs.draw}
        value={draw.value}
        onChange={(count) => {
          draw.value = count;
        }}
      />
      {all === "unreadable" && <ErrorText>{history.unreadable}</ErrorText>}
      {records?.length === 0 && <p>{history.empty}</p>}
      {records && records.length > 0 && (
        <>
          <Totals records={records} />
          <WinRateTrend records={records} />
          <Button icon={GraduationCap} action="progress" onClick={() => session.go({ name: "progress" })}>
            {progress.title}
          </Button>
          <h3>{history.listTitle}</h3>
          <GameList records={records} />
        </>
      )}
    </Sheet>
  );
}
