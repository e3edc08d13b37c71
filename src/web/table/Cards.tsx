import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import type { Pile } from "../../rules/piles.ts";
import { allCards, type Position } from "../../rules/position.ts";
import { classes } from "../ui/controls.tsx";
import { useItems } from "../ui/hooks.tsx";
import { Face } from "./Face.tsx";
import type { Point } from "./frame.ts";
import type { Layout, Place } from "./layout.ts";
import type { Marks } from "./marks.ts";
import { type Motion, pose } from "./motion.ts";

interface TableCardProps extends Point {
  card: Card;
  /** Null unless the player can see which card it is. */
  name: string | null;
  pile: Pile;
  look: string;
  zIndex: number | undefined;
  face: VNode | null;
  motion: Motion;
}

const drawCard = ({ card, name, pile, look, x, y, zIndex, face, motion }: TableCardProps) => (
  <div
    ref={(element) => void (element && motion.elements.set(card, element))}
    class={look}
    style={{ transform: pose({ x, y }), zIndex }}
    {...(name && { "data-card": card, "data-at": pile, role: "img" as const, "aria-label": name })}
  >
    <div class="paper">{face}</div>
  </div>
);

interface CardsProps {
  layout: Layout;
  position: Position;
  nameOf: (card: Card) => string;
  marks: Marks;
  held: readonly Card[];
  dragged: readonly Card[];
  motion: Motion;
}

/** The 52 cards of one deal. Each keeps its element from move to move, so that it can glide. */
export function Cards({ layout, position, nameOf, marks, held, dragged, motion }: CardsProps) {
  // Ordered by where they first lay: an order by rank and suit would give the face-down cards away.
  const [order] = useState(() => allCards(position));
  const zIndexes = motion.zIndexes(layout, dragged);
  const lifted = dragged[0] && layout.places.get(dragged[0]);
  const [cardItem, faceItem] = [useItems(drawCard), useItems(Face)];
  const { deck, print, aspect } = layout;
  const stateOf = (card: Card) =>
    classes(
      dragged.includes(card) && "dragged",
      held.includes(card) && "held",
      marks.lit?.includes(card) && "marked",
      marks.goal === card && "goal",
      marks.faulty?.includes(card) && "faulty",
      marks.target === card && "target",
      marks.uncovered?.includes(card) && "uncovered",
      marks.blank?.includes(card) && "blank",
    );
  return order.map((card) => {
    const place = layout.places.get(card) as Place;
    const { pile, depth, x, y, isDeep } = place;
    const isUncovered = lifted?.pile === pile && lifted.depth === depth + 1 && place.showing !== "back";
    const showing = isUncovered ? "face" : place.showing;
    const isShown = showing !== "back" && showing !== "buried";
    const isKnown = showing !== "back" && !isDeep && !marks.unknown?.includes(card);
    const isStacked = (showing === "buried" || pile === "stock") && depth > 0;
    return cardItem(card, {
      card,
      name: isShown && isKnown ? nameOf(card) : null,
      pile,
      look: classes(`card shows-${showing}`, isShown && stateOf(card), isStacked && "stacked", isDeep && "deep"),
      x,
      y,
      zIndex: zIndexes.get(card),
      face: isKnown ? faceItem(card, { card, deck, print, aspect, isFanned: showing === "fanned" }) : null,
      motion,
    });
  });
}
