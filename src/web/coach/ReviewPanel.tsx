import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Moment, Review } from "../../coach/review.ts";
import { type Game, goTo, playedMoves, statusOf } from "../../game/game.ts";
import { openingOf } from "../../game/start.ts";
import { describeAnswer, describeFate, describeMoment } from "../../messages/advice.ts";
import { text } from "../language.ts";
import { showSideGame, game as tableGame } from "../play/session.ts";
import { noteMistakes } from "../storage/history.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Panel } from "../ui/Modal.tsx";
import { cancellableEffect } from "../workers/cancellable.ts";
import { thinkApart } from "../workers/think.ts";
import { Graph } from "./Graph.tsx";
import { shownHint } from "./hinting.ts";
import { Retry } from "./Retry.tsx";
import { closeSidePanel } from "./side-panel.ts";
import "./review.css";

const REPLAY_MS = 450;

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

interface MomentProps {
  moment: Moment;
  lostAt: number | null;
  onSelect: (cursor: number) => void;
  onRetry: () => void;
}

function MomentTile({ moment, lostAt, onSelect, onRetry }: MomentProps) {
  const { review, coach } = text.value;
  const isAnswerShown = useSignal(false);
  const showAnswer = () => {
    onSelect(moment.move - 1);
    isAnswerShown.value = true;
    if (moment.kind === "mistake") shownHint.value = moment.better;
  };
  return (
    <li class="tile stack tight moment">
      <button type="button" class="moment-title" onClick={() => onSelect(moment.move - 1)}>
        <strong class={moment.kind}>{review[moment.kind]}</strong> {review.moveNumber(moment.move)} ·{" "}
        {coach.move(moment.played)}
      </button>
      {[
        ...describeMoment(text.value, moment, lostAt),
        ...(isAnswerShown.value ? describeAnswer(text.value, moment) : []),
      ].map((sentence) => (
        <p>{sentence}</p>
      ))}
      {moment.kind === "mistake" && (
        <div class="buttons">
          <Button look="primary" action="retry" onClick={onRetry}>
            {review.tryAgain}
          </Button>
          <Button onClick={showAnswer}>{review.show}</Button>
        </div>
      )}
    </li>
  );
}

interface TimelineProps {
  review: Pick<Review, "shares" | "moments">;
  moveCount: number;
  onSelect: (cursor: number) => void;
}

function Timeline({ review, moveCount, onSelect }: TimelineProps) {
  const words = text.value.review;
  const { cursor } = tableGame.value;
  const isReplaying = useSignal(false);
  useEffect(() => {
    if (cursor === moveCount) isReplaying.value = false;
    const timer = isReplaying.value ? setTimeout(() => onSelect(cursor + 1), REPLAY_MS) : 0;
    return () => clearTimeout(timer);
  }, [cursor, isReplaying.value]);
  useLayoutEffect(() => document.querySelector<HTMLElement>(".graph")?.focus({ preventScroll: true }), []);
  const toggleReplay = () => {
    if (cursor === moveCount) onSelect(0);
    isReplaying.value = !isReplaying.value;
  };
  return (
    <div class="stack tight">
      <Graph review={review} moveCount={moveCount} cursor={cursor} onSelect={onSelect} />
      <div class="stepper">
        <span>{words.point(cursor, review.shares[cursor])}</span>
        <IconButton icon={ChevronLeft} label={words.previous} onClick={() => onSelect(cursor - 1)} />
        <IconButton
          icon={isReplaying.value ? Pause : Play}
          label={isReplaying.value ? text.value.solver.pause : words.replay}
          onClick={toggleReplay}
        />
        <IconButton icon={ChevronRight} label={words.next} onClick={() => onSelect(cursor + 1)} />
      </div>
      <small>{words.graphNote}</small>
    </div>
  );
}

function SharesList({ shares }: { shares: readonly number[] }) {
  const { review } = text.value;
  return (
    <details>
      <summary>{review.asList}</summary>
      <ul class="bare">
        {shares.map((share, move) => share !== shares[move - 1] && <li>{review.point(move, share)}</li>)}
      </ul>
    </details>
  );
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
    <Panel title={words.title} onClose={closeSidePanel}>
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
    </Panel>
  );
}
