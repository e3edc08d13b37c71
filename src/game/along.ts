// Playing along with a game that lies on another table, whose cards become known one by one.
import { type Board, hiding, mapPlaces, standInFor, unknownCards, withLastCard } from "../rules/board.ts";
import type { Card } from "../rules/cards.ts";
import { InputError } from "../rules/errors.ts";
import type { Move } from "../rules/moves.ts";
import { createGame, currentPosition, type Game, stepAt, withAttempt } from "./game.ts";
import { boardStart } from "./start.ts";
import { currentView, type View, viewHiding } from "./view.ts";

export interface Along {
  /** It is played with stand-ins for the unknown cards. No move ever depends on one. */
  readonly game: Game;
  readonly unknown: readonly Card[];
}

/** The stand-ins that lie where the player can read the real card, after this many moves, in the order of their showing. */
export function cardsToName({ game, unknown }: Along, cursor = game.cursor): Card[] {
  const { columns, waste } = stepAt(game, cursor).position;
  const drawn = cursor > 0 ? waste.length - stepAt(game, cursor - 1).position.waste.length : 0;
  const showing = [...columns.flatMap(({ up }) => up), ...waste.slice(-Math.max(1, drawn))];
  return showing.filter((card) => unknown.includes(card));
}

/** Refuses any of the first `count` moves that shows an unknown card. */
function checkNamed(along: Along, count = along.game.cursor): void {
  for (let number = 1; number <= count; number++) {
    if (cardsToName(along, number).length > 0) throw new InputError({ code: "shows-unknown", number });
  }
}

/** Only the last move may show a card that is yet to be named. */
export function beginAlong(opening: Board, moves: readonly Move[] = []): Along {
  const [start, unknown] = [boardStart(standInFor(opening)), unknownCards(opening)];
  try {
    const along = { game: createGame(start, moves), unknown };
    checkNamed(along, moves.length - 1);
    return along;
  } catch (error) {
    // A move is not to be blamed for what a stand-in made of it.
    if (error instanceof InputError && error.problem.code === "illegal-move")
      checkNamed({ game: createGame(start, moves.slice(0, error.problem.number - 1)), unknown });
    throw error;
  }
}

export const openingBoard = ({ game, unknown }: Along): Board => hiding(stepAt(game, 0).position, unknown);
export const currentBoard = ({ game, unknown }: Along): Board => hiding(currentPosition(game), unknown);

/** Says which card a stand-in really is. It stays known through Undo and Restart. */
export function nameCard({ game, unknown }: Along, standIn: Card, card: Card): Along {
  const named = (each: Card | null) => (each === standIn ? card : each && unknown.includes(each) ? null : each);
  const { game: fresh, ...rest } = beginAlong(withLastCard(mapPlaces(stepAt(game, 0).position, named)));
  const { cursor, joins, earlier, isJustRestarted } = game;
  return { ...rest, game: { ...withAttempt(fresh, game), cursor, joins, earlier, isJustRestarted } };
}

/** The board after moves that show no unknown card. */
export function boardAfter(opening: Board, moves: readonly Move[]): Board {
  const along = beginAlong(opening, moves);
  checkNamed(along);
  return currentBoard(along);
}

/** What a player has seen after these moves: at the start, the waste but not the stock. With `isKnown`, every named card. */
export function viewOfBoard(opening: Board, moves: readonly Move[], isKnown: boolean): View {
  const board = boardAfter(opening, moves);
  return viewHiding(board, isKnown ? [] : unknownCards(currentView(beginAlong(opening, moves).game)));
}
