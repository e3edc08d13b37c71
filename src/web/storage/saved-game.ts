import * as v from "valibot";
import { createGame, type Game, playedMoves, statusOf } from "../../game/game.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import { CurrentGameSchema, type Facts, type StoredGame, type StoredRecord, VERSION } from "./formats.ts";

export interface SavedGame {
  readonly game: Game;
  readonly facts: Facts;
}

export function encodeGame({ game, facts }: SavedGame): StoredGame {
  const { start, moves, cursor, restartedFrom, gaveUp, unseen } = game;
  return { version: VERSION, start, moves: formatMoves(moves), cursor, restartedFrom, gaveUp, unseen, facts };
}

export function decodeGame(data: unknown): SavedGame {
  const { start, moves, cursor, restartedFrom, gaveUp, unseen, facts } = v.parse(CurrentGameSchema, data);
  const game = createGame(start, parseMoves(moves));
  if (Math.max(cursor, restartedFrom ?? 0) > game.moves.length) throw new RangeError("cursor past the last move");
  return { game: { ...game, cursor, restartedFrom, gaveUp, unseen: Math.min(unseen, game.unseen) }, facts };
}

/** What the history keeps of a game, or null while it is unfinished or if it does not count. */
export function recordOf({ game, facts }: SavedGame): StoredRecord | null {
  const { counts, startedAt, endedAt, ...shared } = facts;
  if (!counts || startedAt === null || endedAt === null || !("deal" in game.start)) return null;
  return {
    version: VERSION,
    ...shared,
    ...game.start,
    moves: formatMoves(playedMoves(game)),
    moveCount: game.cursor,
    won: statusOf(game) === "won",
    startedAt,
    endedAt,
    mistakes: null,
  };
}
