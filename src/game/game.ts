import { isLegal, type Move, replay } from "../rules/moves.ts";
import { MAX_MOVES } from "../rules/notation.ts";
import { isWon, type Position } from "../rules/position.ts";
import { openingOf, type Start } from "./start.ts";
import { nextStep, type Step, stepsOf } from "./step.ts";

export type Status = "playing" | "won" | "lost";

/** One game over time. Every function here returns a new game, or the same one when there is nothing to do. */
export interface Game {
  readonly start: Start;
  /** Those from `cursor` on have been undone and can be redone. */
  readonly moves: readonly Move[];
  readonly cursor: number;
  /** Where the cursor stood before Restart, so that one Undo brings all the moves back. */
  readonly restartedFrom: number | null;
  readonly gaveUp: boolean;
  /** The fewest stock cards that have ever been unseen. Undo does not make the player forget. */
  readonly unseen: number;
  /** Derived from the start and the moves: one more than there are moves. */
  readonly steps: readonly Step[];
}

/** A game after the given moves. An illegal move is refused. */
export function createGame(start: Start, moves: readonly Move[] = []): Game {
  const opening = openingOf(start);
  replay(opening, moves);
  const steps = stepsOf(opening, moves);
  const { unseen } = steps.at(-1) as Step;
  return { start, moves, cursor: moves.length, restartedFrom: null, gaveUp: false, unseen, steps };
}

export const currentStep = (game: Game): Step => game.steps[game.cursor] as Step;
export const currentPosition = (game: Game): Position => currentStep(game).position;
export const playedMoves = (game: Game): Move[] => game.moves.slice(0, game.cursor);

export function statusOf(game: Game): Status {
  if (isWon(currentPosition(game))) return "won";
  return game.gaveUp ? "lost" : "playing";
}

const isOpen = (game: Game): boolean => statusOf(game) === "playing";

export const isFull = (game: Game): boolean => game.cursor >= MAX_MOVES;
export const canUndo = (game: Game): boolean => isOpen(game) && (game.cursor > 0 || game.restartedFrom !== null);
export const canRedo = (game: Game): boolean => isOpen(game) && game.cursor < game.moves.length;

export const goTo = (game: Game, cursor: number): Game => ({ ...game, cursor, restartedFrom: null });

export function play(game: Game, move: Move): Game {
  if (!isOpen(game) || isFull(game) || !isLegal(currentPosition(game), move)) return game;
  // Repeating an undone move by hand keeps the rest for redo.
  if (game.moves[game.cursor] === move) return redo(game);
  const step = nextStep(currentStep(game), move);
  const steps = [...game.steps.slice(0, game.cursor + 1), step];
  return goTo(
    { ...game, moves: [...playedMoves(game), move], unseen: Math.min(game.unseen, step.unseen), steps },
    game.cursor + 1,
  );
}

export const undo = (game: Game): Game => (canUndo(game) ? goTo(game, game.restartedFrom ?? game.cursor - 1) : game);
export const redo = (game: Game): Game => (canRedo(game) ? goTo(game, game.cursor + 1) : game);

export const restart = (game: Game): Game =>
  isOpen(game) && game.cursor > 0 ? { ...game, cursor: 0, restartedFrom: game.cursor } : game;

export const giveUp = (game: Game): Game => (isOpen(game) ? { ...game, gaveUp: true } : game);
