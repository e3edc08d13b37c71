import { summarise } from "../../../coach/practice/progress.ts";
import type { Review } from "../../../coach/review/moments.ts";
import { trailOfGame } from "../../../game/game.ts";
import { formatLink } from "../../../game/link.ts";
import { recordOf, type SavedGame, standingAttempt, withReview } from "../../storage/saved-game.ts";
import type { Session } from "../session.ts";

/** A finished game's review. It is kept, so that neither the review's screen nor the statistics work it out again. */
export async function reviewOf(session: Session, saved: SavedGame, signal: AbortSignal): Promise<Review> {
  const [game, record] = [standingAttempt(saved.game), recordOf(saved)];
  const [link, trail] = [formatLink(game), trailOfGame(game)];
  if (session.lastReview?.link === link) return session.lastReview.findings;
  const findings = await session.engine.long(signal, async (tasks) => {
    await tasks.beginReview(trail);
    for (;;) {
      const { done, value } = await tasks.continueReview();
      if (!done) continue;
      if (record) session.history.add(withReview(record, summarise(value)));
      return value;
    }
  });
  session.lastReview = { link, findings };
  return findings;
}
