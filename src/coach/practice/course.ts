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

/** What is left of a chapter, in order. Its deal has only to be played to an end, so that a loss holds nobody up. */
export function partsLeft(
  { habit, lessons, deal }: Chapter,
  tries: Tries,
  finished: readonly { deal: number; draw: number }[],
): Part[] {
  const left = [...lessons.keys()].filter((number) => !wasSolved(tries, NAMES.lesson(habit, number)));
  return finished.some((game) => game.deal === deal && game.draw === 3) ? left : [...left, "deal"];
}
