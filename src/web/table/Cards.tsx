import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import { allCards, isWon, type Position } from "../../rules/position.ts";
import { Face } from "../cards/Face.tsx";
import type { FaceStyle } from "../cards/faces.ts";
import { hintedCards } from "../coach/hinting.ts";
import { text } from "../language.ts";
import { dragged, held } from "../play/hand.ts";
import { classes } from "../ui/classes.ts";
import type { Layout, Place } from "./layout.ts";
import { animateDifference, cardElements, celebrate, dealOut, skipFlourish, translation } from "./motion.ts";
import { release } from "./pointer.ts";
import { Stacking } from "./stacking.ts";

interface TableCardProps extends Place {
  card: Card;
  look: FaceStyle;
  zIndex: number | undefined;
  isDragged: boolean;
  isMarked: boolean;
}

function TableCard({ card, look, pile, depth, showing, isDragged, isMarked, x, y, zIndex }: TableCardProps) {
  // Reading a signal also makes a component skip drawing when its props are unchanged, as most cards' are.
  const { table } = text.value;
  const isFaceUp = showing !== "back";
  const face = useMemo(() => isFaceUp && <Face card={card} look={look} />, [isFaceUp, card, look]);
  const identity = isFaceUp &&
    showing !== "buried" && {
      "data-card": card,
      "data-at": pile,
      role: "img" as const,
      "aria-label": table.card(card),
    };
  const isStacked = showing === "buried" || pile === "stock";
  return (
    <div
      ref={(element) => void (element && cardElements.set(card, element))}
      class={classes(
        "card",
        `shows-${showing}`,
        isDragged && "dragged",
        isMarked && isFaceUp && "marked",
        isStacked && depth > 0 && "stacked",
      )}
      style={{ transform: translation({ x, y }), zIndex }}
      {...identity}
    >
      <div class="paper">{face}</div>
    </div>
  );
}

interface CardsProps {
  layout: Layout;
  position: Position;
  isFreshDeal: boolean;
}

/** The 52 cards of one game. Each keeps its element from move to move, so that it can glide. */
export function Cards({ layout, position, isFreshDeal }: CardsProps) {
  // Ordered by where they first lay: an order by rank and suit would give the face-down cards away.
  const order = useRef(allCards(position)).current;
  const shown = useRef<{ layout: Layout; position: Position } | null>(null);
  const isResized = shown.current?.layout.viewport !== layout.viewport;

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { layout, position };
    release();
    skipFlourish();
    if (!before && isFreshDeal) dealOut(layout);
    if (!before || before.position === position) return;
    animateDifference(before.layout, layout);
    if (isWon(position)) celebrate(layout);
  }, [layout]);

  const zIndexes = useRef(new Stacking()).current.zIndexes(layout, dragged.value);
  const marked = [...(held.value?.cards ?? []), ...hintedCards.value];
  const lifted = dragged.value[0] && layout.places.get(dragged.value[0]);
  return (
    <div class={classes("cards", isResized && "still")}>
      {order.map((card) => {
        const place = layout.places.get(card) as Place;
        const isUncovered = lifted?.pile === place.pile && lifted.depth === place.depth + 1 && place.showing !== "back";
        return (
          <TableCard
            {...place}
            showing={isUncovered ? "face" : place.showing}
            card={card}
            look={layout.look}
            zIndex={zIndexes.get(card)}
            isDragged={dragged.value.includes(card)}
            isMarked={marked.includes(card)}
          />
        );
      })}
    </div>
  );
}
