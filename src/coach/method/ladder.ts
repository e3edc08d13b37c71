// What each habit and each tip is worth, as the help and docs/method.md give it.
import { HABITS, type Habit } from "./habits.ts";

/** For each of the nine tips, the habit that carries it. */
export const HABIT_OF_TIP = {
  1: "work-backwards",
  2: "safe-cards",
  3: "safe-cards",
  4: "safe-cards",
  5: "work-backwards",
  6: "work-backwards",
  7: "dig-deep",
  8: "work-backwards",
  9: "work-backwards",
} as const satisfies Record<number, Habit>;

export type Tip = keyof typeof HABIT_OF_TIP;

/** Games won by each player on the same deals, in draw three but for the last. */
export interface Figures {
  readonly firstDeal: number;
  readonly deals: number;
  readonly noHabit: number;
  /** By each habit and those before it. */
  readonly upTo: Readonly<Record<Habit, number>>;
  readonly method: number;
  /** By all the habits but one. */
  readonly without: Readonly<Record<Habit, number>>;
  /** By the method, changed to go against one tip. */
  readonly againstTip: Readonly<Record<Tip, number>>;
  readonly drawOne: number;
}

/** A smaller worth, in points, may be the luck of the deals. */
export const LEAST_WORTH = 0.5;

/** A `rate` is a share of the deals. A `worth` is the points of win rate that the method loses without something. */
export function ladderOf({ deals, noHabit, upTo, method, without, againstTip, drawOne }: Figures) {
  const worthOver = (wins: number) => (100 * (method - wins)) / deals;
  return {
    deals,
    rates: { noHabit: noHabit / deals, method: method / deals, drawOne: drawOne / deals },
    rungs: HABITS.map((habit) => ({ habit, rate: upTo[habit] / deals, worth: worthOver(without[habit]) })),
    /** Its worth is null when too small to measure. */
    tip(tip: Tip) {
      const worth = worthOver(againstTip[tip]);
      return { habit: HABIT_OF_TIP[tip], worth: Math.abs(worth) < LEAST_WORTH ? null : worth };
    },
  };
}
