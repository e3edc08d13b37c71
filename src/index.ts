// The library. Everything exported here is a promise to outside programs: see docs/library.md.
import { PLAYERS, type Player, type Playthrough, autoplay as playByHints } from "./coach/choose/autoplay.ts";
import { hint as advise } from "./coach/explain/hint.ts";
import { review as reviewMoves } from "./coach/review/review.ts";
import { Workspace } from "./coach/workspace.ts";
import { onlyGame, readGames } from "./formats/read.ts";
import type { Reading } from "./formats/reading.ts";
import { boardAfter, viewOfBoard } from "./game/along.ts";
import { createGame } from "./game/game.ts";
import { boardStart } from "./game/start.ts";
import type { View } from "./game/view.ts";
import {
  drawIn,
  flagIn,
  habitCountIn,
  languageIn,
  movesIn,
  numberIn,
  oneOf,
  optionsIn,
  positionIn,
  requestIn,
  textIn,
} from "./library/arguments.ts";
import "./library/problems.ts";
import { type HintReport, publicHint, publicReview, type ReviewReport } from "./library/reports.ts";
import { publicSolution, type SolveReport, type SolveRequest } from "./library/solution.ts";
import { describeProblem, type Language, MESSAGES } from "./messages/index.ts";
import { completed } from "./rules/board.ts";
import { formatBoard as writeBoard } from "./rules/board-text.ts";
import { deal as dealNumber } from "./rules/deal.ts";
import { InputError } from "./rules/errors.ts";
import { type Move, legalMoves as movesAllowed, replay } from "./rules/moves.ts";
import { type DrawCount, isWon as isAllUp, type Position } from "./rules/position.ts";

export type { Grade } from "./coach/choose/difficulty.ts";
export type { Card } from "./rules/cards.ts";
export type { Budget, LineKind, Solution, Verdict } from "./solver/solve.ts";
export type { DrawCount, HintReport, Move, Playthrough, Position, ReviewReport, SolveReport, SolveRequest };
export { InputError };

type Moves = string | readonly string[];

let ownSearches: Workspace | undefined;

/** Made on first use, so that importing the library costs nothing. */
function workspace(): Workspace {
  ownSearches ??= new Workspace();
  return ownSearches;
}

/** Every answer leaves by this door: a result as a copy that shares nothing, and an error with its English sentence. */
function answer<Result>(work: () => Result): Result {
  try {
    return structuredClone(work());
  } catch (error) {
    if (error instanceof InputError) error.message = describeProblem(MESSAGES.en, error.problem);
    throw error;
  }
}

const gameIn = (start: Position, moves: Moves) => createGame(boardStart(positionIn(start)), movesIn(moves));
const messagesIn = (language: Language) => MESSAGES[languageIn(language)];
const readingsIn = (text: string, draw: DrawCount | undefined) =>
  readGames(textIn(text, "text"), draw === undefined ? draw : drawIn(draw, "draw"));
const positionOf = ({ board, moves }: Reading) => completed(boardAfter(board, moves));
const adviceOn = (view: View, language: Language) => publicHint(messagesIn(language), advise(workspace(), view));

/** The opening position of a numbered deal, from 1 to 4294967295. */
export const deal = (number: number, draw: DrawCount = 3): Position =>
  answer(() => dealNumber(numberIn(number, "number"), drawIn(draw, "draw")));

/** Reads one game with every card named, in any format of docs/formats.md. `draw` applies when the text names no draw count. */
export const parseBoard = (text: string, draw?: DrawCount): Position =>
  answer(() => positionOf(onlyGame(readingsIn(text, draw))));

/** Reads a file of several games. */
export const parseBoards = (text: string, draw?: DrawCount): Position[] =>
  answer(() => readingsIn(text, draw).map(positionOf));

export const formatBoard = (position: Position): string => answer(() => writeBoard(positionIn(position)));

export const legalMoves = (position: Position): Move[] => answer(() => movesAllowed(positionIn(position)));

export const isWon = (position: Position): boolean => answer(() => isAllUp(positionIn(position)));

/** The position after one or more moves, such as `"D"` or `["D", "7H-3"]`. The given position is not changed. */
export const play = (position: Position, moves: Moves): Position =>
  answer(() => replay(positionIn(position), movesIn(moves)));

/** Decides, with every card known, whether a position can be won. `unknown` means only that the budget ran out. */
export const solve = (position: Position, request: SolveRequest = {}): SolveReport =>
  answer(() => publicSolution(workspace(), positionIn(position), requestIn(request)));

/** The coach's advice after `moves`. It sees what a player would have seen: at the start, the waste but not the stock. */
export const hint = (start: Position, moves: Moves = [], language: Language = "en"): HintReport =>
  answer(() => adviceOn(viewOfBoard(positionIn(start), movesIn(moves), false), language));

export interface BoardHintOptions {
  readonly moves?: Moves;
  readonly draw?: DrawCount;
  /** Whether every card that the board names counts as seen, face down or in the stock. */
  readonly known?: boolean;
  readonly language?: Language;
}

/** The same for board text, in which cards may be unknown. */
export const hintOnBoard = (text: string, options: BoardHintOptions = {}): HintReport =>
  answer(() => {
    const given = optionsIn(options, ["moves", "draw", "known", "language"]) as BoardHintOptions;
    const { moves = [], draw, known = false, language = "en" } = given;
    const reading = onlyGame(readingsIn(text, draw));
    const isKnown = flagIn(known, "options.known") || reading.isKnown;
    return adviceOn(viewOfBoard(reading.board, [...reading.moves, ...movesIn(moves)], isKnown), language);
  });

export interface AutoplayOptions {
  /** For the player `method`: it plays by this many of its habits, from the first. */
  readonly habits?: number;
}

/** Plays a game by hints alone, or by the method, with no peeking and no undo. */
export const autoplay = (start: Position, player: Player = "coach", options: AutoplayOptions = {}): Playthrough =>
  answer(() =>
    playByHints(workspace(), positionIn(start), oneOf(player, "player", PLAYERS), habitCountIn(options, player)),
  );

/** Tells the mistakes among `moves` from the bad luck. */
export const review = (start: Position, moves: Moves, language: Language = "en"): ReviewReport =>
  answer(() => publicReview(messagesIn(language), reviewMoves(workspace(), gameIn(start, moves))));
