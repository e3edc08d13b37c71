import * as v from "valibot";
import type { Tries } from "../../coach/practice/tries.ts";
import { deal } from "../../rules/deal.ts";
import type { Problem } from "../../rules/errors.ts";
import { replay } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { isWon } from "../../rules/position.ts";
import { type Settings, SettingsSchema, type StoredRecord, VERSION } from "./formats.ts";
import { decodeTries } from "./migrations.ts";
import { decodeGame, decodeRecord, encodeGame, type SavedGame } from "./saved-game.ts";
import { attempt } from "./stored-value.ts";

const LIMIT_MB = 50;

const isTooLarge = (file: Blob) => file.size > LIMIT_MB * 1e6;

export interface Backup {
  readonly settings: Settings | null;
  /** The games under way. */
  readonly shelf: readonly SavedGame[];
  readonly games: readonly StoredRecord[];
  readonly tries: Tries;
}

/** A part of a backup that cannot be used. */
export interface Damaged {
  /** Its path in the file, such as `games.12`. */
  readonly where: string;
  /** Its deal, if it still tells one. */
  readonly deal: number | null;
  readonly text: string;
}

/**
 * The text of each file. A history too long for one file is shared among several, each a backup in itself.
 * `unreadable` is the history's entries that could not be read, as they were found.
 */
export function formatBackup(backup: Backup, unreadable: readonly unknown[]): string[] {
  const [{ games }, shelf] = [backup, backup.shelf.map(encodeGame)];
  const text = JSON.stringify({ format: "jielong-backup", version: VERSION, ...backup, shelf, unreadable });
  if (games.length + unreadable.length < 2 || !isTooLarge(new Blob([text]))) return [text];
  // Rounded opposite ways, so that one game and one unreadable entry are parted too.
  const [gamesCut, unreadableCut] = [Math.ceil(games.length / 2), Math.floor(unreadable.length / 2)];
  return [
    ...formatBackup({ ...backup, games: games.slice(0, gamesCut) }, unreadable.slice(0, unreadableCut)),
    ...formatBackup({ ...backup, games: games.slice(gamesCut) }, unreadable.slice(unreadableCut)),
  ];
}

function checkedRecord(data: unknown): StoredRecord {
  const record = decodeRecord(data);
  const moves = parseMoves(record.moves);
  if (moves.length !== record.moveCount || isWon(replay(deal(record.deal, record.draw), moves)) !== record.won)
    throw new RangeError("the moves tell another story");
  // A review can be made again, so a damaged one costs no game.
  return record.review?.mistakes.some(({ move }) => move > moves.length) ? { ...record, review: null } : record;
}

/** No release nests anything nearly so deeply, and WebKit takes minutes to write out what is nested far deeper. */
const DEEPEST = 50;
const isWithin = (depth: number, data: unknown): boolean =>
  typeof data !== "object" || (depth > 0 && Object.values(data ?? {}).every((part) => isWithin(depth - 1, part)));

function dealIn(data: unknown): number | null {
  const start = v.is(v.object({ start: v.object({}) }), data) ? data.start : data;
  return v.is(v.object({ deal: v.number() }), start) ? start.deal : null;
}

const list = v.optional(v.array(v.unknown()), []);
const part = v.optional(v.unknown());
/** Formats 1 and 2 have one `current` game where there is now a shelf. */
const PartsSchema = v.object({
  settings: part,
  tries: part,
  current: part,
  shelf: list,
  games: v.array(v.unknown()),
  unreadable: list,
});

function readParts(parts: v.InferOutput<typeof PartsSchema>): { backup: Backup; damaged: Damaged[] } {
  const damaged: Damaged[] = [];
  function read<Part>(where: string, data: unknown, decode: (data: unknown) => Part): Part[] {
    if (data === undefined) return [];
    const decoded = attempt(() => decode(data));
    if (decoded === null)
      damaged.push({ where, deal: dealIn(data), text: isWithin(DEEPEST, data) ? JSON.stringify(data) : "" });
    return decoded === null ? [] : [decoded];
  }
  const readEach = <Part>(name: "shelf" | "games" | "unreadable", decode: (data: unknown) => Part) =>
    parts[name].flatMap((data, index) => read(`${name}.${index}`, data, decode));
  const backup = {
    settings: read("settings", parts.settings, v.parser(SettingsSchema))[0] ?? null,
    tries: read("tries", parts.tries, decodeTries)[0] ?? {},
    shelf: [...read("current", parts.current, decodeGame), ...readEach("shelf", decodeGame)],
    // What an older release could not read, this one may.
    games: [...readEach("games", checkedRecord), ...readEach("unreadable", checkedRecord)],
  };
  return { backup, damaged };
}

/** Replays every game. A problem is returned, since a thrown one would be lost on the way from the worker to the page. */
export async function readBackup(file: Blob): Promise<ReturnType<typeof readParts> | { problem: Problem }> {
  if (isTooLarge(file)) return { problem: { code: "backup-too-large", limitMB: LIMIT_MB } };
  const text = await file.text();
  const data: unknown = attempt(() => JSON.parse(text));
  if (data === null) return { problem: { code: "backup-not-json" } };
  if (!v.is(v.object({ format: v.literal("jielong-backup"), version: v.number() }), data))
    return { problem: { code: "not-a-backup" } };
  if (data.version > VERSION) return { problem: { code: "backup-too-new", version: data.version } };
  const parts = v.safeParse(PartsSchema, data);
  if (parts.success) return readParts(parts.output);
  return { problem: { code: "backup-damaged", where: v.getDotPath(parts.issues[0]) ?? "" } };
}
