import { useSignal } from "@preact/signals";
import { Play } from "lucide-preact";
import { TIP_NUMBERS } from "../../coach/reasons.ts";
import { mistakesByTip, statisticsOf, winRateTrend } from "../../game/statistics.ts";
import { percent } from "../../messages/numbers.ts";
import { openSidePanel } from "../coach/side-panel.ts";
import { text } from "../language.ts";
import { own } from "../play/own-game.ts";
import { formatDuration } from "../play/stopwatch.ts";
import type { StoredRecord } from "../storage/formats.ts";
import { AreaChart } from "../ui/AreaChart.tsx";
import { Button, Choice, Figures } from "../ui/controls.tsx";
import { Modal } from "../ui/Modal.tsx";
import { GameList } from "./GameList.tsx";
import { useHistory } from "./use-history.ts";

interface RecordsProps {
  records: readonly StoredRecord[];
}

function Totals({ records }: RecordsProps) {
  const { history } = text.value;
  const { games, wins, assistedWins, streak, bestStreak, bestMs, fewestMoves } = statisticsOf(records);
  return (
    <>
      <Figures
        figures={[
          [history.games, games],
          [history.wins, wins],
          [history.winRate, percent(wins / games)],
          [history.assistedWins, assistedWins],
          [history.streak, streak],
          [history.bestStreak, bestStreak],
          [history.bestTime, bestMs === null ? "–" : formatDuration(bestMs / 1000)],
          [history.fewestMoves, fewestMoves ?? "–"],
        ]}
      />
      <small>{history.assistedNote}</small>
    </>
  );
}

function Trend({ records }: RecordsProps) {
  const { history } = text.value;
  const { window, rates } = winRateTrend(records);
  if (rates.length < 3) return null;
  return (
    <figure class="stack tight">
      <h3>{history.trend}</h3>
      <AreaChart shares={rates} steps={rates.length - 1} />
      <small>{history.trendNote(window, percent(rates[0] as number), percent(rates.at(-1) as number))}</small>
    </figure>
  );
}

function Mistakes({ records }: RecordsProps) {
  const { history, help } = text.value;
  const counts = mistakesByTip(records);
  return (
    <div class="stack tight">
      <h3>{history.mistakes}</h3>
      {counts.length === 0 && <small>{history.noMistakes}</small>}
      {counts.map(([number, count]) => {
        const tip = TIP_NUMBERS[number - 1];
        if (!tip) return <small>{history.underNoTip(count)}</small>;
        return (
          <Button look="row" icon={Play} onClick={() => openSidePanel({ kind: "lesson", tip })}>
            {history.underTip(tip, help.tips[tip - 1]?.title ?? "", count)}
          </Button>
        );
      })}
    </div>
  );
}

export function StatisticsSheet() {
  const { history, dialogs } = text.value;
  const draw = useSignal(own.peek().game.steps[0]?.position.draw ?? 3);
  const records = useHistory()?.filter((record) => record.draw === draw.value);
  return (
    <Modal kind="sheet" title={history.title}>
      <Choice
        label={dialogs.drawCount}
        options={[3, 1] as const}
        nameOf={dialogs.draw}
        value={draw.value}
        onChange={(count) => {
          draw.value = count;
        }}
      />
      {records?.length === 0 && <p>{history.empty}</p>}
      {records && records.length > 0 && (
        <>
          <Totals records={records} />
          <Trend records={records} />
          <Mistakes records={records} />
          <h3>{history.listTitle}</h3>
          <GameList records={records} />
        </>
      )}
    </Modal>
  );
}
