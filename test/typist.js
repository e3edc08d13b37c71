import { cardsIn, DRAFT_PILES, draftOf, faceDownIn, needsStockCount } from "../src/game/draft.ts";
import { hiding } from "../src/rules/board.ts";

/** What a glance at the table shows: the columns' face-up cards, the foundations, and the waste's fan. */
export function glanceAt(position) {
  const { stock, waste, columns, draw } = position;
  return hiding(position, [...stock, ...waste.slice(0, -draw), ...columns.flatMap(({ down }) => down)]);
}

/** Every tap by which a glance is entered in the order that the editor leads, as [what, which]. */
export function tapsFor(glance) {
  const draft = draftOf(glance);
  const piles = DRAFT_PILES.slice(0, -1);
  const last = piles.findLastIndex((pile) => typeof pile === "number" || cardsIn(draft, pile).length > 0);
  const entering = piles.slice(0, last + 1).flatMap((pile, index) => {
    const faceDown = faceDownIn(draft, pile);
    // After a column's cards, the next one's count is the way on.
    const isOnward = typeof pile === "number" && index > 0 && cardsIn(draft, pile - 1).length > 0;
    const isCounted = typeof pile === "number" && (isOnward || faceDown !== pile - 1);
    return [
      ...(index > 0 && !isOnward ? [["next"]] : []),
      ...(isCounted ? [["count", faceDown]] : []),
      ...cardsIn(draft, pile).flatMap((card) => (card ? [["card", card]] : [])),
    ];
  });
  return [...entering, ["done"], ...(needsStockCount(draft) ? [["count", glance.stock.length]] : []), ["agree"]];
}
