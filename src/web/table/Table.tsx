import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { startKey } from "../../game/start.ts";
import { Ghosts } from "../coach/Ghosts.tsx";
import { text } from "../language.ts";
import { game, position, status } from "../play/session.ts";
import { Cards } from "./Cards.tsx";
import { onPointerCancel, onPointerDown, onPointerMove, onPointerUp } from "./pointer.ts";
import { Slots } from "./Slots.tsx";
import { layout, viewport } from "./shown-layout.ts";
import "./table.css";

const dealKey = computed(() => startKey(game.value.start));

export function Table() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const table = element.current as HTMLElement;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = table;
      if (viewport.value?.width !== width || viewport.value.height !== height) viewport.value = { width, height };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(table);
    return () => observer.disconnect();
  }, []);

  const current = layout.value;
  return (
    <section
      ref={element}
      class="table"
      aria-label={text.value.table.label}
      data-status={status.value}
      style={{ "--card-width": `${current?.card.width ?? 0}px` }}
      onPointerDown={(event) => layout.value && onPointerDown(event, layout.value)}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={onPointerCancel}
      onContextMenu={(event) => event.preventDefault()}
    >
      {current && (
        <>
          <Slots layout={current} position={position.value} />
          <Cards
            key={dealKey.value}
            layout={current}
            position={position.value}
            isFreshDeal={game.peek().moves.length === 0}
          />
          <Ghosts layout={current} position={position.value} />
        </>
      )}
    </section>
  );
}
