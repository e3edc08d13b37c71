import * as v from "valibot";
import { deal } from "../../rules/deal.ts";
import { excerpt, InputError } from "../../rules/errors.ts";
import { replay } from "../../rules/moves.ts";
import { parseMoves } from "../../rules/notation.ts";
import { isWon } from "../../rules/position.ts";
import { BackupSchema, type Settings, type StoredRecord, type Tries, VERSION } from "./formats.ts";
import { decodeGame, decodeRecord, encodeGame, type SavedGame } from "./saved-game.ts";

const LIMIT_MB = 50;

export interface Backup {
  readonly settings: Settings;
  readonly current: SavedGame;
  readonly games: readonly StoredRecord[];
  readonly tries: Tries;
  readonly unreadable: readonly unknown[];
}

export const formatBackup = ({ current, ...rest }: Backup): string =>
  JSON.stringify({ format: "jielong-backup", version: VERSION, ...rest, current: encodeGame(current) });

function readPart<Part>(where: string, read: () => Part, within = ""): Part {
  try {
    return read();
  } catch (error) {
    const path = v.isValiError(error) ? v.getDotPath(error.issues[0]) : null;
    throw new InputError({ code: "backup-damaged", where: excerpt(path ? within + path : where) });
  }
}

function checkRecord(record: StoredRecord): void {
  const moves = parseMoves(record.moves);
  const isAsRecorded =
    moves.length === record.moveCount && isWon(replay(deal(record.deal, record.draw), moves)) === record.won;
  if (!isAsRecorded || record.review?.mistakes.some(({ move }) => move > moves.length))
    throw new RangeError("the moves tell another story");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError({ code: "backup-not-json" });
  }
}

/** Checks a whole backup, every game's moves included, so that a bad one is refused before anything changes. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > LIMIT_MB * 1e6) throw new InputError({ code: "backup-too-large", limitMB: LIMIT_MB });
  const data = parseJson(await file.text());
  if (!v.is(v.object({ format: v.literal("jielong-backup"), version: v.number() }), data))
    throw new InputError({ code: "not-a-backup" });
  if (data.version > VERSION) throw new InputError({ code: "backup-too-new", version: data.version });
  const { settings, current, games, tries, unreadable } = readPart("version", () => v.parse(BackupSchema, data));
  const records = games.map((record, index) =>
    readPart(`games.${index}`, () => decodeRecord(record), `games.${index}.`),
  );
  records.forEach((record, index) => {
    readPart(`games.${index}.moves`, () => checkRecord(record));
  });
  return { settings, games: records, tries, unreadable, current: readPart("current", () => decodeGame(current)) };
}
