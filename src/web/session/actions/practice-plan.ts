// What there is for a player to practise, from the tries and the finished games.
import { HABITS, type Habit } from "../../../coach/method/habits.ts";
import { nextInCourse, type Part } from "../../../coach/practice/course.ts";
import { progressIn, RECENT_GAMES, showsSkill } from "../../../coach/practice/progress.ts";
import { isDue, NAMES, type Tries } from "../../../coach/practice/tries.ts";
import type { StoredRecord } from "../../storage/formats.ts";
import { summaryOf } from "../../storage/saved-game.ts";

/** The player's own mistakes that are to be tried now: the latest game's costliest first. */
export function dueMistakes(records: readonly StoredRecord[], tries: Tries, now: number) {
  const puzzlesIn = (record: StoredRecord) =>
    (summaryOf(record)?.mistakes ?? [])
      .filter(({ isPuzzle, move }) => isPuzzle && isDue(tries[NAMES.mistake(record.id, move)], now))
      .sort((a, b) => b.cost - a.cost)
      .map(({ move, habit }) => ({ game: record.id, move, habit }));
  return [...records].reverse().flatMap(puzzlesIn);
}

/** With how many of the recent games have yet to be reviewed. */
export function progressOf(records: readonly StoredRecord[]) {
  const summaries = records.filter(showsSkill).map(summaryOf);
  const waiting = summaries.slice(-RECENT_GAMES).filter((summary) => !summary).length;
  return { ...progressIn(summaries.filter((summary) => summary !== null)), waiting };
}

export type NextThing =
  | { readonly kind: "chapter"; readonly habit: Habit; readonly part: Part }
  | { readonly kind: "habit"; readonly habit: Habit }
  | { readonly kind: "mistakes" | "puzzles" };

/** The course in order, then one's own mistakes, and then the habit that has been broken most of late. */
export function nextThing(records: readonly StoredRecord[], tries: Tries, now: number): NextThing {
  const inCourse = nextInCourse(tries, records);
  if (inCourse) return { kind: "chapter", ...inCourse };
  if (dueMistakes(records, tries, now).length > 0) return { kind: "mistakes" };
  const broken = progressOf(records).habits.map(({ kept, occasions }) => occasions - kept);
  const most = Math.max(...broken);
  return most > 0 ? { kind: "habit", habit: HABITS[broken.indexOf(most)] as Habit } : { kind: "puzzles" };
}
