import { useLayoutEffect, useState } from "preact/hooks";
import { describeMoves, inWords } from "../../messages/advice.ts";
import type { Card } from "../../rules/cards.ts";
import { cardMovesIn, type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { useText } from "../screens/context.ts";
import { Arrow } from "../table/arrow/Arrow.tsx";
import { runBox } from "../table/arrow/terrain.ts";
import type { Box } from "../table/frame.ts";
import { boxOf, type Layout } from "../table/layout.ts";
import { landingOf } from "../table/marks.ts";

/** What is in sight in the coach's places: the map's cards, by name where they have one, and the notes. */
type InSight = readonly (Box & { readonly card?: Card })[];

function lookAround(stage: HTMLElement): InSight {
  const origin = stage.getBoundingClientRect();
  return [...stage.querySelectorAll<HTMLElement>(".map-card, .note:not(.refusal)")].flatMap((element) => {
    const { x, y, width, height, bottom } = element.getBoundingClientRect();
    const place = (element.closest(".coach") as Element).getBoundingClientRect();
    const [top, card] = [Math.max(y, place.top), element.dataset.mapCard as Card | undefined];
    const shown = Math.min(bottom, place.bottom) - top;
    const box = { x: x - origin.x, y: top - origin.y, width, height: shown };
    return shown > 0 ? { ...box, card: shown > height - 1 ? card : undefined } : [];
  });
}

/** The page lays those places out, so they are measured: whenever one is drawn, grows or scrolls. */
function useInSight(stage: HTMLElement): InSight {
  const [inSight, setInSight] = useState<InSight>([]);
  useLayoutEffect(() => {
    const look = () => {
      const found = lookAround(stage);
      setInSight((known) => (JSON.stringify(known) === JSON.stringify(found) ? known : found));
    };
    const observer = new ResizeObserver(look);
    for (const element of stage.querySelectorAll(".coach, .coach > *")) observer.observe(element);
    stage.addEventListener("scroll", look, true);
    return () => {
      observer.disconnect();
      stage.removeEventListener("scroll", look, true);
    };
  });
  return inSight;
}

/** A little below the middle, which is clear of the waste's print. */
const middleOf = ({ x, y, width, height }: Box): Box => ({
  x: x + width / 2,
  y: y + 0.6 * height,
  width: 0,
  height: 0,
});

interface PointingProps {
  stage: HTMLElement;
  layout: Layout;
  position: Position;
  step: readonly Move[];
  /** Whether no note lies between the map and the cards. */
  isMapAtHand: boolean;
  /** Whether no note says the step, so that a screen reader must be told of it from here. */
  isAnnounced: boolean;
}

/** The arrow for a step. A card that has yet to be drawn is pointed from on the map, or else from the stock.
 * An empty stock says what it is for itself. */
export function Pointing({ stage, layout, position, step, isMapAtHand, isAnnounced }: PointingProps) {
  const text = useText();
  const inSight = useInSight(stage);
  const [move] = cardMovesIn(step);
  const card = move && movedCard(move);
  const onMap = step[0] === "D" && card && isMapAtHand ? inSight.find((each) => each.card === card) : undefined;
  const [from, to] = move
    ? [
        onMap ?? (step[0] === "D" ? boxOf(layout, "stock") : runBox(layout, movedCard(move))),
        boxOf(layout, landingOf(position, move)),
      ]
    : [middleOf(boxOf(layout, "stock")), middleOf(boxOf(layout, "waste"))];
  const label = inWords(text, describeMoves(text, position, step));
  const avoiding = inSight.filter((each) => each !== onMap).map(({ card: _, ...box }) => box);
  return (
    <>
      {(move || position.stock.length > 0) && (
        <Arrow {...{ layout, from, to, label, avoiding }} orFrom={onMap && boxOf(layout, "stock")} />
      )}
      <p class="spoken-only" aria-live="polite">
        {isAnnounced && label}
      </p>
    </>
  );
}
