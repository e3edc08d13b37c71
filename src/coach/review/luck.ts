// The one part of the coach that looks at hidden cards. It speaks only of games that are over.
import type { Step } from "../../game/step.ts";
import { hiddenCardsOf } from "../../game/view.ts";
import { type Card, fitsOn, rankOf, suitOf } from "../../rules/cards.ts";
import type { Position } from "../../rules/position.ts";
import type { Solver } from "../../solver/solve.ts";

const SEARCH = { nodes: 3000, mostSwaps: 150 };

/** The game could still have been won, had `wanted` lain where `found` did. */
export interface Swap {
  readonly wanted: Card;
  readonly found: Card;
}

export function swapped(position: Position, { wanted, found }: Swap): Position {
  const swap = (card: Card) => (card === wanted ? found : card === found ? wanted : card);
  const columns = position.columns.map(({ down, up }) => ({ down: down.map(swap), up: up.map(swap) }));
  return { ...position, columns, stock: position.stock.map(swap), waste: position.waste.map(swap) };
}

/** For the step that lost a game, two cards hidden until then whose places decided it. Those met soonest are tried first. */
export function decidingSwap(solver: Solver, before: Step, later: readonly Step[]): Swap | null {
  const hidden = hiddenCardsOf(before.position, before.unseen);
  const shownAt = (card: Card) => {
    const at = later.findIndex(({ position, unseen }) => !hiddenCardsOf(position, unseen).includes(card));
    return at < 0 ? later.length : at;
  };
  const soonestFirst = hidden.reverse().sort((a, b) => shownAt(a) - shownAt(b));
  const swaps = soonestFirst.flatMap((found, index) =>
    soonestFirst.slice(index + 1).map((wanted) => ({ wanted, found })),
  );
  const lost = (later[0] as Step).position;
  return (
    swaps
      .slice(0, SEARCH.mostSwaps)
      .find((swap) => solver.verdictOf(swapped(lost, swap), { nodes: SEARCH.nodes }) === "winnable") ?? null
  );
}

/** The face-down cards that could go up at once, or would take a card that lies on a face-down one. */
export function cardsWaitedFor({ columns, foundations }: Position): Card[] {
  const heads = columns.flatMap(({ down, up }) => (down.length > 0 ? up.slice(0, 1) : []));
  const isWanted = (card: Card) =>
    rankOf(card) === foundations[suitOf(card)] + 1 || heads.some((head) => fitsOn(head, card));
  return columns.flatMap(({ down }) => down).filter(isWanted);
}
