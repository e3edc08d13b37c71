import * as v from "valibot";
import type { Theme } from "../../coach/explain/reasons.ts";
import { COACH_VERSION } from "../../coach/version.ts";
import { dayOfDealNumber } from "../../game/calendar.ts";
import {
  type Attempt,
  attemptsOf,
  createGame,
  currentAttempt,
  furthestAttempt,
  type Game,
  statusOf,
  withAttempt,
} from "../../game/game.ts";
import type { Mistake } from "../../game/progress.ts";
import { except } from "../../game/step.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import { type Facts, GameSchema, RecordSchema, type StoredGame, type StoredRecord, VERSION } from "./formats.ts";
import { upgradeGame, upgradeRecord } from "./migrations.ts";

export interface SavedGame {
  readonly game: Game;
  readonly facts: Facts;
}

// Not `randomUUID`, which a phone does not have when it plays from a computer over plain HTTP.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

export const withFreshFacts = (game: Game, daily: string | null = null): SavedGame => ({
  game,
  facts: { id: newId(), elapsedMs: 0, assisted: false, daily, startedAt: null, endedAt: null },
});

const encodeAttempt = ({ moves, given, recalls }: Attempt) => ({
  moves: formatMoves(moves),
  given,
  recalls: [...recalls],
});
const decodeAttempt = ({ moves, given, recalls }: StoredGame["earlier"][number]): Attempt => ({
  moves: parseMoves(moves),
  given,
  recalls,
});

export function encodeGame({ game, facts }: SavedGame): StoredGame {
  const { start, cursor, isJustRestarted, gaveUp } = game;
  const [joins, earlier, seen] = [
    [...game.joins],
    game.earlier.map(encodeAttempt),
    [...except(game.opening.hidden, game.hidden)],
  ];
  return {
    version: VERSION,
    start,
    ...encodeAttempt(game),
    cursor,
    joins,
    earlier,
    isJustRestarted,
    gaveUp,
    seen,
    facts,
  };
}

/** It throws on anything but a game that can be played on. */
export function decodeGame(data: unknown): SavedGame {
  const stored = v.parse(GameSchema, upgradeGame(data));
  const { cursor, joins, isJustRestarted, gaveUp, facts } = stored;
  const earlier = stored.earlier.map(decodeAttempt);
  const game = [...earlier, decodeAttempt(stored)].reduce(withAttempt, createGame(stored.start));
  const { length } = game.moves;
  const beforeRestart = isJustRestarted ? (earlier.at(-1)?.moves.length ?? Infinity) : 0;
  if (Math.max(cursor, beforeRestart) > length || joins.some((join) => join < 1 || join >= length))
    throw new RangeError("cursor past the last move");
  const hidden = except(game.hidden, stored.seen);
  return { game: { ...game, cursor, joins, earlier, isJustRestarted, gaveUp, hidden }, facts };
}

/** The attempts by which a game counts: those that the player made from the start of a numbered deal. */
export function countingAttempts(game: Game): Attempt[] {
  const attempts = statusOf(game) === "won" ? [currentAttempt(game)] : attemptsOf(game);
  return "deal" in game.start ? attempts.filter(({ moves, given }) => moves.length > 0 && given === 0) : [];
}

/** What the history keeps of a game, or null while it is unfinished or if it does not count. */
export function recordOf({ game, facts }: SavedGame): StoredRecord | null {
  const { startedAt, endedAt } = facts;
  const attempts = endedAt === null ? [] : countingAttempts(game);
  if (endedAt === null || attempts.length === 0 || !("deal" in game.start)) return null;
  const { moves, recalls } = furthestAttempt(game, attempts);
  return {
    version: VERSION,
    ...facts,
    ...game.start,
    moves: formatMoves(moves),
    moveCount: moves.length,
    recalls: [...recalls],
    otherLines: [],
    won: statusOf(game) === "won",
    startedAt: startedAt ?? endedAt,
    endedAt,
    review: null,
  };
}

/** The day whose daily deal this game was, or might be by its number. */
export const dayClaimedBy = ({ draw, daily, deal }: StoredRecord): string | null =>
  draw === 3 ? (daily ?? dayOfDealNumber(deal)) : null;

export const decodeRecord = (data: unknown): StoredRecord => v.parse(RecordSchema, upgradeRecord(data));

export function gameOfRecord({ deal, draw, moves, recalls, won }: StoredRecord): Game {
  return { ...withAttempt(createGame({ deal, draw }), { moves: parseMoves(moves), given: 0, recalls }), gaveUp: !won };
}

export const withReview = (record: StoredRecord, mistakes: Mistake<Theme>[]): StoredRecord => ({
  ...record,
  review: { coach: COACH_VERSION, mistakes },
});

/** A game's mistakes, unless it is yet to be reviewed or an older coach judged it. */
export const mistakesOf = ({ review }: StoredRecord): readonly Mistake<Theme>[] | null =>
  review && review.coach >= COACH_VERSION ? review.mistakes : null;
