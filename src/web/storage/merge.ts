// The one way in which two copies of anything meet, whether they come from a backup or from another tab.
import type { Tries, Try } from "../../coach/practice/tries.ts";
import { type Attempt, beginsWith, type Game, hiddenInBoth, isOpen, statusOf, wholeAttempt } from "../../game/game.ts";
import { startKey } from "../../game/start.ts";
import { streaksIn } from "../../game/statistics.ts";
import { formatMoves } from "../../rules/notation.ts";
import type { StoredRecord } from "./formats.ts";
import type { SavedGame } from "./saved-game.ts";

/** Any fixed order will do where neither value is better, and something always beats null. */
function greater<Value>(a: Value, b: Value): Value {
  if (a === null || b === null) return a ?? b;
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b;
}

/** No move's text is the beginning of another's, so whole moves match wherever the text does. */
export const extendsLine = (line: string, beginning: string): boolean =>
  `${line},`.startsWith(`${beginning},`) || beginning === "";

/** The later coach's review. */
function newer(a: StoredRecord["review"], b: StoredRecord["review"]): StoredRecord["review"] {
  return a && b && a.coach !== b.coach ? (a.coach > b.coach ? a : b) : greater(a, b);
}

function ofSameLine(a: StoredRecord, b: StoredRecord): StoredRecord {
  return {
    ...a,
    elapsedMs: Math.max(a.elapsedMs, b.elapsedMs),
    recalls: greater(a.recalls, b.recalls),
    review: newer(a.review, b.review),
  };
}

/** Above 0 where `a` stands: a win over a loss; of wins, one without help, then the shorter; of losses, the longer. */
function compare(a: StoredRecord, b: StoredRecord): number {
  const ranksOf = ({ won, assisted, moveCount }: StoredRecord) =>
    won ? [1, -assisted, -moveCount] : [0, moveCount, +assisted];
  const [ofA, ofB] = [ranksOf(a), ranksOf(b)];
  const lead = ofA.map((rank, index) => rank - (ofB[index] as number)).find(Boolean);
  return lead ?? Number(a.moves > b.moves) - Number(a.moves < b.moves);
}

/** The record, with those of these lines beside it that are no beginning of another. */
function withLines(record: StoredRecord, more: readonly string[]): StoredRecord {
  const lines = [...new Set([record.moves, ...record.otherLines, ...more])];
  const isWhole = (line: string) => !lines.some((other) => other !== line && extendsLine(other, line));
  return { ...record, otherLines: lines.filter((line) => line !== record.moves && isWhole(line)).sort() };
}

/** Two records of one game as one: commutative, associative and idempotent. No line, best time or streak is dropped. */
export function mergeRecord(a: StoredRecord, b: StoredRecord): StoredRecord {
  const lead = compare(a, b);
  const result = lead === 0 ? ofSameLine(a, b) : lead > 0 ? a : b;
  const times = [a, b].map((each) => (each.won && !each.assisted ? (each.quickerMs ?? each.elapsedMs) : Infinity));
  const quickest = Math.min(...times);
  return {
    ...withLines(result, [a.moves, b.moves, ...a.otherLines, ...b.otherLines]),
    daily: greater(a.daily, b.daily),
    startedAt: Math.min(a.startedAt, b.startedAt),
    endedAt: Math.max(a.endedAt, b.endedAt),
    streak: Math.max(a.streak, b.streak),
    quickerMs: quickest < result.elapsedMs ? quickest : null,
  };
}

/** One record for each game, oldest first. */
export function mergeRecords(records: readonly StoredRecord[]): StoredRecord[] {
  const byId = new Map<string, StoredRecord>();
  for (const record of records) {
    const known = byId.get(record.id);
    byId.set(record.id, known ? mergeRecord(known, record) : record);
  }
  return [...byId.values()].sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1));
}

