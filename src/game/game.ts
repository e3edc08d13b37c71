import type { Card } from "../rules/cards.ts";
import { isLegal, type Move, replay } from "../rules/moves.ts";
import { MAX_MOVES } from "../rules/notation.ts";
import { faceDownCount, foundationTotal, isWon, type Position, talonOf } from "../rules/position.ts";
import { boardStart, openingOf, type Start } from "./start.ts";
import { except, firstStep, having, nextStep, type Recall, type Step, stepsFrom, type Trail } from "./step.ts";

export type Status = "playing" | "won" | "lost";

/** One go at a deal, from its start. */
export interface Attempt {
  readonly moves: readonly Move[];
  /** How many of the first moves came with a link, and so are not the player's. */
  readonly given: number;
  /** What the player knew on the way that these moves did not show. */
  readonly recalls: readonly Recall[];
}

/** One game over time. Every function here returns a new game, or the same one when there is nothing to do. */
export interface Game extends Attempt {
  readonly start: Start;
  /** The first step, as it was first seen. */
  readonly opening: Step;
  /** The moves from here on have been undone and can be redone. */
  readonly cursor: number;
  /** The cursors in the middle of several moves that were made as one. Undo and Redo pass over them. */
  readonly joins: readonly number[];
  /** The attempts that Restart has put aside, the latest last. */
  readonly earlier: readonly Attempt[];
  /** Whether the last thing done was a Restart, which Undo can then take back. */
  readonly isJustRestarted: boolean;
  readonly gaveUp: boolean;
  /** The cards that the player has never seen, in any attempt. */
  readonly hidden: readonly Card[];
  /** Derived: one more than there are moves, each with what had been seen when the next move was made. */
  readonly steps: readonly Step[];
}

export const stepAt = (game: Game, cursor: number): Step => game.steps[cursor] as Step;
export const currentPosition = (game: Game): Position => stepAt(game, game.cursor).position;
export const playedMoves = (game: Game): Move[] => game.moves.slice(0, game.cursor);

/** The cards that the player knows now, and did not when last at this step. */
const recalled = (game: Game) => except(stepAt(game, game.cursor).hidden, game.hidden);

/** With all that the player has seen by now. */
export const currentStep = (game: Game): Step => having(stepAt(game, game.cursor), recalled(game));

/** The moves that stand, each with what had been seen when it was made, whatever was undone or restarted before it. */
export const trailOfGame = (game: Game): Trail => ({
  steps: [...game.steps.slice(0, game.cursor), currentStep(game)],
  moves: playedMoves(game),
});

/** Notes what the player knows at the cursor, as a move is about to be chosen there. */
function withRecall(game: Game): Game {
  const [at, cards] = [game.cursor, recalled(game)];
  if (cards.length === 0) return game;
  return {
    ...game,
    recalls: [...game.recalls.filter((recall) => recall.at <= at), { at, cards }],
    steps: game.steps.map((step, index) => (index < at ? step : having(step, cards))),
  };
}

/** The cards that neither has seen. */
export const hiddenInBoth = (a: Pick<Step, "hidden">, b: Pick<Step, "hidden">): readonly Card[] =>
  except(a.hidden, except(a.hidden, b.hidden));

/** The same game at the end of another attempt. An illegal move is refused. */
export function withAttempt(game: Game, { moves, given, recalls }: Attempt): Game {
  replay(game.opening.position, moves);
  const steps = stepsFrom(game.opening, moves, recalls);
  const hidden = hiddenInBoth(game, steps.at(-1) as Step);
  return { ...game, moves, given, recalls, cursor: moves.length, joins: [], isJustRestarted: false, hidden, steps };
}

const NO_MOVES: Attempt = { moves: [], given: 0, recalls: [] };

/** A game that begins in the middle of another, knowing as much as was known there. */
export const gameFrom = (opening: Step, start: Start = boardStart(opening.position)): Game => ({
  start,
  opening,
  ...NO_MOVES,
  cursor: 0,
  joins: [],
  earlier: [],
  isJustRestarted: false,
  gaveUp: false,
  hidden: opening.hidden,
  steps: [opening],
});

/** A game after the given moves. An illegal move is refused. */
export const createGame = (start: Start, moves: readonly Move[] = []): Game =>
  withAttempt(gameFrom(firstStep(openingOf(start)), start), { ...NO_MOVES, moves });

export function statusOf(game: Game): Status {
  if (isWon(currentPosition(game))) return "won";
  return game.gaveUp ? "lost" : "playing";
}

export const isOpen = (game: Game): boolean => statusOf(game) === "playing";
/** Whether it is unfinished, and has moves to lose. */
export const isUnderWay = (game: Game): boolean => isOpen(game) && game.moves.length + game.earlier.length > 0;
export const isFull = (game: Game): boolean => game.cursor >= MAX_MOVES;
export const canUndo = (game: Game): boolean => isOpen(game) && (game.cursor > 0 || game.isJustRestarted);
export const canRedo = (game: Game): boolean => isOpen(game) && game.cursor < game.moves.length;

