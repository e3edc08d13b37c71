// Opens lessons and puzzles, and notes how they went.

import { COURSE, type LessonTheme, type Theme } from "../../../coach/explain/reasons.ts";
import { FIRST_PUZZLE, lessonOn } from "../../../coach/practice/lessons.ts";
import { type Spot, stepAtSpot } from "../../../coach/practice/spot.ts";
import { stepAt } from "../../../game/game.ts";
import type { Tries } from "../../storage/formats.ts";
import { gameOfRecord } from "../../storage/saved-game.ts";
import { type Exercise, ExerciseMode } from "../modes/exercise.ts";
import type { Session } from "../session.ts";

const lessonName = (theme: LessonTheme) => `lesson/${theme}`;
const nameOf = ({ deal, moves }: Spot) => `deal/${deal}/${moves.length}`;

export const isLessonDone = (tries: Tries, theme: LessonTheme): boolean => tries[lessonName(theme)]?.isSolved ?? false;

function open(session: Session, spot: Spot, name: string, origin: Exercise["origin"], step = stepAtSpot(spot)): void {
  const note = (isSolved: boolean, theme: Theme | null) =>
    session.practice.absorb({ [name]: { at: session.lifetime.clock.date(), isSolved, theme } });
  // A lesson is done once its move has been made. A puzzle is solved only at the first try.
  const onSolved = origin.kind === "lesson" ? () => note(true, origin.theme) : undefined;
  const exercise = { step, answer: { tempting: spot.tempting }, origin, onTried: note, onSolved };
  session.enter((context) => new ExerciseMode(context, exercise));
}

export const openLesson = (session: Session, theme: LessonTheme): void =>
  open(session, lessonOn(theme), lessonName(theme), { kind: "lesson", theme });

/** The player's own mistakes come first. With a theme, one of those under it, or else its lesson. */
export async function openPuzzle(session: Session, theme?: Theme): Promise<void> {
  const { practice, history, lifetime, mode } = session;
  const sheet = session.sheet.peek();
  const { records } = await history.read().catch(() => ({ records: [] }));
  if (session.mode !== mode || session.sheet.peek() !== sheet) return;
  const [now, origin] = [lifetime.clock.date(), mode.kind === "exercise" && mode.exercise.origin];
  const due = practice.dueMistakes(records, now);
  // One that is passed over waits its days too, or it would come straight back.
  const passed = due.find(({ name }) => origin && origin.kind === "puzzle" && origin.own?.name === name);
  if (passed) practice.absorb({ [passed.name]: { at: now, isSolved: false, theme: passed.theme } });

  const own = due.find((each) => each !== passed && (!theme || each.theme === theme));
  const lesson = COURSE.find((each) => each === theme);
  const openFresh = (spot: Spot) => {
    if (spot === FIRST_PUZZLE) practice.absorb({ [nameOf(spot)]: { at: now, isSolved: false, theme: null } });
    open(session, spot, nameOf(spot), { kind: "puzzle" });
  };
  if (own) {
    const { record, move, name } = own;
    const game = gameOfRecord(record);
    const moves = game.moves.slice(0, move);
    const spot = { deal: record.deal, draw: record.draw, moves: moves.slice(0, -1), tempting: moves.slice(-1) };
    open(session, spot, name, { kind: "puzzle", own: { name, deal: record.deal, move } }, stepAt(game, move - 1));
  } else if (lesson) openLesson(session, lesson);
  else {
    const ready = practice.takeReady() ?? (practice.tries.peek()[nameOf(FIRST_PUZZLE)] ? null : FIRST_PUZZLE);
    if (ready) openFresh(ready);
    else session.whenFound("puzzle", (signal) => practice.find(records, signal), openFresh);
  }
}
