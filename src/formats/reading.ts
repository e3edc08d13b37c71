import type { Game } from "../game/game.ts";
import { givenGame } from "../game/link.ts";
import { boardStart } from "../game/start.ts";
import { type Board, completed } from "../rules/board.ts";
import type { Move } from "../rules/moves.ts";
import type { Format } from "./names.ts";
import type { DealNumber } from "./numbers.ts";

/** One game, as it was read. */
export interface Reading {
  /** Null for our own. */
  readonly format: Format | null;
  readonly board: Board;
  /** Its number, where it came by one. */
  readonly number: DealNumber | null;
  readonly statesDraw: boolean;
  /** The words that limit the passes through the stock, which is never limited here. */
  readonly passLimit: string | null;
  /** An excerpt of each line beside the game that was not understood, and is taken to change nothing. */
  readonly passedOver: readonly string[];
  readonly moves: readonly Move[];
  /** Whether every card that the board names counts as seen. */
  readonly isKnown: boolean;
}

/** For whatever needs every card. */
export function gameOf({ number, board, moves }: Reading): Game {
  return givenGame(
    typeof number === "number" ? { deal: number, draw: board.draw } : boardStart(completed(board)),
    moves,
  );
}
