import { useSignal } from "@preact/signals";
import { RotateCcw, Share2 } from "lucide-preact";
import { createGame } from "../../../game/game.ts";
import { repeatsIn } from "../../../game/statistics.ts";
import { duration } from "../../../messages/numbers.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { freshGame } from "../../storage/saved-game.ts";
import { Button, IconButton } from "../../ui/controls.tsx";
import { useLanguage, useSession, useText } from "../context.ts";

const PAGE = 20;

function GameRow({ record, isRepeat }: { record: StoredRecord; isRepeat: boolean }) {
  const { history, dialogs, review, share, daily } = useText();
  const session = useSession();
  const { id, deal, draw, won, assisted, moveCount, elapsedMs, endedAt } = record;
  const goTo = (name: "result" | "review" | "share") => () => session.go({ name, game: id });
  const date = new Date(endedAt).toLocaleDateString(useLanguage(), { dateStyle: "medium" });
  const marks = [assisted && dialogs.assisted, isRepeat && history.repeated, record.daily && daily.title];
  return (
    <li class="tile stack tight">
      <p>
        <strong class={won ? "won" : ""}>{won ? history.won : history.lost}</strong> #{deal}
      </p>
      <small>{[date, history.moves(moveCount), duration(elapsedMs), ...marks].filter(Boolean).join(" · ")}</small>
      <div class="buttons one-row">
        <Button action="result" onClick={goTo("result")}>
          {history.result}
        </Button>
        <Button onClick={goTo("review")}>{review.title}</Button>
        <IconButton
          icon={RotateCcw}
          label={dialogs.playAgain}
          onClick={() => session.openGame(freshGame(createGame({ deal, draw }), { daily: record.daily }))}
        />
        <IconButton icon={Share2} label={share.title} onClick={goTo("share")} />
      </div>
    </li>
  );
}

/** The newest games first, a page at a time. */
export function GameList({ records }: { records: readonly StoredRecord[] }) {
  const { history } = useText();
  const shown = useSignal(PAGE);
  const repeats = repeatsIn(records);
  const showMore = () => {
    shown.value += PAGE;
  };
  return (
    <>
      <ol class="stack bare">
        {records
          .slice(-shown.value)
          .reverse()
          .map((record) => (
            <GameRow key={record.id} record={record} isRepeat={repeats.has(record)} />
          ))}
      </ol>
      {records.length > shown.value && <Button onClick={showMore}>{history.more}</Button>}
    </>
  );
}
