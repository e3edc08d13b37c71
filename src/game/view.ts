import { type Card, DECK } from "../rules/cards.ts";
import { allCards, type Position } from "../rules/position.ts";
import { currentStep, type Game } from "./game.ts";
import type { Step } from "./step.ts";

/** All that the player has seen, and nothing else: a hidden card is only a count. */
export interface View {
  readonly draw: Position["draw"];
  readonly foundations: Position["foundations"];
  readonly columns: readonly { readonly faceDown: number; readonly up: readonly Card[] }[];
  readonly waste: readonly Card[];
  /** The stock cards that have shown in the waste. The unseen ones come after them. */
  readonly seenStock: readonly Card[];
  readonly unseenStock: number;
}

export function viewOf({ position, unseen }: Step): View {
  const { draw, foundations, columns, waste, stock } = position;
  return {
    draw,
    foundations,
    columns: columns.map(({ down, up }) => ({ faceDown: down.length, up })),
    waste,
    seenStock: stock.slice(0, stock.length - unseen),
    unseenStock: unseen,
  };
}

export const currentView = (game: Game): View => viewOf({ ...currentStep(game), unseen: game.unseen });

/** A position that fits the view, with the hidden places filled in deck order. */
export function standInFor({ draw, foundations, columns, waste, seenStock, unseenStock }: View): Position {
  const seen = new Set(
    allCards({ draw, foundations, waste, stock: seenStock, columns: columns.map(({ up }) => ({ down: [], up })) }),
  );
  const hidden = DECK.filter((card) => !seen.has(card));
  return {
    draw,
    foundations,
    waste,
    stock: [...seenStock, ...hidden.splice(0, unseenStock)],
    columns: columns.map(({ faceDown, up }) => ({ down: hidden.splice(0, faceDown), up })),
  };
}

export const hiddenCardsOf = ({ columns, stock }: Position, unseenStock: number): Card[] => [
  ...columns.flatMap(({ down }) => down),
  ...stock.slice(stock.length - unseenStock),
];
