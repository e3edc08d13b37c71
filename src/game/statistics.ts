import { type DealStart, startKey } from "./start.ts";

/** What statistics need of a finished game. Nothing is replayed. */
export interface FinishedGame extends DealStart {
  readonly won: boolean;
  readonly assisted: boolean;
  readonly elapsedMs: number;
  readonly moveCount: number;
  /** The streak that this win made on its own device, where games from another have since come between. Else 0. */
  readonly streak: number;
  /** The time of a quicker win of the same game on another device, also without help. */
  readonly quickerMs: number | null;
}

const isUnaided = ({ assisted }: FinishedGame) => !assisted;
const isWon = ({ won }: FinishedGame) => won;
const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);
const mean = (values: readonly number[]) => (values.length > 0 ? sum(values) / values.length : null);
const least = (values: readonly number[]) => (values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null);

/** Each game without help, with the streak that there was after it. Games run from oldest to newest. */
export function streaksIn<Each extends FinishedGame>(games: readonly Each[]): Map<Each, number> {
  const streaks = new Map<Each, number>();
  let streak = 0;
  for (const game of games.filter(isUnaided)) {
    streak = game.won ? Math.max(streak + 1, game.streak) : 0;
    streaks.set(game, streak);
  }
  return streaks;
}

/** Every figure, under the games that it counts. A figure of no games is null. */
export function statisticsOf(games: readonly FinishedGame[]) {
  const [unaided, assisted] = [games.filter(isUnaided), games.filter((game) => game.assisted)];
  const [wins, streaks] = [unaided.filter(isWon), [...streaksIn(games).values()]];
  const moveCounts = wins.map(({ moveCount }) => moveCount);
  return {
    unaided: {
      games: unaided.length,
      wins: wins.length,
      winRate: mean(unaided.map(({ won }) => Number(won))),
      streak: streaks.at(-1) ?? 0,
      bestStreak: streaks.reduce((a, b) => Math.max(a, b), 0),
    },
    unaidedWins: {
      bestMs: least(wins.map(({ quickerMs, elapsedMs }) => quickerMs ?? elapsedMs)),
      meanMs: mean(wins.map(({ elapsedMs }) => elapsedMs)),
      fewestMoves: least(moveCounts),
      meanMoves: mean(moveCounts),
    },
    assisted: { games: assisted.length, wins: assisted.filter(isWon).length },
    all: { games: games.length, playedMs: sum(games.map(({ elapsedMs }) => elapsedMs)) },
  };
}

const TREND_POINTS = 60;

/** The mean in a moving window of games, at evenly spaced points from the first game to the last. */
export function trendOf(values: readonly number[]): { window: number; means: number[] } {
  const window = Math.max(Math.min(20, Math.ceil(values.length / 2)), Math.round(values.length / 20));
  const points = Math.min(TREND_POINTS, values.length - window + 1);
  const means = Array.from({ length: window > 0 ? points : 0 }, (_, point) => {
    const first = Math.round((point * (values.length - window)) / Math.max(1, points - 1));
    return sum(values.slice(first, first + window)) / window;
  });
  return { window, means };
}

export const winRateTrend = (games: readonly FinishedGame[]) =>
  trendOf(games.filter(isUnaided).map(({ won }) => Number(won)));

export type BestOf = "firstWin" | "bestTime" | "fewestMoves" | "bestStreak";

/** The records that the last of these games broke. */
export function recordsBroken(games: readonly FinishedGame[]): BestOf[] {
  const [before, now] = [statisticsOf(games.slice(0, -1)), statisticsOf(games)];
  if (before.unaided.wins === 0) return now.unaided.wins > 0 ? ["firstWin"] : [];
  const isBroken = {
    bestTime: now.unaidedWins.bestMs !== before.unaidedWins.bestMs,
    fewestMoves: now.unaidedWins.fewestMoves !== before.unaidedWins.fewestMoves,
    bestStreak: now.unaided.bestStreak !== before.unaided.bestStreak,
  };
  return (Object.keys(isBroken) as (keyof typeof isBroken)[]).filter((name) => isBroken[name]);
}

/** The games whose deal had been played before. */
export function repeatsIn(games: readonly FinishedGame[]): Set<FinishedGame> {
  const played = new Set<string>();
  const repeats = new Set<FinishedGame>();
  for (const game of games) {
    const key = startKey(game);
    if (played.has(key)) repeats.add(game);
    played.add(key);
  }
  return repeats;
}
