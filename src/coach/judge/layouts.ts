import type { View } from "../../game/view.ts";
import { type MaybeCard, mapPlaces, unknownCards } from "../../rules/board.ts";
import { type Card, DECK } from "../../rules/cards.ts";
import type { Position } from "../../rules/position.ts";
import { mersenneTwister } from "../../rules/random.ts";

const LAYOUT_COUNT = 32;

/** Fixed orders of the deck, so that the same hidden cards always get the same layouts and rival moves share their luck. */
const ORDERS = Array.from({ length: LAYOUT_COUNT }, (_, seed) => {
  const random = mersenneTwister(seed);
  const keyed = DECK.map((card) => ({ card, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ card }) => card);
});

/** Ways in which the hidden cards might lie. */
export function* layoutsOf(view: View): Generator<Position> {
  const hidden = new Set(unknownCards(view));
  for (const order of ORDERS) {
    const cards = order.filter((card) => hidden.has(card));
    const fill = (card: MaybeCard) => card ?? (cards.pop() as Card);
    // The waste comes first, as it does in the talon, so that drawing moves no card of a layout.
    yield mapPlaces({ ...view, waste: view.waste.map(fill) }, fill);
  }
}
