import type { Card } from "../../../rules/cards.ts";
import { PRINTS, RANK_HEIGHT } from "../faces.ts";
import type { Box } from "../frame.ts";
import { boxOf, type Layout, type Place } from "../layout.ts";
import type { Terrain } from "./route.ts";

/** The rank and the suit that show of a card. */
function printOn({ x, y, showing }: Place, { print, card }: Layout): Box[] {
  if (showing === "back" || showing === "buried") return [];
  const { scale, margin } = PRINTS[print];
  const [edge, size] = [margin - 2, 1.2 * RANK_HEIGHT * scale + 1].map((length) => (length * card.width) / 100) as [
    number,
    number,
  ];
  const rank = { x: x + edge, y: y + edge, width: size, height: size };
  return [
    rank,
    showing === "fanned" ? { ...rank, y: rank.y + size * 1.1 } : { ...rank, x: x + card.width - edge - size },
  ];
}

/** `others` are whatever else must stay readable. */
export const terrainOf = (layout: Layout, others: readonly Box[]): Terrain => ({
  stage: layout.stage,
  unit: layout.card.width,
  print: [...[...layout.places.values()].flatMap((place) => printOn(place, layout)), ...others],
  cards: [...layout.piles]
    .filter(([pile]) => [...layout.places.values()].some((place) => place.pile === pile))
    .map(([, box]) => box),
});

/** A card with all that lies on it. */
export function runBox(layout: Layout, card: Card): Box {
  const [box, pile] = [boxOf(layout, card), layout.piles.get((layout.places.get(card) as Place).pile) as Box];
  return { ...box, height: pile.y + pile.height - box.y };
}
