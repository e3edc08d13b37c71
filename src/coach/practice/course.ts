// A chapter for each habit, and a lesson for each tip.
import type { TipNumber } from "../explain/reasons.ts";
import { HABITS, type Habit } from "../method/habits.ts";
import { CHAPTERS, TIPS } from "./found-lessons.ts";
import { readSpot, type Spot } from "./spot.ts";
import { NAMES, type Tries, wasSolved } from "./tries.ts";

export interface Chapter {
  readonly habit: Habit;
  /** Number 0 is shown, and the rest are to be solved. In one of them another habit decides. */
  readonly lessons: readonly Spot[];
  /** It is won by the habits so far, and lost by the earlier ones alone. */
  readonly deal: number;
}

export const COURSE: readonly Chapter[] = CHAPTERS.map(({ deal, lessons }, index) => ({
  habit: HABITS[index] as Habit,
  lessons: lessons.map(readSpot),
  deal,
}));

export const chapterOn = (habit: Habit): Chapter => COURSE[HABITS.indexOf(habit)] as Chapter;
export const lessonOnTip = (tip: TipNumber): Spot => readSpot(TIPS[tip - 1] as string);

/** A lesson's number, or the deal that ends the chapter. */
export type Part = number | "deal";

type Finished = readonly { deal: number; draw: number }[];

/** What is left of a chapter, in order. Its deal has only to be played to an end, so that a loss holds nobody up. */
export function partsLeft({ habit, lessons, deal }: Chapter, tries: Tries, finished: Finished): Part[] {
  const left = [...lessons.keys()].filter((number) => !wasSolved(tries, NAMES.lesson(habit, number)));
  return finished.some((game) => game.deal === deal && game.draw === 3) ? left : [...left, "deal"];
}

/** The first part that is left. A deal that was passed over for the next chapter waits until the lessons are done. */
export function nextInCourse(tries: Tries, finished: Finished): { habit: Habit; part: Part } | undefined {
  const left = COURSE.flatMap((chapter, index) => {
    const next = COURSE[index + 1];
    const hasGoneOn = next !== undefined && partsLeft(next, tries, []).length <= next.lessons.length;
    return partsLeft(chapter, tries, finished).map((part) => ({
      habit: chapter.habit,
      part,
      isPutOff: part === "deal" && hasGoneOn,
    }));
  });
  const first = left.find(({ isPutOff }) => !isPutOff) ?? left[0];
  return first && { habit: first.habit, part: first.part };
}
