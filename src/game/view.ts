import { type Board, hiding, standInFor, unknownCards } from "../rules/board.ts";
import type { Card } from "../rules/cards.ts";
import { type Move, replay } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { currentStep, type Game } from "./game.ts";
import type { Step } from "./step.ts";

declare const isSeen: unique symbol;

/**
 * All that the player has seen, and nothing else. Every face-up card of a column is named, and so is the top of the waste.
 * A `Position` does not pass for one, so code that would show the coach a hidden card does not compile.
 */
export type View = Board & { readonly [isSeen]: true };

/** The one way to make a view: the caller says which cards have not been seen. */
export const viewHiding = (board: Board, hidden: readonly Card[]): View => hiding(board, hidden) as View;

export const hiddenCardsOf = ({ columns, stock }: Position, unseenStock: number): Card[] => [
  ...columns.flatMap(({ down }) => down),
  ...stock.slice(stock.length - unseenStock),
];

export const viewOf = ({ position, hidden, unseen }: Step): View =>
  viewHiding(
    position,
    hiddenCardsOf(position, unseen).filter((card) => hidden.includes(card)),
  );

export const currentView = (game: Game): View => viewOf(currentStep(game));

/** How many cards of the stock and waste have not been seen. */
export const unseenIn = ({ waste, stock }: View): number => [...waste, ...stock].filter((card) => !card).length;

/** The view after moves that show no new card. */
export const viewAfter = (view: View, moves: readonly Move[]): View =>
  viewHiding(replay(standInFor(view), moves), unknownCards(view));
