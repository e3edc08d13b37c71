import { useMemo, useState } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import { allCards, type Position } from "../../rules/position.ts";
import { classes } from "../ui/controls.tsx";
import { memo } from "../ui/hooks.tsx";
import { Face } from "./Face.tsx";
import type { Deck, Print } from "./faces.ts";
import type { Layout, Place } from "./layout.ts";
import type { Marks } from "./marks.ts";
import { type Motion, pose } from "./motion.ts";

interface TableCardProps extends Place {
  card: Card;
  name: string;
  deck: Deck;
  print: Print;
  aspect: number;
  zIndex: number | undefined;
  state: string;
  isUnknown: boolean;
  motion: Motion;
}

const TableCard = memo(
  ({
    card,
    name,
    deck,
    print,
    aspect,
    pile,
    depth,
    showing,
    isDeep,
    state,
    isUnknown,
    x,
    y,
    zIndex,
    motion,
  }: TableCardProps) => {
    const isFaceUp = showing !== "back";
    const isShown = isFaceUp && showing !== "buried";
    const hasFace = isFaceUp && !isDeep && !isUnknown;
    const isFanned = showing === "fanned";
    const face = useMemo(
      () => hasFace && <Face {...{ card, deck, print, aspect, isFanned }} />,
      [hasFace, card, deck, print, aspect, isFanned],
    );
    const identity = isShown &&
      !isUnknown && { "data-card": card, "data-at": pile, role: "img" as const, "aria-label": name };
    const isStacked = (showing === "buried" || pile === "stock") && depth > 0;
    return (
      <div
        ref={(element) => void (element && motion.elements.set(card, element))}
        class={classes("card", `shows-${showing}`, isShown && state, isStacked && "stacked")}
        style={{ transform: pose({ x, y }), zIndex }}
        {...identity}
      >
        <div class="paper">{face}</div>
      </div>
    );
  },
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
  return order.map((card) => {
    const place = layout.places.get(card) as Place;
    const isUncovered = lifted?.pile === place.pile && lifted.depth === place.depth + 1 && place.showing !== "back";
    return (
      <TableCard
        {...place}
        showing={isUncovered ? "face" : place.showing}
        card={card}
        name={nameOf(card)}
        deck={layout.deck}
        print={layout.print}
        aspect={layout.aspect}
        zIndex={zIndexes.get(card)}
        state={classes(
          dragged.includes(card) && "dragged",
          held.includes(card) && "held",
          marks.lit?.includes(card) && "marked",
          marks.goal === card && "goal",
          marks.faulty?.includes(card) && "faulty",
          marks.target === card && "target",
          marks.uncovered?.includes(card) && "uncovered",
          marks.blank?.includes(card) && "blank",
        )}
        isUnknown={marks.unknown?.includes(card) ?? false}
        motion={motion}
      />
    );
  });
}