export const goTo = (game: Game, cursor: number): Game => ({ ...game, cursor, isJustRestarted: false });

export function play(before: Game, move: Move): Game {
  const { cursor } = before;
  if (!isOpen(before) || isFull(before) || !isLegal(currentPosition(before), move)) return before;
  const game = { ...goTo(withRecall(before), cursor + 1), joins: before.joins.filter((join) => join < cursor) };
  // Repeating an undone move of one's own keeps the rest for redo.
  if (game.moves[cursor] === move && cursor >= game.given) return game;
  const step = nextStep(stepAt(game, cursor), move);
  return {
    ...game,
    moves: [...playedMoves(before), move],
    given: Math.min(game.given, cursor),
    recalls: game.recalls.filter(({ at }) => at <= cursor),
    hidden: step.hidden,
    steps: [...game.steps.slice(0, cursor + 1), step],
  };
}

/** Plays moves that one Undo takes back. */
export function playAsOne(game: Game, moves: readonly Move[]): Game {
  const next = moves.reduce(play, game);
  const joins = moves.map((_, index) => game.cursor + index + 1).filter((cursor) => cursor < next.cursor);
  return joins.length > 0 ? { ...next, joins: [...next.joins, ...joins] } : next;
}

function stepped(game: Game, by: 1 | -1): Game {
  let cursor = game.cursor + by;
  while (game.joins.includes(cursor)) cursor += by;
  return goTo(game, cursor);
}

/** It takes a Restart back only straight after it, and otherwise stops at the deal. */
export function undo(game: Game): Game {
  if (!canUndo(game)) return game;
  return game.isJustRestarted ? resumeEarlier(game) : stepped(game, -1);
}

export const redo = (game: Game): Game => (canRedo(game) ? stepped(game, 1) : game);

export const beginsWith = (line: readonly Move[], beginning: readonly Move[]): boolean =>
  beginning.every((move, index) => line[index] === move);

export const currentAttempt = (game: Game): Attempt => ({
  moves: playedMoves(game),
  given: Math.min(game.given, game.cursor),
  recalls: game.recalls.filter(({ at }) => at <= game.cursor),
});

/** The current attempt with the moves that can be redone. */
export const wholeAttempt = ({ moves, given, recalls }: Game): Attempt => ({ moves, given, recalls });

/** Without the attempts that a later one repeats and carries on. */
const withoutRepeats = (attempts: readonly Attempt[]): Attempt[] =>
  attempts.filter(
    ({ moves, given }, index) =>
      !attempts.slice(index + 1).some((later) => later.given === given && beginsWith(later.moves, moves)),
  );

export function restart(game: Game): Game {
  if (!isOpen(game) || game.cursor === 0) return game;
  const earlier = [...withoutRepeats(game.earlier), currentAttempt(game)];
  return { ...game, cursor: 0, earlier, isJustRestarted: true };
}

/** Brings back the attempt before the last Restart. The present one goes to the back of the queue, so none is lost. */
export function resumeEarlier(game: Game): Game {
  const [attempt, older] = [game.earlier.at(-1), game.earlier.slice(0, -1)];
  if (!isOpen(game) || !attempt) return game;
  if (game.isJustRestarted) return goTo({ ...game, earlier: older }, attempt.moves.length);
  const [present] = attemptsOf(game) as [Attempt];
  const isKept = game.cursor === 0 && game.earlier.some(({ moves }) => beginsWith(moves, present.moves));
  return withAttempt({ ...game, earlier: isKept ? older : [present, ...older] }, attempt);
}

export const giveUp = (game: Game): Game => (isOpen(game) ? { ...game, gaveUp: true } : game);

const progressOf = ({ position }: Step): number =>
  foundationTotal(position) - faceDownCount(position) - talonOf(position).length;

/** The game at the end of the attempt that got furthest: by cards turned up, played and sent up, and then by moves. */
export function furthestAttempt(game: Game, attempts: readonly Attempt[] = attemptsOf(game)): Game {
  const reach = ({ steps }: Game) => Math.max(...steps.map(progressOf));
  return attempts
    .map((attempt) => withAttempt(game, attempt))
    .reduce((best, each) => ((reach(each) - reach(best) || each.cursor - best.cursor) > 0 ? each : best));
}

/** The present attempt and the earlier ones. Moves that were all undone still stand for the present one. */
export const attemptsOf = (game: Game): Attempt[] => [
  game.cursor > 0 ? currentAttempt(game) : wholeAttempt(game),
  ...game.earlier,
];

/** The cursor before the last move that turned a card up, played from the waste or emptied a column. */
export function beforeLastRealMove(game: Game): number {
  const filledColumns = ({ columns }: Position) => columns.filter(({ up }) => up.length > 0).length;
  const isReal = (from: Position, to: Position) =>
    faceDownCount(to) < faceDownCount(from) ||
    talonOf(to).length < talonOf(from).length ||
    filledColumns(to) < filledColumns(from);
  let cursor = game.cursor - 1;
  while (cursor > 0 && !isReal(stepAt(game, cursor).position, stepAt(game, cursor + 1).position)) cursor--;
  return Math.max(0, cursor);
}
