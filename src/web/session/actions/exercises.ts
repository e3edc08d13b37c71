// Chooses lessons and puzzles, and notes how they went.

import { COURSE, type LessonTheme, type Theme } from "../../../coach/explain/reasons.ts";
import { FIRST_PUZZLE } from "../../../coach/practice/lessons.ts";
import type { Spot } from "../../../coach/practice/spot.ts";
import { formatMoves } from "../../../rules/notation.ts";
import type { Tries } from "../../storage/formats.ts";
import type { Screen } from "../navigation/places.ts";
import type { Session } from "../session.ts";
import { mistakeName } from "../stores/practice.ts";

export const lessonName = (theme: LessonTheme): string => `lesson/${theme}`;
export const puzzleName = ({ deal, moves }: Spot): string => `deal/${deal}/${moves.length}`;

export const isLessonDone = (tries: Tries, theme: LessonTheme): boolean => tries[lessonName(theme)]?.isSolved ?? false;

export const noteTry =
  ({ practice, lifetime }: Session, name: string) =>
  (isSolved: boolean, theme: Theme | null): void =>
    practice.absorb({ [name]: { at: lifetime.clock.date(), isSolved, theme } });

/** The next exercise takes the place of the one before, so that one Back leaves a whole series. */
function wayOn({ route, mode, sheet }: Session): (screen: Screen) => void {
  const isNext = mode.kind === "exercise" && !sheet.peek();
  return (screen) => (isNext ? route.swap(screen) : route.go(screen));
}

const lessonScreen = (theme: LessonTheme): Screen => ({ name: "lesson", theme: String(theme) });

export const openLesson = (session: Session, theme: LessonTheme): void => wayOn(session)(lessonScreen(theme));

/** The player's own mistakes come first. With a theme, one of those under it, or else its lesson. */
export async function openPuzzle(session: Session, theme?: Theme): Promise<void> {
  const { practice, history, lifetime, route } = session;
  const [places, screen, go] = [route.places.peek(), route.screen.peek(), wayOn(session)];
  const { records } = await history.read().catch(() => ({ records: [] }));
  if (route.places.peek().length !== places.length || route.screen.peek().name !== screen.name) return;
  const due = practice.dueMistakes(records, lifetime.clock.date());
  // One that is passed over waits its days too, or it would come straight back.
  const passed = due.find(({ name }) => screen.name === "mistake" && name === mistakeName(screen.game, screen.at + 1));
  if (passed) noteTry(session, passed.name)(false, passed.theme);

  const own = due.find((each) => each !== passed && (!theme || each.theme === theme));
  const lesson = COURSE.find((each) => each === theme);
  const openFresh = (spot: Spot) => {
    if (spot === FIRST_PUZZLE) noteTry(session, puzzleName(spot))(false, null);
    const [moves, tempting] = [formatMoves(spot.moves), formatMoves(spot.tempting)];
    go({ name: "puzzle", deal: String(spot.deal), draw: String(spot.draw), moves, tempting });
  };
  if (own) go({ name: "mistake", game: own.record.id, at: own.move - 1 });
  else if (lesson) go(lessonScreen(lesson));
  else {
    const ready = practice.takeReady() ?? (practice.tries.peek()[puzzleName(FIRST_PUZZLE)] ? null : FIRST_PUZZLE);
    if (ready) openFresh(ready);
    else session.whenFound("puzzle", (signal) => practice.find(records, signal), openFresh);
  }
}
