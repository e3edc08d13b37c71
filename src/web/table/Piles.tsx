import { RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Messages } from "../../messages/index.ts";
import type { Card } from "../../rules/cards.ts";
import { columnAt } from "../../rules/moves.ts";
import { FAN_SIZE, movableCards, numberOfPile, type Pile, suitOfPile } from "../../rules/piles.ts";
import type { Position } from "../../rules/position.ts";
import { classes } from "../ui/controls.tsx";
import { memo } from "../ui/hooks.tsx";
import { Pip } from "./art/Pip.tsx";
import type { Box } from "./frame.ts";
import type { Layout } from "./layout.ts";
import type { Marks } from "./marks.ts";

/** A pile and what can be seen in it, for a screen reader. */
export function describePile(
  words: Messages["table"],
  position: Position,
  pile: Pile,
  unknown: readonly Card[] = [],
): string {
  const named = (cards: readonly Card[]) => cards.map((card) => (unknown.includes(card) ? null : card));
  const suit = suitOfPile(pile);
  const number = numberOfPile(pile);
  if (suit) return words.foundation(suit, movableCards(position, pile)[0]);
  if (number) return words.column(number, columnAt(position, number).down.length, named(columnAt(position, number).up));
  if (pile === "waste") return words.waste(named(position.waste.slice(-FAN_SIZE)));
  return words.stock(position.stock.length, position.waste.length > 0);
}

interface PileButtonProps extends Box {
  pile: Pile;
  label: string;
  isTabStop: boolean;
  isTarget: boolean;
  isLit: boolean;
  onFocus: (pile: Pile) => void;
  count?: number;
  turnOver?: string;
}

const PileButton = memo(
  ({ pile, label, isTabStop, isTarget, isLit, onFocus, count, turnOver, ...box }: PileButtonProps) => {
    const suit = suitOfPile(pile);
    return (
      <button
        type="button"
        class={classes("slot", isTarget && "target", isLit && "marked")}
        data-pile={pile}
        style={{ left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` }}
        aria-label={label}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={() => onFocus(pile)}
      >
        <span class="slot-frame">
          {suit && (
            <svg class="slot-suit" viewBox="0 0 100 100" aria-hidden="true">
              <Pip suit={suit} x={50} y={50} size={100} />
            </svg>
          )}
          {turnOver && (
            <span class="turn-over">
              <RefreshCw />
              {turnOver}
            </span>
          )}
        </span>
        {count ? <span class="stock-count">{count}</span> : null}
      </button>
    );
  },
);

interface PilesProps {
  layout: Layout;
  position: Position;
  words: Messages["table"];
  marks: Marks;
}

/** The thirteen piles' places on the felt. To keyboards and screen readers they are the piles, and one stop for Tab. */
export function Piles({ layout, position, words, marks }: PilesProps) {
  const [focused, setFocused] = useState<Pile>("stock");
  const count = position.stock.length;
  const stock = { count, turnOver: count === 0 && position.waste.length > 0 ? words.turnOver : "" };
  return [...layout.piles].map(([pile, box]) => (
    <PileButton
      {...box}
      {...(pile === "stock" && stock)}
      pile={pile}
      label={describePile(words, position, pile, marks.unknown)}
      isTabStop={pile === focused}
      isTarget={pile === marks.target}
      isLit={pile === "stock" && marks.step?.[0] === "D"}
      onFocus={setFocused}
    />
  ));
}
