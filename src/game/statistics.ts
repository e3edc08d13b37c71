import { type DealStart, startKey } from "./start.ts";

/** What statistics need of a finished game. Nothing is replayed. */
export interface Outcome extends DealStart {
  readonly won: boolean;
  readonly assisted: boolean;
  readonly elapsedMs: number;
  readonly moveCount: number;
  readonly mistakes: readonly number[] | null;
}

export interface Statistics {
  readonly games: number;
  /** Wins without help. Only these set the best time and the fewest moves, or extend a streak. */
  readonly wins: number;
  readonly assistedWins: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs: number | null;
  readonly fewestMoves: number | null;
}

const isOwnWin = ({ won, assisted }: Outcome) => won && !assisted;
const least = (values: readonly number[]) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

/** `outcomes` run from oldest to newest. An assisted win neither extends a streak nor breaks it. */
export function statisticsOf(outcomes: readonly Outcome[]): Statistics {
  const wins = outcomes.filter(isOwnWin);
  let [streak, bestStreak] = [0, 0];
  for (const outcome of outcomes) {
    streak = outcome.won ? streak + Number(isOwnWin(outcome)) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    games: outcomes.length,
    wins: wins.length,
    assistedWins: outcomes.filter(({ won }) => won).length - wins.length,
    streak,
    bestStreak,
    bestMs: least(wins.map(({ elapsedMs }) => elapsedMs)),
    fewestMoves: least(wins.map(({ moveCount }) => moveCount)),
  };
}

const TREND_POINTS = 60;

/** The share won without help in a moving window of games, at evenly spaced points from the first game to the last. */
export function winRateTrend(outcomes: readonly Outcome[]): { window: number; rates: number[] } {
  const window = Math.max(Math.min(20, Math.ceil(outcomes.length / 2)), Math.round(outcomes.length / 20));
  const points = Math.min(TREND_POINTS, outcomes.length - window + 1);
  const rates = Array.from({ length: window > 0 ? points : 0 }, (_, point) => {
    const first = Math.round((point * (outcomes.length - window)) / Math.max(1, points - 1));
    return outcomes.slice(first, first + window).filter(isOwnWin).length / window;
  });
  return { window, rates };
}

/** How many reviewed mistakes fall under each tip (0 for none), the commonest first. */
export function mistakesByTip(outcomes: readonly Outcome[]): [tip: number, count: number][] {
  const counts = new Map<number, number>();
  for (const tip of outcomes.flatMap(({ mistakes }) => mistakes ?? [])) counts.set(tip, (counts.get(tip) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** The games whose deal had been played before. */
export function repeatsIn(outcomes: readonly Outcome[]): Set<Outcome> {
  const played = new Set<string>();
  const repeats = new Set<Outcome>();
  for (const outcome of outcomes) {
    const key = startKey(outcome);
    if (played.has(key)) repeats.add(outcome);
    played.add(key);
  }
  return repeats;
}
