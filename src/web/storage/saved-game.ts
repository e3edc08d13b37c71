import * as v from "valibot";
import type { Summary } from "../../coach/practice/progress.ts";
import { COACH_VERSION } from "../../coach/version.ts";
import { dayOfDealNumber } from "../../game/calendar.ts";
import {
  type Attempt,
  attemptsOf,
  createGame,
  currentAttempt,
  furthestAttempt,
  type Game,
  isOpen,
  isUnderWay,
  statusOf,
  withAttempt,
} from "../../game/game.ts";
import { except } from "../../game/step.ts";
import type { Card } from "../../rules/cards.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import { type Facts, GameSchema, RecordSchema, type StoredGame, type StoredRecord, VERSION } from "./formats.ts";
import { upgradeGame, upgradeRecord } from "./migrations.ts";

/** A game as the shelf keeps it, however it was opened. */
export interface SavedGame {
  readonly game: Game;
  /** Of a game that is played along with, the cards that are only stand-ins. Null for any other. */
  readonly unknown: readonly Card[] | null;
  readonly facts: Facts;
}

// Not `randomUUID`, which a phone does not have when it plays from a computer over plain HTTP.
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

const NO_FACTS = {
  elapsedMs: 0,
  assisted: false,
  daily: null,
  startedAt: null,
  endedAt: null,
  touchedAt: 0,
  link: null,
  line: null,
  hintAt: null,
};

export const freshGame = (game: Game, facts: Partial<Facts> = {}, unknown: SavedGame["unknown"] = null): SavedGame => ({
  game,
  unknown,
  facts: { ...NO_FACTS, id: newId(), ...facts },
});

/** Whether it is unfinished and has something to lose: moves, or a board that was entered. */
export const isWorthKeeping = ({ game, unknown }: SavedGame): boolean => (unknown ? isOpen(game) : isUnderWay(game));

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

export function encodeGame({ game, unknown, facts }: SavedGame): StoredGame {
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
    unknown: unknown && [...unknown],
    facts,
  };
}

/** It throws on anything but a game that can be played on. */
export function decodeGame(data: unknown): SavedGame {
  const stored = v.parse(GameSchema, upgradeGame(data));
  const { cursor, joins, isJustRestarted, gaveUp, unknown, facts } = stored;
  const earlier = stored.earlier.map(decodeAttempt);
  const game = [...earlier, decodeAttempt(stored)].reduce(withAttempt, createGame(stored.start));
  const { length } = game.moves;
  const beforeRestart = isJustRestarted ? (earlier.at(-1)?.moves.length ?? Infinity) : 0;
  if (Math.max(cursor, beforeRestart) > length || joins.some((join) => join < 1 || join >= length))
    throw new RangeError("cursor past the last move");
  const hidden = except(game.hidden, stored.seen);
  return { game: { ...game, cursor, joins, earlier, isJustRestarted, gaveUp, hidden }, unknown, facts };
}

/** The attempts by which a game counts: those that the player made from the start of a numbered deal. */
export function countingAttempts(game: Game): Attempt[] {
  const attempts = statusOf(game) === "won" ? [currentAttempt(game)] : attemptsOf(game);
  return "deal" in game.start ? attempts.filter(({ moves, given }) => moves.length > 0 && given === 0) : [];
}

/** The one attempt that a game is shown, shared, reviewed and recorded by. For a game given up, it is the furthest. */
export function standingAttempt(game: Game): Game {
  if (statusOf(game) !== "lost") return game;
  const counting = countingAttempts(game);
  return furthestAttempt(game, counting.length > 0 ? counting : attemptsOf(game));
}

/** What the history keeps of a game, or null while it is unfinished or if it does not count. */
export function recordOf({ game, facts }: SavedGame): StoredRecord | null {
  const { id, elapsedMs, assisted, daily, startedAt, endedAt } = facts;
  if (endedAt === null || !("deal" in game.start) || countingAttempts(game).length === 0) return null;
  const { moves, recalls } = currentAttempt(standingAttempt(game));
  return {
    version: VERSION,
    id,
    elapsedMs,
    assisted,
    daily,
    ...game.start,
    moves: formatMoves(moves),
    moveCount: moves.length,
    recalls: [...recalls],
    otherLines: [],
    won: statusOf(game) === "won",
    streak: 0,
    quickerMs: null,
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

export function savedOfRecord(record: StoredRecord): SavedGame {
  const { id, elapsedMs, assisted, daily, startedAt, endedAt } = record;
  return freshGame(gameOfRecord(record), { id, elapsedMs, assisted, daily, startedAt, endedAt });
}

export const withReview = (record: StoredRecord, summary: Summary): StoredRecord => ({
  ...record,
  review: { coach: COACH_VERSION, ...summary },
});

/** What a game's review found, unless it is yet to be reviewed or an older coach judged it. */
export const summaryOf = ({ review }: StoredRecord): Summary | null =>
  review && review.coach >= COACH_VERSION ? review : null;
