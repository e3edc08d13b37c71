import { summarise } from "../../../coach/practice/progress.ts";
import type { Review } from "../../../coach/review/moments.ts";
import { formatLink } from "../../../game/link.ts";
import { runReview } from "../../engine/run-review.ts";
import { recordOf, type SavedGame, standingAttempt, withReview } from "../../storage/saved-game.ts";
import type { Session } from "../session.ts";

/** A finished game's review. It is kept, so that neither the review's screen nor the statistics work it out again. */
export async function reviewOf(session: Session, saved: SavedGame, signal: AbortSignal): Promise<Review> {
  const [game, record] = [standingAttempt(saved.game), recordOf(saved)];
  const link = formatLink(game);
  if (session.lastReview?.link === link) return session.lastReview.findings;
  const findings = await runReview(session.engine, signal, game);
  if (record) session.history.add(withReview(record, summarise(findings)));
  session.lastReview = { link, findings };
  return findings;
}
