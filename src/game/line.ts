// A winning line that a player follows on another table. It is kept whole, from the opening, so that Undo stays on it.
import { formatBoard } from "../rules/board-text.ts";
import { after, isLegal, type Move } from "../rules/moves.ts";
import { isWon, type Position } from "../rules/position.ts";
import { type Game, playedMoves, stepAt } from "./game.ts";

/** Where a game stands to its line. */
export interface Bearing {
  /** How many of the latest moves have left the line. */
  readonly strayed: number;
  /** The moves that win, once those are taken back. */
  readonly rest: readonly Move[];
}

/** The position before each move, or null unless the moves are legal and win. */
function wayToWin(start: Position, moves: readonly Move[]): Position[] | null {
  const way = [start];
  for (const move of moves) {
    const position = way.at(-1) as Position;
    if (!isLegal(position, move)) return null;
    way.push(after(position, move));
  }
  return isWon(way.pop() as Position) ? way : null;
}

/**
 * A move by hand keeps to the line if it is the line's next, or a later one that can be made early, or if it comes back
 * to one of the line's positions. Null for a line that does not win this game, as after a correction.
 */
export function bearingOf(game: Game, line: readonly Move[]): Bearing | null {
  const way = wayToWin(stepAt(game, 0).position, line);
  if (!way) return null;
  const places = new Map(way.map((position, index) => [formatBoard(position), index]));
  return playedMoves(game).reduce<Bearing>(
    ({ strayed, rest }, move, index) => {
      if (strayed === 0 && move === rest[0]) return { strayed, rest: rest.slice(1) };
      const { position } = stepAt(game, index + 1);
      const reordered = rest.filter((_, at) => at !== rest.indexOf(move));
      if (strayed === 0 && wayToWin(position, reordered)) return { strayed, rest: reordered };
      const place = places.get(formatBoard(position));
      return place === undefined ? { strayed: strayed + 1, rest } : { strayed: 0, rest: line.slice(place) };
    },
    { strayed: 0, rest: line },
  );
}
