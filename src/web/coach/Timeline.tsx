import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Review } from "../../coach/review.ts";
import { text } from "../language.ts";
import { game as tableGame } from "../play/session.ts";
import { IconButton } from "../ui/controls.tsx";
import { Graph } from "./Graph.tsx";

const REPLAY_MS = 450;

interface TimelineProps {
  review: Pick<Review, "shares" | "moments">;
  moveCount: number;
  onSelect: (cursor: number) => void;
}

export function Timeline({ review, moveCount, onSelect }: TimelineProps) {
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

export function SharesList({ shares }: { shares: readonly number[] }) {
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
