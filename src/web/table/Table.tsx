import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Messages } from "../../messages/index.ts";
import type { Card } from "../../rules/cards.ts";
import { classes } from "../ui/controls.tsx";
import { Cards } from "./Cards.tsx";
import { Celebrating, type CelebrationName } from "./celebrations/Celebrating.tsx";
import { Landings } from "./Landings.tsx";
import type { Marks } from "./marks.ts";
import { Motion, prefersStillness } from "./motion.ts";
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
  /** How long cards take to move, against the normal speed. */
  pace: number;
  marks: Marks;
  held: readonly Card[];
  /** They shake each time that this is a new list. */
  refused: readonly Card[] | undefined;
  celebration: CelebrationName | null;
  onCelebrated: () => void;
}

/** Draws what it is given, and reports gestures. */
export function Table(props: TableProps) {
  const { layout, position, gestures, words, dealKey, pace, marks, held, refused, celebration } = props;
  const scene = { layout, position, gestures };
  const [motion] = useState(() => new Motion());
  const [input] = useState(() => new PointerInput(motion));
  const shown = useRef<TableProps | null>(null);
  motion.pace = prefersStillness() ? 0 : pace;

  useLayoutEffect(() => {
    const before = shown.current;
    const [isSameDeal, isResized] = [before?.dealKey === dealKey, before?.layout.stage !== layout.stage];
    shown.current = props;
    motion.follow(layout, isSameDeal && !isResized);
    // The coach may start or stop speaking during a drag, which is no reason to let go.
    if (before?.position !== position || isResized) input.release();
    if (!isSameDeal && props.isFreshDeal) motion.dealOut(layout);
  }, [layout, dealKey]);
  useLayoutEffect(() => motion.shake(refused ?? []), [refused]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the clicks come from the piles' buttons
    <section
      class={classes("table", !gestures && "inert", celebration === "dragon" && "dancing")}
      aria-label={words.label}
      data-status={props.status}
      style={{ "--card-width": `${layout.card.width}px`, "--aspect": layout.aspect, "--pace": pace }}
      onPointerDown={(event) => {
        motion.skipDeal();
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
      <Landings {...{ layout, position, held, input }} />
      {celebration && (
        <Celebrating
          name={celebration}
          layout={layout}
          elements={motion.elements}
          skipLabel={words.skip}
          onEnd={props.onCelebrated}
        />
      )}
    </section>
  );
}
