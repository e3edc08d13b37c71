import type { View } from "../../game/view.ts";
import { type Card, fitsOn, rankOf, suitOf } from "../../rules/cards.ts";

/** A card that can never move, as it lies on both its parents and on `lower`, a lower card of its own suit. */
export interface DeadColumn {
  readonly blocker: Card;
  readonly lower: Card;
}

/** Only face-down cards that have been seen can show one. */
export function deadColumnIn({ columns }: View): DeadColumn | null {
  for (const { down, up } of columns) {
    const pile = [...down, ...up.slice(0, 1)].filter((card) => card !== null);
    for (const [row, blocker] of pile.entries()) {
      const below = pile.slice(0, row);
      const lower = below.find((card) => suitOf(card) === suitOf(blocker) && rankOf(card) < rankOf(blocker));
      if (lower && below.filter((card) => fitsOn(blocker, card)).length === 2) return { blocker, lower };
    }
  }
  return null;
}
