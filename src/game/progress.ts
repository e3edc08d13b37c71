// What reviews say of a player over many games.
import { type FinishedGame, trendOf } from "./statistics.ts";

/** One mistake, as it is kept with its game. */
export interface Mistake<Theme = string | number> {
  readonly move: number;
  /** The share that it gave away of the chance that there was: 0.5 for a fall from 60% to 30%. */
  readonly cost: number;
  readonly theme: Theme | null;
  /** Whether the better move can be told from the position alone, with a reason to show for it. */
  readonly isPuzzle: boolean;
}

export interface ReviewedGame<Theme = string | number> extends FinishedGame {
  readonly review: readonly Mistake<Theme>[] | null;
}

/** A game that was left sooner says nothing of skill. */
export const LEAST_MOVES = 20;

/** Each mistake takes its share of what the others left, so no game gives away more than all of its chance. */
export const chanceGivenAway = (mistakes: readonly { cost: number }[]): number =>
  1 - mistakes.reduce((kept, { cost }) => kept * (1 - cost), 1);

/** The games by which progress is judged: those without help that were not left early. */
export const showsSkill = ({ assisted, moveCount }: FinishedGame): boolean => !assisted && moveCount >= LEAST_MOVES;

/** The mistakes in each reviewed game that shows skill. The trend and the costs by theme are both of these. */
export const judgedGames = <Theme>(games: readonly ReviewedGame<Theme>[]): (readonly Mistake<Theme>[])[] =>
  games.filter(showsSkill).flatMap(({ review }) => (review ? [review] : []));

export const givenAwayTrend = (games: readonly (readonly { cost: number }[])[]) => trendOf(games.map(chanceGivenAway));

/** Each tip or idea (null for none) with its mistakes in these games and its cost over them all, the costliest first. */
export function costsByTheme<Theme>(games: readonly (readonly Pick<Mistake<Theme>, "theme" | "cost">[])[]) {
  return [...new Set(games.flat().map(({ theme }) => theme))]
    .map((theme) => {
      const own = games.map((mistakes) => mistakes.filter((mistake) => mistake.theme === theme));
      return { theme, times: own.flat().length, cost: own.reduce((sum, game) => sum + chanceGivenAway(game), 0) };
    })
    .sort((a, b) => b.cost - a.cost || b.times - a.times);
}
