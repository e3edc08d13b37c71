// Opens games and screens from outside. None of it ends a game.
import { gameOf, type Reading } from "../../../formats/reading.ts";
import { type Along, beginAlong } from "../../../game/along.ts";
import { type Game, isOpen } from "../../../game/game.ts";
import { formatAlongLink, formatLink, linkFields, parseLink, partsOfLink } from "../../../game/link.ts";
import { languageFor } from "../../../messages/languages.ts";
import { leftOut, needsTelling, readingName } from "../../../messages/reading.ts";
import { isComplete } from "../../../rules/board.ts";
import { InputError } from "../../../rules/errors.ts";
import { freshGame } from "../../storage/saved-game.ts";
import { isScreen, parsePlace } from "../navigation/places.ts";
import type { Wording } from "../parts/play.ts";
import type { Session } from "../session.ts";

/** `then` is called once the game is on the table, which may be after a question, or never. */
function openLinked(session: Session, game: Game, then?: () => void): void {
  const endedAt = isOpen(game) ? null : session.lifetime.clock.date();
  session.openGame(freshGame(game, { link: formatLink(game), endedAt }), then);
}

export function openAlong(session: Session, along: Along, then?: () => void): void {
  session.openGame(freshGame(along.game, { link: formatAlongLink(along) }, along.unknown), then);
}

/** Opens whatever was read. A board with unknown cards, or one whose named cards count as seen, is played along with. */
export function openReading(session: Session, reading: Reading): void {
  const { board, moves, isKnown } = reading;
  const then = () => sayWhatWasRead(session, reading);
  if (isKnown || !isComplete(board)) openAlong(session, beginAlong(board, moves), then);
  else openLinked(session, gameOf(reading), then);
}

export function sayWhatWasRead(session: Session, reading: Reading): void {
  if (!needsTelling(reading)) return;
  const wording: Wording = (text) =>
    [
      text.open.readAs(readingName(text, reading), reading.board.draw, !reading.statesDraw),
      ...leftOut(text, reading),
    ].join(" ");
  session.mode.play.notify({ wording, isLasting: true });
}

/** A link to one of our deals or boards opens at once. Any other waits for the readers of `formats/` to be fetched. */
async function openLink(session: Session, link: string): Promise<void> {
  try {
    if (!partsOfLink(link).isKnown) return openLinked(session, parseLink(link));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const formats = await import("../../../formats/read.ts").catch(() => null);
  if (formats) openReading(session, formats.readLink(link));
  else session.go({ name: "bad-link", problem: null });
}

/** Does what a link's fragment says. */
export async function followLink(session: Session, link: string): Promise<void> {
  const fields = linkFields(link);
  const [language, place] = [fields.get("lang"), parsePlace(String(fields))];
  if (language) session.preferences.change({ language: languageFor(language) });
  if ([...fields.keys()].every((name) => name === "lang")) return;
  session.withdrawGuide();
  try {
    // A sheet's address may name the game under it. A screen's fields are all its own.
    if (!place || (!isScreen(place) && (fields.has("deal") || fields.has("board")))) await openLink(session, link);
    else session.leave();
    if (place && !session.sheet.peek()) session.go(place);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    session.go({ name: "bad-link", problem: error.problem });
  }
}
