import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import { useLayoutEffect } from "preact/hooks";
import type { Moment, Review } from "../../coach/review.ts";
import { type Game, goTo, playedMoves, statusOf } from "../../game/game.ts";
import { openingOf } from "../../game/start.ts";
import { describeFate } from "../../messages/advice.ts";
import { text } from "../language.ts";
import { showSideGame } from "../play/session.ts";
import { noteMistakes } from "../storage/history.ts";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkApart } from "../workers/think.ts";
import { MomentTile } from "./MomentTile.tsx";
import { Retry } from "./Retry.tsx";
import { SidePanelFrame } from "./SidePanelFrame.tsx";
import { SharesList, Timeline } from "./Timeline.tsx";
import "./review.css";

function useReview(game: Game, id: string) {
  const progress = useSignal<{ review: Review; isDone: boolean } | null>(null);
  useLayoutEffect(
    () =>
      cancellableEffect(async (signal) => {
        const onProgress = proxy((review: Review) => {
          // Progress comes by a channel of its own, and may arrive after the result.
          if (!progress.peek()?.isDone) progress.value = { review, isDone: false };
        });
        const review = await thinkApart(
          (mind) => mind.review(openingOf(game.start), playedMoves(game), onProgress),
          signal,
        );
        progress.value = { review, isDone: true };
        noteMistakes(
          id,
          review.moments.flatMap((moment) => (moment.kind === "mistake" ? [moment.tip ?? 0] : [])),
        );
      }),
    [],
  );
  return progress.value;
}

export function ReviewPanel({ game, id }: { game: Game; id: string }) {
  const words = text.value.review;
  const { review, isDone } = useReview(game, id) ?? {};
  const retried = useSignal<Moment | null>(null);
  const select = (cursor: number) =>
    showSideGame({
      game: goTo({ ...game, gaveUp: false }, Math.max(0, Math.min(cursor, game.cursor))),
      readOnly: true,
    });
  const retry = (moment: Moment | null) => {
    if (retried.value) select(retried.value.move - 1);
    retried.value = moment;
  };
  useLayoutEffect(() => select(game.cursor), []);

  return (
    <SidePanelFrame title={words.title}>
      {retried.value ? (
        <Retry game={game} moment={retried.value} onDone={() => retry(null)} />
      ) : (
        <>
          <p role="status" aria-busy={!isDone}>
            {review ? describeFate(text.value, review, statusOf(game) === "won") : words.working}
            {isDone && review?.moments.every(({ kind }) => kind === "luck") && ` ${words.noMoments}`}
          </p>
          <Timeline review={review ?? { shares: [], moments: [] }} moveCount={game.cursor} onSelect={select} />
          <ol class="stack bare">
            {review?.moments.map((moment) => (
              <MomentTile
                key={moment.move}
                moment={moment}
                lostAt={review.lostAt}
                onSelect={select}
                onRetry={() => retry(moment)}
              />
            ))}
          </ol>
          {review && isDone && <SharesList shares={review.shares} />}
        </>
      )}
    </SidePanelFrame>
  );
}
