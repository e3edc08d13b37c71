import { ChevronLeft, ChevronRight, ChevronsRight, Pause, Play } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { ReviewMode } from "../../session/modes/review.ts";
import { AreaChart } from "../../ui/AreaChart.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { useText } from "../context.ts";

/** A touch this near a moment's dot, in pixels, means that moment. */
const SNAP = 14;

/** The graph of a game, which is also the slider that steps through it. `children` say where it stands. */
export function Timeline({ mode, children }: { mode: ReviewMode; children: ComponentChildren }) {
  const { review: words, solver } = useText();
  const { chances = [], moments = [] } = mode.findings.value ?? {};
  const [cursor, last] = [mode.cursor.value, mode.reviewed.game.cursor];
  const isReplaying = mode.isReplaying.value;
  const stops = moments.map(({ move }) => move - 1);
  const nextStop = stops.find((stop) => stop > cursor) ?? stops.find((stop) => stop !== cursor);
  const point = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const at = ((event.clientX - left) / width) * last;
    const [nearest] = stops
      .filter((stop) => (Math.abs(stop - at) * width) / last < SNAP)
      .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    if (event.buttons === 1) mode.select((event.type === "pointerdown" ? nearest : undefined) ?? Math.round(at));
  };
  // Left and right step through the game wherever the focus is.
  const stepByKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    mode.select(cursor + step);
  };
  return (
    <div class="timeline">
      <div
        class="graph"
        role="slider"
        tabIndex={0}
        aria-label={words.graph}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={cursor}
        aria-valuetext={words.point(cursor, chances[cursor])}
        onKeyDown={stepByKey}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          point(event);
        }}
        onPointerMove={point}
      >
        <AreaChart shares={chances} steps={last}>
          <path class="graph-cursor" d={`M${cursor} 0V1`} />
          {moments.map(({ move, kind }) => {
            const chance = chances[move - 1];
            return chance !== undefined && <path class={`graph-dot ${kind}`} d={`M${move - 1} ${1 - chance}h0.001`} />;
          })}
        </AreaChart>
        <small>{words.graph}</small>
      </div>
      <div class="stepper">
        <span>{children}</span>
        {/* It comes and goes, so it stands where that moves no other button. */}
        {!mode.moment.value && (
          <IconButton
            icon={isReplaying ? Pause : Play}
            label={isReplaying ? solver.pause : words.replay}
            onClick={mode.toggleReplay}
          />
        )}
        <IconButton icon={ChevronLeft} label={words.previous} onClick={() => mode.select(cursor - 1)} />
        <IconButton icon={ChevronRight} label={words.next} onClick={() => mode.select(cursor + 1)} />
        <IconButton
          icon={ChevronsRight}
          action="next-moment"
          label={words.nextMoment}
          disabled={nextStop === undefined}
          onClick={() => mode.select(nextStop ?? cursor)}
        />
      </div>
    </div>
  );
}
