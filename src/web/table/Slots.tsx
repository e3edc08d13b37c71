import { RefreshCw } from "lucide-preact";
import type { Position } from "../../rules/position.ts";
import { Pip } from "../cards/Face.tsx";
import { text } from "../language.ts";
import { choosePile } from "../play/tapping.ts";
import { focusedPile } from "./focus.ts";
import type { Box, Layout } from "./layout.ts";
import { describePile } from "./pile-names.ts";
import { type Pile, suitOfPile } from "./piles.ts";

interface SlotProps extends Box {
  pile: Pile;
  label: string;
  offersTurnOver: boolean;
}

function Slot({ pile, label, offersTurnOver, x, y, width, height }: SlotProps) {
  const suit = suitOfPile(pile);
  return (
    <button
      type="button"
      class="slot"
      data-pile={pile}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
      aria-label={label}
      tabIndex={focusedPile.value === pile ? 0 : -1}
      onFocus={() => {
        focusedPile.value = pile;
      }}
      // A click with no count comes from a key or a screen reader; real ones are handled as pointer events.
      onClick={(event) => event.detail === 0 && choosePile(pile)}
    >
      <span class="slot-frame">
        {suit && (
          <svg class="slot-suit" viewBox="0 0 100 100" aria-hidden="true">
            <Pip suit={suit} x={50} y={50} size={100} />
          </svg>
        )}
        {offersTurnOver && (
          <span class="turn-over">
            <RefreshCw />
            {text.value.table.turnOver}
          </span>
        )}
      </span>
    </button>
  );
}

/** The thirteen piles' places on the felt. They also stand for the piles to keyboards and screen readers. */
export function Slots({ layout, position }: { layout: Layout; position: Position }) {
  const canTurnOver = position.stock.length === 0 && position.waste.length > 0;
  return [...layout.piles].map(([pile, box]) => (
    <Slot
      {...box}
      pile={pile}
      label={describePile(text.value, position, pile)}
      offersTurnOver={pile === "stock" && canTurnOver}
    />
  ));
}
