import { useLayoutEffect } from "preact/hooks";
import type { Review } from "../../coach/review.ts";
import { dialog } from "../dialogs/open.ts";
import { text } from "../language.ts";
import { AreaChart } from "../ui/AreaChart.tsx";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,

  ArrowRight: 1,

  Home: -Infinity,
  End: Infinity,
};

interface GraphProps {
  review: Pick<Review, "shares" | "moments">;
  moveCount: number;
  cursor: number;
  onSelect: (cursor: number) => void;
}

export function Graph({ review: { shares, moments }, moveCount, cursor, onSelect }: GraphProps) {
  const { review: words } = text.value;
  const point = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    if (event.buttons === 1) onSelect(Math.round(((event.clientX - left) / width) * moveCount));
  };
  const step = (event: KeyboardEvent) => {
    const by = KEY_STEPS[event.key];
    if (by === undefined || dialog.value || event.altKey) return;
    event.preventDefault();
    onSelect(cursor + by);
  };
  // The table is only for looking at now, so these keys step through the game wherever the focus is.
  useLayoutEffect(() => {
    addEventListener("keydown", step, { capture: true });
    return () => removeEventListener("keydown", step, { capture: true });
  });
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={words.graph}
      aria-valuemin={0}
      aria-valuemax={moveCount}
      aria-valuenow={cursor}
      aria-valuetext={words.point(cursor, shares[cursor])}
      onPointerDown={point}
      onPointerMove={point}
    >
      <AreaChart shares={shares} steps={moveCount}>
        <path class="graph-cursor" d={`M${cursor} 0V1`} />
        {moments.map(({ move, kind }) => (
          <path class={`graph-dot ${kind}`} d={`M${move} ${1 - (shares[move] ?? 0)}h0.001`} />
        ))}
      </AreaChart>
    </div>
  );
}
