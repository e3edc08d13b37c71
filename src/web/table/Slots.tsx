import { RefreshCw } from "lucide-preact";
import type { Position } from "../../rules/position.ts";
import { Pip } from "../cards/Face.tsx";
import { text } from "../language.ts";
import { choosePile } from "../play/tapping.ts";
import { focusedPile } from "./focus.ts";
import type { Layout } from "./layout.ts";
import { describePile } from "./pile-names.ts";
import { type Pile, suitOfPile } from "./piles.ts";

function Marking({ pile, position }: { pile: Pile; position: Position }) {
  const suit = suitOfPile(pile);
  if (suit) {
    return (
      <svg class="slot-suit" viewBox="0 0 100 100" aria-hidden="true">
        <Pip suit={suit} x={50} y={50} size={100} />
      </svg>
    );
  }
  if (pile !== "stock" || position.stock.length > 0 || position.waste.length === 0) return null;
  return (
    <span class="turn-over">
      <RefreshCw />
      {text.value.table.turnOver}
    </span>
  );
}

/** The thirteen piles' places on the felt. They also stand for the piles to keyboards and screen readers. */
export function Slots({ layout, position }: { layout: Layout; position: Position }) {
  return [...layout.piles].map(([pile, { x, y, width, height }]) => (
    <button
      type="button"
      class="slot"
      data-pile={pile}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
      aria-label={describePile(text.value, position, pile)}
      tabIndex={focusedPile.value === pile ? 0 : -1}
      onFocus={() => {
        focusedPile.value = pile;
      }}
      // A click with no count comes from a key or a screen reader; real ones are handled as pointer events.
      onClick={(event) => event.detail === 0 && choosePile(pile)}
    >
      <span class="slot-frame">
        <Marking pile={pile} position={position} />
      </span>
    </button>
  ));
}
