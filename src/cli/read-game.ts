import { createReadStream, existsSync } from "node:fs";
import { MAX_FILE_BYTES, onlyGame, readGames, readLink, readNumber } from "../formats/read.ts";
import { gameOf, type Reading } from "../formats/reading.ts";
import { currentPosition } from "../game/game.ts";
import { boardStart } from "../game/start.ts";
import type { Messages } from "../messages/index.ts";
import { leftOut, needsTelling, readingName } from "../messages/reading.ts";
import { parseDealNumber } from "../rules/deal.ts";
import { formatMoves, parseMoves } from "../rules/notation.ts";
import type { DrawCount } from "../rules/position.ts";
import type { BatchStart, Games } from "./batch.ts";
import { Refusal } from "./refusal.ts";

export interface GameOptions {
  draw?: DrawCount;
  moves?: string;
}

/** Stops reading at the limit, so that an endless pipe is refused at once. */
async function readText(path: string): Promise<string> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new Refusal((cli) => cli.cannotRead(path, (error as Error).message));
  }
  return bytes.toString();
}

async function gamesNamed(name: string, draw: DrawCount | undefined): Promise<Reading[]> {
  const text = name.normalize("NFKC");
  if (/^#?[-+]?\d[\d,.]*$/.test(text)) return [readNumber(name, draw)];
  if (name === "-" || existsSync(name)) return readGames(await readText(name), draw);
  if (/^\S*#\w+=/.test(text) && !/\s[a-z]{3}/.test(text)) return [readLink(name, draw)];
  if (/^[a-z-]{2,}:(?!\/\/)\S*$/i.test(text)) return [readNumber(name, draw)];
  // A mistyped file name may have digits in it, and must not pass for a message with a deal number.
  if (/#|https?:|greenfelt\.net\/|\n|^[^./\\]* [^./\\]*$/.test(text)) return readGames(name, draw);
  throw new Refusal((cli) => cli.noSuchGame(name));
}

/** Says how each game was read, unless it is plainly our own. In a batch, whose results give the numbers, once for each kind. */
function reportFormats(readings: readonly Reading[], { draw }: GameOptions, messages: Messages): void {
  const notes = readings.filter(needsTelling).flatMap((reading) => {
    const { format, number, board, statesDraw } = reading;
    const kind = typeof number === "number" ? messages.open.ourDeal : readingName(messages, { format, number: null });
    const name = readings.length === 1 ? readingName(messages, reading) : kind;
    return [messages.cli.readAs(name, board.draw, !statesDraw && !draw), ...leftOut(messages, reading)];
  });
  for (const note of new Set(notes)) console.error(note);
}

const withMoves = (reading: Reading, { moves = "" }: GameOptions): Reading => ({
  ...reading,
  moves: parseMoves(`${formatMoves(reading.moves)} ${moves}`),
});

/** Answers for one GAME argument, with `--moves` added to its own. A refusal stays the only line on standard error. */
export async function withGame<Result>(
  name: string,
  options: GameOptions,
  messages: Messages,
  answer: (reading: Reading) => Result,
): Promise<Result> {
  const reading = withMoves(onlyGame(await gamesNamed(name, options.draw)), options);
  const result = answer(reading);
  reportFormats([reading], options, messages);
  return result;
}

function dealRange(first: number, last: number, draw: DrawCount): Games {
  if (first > last) throw new Refusal((cli) => cli.backwardRange(first, last));
  function* starts() {
    for (let deal = first; deal <= last; deal++) yield { deal, draw };
  }
  return { count: last - first + 1, starts: starts() };
}

/** A game with moves stands for the position reached. */
function startOf(reading: Reading, placeInFile: string | false): BatchStart {
  const game = gameOf(reading);
  if (game.cursor > 0) return boardStart(currentPosition(game));
  const { number } = reading;
  const source = typeof number === "object" && (number ? `${number.numbering}:${number.number}` : placeInFile);
  return { ...game.start, ...(source && { source }) };
}

/** Reads GAME arguments and `A..B` ranges, all before any work starts. */
export async function readBatch(names: readonly string[], options: GameOptions, messages: Messages): Promise<Games> {
  const [parts, read]: [Games[], Reading[]] = [[], []];
  for (const name of names) {
    const [, first, last] = /^(\d[\d,]*)\.\.(\d[\d,]*)$/.exec(name.normalize("NFKC")) ?? [];
    const readings = first ? [] : await gamesNamed(name, options.draw);
    if (options.moves && (readings.length !== 1 || names.length > 1)) throw new Refusal((cli) => cli.movesNeedOneGame);
    const starts = readings.map((reading, index) =>
      startOf(withMoves(reading, options), readings.length > 1 && `${name}#${index + 1}`),
    );
    if (first && last) parts.push(dealRange(parseDealNumber(first), parseDealNumber(last), options.draw ?? 3));
    else parts.push({ count: starts.length, starts });
    read.push(...readings);
  }
  reportFormats(read, options, messages);
  function* starts() {
    for (const part of parts) yield* part.starts;
  }
  return { count: parts.reduce((count, part) => count + part.count, 0), starts: starts() };
}
