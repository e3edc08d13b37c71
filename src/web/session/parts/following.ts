import { computed } from "@preact/signals-core";
import { goTo, playAsOne, playedMoves } from "../../../game/game.ts";
import { bearingOf } from "../../../game/line.ts";
import { type Move, splitIntoSteps } from "../../../rules/moves.ts";
import { formatMoves, parseMoves } from "../../../rules/notation.ts";
import { attempt } from "../../storage/stored-value.ts";
import type { KeptGame } from "../stores/kept-game.ts";
import { STEPS_SHOWN } from "./playback.ts";

/** The winning line that is being followed on another table. It is stored with the game, and only the player ends it. */
export class Following {
  readonly #stored = computed(() => this.#kept.saved.value.facts.line);
  readonly bearing = computed(() => {
    const line = attempt(() => parseMoves(this.#stored.value ?? ""));
    return line && bearingOf(this.#kept.game.value, line);
  });
  /** The next few steps, while the game is on the line. */
  readonly coming = computed(() =>
    this.bearing.value?.strayed === 0 ? splitIntoSteps(this.bearing.value.rest).slice(0, STEPS_SHOWN) : [],
  );
  readonly #kept: KeptGame;

  constructor(kept: KeptGame) {
    this.#kept = kept;
  }

  /** The moves are those that win from the table as it is. */
  start(moves: readonly Move[]): void {
    this.#kept.noteAdvice({ line: formatMoves([...playedMoves(this.#kept.game.peek()), ...moves]) });
  }

  readonly stop = (): void => this.#kept.noteAdvice({ line: null });

  readonly step = (): void => {
    const [moves = []] = this.coming.peek();
    this.#kept.change((game) => playAsOne(game, moves));
  };

  /** Takes back the moves that left the line. */
  readonly rejoin = (): void => {
    const strayed = this.bearing.peek()?.strayed ?? 0;
    this.#kept.change((game) => goTo(game, game.cursor - strayed));
  };
}
