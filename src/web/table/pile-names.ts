import type { Messages } from "../../messages/index.ts";
import { columnAt } from "../../rules/moves.ts";
import type { Position } from "../../rules/position.ts";
import { FAN_SIZE, movableCards, numberOfPile, type Pile, suitOfPile } from "./piles.ts";

/** A pile and what can be seen in it, for a screen reader. */
export function describePile({ table }: Messages, position: Position, pile: Pile): string {
  const suit = suitOfPile(pile);
  const number = numberOfPile(pile);
  if (suit) return table.foundation(suit, movableCards(position, pile)[0]);
  if (number) return table.column(number, columnAt(position, number));
  if (pile === "waste") return table.waste(position.waste.slice(-FAN_SIZE));
  return table.stock(position.stock.length, position.waste.length > 0);
}
