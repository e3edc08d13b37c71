// Correcting the board of a game that is played along with.
import type { Board, MaybeCard } from "../rules/board.ts";
import { formatBoard, readBoard } from "../rules/board-text.ts";
import { type Card, rankOf, suitOf } from "../rules/cards.ts";
import { InputError } from "../rules/errors.ts";
import { columnAt, destinationOf, type Move, movedCard, moveOf, runFrom, sourceOf } from "../rules/moves.ts";
import { foundationCards, type Position } from "../rules/position.ts";
import { type Along, beginAlong, currentBoard } from "./along.ts";
import { playedMoves, stepAt } from "./game.ts";

function beforeDraw(board: Board, from: Position): Board {
  const { stock, waste } = board;
  const drawn = Math.min(from.draw, from.stock.length);
  if (drawn === 0) return { ...board, stock: [], waste: stock };
  return { ...board, stock: [...waste.slice(-drawn), ...stock], waste: waste.slice(0, -drawn) };
}

/** Takes a move back by its piles alone, whichever cards lie there now. `from` is the position that it was made in. */
function takenBack(board: Board, from: Position, move: Move): { board: Board; move: Move } | null {
  if (move === "D") return { board: beforeDraw(board, from), move };
  const [old, to] = [movedCard(move), destinationOf(move)];
  const [source, count] = [sourceOf(from, old), runFrom(from, old).length];
  const lying: readonly MaybeCard[] =
    to === "F" ? foundationCards(board, suitOf(old)) : (board.columns[to - 1]?.up ?? []);
  const run = lying.slice(-count);
  const [card] = run as (Card | undefined)[];
  if (!card) return null;
  const columns = board.columns.map(({ down, up }, index) => {
    if (index + 1 === to) return { down, up: up.slice(0, -count) };
    if (index + 1 !== source) return { down, up };
    const turnedUp = columnAt(from, source).up.length === count;
    return turnedUp ? { down: [...down, ...up], up: run } : { down, up: [...up, ...run] };
  });
  const height = to === "F" ? rankOf(card) - 1 : source === "F" ? rankOf(card) : board.foundations[suitOf(card)];
  const foundations = { ...board.foundations, [suitOf(card)]: height };
  const waste = source === "waste" ? [...board.waste, card] : board.waste;
  return { board: { ...board, columns, foundations, waste }, move: moveOf(card, to) };
}

/** The game in which these moves lead from the opening to the board, if the rules allow one. */
function leadingTo(board: Board, opening: Board, moves: readonly Move[]): Along | null {
  try {
    const along = beginAlong(readBoard(formatBoard(opening)), moves);
    return formatBoard(currentBoard(along)) === formatBoard(board) ? along : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Goes on from a corrected board. Its history is as many of the latest moves as still lead to it. */
export function corrected({ game }: Along, board: Board): Along {
  let [kept, opening] = [beginAlong(board), board];
  for (const [index, move] of [...playedMoves(game).entries()].reverse()) {
    const back = takenBack(opening, stepAt(game, index).position, move);
    const longer = back && leadingTo(board, back.board, [back.move, ...kept.game.moves]);
    if (!longer) break;
    [kept, opening] = [longer, back.board];
  }
  return kept;
}
