// The ways into lessons and puzzles.
import { HABITS, type Habit } from "../../../coach/method/habits.ts";
import { chapterOn, type Part } from "../../../coach/practice/course.ts";
import { nextPuzzle } from "../../../coach/practice/puzzles.ts";
import { createGame } from "../../../game/game.ts";
import { freshGame } from "../../storage/saved-game.ts";
import type { Screen } from "../navigation/places.ts";
import type { Session } from "../session.ts";
import { dueMistakes } from "./practice-plan.ts";

/** The next exercise takes the place of the one before, so that one Back leaves a whole series. */
export function openExercise({ route, mode, sheet }: Session, screen: Screen): void {
  if (mode.kind === "exercise" && !sheet.peek()) route.swap(screen);
  else route.go(screen);
}

/** A chapter's deal is a game like any other. */
export function openPart(session: Session, habit: Habit, part: Part): void {
  session.withdrawGuide();
  if (part !== "deal") openExercise(session, { name: "lesson", habit, number: part });
  else
    session.openGame(freshGame(createGame({ deal: chapterOn(habit).deal, draw: 3 })), () =>
      session.mode.play.notify({
        wording: ({ practice }) => practice.dealNote(HABITS.indexOf(habit) + 1),
        isLasting: true,
      }),
    );
}

export function openPuzzle(session: Session, only?: Habit): void {
  const { deal, moves } = nextPuzzle(session.practice.tries.peek(), only);
  openExercise(session, { name: "puzzle", deal, at: moves.length, only });
}

/** One of the player's own mistakes that is due, or else a puzzle. With a habit, either is on that habit alone. */
export async function openMistake(session: Session, only?: Habit): Promise<void> {
  const { practice, history, lifetime, route } = session;
  const places = route.places.peek();
  const { records } = await history.read().catch(() => ({ records: [] }));
  if (route.places.peek() !== places) return;
  const due = dueMistakes(records, practice.tries.peek(), lifetime.clock.date());
  const own = due.find(({ habit }) => !only || habit === only);
  if (own) openExercise(session, { name: "mistake", game: own.game, at: own.move - 1, only });
  else openPuzzle(session, only);
}
