// What a move does for the line that follows it, found by playing the line without it.
import type { Card } from "../../rules/cards.ts";
import {
  after,
  type CardMove,
  cardMovesIn,
  destinationOf,
  type Move,
  movedCard,
  movesOf,
  replay,
} from "../../rules/moves.ts";
import { type Position, talonOf } from "../../rules/position.ts";
import { reachableCards } from "../../rules/talon.ts";
import type { Option } from "../choose/option.ts";
import type { Reason } from "./reasons.ts";

/** The position with this card at hand, after whatever draws that takes. */
const drawnTo = (position: Position, card: Card): Position | undefined =>
  talonOf(position).includes(card) ? reachableCards(position).find((each) => each.card === card)?.position : position;

/** Any column will do as well as the one that the line names. */
function played(position: Position, move: CardMove): Position | undefined {
  const goesUp = (each: CardMove) => destinationOf(each) === "F";
  const ways = movesOf(position, movedCard(move)).filter((each) => goesUp(each) === goesUp(move));
  const way = ways.includes(move) ? move : ways[0];
  return way && after(position, way);
}

export function roleOf(start: Position, option: Option, followUp: readonly Move[]): Reason | null {
  const { card, from } = option;
  let without = replay(start, option.moves.slice(0, -1));
  let spoiler: Card | null = null;
  for (const move of cardMovesIn(followUp)) {
    const next = movedCard(move);
    if (next === card) return null;
    const atHand = drawnTo(without, next);
    if (!atHand) return from === "waste" ? { code: "keeps-reach", theme: "shift", reached: next } : null;
    const moved = played(atHand, move);
    if (!moved) return { code: "makes-way", theme: null, follower: next };
    without = moved;
    spoiler = drawnTo(without, card) ? null : (spoiler ?? next);
  }
  if (from !== "waste") return null;
  if (!spoiler) return { code: "spare", theme: null };
  const talon = talonOf(start);
  const isEarlier = talon.includes(spoiler) && talon.indexOf(spoiler) < talon.indexOf(card);
  return { code: "while-in-reach", theme: isEarlier ? "from-the-back" : "this-pass", spoiler };
}
