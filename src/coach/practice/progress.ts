// What reviews say of a player over many games: how often each habit was kept.
import type { FinishedGame } from "../../game/statistics.ts";
import { HABITS, type Habit } from "../method/habits.ts";
import type { Review } from "../review/moments.ts";

/** The occasions on which a habit decided the choice. */
export interface Count {
  readonly kept: number;
  readonly broken: number;
}

/** What is kept of a game's review. */
export interface Summary {
  /** `isPuzzle` is whether the better move can be told from the position alone, with a reason to show for it. */
  readonly mistakes: { move: number; cost: number; habit: Habit | null; isPuzzle: boolean }[];
  readonly habits: Partial<Record<Habit, Count>>;
}

export const summarise = ({ mistakes, habits }: Pick<Review, "mistakes" | "habits">): Summary => ({
  mistakes: mistakes.map(({ move, cost, habit, comparison }) => ({
    move,
    cost: Math.round(1000 * cost) / 1000,
    habit,
    isPuzzle: Boolean(comparison.cause ?? comparison.contrast),
  })),
  habits: Object.fromEntries(
    habits.map(({ habit, kept, broken }) => [habit, { kept: kept.length, broken: broken.length }]),
  ),
});

/** A game that was left sooner says nothing of skill. */
export const LEAST_MOVES = 20;
export const RECENT_GAMES = 10;
/** A share of fewer occasions is mostly luck. */
const LEAST_OCCASIONS = 5;

/** The games by which progress is judged: those without help that were not left early. */
export const showsSkill = ({ assisted, moveCount }: FinishedGame): boolean => !assisted && moveCount >= LEAST_MOVES;

export interface Keeping {
  readonly kept: number;
  readonly occasions: number;
  /** In points, since the games before. Null where either has too few occasions. */
  readonly trend: number | null;
}

/** How the habits were kept in the latest of these games, which run from oldest to newest. */
export function progressIn(games: readonly Summary[]) {
  const [earlier, recent] = [games.slice(-2 * RECENT_GAMES, -RECENT_GAMES), games.slice(-RECENT_GAMES)];
  const keepingOf = (habits: readonly Habit[]): Keeping => {
    const totalIn = (some: readonly Summary[]) => {
      const counts = some.flatMap((game) => habits.flatMap((habit) => game.habits[habit] ?? []));
      const kept = counts.reduce((sum, count) => sum + count.kept, 0);
      return { kept, occasions: counts.reduce((sum, count) => sum + count.broken, kept) };
    };
    const [then, now] = [totalIn(earlier), totalIn(recent)];
    const points = ({ kept, occasions }: typeof now) => Math.round((100 * kept) / occasions);
    const isKnown = Math.min(then.occasions, now.occasions) >= LEAST_OCCASIONS;
    return { ...now, trend: isKnown ? points(now) - points(then) : null };
  };
  return {
    games: recent.length,
    all: keepingOf(HABITS),
    habits: HABITS.map((habit) => ({ habit, ...keepingOf([habit]) })),
  };
}
