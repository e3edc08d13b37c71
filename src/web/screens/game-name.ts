import type { Messages } from "../../messages/index.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** What the player would know a kept game by. */
export function nameOfGame({ shelf, bar }: Messages, { game: { start }, unknown, facts }: SavedGame): string {
  if (facts.daily) return shelf.daily(facts.daily);
  if (unknown) return shelf.along;
  return "deal" in start ? `${bar.deal} #${start.deal}` : bar.board;
}