/** Two devices' histories as one. Where one's loss falls inside the other's run of wins, the wins keep their streak. */
export function mergeHistories(a: readonly StoredRecord[], b: readonly StoredRecord[]): StoredRecord[] {
  const merged = mergeRecords([...a, ...b]);
  const streaksOf = (records: readonly StoredRecord[]) =>
    [1, 3].flatMap((draw) => [...streaksIn(records.filter((record) => record.draw === draw))]);
  const now = new Map(streaksOf(merged).map(([{ id }, streak]) => [id, streak]));
  const cutShort = [a, b]
    .flatMap((records) => streaksOf(mergeRecords(records)))
    .flatMap(([record, streak]) => (streak > (now.get(record.id) ?? 0) ? [{ ...record, streak }] : []));
  return mergeRecords([...merged, ...cutShort]);
}

const linesOf = (game: Game): Attempt[] => [wholeAttempt(game), ...game.earlier];
const holds = (game: Game, { moves }: Attempt) => linesOf(game).some((line) => beginsWith(line.moves, moves));
export const holdsAllOf = (game: Game, other: Game): boolean => linesOf(other).every((line) => holds(game, line));

/** A finished game stays finished. What an open copy of it had played is kept with its record. */
export const withMovesOf = (record: StoredRecord, { game }: SavedGame): StoredRecord =>
  withLines(
    record,
    linesOf(game).map(({ moves }) => formatMoves(moves)),
  );

/** One copy of an open game, with whatever the other has that it lacks as earlier attempts. */
function absorb(kept: SavedGame, other: SavedGame): SavedGame {
  const { game, facts } = kept;
  const lacking = linesOf(other.game).filter((line) => !holds(game, line));
  return {
    ...kept,
    game: {
      ...game,
      earlier: [...game.earlier, ...lacking],
      isJustRestarted: game.isJustRestarted && lacking.length === 0,
      hidden: hiddenInBoth(game, other.game),
    },
    facts: {
      ...facts,
      elapsedMs: Math.max(facts.elapsedMs, other.facts.elapsedMs),
      assisted: facts.assisted || other.facts.assisted,
      touchedAt: Math.max(facts.touchedAt, other.facts.touchedAt),
    },
  };
}

/**
 * Two copies of a kept game as one. A finished copy stands. Of two open ones, mine leads unless theirs carries it on.
 * Null where they cannot be one game any more: a board that is played along with was given other cards in each.
 */
export function mergeCopies(mine: SavedGame, theirs: SavedGame): SavedGame | null {
  if (!isOpen(mine.game) || !isOpen(theirs.game))
    return isOpen(mine.game) || statusOf(theirs.game) === "won" ? theirs : mine;
  const [hasTheirs, hasMine] = [holdsAllOf(mine.game, theirs.game), holdsAllOf(theirs.game, mine.game)];
  const named = (mine.unknown?.length ?? 0) - (theirs.unknown?.length ?? 0);
  const isTheirsAhead = hasMine && (!hasTheirs || (named || theirs.game.cursor - mine.game.cursor) > 0);
  const [kept, other] = isTheirsAhead ? [theirs, mine] : [mine, theirs];
  if (startKey(mine.game.start) === startKey(theirs.game.start)) return absorb(kept, other);
  return hasTheirs || hasMine ? kept : null;
}

const compareTries = (a: Try, b: Try): number =>
  a.at - b.at || Number(a.isSolved) - Number(b.isSolved) || (a.level ?? -1) - (b.level ?? -1);

/** Every try of either, once. */
export function mergeTries(a: Tries, b: Tries): Tries {
  const merged = new Map(Object.entries(a));
  for (const [name, theirs] of Object.entries(b)) {
    const log = [...(merged.get(name) ?? []), ...theirs].sort(compareTries);
    merged.set(
      name,
      log.filter((each, index) => index === 0 || compareTries(each, log[index - 1] as Try) !== 0),
    );
  }
  return Object.fromEntries(merged);
}
