import type { Card } from "../../rules/cards.ts";
import { movesOf } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { classes } from "../ui/controls.tsx";
import { boxOf, type Layout } from "./layout.ts";
import { landingOf } from "./marks.ts";
import type { PointerInput } from "./pointer.ts";

interface LandingsProps {
  layout: Layout;
  position: Position;
  /** Any of them may be the one that is put down. */
  held: readonly Card[];
  input: PointerInput;
}

/** A glow on each place where the cards in hand may go, and a brighter one where letting go would put them. */
export function Landings({ layout, position, held, input }: LandingsProps) {
  const moves = [...held, ...input.dragged.value.slice(0, 1)].flatMap((card) => movesOf(position, card));
  return moves.map((move) => {
    const { x, y } = boxOf(layout, landingOf(position, move));
    return (
      <div
        key={move}
        class={classes("landing", move === input.aimedAt.value && "aimed-at")}
        style={{ transform: `translate(${x}px, ${y}px)` }}
      />
    );
  });
}
