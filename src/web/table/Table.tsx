import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Messages } from "../../messages/index.ts";
import type { Card } from "../../rules/cards.ts";
import { isWon } from "../../rules/position.ts";
import { classes } from "../ui/controls.tsx";
import { Cards } from "./Cards.tsx";
import type { Marks } from "./marks.ts";
import { Motion } from "./motion.ts";
import { Piles } from "./Piles.tsx";
import { PointerInput, type Scene } from "./pointer.ts";
import "./table.css";

interface TableProps extends Scene {
  words: Messages["table"];
  status: string;
  /** Cards glide from one position to the next for as long as this stays the same. */
  dealKey: string;
  /** Whether a new `dealKey` is dealt out card by card. */
  isFreshDeal: boolean;
  marks: Marks;
  held: readonly Card[];
  /** They shake each time that this is a new list. */
  refused: readonly Card[] | undefined;
}

/** Draws what it is given, and reports gestures. */
export function Table({ words, status, dealKey, isFreshDeal, marks, held, refused, ...scene }: TableProps) {
  const { layout, position } = scene;
  const [motion] = useState(() => new Motion());
  const [input] = useState(() => new PointerInput(motion));
  const shown = useRef<(Scene & { dealKey: string }) | null>(null);
  const isResized = shown.current?.layout.stage !== layout.stage;
  const hasWon = useRef(false);

  useLayoutEffect(() => {
    const before = shown.current;
    const isSameDeal = before?.dealKey === dealKey;
    shown.current = { ...scene, dealKey };
    motion.follow(layout, isSameDeal);
    // The coach may start or stop speaking during a drag, which is no reason to let go.
    if (before?.position !== position || isResized) input.release();
    if (before?.position !== position) hasWon.current = isSameDeal && isWon(position);
    if (hasWon.current && !isResized) motion.celebrate(layout);
    else if (!isSameDeal && isFreshDeal) motion.dealOut(layout);
  }, [layout, dealKey]);
  useLayoutEffect(() => motion.shake(refused ?? []), [refused]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from the piles' buttons
    <section
      class={classes("table", isResized && "still")}
      aria-label={words.label}
      data-status={status}
      style={{ "--card-width": `${layout.card.width}px`, "--aspect": layout.aspect }}
      onPointerDown={(event) => {
        hasWon.current = false;
        motion.skipFlourish();
        input.down(event, scene);
      }}
      onPointerMove={input.move}
      onPointerUp={input.up}
      onPointerCancel={input.release}
      onClick={(event) => input.click(event, scene)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Piles layout={layout} position={position} words={words} marks={marks} />
      <Cards
        key={dealKey}
        {...{ layout, position, marks, held, motion }}
        nameOf={words.card}
        dragged={input.dragged.value}
      />
    </section>
  );
}
