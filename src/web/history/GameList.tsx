import { useSignal } from "@preact/signals";
import { RotateCcw, Share2 } from "lucide-preact";
import { createGame, type Game } from "../../game/game.ts";
import { repeatsIn } from "../../game/statistics.ts";
import { parseMoves } from "../../rules/notation.ts";
import { openSidePanel } from "../coach/side-panel.ts";
import { offerGame, openDialog } from "../dialogs/open.ts";
import { language, text } from "../language.ts";
import { formatDuration } from "../play/stopwatch.ts";
import type { StoredRecord } from "../storage/formats.ts";
import { Button, ErrorText, IconButton } from "../ui/controls.tsx";
import { useInputError } from "../ui/use-input-error.ts";

const PAGE = 20;

function GameRow({ record, isRepeat }: { record: StoredRecord; isRepeat: boolean }) {
  const { history, dialogs, review, share, daily } = text.value;
  const { id, deal, draw, won, assisted, moveCount, elapsedMs, endedAt } = record;
  const [error, guard] = useInputError();
  const withGame = (use: (game: Game) => void) => () =>
    guard(() => use(createGame({ deal, draw }, parseMoves(record.moves))));
  const date = new Date(endedAt).toLocaleDateString(language.value, { dateStyle: "medium" });
  const marks = [assisted && dialogs.assisted, isRepeat && history.repeated, record.daily && daily.title];
  return (
    <li class="tile stack tight">
      <p>
        <strong class={won ? "won" : ""}>{won ? history.won : history.lost}</strong> #{deal}
      </p>
      <small>
        {[date, history.moves(moveCount), formatDuration(elapsedMs / 1000), ...marks].filter(Boolean).join(" · ")}
      </small>
      <div class="buttons">
        <Button
          onClick={withGame((game) => openSidePanel({ kind: "review", game, id }))}
        >{`${review.replay} · ${review.title}`}</Button>
        <IconButton
          icon={RotateCcw}
          label={dialogs.playAgain}
          onClick={() => offerGame(createGame({ deal, draw }), { daily: record.daily })}
        />
        <IconButton
          icon={Share2}
          label={share.title}
          onClick={withGame((game) => openDialog({ name: "share", game }))}
        />
      </div>
      <ErrorText>{error}</ErrorText>
    </li>
  );
}

/** The newest games first, a page at a time. */
export function GameList({ records }: { records: readonly StoredRecord[] }) {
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
      {records.length > shown.value && <Button onClick={showMore}>{text.value.history.more}</Button>}
    </>
  );
}
