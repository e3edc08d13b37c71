import { signal } from "@preact/signals-core";
import { after, type Move } from "../../../rules/moves.ts";
import type { Position } from "../../../rules/position.ts";
import type { ModeContext, Play } from "./play.ts";

const PAUSE_MS = { first: 350, draw: 260, move: 650, end: 1300 };

/** A line is only being shown, so the card that it would turn up stays face down. */
function afterWithoutTurning(position: Position, move: Move): Position {
  const next = after(position, move);
  const columns = next.columns.map((column, index) => {
    const down = position.columns[index]?.down ?? [];
    return column.down.length < down.length ? { down, up: [] } : column;
  });
  return { ...next, columns };
}

/** Plays a line out on the table and takes it back. The game itself never changes. */
export class Preview {
  readonly shown = signal<{ position: Position; line: readonly Move[]; played: number } | null>(null);

  constructor({ lifetime, isWatched }: ModeContext, table: Play) {
    lifetime.onChange(table.game, this.stop);
    lifetime.watch((run) => {
      const shown = this.shown.value;
      if (!shown || !isWatched.value) return;
      const { position, line, played } = shown;
      const move = line[played];
      const advance = () => {
        this.shown.value = move ? { position: afterWithoutTurning(position, move), line, played: played + 1 } : null;
      };
      run.after(
        PAUSE_MS[played === 0 ? "first" : !move ? "end" : move === "D" && line[played - 1] === "D" ? "draw" : "move"],
        advance,
      );
    });
  }

  show(position: Position, line: readonly Move[]): void {
    this.shown.value = { position, line, played: 0 };
  }

  readonly stop = (): void => {
    this.shown.value = null;
  };
}
