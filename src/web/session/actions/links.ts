import { gameOf, type Reading } from "../../../formats/reading.ts";
import { beginAlong } from "../../../game/along.ts";
import { type Game, isOpen, playedMoves } from "../../../game/game.ts";
import { linkFields, parseLink, partsOfLink } from "../../../game/link.ts";
import { startKey } from "../../../game/start.ts";
import { languageFor } from "../../../messages/languages.ts";
import { isComplete } from "../../../rules/board.ts";
import { InputError } from "../../../rules/errors.ts";
import { withFreshFacts } from "../../storage/saved-game.ts";
import type { Wording } from "../parts/play.ts";
import type { Session } from "../session.ts";

/** Opens a game from outside. One that has been played costs nothing: it visits, unless the table is free for it. */
export function openGame(session: Session, game: Game): void {
  const { own } = session;
  const mine = own.game.peek();
  const isMine = startKey(mine.start) === startKey(game.start) && playedMoves(mine).join() === game.moves.join();
  if (game.cursor === 0) session.offer(game);
  else if (isMine && isOpen(mine)) session.showOwnGame();
  else if (own.isUnderWay.peek() || !isOpen(game)) session.visit(game);
  else {
    session.begin(withFreshFacts(game));
    const { mode } = session;
    if (mode.kind !== "own" || mode.analysis.isStuck.peek()) return;
    mode.play.notify({
      wording: ({ visit }) => visit.opened(game.cursor),
      action: { label: ({ review }) => review.title, run: session.reviewTable },
    });
  }
}

/** Opens whatever was read. A board with unknown cards, or one whose named cards count as seen, is played along with. */
export function openReading(session: Session, reading: Reading): void {
  const { board, moves, isKnown } = reading;
  if (isKnown || !isComplete(board)) session.offerAlong(beginAlong(board, moves));
  else openGame(session, gameOf(reading));
  sayWhatWasRead(session, reading);
}

export function sayWhatWasRead(session: Session, { format, board, statesDraw }: Reading): void {
  if (!format) return;
  const wording: Wording = ({ open, formats }) => open.readAs(formats[format], board.draw, !statesDraw);
  const say = () => session.mode.play.notify({ wording, isLasting: true });
  if (!session.sheet.peek()) say();
  else {
    // The player is being asked first, and the game may or may not follow.
    const [asking, { mode }] = [session.lifetime.child(), session];
    asking.onChange(session.sheet, () => {
      asking.end();
      if (session.mode !== mode) session.mode.lifetime.after(0, say);
    });
  }
}

/** A link to one of our deals or boards opens at once. Any other waits for the readers of `formats/` to be fetched. */
async function openLink(session: Session, link: string): Promise<void> {
  try {
    if (!partsOfLink(link).isKnown) return openGame(session, parseLink(link));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const formats = await import("../../../formats/read.ts").catch(() => null);
  if (formats) openReading(session, formats.readLink(link));
  else session.open({ name: "bad-link", problem: null });
}

/** Does what a link's fragment says. */
export async function followLink(session: Session, link: string): Promise<void> {
  const fields = linkFields(link);
  const language = fields.get("lang");
  if (language) session.preferences.change({ language: languageFor(language) });
  if ([...fields.keys()].every((name) => name === "lang")) return;
  session.withdrawGuide();
  try {
    await openLink(session, link);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    session.open({ name: "bad-link", problem: error.problem });
  }
}
