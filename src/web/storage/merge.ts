// The one way in which two copies of anything meet, whether they come from a backup or from another tab.
import {
  type Attempt,
  beginsWith,
  currentAttempt,
  type Game,
  hiddenInBoth,
  isOpen,
  isUnderWay,
  wholeAttempt,
} from "../../game/game.ts";
import { formatMoves } from "../../rules/notation.ts";
import type { StoredRecord, Tries } from "./formats.ts";
import { gameOfRecord, recordOf, type SavedGame } from "./saved-game.ts";

/** Any fixed order will do where neither value is better, and something always beats null. */
function greater<Value>(a: Value, b: Value): Value {
  if (a === null || b === null) return a ?? b;
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b;
}

/** No move's text is the beginning of another's, so whole moves match wherever the text does. */
const extendsLine = (line: string, beginning: string) => `${line},`.startsWith(`${beginning},`) || beginning === "";

/** The later coach's review. */
function newer(a: StoredRecord["review"], b: StoredRecord["review"]): StoredRecord["review"] {
  return a && b && a.coach !== b.coach ? (a.coach > b.coach ? a : b) : greater(a, b);
}

function ofSameLine(a: StoredRecord, b: StoredRecord): StoredRecord {
  return {
    ...a,
    elapsedMs: Math.max(a.elapsedMs, b.elapsedMs),
    assisted: a.assisted || b.assisted,
    daily: greater(a.daily, b.daily),
    startedAt: Math.min(a.startedAt, b.startedAt),
    endedAt: Math.min(a.endedAt, b.endedAt),
    recalls: greater(a.recalls, b.recalls),
    review: newer(a.review, b.review),
  };
}

/**
 * Two records of one game as one: commutative, associative and idempotent. A win beats a loss, a longer line beats a
 * shorter one and a review beats none. A line that is no beginning of the result is kept beside it.
 */
export function mergeRecord(a: StoredRecord, b: StoredRecord): StoredRecord {
  const lead =
    Number(a.won) - Number(b.won) || a.moveCount - b.moveCount || Number(a.moves > b.moves) - Number(a.moves < b.moves);
  const result = lead === 0 ? ofSameLine(a, b) : lead > 0 ? a : b;
  const lines = [...new Set([a.moves, b.moves, ...a.otherLines, ...b.otherLines])];
  const isWhole = (line: string) => !lines.some((other) => other !== line && extendsLine(other, line));
  return { ...result, otherLines: lines.filter((line) => line !== result.moves && isWhole(line)).sort() };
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

const linesOf = (game: Game): Attempt[] => [wholeAttempt(game), ...game.earlier];
const holds = (game: Game, { moves }: Attempt) => linesOf(game).some((line) => beginsWith(line.moves, moves));
const holdsAllOf = (game: Game, other: Game) => linesOf(other).every((line) => holds(game, line));

/** One copy of an open game, with whatever the other has that it lacks as earlier attempts. */
export function absorb(kept: SavedGame, other: SavedGame): SavedGame {
  const { game, facts } = kept;
  const lacking = linesOf(other.game).filter((line) => !holds(game, line));
  return {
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
    },
  };
}

/** The game to go on with, or null when the two have truly parted and only the player can say. */
export function mergeOpenGames(mine: SavedGame, theirs: SavedGame): SavedGame | null {
  if (!isUnderWay(theirs.game)) return settledBy(mine, recordOf(theirs));
  if (!isUnderWay(mine.game)) return settledBy(theirs, recordOf(mine));
  if (mine.facts.id !== theirs.facts.id) return null;
  const [hasTheirs, hasMine] = [holdsAllOf(mine.game, theirs.game), holdsAllOf(theirs.game, mine.game)];
  if (!hasTheirs && !hasMine) return null;
  const isTheirsAhead = hasMine && (!hasTheirs || theirs.game.cursor > mine.game.cursor);
  return isTheirsAhead ? absorb(theirs, mine) : absorb(mine, theirs);
}

/**
 * An open game is over if it has been finished elsewhere, by a line that holds every move made here. Otherwise it goes
 * on, and any help that the finished one had counts for it too.
 */
export function settledBy(saved: SavedGame, record: StoredRecord | null | undefined): SavedGame {
  const { game, facts } = saved;
  if (!record || record.id !== facts.id || !isOpen(game)) return saved;
  const isRecorded = ({ moves }: Attempt) =>
    [record.moves, ...record.otherLines].some((line) => extendsLine(line, formatMoves(moves)));
  if (![currentAttempt(game), ...game.earlier].every(isRecorded))
    return { game, facts: { ...facts, assisted: facts.assisted || record.assisted } };
  const { id, elapsedMs, assisted, daily, startedAt, endedAt } = record;
  return { game: gameOfRecord(record), facts: { id, elapsedMs, assisted, daily, startedAt, endedAt } };
}

/** What has been solved stays solved, and the latest try sets the date. */
export function mergeTries(a: Tries, b: Tries): Tries {
  const merged = Object.entries(b).map(([name, theirs]) => {
    const mine = Object.hasOwn(a, name) ? (a[name] as typeof theirs) : theirs;
    const [at, isSolved] = [Math.max(mine.at, theirs.at), mine.isSolved || theirs.isSolved];
    return [name, { at, isSolved, theme: greater(mine.theme, theirs.theme) }];
  });
  return { ...a, ...Object.fromEntries(merged) };
}
