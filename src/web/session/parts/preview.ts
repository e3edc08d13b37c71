import { computed, signal } from "@preact/signals-core";
import { after, type Move, replay } from "../../../rules/moves.ts";
import type { Position } from "../../../rules/position.ts";
import type { ModeContext, Play } from "./play.ts";

const PAUSE_MS = { first: 1000, draw: 300, move: 900, end: 1500 };

type Line = readonly Move[];

interface Shown {
  readonly start: Position;
  readonly line: Line;
  readonly played: number;
  /** While the line is playing itself out, the lines that are to follow it. */
  readonly queue?: readonly Line[];
}

/** A line is only being shown, so the card that it would end by turning up stays face down. */
function positionOf({ start, line, played }: Shown): Position {
  if (played < line.length || played === 0) return replay(start, line.slice(0, played));
  const before = replay(start, line.slice(0, -1));
  const end = after(before, line.at(-1) as Move);
  const columns = end.columns.map((column, index) => {
    const down = before.columns[index]?.down ?? [];
    return column.down.length < down.length ? { down, up: [] } : column;
  });
  return { ...end, columns };
}

/** Shows a point along a line on the table. The game itself never changes. */
export class Preview {
  readonly shown = signal<Shown | null>(null);
  readonly position = computed(() => this.shown.value && positionOf(this.shown.value));
  /** Whether the table shows moves that have not been made. */
  readonly isAhead = computed(() => Boolean(this.shown.value?.played));

  constructor({ lifetime, isWatched }: ModeContext, table: Play) {
    lifetime.onChange(table.game, this.stop);
    lifetime.watch((run) => {
      const shown = this.shown.value;
      if (!shown?.queue || !isWatched.value) return;
      const { start, line, played, queue } = shown;
      if (played === line.length)
        run.after(PAUSE_MS.end, () => (queue.length > 0 ? this.watch(start, ...queue) : this.goTo(start, line, 0)));
      else
        run.after(PAUSE_MS[played === 0 ? "first" : line[played - 1] === "D" ? "draw" : "move"], () => {
          this.shown.value = { ...shown, played: played + 1 };
        });
    });
  }

  goTo(start: Position, line: Line, played: number): void {
    this.shown.value = { start, line, played };
  }

  /** Plays the lines out one after another, each from the same start. */
  watch(start: Position, ...[line = [], ...queue]: readonly Line[]): void {
    this.shown.value = { start, line, played: 0, queue };
  }

  /** While the game is out of sight, a button or key that would change it only brings it back. */
  guard(act: () => void): () => void {
    return () => (this.isAhead.peek() ? this.stop() : act());
  }

  readonly stop = (): void => {
    this.shown.value = null;
  };
}
