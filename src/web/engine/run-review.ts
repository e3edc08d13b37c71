import type { Review } from "../../coach/review/moments.ts";
import { type Game, trailOfGame } from "../../game/game.ts";
import type { Engine } from "./engine.ts";

/** Reviews a game in a worker of its own. `between` is given each instalment, and the next waits for it. */
export const runReview = (
  engine: Engine,
  signal: AbortSignal,
  game: Game,
  between?: (soFar: Review) => unknown,
): Promise<Review> =>
  engine.long(signal, async (tasks) => {
    await tasks.beginReview(trailOfGame(game));
    for (;;) {
      const { done, value } = await tasks.continueReview();
      if (done || signal.aborted) return value;
      await between?.(value);
    }
  });
