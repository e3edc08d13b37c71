import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../rules/cards.ts";
import { after, type Move, movedCard } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { Face } from "../cards/Face.tsx";
import { settings } from "../settings/settings.ts";
import { type Layout, layOut, type Point } from "../table/layout.ts";
import { animate, translation } from "../table/motion.ts";
import { shownHint } from "./hinting.ts";
import "./ghosts.css";

const FLIGHT_MS = 900;

interface Flight {
  readonly card: Card;
  readonly from: Point;
  readonly to: Point;
}

function flightsOf(start: Position, moves: readonly Move[], layout: Layout): Flight[] {
  let position = start;
  return moves.flatMap((move) => {
    position = after(position, move);
    if (move === "D") return [];
    const card = movedCard(move);
    const to = layOut(position, layout.viewport, settings.value).places.get(card) as Point;
    // A card that has still to be drawn sets out from the stock.
    const isDrawn = moves.includes("D") && move === moves.at(-1);
    return [{ card, from: (isDrawn ? layout.piles.get("stock") : layout.places.get(card)) as Point, to }];
  });
}

function Ghost({ flight: { card, from, to }, turn, layout }: { flight: Flight; turn: number; layout: Layout }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const frames = [
      { transform: translation(from), opacity: 0 },
      { transform: translation(from), opacity: 1, offset: 0.2, easing: "ease-in-out" },
      { transform: translation(to), opacity: 1, offset: 0.85 },
    ];
    animate(element.current, frames, { duration: FLIGHT_MS, delay: turn * FLIGHT_MS, fill: "backwards" });
  }, []);
  return (
    <div ref={element} class="ghost" style={{ transform: translation(to) }}>
      <div class="paper">
        <Face card={card} look={layout.look} />
      </div>
    </div>
  );
}

/** A hint on the table: a ghost of each card glides to its place, and the stock shows how many draws it takes. */
export function Ghosts({ layout, position }: { layout: Layout; position: Position }) {
  const hint = shownHint.value;
  if (!hint || hint === "thinking") return null;
  const draws = hint.moves.filter((move) => move === "D").length;
  return (
    <div aria-hidden="true">
      {draws > 0 && (
        <div class="ghost draws" style={{ transform: translation(layout.piles.get("stock") as Point) }}>
          <span>×{draws}</span>
        </div>
      )}
      {flightsOf(position, hint.moves, layout).map((flight, turn) => (
        <Ghost key={`${flight.card}${turn}`} flight={flight} turn={turn} layout={layout} />
      ))}
    </div>
  );
}
