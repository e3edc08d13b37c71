import { batch, computed, signal } from "@preact/signals-core";
import { type Game, play } from "../../../game/game.ts";
import { type Move, splitIntoSteps } from "../../../rules/moves.ts";
import { paceOf } from "./pace.ts";
import type { ModeContext, Play } from "./play.ts";

const PAUSE_MS = { finish: 70, solution: 600, solutionDraw: 320 };
export const STEPS_SHOWN = 6;

interface Line {
  readonly kind: "finish" | "solution";
  /** Those still to be played, from `game` on. */
  readonly moves: readonly Move[];
  readonly game: Game;
  readonly isPaused: boolean;
}

/** A line that is being played out on the table. Any other change to the game ends it. */
export class Playback {
  readonly line = signal<Line | null>(null);
  /** The next few steps of a solution. */
  readonly coming = computed(() =>
    this.line.value?.kind === "solution" ? splitIntoSteps(this.line.value.moves).slice(0, STEPS_SHOWN) : [],
  );
  readonly #play: Play;

  constructor({ lifetime, isWatched, settings }: ModeContext, table: Play) {
    this.#play = table;
    lifetime.watch((run) => {
      const line = this.line.value;
      if (!line) return;
      if (line.game !== table.game.value || line.moves.length === 0) this.stop();
      else if (!line.isPaused && isWatched.value) {
        // A solution is there to be watched, so no speed hurries it.
        const watching = PAUSE_MS[line.moves[0] === "D" ? "solutionDraw" : "solution"];
        run.after(line.kind === "finish" ? PAUSE_MS.finish * paceOf(settings.peek()) : watching, () =>
          this.step(1, false),
        );
      }
    });
  }

  start(kind: Line["kind"], moves: readonly Move[], isPaused = false): void {
    this.line.value = { kind, moves, game: this.#play.game.peek(), isPaused };
  }

  pause(): void {
    const line = this.line.peek();
    if (line) this.line.value = { ...line, isPaused: true };
  }

  readonly stop = (): void => {
    this.line.value = null;
  };

  step(count: number, isPaused: boolean): void {
    const line = this.line.peek();
    if (!line) return;
    batch(() => {
      // Another tab may have moved first. The change is then not made, and the line ends.
      this.#play.change((before) => {
        const game = line.moves.slice(0, count).reduce(play, before);
        this.line.value = { ...line, moves: line.moves.slice(count), game, isPaused };
        return game;
      });
    });
  }
}
