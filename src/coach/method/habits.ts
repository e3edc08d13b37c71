/** The habits of the method, in order. docs/method.md is the player's page on them. */
export const HABITS = [
  "safe-cards",
  "work-backwards",
  "look-first",
  "split-runs",
  "borrow",
  "keep-two",
  "dig-deep",
  "from-the-back",
] as const;

export type Habit = (typeof HABITS)[number];

export const firstHabits = (count: number): Habit[] => HABITS.slice(0, count);

export const habitsWithout = (habit: Habit, habits: readonly Habit[] = HABITS): Habit[] =>
  habits.filter((each) => each !== habit);

/** Taking a card regroups nothing in draw one, so these have no place there. */
export const DRAW_THREE_HABITS: readonly Habit[] = ["keep-two", "from-the-back"];
