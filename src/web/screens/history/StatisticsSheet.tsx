import { useSignal } from "@preact/signals";
import { GraduationCap } from "lucide-preact";
import { costsByTheme, givenAwayTrend, judgedGames, LEAST_MOVES, showsSkill } from "../../../game/progress.ts";
import { statisticsOf, winRateTrend } from "../../../game/statistics.ts";
import { duration, percent } from "../../../messages/numbers.ts";
import { openPuzzle } from "../../session/actions/exercises.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { mistakesOf } from "../../storage/saved-game.ts";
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

const judgedIn = (records: readonly StoredRecord[]) =>
  judgedGames(records.map((record) => ({ ...record, review: mistakesOf(record) })));

function Trend({ title, means, children }: { title: string; means: readonly number[]; children: string }) {
  return (
    <figure class="stack tight">
      <h3>{title}</h3>
      {means.length > 2 && <AreaChart shares={means} steps={means.length - 1} />}
      <small>{children}</small>
    </figure>
  );
}

function Trends({ records }: RecordsProps) {
  const { history } = useText();
  const [given, won] = [givenAwayTrend(judgedIn(records)), winRateTrend(records)];
  const ends = ({ means }: typeof given) => [percent(means[0] ?? 0), percent(means.at(-1) ?? 0)] as const;
  const note =
    given.means.length > 2
      ? history.trendNote(given.window, ...ends(given))
      : given.means.length > 0
        ? history.lately(ends(given)[1])
        : "";
  return (
    <>
      <Trend title={history.givenAway} means={given.means}>
        {note + history.givenAwayNote(LEAST_MOVES)}
      </Trend>
      {won.means.length > 2 && (
        <Trend title={history.trend} means={won.means}>
          {history.trendNote(won.window, ...ends(won))}
        </Trend>
      )}
    </>
  );
}

function Mistakes({ records }: RecordsProps) {
  const { history, coach } = useText();
  const session = useSession();
  const judged = judgedIn(records);
  const [costs, reviewed] = [costsByTheme(judged), judged.length];
  if (costs.length === 0) return null;
  return (
    <div class="menu-group">
      <h3>{history.mistakes}</h3>
      {costs.map(({ theme, times, cost }) => (
        <Button
          look="row"
          icon={GraduationCap}
          action="practise-theme"
          onClick={() => openPuzzle(session, theme ?? undefined)}
        >
          {theme ? coach.themeName(theme) : history.noTheme}
          <small>{history.themeCost(times, cost > 0 ? percent(cost / reviewed, 1) : null)}</small>
        </Button>
      ))}
      <small>{history.mistakesNote(reviewed, records.filter(showsSkill).length)}</small>
    </div>
  );
}

export function StatisticsSheet() {
  const { history, dialogs } = useText();
  const draw = useSignal(useSession().mode.play.position.peek().draw);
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
          <Trends records={records} />
          <Mistakes records={records} />
          <h3>{history.listTitle}</h3>
          <GameList records={records} />
        </>
      )}
    </Sheet>
  );
}
